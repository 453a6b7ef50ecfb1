//! Drafts with several solutions: the open cells, and the fewest clues to add.

use super::Slip;
use super::diagnoser::Diagnoser;
use crate::draft::{Draft, QUERY_WORK, Sample, Symmetry, ranked};
use crate::grid::{Candidate, Cell, Digit, Digits};
use crate::{Budget, OutOfBudget};

/// How many completions are sought, where there is a choice.
const COMPLETIONS: usize = 5;

/// Exchanges of clues that are tried on a completion, where the solutions are too many to list.
const EXCHANGES: usize = 10;

impl Diagnoser {
    /// Finds repairs, and returns the open cells.
    pub(super) fn repair_ambiguity(&mut self, solution: &[Digit], budget: &mut Budget) -> Vec<Cell> {
        let (givens, solver) = (self.givens.clone(), self.solver.clone());
        let sample = self.complete_without(&[], COMPLETIONS, budget);
        let is_listed = sample.as_ref().is_some_and(Sample::is_complete);
        let mut is_open: Vec<bool> =
            (0..givens.len()).map(|cell| sample.as_ref().is_some_and(|s| s.differ_in(cell))).collect();
        self.cells_where(budget, &mut |cell, budget| {
            let banned = Candidate { cell, digit: solution[cell] };
            if !is_listed
                && givens[cell] == 0
                && !is_open[cell]
                && let Some(other) = solver.solution_without(&givens, banned, budget)?
            {
                (0..other.len()).for_each(|cell| is_open[cell] |= other[cell] != solution[cell]);
            }
            Ok(false)
        });
        let open: Vec<Cell> = (0..givens.len()).filter(|&cell| is_open[cell]).collect();
        let gaps: Vec<Cell> = self.symmetry.gaps(&givens, self.size()).collect();
        self.run_stage(budget, &mut Self::undo_miscounts);
        self.run_stage(budget, &mut |diagnoser, budget| {
            // One clue can leave one of very many solutions, which no list would show.
            for &cell in open.iter().filter(|&cell| !is_listed && (solver.uses_kernel() || gaps.contains(cell))) {
                for digit in Digits::all(diagnoser.size()) {
                    diagnoser.try_changes(&[(cell, digit)], Slip::LeftOut, budget)?;
                }
            }
            diagnoser.refill(&[], &gaps, Slip::LeftOut, budget)?;
            if is_listed || solver.uses_kernel() {
                let clues: Vec<Cell> = (0..givens.len()).filter(|&cell| givens[cell] != 0).collect();
                diagnoser.undo_slips(&clues, budget)?;
                diagnoser.undo_shifts(&clues, budget)?;
            }
            Ok(())
        });
        open
    }

    /// Finds about `count` ways to add clues to the draft less `removed`. Returns its first solutions.
    pub(super) fn complete_without(&mut self, removed: &[Cell], count: usize, budget: &mut Budget) -> Option<Sample> {
        let givens = self.without(removed);
        let many = if self.solver.uses_kernel() { 16_384 } else { (40_000 / givens.len()).clamp(16, 512) };
        let sample = (budget.within(self.stage_work() / 4, |budget| self.solver.sample(&givens, many, budget)))
            .or_else(|_| budget.within(self.stage_work(), |budget| self.solver.sample(&givens, 2, budget)));
        let sample = sample.ok().filter(|sample| sample.len() > 0)?;
        let slip = if removed.is_empty() { Slip::LeftOut } else { Slip::Several };
        let is_symmetric = self.symmetry != Symmetry::None && self.symmetry.gaps(&givens, self.size()).next().is_none();
        let symmetries: &[Symmetry] = if is_symmetric { &[self.symmetry, Symmetry::None] } else { &[Symmetry::None] };
        for symmetry in symmetries {
            let mut groups = symmetry.groups(self.size());
            groups.retain(|group| givens[group[0]] == 0);
            self.run_stage(budget, &mut |diagnoser, budget| match sample.is_complete() {
                true => diagnoser.add_selected(&givens, &sample, &groups, slip, budget),
                false => (0..count).try_for_each(|turn| {
                    let solution = sample.solution(turn * sample.len() / count).to_vec();
                    diagnoser.dig(Draft::full(diagnoser.solver.clone(), solution), &groups, slip, budget)
                }),
            });
        }
        Some(sample)
    }

    /// With every solution listed, the fewest groups that tell one from the rest.
    fn add_selected(
        &mut self,
        givens: &[Digit],
        sample: &Sample,
        groups: &[Vec<Cell>],
        slip: Slip,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let choices = sample.choices(groups);
        let mut selections = Vec::new();
        budget.within(QUERY_WORK, |budget| {
            for first in 0..choices.len() {
                selections.push(choices.select(first));
                if budget.spend(choices.work() * selections[first].groups.len() as u64).is_err() {
                    break;
                }
            }
        });
        let clues = |groups_of: &[usize]| groups_of.iter().map(|&group| groups[group].len() as u32).sum::<u32>();
        let mut used = Vec::new();
        for index in ranked(selections.iter().map(|selection| clues(&selection.groups))) {
            let selection = &selections[index];
            let solution = sample.solution(selections[index].solution);
            // Any single clue may be the one that was left out. Of larger repairs, a few will do.
            if clues(&selection.groups) == 1 || (used.len() < COMPLETIONS && !used.contains(&selection.solution)) {
                let mut repaired = givens.to_vec();
                selection
                    .groups
                    .iter()
                    .flat_map(|&group| &groups[group])
                    .for_each(|&cell| repaired[cell] = solution[cell]);
                self.keep(repaired, solution, slip, budget)?;
                used.push(selection.solution);
            }
        }
        Ok(())
    }

    /// With too many solutions to list, starts from a full grid and takes the added clues out again.
    fn dig(
        &mut self,
        mut draft: Draft,
        groups: &[Vec<Cell>],
        slip: Slip,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let random = &mut self.random;
        // Cut short, the draft still has one solution.
        let mut reduce = || -> Result<(), OutOfBudget> {
            let order = draft.shuffled(groups, true, random);
            draft.thin(&order, 0, budget)?;
            if !draft.is_small() {
                budget
                    .within(10 * QUERY_WORK, |budget| draft.dig(&order, 0, QUERY_WORK / 4, budget))
                    .or(budget.spend(0))?;
            }
            let exchanges = if draft.solver.uses_kernel() { EXCHANGES } else { 0 };
            for _ in 0..exchanges {
                let mut next = draft.exchanged(groups, 2, random, budget)?;
                next.thin(&next.shuffled(groups, true, random), 0, budget)?;
                if next.clues() <= draft.clues() {
                    draft = next;
                }
            }
            Ok(())
        };
        let reduced = reduce();
        if reduced.is_ok() || self.repairs.is_empty() {
            self.keep(draft.givens, &draft.solution, slip, budget)?;
        }
        reduced
    }
}
