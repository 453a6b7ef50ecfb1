//! Backtracking: guess a digit, draw the conclusions, and on a contradiction strike the guess out.

use super::propagator::Propagator;
use super::run::{Run, digits};
use crate::grid::{Cell, Digits};

/// How much more each contradiction counts than the one before.
const GROWTH: f32 = 1.005;

struct Guess {
    cell: Cell,
    digit: u64,
    checkpoint: usize,
}

pub(super) struct Backtracker {
    pub(super) position: Propagator,
    start: usize,
    guesses: Vec<Guess>,
    /// How often each cell was involved in a contradiction. Recent ones count most.
    weights: Vec<f32>,
    /// What the next contradiction adds to a weight.
    increment: f32,
}

impl Backtracker {
    /// One that guesses in a cell with the fewest candidates.
    pub(super) fn plain(root: Propagator) -> Self {
        Self { increment: 0.0, ..Self::weighted(root) }
    }

    /// One that also favours the cells where it has met contradictions.
    pub(super) fn weighted(root: Propagator) -> Self {
        let weights = vec![1.0; root.marks.len()];
        Self { start: root.checkpoint(), position: root, guesses: Vec::new(), weights, increment: 1.0 }
    }

    /// Starts again, with the weights kept, from what `strengthen` makes of the first position. Returns its verdict.
    pub(super) fn restart(&mut self, strengthen: impl FnOnce(&mut Propagator) -> bool) -> bool {
        self.guesses.clear();
        self.position.undo(self.start);
        let verdict = strengthen(&mut self.position);
        self.start = self.position.checkpoint();
        verdict
    }

    /// Searches until the run is over, or `patience` is spent with no new solution. It can be called again to go on.
    pub(super) fn run(&mut self, run: &mut Run, patience: u64) {
        let mut waited = 0;
        while !run.is_over() && (waited < patience || !run.remembers()) {
            let mut holds = false;
            if let Some(cell) = self.choose() {
                let marks = self.position.marks[cell];
                let fresh = run.avoided.as_ref().map(|avoided| marks - avoided[cell]);
                let marks = fresh.filter(|fresh| !fresh.is_empty()).unwrap_or(marks);
                let skipped = run.random.as_mut().map_or(0, |random| random.below(marks.len()));
                let digit = marks.iter().nth(skipped).map_or(0, |digit| 1 << (digit - 1));
                let is_steered = run.random.is_some() || run.avoided.is_some() && fresh != Some(Digits::EMPTY);
                let better = if is_steered { None } else { self.better_pair_of_places(cell) };
                let (cell, digit) = better.unwrap_or((cell, digit));
                self.guesses.push(Guess { cell, digit, checkpoint: self.position.checkpoint() });
                run.guesses += 1;
                holds = self.try_keeping(cell, digit);
            } else if run.offer(digits(&self.position.marks)) {
                waited = 0;
            }
            while !holds && let Some(Guess { cell, digit, checkpoint }) = self.guesses.pop() {
                self.position.undo(checkpoint);
                holds = self.try_keeping(cell, !digit);
            }
            run.complete = !holds;
            let work = self.position.take_work();
            waited += work;
            run.spend(work);
        }
    }

    fn choose(&mut self) -> Option<Cell> {
        self.position.marks.steps += self.weights.len() as u64;
        let (mut best, mut chosen) = (0.0, None);
        for (cell, (marks, weight)) in self.position.marks.iter().zip(&self.weights).enumerate() {
            if marks.bits() & (marks.bits() - 1) != 0 {
                let score = weight / (marks.len() * marks.len()) as f32;
                if score > best {
                    (best, chosen) = (score, Some(cell));
                }
            }
        }
        chosen
    }

    /// A better guess than a cell of three or more digits: the highest-weighted place of a digit with two in a house.
    /// Constraints often leave a digit such as 1 few places, while every cell still has many digits.
    fn better_pair_of_places(&mut self, chosen_cell: Cell) -> Option<(Cell, u64)> {
        let Propagator { layout, marks, .. } = &mut self.position;
        if self.increment == 0.0 || marks[chosen_cell].len() <= 2 || layout.parts().is_empty() {
            return None;
        }
        marks.steps += (layout.houses().len() * layout.size()) as u64;
        let mut best = self.weights[chosen_cell] * 4.0 / marks[chosen_cell].len().pow(2) as f32;
        let mut chosen = None;
        for house in layout.houses() {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for digits in house.cells.iter().map(|&cell| marks[cell].bits()) {
                thrice |= twice & digits;
                twice |= once & digits;
                once |= digits;
            }
            for &cell in house.cells.iter().filter(|_| twice != thrice) {
                let paired = marks[cell].bits() & twice & !thrice;
                if paired != 0 && self.weights[cell] > best {
                    (best, chosen) = (self.weights[cell], Some((cell, paired & paired.wrapping_neg())));
                }
            }
        }
        chosen
    }

    fn try_keeping(&mut self, cell: Cell, digits: u64) -> bool {
        if self.position.marks.keep(cell, digits).is_ok() && self.position.propagate().is_ok() {
            return true;
        }
        let conflict_cells = self.position.conflict_cells();
        for &involved in conflict_cells {
            self.weights[involved] += self.increment / conflict_cells.len() as f32;
        }
        self.weights[cell] += self.increment / 2.0;
        self.increment *= GROWTH;
        if self.increment > 1e12 {
            self.weights.iter_mut().for_each(|weight| *weight = weight.max(1e6) * 1e-12);
            self.increment *= 1e-12;
        }
        false
    }
}
