//! The cages and constraints that conflict, and those that could go.

use serde::Serialize;

use super::diagnoser::Diagnoser;
use crate::draft::{QUERY_WORK, Solver};
use crate::grid::{Cell, Digit, Layout};
use crate::language::{Language, Text};
use crate::{Budget, OutOfBudget};

/// A cage or a constraint of a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct NamedRule {
    /// The puzzle's list that has it.
    #[cfg_attr(feature = "typescript", ts(type = "\"cages\" | \"constraints\""))]
    pub list: &'static str,
    /// Its index there.
    pub index: usize,
    /// Such as "the arrow at r1c1".
    pub mention: String,
    /// Its cells. A rule of the whole grid has none.
    pub cells: Vec<Cell>,
    /// The mention, for a sentence to put in its own grammatical case.
    #[serde(skip)]
    pub(super) name: Text,
}

/// What a diagnosis finds among the cages and constraints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RuleFindings {
    /// With no solution: some that cannot all hold together with the clues in conflict, though any fewer of them can.
    pub conflict: Vec<NamedRule>,
    /// With one solution: those, any one of which could go.
    pub redundant: Vec<NamedRule>,
    /// False if some question was too much work, so that `conflict` may have one to spare, or `redundant` lack one.
    pub complete: bool,
}

/// Cages and constraints are numbered as one list.
pub(super) fn count(layout: &Layout) -> usize {
    layout.cages().len() + layout.rules().constraints.len()
}

fn named(layout: &Layout, number: usize, language: &Language) -> NamedRule {
    let constraint =
        number.checked_sub(layout.cages().len()).and_then(|index| Some((index, layout.constraints().nth(index)?)));
    let (list, index, name, cells) = match constraint {
        Some((index, (constraint, kind))) => {
            ("constraints", index, layout.phrase(index).mention(), kind.path(constraint))
        }
        None => ("cages", number, layout.mention(number), layout.cages()[number].cells.clone()),
    };
    NamedRule { list, index, mention: language.say(&name), cells, name }
}

impl Diagnoser {
    fn solutions_under(
        &self,
        layout: Layout,
        givens: &[Digit],
        limit: usize,
        budget: &mut Budget,
    ) -> Result<usize, OutOfBudget> {
        budget.spend(50 * givens.len() as u64)?;
        let solver = Solver { layout, marks: self.solver.marks.clone() };
        budget.within(2 * QUERY_WORK, |budget| solver.count(givens, limit, budget))
    }

    /// Of rules that leave no solution with the clues in these cells, some that still leave none.
    pub(super) fn conflicting_rules(&self, clues: &[Cell], budget: &mut Budget) -> RuleFindings {
        let layout = &self.solver.layout;
        let mut givens = vec![0; self.givens.len()];
        clues.iter().for_each(|&cell| givens[cell] = self.givens[cell]);
        let mut kept: Vec<usize> = (0..count(layout)).collect();
        let mut complete = true;
        budget.within(4 * self.stage_work(), |budget| {
            // Whole chunks are removed first, which saves most of the searches.
            for chunk in [kept.len() / 2, kept.len() / 8, 1].into_iter().filter(|&chunk| chunk > 0) {
                complete = true;
                for dropped in kept.clone().chunks(chunk) {
                    let fewer: Vec<usize> = kept.iter().copied().filter(|number| !dropped.contains(number)).collect();
                    let found = budget
                        .spend(0)
                        .and_then(|()| self.solutions_under(layout.with_only(&fewer), &givens, 1, budget));
                    complete &= found.is_ok();
                    if found == Ok(0) {
                        kept = fewer;
                    }
                }
            }
        });
        RuleFindings {
            conflict: kept.into_iter().map(|number| named(layout, number, &self.language)).collect(),
            redundant: Vec::new(),
            complete,
        }
    }

    /// The rules that could be removed, with this still the only solution.
    pub(super) fn redundant_rules(&self, solution: &[Digit], budget: &mut Budget) -> RuleFindings {
        let layout = &self.solver.layout;
        let (mut redundant, mut complete) = (Vec::new(), true);
        budget.within(4 * self.stage_work(), |budget| {
            for number in 0..count(layout) {
                let mut rules = layout.rules().clone();
                match number.checked_sub(rules.cages.len()) {
                    Some(index) => drop(rules.constraints.remove(index)),
                    None => drop(rules.cages.remove(number)),
                }
                // Where all dots are given, removing one adds a rule.
                let keeps_solution = |rest: &Layout| rest.relations().iter().all(|relation| relation.holds(solution));
                let found = budget.spend(0).and_then(|()| match Layout::new(rules).ok().filter(keeps_solution) {
                    Some(rest) => self.solutions_under(rest, &self.givens, 2, budget),
                    None => Ok(0),
                });
                complete &= found.is_ok();
                if found == Ok(1) {
                    redundant.push(named(layout, number, &self.language));
                }
            }
        });
        RuleFindings { conflict: Vec::new(), redundant, complete }
    }
}
