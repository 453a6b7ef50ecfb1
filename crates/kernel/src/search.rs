//! Depth-first search on one [`Board`].

use crate::board::Board;
use crate::branch::choose;
use crate::propagate::{Rest, propagate};
use crate::{GUESSES_PER_CALL, Report};

/// Gives each solution to `found` until that, or `go_on`, returns false.
pub(crate) fn search(start: &Board, found: &mut dyn FnMut(&Board) -> bool, go_on: &mut dyn FnMut() -> bool) -> Report {
    let mut report = Report { solutions: 0, guesses: 0, complete: false };
    let mut untried = Vec::new();
    let mut board = *start;
    loop {
        let rest = propagate(&mut board);
        if rest == Rest::Stuck {
            report.guesses += 1;
            if report.guesses.is_multiple_of(GUESSES_PER_CALL) && !go_on() {
                return report;
            }
            let place = choose(&board);
            let digits = board.at(place);
            let lowest = digits & digits.wrapping_neg();
            board.toggle(place, lowest);
            untried.push(board);
            board.toggle(place, digits);
            continue;
        }
        if rest == Rest::Solved {
            report.solutions += 1;
            if !found(&board) {
                report.complete = untried.is_empty();
                return report;
            }
        }
        let Some(next) = untried.pop() else { return Report { complete: true, ..report } };
        board = next;
    }
}
