//! A board, with what finders need to know beside it.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use super::argument::Effects;
use super::strategies::chain::Graph;
use super::strategies::fish::Spread;
use super::strategies::sum::innies::Area;
use crate::grid::{Board, Candidate, Digit, Digits, HouseId, Places};

/// Where a house shares two or more cells with another.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub(crate) other: HouseId,
    /// The shared cells, as places in this house.
    pub(crate) here: Places,
    /// The same cells, as places in the other.
    pub(crate) there: Places,
}

pub(crate) struct Position {
    pub(crate) board: Board,
    /// The position that is known to have one solution, if uniqueness techniques may be used.
    pub(super) base: Option<Board>,
    /// Up to two solutions that search has found. They only tell a finder where not to look.
    pub(super) solutions: Vec<Vec<Digit>>,
    /// The last digit placed. A player looks for the next one nearby.
    pub(super) recent: Option<Candidate>,
    crossings: OnceCell<Vec<Vec<Crossing>>>,
    /// Tables that finders build when they first need them. This one depends only on the layout.
    pub(super) areas: OnceCell<Vec<Area>>,
    /// For each digit, until it changes.
    pub(super) spreads: Vec<OnceCell<Option<Spread>>>,
    /// Until the board changes.
    pub(super) graph: Cell<Option<Rc<Graph>>>,
}

impl Position {
    pub(crate) fn new(board: Board, base: Option<Board>) -> Self {
        let spreads = (0..board.layout().size()).map(|_| OnceCell::new()).collect();
        let (crossings, areas, graph) = Default::default();
        Self { board, base, solutions: Vec::new(), recent: None, crossings, areas, spreads, graph }
    }

    pub(super) fn apply(&mut self, effects: &Effects) {
        effects.placements.iter().for_each(|&placed| self.place(placed));
        for &gone in &effects.eliminations {
            self.eliminate(gone);
        }
    }

    pub(crate) fn eliminate(&mut self, candidate: Candidate) {
        self.forget(Digits::of(candidate.digit));
        self.board.eliminate(candidate);
    }

    pub(crate) fn place(&mut self, candidate: Candidate) {
        self.forget(self.board.candidates(candidate.cell));
        self.board.place(candidate);
        self.recent = Some(candidate);
    }

    fn forget(&mut self, changed: Digits) {
        changed.iter().for_each(|digit| self.spreads[usize::from(digit) - 1] = OnceCell::new());
        self.graph.set(None);
    }

    pub(crate) fn crossings(&self, house: HouseId) -> &[Crossing] {
        let all = || (0..self.board.layout().houses().len()).map(|house| self.find_crossings(house)).collect();
        &self.crossings.get_or_init(all)[house]
    }

    fn find_crossings(&self, house: HouseId) -> Vec<Crossing> {
        let layout = self.board.layout();
        let apart = |other| Crossing { other, here: Places::EMPTY, there: Places::EMPTY };
        let mut crossings: Vec<Crossing> = (0..layout.houses().len()).map(apart).collect();
        for (&cell, place) in layout.houses()[house].cells.iter().zip(0..) {
            for slot in layout.slots(cell) {
                crossings[slot.house].here |= Places::of(place);
                crossings[slot.house].there |= Places::of(slot.place);
            }
        }
        crossings.retain(|crossing| crossing.other != house && crossing.here.len() > 1);
        crossings
    }
}
