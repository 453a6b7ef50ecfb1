//! What one row of the scale finds in one position.

use std::cell::OnceCell;

use super::distances;
use crate::grid::{Board, Candidate, Cell, Digit, Digits};
use crate::logic::Position;
use crate::logic::locked::Searcher;
use crate::logic::net::CandidateGraph;
use crate::logic::spread::members;
use crate::{Budget, OutOfBudget};

/// A rating in tenths: 72 is 7.2.
pub(crate) type Tenths = u16;

pub(super) type Done = Result<(), OutOfBudget>;

/// What is known of one position. Each part is built when a row first needs it, and shared with the later rows.
#[derive(Default)]
pub(super) struct Shared {
    graph: OnceCell<CandidateGraph>,
    refutations: OnceCell<Vec<Option<usize>>>,
}

pub(super) struct Findings<'a, 'b> {
    pub(super) position: &'a Position,
    pub(super) board: &'a Board,
    /// It only tells a row where not to look.
    pub(super) solution: &'a [Digit],
    pub(super) shared: &'a Shared,
    /// For the row's own notes, which it finds again in later positions.
    pub(super) notes: &'a mut Vec<usize>,
    pub(super) budget: &'a mut Budget<'b>,
    /// The rating so far. Steps up to it cost nothing, so they are all taken at once.
    pub(super) floor: Tenths,
    /// The rating of the easiest step found.
    pub(super) easiest: Tenths,
    /// Each step's rating, with a candidate that it places (true) or removes.
    pub(super) effects: Vec<(Tenths, Candidate, bool)>,
}

impl<'a> Findings<'a, '_> {
    pub(super) fn graph(&mut self) -> &'a CandidateGraph {
        self.shared.graph.get_or_init(|| CandidateGraph::new(self.position, self.budget))
    }

    /// See [`distances::refutations`].
    pub(super) fn refutations(&mut self) -> &'a [Option<usize>] {
        let graph = self.graph();
        self.shared.refutations.get_or_init(|| distances::refutations(self, graph))
    }

    /// Steps rated above this will not be taken.
    pub(super) fn limit(&self) -> Tenths {
        self.floor.max(self.easiest)
    }

    pub(super) fn is_true(&self, candidate: Candidate) -> bool {
        self.solution[candidate.cell] == candidate.digit
    }

    pub(super) fn settle(&mut self, rating: Tenths, candidate: Candidate, places: bool) {
        if rating <= self.limit() && self.board.has(candidate) {
            debug_assert_eq!(self.is_true(candidate), places);
            self.easiest = self.easiest.min(rating);
            self.effects.push((rating, candidate, places));
        }
    }

    pub(super) fn remove(&mut self, rating: Tenths, cell: Cell, digits: Digits) {
        for digit in digits & self.board.candidates(cell) {
            self.settle(rating, Candidate { cell, digit }, false);
        }
    }

    /// One of `holders` has the digit, so the cells that see them all lose it.
    pub(super) fn remove_seen(&mut self, rating: Tenths, holders: impl Iterator<Item = Cell> + Clone, digit: Digit) {
        for cell in self.board.common_peers(digit, holders) {
            self.settle(rating, Candidate { cell, digit }, false);
        }
    }

    /// Whether a pattern on a candidate's digit alone might show whether it is true.
    pub(super) fn is_in_doubt(&self, candidate: Candidate) -> bool {
        let Some(spread) = self.position.spread(candidate.digit) else { return true };
        let is_suspect = |index: usize| spread.candidates[index] == candidate;
        spread.suspects != 0 && (self.is_true(candidate) || members(spread.suspects).any(is_suspect))
    }
}

impl Searcher for Findings<'_, '_> {
    type Stop = OutOfBudget;

    fn spend(&mut self, work: usize) -> Done {
        self.budget.spend(work as u64)
    }
}
