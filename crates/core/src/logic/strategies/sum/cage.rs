//! What one cage's sum allows.

use super::Equation;
use crate::grid::{Board, Candidate, Digit, Digits};
use crate::logic::argument::{Argument, Cover, Lemma, cells_of};
use crate::logic::hunt::{Flow, Hunt};
use crate::logic::proof::Inference;
use crate::logic::story::Story;
use crate::logic::words::{list, number};
use crate::logic::{Role, Technique};

/// More combinations than this are not listed in the words.
const MOST_LISTED: usize = 8;

fn equation(board: &Board, cage: usize) -> Option<Equation> {
    let cage = &board.layout().cages()[cage];
    Equation::new(board, &cage.cells, &[], cage.sum as i32)
}

/// The last cell of a cage, or the candidates that fit no combination.
pub(in crate::logic) fn combinations(hunt: &mut Hunt) -> Flow {
    let (board, layout) = (hunt.board, hunt.board.layout());
    let last = hunt.technique == Technique::LastInCage;
    for cage in 0..layout.cages().len() {
        let blanks = board.empty_cells(layout.cage_zone(cage)).count();
        if (blanks == 1) != last || blanks > hunt.size_limit() {
            continue;
        }
        let Some(equation) = equation(board, cage) else { continue };
        if let Some(argument) = equation.argument(hunt, || Inference::cage_sum(cage))? {
            hunt.offer(blanks, argument, move |story| {
                tell_sum(story, cage, &equation);
                story.conclude();
            })?;
        }
    }
    Ok(())
}

/// Digits that every combination has, so that one of their places in the cage is true.
pub(in crate::logic) fn needed_digits(hunt: &mut Hunt) -> Flow {
    let (board, layout) = (hunt.board, hunt.board.layout());
    for cage in 0..layout.cages().len() {
        let Some(equation) = equation(board, cage) else { continue };
        let all = board.union(&equation.cells);
        for digit in all {
            let candidates = board.among(&equation.cells, Digits::of(digit));
            if candidates.len() > 1 && !board.has_common_peer(digit, candidates.iter().map(|place| place.cell)) {
                continue;
            }
            let mut work = layout.size();
            if equation.fill(equation.choices(board, all - Digits::of(digit)), &mut work).is_none() {
                let inference =
                    Inference::Deny { candidates: candidates.clone(), then: vec![Inference::cage_sum(cage)] };
                let size = candidates.len();
                let argument =
                    Argument::Covers(Some(Lemma { inference, candidates }), vec![Cover::new([Lemma::UNIT], [])]);
                let equation = equation.clone();
                hunt.offer(size, argument, move |story| tell_needed(story, cage, &equation, digit))?;
            }
            hunt.spend(work)?;
        }
    }
    Ok(())
}

/// The sets of digits that can fill the cells, or some more than can be listed.
fn list_combinations(board: &Board, equation: &Equation, chosen: Digits, rest: Digits, found: &mut Vec<Digits>) {
    let wanted = equation.cells.len() - chosen.len();
    let (least, most) = super::extremes(rest, wanted);
    let left = equation.total - chosen.iter().map(i32::from).sum::<i32>();
    if found.len() > MOST_LISTED || rest.len() < wanted || !(least..=most).contains(&left) {
        return;
    }
    match rest.first().filter(|_| wanted > 0).map(Digits::of) {
        None => found.extend(equation.fill(equation.choices(board, chosen), &mut 0).map(|_| chosen)),
        Some(next) => [chosen | next, chosen]
            .into_iter()
            .for_each(|chosen| list_combinations(board, equation, chosen, rest - next, found)),
    }
}

/// "Their candidates can make that only as 1+4 or 2+3.", for cells that all differ.
pub(super) fn tell_combinations(story: &mut Story, equation: &Equation) {
    let mut found = Vec::new();
    if equation.all_differ() {
        list_combinations(story.board, equation, Digits::EMPTY, story.board.union(&equation.cells), &mut found);
    }
    let sum = |digits: Digits| digits.iter().map(|digit| story.digit(digit)).collect::<Vec<_>>().join("+");
    let used = found.iter().fold(Digits::EMPTY, |all, &digits| all | digits);
    if !(1..=MOST_LISTED).contains(&found.len()) {
        let example = story.effects.eliminations.iter().find(|gone| equation.cells.contains(&gone.cell));
        return example.into_iter().for_each(|&gone| tell_misfit(story, gone));
    }
    let ways = list(found.into_iter().map(sum), "or");
    story.say(format!("Their candidates can make that only as {ways}."));
    let misplaced =
        story.effects.eliminations.iter().find(|gone| equation.cells.contains(&gone.cell) && used.contains(gone.digit));
    misplaced.into_iter().for_each(|&gone| tell_misfit(story, gone));
}

fn tell_misfit(story: &mut Story, Candidate { cell, digit }: Candidate) {
    let instance = if story.effects.eliminations.len() > 1 { ", for instance," } else { "," };
    story.say(format!("With {} in {}{instance} the rest could not be made up.", story.digit(digit), story.cell(cell)));
}

fn tell_sum(story: &mut Story, cage: usize, equation: &Equation) {
    let layout = story.board.layout();
    let (zone, sum) = (layout.cage_zone(cage), layout.cages()[cage].sum as i32);
    let (name, cells, left) = (story.zone(zone), story.cells(&equation.cells, "and"), equation.total);
    story.say(match (equation.cells.len(), sum - left) {
        (1, 0) => format!("{name} has only one cell."),
        (count, 0) => format!("{name} needs {} different digits that add up to {sum}.", number(count)),
        (_, placed) => format!("{name} has {placed} so far, which leaves {left} for {cells}."),
    });
    if equation.cells.len() > 1 {
        tell_combinations(story, equation);
    }
    story.look_at(&[zone]);
    story.outline(&[zone], Role::Base);
}

fn tell_needed(story: &mut Story, cage: usize, equation: &Equation, digit: Digit) {
    tell_sum(story, cage, equation);
    let places = story.board.among(&equation.cells, Digits::of(digit));
    let cells = story.cells(&cells_of(&places), "or");
    story.say(format!("The cage cannot do without {}, which fits only in {cells}.", story.digit(digit)));
    story.say(story.seen_by_targets(places.len()));
    if story.effects.placements.is_empty() {
        story.mark(&places, Role::Pattern);
    }
}
