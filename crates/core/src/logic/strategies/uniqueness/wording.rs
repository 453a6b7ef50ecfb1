//! Deadly patterns in words.

use super::{Deadly, Escape};
use crate::grid::{Cell, Digits};
use crate::logic::argument::{cells_of, digits_of, distinct};
use crate::logic::narration::Narration;
use crate::logic::{Role, Technique};

pub(super) fn tell(narration: &mut Narration, technique: Technique, deadly: &Deadly, escape: &Escape) {
    let board = narration.board;
    let cells: Vec<Cell> = distinct(deadly.pairs.iter().map(|&(cell, _)| cell).collect());
    let (holders, pair) = (cells_of(&deadly.extras), deadly.pairs[0].1);
    if technique == Technique::Bug {
        narration.say(format!(
            "Without {}, every empty cell would have two candidates, and every digit two places or none in each house. \
             Such a grid never has exactly one solution, but this puzzle does.",
            extras(narration, deadly)
        ));
        narration.mark_cells(&holders, Role::Pattern);
        narration.start_from(&holders);
    } else {
        let unfixed = if technique == Technique::AvoidableRectangle { "None of them is a given, so if" } else { "If" };
        narration.say(format!("Look at {}.", narration.cells(&cells, "and")));
        narration.say(format!(
            "{unfixed} they all ended up as {}, those two digits could be swapped there to give a second solution. The puzzle has only one.",
            narration.digits(pair, "or")
        ));
        narration.mark_cells(&cells, Role::Pattern);
        let mut body = board.among(&cells, pair);
        body.retain(|candidate| !narration.effects.eliminations.contains(candidate));
        narration.mark(&body, Role::Pattern);
        narration.nudge = format!("Look at the cells that may hold both {}.", narration.digits(pair, "and"));
        narration.focus = cells;
    }
    let kind = tell_escape(narration, deadly, escape, &holders);
    if technique != Technique::HiddenRectangle {
        narration.name += &format!(", type {kind}");
    }
    if narration.effects.placements.is_empty() {
        narration.mark(&deadly.extras, Role::Fin);
    }
}

/// "the 4 in r1c1 and the 5 in r2c2".
fn extras(narration: &Narration, deadly: &Deadly) -> String {
    let in_cell = |cell: Cell| {
        let digits: Digits = deadly.extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit).collect();
        format!("the {} in {}", narration.digits(digits, "and"), narration.cell(cell))
    };
    crate::logic::words::list(cells_of(&deadly.extras).into_iter().map(in_cell), "and")
}

/// Returns the number of the type.
fn tell_escape(narration: &mut Narration, deadly: &Deadly, escape: &Escape, holders: &[Cell]) -> u8 {
    let (layout, digits) = (narration.board.layout(), narration.digits(digits_of(&deadly.extras), "or"));
    let (all, outcome) = (narration.cells(holders, "and"), narration.outcome());
    let other = |digit| narration.digits(deadly.pairs[0].1 - Digits::of(digit), "");
    let (kind, text) = match *escape {
        Escape::OneCell if !narration.effects.placements.is_empty() => (1, format!("So {outcome}.")),
        Escape::OneCell => (1, format!("Only {all} can break the pattern, by being {digits}. So {outcome}.")),
        Escape::OneDigit => {
            let seen = narration.seen_by_targets(holders.len());
            let kind = if deadly.pairs.len() == 4 && layout.zones_around(holders).next().is_none() { 5 } else { 2 };
            (kind, format!("To break the pattern, one of {all} must be {digits}. {seen}"))
        }
        Escape::Subset(zone, ref helpers, subset) => {
            let (cells, subset, name) =
                (narration.cells(helpers, "and"), narration.digits(subset, "and"), narration.zone(zone));
            narration.as_set(0, &|narration| narration.mark_cells(helpers, Role::Set));
            narration.outline(&[zone], Role::Cover);
            let locking = format!("That cell and {cells} then use up {subset} in {name}.");
            (3, format!("To break the pattern, one of {all} must be {digits}. {locking} So {outcome}."))
        }
        Escape::Confined(house, digit) => {
            let (value, name) = (narration.digit(digit), narration.zone(house));
            narration.outline(&[house], Role::Base);
            let confined = format!("One of {all} is {value}, which has no other place in {name}.");
            (4, format!("{confined} The other must break the pattern, by being {digits}. So {outcome}."))
        }
        Escape::XWing(digit) => {
            let value = narration.digit(digit);
            let confined = format!(
                "In its rows and columns, {value} fits only in the rectangle, so it takes two opposite corners."
            );
            (
                6,
                format!(
                    "{confined} If those were {all}, the other two would be {} and complete the pattern. So {outcome}.",
                    other(digit)
                ),
            )
        }
        Escape::Hidden(corner, digit) => {
            let (value, cell, rival) = (narration.digit(digit), narration.cell(corner), other(digit));
            let lines = [0, 1].map(|line| layout.slots(corner)[line].house);
            let confined = format!("In {}, {value} fits only in the rectangle.", narration.zones(&lines));
            narration.outline(&lines, Role::Base);
            let forced = format!(
                "If {cell} were {rival}, the corners beside it would be {value}, and the last would be {rival}, completing the pattern."
            );
            (0, format!("{confined} {forced} So {outcome}."))
        }
    };
    narration.say(text);
    kind
}
