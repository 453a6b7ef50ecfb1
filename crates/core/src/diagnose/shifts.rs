//! A cell too few or too many, typed while copying, moves every clue after it.

use super::Slip;
use super::diagnoser::Diagnoser;
use crate::grid::{Cell, Digit, Digits};
use crate::{Budget, OutOfBudget};

/// The changes that put `digits` into the cells from `first` on.
fn written_from(first: Cell, digits: impl IntoIterator<Item = Digit>) -> Vec<(Cell, Digit)> {
    (first..).zip(digits).collect()
}

impl Diagnoser {
    /// Inserts a blank, or deletes a cell, at each place where that moves the rest of the grid differently.
    pub(super) fn undo_miscounts(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let draft = self.givens.clone();
        let last = draft.len() - 1;
        for cell in (0..=last).filter(|&cell| draft[cell] != 0) {
            if draft[last] == 0 {
                let later = written_from(cell, [0].into_iter().chain(draft[cell..last].iter().copied()));
                self.try_miscount(later, cell, Slip::MissedCell, budget)?;
            }
            // The cell to delete is a blank, or a digit that was typed twice.
            if cell > 0 && [0, draft[cell]].contains(&draft[cell - 1]) {
                let earlier = written_from(cell - 1, draft[cell..].iter().copied().chain([0]));
                self.try_miscount(earlier, last, Slip::ExtraCell, budget)?;
            }
        }
        Ok(())
    }

    /// The cell that the shift frees may have held a clue: one that was missed, or that was pushed off the end.
    fn try_miscount(
        &mut self,
        mut changes: Vec<(Cell, Digit)>,
        freed: Cell,
        slip: Slip,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        if self.try_changes(&changes, slip, budget)? > 1 {
            let index = freed - changes[0].0;
            for digit in Digits::all(self.size()) {
                changes[index].1 = digit;
                self.try_changes(&changes, slip, budget)?;
            }
        }
        Ok(())
    }

    /// A miscount that was noticed, or undone by another, shifts only a run. Shifts back each that has one of the clues.
    pub(super) fn undo_shifts(&mut self, clues: &[Cell], budget: &mut Budget) -> Result<(), OutOfBudget> {
        let (size, cells) = (self.size(), self.givens.len());
        for first in 0..cells {
            let limit = if self.solver.uses_kernel() { cells } else { (first / size + 1) * size };
            for last in first + 2..limit {
                let mut run = self.givens[first..=last].to_vec();
                let (start, end) = (run[0], run[run.len() - 1]);
                // One end is the blank to move, and the other a clue, or a shorter run would do the same.
                if (start == 0) == (end == 0) || !clues.iter().any(|clue| (first..=last).contains(clue)) {
                    continue;
                }
                if start == 0 {
                    run.rotate_left(1)
                } else {
                    run.rotate_right(1)
                }
                let moved = run.iter().filter(|&&digit| digit != 0).count();
                self.try_changes(
                    &written_from(first, run),
                    if moved == 1 { Slip::Moved } else { Slip::Shifted },
                    budget,
                )?;
            }
        }
        Ok(())
    }
}
