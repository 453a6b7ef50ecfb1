//! An unfinished puzzle, and the changes that keep its solution unique. Generating and diagnosing both work on one.

mod ranked;
mod refusal;
mod sample;
mod singles;
mod solver;
mod symmetry;

pub(crate) use ranked::ranked;
pub use refusal::Refusal;
pub(crate) use refusal::refuse;
pub(crate) use sample::Sample;
pub(crate) use singles::Singles;
pub(crate) use solver::Solver;
pub use symmetry::Symmetry;

use crate::grid::{Candidate, Cell, Digit};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// The work after which the search gives up on one clue, and leaves it in: about 20 ms.
pub(crate) const QUERY_WORK: u64 = 2_000_000;

/// Up to this size, search settles the need for every clue in moments.
const SMALL: usize = 9;

/// Clues with one solution. Every change keeps that true, also when it is cut short.
#[derive(Clone)]
pub(crate) struct Draft {
    pub(crate) solver: Solver,
    pub(crate) solution: Vec<Digit>,
    pub(crate) givens: Vec<Digit>,
}

/// The number of clues.
pub(crate) fn clue_count(givens: &[Digit]) -> usize {
    givens.iter().filter(|&&digit| digit != 0).count()
}

impl Draft {
    /// The draft in which every cell is a clue.
    pub(crate) fn full(solver: Solver, solution: Vec<Digit>) -> Self {
        Self { solver, givens: solution.clone(), solution }
    }

    pub(crate) fn is_small(&self) -> bool {
        self.solver.layout.size() <= SMALL
    }

    pub(crate) fn clues(&self) -> usize {
        clue_count(&self.givens)
    }

    /// The number of candidates that are left when singles have run out.
    pub(crate) fn candidates_left(&self, budget: &mut Budget) -> Result<usize, OutOfBudget> {
        Singles::new(&self.solver.layout, &self.solution, &self.givens).candidates_left(budget)
    }

    /// Those of the groups that are clues (or, without `given`, blank), in random order.
    pub(crate) fn shuffled<'a>(&self, groups: &'a [Vec<Cell>], given: bool, random: &mut Random) -> Vec<&'a [Cell]> {
        let chosen = groups.iter().filter(|group| (self.givens[group[0]] != 0) == given);
        let mut chosen: Vec<&[Cell]> = chosen.map(Vec::as_slice).collect();
        random.shuffle(&mut chosen);
        chosen
    }

    pub(crate) fn give(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.givens[cell] = self.solution[cell]);
    }

    /// This alone may cost the draft its unique solution.
    pub(crate) fn blank(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.givens[cell] = 0);
    }

    /// Whether the solution would be unique without a group of clues: only if none of its cells could then differ.
    pub(crate) fn can_spare(&self, group: &[Cell], budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let mut givens = self.givens.clone();
        for &cell in group {
            givens[cell] = 0;
            if self.solver.solution_without(&givens, Candidate { cell, digit: self.solution[cell] }, budget)?.is_some()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Takes out each group in turn that the search can spare within `work`, down to `floor` clues.
    pub(crate) fn dig(
        &mut self,
        groups: &[&[Cell]],
        floor: usize,
        work: u64,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut clues = self.clues();
        for &group in groups {
            if self.givens[group[0]] == 0 || clues < floor + group.len() {
                continue;
            }
            let by_singles = !self.solver.uses_kernel()
                && Singles::new(&self.solver.layout, &self.solution, &self.givens).recovers(group, budget)?;
            if by_singles || budget.within(work, |budget| self.can_spare(group, budget)) == Ok(true) {
                self.blank(group);
                clues -= group.len();
            }
            budget.spend(0)?;
        }
        Ok(())
    }

    /// Takes out groups for as long as singles put them back, down to `floor` clues. Going first for those whose loss
    /// adds the fewest candidates blanks far more of a large grid than a random order does.
    fn dig_by_singles(&mut self, groups: &[&[Cell]], floor: usize, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut singles = Singles::new(&self.solver.layout, &self.solution, &self.givens);
        let mut clues = self.clues();
        let mut waiting = groups.to_vec();
        while !waiting.is_empty() && clues > floor {
            budget.spend(4 * self.givens.len() as u64)?;
            let order = {
                let loss = singles.losses();
                let mean = |group: &&[Cell]| group.iter().map(|&cell| 8 * loss(cell)).sum::<u32>() / group.len() as u32;
                ranked(waiting.iter().map(mean))
            };
            let turn = self.solver.layout.size().div_ceil(4 * waiting[order[0]].len());
            for &index in order.iter().take(turn) {
                let group = std::mem::take(&mut waiting[index]);
                if clues >= floor + group.len() && singles.recovers(group, budget)? {
                    for &cell in group {
                        singles.blank(cell);
                        self.givens[cell] = 0;
                    }
                    clues -= group.len();
                }
            }
            waiting.retain(|group| !group.is_empty());
        }
        Ok(())
    }

    /// Takes out as many of the groups as a puzzle of this size can do without and stay fit to play, down to `floor` clues.
    pub(crate) fn thin(&mut self, groups: &[&[Cell]], floor: usize, budget: &mut Budget) -> Result<(), OutOfBudget> {
        if self.is_small() {
            self.dig(groups, floor, QUERY_WORK, budget)
        } else {
            self.dig_by_singles(groups, floor, budget)
        }
    }

    /// A neighbour: this draft without `count` groups of clues, and with the few that then single out some solution.
    pub(crate) fn exchanged(
        &self,
        groups: &[Vec<Cell>],
        count: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Self, OutOfBudget> {
        let mut next = self.clone();
        for group in self.shuffled(groups, true, random).into_iter().take(count) {
            next.blank(group);
        }
        let limit = if self.solver.uses_kernel() { 256 } else { 32 };
        loop {
            let sample = next.solver.sample(&next.givens, limit, budget)?;
            let choices = sample.choices(groups);
            if choices.len() == 0 {
                next.solution = sample.solution(0).to_vec();
                return Ok(next);
            }
            budget.spend(20 * choices.len() as u64 + (sample.len() * self.givens.len() / 8) as u64)?;
            let reach = 1 + random.below(choices.len().div_ceil(3));
            let selection = choices.select(random.below(reach));
            next.solution = sample.solution(selection.solution).to_vec();
            if sample.is_complete() {
                selection.groups.iter().for_each(|&group| next.give(&groups[group]));
                return Ok(next);
            }
            next.give(&groups[selection.groups[0]]);
        }
    }
}
