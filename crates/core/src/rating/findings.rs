//! What one row of the scale finds in one position.

use std::cell::OnceCell;

use crate::grid::{Board, Candidate, Cell, Digit, Digits};
use crate::logic::Position;
use crate::logic::net::CandidateGraph;
use crate::{Budget, OutOfBudget};

/// A rating in tenths: 72 is 7.2.
pub(crate) type Tenths = u16;

pub(super) type Done = Result<(), OutOfBudget>;

pub(super) struct Findings<'a, 'b> {
    pub(super) position: &'a Position,
    pub(super) board: &'a Board,
    /// It only tells a row where not to look.
    pub(super) solution: &'a [Digit],
    /// Built when a row first needs it, and shared with the later rows.
    pub(super) graph: &'a OnceCell<CandidateGraph>,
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
        self.graph.get_or_init(|| CandidateGraph::new(self.position, self.budget))
    }

    pub(super) fn spend(&mut self, work: usize) -> Done {
        self.budget.spend(work as u64)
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
    pub(super) fn remove_seen(&mut self, rating: Tenths, holders: &[Cell], digit: Digit) {
        let layout = self.board.layout();
        for &cell in layout.peers(holders[0]) {
            let candidate = Candidate { cell, digit };
            if self.board.has(candidate) && holders[1..].iter().all(|&holder| layout.sees(cell, holder)) {
                self.settle(rating, candidate, false);
            }
        }
    }

    /// Visits each choice of `count` of the non-empty sets that, with `start`, has `room` members in all. The visitor
    /// is given a bit for each chosen set, and the members.
    pub(super) fn each_choice(
        &mut self,
        sets: &[u64],
        (count, room): (usize, usize),
        (chosen, start): (u64, u64),
        visit: &mut dyn FnMut(&mut Self, u64, u64),
    ) -> Done {
        if count == 0 {
            if start.count_ones() as usize == room {
                visit(self, chosen, start);
            }
            return Ok(());
        }
        let first = 64 - chosen.leading_zeros() as usize;
        self.spend(1 + (sets.len() - first) / 4)?;
        for (index, &set) in sets.iter().enumerate().take((sets.len() + 1).saturating_sub(count)).skip(first) {
            if set != 0 && (start | set).count_ones() as usize <= room {
                self.each_choice(sets, (count - 1, room), (chosen | 1 << index, start | set), visit)?;
            }
        }
        Ok(())
    }
}
