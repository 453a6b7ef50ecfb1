//! What one cage's sum allows.

use super::Equation;
use crate::grid::{Board, Candidate, Digits};
use crate::logic::argument::{Argument, Cover, Lemma, cells_of};
use crate::logic::hunt::{Flow, Hunt};
use crate::logic::proof::{Inference, Unit};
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
        let (all, mut needed) = (board.union(&equation.cells), Digits::EMPTY);
        for digit in all {
            let places = board.among(&equation.cells, Digits::of(digit));
            if places.len() > 1 && !board.has_common_peer(digit, places.iter().map(|place| place.cell)) {
                continue;
            }
            let mut work = layout.size();
            if equation.fill(equation.choices(board, all - Digits::of(digit)), &mut work).is_none() {
                match places.len() {
                    1 => offer_needed(hunt, cage, &equation, Digits::of(digit))?,
                    _ => needed |= Digits::of(digit),
                }
            }
            hunt.spend(work)?;
        }
        if !needed.is_empty() {
            offer_needed(hunt, cage, &equation, needed)?;
        }
    }
    Ok(())
}

/// To a player, all the digits that one cage claims are one step.
fn offer_needed(hunt: &mut Hunt, cage: usize, equation: &Equation, needed: Digits) -> Flow {
    let (mut lemmas, mut covers, mut size) = (Vec::new(), Vec::new(), usize::MAX);
    for digit in needed {
        let candidates = hunt.board.among(&equation.cells, Digits::of(digit));
        let inference = Inference::Deny { candidates: candidates.clone(), then: vec![Inference::cage_sum(cage)] };
        size = size.min(candidates.len());
        covers.push(Cover::new([Unit::Derived(lemmas.len())], []));
        lemmas.push(Lemma { inference, candidates });
    }
    let equation = equation.clone();
    hunt.offer(size, Argument::Covers(lemmas, covers), move |story| tell_needed(story, cage, &equation, needed))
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
    if equation.cells.len() == 2 && !equation.all_differ() {
        return tell_pairs(story, equation);
    } else if equation.all_differ() {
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

/// "Their candidates allow only 8 with 1, or 9 with 2.", for a difference or for two cells that may be equal.
fn tell_pairs(story: &mut Story, equation: &Equation) {
    let mut choices = equation.choices(story.board, Digits::all(64));
    let pair = |first| {
        choices[0] = Digits::of(first);
        let second = equation.fill(choices, &mut 0)?[1].first()?;
        Some(format!("{} with {}", story.digit(first), story.digit(second)))
    };
    let pairs = list(story.board.candidates(equation.cells[0]).iter().filter_map(pair), "or");
    story.say(format!("Their candidates allow only {pairs}."));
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

fn tell_needed(story: &mut Story, cage: usize, equation: &Equation, needed: Digits) {
    tell_sum(story, cage, equation);
    let places = story.board.among(&equation.cells, needed);
    let (digits, cells) = (story.digits(needed, "and"), story.cells(&cells_of(&places), "or"));
    if needed.len() == 1 {
        story.say(format!("The cage cannot do without {digits}, which fits only in {cells}."));
        story.say(story.seen_by_targets(places.len()));
    } else {
        story.say(format!("The cage must hold {digits}, so no cell that sees all its places for one can take it."));
        story.conclude();
    }
    if story.effects.placements.is_empty() {
        story.mark(&places, Role::Pattern);
    }
}
