//! From a first draft to a puzzle that meets the options: change it a little, and keep the change unless it is worse.

use super::cages::{Cages, MOST_GROWTH};
use super::pattern;
use super::scored::Scored;
use super::spec::Spec;
use crate::draft::{Draft, QUERY_WORK};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// Classic 9x9 drafts are so cheap that this many are tried as they come, before any is worked on.
const RANDOM_DRAFTS: usize = 40;

/// Changes without progress after which the first search restarts. Later ones go on for longer.
const RESTART_AFTER: usize = 150;

/// The search for one puzzle.
pub(super) struct LocalSearch<'a> {
    spec: &'a Spec,
    random: Random,
    pub(super) best: Option<Scored>,
}

impl<'a> LocalSearch<'a> {
    pub(super) fn new(spec: &'a Spec, random: Random) -> Self {
        Self { spec, random, best: None }
    }

    /// Goes on until `best` is a match, or the layout turns out to have no solution.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let random_drafts = if self.spec.layout.is_classic_nine() && self.spec.is_plain() { RANDOM_DRAFTS } else { 0 };
        for round in 0.. {
            let Some(mut draft) = self.spec.solved(&mut self.random, budget) else { return budget.spend(0) };
            let opened = self
                .spec
                .remove_clues(&mut draft, &mut self.random, budget)
                .and_then(|()| self.keep_hardest(&mut draft, budget));
            let mut current = Scored::new(self.spec, draft);
            let judged = opened.and_then(|()| current.judge(self.spec, None, true, budget));
            if judged.is_ok() && current.is_match() {
                self.best = Some(current);
                break;
            }
            self.note(&current);
            judged?;
            let is_only_drawn = round < random_drafts && self.spec.pattern.is_none();
            // Removing constraints again costs as much as a restart.
            let most_stale =
                if self.spec.kinds.is_empty() { RESTART_AFTER * (1 + round.saturating_sub(random_drafts)) } else { 2 };
            if self.improve(current, if is_only_drawn { 0 } else { most_stale }, budget)? {
                break;
            }
        }
        Ok(())
    }

    /// Grading a hard puzzle takes as long as digging hundreds, so only the one on which singles do least is graded.
    fn keep_hardest(&mut self, draft: &mut Draft, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let spec = self.spec;
        if !draft.solver.uses_kernel() || spec.pattern.is_some() || spec.difficulty.shortlist() == 1 {
            return Ok(());
        }
        let mut most = draft.candidates_left(budget)?;
        for _ in 1..spec.difficulty.shortlist() {
            let mut other = spec.solved(&mut self.random, budget).ok_or(OutOfBudget)?;
            spec.remove_clues(&mut other, &mut self.random, budget)?;
            let left = other.candidates_left(budget)?;
            if left > most {
                (*draft, most) = (other, left);
            }
        }
        Ok(())
    }

    /// Whether it found a match before `most_stale` changes in a row brought nothing. If that is 0, it only
    /// tries more clues on a draft that is too hard.
    fn improve(&mut self, mut current: Scored, most_stale: usize, budget: &mut Budget) -> Result<bool, OutOfBudget> {
        let mut stale = 0;
        while stale < most_stale.max(if self.can_ease(&current) { 6 } else { 0 }) {
            stale += 1;
            let eases = self.can_ease(&current) && (stale <= 6 || self.random.below(2) == 0);
            let changed = if eases { Ok(self.eased(&current)) } else { self.varied(&current, budget) };
            let Ok(draft) = changed else {
                budget.spend(0)?;
                continue;
            };
            let mut next = Scored::new(self.spec, draft);
            if next.miscount > current.miscount {
                continue;
            }
            let rival = current.fit.as_ref().filter(|_| next.miscount == current.miscount);
            next.judge(self.spec, rival, false, budget)?;
            if next.miss() < current.miss() {
                stale = 0;
                self.note(&next);
            }
            if next.is_match() {
                return Ok(true);
            }
            if next.miss() <= current.miss() {
                current = next;
            }
        }
        Ok(false)
    }

    fn note(&mut self, current: &Scored) {
        if self.best.as_ref().is_none_or(|best| current.miss() < best.miss()) {
            self.best = Some(current.clone());
        }
    }

    fn can_ease(&self, current: &Scored) -> bool {
        let spec = self.spec;
        spec.clues.is_none_or(|clues| clues.least < clues.most && current.draft.clues() < clues.most)
            && !spec.minimal
            && !spec.has_only_cages()
            && current.is_too_hard()
    }

    /// The draft with more clues.
    fn eased(&mut self, current: &Scored) -> Draft {
        let mut draft = current.draft.clone();
        let count = 1 + self.random.below(draft.givens.len().div_ceil(81));
        for group in draft.shuffled(&self.spec.groups, false, &mut self.random).into_iter().take(count) {
            draft.give(group);
        }
        draft
    }

    /// A neighbour of the draft. An error may mean no more than that this one was too much work.
    fn varied(&mut self, current: &Scored, budget: &mut Budget) -> Result<Draft, OutOfBudget> {
        let (spec, random, draft) = (self.spec, &mut self.random, &current.draft);
        budget.spend(draft.givens.len() as u64)?;
        let is_too_hard = current.is_too_hard();
        if spec.has_only_cages() {
            let growth = if is_too_hard { 0 } else { (spec.cage_growth() + random.below(4)).min(MOST_GROWTH) };
            let mut cages = Cages::of(draft, spec.symmetry);
            let alone = is_too_hard && random.below(3) == 0;
            cages.redraw(random.below(draft.givens.len()), alone, growth, random);
            return cages.settle(draft.givens.clone(), growth, random, budget);
        }
        if let Some(pattern) = &spec.pattern {
            return pattern::fit(draft, pattern, random, budget);
        }
        if !spec.kinds.is_empty() {
            let mut next = spec.with_constraints(draft, random, budget).ok_or(OutOfBudget)?;
            return spec.reduce(&mut next, random, budget).map(|()| next);
        }
        let count = 1 + random.below(if draft.is_small() { 4 } else { draft.givens.len() / 81 }) / 3;
        let mut next = budget.within(10 * QUERY_WORK, |budget| draft.exchanged(&spec.groups, count, random, budget))?;
        if draft.is_small() || spec.minimal || spec.has_too_many_clues(&next) {
            spec.dig(&mut next, random, budget)?;
        } else {
            spec.pad(&mut next, random);
        }
        Ok(next)
    }
}
