//! Every distinct step of a position, ranked by what it unlocks.

use super::argument::Effects;
use super::basics::{exhaust, up_to};
use super::hint::{HintOptions, worth_trying};
use super::search::{Scope, Wanted};
use super::{Level, Position, Step, Technique, pipeline};
use crate::grid::{Board, Puzzle};
use crate::{Budget, OutOfBudget};

/// Steps are distinct if their effects are. Those that unlock most come first, and among equals the easiest.
pub(super) fn ranked_steps(
    puzzle: &Puzzle,
    position: &Position,
    options: &HintOptions,
    budget: &mut Budget,
) -> Vec<Step> {
    let mut steps = Vec::new();
    // The steps that were ranked before the work ran out still stand.
    let _ = rank(puzzle, position, options, budget, &mut steps);
    steps
}

fn rank(
    puzzle: &Puzzle,
    position: &Position,
    options: &HintOptions,
    budget: &mut Budget,
    steps: &mut Vec<Step>,
) -> Result<(), OutOfBudget> {
    let (board, basics) = (&position.board, up_to(Level::Medium, Technique::ALL));
    // The basics reach the same end in any order, so those that need no step are played only once.
    let mut anyway = Position::new(board.clone(), None);
    exhaust(&basics, &mut anyway, budget)?;
    let mut known: Vec<Effects> = Vec::new();
    for &technique in options.order() {
        if !worth_trying(technique, options, steps.is_empty()) {
            break;
        }
        let scope = Scope { cells: options.cells.as_deref(), left: None };
        let mut found = pipeline::find(technique, position, Wanted::All, scope, budget);
        found.sort_by_key(|finding| finding.size);
        for finding in found {
            let Err(place) = known.binary_search(&finding.effects) else { continue };
            known.insert(place, finding.effects.clone());
            let blanks = after(&anyway.board, &finding.effects, &basics, budget)?.blanks();
            let mut step = Step::new(&finding, puzzle, board);
            step.unlocks = Some(board.blanks() - blanks);
            step.cracks = Some(blanks == 0);
            steps.insert(steps.partition_point(|other| other.unlocks >= step.unlocks), step);
        }
    }
    Ok(())
}

/// What is left of a board, on which the basics are used up, after some effects and the basics that they lead to.
pub(super) fn after(
    board: &Board,
    effects: &Effects,
    basics: &[Technique],
    budget: &mut Budget,
) -> Result<Board, OutOfBudget> {
    let mut position = Position::new(board.clone(), None);
    let effects = effects.open_on(board);
    if !effects.is_empty() {
        position.apply(&effects);
        exhaust(basics, &mut position, budget)?;
    }
    Ok(position.board)
}
