//! The SIMD search for classic 9x9 Sudoku.
//!
//! ```
//! use sudoqed_kernel::Kernel;
//!
//! let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";
//! let mut answer = Vec::new();
//! Kernel::new().solve_lines(puzzle.as_bytes(), &mut answer);
//! assert!(answer.starts_with(b"534678912"));
//! ```
#![allow(unsafe_code)]

mod batch;
mod board;
mod branch;
mod crowding;
mod dispatch;
mod generate;
mod lines;
mod pool;
mod propagate;
mod search;
mod simd;
mod stack;

use board::Board;
use dispatch::Isa;
pub use generate::Explorer;
pub use lines::plain_prefix;
use search::{Plain, Searcher};

/// Digits 1 to 9, row by row; 0 is a blank.
pub type Grid = [u8; 81];

/// Each cell's possible digits, row by row: bit 0 for a 1, up to bit 8 for a 9. Higher bits are ignored.
pub type Candidates = [u16; 81];

/// How many guesses pass between two calls of a search's `go_on`: well under a millisecond's worth.
pub const GUESSES_PER_CALL: u64 = 1024;

/// The candidates that state `givens`. A digit over 9 leaves its cell with none.
pub fn candidates(givens: &Grid) -> Candidates {
    givens.map(|digit| match digit {
        0 => 0x1ff,
        1..=9 => 1 << (digit - 1),
        _ => 0,
    })
}

/// The bits that are set, by number.
fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// What a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many solutions it found.
    pub solutions: u64,
    /// How often it had to guess.
    pub guesses: u64,
    /// Whether it proved that there are no others.
    pub complete: bool,
}

/// What [`Kernel::solve_lines`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many bytes it read: the length of the text's [`plain_prefix`].
    pub bytes: usize,
    /// How many lines it answered.
    pub lines: usize,
    /// How many of them have no solution.
    pub impossible: usize,
}

/// The solver, bound to one instruction set. All of them give the same results, in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Isa);

impl Default for Kernel {
    fn default() -> Self {
        Self::new()
    }
}

impl Kernel {
    /// The fastest kernel that this machine runs. It costs nothing to make.
    pub fn new() -> Self {
        Self(Isa::best())
    }

    /// Every kernel that this machine runs, the fastest first.
    pub fn all() -> Vec<Self> {
        Isa::all().map(Self).collect()
    }

    /// Gives each solution to `found`, until `found` or `go_on` returns false. `go_on` is called every
    /// [`GUESSES_PER_CALL`] guesses.
    pub fn solve(
        self,
        candidates: &Candidates,
        found: &mut dyn FnMut(&Grid) -> bool,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Report {
        let found = |board: &Board| found(&board.grid());
        Searcher::new(self.0).search(&Board::new(candidates), &mut Plain { found, go_on })
    }

    /// Counts solutions up to `limit` (0 is taken as 1), without writing them out. `go_on` is as for [`Self::solve`].
    pub fn count(self, candidates: &Candidates, limit: u64, go_on: &mut dyn FnMut() -> bool) -> Report {
        let mut count = 0;
        let found = |_: &Board| {
            count += 1;
            count < limit
        };
        Searcher::new(self.0).search(&Board::new(candidates), &mut Plain { found, go_on })
    }

    /// Answers the lines of `text`'s [`plain_prefix`], appending a line for each to `out`: the solution, the first
    /// solution and ` multiple`, or `none`.
    ///
    /// It works on hundreds of puzzles at once, so give it several thousand lines a call.
    pub fn solve_lines(self, text: &[u8], out: &mut Vec<u8>) -> Tally {
        lines::solve_lines(self.0, text, out)
    }

    /// A random full grid.
    pub fn random_grid(self, random: &mut dyn FnMut() -> u64) -> Grid {
        generate::random_grid(self.0, random)
    }

    /// Blanks each group of cells in turn, unless that would give the puzzle a second solution or leave it fewer than
    /// `min_clues` clues (0 for no such limit). Cells are numbered 0 to 80, row by row.
    ///
    /// `solution` must be a valid full grid.
    ///
    /// # Panics
    /// If a cell's number is over 80.
    pub fn remove_clues(self, solution: &Grid, groups: &mut dyn Iterator<Item = &[u8]>, min_clues: usize) -> Grid {
        generate::remove_clues(self.0, solution, groups, min_clues)
    }
}
