//! Dropping the steps that a solution never needs.
//!
//! Every placement stays. Going backwards, an elimination stays only if a later step that stays relies on it, and
//! neither a placement nor another such step would have removed the candidate in time.

use std::cmp::Reverse;

use super::Step;
use super::hunt::Finding;
use crate::grid::{Board, Candidate, Digits, Puzzle};

struct Entry {
    finding: Finding,
    step: Step,
    /// The candidates that only an earlier elimination has removed, and that the proof relies on.
    relies_on: Vec<Candidate>,
    /// What it would remove if no earlier elimination had been made.
    reach: Vec<Candidate>,
}

/// The steps so far.
pub(super) struct Trail {
    entries: Vec<Entry>,
    /// The position with the placements alone.
    placed_only: Board,
}

impl Trail {
    pub(super) fn new(start: &Board) -> Self {
        Self { entries: Vec::new(), placed_only: start.clone() }
    }

    /// Adds a step that was found on `board`.
    pub(super) fn push(&mut self, finding: Finding, step: Step, board: &Board) {
        let mut relies_on = Vec::new();
        step.proof.premises(board, &mut |premise| relies_on.extend(self.placed_only.has(premise).then_some(premise)));
        let reach = finding.argument.effects(board, &self.placed_only).eliminations;
        finding.effects.placements.iter().for_each(|&candidate| self.placed_only.place(candidate));
        self.entries.push(Entry { finding, step, relies_on, reach });
    }

    /// The steps, and the index of the hardest. Only a finished path shows which are needed.
    pub(super) fn finish(mut self, puzzle: &Puzzle, solved: bool) -> (Vec<Step>, Option<usize>) {
        if solved && self.drop_needless() {
            self.retell(puzzle);
        }
        let hardness = |&index: &usize| {
            let finding = &self.entries[index].finding;
            (finding.technique, finding.size, Reverse(index))
        };
        let hardest = (0..self.entries.len()).max_by_key(hardness);
        (self.entries.into_iter().map(|entry| entry.step).collect(), hardest)
    }

    fn drop_needless(&mut self) -> bool {
        let before = self.entries.len();
        let mut needed = vec![Digits::EMPTY; self.placed_only.layout().cell_count()];
        self.entries.reverse();
        self.entries.retain(|Entry { finding, relies_on, reach, .. }| {
            let effects = &finding.effects;
            let stays = !effects.placements.is_empty()
                || effects.eliminations.iter().any(|gone| needed[gone.cell].contains(gone.digit));
            if stays {
                reach.iter().for_each(|gone| needed[gone.cell] -= Digits::of(gone.digit));
                relies_on.iter().for_each(|gone| needed[gone.cell] |= Digits::of(gone.digit));
            }
            stays
        });
        self.entries.reverse();
        self.entries.len() < before
    }

    /// The steps that stay now meet more candidates, so they may remove more, and need other words.
    fn retell(&mut self, puzzle: &Puzzle) {
        let mut board = Board::new(puzzle);
        for Entry { finding, step, .. } in &mut self.entries {
            finding.effects = finding.argument.effects(&board, &board);
            *step = Step::new(finding, puzzle, &board);
            finding.effects.apply(&mut board);
        }
    }
}
