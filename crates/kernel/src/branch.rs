//! The choice of a guess.

use crate::board::{Board, PLACES, Place};

/// The cell to guess in.
#[inline(always)]
pub(crate) fn choose(board: &Board) -> Place {
    let mut best = (10, PLACES[0]);
    for &place in &PLACES {
        let count = board.at(place).count_ones();
        if count == 2 {
            return place;
        } else if count > 1 && count < best.0 {
            best = (count, place);
        }
    }
    best.1
}
