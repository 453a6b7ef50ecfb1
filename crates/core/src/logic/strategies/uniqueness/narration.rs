//! Deadly patterns in words.

use super::{Deadly, Escape};
use crate::grid::{Cell, Digits};
use crate::logic::argument::{cells_of, digits_of, distinct};
use crate::logic::story::Story;
use crate::logic::{Role, Technique};

pub(super) fn tell(story: &mut Story, technique: Technique, deadly: &Deadly, escape: &Escape) {
    let board = story.board;
    let cells: Vec<Cell> = distinct(deadly.pairs.iter().map(|&(cell, _)| cell).collect());
    let (holders, pair) = (cells_of(&deadly.extras), deadly.pairs[0].1);
    if technique == Technique::Bug {
        story.say(format!(
            "Without {}, every empty cell would have two candidates, and every digit two places or none in each house. \
             Such a grid never has exactly one solution, but this puzzle does.",
            extras(story, deadly)
        ));
        story.mark_cells(&holders, Role::Pattern);
        story.start_from(&holders);
    } else {
        let unfixed = if technique == Technique::AvoidableRectangle { "None of them is a given, so if" } else { "If" };
        story.say(format!("Look at {}.", story.cells(&cells, "and")));
        story.say(format!(
            "{unfixed} they all ended up as {}, those two digits could be swapped there to give a second solution. The puzzle has only one.",
            story.digits(pair, "or")
        ));
        story.mark_cells(&cells, Role::Pattern);
        let mut body = board.among(&cells, pair);
        body.retain(|candidate| !story.effects.eliminations.contains(candidate));
        story.mark(&body, Role::Pattern);
        story.nudge = format!("Look at the cells that may hold both {}.", story.digits(pair, "and"));
        story.focus = cells;
    }
    let kind = tell_escape(story, deadly, escape, &holders);
    if technique != Technique::HiddenRectangle {
        story.name += &format!(", type {kind}");
    }
    if story.effects.placements.is_empty() {
        story.mark(&deadly.extras, Role::Fin);
    }
}

/// "the 4 in r1c1 and the 5 in r2c2".
fn extras(story: &Story, deadly: &Deadly) -> String {
    let in_cell = |cell: Cell| {
        let digits: Digits = deadly.extras.iter().filter(|extra| extra.cell == cell).map(|extra| extra.digit).collect();
        format!("the {} in {}", story.digits(digits, "and"), story.cell(cell))
    };
    crate::logic::words::list(cells_of(&deadly.extras).into_iter().map(in_cell), "and")
}

/// Returns the number of the type.
fn tell_escape(story: &mut Story, deadly: &Deadly, escape: &Escape, holders: &[Cell]) -> u8 {
    let (layout, digits) = (story.board.layout(), story.digits(digits_of(&deadly.extras), "or"));
    let (all, outcome) = (story.cells(holders, "and"), story.outcome());
    let other = |digit| story.digits(deadly.pairs[0].1 - Digits::of(digit), "");
    let (kind, text) = match *escape {
        Escape::OneCell if !story.effects.placements.is_empty() => (1, format!("So {outcome}.")),
        Escape::OneCell => (1, format!("Only {all} can break the pattern, by being {digits}. So {outcome}.")),
        Escape::OneDigit => {
            let seen = story.seen_by_targets(holders.len());
            let kind = if deadly.pairs.len() == 4 && layout.zones_around(holders).next().is_none() { 5 } else { 2 };
            (kind, format!("To break the pattern, one of {all} must be {digits}. {seen}"))
        }
        Escape::Subset(zone, ref helpers, subset) => {
            let (cells, subset, name) = (story.cells(helpers, "and"), story.digits(subset, "and"), story.zone(zone));
            story.as_set(0, &|story| story.mark_cells(helpers, Role::Set));
            story.outline(&[zone], Role::Cover);
            let locking = format!("That cell and {cells} then use up {subset} in {name}.");
            (3, format!("To break the pattern, one of {all} must be {digits}. {locking} So {outcome}."))
        }
        Escape::Confined(house, digit) => {
            let (value, name) = (story.digit(digit), story.zone(house));
            story.outline(&[house], Role::Base);
            let confined = format!("One of {all} is {value}, which has no other place in {name}.");
            (4, format!("{confined} The other must break the pattern, by being {digits}. So {outcome}."))
        }
        Escape::XWing(digit) => {
            let value = story.digit(digit);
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
            let (value, cell, rival) = (story.digit(digit), story.cell(corner), other(digit));
            let lines = [0, 1].map(|line| layout.slots(corner)[line].house);
            let confined = format!("In {}, {value} fits only in the rectangle.", story.zones(&lines));
            story.outline(&lines, Role::Base);
            let forced = format!(
                "If {cell} were {rival}, the corners beside it would be {value}, and the last would be {rival}, completing the pattern."
            );
            (0, format!("{confined} {forced} So {outcome}."))
        }
    };
    story.say(text);
    kind
}
