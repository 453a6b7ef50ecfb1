//! The numbers of clues that a puzzle may have.

use super::{GenerateOptions, Refusal, Symmetry};
use crate::draft::refuse;
use crate::grid::Cell;
use crate::language::{Text, ToText};
use crate::random::Random;
use crate::text;

/// The percentage that is blanked when any number of solutions will do.
const USUAL_BLANKS: f64 = 55.0;

/// A range of numbers of clues, ends included.
#[derive(Clone, Copy, Debug)]
pub(super) struct ClueRange {
    pub(super) least: usize,
    pub(super) most: usize,
    /// The part of the range to aim at: all of it or, if one end was left open, the other end.
    spread: [usize; 2],
}

/// What the rest of the options say about the number of clues.
pub(super) struct Limits<'a> {
    pub(super) size: usize,
    /// No puzzle with fewer has one solution.
    pub(super) fewest: usize,
    /// The number in the pattern, if there is one.
    pub(super) drawn: Option<usize>,
    pub(super) groups: &'a [Vec<Cell>],
    /// Whether cells are blanked without a check, so that something must say when to stop.
    pub(super) is_unchecked: bool,
}

impl ClueRange {
    /// None if the options leave the number open.
    pub(super) fn new(options: &GenerateOptions, limits: &Limits) -> Result<Option<Self>, Refusal> {
        let &Limits { size, fewest, drawn, .. } = limits;
        let (cells, possible) = (size * size, possible_counts(options.symmetry, limits));
        let (mut least, mut most) = (options.min_clues, options.max_clues);
        if options.clues.is_some() {
            if least.or(most).is_some() {
                return refuse(text!("generate-number-and-range"));
            }
            (least, most) = (options.clues, options.clues);
        }
        if least.zip(most).is_some_and(|(least, most)| least > most) {
            return refuse(text!("generate-empty-clue-range"));
        }
        let is_given = least.or(most).or(drawn).is_some();
        if is_given && options.remove.is_some() {
            return refuse(text!("generate-share-and-clues"));
        }
        if !is_given {
            let Some(percent) = options.remove.or(limits.is_unchecked.then_some(USUAL_BLANKS)) else { return Ok(None) };
            if !(0.0..=100.0).contains(&percent) {
                return refuse(text!("generate-share-range"));
            }
            let hundredths = ((100.0 - percent) * cells as f64) as usize;
            least = (0..=cells).filter(|&count| possible[count]).min_by_key(|count| hundredths.abs_diff(count * 100));
            most = least;
        }
        if let Some(clues) = least.filter(|&least| least > cells) {
            return refuse(text!("generate-too-many-clues", size, cells, clues));
        }
        let mut asked = Self::between(least.unwrap_or(0), most.map_or(cells, |most| most.min(cells)));
        if let Some(drawn) = drawn {
            if asked.distance(drawn) > 0 {
                return refuse(text!("generate-pattern-clues", drawn, asked));
            }
            asked = Self::between(drawn, drawn);
        }
        if asked.most < fewest {
            let clues = asked.most;
            return refuse(text!("generate-too-few-clues", size, clues, fewest));
        }
        let counts = (asked.least.max(fewest)..=asked.most).filter(|&count| possible[count]);
        let Some((first, last)) = counts.clone().next().zip(counts.max()) else {
            let symmetry = options.symmetry.id();
            return refuse(text!("generate-clues-and-symmetry", asked, size, symmetry));
        };
        let spread = [if least.is_some() { first } else { last }, if most.is_some() { last } else { first }];
        Ok(Some(Self { spread, ..Self::between(first, last) }))
    }

    pub(super) const fn between(least: usize, most: usize) -> Self {
        Self { least, most, spread: [least, most] }
    }

    /// How many clues a puzzle has too many or too few.
    pub(super) fn distance(self, clues: usize) -> usize {
        clues.abs_diff(clues.clamp(self.least, self.most))
    }

    /// A number to aim at.
    pub(super) fn target(self, random: &mut Random) -> usize {
        let [first, last] = self.spread;
        // A draw where there is no choice would change the puzzles of existing seeds.
        if first < last { first + random.below(last - first + 1) } else { first }
    }
}

impl ToText for ClueRange {
    fn to_text(&self) -> Text {
        let Self { least, most, .. } = self;
        if least == most { least.to_text() } else { format!("{least}–{most}").into() }
    }
}

/// For each number of clues, whether whole groups add up to it.
fn possible_counts(symmetry: Symmetry, limits: &Limits) -> Vec<bool> {
    let mut possible = vec![symmetry == Symmetry::None; limits.size * limits.size + 1];
    possible[0] = true;
    for group in limits.groups.iter().filter(|_| symmetry != Symmetry::None) {
        for count in (group.len()..possible.len()).rev() {
            possible[count] |= possible[count - group.len()];
        }
    }
    possible
}
