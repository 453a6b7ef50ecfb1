//! First drafts: a layout, a solution, and clues dug out of it.

use sudoqed_kernel::Kernel;

use super::cages::{Cages, Growth, MOST_GROWTH};
use super::clue_range::ClueRange;
use super::regions::Regions;
use super::spec::Spec;
use super::{latin, pattern};
use crate::draft::{Draft, QUERY_WORK, Solver, ranked};
use crate::grid::{Cell, Layout};
use crate::logic::Level;
use crate::random::Random;
use crate::search::fill;
use crate::{Budget, OutOfBudget};

/// Up to this size, search can fill freely drawn regions, and prove a killer with no clues unique.
const SEARCHABLE: usize = 12;

/// Freely drawn jigsaws that are tried, before one is drawn around a solution.
const FREE_JIGSAWS: usize = 30;

/// Solutions that are tried for one with room for every kind of constraint.
const SOLUTIONS_TRIED: usize = 200;

/// An easy puzzle with fewer clues looks hard, whatever its logic.
pub(super) const NEWSPAPER_CLUES: ClueRange = ClueRange::between(34, 40);

/// The work of digging a 9x9 in the kernel.
const KERNEL_DIG: u64 = 2_500;

impl Spec {
    /// A solved grid, with new regions, cages and constraints where they were asked for.
    pub(super) fn solved(&self, random: &mut Random, budget: &mut Budget) -> Option<Draft> {
        if self.kinds.is_empty() {
            return self.caged(random, budget);
        }
        for _ in 0..SOLUTIONS_TRIED {
            if let Some(draft) = self.with_constraints(&self.caged(random, budget)?, random, budget) {
                return Some(draft);
            }
        }
        None
    }

    fn caged(&self, random: &mut Random, budget: &mut Budget) -> Option<Draft> {
        let draft = if self.jigsaw {
            self.solved_jigsaw(random, budget)?
        } else if self.is_sparse_latin_square() {
            latin::planted(Solver::new(self.layout.clone()), &self.groups, random, budget)?
        } else {
            Draft::full(Solver::new(self.layout.clone()), fill(&self.layout, random, budget)?)
        };
        if !self.killer {
            return Some(draft);
        }
        let mut cages = Cages::of(&draft, self.symmetry);
        cages.grow((0..draft.givens.len()).collect(), &[], self.cage_growth(), random);
        Some(Draft { solver: cages.solver(), ..draft })
    }

    fn is_sparse_latin_square(&self) -> bool {
        let (size, cells) = (self.layout.size(), self.layout.cell_count());
        let is_latin = self.layout.rules().box_shape.contains(&1) && !self.killer && !self.allow_multiple;
        is_latin
            && self.layout.rules().constraints.is_empty()
            && self.kinds.is_empty()
            && size >= latin::LARGE
            && self.pattern.is_none()
            && self.clues.is_none_or(|clues| 3 * clues.least < 2 * cells)
    }

    fn solved_jigsaw(&self, random: &mut Random, budget: &mut Budget) -> Option<Draft> {
        let solver = |regions: &Regions| {
            let mut rules = self.layout.rules().clone();
            rules.regions = Some(regions.of.clone());
            Solver::new(Layout::new(rules).expect("regions keep their size"))
        };
        let (size, reshaping) = (self.layout.size(), 200 * self.layout.cell_count() as u64);
        for _ in 0..if size <= SEARCHABLE { FREE_JIGSAWS } else { 0 } {
            budget.spend(reshaping).ok()?;
            let mut regions = Regions::compact(size);
            regions.reshape(self.symmetry, None, random);
            let solver = solver(&regions);
            if let Some(solution) = budget.within(QUERY_WORK / 4, |budget| fill(&solver.layout, random, budget)) {
                return Some(Draft::full(solver, solution));
            }
        }
        let mut regions = Regions::compact(size);
        let solution = fill(&solver(&regions).layout, random, budget)?;
        regions.reshape(self.symmetry, Some(&solution), random);
        Some(Draft::full(solver(&regions), solution))
    }

    /// Whether cages alone make the solution unique, so that it is they that change from draft to draft.
    /// A very easy killer needs clues, since singles cannot start from sums.
    pub(super) fn has_only_cages(&self) -> bool {
        self.killer
            && self.kinds.is_empty()
            && self.layout.size() <= SEARCHABLE
            && self.difficulty.level != Some(Level::VeryEasy)
    }

    /// How large a killer's cages are at first.
    pub(super) fn cage_growth(&self) -> Growth {
        let by_level = self.difficulty.level.map_or(2, |level| level as usize).min(MOST_GROWTH);
        if self.layout.size() > 9 { by_level.min(1) } else { by_level }
    }

    /// Takes clues out of a full grid, as far as the options say and the budget lasts.
    pub(super) fn remove_clues(
        &self,
        draft: &mut Draft,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        if self.allow_multiple || self.has_only_cages() {
            let mut blanked = Draft { givens: vec![0; draft.givens.len()], ..draft.clone() };
            match &self.pattern {
                Some(pattern) => blanked.give(pattern),
                None => self.pad(&mut blanked, random),
            }
            *draft = if self.allow_multiple {
                blanked
            } else {
                Cages::of(draft, self.symmetry).settle(blanked.givens, self.cage_growth(), random, budget)?
            };
        } else if let Some(pattern) = &self.pattern {
            *draft = pattern::fit(draft, pattern, random, budget)?;
        } else if !self.kinds.is_empty() {
            self.reduce(draft, random, budget)?;
        } else if draft.solver.uses_kernel() {
            budget.spend(KERNEL_DIG)?;
            let cells: Vec<[u8; 8]> = draft.shuffled(&self.groups, true, random).into_iter().map(packed).collect();
            let mut groups = cells.iter().map(|group| &group[..group.iter().take_while(|&&cell| cell < 81).count()]);
            let solution = std::array::from_fn(|cell| draft.solution[cell]);
            draft.givens.copy_from_slice(&Kernel::new().remove_clues(&solution, &mut groups, self.floor(random)));
        } else {
            self.dig(draft, random, budget)?;
        }
        Ok(())
    }

    /// Whether this is a classic 9x9 of which only an easy level was asked.
    pub(super) fn is_newspaper_easy(&self) -> bool {
        self.layout.is_classic_nine() && self.is_plain() && self.difficulty.is_only_easy()
    }

    /// The number of clues at which digging stops.
    fn floor(&self, random: &mut Random) -> usize {
        match self.clues {
            _ if self.minimal => 0,
            Some(clues) => clues.target(random),
            None if self.is_newspaper_easy() => NEWSPAPER_CLUES.least + 1,
            // Few puzzles with less than this are very easy.
            None if self.difficulty.level == Some(Level::VeryEasy) && !self.killer => self.layout.cell_count() * 3 / 7,
            None => 0,
        }
    }

    /// Takes out what clues it can, and puts some back if that leaves fewer than were asked for.
    pub(super) fn dig(&self, draft: &mut Draft, random: &mut Random, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let (groups, floor) = (draft.shuffled(&self.groups, true, random), self.floor(random));
        draft.thin(&groups, floor, budget)?;
        if !draft.is_small() && (self.minimal || self.has_too_many_clues(draft)) {
            // Going a little too far, with the small groups on the axes first, lets the padding come out even.
            let by_size = ranked(groups.iter().map(|group| group.len() as u32));
            let groups: Vec<&[Cell]> = by_size.into_iter().map(|index| groups[index]).collect();
            let slack = groups.last().map_or(0, |largest| 2 * (largest.len() - 1));
            let floor = self.clues.filter(|_| !self.minimal).map_or(0, |clues| clues.most);
            draft.dig(&groups, floor.saturating_sub(slack), QUERY_WORK, budget)?;
        }
        if !self.minimal {
            self.pad(draft, random);
        }
        Ok(())
    }

    pub(super) fn has_too_many_clues(&self, draft: &Draft) -> bool {
        self.clues.is_some_and(|clues| draft.clues() > clues.most)
    }

    /// Adds clues at random to a draft that has too few.
    pub(super) fn pad(&self, draft: &mut Draft, random: &mut Random) {
        let Some(clues) = self.clues.filter(|clues| draft.clues() <= clues.least) else { return };
        // Groups on an axis are smaller, so not every order of them comes out even.
        for _ in 0..200 {
            let mut left = clues.target(random) - draft.clues();
            let mut chosen = draft.shuffled(&self.groups, false, random);
            chosen.retain(|group| left.checked_sub(group.len()).inspect(|&rest| left = rest).is_some());
            if left == 0 {
                return chosen.into_iter().for_each(|group| draft.give(group));
            }
        }
    }
}

/// A group as the kernel numbers its cells, padded with a number that is no cell.
fn packed(group: &[Cell]) -> [u8; 8] {
    std::array::from_fn(|place| group.get(place).map_or(u8::MAX, |&cell| cell as u8))
}
