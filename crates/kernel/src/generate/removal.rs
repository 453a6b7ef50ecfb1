//! Removes clues for as long as the puzzle stays unique.

use super::clues::Clues;
use crate::board::{Board, DIGITS, PLACES, Place};
use crate::dispatch::Isa;
use crate::search::{Guide, Searcher, lowest};
use crate::{Grid, candidates};

/// Looks for any solution, trying the digits of a known grid first: most second solutions differ from it in few cells.
struct Near<'a>(&'a Board);

impl Guide for Near<'_> {
    fn found(&mut self, _: &Board) -> bool {
        false
    }

    fn is_hasty(&self) -> bool {
        true
    }

    fn pick(&mut self, place: Place, digits: u32) -> u32 {
        let known = self.0.at(place) & digits;
        lowest(if known == 0 { digits } else { known })
    }
}

pub(crate) fn remove_clues(
    isa: Isa,
    solution: &Grid,
    groups: &mut dyn Iterator<Item = &[u8]>,
    min_clues: usize,
) -> Grid {
    let mut searcher = Searcher::new(isa);
    let full = Board::new(&candidates(solution));
    let mut board = full;
    let mut clues = Clues::new(solution);
    let mut blanked = Vec::with_capacity(81);
    for group in groups {
        let before = blanked.len();
        let unique = group.iter().map(|&cell| usize::from(cell)).all(|cell| {
            if !clues.is_given(cell) {
                return true;
            }
            if 81 - blanked.len() <= min_clues {
                return false;
            }
            blanked.push(cell);
            clues.toggle(cell);
            // The puzzle was unique with this clue, so any other solution has another digit here.
            board.toggle(PLACES[cell], DIGITS);
            let forced = clues.is_single(cell)
                || !clues.has_swap(cell) && searcher.search(&board, &mut Near(&full)).solutions == 0;
            board.toggle(PLACES[cell], 1 << clues.digit(cell));
            forced
        });
        if !unique {
            for cell in blanked.drain(before..) {
                clues.toggle(cell);
                board.toggle(PLACES[cell], DIGITS ^ 1 << clues.digit(cell));
            }
        }
    }
    let mut puzzle = *solution;
    blanked.into_iter().for_each(|cell| puzzle[cell] = 0);
    puzzle
}
