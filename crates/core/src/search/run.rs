//! The state of one search, which every engine reports to.

use std::ops::ControlFlow;

use super::marks::Contradiction;
use super::propagator::Propagator;
use super::{Outcome, Status};
use crate::Budget;
use crate::grid::{Digit, Digits};
use crate::random::Random;

/// The work that an engine does between two looks at the budget.
pub(super) const TURN: u64 = 20_000;

/// How many solutions are remembered, so that one engine can take over from another without repeating it.
const REMEMBERED: usize = 500;
/// Above 16x16 no one engine can be trusted to go on alone, so solutions are remembered up to this many bytes.
const REMEMBERED_BYTES: usize = 16 << 20;

pub(super) type OnSolution<'a> = &'a mut dyn FnMut(&[Digit]) -> ControlFlow<()>;

pub(super) struct Run<'a, 'b> {
    pub(super) budget: &'a mut Budget<'b>,
    /// Absent when solutions are only counted.
    found: Option<OnSolution<'a>>,
    limit: u64,
    pub(super) count: u64,
    pub(super) guesses: u64,
    pub(super) complete: bool,
    pub(super) certain: Option<Vec<Digit>>,
    /// Given when the solution should be a random one.
    pub(super) random: Option<Random>,
    /// Given when solutions should be unlike some others: each cell's digits to guess last.
    pub(super) avoided: Option<Vec<Digits>>,
    /// The first solutions, sorted.
    known: Vec<Vec<Digit>>,
    /// The place in `known` of the last one found.
    newest: usize,
}

impl<'a, 'b> Run<'a, 'b> {
    pub(super) fn new(limit: u64, budget: &'a mut Budget<'b>, found: Option<OnSolution<'a>>) -> Self {
        Self {
            budget,
            found,
            limit: limit.max(1),
            count: 0,
            guesses: 0,
            complete: false,
            certain: None,
            random: None,
            avoided: None,
            known: Vec::new(),
            newest: 0,
        }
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

    /// The caller must check [`Self::is_over`] afterwards.
    pub(super) fn spend(&mut self, work: u64) {
        let _ = self.budget.spend(work);
    }

    pub(super) fn accept(&mut self, solution: &[Digit]) {
        self.count += 1;
        if self.found.as_mut().is_some_and(|found| found(solution).is_break()) {
            self.limit = self.count;
        }
    }

    /// Accepts a solution unless it is known, and returns whether it was new.
    pub(super) fn offer(&mut self, solution: Vec<Digit>) -> bool {
        let Err(place) = self.known.binary_search(&solution) else { return false };
        self.accept(&solution);
        if self.remembers() {
            self.known.insert(place, solution);
            self.newest = place;
        }
        true
    }

    /// Whether it has room to remember another solution. Once it has not, a single engine must finish the search.
    pub(super) fn remembers(&self) -> bool {
        let cells = self.newest().map_or(0, <[Digit]>::len);
        let most = if cells > 16 * 16 { REMEMBERED_BYTES / cells } else { REMEMBERED };
        self.known.len() < most
    }

    /// The last solution that it remembers.
    pub(super) fn newest(&self) -> Option<&[Digit]> {
        self.known.get(self.newest).map(Vec::as_slice)
    }

    /// Takes the conclusions drawn without a guess, and returns whether they leave anything to search.
    pub(super) fn settle(&mut self, root: &mut Propagator, conclusions: Result<(), Contradiction>) -> bool {
        self.spend(root.take_work());
        let grid = digits(&root.marks);
        if conclusions.is_err() {
            self.complete = true;
        } else if grid.contains(&0) {
            self.certain = Some(grid);
        } else {
            self.offer(grid);
            self.complete = true;
        }
        !self.is_over()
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
            by_known_rules: None,
            status,
            solutions: Vec::new(),
            complete: self.complete,
            guesses: self.guesses,
            certain,
            progress_ignored: false,
            clashes: None,
        }
    }
}

/// Each cell's only candidate, or 0.
pub(super) fn digits(marks: &[Digits]) -> Vec<Digit> {
    marks.iter().map(|marks| marks.single().unwrap_or(0)).collect()
}
