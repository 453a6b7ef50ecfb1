//! Drafts with no solution: the clues that conflict, and the fewest to take out.

use super::Slip;
use super::diagnoser::Diagnoser;
use crate::draft::QUERY_WORK;
use crate::grid::{Cell, Digit};
use crate::{Budget, OutOfBudget};

/// The most wrong clues that are sought exhaustively.
const MOST_WRONG: usize = 8;

/// How many sets of clues to take out are followed up.
const REMOVALS: usize = 12;

impl Diagnoser {
    /// Finds repairs, and returns the conflict and the suspects.
    pub(super) fn repair_conflict(&mut self, budget: &mut Budget) -> [Vec<Cell>; 2] {
        let (givens, solver) = (self.givens.clone(), self.solver.clone());
        let mut conflict = solver.puzzle(givens.clone()).clashes();
        if conflict.is_empty() {
            let is_least;
            (conflict, is_least) = budget.within(self.stage_work(), |budget| self.conflict_in(&givens, budget));
            self.complete &= is_least;
        }
        let suspects = self.cells_where(budget, &mut |cell, budget| {
            if givens[cell] == 0 || !conflict.contains(&cell) {
                return Ok(false);
            }
            let mut rest = givens.clone();
            rest[cell] = 0;
            Ok(solver.count(&rest, 1, budget)? == 1)
        });
        let mut removals: Vec<Vec<Cell>> = suspects.iter().map(|&cell| vec![cell]).collect();
        // Where no one clue is at fault, two may still have changed places.
        let blamed = if suspects.is_empty() { &conflict } else { &suspects };
        self.run_stage(budget, &mut Self::undo_miscounts);
        self.run_stage(budget, &mut |diagnoser, budget| {
            for &cell in &suspects {
                diagnoser.try_changes(&[(cell, 0)], Slip::Extra, budget)?;
            }
            diagnoser.undo_slips(blamed, budget)?;
            let others: Vec<Cell> = conflict.iter().copied().filter(|cell| !blamed.contains(cell)).collect();
            diagnoser.undo_slips(&others, budget)?;
            diagnoser.undo_shifts(&conflict, budget)
        });
        if removals.is_empty() && !conflict.is_empty() {
            budget.within(self.stage_work() / 4, |budget| {
                for count in 2..=MOST_WRONG {
                    if self.removals(&mut Vec::new(), count, &mut removals, budget).is_err() || !removals.is_empty() {
                        break;
                    }
                }
            });
            if removals.is_empty() {
                self.run_stage(budget, &mut |diagnoser, budget| {
                    diagnoser.any_removal(budget).map(|removal| removals.extend(removal))
                });
            }
        }
        self.run_stage(budget, &mut |diagnoser, budget| {
            for removed in removals.iter().filter(|removed| removed.len() > 1) {
                diagnoser.refill(removed, &[], Slip::Extra, budget)?;
                diagnoser.refill(removed, removed, Slip::WrongDigit, budget)?;
            }
            Ok(())
        });
        // A draft that is not yet finished needs more clues, once the wrong ones are out.
        for removed in removals.iter().take(3) {
            if self.repairs.len() < 3 && !self.repairs.iter().any(|repair| repair.givens == self.without(removed)) {
                self.complete_without(removed, 1, budget);
            }
        }
        [conflict, suspects]
    }

    /// Of clues that have no solution, some that still have none; and whether every one of those is needed for that.
    fn conflict_in(&self, givens: &[Digit], budget: &mut Budget) -> (Vec<Cell>, bool) {
        let mut kept = givens.to_vec();
        let clues = |kept: &[Digit]| (0..kept.len()).filter(|&cell| kept[cell] != 0).collect::<Vec<_>>();
        // Whole chunks are removed first, which saves most of the searches on a large grid.
        let mut chunk = clues(&kept).len() / 8;
        loop {
            let mut is_least = true;
            for cells in clues(&kept).chunks(chunk.max(1)) {
                cells.iter().for_each(|&cell| kept[cell] = 0);
                let count = budget.within(QUERY_WORK, |budget| self.solver.count(&kept, 1, budget));
                if count != Ok(0) {
                    cells.iter().for_each(|&cell| kept[cell] = givens[cell]);
                }
                if budget.is_exhausted() {
                    return (clues(&kept), false);
                }
                is_least &= count.is_ok();
            }
            if chunk <= 1 {
                return (clues(&kept), is_least);
            }
            chunk /= 3;
        }
    }

    /// Clues of which at least one must go; or None if there is a solution.
    fn conflict_without(&self, removed: &[Cell], budget: &mut Budget) -> Result<Option<Vec<Cell>>, OutOfBudget> {
        let (givens, layout) = (self.without(removed), &self.solver.layout);
        budget.spend(givens.len() as u64)?;
        let equal_peers =
            |cell: Cell| layout.peers(cell).iter().filter(|&&peer| givens[peer] == givens[cell]).copied().collect();
        let clashes = (0..givens.len()).filter(|&cell| givens[cell] != 0).map(|cell| (cell, equal_peers(cell)));
        if let Some((cell, equal_peers)) = clashes.max_by_key(|(_, equal_peers): &(_, Vec<Cell>)| equal_peers.len())
            && let Some(&peer) = equal_peers.first()
        {
            return Ok(Some(vec![cell, peer]));
        }
        Ok((self.solver.count(&givens, 1, budget)? == 0).then(|| self.conflict_in(&givens, budget).0))
    }

    /// Adds to `found` the ways to leave a solution by taking out `count` clues besides `removed`.
    fn removals(
        &self,
        removed: &mut Vec<Cell>,
        count: usize,
        found: &mut Vec<Vec<Cell>>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        if count == 0 {
            let is_known = found.iter().any(|known| removed.iter().all(|cell| known.contains(cell)));
            if !is_known && self.solver.count(&self.without(removed), 1, budget)? == 1 {
                found.push(removed.clone());
            }
            return Ok(());
        }
        for cell in self.conflict_without(removed, budget)?.unwrap_or_default() {
            if found.len() < REMOVALS {
                removed.push(cell);
                self.removals(removed, count - 1, found, budget)?;
                removed.pop();
            }
        }
        Ok(())
    }

    /// Some clues without which there is a solution, none of which could be put back.
    fn any_removal(&self, budget: &mut Budget) -> Result<Option<Vec<Cell>>, OutOfBudget> {
        let mut removed = Vec::new();
        while let Some(blamed) = self.conflict_without(&removed, budget)? {
            let Some(&cell) = blamed.first() else { return Ok(None) };
            removed.push(cell);
        }
        for index in (0..removed.len()).rev() {
            let cell = removed.swap_remove(index);
            if budget.within(QUERY_WORK, |budget| self.solver.count(&self.without(&removed), 1, budget)) != Ok(1) {
                removed.push(cell);
            }
        }
        Ok(Some(removed))
    }
}
