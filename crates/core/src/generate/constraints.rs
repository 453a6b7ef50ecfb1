//! Puzzles with constraints: as many are drawn as fit, and then the clues and constraints that are not needed are removed.

use super::drawing::Drawing;
use super::spec::Spec;
use crate::draft::{Draft, QUERY_WORK, Solver};
use crate::grid::{Kind, Layout, kind_named};
use crate::logic::{Level, LogicOptions, grade};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

impl Spec {
    /// The draft with as many more constraints as there is room for. None if there is none of some kind.
    pub(super) fn with_constraints(&self, draft: &Draft, random: &mut Random, budget: &mut Budget) -> Option<Draft> {
        let layout = &draft.solver.layout;
        let drawn: Vec<&Kind> = layout.constraints().map(|(_, kind)| kind).collect();
        let mut drawing = Drawing::new(layout.rules().clone(), &drawn, &draft.solution, random);
        for rule in self.kinds.iter().filter(|rule| drawn.iter().all(|kind| kind.id != rule.id)) {
            rule.completes.and_then(kind_named).into_iter().for_each(|mark| drawing.complete(rule, mark));
        }
        let loose: Vec<&Kind> = self.kinds.iter().copied().filter(|kind| !self.is_fixed(kind)).collect();
        drawing.fill(&loose, budget).ok()?;
        let layout = Layout::new(drawing.rules).ok()?;
        let has = |wanted: &&Kind| layout.constraints().any(|(_, kind)| kind.id == wanted.id);
        self.kinds.iter().all(has).then(|| Draft { solver: Solver::new(layout), ..draft.clone() })
    }

    /// Whether constraints of a kind can be neither added nor taken away.
    fn is_fixed(&self, kind: &Kind) -> bool {
        kind.is_everywhere() || self.kinds.iter().any(|rule| rule.completes == Some(kind.id))
    }

    /// Takes out clues, and then cages and constraints, for as long as the puzzle stays within its level.
    pub(super) fn reduce(
        &self,
        draft: &mut Draft,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let floor = self.clues.map_or(0, |clues| clues.target(random));
        let groups = draft.shuffled(&self.groups, true, random);
        self.remove_groups(draft, &groups, floor, budget)?;
        self.pad(draft, random);
        let layout = draft.solver.layout.clone();
        let kinds = layout.cages().iter().map(|_| None).chain(layout.constraints().map(|(_, kind)| Some(kind)));
        let kinds: Vec<Option<&Kind>> = kinds.collect();
        let mut kept: Vec<usize> = (0..kinds.len()).collect();
        let mut order = kept.clone();
        random.shuffle(&mut order);
        // A puzzle should show each kind that was asked for, even where its level has no use for it.
        let fewest = (layout.size() / 2 / self.kinds.len()).max(1);
        for index in order.into_iter().filter(|&index| kinds[index].is_none_or(|kind| !self.is_fixed(kind))) {
            let id = |index: usize| kinds[index].map(|kind| kind.id);
            if kept.iter().filter(|&&other| id(other) == id(index)).count() > fewest {
                let fewer: Vec<usize> = kept.iter().copied().filter(|&other| other != index).collect();
                let trial = Draft { solver: Solver::new(layout.with_only(&fewer)), ..draft.clone() };
                if self.is_within_level(&trial, budget)? {
                    (*draft, kept) = (trial, fewer);
                }
            }
        }
        Ok(())
    }

    /// Takes out all these groups at once if it can, and otherwise each half in turn.
    fn remove_groups(
        &self,
        draft: &mut Draft,
        groups: &[&[usize]],
        floor: usize,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut trial = draft.clone();
        groups.iter().for_each(|group| trial.blank(group));
        if trial.clues() >= floor && self.is_within_level(&trial, budget)? {
            *draft = trial;
        } else if groups.len() > 1 && draft.clues() > floor {
            let (first, second) = groups.split_at(groups.len() / 2);
            self.remove_groups(draft, first, floor, budget)?;
            self.remove_groups(draft, second, floor, budget)?;
        }
        Ok(())
    }

    /// Whether a draft has one solution, and is no harder than was asked for. With no difficulty given, the limit is medium.
    fn is_within_level(&self, draft: &Draft, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let open = if self.difficulty.is_any() { Level::Medium } else { Level::Expert };
        let ceiling = self.difficulty.level.unwrap_or(open);
        budget.spend(100 * draft.givens.len() as u64)?;
        let is_unique = budget.within(QUERY_WORK / 4, |budget| draft.solver.count(&draft.givens, 2, budget)) == Ok(1);
        if !is_unique || ceiling == Level::Extreme {
            return budget.spend(0).map(|()| is_unique);
        }
        Ok(grade(&draft.solver.puzzle(draft.givens.clone()), &LogicOptions::default(), ceiling, budget)?
            .level
            .is_some())
    }
}
