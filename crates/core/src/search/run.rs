//! One search's tally, which every engine reports to.

use std::ops::ControlFlow;

use super::propagator::Propagator;
use super::{Outcome, Status};
use crate::Budget;
use crate::grid::{Digit, Digits};

/// The work that an engine does between two looks at the budget.
pub(super) const TURN: u64 = 20_000;

pub(super) type Found<'a> = &'a mut dyn FnMut(&[Digit]) -> ControlFlow<()>;

pub(super) struct Run<'a, 'b> {
    pub(super) budget: &'a mut Budget<'b>,
    /// Absent when solutions are only counted.
    found: Option<Found<'a>>,
    limit: u64,
    pub(super) count: u64,
    pub(super) guesses: u64,
    pub(super) complete: bool,
    pub(super) certain: Option<Vec<Digit>>,
}

impl<'a, 'b> Run<'a, 'b> {
    pub(super) fn new(limit: u64, budget: &'a mut Budget<'b>, found: Option<Found<'a>>) -> Self {
        Self { budget, found, limit: limit.max(1), count: 0, guesses: 0, complete: false, certain: None }
    }

    pub(super) fn only_counts(&self) -> bool {
        self.found.is_none()
    }

    /// How many more solutions are wanted.
    pub(super) fn wanted(&self) -> u64 {
        self.limit - self.count
    }

    pub(super) fn is_over(&self) -> bool {
        self.complete || self.wanted() == 0 || self.budget.is_exhausted()
    }

    /// Whoever spends asks [`Self::is_over`] next.
    pub(super) fn spend(&mut self, work: u64) {
        let _ = self.budget.spend(work);
    }

    pub(super) fn accept(&mut self, solution: &[Digit]) {
        self.count += 1;
        if self.found.as_mut().is_some_and(|found| found(solution).is_break()) {
            self.limit = self.count;
        }
    }

    /// Notes the cells that have one candidate left, where nothing has been guessed.
    pub(super) fn note_certain(&mut self, marks: &[Digits]) {
        self.certain = Some(digits(marks));
    }

    /// Draws the first conclusions, and hands the position back unless they end the search.
    pub(super) fn settle(&mut self, mut root: Propagator) -> Option<Propagator> {
        let holds = root.propagate().is_ok();
        self.spend(root.take_work());
        if holds && root.marks.iter().any(|marks| marks.single().is_none()) {
            self.note_certain(&root.marks);
            return Some(root);
        }
        if holds {
            self.accept(&digits(&root.marks));
        }
        self.complete = true;
        None
    }

    pub(super) fn outcome(self) -> Outcome {
        let status = match self.count {
            0 if self.complete => Status::None,
            1 if self.limit == 1 => Status::Solved,
            1 if self.complete => Status::Unique,
            0 | 1 => Status::Unknown,
            _ => Status::Multiple,
        };
        let certain = self.certain.filter(|_| status == Status::Unknown);
        Outcome {
            status,
            solutions: Vec::new(),
            complete: self.complete,
            guesses: self.guesses,
            certain,
            clashes: None,
        }
    }
}

/// Each cell's only candidate, or 0.
pub(super) fn digits(marks: &[Digits]) -> Vec<Digit> {
    marks.iter().map(|marks| marks.single().unwrap_or(0)).collect()
}
