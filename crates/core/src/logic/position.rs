//! A board, with what finders need to know beside it.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use super::argument::Effects;
use super::spread::Spread;
use super::strategies::locked::Leads;
use crate::grid::{Area, Board, Candidate, Digit, Digits, RelationId, Side, Zone};

/// What a constraint leaves of its cells on an empty grid.
#[derive(Clone)]
pub(super) struct Opening {
    /// The parts that show it, in the order in which to fit them.
    pub(super) parts: Vec<RelationId>,
    pub(super) left: Vec<(crate::grid::Cell, Digits)>,
}

pub(crate) struct Position {
    pub(crate) board: Board,
    /// The position that is known to have one solution, if uniqueness techniques may be used.
    pub(super) base: Option<Board>,
    /// Up to two solutions that search has found. They only tell a finder where not to look.
    pub(crate) solutions: Vec<Vec<Digit>>,
    /// The last digit placed. A player looks for the next one nearby.
    pub(super) recent: Option<Candidate>,
    /// Room for a list of singles, which is wanted after nearly every step.
    pub(super) singles: Vec<Candidate>,
    /// Tables that finders build when they first need them. These three depend only on the layout.
    pub(super) areas: OnceCell<Vec<Area>>,
    pub(super) leftovers: OnceCell<Vec<Rc<[Side; 2]>>>,
    pub(super) openings: OnceCell<Vec<Opening>>,
    /// For each relation, how many marks its cells had when it last struck out nothing.
    pub(super) fitted: Vec<Cell<usize>>,
    /// For each digit, until it changes.
    spreads: Vec<OnceCell<Option<Spread>>>,
    /// For each house, whether it has a subset to offer, and the number of empty cells when that was found.
    subsets: Vec<Cell<Option<(bool, usize)>>>,
    /// What finders have left for the next, one thing of each type, until the board changes.
    kept: RefCell<Vec<Rc<dyn Any>>>,
}

impl Position {
    pub(crate) fn new(board: Board, base: Option<Board>) -> Self {
        let spreads = (0..board.layout().size()).map(|_| OnceCell::new()).collect();
        let fitted = vec![Cell::new(0); board.layout().relations().len()];
        let subsets = vec![Cell::new(None); board.layout().houses().len()];
        let (solutions, recent, singles, areas, leftovers, openings, kept) = Default::default();
        Self { board, base, solutions, recent, singles, areas, leftovers, openings, fitted, spreads, subsets, kept }
    }

    pub(super) fn apply(&mut self, effects: &Effects) {
        effects.placements.iter().for_each(|&placed| self.place(placed));
        for &gone in &effects.eliminations {
            self.eliminate(gone);
        }
    }

    pub(crate) fn eliminate(&mut self, candidate: Candidate) {
        self.forget(Digits::of(candidate.digit));
        self.board.layout().slots(candidate.cell).iter().for_each(|slot| self.subsets[slot.house].set(None));
        self.board.eliminate(candidate);
    }

    pub(crate) fn place(&mut self, candidate: Candidate) {
        self.forget(self.board.candidates(candidate.cell));
        self.board.place(candidate);
        self.recent = Some(candidate);
    }

    fn forget(&mut self, changed: Digits) {
        changed.iter().for_each(|digit| self.spreads[usize::from(digit) - 1] = OnceCell::new());
        self.kept.get_mut().clear();
    }

    pub(super) fn kept<T: Any>(&self) -> Option<Rc<T>> {
        self.kept.borrow().iter().find_map(|thing| Rc::clone(thing).downcast().ok())
    }

    pub(super) fn keep<T: Any>(&self, thing: T) -> Rc<T> {
        let (thing, mut kept) = (Rc::new(thing), self.kept.borrow_mut());
        kept.retain(|other| !other.is::<T>());
        kept.push(thing.clone());
        thing
    }

    pub(crate) fn spread(&self, digit: Digit) -> Option<&Spread> {
        self.spreads[usize::from(digit) - 1].get_or_init(|| Spread::new(&self.board, digit)).as_ref()
    }

    /// The digits on which a pattern of one digit might remove something. It is quick to tell, and there are few.
    pub(crate) fn suspect_digits(&self) -> impl Iterator<Item = Digit> {
        let all = Digits::all(self.board.layout().size());
        all.iter().filter(|&digit| self.spread(digit).is_none_or(|spread| spread.suspects != 0))
    }

    /// Whether a naked or hidden subset of any size might remove something in a zone.
    pub(crate) fn may_have_subset(&self, zone: Zone) -> bool {
        let (Some(known), Some(solution)) = (self.subsets.get(zone), self.solutions.first()) else { return true };
        match known.get() {
            Some((answer, blanks)) if blanks == self.board.blanks() => answer,
            _ => {
                let answer = Leads::new(&self.board, zone, solution).have_subset();
                known.set(Some((answer, self.board.blanks())));
                answer
            }
        }
    }
}
