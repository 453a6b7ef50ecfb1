//! Tells givens from entries. The givens of one puzzle share a typeface, a size and an ink, so cells are compared.

use super::CellFeatures;
use super::theme::{self, hue};
use crate::stats::median;

/// If a cell holds a digit, the chances that it is a given and that it is handwritten.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) given: f32,
    pub(super) written: f32,
}

/// A measure in which print varies little.
struct Measure {
    of: fn(&CellFeatures) -> f32,
    /// The least deviation to expect of print.
    spread: f32,
    /// The log odds that a digit is print, gained by being exactly like the rest.
    credit: f32,
}

const FORM: [Measure; 3] = [
    Measure { of: |seen| (seen.glyph.height + 0.1).ln(), spread: 0.04, credit: 1.5 },
    Measure { of: |seen| seen.glyph.centre.x, spread: 0.55, credit: 0.4 },
    Measure { of: |seen| seen.glyph.centre.y, spread: 0.5, credit: 0.4 },
];
const INK: [Measure; 3] = [
    Measure { of: |seen| (seen.strength + 0.01).ln(), spread: 0.1, credit: 0.8 },
    Measure { of: |seen| hue(seen)[0], spread: 0.08, credit: 0.1 },
    Measure { of: |seen| hue(seen)[1], spread: 0.08, credit: 0.1 },
];

pub(super) fn styles(seen: &[CellFeatures], size: usize) -> Vec<Style> {
    // The network has seen one cell only, and no real paper, so other evidence may overrule it.
    let alone = |seen: &CellFeatures| (1.0 / seen.chances.handwriting() - 1.0).ln().clamp(-7.0, 5.0) * 0.8;
    let printed_by = |odds: &[f32]| -> Vec<usize> {
        (0..seen.len()).filter(|&cell| seen[cell].is_filled() && odds[cell] > 0.0).collect()
    };
    let mut odds: Vec<f32> = seen.iter().map(alone).collect();
    let filled = printed_by(&vec![1.0; seen.len()]);
    if printed_by(&odds).len() * 2 < theme::least_givens(size).min(filled.len()) {
        // The puzzle was copied out by hand, and only a second pen can mark entries.
        let givens = theme::givens(seen, &filled, size).unwrap_or_else(|| vec![1.0; seen.len()]);
        return givens.into_iter().map(|given| Style { given: given * 0.99, written: 1.0 }).collect();
    }
    for _ in 0..2 {
        let print = printed_by(&odds);
        odds = (0..seen.len()).map(|cell| alone(&seen[cell]) + same_shape_odds(seen, cell, &print)).collect();
        weigh(&mut odds, &FORM, seen, &print);
    }
    let print = printed_by(&odds);
    let givens = theme::givens(seen, &print, size);
    if givens.is_none() && !theme::is_screenshot(seen) {
        weigh(&mut odds, &INK, seen, &print);
    }
    let style = |(cell, odds): (usize, f32)| {
        // To overrule the network where it is sure leaves doubt.
        let limit = if odds * alone(&seen[cell]).signum() < 0.0 && alone(&seen[cell]).abs() > 2.5 { 2.0 } else { 9.0 };
        let printed = 1.0 / (1.0 + (-odds.clamp(-limit, limit)).exp());
        Style { given: printed * givens.as_ref().map_or(1.0, |givens| givens[cell]), written: 1.0 - printed }
    };
    odds.into_iter().enumerate().map(style).collect()
}

/// Adds to each cell's log odds of being print, by how like the cells of `print` it is.
fn weigh(odds: &mut [f32], measures: &[Measure], seen: &[CellFeatures], print: &[usize]) {
    for Measure { of, spread, credit } in measures {
        let usual = median(print.iter().map(|&cell| of(&seen[cell])));
        let spread = spread.max(1.5 * median(print.iter().map(|&cell| (of(&seen[cell]) - usual).abs())));
        for (odds, seen) in odds.iter_mut().zip(seen) {
            *odds += credit - (2.5 * (1.0 + ((of(seen) - usual) / spread).powi(2) / 6.0).ln()).min(6.0);
        }
    }
}

/// Log odds of being print: a printed digit has the same shape in every cell, and a handwritten one does not.
fn same_shape_odds(seen: &[CellFeatures], cell: usize, print: &[usize]) -> f32 {
    let others = (0..seen.len())
        .filter(|&other| other != cell && seen[other].is_filled() && seen[other].digit == seen[cell].digit);
    let odds = others.map(|other| {
        let likeness = -3.5 * (seen[cell].glyph.distance(&seen[other].glyph).max(1e-4).ln() + 3.2);
        (likeness > 0.0 || print.contains(&other)).then_some(likeness.clamp(-3.0, 4.0))
    });
    odds.flatten().reduce(f32::max).unwrap_or(0.0)
}
