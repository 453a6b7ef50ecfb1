//! Propagation and search, with a count of their work.

use crate::Report;
use crate::board::{Board, GUARDS, ONES};
use crate::dispatch::{Isa, Task};
use crate::propagate::{Rest, propagate, spread};
use crate::search::{Guide, Searcher};
use crate::simd::{V128, Vector};

/// Starting a search costs as much as this many guesses.
const SEARCH_START: u64 = 3;

pub(super) struct Steps {
    isa: Isa,
    searcher: Searcher,
    /// Guesses and propagations so far.
    pub(super) count: u64,
}

impl Steps {
    pub(super) fn new(isa: Isa) -> Self {
        Self { isa, searcher: Searcher::new(isa), count: 0 }
    }

    /// Applies singles and locked candidates until nothing changes.
    #[inline(never)]
    pub(super) fn propagate(&mut self, board: &mut Board) -> Rest {
        self.count += 1;
        self.isa.run(Propagate(board))
    }

    pub(super) fn search(&mut self, board: &Board, guide: &mut dyn Guide) -> Report {
        let report = self.searcher.search(board, guide);
        self.count += SEARCH_START + report.guesses;
        report
    }
}

struct Propagate<'a>(&'a mut Board);

impl Task for Propagate<'_> {
    type Output = Rest;

    #[inline(always)]
    fn run<Wide: Vector>(self) -> Rest {
        match propagate(self.0, true) {
            Rest::Stuck if has_two_hidden_singles(self.0) => Rest::Impossible,
            rest => rest,
        }
    }
}

/// Whether a cell is the last place in its box for two digits. The search leaves that for a guess to find, but here it
/// would let a puzzle that needs only a hidden pair pass for a very hard one.
#[inline(always)]
fn has_two_hidden_singles(board: &Board) -> bool {
    let spread = spread(&board.0);
    let mut seconds = V128::splat(0);
    for cell in board.0 {
        let hidden = cell.without(spread);
        seconds = seconds | hidden & (hidden | V128::splat(GUARDS)).sub(V128::splat(ONES));
    }
    !seconds.is_zero()
}
