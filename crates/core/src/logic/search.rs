//! What a finder works with: a position to read, work to spend, and somewhere to offer what it finds.

use std::rc::Rc;

use super::Technique;
use super::argument::{Argument, Effects};
use super::narration::Narration;
use super::position::Position;
use crate::grid::{Board, Candidate, Cell, Digits};
use crate::{Budget, OutOfBudget};

/// The search is over: it has what it wanted, or is out of work.
pub(super) struct StopSearch;

impl From<OutOfBudget> for StopSearch {
    fn from(_: OutOfBudget) -> Self {
        Self
    }
}

/// Lets a finder stop with `?`.
pub(super) type Flow = Result<(), StopSearch>;

/// Which findings a search keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The first.
    Any,
    /// The smallest, and among those the one that leads furthest.
    Best,
    /// Every one.
    All,
}

/// A step that has been found but not yet put into words.
#[derive(Clone)]
pub(super) struct Finding {
    pub(super) technique: Technique,
    /// How much there is to take in. It is compared only within a technique.
    pub(super) size: usize,
    pub(super) effects: Effects,
    pub(super) argument: Argument,
    pub(super) narrator: Rc<dyn Fn(&mut Narration)>,
}

impl Finding {
    pub(super) fn hardness(&self) -> (Technique, usize) {
        (self.technique, self.size)
    }
}

/// What part of the board a search is about. By default, all of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope<'a> {
    /// Patterns must lie within these cells.
    pub(super) cells: Option<&'a [Cell]>,
    /// Only candidates that this board still has are worth removing.
    pub(super) left: Option<&'a Board>,
}

/// One search for one technique.
pub(super) struct Search<'a, 'b> {
    pub(super) technique: Technique,
    pub(super) position: &'a Position,
    pub(super) board: &'a Board,
    pub(super) wanted: Wanted,
    pub(super) budget: &'a mut Budget<'b>,
    pub(super) scope: Scope<'a>,
    pub(super) found: Vec<Finding>,
}

impl Search<'_, '_> {
    pub(super) fn spend(&mut self, work: usize) -> Flow {
        Ok(self.budget.spend(work as u64)?)
    }

    /// Whether a pattern may use this cell.
    pub(super) fn allows(&self, cell: Cell) -> bool {
        self.scope.cells.is_none_or(|cells| cells.contains(&cell))
    }

    /// Whether it is worth trying to remove a candidate.
    pub(super) fn cares_for(&self, target: Candidate) -> bool {
        self.scope.left.is_none_or(|left| left.has(target))
            && self.position.solutions.iter().all(|solution| solution[target.cell] != target.digit)
    }

    /// The candidates that are worth trying to remove.
    pub(super) fn targets(&self) -> Vec<Candidate> {
        let mut targets = Vec::with_capacity(3 * self.board.blanks());
        for digit in Digits::all(self.board.layout().size()) {
            for target in self.board.everywhere(digit).filter(|&target| self.cares_for(target)) {
                targets.push(target);
            }
        }
        targets
    }

    /// Findings larger than this would not be kept.
    pub(super) fn size_limit(&self) -> usize {
        self.found.first().filter(|_| self.wanted == Wanted::Best).map_or(usize::MAX, |best| best.size)
    }

    /// Offers a pattern, which is ignored if it has no effect. `narrator` is called only if it becomes a step, perhaps
    /// on a board with more candidates and fewer digits, though never where the proof relies on them.
    pub(super) fn offer(
        &mut self,
        size: usize,
        argument: impl Into<Argument>,
        narrator: impl Fn(&mut Narration) + 'static,
    ) -> Flow {
        self.consider(size, argument.into(), Rc::new(narrator))
    }

    fn consider(&mut self, size: usize, argument: Argument, narrator: Rc<dyn Fn(&mut Narration)>) -> Flow {
        if size > self.size_limit() {
            return Ok(());
        }
        let effects = argument.effects(self.board, self.board);
        let strays =
            self.scope.cells.is_some() && !argument.cells(self.board).into_iter().all(|cell| self.allows(cell));
        if !effects.is_empty() && !strays {
            let finding = Finding { technique: self.technique, size, effects, argument, narrator };
            match self.found.first_mut().filter(|_| self.wanted == Wanted::Best) {
                None => self.found.push(finding),
                Some(best) if size < best.size || promise(self.board, &finding) > promise(self.board, best) => {
                    *best = finding;
                }
                Some(_) => {}
            }
            if self.wanted == Wanted::Any {
                return Err(StopSearch);
            }
        }
        self.spend(200)
    }
}

/// How far a finding leads: first the digits that it places or leaves as singles, then the candidates that it removes.
fn promise(board: &Board, finding: &Finding) -> (usize, usize) {
    let Effects { placements, eliminations } = &finding.effects;
    let layout = board.layout();
    let leaves_single = |&&Candidate { cell, digit }: &&Candidate| {
        let lost: Digits = eliminations.iter().filter(|other| other.cell == cell).map(|other| other.digit).collect();
        (board.candidates(cell) - lost).len() == 1
            || layout.slots(cell).iter().any(|slot| {
                let here = |other: &&Candidate| other.digit == digit && layout.holds(slot.house, other.cell);
                board.places(slot.house, digit).len() == eliminations.iter().filter(here).count() + 1
            })
    };
    (2 * placements.len() + usize::from(eliminations.iter().any(|gone| leaves_single(&gone))), eliminations.len())
}
