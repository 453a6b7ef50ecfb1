//! A killer sum as the list of its fillings, so that a net can strike candidates from it with a few word operations.

use std::rc::Rc;

use super::web::{Id, Numbering};
use crate::Budget;
use crate::grid::{Board, Candidate, Cell, Digit};
use crate::logic::hunt::{Hunt, Scope, Wanted};
use crate::logic::proof::Inference;
use crate::logic::strategies::sum::innies::short_sums;
use crate::logic::{Position, Technique};

/// A sum with more fillings than this says little, and is left out.
const MOST_FILLINGS: usize = 2048;
const MOST_TRIES: usize = 40_000;

/// The most sums of innies and outies. Those of the smallest areas are taken.
const MOST_BALANCES: usize = 48;

/// Houses and cages added up, less what cancels and what is filled.
pub(super) struct Equation {
    pub(super) sum: Inference,
    pub(super) cells: Vec<Cell>,
    pub(super) factors: Vec<i32>,
    pub(super) total: i32,
}

pub(super) struct Table {
    pub(super) equation: Rc<Equation>,
    /// The cells' candidates, in rising order, each with a bit for every filling that uses it.
    pub(super) columns: Vec<(Id, Vec<u64>)>,
    pub(super) words: usize,
}

struct Filler<'a> {
    board: &'a Board,
    cells: Vec<Cell>,
    factors: Vec<i32>,
    /// The least and most that the cells from each on can add.
    reach: Vec<(i32, i32)>,
    chosen: Vec<Digit>,
    fillings: Vec<Digit>,
    tries: usize,
}

impl Filler<'_> {
    /// None if there are too many.
    fn fill(&mut self, total: i32) -> Option<()> {
        let at = self.chosen.len();
        self.tries += 1;
        if self.tries > MOST_TRIES || self.fillings.len() > MOST_FILLINGS * self.cells.len() {
            return None;
        }
        if total < self.reach[at].0 || total > self.reach[at].1 {
            return Some(());
        }
        let Some(&cell) = self.cells.get(at) else {
            self.fillings.extend(&self.chosen);
            return Some(());
        };
        for digit in self.board.candidates(cell) {
            let mut earlier = self.chosen.iter().zip(&self.cells);
            if !earlier.any(|(&taken, &other)| taken == digit && self.board.layout().sees(cell, other)) {
                self.chosen.push(digit);
                self.fill(total - self.factors[at] * i32::from(digit))?;
                self.chosen.pop();
            }
        }
        Some(())
    }
}

impl Table {
    /// The tables of the cages, and of the innies and outies that leave only a few cells.
    pub(super) fn all(position: &Position, id: Numbering, budget: &mut Budget) -> Vec<Self> {
        let board = &position.board;
        if board.layout().cages().is_empty() {
            return Vec::new();
        }
        let (technique, wanted, scope) = (Technique::ForcingNet, Wanted::All, Scope::default());
        let mut hunt = Hunt { technique, position, board, wanted, budget, scope, found: Vec::new() };
        let balances = short_sums(&mut hunt).unwrap_or_default();
        let mut tables: Vec<Self> = Vec::new();
        let most = board.layout().cages().len() + MOST_BALANCES;
        for sum in (0..board.layout().cages().len()).map(Inference::cage_sum).chain(balances) {
            if tables.len() < most && hunt.spend(2_000).is_ok() {
                tables.extend(Self::new(board, sum, id, &tables));
            }
        }
        tables
    }

    /// None if the sum has no empty cell, too many fillings, or the cells of a table that is `known`.
    fn new(board: &Board, sum: Inference, id: Numbering, known: &[Self]) -> Option<Self> {
        let Inference::Sum { houses, cages } = &sum else { return None };
        let layout = board.layout();
        let (mut factors, mut total) = (vec![0; layout.cell_count()], 0);
        let mut add = |cells: &[Cell], sum: usize, factor: i32| {
            cells.iter().for_each(|&cell| factors[cell] += factor);
            total += factor * sum as i32;
        };
        for &(house, factor) in houses {
            add(&layout.houses()[house].cells, layout.size() * (layout.size() + 1) / 2, factor);
        }
        for &(cage, factor) in cages {
            add(&layout.cages()[cage].cells, layout.cages()[cage].sum as usize, factor);
        }
        total -= factors.iter().zip(board.digits()).map(|(factor, &digit)| factor * i32::from(digit)).sum::<i32>();
        let cells: Vec<Cell> =
            (0..factors.len()).filter(|&cell| factors[cell] != 0 && board.digits()[cell] == 0).collect();
        if known.iter().any(|table| table.equation.cells == cells) {
            return None;
        }
        let factors: Vec<i32> = cells.iter().map(|&cell| factors[cell]).collect();
        let mut reach = vec![(0, 0); cells.len() + 1];
        for at in (0..cells.len()).rev() {
            let terms = board.candidates(cells[at]).iter().map(|digit| factors[at] * i32::from(digit));
            reach[at] = (reach[at + 1].0 + terms.clone().min()?, reach[at + 1].1 + terms.max()?);
        }
        let mut filler = Filler { board, cells, factors, reach, chosen: Vec::new(), fillings: Vec::new(), tries: 0 };
        filler.fill(total)?;
        let Filler { cells, factors, fillings, .. } = filler;
        let words = fillings.len().checked_div(cells.len())?.div_ceil(64);
        let mut columns = Vec::new();
        for (at, &cell) in cells.iter().enumerate() {
            for digit in board.candidates(cell) {
                let mut bits = vec![0; words];
                for (index, filling) in fillings.chunks(cells.len()).enumerate() {
                    bits[index / 64] |= u64::from(filling[at] == digit) << (index % 64);
                }
                columns.push((id(Candidate { cell, digit }), bits));
            }
        }
        Some(Self { equation: Rc::new(Equation { sum, cells, factors, total }), columns, words })
    }
}
