//! How an app sets its givens apart from entries of the same typeface: by ink, by ground or by weight.

use super::CellFeatures;
use crate::picture::{Color, luma};
use crate::stats::{best, mean};

/// The chances of being a given, for a digit that looks like the givens, like the entries, or like neither.
const GIVEN: f32 = 1.0;
const ENTRY: f32 = 0.02;
const HIGHLIGHTED: f32 = 0.6;
const ODD: f32 = 0.25;

/// No puzzle of this size has one solution with fewer.
pub(super) fn least_givens(size: usize) -> usize {
    match size {
        4 => 4,
        6 => 8,
        _ => 17,
    }
}

/// How much more red and blue than green the ink takes from the ground, whatever the light.
pub(super) fn hue(seen: &CellFeatures) -> [f32; 2] {
    let is_light = luma(seen.strokes) > luma(seen.ground);
    let [strokes, ground] =
        [seen.strokes, seen.ground].map(|color| color.map(|value| if is_light { 255.0 - value } else { value }));
    let taken = [0, 1, 2].map(|channel| 1.0 - (strokes[channel] + 8.0) / (ground[channel] + 8.0));
    let scale = mean(taken.map(f32::abs)) + 0.05;
    [(taken[0] - taken[1]) / scale, (taken[2] - taken[1]) / scale]
}

/// In a photograph, the light is never so even that many cells have the very same ground.
pub(super) fn is_screenshot(seen: &[CellFeatures]) -> bool {
    let alike = |one: &CellFeatures| seen.iter().filter(|other| distance(one.ground, other.ground) < 0.5).count();
    seen.iter().any(|one| alike(one) * 4 > seen.len())
}

/// For each cell, the chance that it is a given, if the digits in the cells of `print` are of two kinds.
pub(super) fn givens(seen: &[CellFeatures], print: &[usize], size: usize) -> Option<Vec<f32>> {
    let plain: Vec<_> = print.iter().copied().filter(|&cell| !seen[cell].is_negative).collect();
    let mut chances = if is_screenshot(seen) {
        by_ink(seen, &plain, size, &|one, other| distance(one.strokes, other.strokes) < 36.0)
            .or_else(|| by_ground(seen, &plain, size))
            .or_else(|| by_weight(seen, &plain, size))?
    } else {
        let hue = |seen: &CellFeatures| [hue(seen)[0], hue(seen)[1], 0.0];
        by_ink(seen, &plain, size, &|one, other| distance(hue(one), hue(other)) < 0.35)?
    };
    print.iter().filter(|&&cell| seen[cell].is_negative).for_each(|&cell| chances[cell] = HIGHLIGHTED);
    Some(chances)
}

type Likeness<'a> = &'a dyn Fn(&CellFeatures, &CellFeatures) -> bool;

/// The givens are in the plainest and strongest ink that has enough digits.
fn by_ink(seen: &[CellFeatures], print: &[usize], size: usize, is_alike: Likeness) -> Option<Vec<f32>> {
    let inks = groups(seen, print, is_alike);
    let plainness = |seen: &CellFeatures| {
        (luma(seen.strokes) - luma(seen.ground)).abs() - 2.0 * distance(seen.strokes, [luma(seen.strokes); 3])
    };
    let enough = inks.iter().filter(|ink| ink.len() >= least_givens(size) && inks.len() > 1);
    let givens = best(enough, |ink| mean(ink.iter().map(|&cell| plainness(&seen[cell]))))?;
    let entries = best(inks.iter().filter(|&ink| ink != givens), |ink| ink.len() as f32)?;
    let mut chances = vec![ODD; seen.len()];
    // Apps light up every place of the chosen digit, given or not.
    if entries.len() == 1 || kinds(seen, entries) > 1 {
        entries.iter().for_each(|&cell| chances[cell] = ENTRY);
    }
    givens.iter().for_each(|&cell| chances[cell] = GIVEN);
    Some(chances)
}

/// The givens have a ground that no empty cell has.
fn by_ground(seen: &[CellFeatures], print: &[usize], size: usize) -> Option<Vec<f32>> {
    let is_alike = |one: &CellFeatures, other: &CellFeatures| distance(one.ground, other.ground) < 8.0;
    let empty_like =
        |cell: usize| seen.iter().filter(|other| !other.is_filled() && is_alike(other, &seen[cell])).count();
    let grounds = groups(seen, print, &is_alike);
    let is_enough = |ground: &[usize]| ground.len() >= least_givens(size) && !is_highlight(seen, ground, size);
    let givens = grounds.iter().find(|ground| is_enough(ground) && empty_like(ground[0]) == 0)?;
    let chance = |cell: usize| match empty_like(cell) {
        _ if givens.contains(&cell) => GIVEN,
        0 | 1 => HIGHLIGHTED,
        _ => ENTRY,
    };
    (seen.iter().filter(|seen| !seen.is_filled()).count() >= size).then(|| (0..seen.len()).map(chance).collect())
}

/// Whether most of these cells share a house or a digit with one cell, as those that an app lights up do.
fn is_highlight(seen: &[CellFeatures], cells: &[usize], size: usize) -> bool {
    let (tall, wide) = (size.isqrt(), size / size.isqrt());
    let marks =
        |cell: usize| [cell / size, cell % size, cell / size / tall * tall + cell % size / wide, seen[cell].digit];
    let is_tied = |one: usize, other: usize| marks(one).iter().zip(marks(other)).any(|(&one, other)| one == other);
    (0..seen.len()).any(|chosen| cells.iter().filter(|&&cell| is_tied(cell, chosen)).count() * 5 > cells.len() * 4)
}

/// The givens are bold.
fn by_weight(seen: &[CellFeatures], print: &[usize], size: usize) -> Option<Vec<f32>> {
    let mut weights = groups(seen, print, &|one, other| (one.glyph.weight / other.glyph.weight).ln().abs() < 0.1);
    let [one, other] = weights.as_mut_slice() else { return None };
    let (bold, light) =
        if seen[one[0]].glyph.weight > seen[other[0]].glyph.weight { (one, other) } else { (other, one) };
    // A typeface may just draw some digits finer than others.
    let is_in_both = light.iter().any(|&cell| bold.iter().any(|&other| seen[other].digit == seen[cell].digit));
    let chance = |cell| if light.contains(&cell) { ENTRY } else { GIVEN };
    (is_in_both && bold.len() >= least_givens(size)).then(|| (0..seen.len()).map(chance).collect())
}

/// Parts cells into groups, with no cell of one like any of another.
fn groups(seen: &[CellFeatures], cells: &[usize], is_alike: Likeness) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &cell in cells {
        let is_near = |group: &mut Vec<usize>| group.iter().any(|&other| is_alike(&seen[cell], &seen[other]));
        let joined = groups.extract_if(.., is_near).flatten().chain([cell]).collect();
        groups.push(joined);
    }
    groups
}

/// How many different digits the cells hold.
fn kinds(seen: &[CellFeatures], cells: &[usize]) -> usize {
    (0..9).filter(|&digit| cells.iter().any(|&cell| seen[cell].digit == digit)).count()
}

fn distance(one: Color, other: Color) -> f32 {
    one.iter().zip(other).map(|(one, other)| (one - other).powi(2)).sum::<f32>().sqrt()
}
