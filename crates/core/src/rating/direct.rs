//! "Direct" patterns, which leave a hidden single at once and so can be seen without pencil marks.

use super::findings::{Done, Findings, Tenths};
use crate::grid::{Candidate, Digit, HouseId, Places};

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
        let kind = layout.kind(house);
        for digit in board.missing(house) {
            let places = board.places(house, digit);
            for through in layout.crossings(house).iter().filter(|crossing| (places - crossing.here).is_empty()) {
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
    let (board, mut sets) = (findings.board, Vec::new());
    for house in (0..board.layout().houses().len()).filter(|&house| board.missing(house).len() > size) {
        sets.clear();
        sets.extend(board.missing(house).iter().map(|digit| board.places(house, digit).bits()));
        findings.each_choice(&sets, (size, size), (0, 0), &mut |findings, _, taken| {
            board
                .missing(house)
                .iter()
                .for_each(|digit| place_if_alone(findings, rating, house, digit, Places::from_bits(taken)));
        })?;
    }
    Ok(())
}
