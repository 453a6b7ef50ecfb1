//! Keeping a batch free of repeats.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::fingerprints::Fingerprints;
use super::{Generated, Refusal};
use crate::collection::minlex;
use crate::draft::{clue_count, refuse};
use crate::text;

/// Repeats in a row that end a batch, beyond [`REPEATS_FOR_EACH`] for each puzzle in it: the last few are the rarest.
const REPEATS: usize = 200;
const REPEATS_FOR_EACH: usize = 10;

/// A puzzle that fell short took all the patience there was, so its repeat counts as this many.
const SHORTFALL_REPEATS: usize = 50;

/// So few classic 9x9 have this many clues that searches often find equivalent ones. Those count as repeats.
const FEWEST_CLUES: usize = 17;

/// The puzzles of a batch so far. Offer it the puzzles in the order of their indices, and keep those that it admits.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    admitted: Fingerprints,
    repeats: usize,
    by_solution: bool,
}

impl Batch {
    /// A batch in which no two puzzles share a solution, for one that is drawn from several generators.
    pub(super) fn of_distinct_solutions() -> Self {
        Self { by_solution: true, ..Self::default() }
    }

    /// Whether the puzzle is new to the batch.
    ///
    /// # Errors
    /// When so many repeats have come in a row that the puzzles of this kind must have run out.
    pub fn admit(&mut self, generated: &Generated) -> Result<bool, Refusal> {
        if self.admitted.insert(fingerprint(generated, self.by_solution)) {
            self.repeats = 0;
            return Ok(true);
        }
        self.repeats += if generated.shortfall.is_some() { SHORTFALL_REPEATS } else { 1 };
        if self.repeats > REPEATS + REPEATS_FOR_EACH * self.admitted.len() {
            let count = self.admitted.len();
            return refuse(if self.by_solution {
                text!("generate-solutions-ran-out", count)
            } else {
                text!("generate-puzzles-ran-out", count)
            });
        }
        Ok(false)
    }
}

/// Should two puzzles ever share one, the second is only passed over.
fn fingerprint(generated: &Generated, by_solution: bool) -> u64 {
    let mut hasher = DefaultHasher::new();
    if clue_count(generated.puzzle.givens()) == FEWEST_CLUES
        && let Ok(canonical) = minlex(&generated.puzzle)
    {
        canonical.givens().hash(&mut hasher);
    } else if by_solution {
        generated.solution.hash(&mut hasher);
    } else {
        (generated.puzzle.givens(), generated.puzzle.layout().rules()).hash(&mut hasher);
    }
    hasher.finish()
}
