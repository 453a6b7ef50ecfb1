//! A killer sum as the list of its fillings, so that a net can strike candidates from it with a few word operations.

use super::web::Id;
use crate::grid::{Board, Candidate, Cell, Digit, HouseId};

/// A sum with more fillings than this says little, and is left out.
const MOST_FILLINGS: usize = 2048;
const MOST_TRIES: usize = 40_000;

/// Houses and cages, each with its factor.
#[derive(Clone, PartialEq)]
pub(super) struct Terms {
    pub(super) houses: Vec<(HouseId, i32)>,
    pub(super) cages: Vec<(usize, i32)>,
}

pub(super) struct Table {
    pub(super) terms: Terms,
    /// The empty cells that do not cancel.
    pub(super) cells: Vec<Cell>,
    /// Their candidates, in rising order, each with a bit for every filling that uses it.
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
    pub(super) fn all(board: &Board, id: &dyn Fn(Candidate) -> Id) -> Vec<Self> {
        let cages = (0..board.layout().cages().len()).map(|cage| Terms { houses: Vec::new(), cages: vec![(cage, 1)] });
        cages.filter_map(|terms| Self::new(board, terms, id)).collect()
    }

    fn new(board: &Board, terms: Terms, id: &dyn Fn(Candidate) -> Id) -> Option<Self> {
        let layout = board.layout();
        let (mut factors, mut total) = (vec![0; layout.cell_count()], 0);
        let mut add = |cells: &[Cell], sum: usize, factor: i32| {
            cells.iter().for_each(|&cell| factors[cell] += factor);
            total += factor * sum as i32;
        };
        for &(house, factor) in &terms.houses {
            add(&layout.houses()[house].cells, layout.size() * (layout.size() + 1) / 2, factor);
        }
        for &(cage, factor) in &terms.cages {
            add(&layout.cages()[cage].cells, layout.cages()[cage].sum as usize, factor);
        }
        total -= factors.iter().zip(board.digits()).map(|(factor, &digit)| factor * i32::from(digit)).sum::<i32>();
        let cells: Vec<Cell> =
            (0..factors.len()).filter(|&cell| factors[cell] != 0 && board.digits()[cell] == 0).collect();
        let factors: Vec<i32> = cells.iter().map(|&cell| factors[cell]).collect();
        let mut reach = vec![(0, 0); cells.len() + 1];
        for at in (0..cells.len()).rev() {
            let terms = board.candidates(cells[at]).iter().map(|digit| factors[at] * i32::from(digit));
            reach[at] = (reach[at + 1].0 + terms.clone().min()?, reach[at + 1].1 + terms.max()?);
        }
        let mut filler = Filler { board, cells, factors, reach, chosen: Vec::new(), fillings: Vec::new(), tries: 0 };
        filler.fill(total)?;
        let Filler { cells, fillings, .. } = filler;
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
        Some(Self { terms, cells, columns, words })
    }
}
