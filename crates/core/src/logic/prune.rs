//! Dropping the steps that a solution never needs.
//!
//! Singles cost a player nothing, so a path is its other steps, each played when the singles run out. Hardest first,
//! each of those is left out in turn. If the rest still fill the grid, it was not needed, and nor were any that relied
//! on it. A shorter path never knows more at a step than the full one did, so the step's pattern looks the same.

use std::cmp::Reverse;

use super::argument::Effects;
use super::basics::exhaust;
use super::position::Position;
use super::search::Finding;
use super::{Proof, Technique};
use crate::grid::{Board, Candidate};
use crate::{Budget, OutOfBudget};

/// Enough for any 9x9. On a large grid, the easier steps may go untried.
const PRUNING_WORK: u64 = 30_000_000;

/// A step that is not free, with what its proof needs.
#[derive(Clone)]
pub(super) struct RecordedStep {
    pub(super) finding: Finding,
    /// The candidates that must be gone, and the digits that must be placed, for its proof to hold.
    gone: Vec<Candidate>,
    placed: Vec<Candidate>,
    /// What it would do if no earlier step had removed anything.
    full_effects: Effects,
}

impl RecordedStep {
    /// A step that was found on `board`, on the way from `start`.
    pub(super) fn new(finding: Finding, proof: &Proof, board: &Board, start: &Board) -> Self {
        let (mut gone, mut placed) = (Vec::new(), Vec::new());
        proof.premises(board, &mut |premise| {
            if start.has(premise) {
                let is_placed = board.digits()[premise.cell] == premise.digit;
                if is_placed { placed.push(premise) } else { gone.push(premise) }
            }
        });
        // The words for these speak of filled cells that their proofs do not need.
        if matches!(finding.technique, Technique::Bug | Technique::AvoidableRectangle | Technique::LawOfLeftovers) {
            let filled = board.digits().iter().enumerate().map(|(cell, &digit)| Candidate { cell, digit });
            placed.extend(filled.filter(|&filled| start.has(filled)));
        }
        let full_effects = finding.argument.effects(board, start);
        Self { finding, gone, placed, full_effects }
    }

    pub(super) fn holds_on(&self, board: &Board) -> bool {
        self.gone.iter().all(|&gone| !board.has(gone))
            && self.placed.iter().all(|placed| board.digits()[placed.cell] == placed.digit)
    }
}

/// The steps of a path that might prove needless.
pub(super) struct Pruner<'a> {
    start: Board,
    /// The techniques that cost nothing, and are tried before anything else.
    pub(super) free: &'a [Technique],
    recorded_steps: Vec<RecordedStep>,
}

impl<'a> Pruner<'a> {
    /// One with no steps yet, for which the singles that `order` starts with are free.
    pub(super) fn new(start: &Board, order: &'a [Technique]) -> Self {
        let singles = order.iter().take_while(|technique| technique.is_single()).count();
        Self::of(start, &order[..singles], Vec::new())
    }

    pub(super) fn of(start: &Board, free: &'a [Technique], recorded_steps: Vec<RecordedStep>) -> Self {
        Self { start: start.clone(), free, recorded_steps }
    }

    /// Notes a step that was found on `board`.
    pub(super) fn push(&mut self, finding: Finding, proof: &Proof, board: &Board) {
        if !self.free.contains(&finding.technique) {
            self.recorded_steps.push(RecordedStep::new(finding, proof, board, &self.start));
        }
    }

    /// The indices of the steps that a finished path needs.
    pub(super) fn needed(&self, budget: &mut Budget) -> Vec<usize> {
        let mut kept: Vec<usize> = (0..self.recorded_steps.len()).collect();
        let mut trials = kept.clone();
        trials.sort_unstable_by_key(|&index| Reverse((self.recorded_steps[index].finding.hardness(), index)));
        budget.within(PRUNING_WORK, |budget| {
            for needless in trials {
                if !kept.contains(&needless) {
                    continue;
                }
                match self.play(kept.iter().copied().filter(|&index| index != needless).collect(), budget) {
                    Ok(Some(played)) => kept = played,
                    Ok(None) => {}
                    Err(OutOfBudget) => break,
                }
            }
        });
        kept
    }

    /// The findings that a finished path needs, if that is not all of them.
    pub(super) fn pruned(self, budget: &mut Budget) -> Option<Vec<Finding>> {
        let kept = self.needed(budget);
        let is_shorter = kept.len() < self.recorded_steps.len();
        let recorded_steps = self.recorded_steps.into_iter().enumerate();
        is_shorter.then(|| {
            recorded_steps.filter(|(index, _)| kept.contains(index)).map(|(_, recorded)| recorded.finding).collect()
        })
    }

    /// Plays those of some steps whose proofs hold, and lists them if they fill the grid.
    fn play(&self, steps: Vec<usize>, budget: &mut Budget) -> Result<Option<Vec<usize>>, OutOfBudget> {
        let (mut position, mut played) = (Position::new(self.start.clone(), None), Vec::new());
        let mut steps = steps.into_iter();
        loop {
            exhaust(self.free, &mut position, budget)?;
            let board = &position.board;
            if board.blanks() == 0 {
                return Ok(Some(played));
            }
            let Some(index) = steps.find(|&index| self.recorded_steps[index].holds_on(board)) else { return Ok(None) };
            position.apply(&self.recorded_steps[index].full_effects.open_on(board));
            played.push(index);
        }
    }
}
