//! What the search for rare puzzles asks of the kernel.

use super::steps::Steps;
use super::{completion, measures};
use crate::{Grid, Kernel};

/// Finds the neighbours of puzzles and measures them, for a search for puzzles with very few clues or very hard ones.
pub struct Explorer(Steps);

impl Explorer {
    /// An explorer that uses this kernel's instruction set.
    pub fn new(kernel: Kernel) -> Self {
        Self(Steps::new(kernel.0))
    }

    /// Finds each clue that would leave `givens` exactly one solution, and gives `found` its cell and that solution.
    /// Bit `n` of `cells` says whether to try cell `n`.
    pub fn completing_clues(&mut self, givens: &Grid, cells: u128, found: &mut dyn FnMut(usize, &Grid)) {
        completion::completing_clues(&mut self.0, givens, cells, found);
    }

    /// The candidates that singles and locked candidates leave open when a clue is removed, summed over the clues.
    /// The lower it is, the likelier a puzzle is to have a neighbour with fewer clues.
    pub fn slack(&mut self, givens: &Grid) -> u64 {
        measures::slack(&mut self.0, givens)
    }

    /// How well a puzzle with just this solution resists trial and error. It is 0 if singles and locked candidates solve
    /// the puzzle, and 30,000 to 60,000 for the hardest known.
    pub fn hardness(&mut self, givens: &Grid, solution: &Grid) -> u64 {
        measures::hardness(&mut self.0, givens, solution)
    }

    /// The guesses and propagations since the last call. The count is the same for every instruction set.
    pub fn take_steps(&mut self) -> u64 {
        std::mem::take(&mut self.0.count)
    }
}
