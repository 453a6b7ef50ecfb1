//! "Direct" patterns, which leave a hidden single at once and so can be seen without pencil marks.

use super::findings::{Done, Findings, Tenths};
use crate::grid::{Candidate, Crossing, Digit, HouseId, Places};
use crate::logic::locked::{self, Searcher};

fn place_if_alone(findings: &mut Findings, rating: Tenths, house: HouseId, digit: Digit, ruled_out: Places) {
    if let Some(place) = (findings.board.places(house, digit) - ruled_out).single() {
        let cell = findings.board.layout().houses()[house].cells[usize::from(place)];
        findings.settle(rating, Candidate { cell, digit }, true);
    }
}

/// Pointing leaves a single in another box along the line; claiming leaves one in a parallel line.
pub(super) fn intersections(findings: &mut Findings) -> Done {
    let (board, layout) = (findings.board, findings.board.layout());
    for house in 0..layout.houses().len() {
        findings.spend(layout.size())?;
        let (kind, crossings) = (layout.kind(house), layout.crossings(house));
        for digit in board.missing(house) {
            let places = board.places(house, digit);
            let removes = |crossing: &&Crossing| {
                (places - crossing.here).is_empty()
                    && !(board.places(crossing.other, digit) - crossing.there).is_empty()
            };
            for through in crossings.iter().filter(removes) {
                for next in layout.crossings(through.other) {
                    if next.other != house && layout.kind(next.other) == kind {
                        place_if_alone(findings, if kind.is_line() { 19 } else { 17 }, next.other, digit, next.there);
                    }
                }
            }
        }
    }
    Ok(())
}

/// A hidden pair or triple leaves one place for another digit of its house.
pub(super) fn hidden_set(findings: &mut Findings, size: usize, rating: Tenths) -> Done {
    let (position, board, mut sets) = (findings.position, findings.board, Vec::new());
    let may_have = |&house: &HouseId| position.may_have_subset(house) && board.missing(house).len() > size;
    for house in (0..board.layout().houses().len()).filter(may_have) {
        sets.clear();
        sets.extend(board.missing(house).iter().map(|digit| board.places(house, digit).bits()));
        locked::each(findings, &sets, size, size, &mut |findings, _, taken| {
            for digit in board.missing(house) {
                place_if_alone(findings, rating, house, digit, Places::from_bits(taken));
            }
            Ok(())
        })?;
    }
    Ok(())
}
