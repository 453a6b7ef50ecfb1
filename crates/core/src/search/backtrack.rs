//! Backtracking: guess a digit, draw the conclusions, and on a contradiction strike the guess out.

use super::propagator::Propagator;
use super::run::{Run, digits};
use crate::grid::Cell;

struct Guess {
    cell: Cell,
    digit: u64,
    checkpoint: usize,
}

pub(super) struct Backtracker {
    position: Propagator,
    guesses: Vec<Guess>,
}

impl Backtracker {
    pub(super) fn new(root: Propagator) -> Self {
        Self { position: root, guesses: Vec::new() }
    }

    pub(super) fn finish(&mut self, run: &mut Run) {
        while !run.is_over() {
            let marks = &self.position.marks;
            let mut holds = false;
            if let Some(cell) = (0..marks.len()).filter(|&c| marks[c].len() > 1).min_by_key(|&c| marks[c].len()) {
                let digit = 1 << marks[cell].bits().trailing_zeros();
                self.guesses.push(Guess { cell, digit, checkpoint: self.position.checkpoint() });
                run.guesses += 1;
                holds = self.position.marks.keep(cell, digit).is_ok() && self.position.propagate().is_ok();
            } else {
                run.accept(&digits(marks));
            }
            while !holds {
                let Some(Guess { cell, digit, checkpoint }) = self.guesses.pop() else {
                    run.complete = true;
                    return;
                };
                self.position.undo(checkpoint);
                holds = self.position.marks.keep(cell, !digit).is_ok() && self.position.propagate().is_ok();
            }
            run.spend(self.position.take_work());
        }
    }
}
