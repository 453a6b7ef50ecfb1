//! How a draft compares with the options.

use super::Symmetry;
use super::first_draft::NEWSPAPER_CLUES;
use super::fit::Fit;
use super::spec::Spec;
use crate::draft::Draft;
use crate::language::Text;
use crate::text;
use crate::{Budget, OutOfBudget};

/// A draft, and how it compares with the options.
#[derive(Clone)]
pub(super) struct Scored {
    pub(super) draft: Draft,
    /// How many clues it has too many or too few.
    pub(super) miscount: usize,
    /// How many clues could go, though it should be minimal.
    spare: usize,
    /// None until it has been judged.
    pub(super) fit: Option<Fit>,
}

impl Scored {
    pub(super) fn new(spec: &Spec, draft: Draft) -> Self {
        let wanted = spec.clues.or((spec.is_newspaper_easy() && !spec.minimal).then_some(NEWSPAPER_CLUES));
        Self { miscount: wanted.map_or(0, |wanted| wanted.distance(draft.clues())), draft, spare: 0, fit: None }
    }

    /// How far it is from the options: by its number of clues, then by its difficulty, then by its spare clues.
    /// It fits the 53 bits of a JavaScript number.
    pub(super) fn miss(&self) -> u64 {
        const UNJUDGED: u32 = (1 << 24) - 1;
        (self.miscount as u64) << 37 | u64::from(self.fit.map_or(UNJUDGED, |fit| fit.miss)) << 13 | self.spare as u64
    }

    pub(super) fn is_match(&self) -> bool {
        self.miss() == 0
    }

    pub(super) fn is_too_hard(&self) -> bool {
        self.fit.is_some_and(|fit| fit.is_too_hard())
    }

    /// Whether it is worth judging. Of the puzzles with the wrong number of clues, one with each number is enough.
    pub(super) fn may_be_nearer_than(&self, best: &Self) -> bool {
        self.miscount == 0 || (self.miscount, false) < (best.miscount, best.fit.is_none())
    }

    /// Compares it with the options. Where it is plainly further off than `rival`, its miss is only a bound.
    pub(super) fn judge(
        &mut self,
        spec: &Spec,
        rival: Option<&Fit>,
        is_first_draft: bool,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let draft = &mut self.draft;
        let is_dug_singly = spec.symmetry == Symmetry::None && spec.pattern.is_none() && !spec.has_only_cages();
        // The kernel leaves no clue in doubt.
        if spec.minimal && !(is_first_draft && is_dug_singly && draft.solver.uses_kernel()) {
            for cell in 0..draft.givens.len() {
                if draft.givens[cell] != 0 && draft.can_spare(&[cell], budget)? {
                    if is_dug_singly { draft.blank(&[cell]) } else { self.spare += 1 }
                }
            }
            self.miscount = spec.clues.map_or(0, |clues| clues.distance(draft.clues()));
        }
        self.fit = Some(if spec.difficulty.is_any() {
            Fit::default()
        } else {
            spec.difficulty.fit(&draft.solver.puzzle(draft.givens.clone()), rival, budget)?
        });
        Ok(())
    }

    /// In words, how it falls short of the options.
    pub(super) fn shortfall(&self, spec: &Spec) -> Option<Text> {
        if self.is_match() {
            return None;
        }
        let (clues, mut faults) = (self.draft.clues(), Vec::new());
        match spec.clues {
            Some(wanted) if wanted.distance(clues) == 0 => {}
            Some(wanted) if spec.pattern.is_some() => faults.push(text!("generate-fault-pattern", clues, wanted)),
            Some(wanted) => faults.push(text!("generate-fault-clues", clues, wanted)),
            None if self.miscount > 0 => faults.push(text!("generate-fault-unusual-clues", clues)),
            None => {}
        }
        match self.fit {
            Some(fit) if fit.miss > 0 => faults.push(spec.difficulty.shortfall(&fit)),
            Some(_) if self.spare > 0 => faults.push(text!("generate-fault-not-minimal")),
            Some(_) => {}
            None if spec.minimal => faults.push(text!("generate-fault-maybe-not-minimal")),
            None if !spec.difficulty.is_any() => faults.push(text!("generate-fault-not-graded")),
            None if faults.is_empty() => faults.push(text!("generate-fault-spare-clues")),
            None => {}
        }
        Some(text!("generate-nearest", faults = Text::statements(faults)))
    }
}
