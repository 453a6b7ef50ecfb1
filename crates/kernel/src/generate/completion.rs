//! The clues that would each give a grid exactly one solution.
//!
//! A candidate that lies in two solutions cannot be such a clue. Each pair of solutions that the search finds rules out
//! all the candidates that they share, so only about one candidate in six needs a search of its own.

use super::steps::Steps;
use crate::board::{Board, PLACES, Place};
use crate::propagate::Rest;
use crate::search::{Guide, lowest};
use crate::simd::{V128, Vector};
use crate::{Grid, candidates};

/// Notes which candidates lie in the solutions that searches find, two solutions for each search.
struct Coverage {
    once: Board,
    twice: Board,
    /// The first solution of the search under way.
    first: Option<Board>,
    /// Whether that search assumes a candidate of no earlier solution, so that it cannot find one of them again.
    is_new: bool,
}

impl Guide for Coverage {
    fn found(&mut self, solution: &Board) -> bool {
        let others = if self.is_new { Some(self.once) } else { self.first };
        for spot in 0..9 {
            if let Some(others) = &others {
                self.twice.0[spot] = self.twice.0[spot] | others.0[spot] & solution.0[spot];
            }
            self.once.0[spot] = self.once.0[spot] | solution.0[spot];
        }
        self.first.replace(*solution).is_none()
    }

    fn pick(&mut self, place: Place, digits: u32) -> u32 {
        let open = digits & !self.twice.at(place);
        lowest(if open == 0 { digits } else { open })
    }
}

pub(super) fn completing_clues(steps: &mut Steps, givens: &Grid, cells: u128, found: &mut dyn FnMut(usize, &Grid)) {
    let mut board = Board::new(&candidates(givens));
    if steps.propagate(&mut board) == Rest::Impossible {
        return;
    }
    let empty = Board([V128::splat(0); 9]);
    let mut coverage = Coverage { once: empty, twice: empty, first: None, is_new: true };
    // Cells that are far apart give solutions that differ more.
    let scattered = (0..81).map(|turn| turn * 31 % 81);
    for cell in scattered.filter(|&cell| cells >> cell & 1 == 1 && givens[cell] == 0) {
        let place = PLACES[cell];
        for digit in (0..9).map(|bit| 1 << bit) {
            let digits = board.at(place);
            if digits & digit & !coverage.twice.at(place) == 0 {
                continue;
            }
            let mut trial = board;
            trial.toggle(place, digits ^ digit);
            coverage.first = None;
            coverage.is_new = coverage.once.at(place) & digit == 0;
            let solutions = steps.search(&trial, &mut coverage).solutions;
            match coverage.first {
                Some(solution) if solutions == 1 => found(cell, &solution.grid()),
                Some(_) => {}
                None => {
                    board.toggle(place, digit);
                    if steps.propagate(&mut board) == Rest::Impossible {
                        return;
                    }
                }
            }
        }
    }
}
