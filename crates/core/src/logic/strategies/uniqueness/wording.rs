//! Deadly patterns in words.

use super::{Deadly, Escape};
use crate::grid::{Cell, Digits};
use crate::language::Text;
use crate::logic::argument::{cells_of, digits_in, digits_of, distinct};
use crate::logic::narration::Narration;
use crate::logic::{Role, Technique};
use crate::text;

pub(super) fn tell(narration: &mut Narration, technique: Technique, deadly: &Deadly, escape: &Escape) {
    let board = narration.board;
    let cells: Vec<Cell> = distinct(deadly.pairs.iter().map(|&(cell, _)| cell).collect());
    let (holders, pair) = (cells_of(&deadly.extras), deadly.pairs[0].1);
    if technique == Technique::Bug {
        narration.say(text!("bug", extras = extras(narration, deadly)));
        narration.mark_cells(&holders, Role::Pattern);
        narration.start_from(&holders);
    } else {
        let (corners, digits) = (narration.cells(&cells), narration.any_digit(pair));
        narration.say(match technique {
            Technique::AvoidableRectangle => text!("deadly-avoidable", cells = corners, digits),
            _ => text!("deadly", cells = corners, digits),
        });
        narration.mark_cells(&cells, Role::Pattern);
        let mut body = board.among(&cells, pair);
        body.retain(|candidate| !narration.effects.eliminations.contains(candidate));
        narration.mark(&body, Role::Pattern);
        narration.nudge = text!("deadly-nudge", digits = narration.digits(pair));
        narration.focus = cells;
    }
    let kind = tell_escape(narration, deadly, escape, &holders);
    if technique != Technique::HiddenRectangle {
        narration.name = text!("name-with-type", name = narration.name, number = kind);
    }
    if narration.effects.placements.is_empty() {
        narration.mark(&deadly.extras, Role::Fin);
    }
}

/// "the 4 in r1c1 and the 5 in r2c2".
fn extras(narration: &Narration, deadly: &Deadly) -> Text {
    let in_cell = |cell: Cell| {
        text!("digits-in-cell", digits = narration.digits(digits_in(&deadly.extras, cell)), cell = narration.cell(cell))
    };
    Text::and(cells_of(&deadly.extras).into_iter().map(in_cell))
}

/// Returns the number of the type.
fn tell_escape(narration: &mut Narration, deadly: &Deadly, escape: &Escape, holders: &[Cell]) -> u8 {
    let layout = narration.board.layout();
    let cells = narration.cells(holders);
    let extras = narration.any_digit(digits_of(&deadly.extras));
    let other = |digit| narration.digits(deadly.pairs[0].1 - Digits::of(digit));
    let (kind, reason) = match *escape {
        Escape::OneCell if !narration.effects.placements.is_empty() => (1, Text::default()),
        Escape::OneCell => (1, text!("escape-one-cell", cell = cells, extras)),
        Escape::OneDigit => {
            narration.say(text!("escape-one-of", cells, extras));
            narration.say(narration.seen_by_targets(holders.len()));
            return if deadly.pairs.len() == 4 && layout.zones_around(holders).next().is_none() { 5 } else { 2 };
        }
        Escape::Subset(zone, ref helpers, subset) => {
            narration.as_set(0, &|narration| narration.mark_cells(helpers, Role::Set));
            narration.outline(&[zone], Role::Cover);
            narration.say(text!("escape-one-of", cells, extras));
            let (helpers, digits) = (narration.cells(helpers), narration.digits(subset));
            (3, text!("escape-subset", helpers, digits, zone = narration.zone(zone)))
        }
        Escape::Confined(house, digit) => {
            narration.outline(&[house], Role::Base);
            (4, text!("escape-confined", cells, digit = narration.digit(digit), house = narration.zone(house), extras))
        }
        Escape::XWing(digit) => {
            (6, text!("escape-x-wing", digit = narration.digit(digit), cells, other = other(digit)))
        }
        Escape::Hidden(corner, digit) => {
            let (cell, other) = (narration.cell(corner), other(digit));
            let lines = [0, 1].map(|line| layout.slots(corner)[line].house);
            narration.outline(&lines, Role::Base);
            (0, text!("escape-hidden", lines = narration.zones(&lines), digit = narration.digit(digit), cell, other))
        }
    };
    narration.say(reason);
    narration.conclude();
    kind
}
