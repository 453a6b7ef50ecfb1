//! The slips that people make in copying a puzzle, each tried in reverse.

use super::Slip;
use super::diagnoser::Diagnoser;
use crate::grid::{Cell, Digits};
use crate::{Budget, OutOfBudget};

/// Solutions whose digits are tried in cells that may have been copied wrongly.
const REFILLS: usize = 24;

impl Diagnoser {
    /// Undoes each slip that could have happened to one of these clues.
    pub(super) fn undo_slips(&mut self, clues: &[Cell], budget: &mut Budget) -> Result<(), OutOfBudget> {
        let (size, cells) = (self.size(), self.givens.len());
        for &cell in clues {
            let digit = self.givens[cell];
            for other in Digits::all(size) {
                self.try_changes(&[(cell, other)], Slip::WrongDigit, budget)?;
            }
            // Along a line of text, one cell on may be the start of the next row.
            let beside = [cell.wrapping_sub(1), cell + 1, cell.wrapping_sub(size), cell + size];
            for next in beside.into_iter().filter(|&next| next < cells) {
                let slip = if self.givens[next] == 0 { Slip::Moved } else { Slip::Swapped };
                self.try_changes(&[(cell, self.givens[next]), (next, digit)], slip, budget)?;
            }
        }
        Ok(())
    }

    /// Takes out some clues, and gives `filled` the digits of each of the first solutions that then appear.
    pub(super) fn refill(
        &mut self,
        removed: &[Cell],
        filled: &[Cell],
        slip: Slip,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let limit = if self.solver.uses_kernel() { 20 * REFILLS } else { REFILLS };
        let sample = self.solver.sample(&self.without(removed), limit, budget)?;
        let mut tried = Vec::new();
        for index in 0..sample.len() {
            let blanks = removed.iter().map(|&cell| (cell, 0));
            let changes: Vec<_> =
                blanks.chain(filled.iter().map(|&cell| (cell, sample.solution(index)[cell]))).collect();
            if tried.len() < REFILLS && !tried.contains(&changes) {
                self.try_changes(&changes, slip, budget)?;
                tried.push(changes);
            }
        }
        Ok(())
    }
}
