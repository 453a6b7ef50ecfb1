//! What is wrong with a draft, and how to mend it.
//!
//! ```
//! use sudoqed::diagnose::{Spot, diagnose};
//! use sudoqed::{Budget, search::Status};
//!
//! let draft = "16...28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5".parse()?;
//! let diagnosis = diagnose(&draft, &mut Budget::unlimited());
//! assert_eq!(diagnosis.status, Status::None);
//! assert_eq!(diagnosis.fixes[0].remove, [Spot { row: 1, column: 2 }]);
//! # Ok::<(), sudoqed::format::ReadError>(())
//! ```

mod completion;
mod conflict;
mod diagnoser;
mod fix;
mod rules;
mod shifts;
mod slips;
mod summary;
mod wording;

use serde::Serialize;

use diagnoser::Diagnoser;
pub use fix::{Fix, Slip};
pub use rules::{NamedRule, RuleFindings};

use crate::draft::{Draft, Symmetry};
use crate::grid::Cell;
use crate::logic::{Mistake, mistakes};
use crate::search::{SolveOptions, Status, solve};
use crate::{Budget, Puzzle};

/// A cell, as players number it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spot {
    /// From 1.
    pub row: usize,
    /// From 1.
    pub column: usize,
}

impl Spot {
    fn of(cell: Cell, size: usize) -> Self {
        Self { row: cell / size + 1, column: cell % size + 1 }
    }
}

/// The answer of [`diagnose`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions the draft has.
    pub status: Status,
    /// The findings, in a sentence or two.
    pub summary: String,
    /// The summary to show under a heading for the status. It lacks `miscount`, and any opening "No solution".
    pub detail: String,
    /// If the likeliest fix is for a cell too few or too many, the sentence of the summary that says so.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub miscount: Option<String>,
    /// With no solution: the clues that clash, or else some that cannot all be right, though any fewer of them can.
    pub conflict: Vec<Spot>,
    /// With no solution: the clues without any one of which there would be a solution.
    pub suspects: Vec<Spot>,
    /// With several solutions: the cells in which they differ.
    pub open: Vec<Spot>,
    /// With one solution: the clues, any one of which could go.
    pub redundant: Vec<Spot>,
    /// With no solution or one, the same of the cages and constraints, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub rules: Option<RuleFindings>,
    /// The symmetry that the clues have, or lack only a few clues of.
    pub symmetry: Symmetry,
    /// Changes that each leave exactly one solution, the likeliest first.
    pub fixes: Vec<Fix>,
    /// The player's entries and candidates that are at fault, as in a hint. Where they leave no solution, no clue is blamed.
    pub mistakes: Vec<Mistake>,
    /// False if some question was too much work, so that a list may lack a cell, or `conflict` have one to spare.
    pub complete: bool,
}

/// Finds why a draft has no solution or several, and how to mend it; or, if it has one, which clues could go.
///
/// Entries and candidates count where [`solve`] counts them, but only givens are ever changed.
pub fn diagnose(puzzle: &Puzzle, budget: &mut Budget) -> Diagnosis {
    let whole = puzzle;
    let puzzle = &whole.without_extras();
    let mut outcome = solve(&puzzle.without_progress(), &SolveOptions::default(), budget);
    let is_sukaku = puzzle.has_progress() && outcome.status == Status::Multiple;
    if is_sukaku {
        outcome = solve(puzzle, &SolveOptions::default(), budget);
    }
    let by_known_rules = outcome.status;
    outcome.status = by_known_rules.of_whole(whole);
    let mistakes = match outcome.status {
        Status::Unique if !is_sukaku => mistakes::against_solution(puzzle, &outcome.solutions[0]),
        Status::None if is_sukaku => mistakes::in_dead_end(puzzle, budget),
        _ => Vec::new(),
    };
    let mut diagnoser = Diagnoser::new(puzzle, is_sukaku);
    let [mut conflict, mut suspects, mut open, mut redundant] = [const { Vec::new() }; 4];
    let has_rules = rules::count(puzzle.layout()) > 0;
    let mut rules = None;
    match (outcome.status, outcome.solutions.into_iter().next()) {
        (Status::None, _) if !mistakes.is_empty() => {}
        (Status::None, _) => {
            [conflict, suspects] = diagnoser.repair_conflict(budget);
            rules = has_rules.then(|| diagnoser.conflicting_rules(&conflict, budget));
        }
        (Status::Multiple, Some(solution)) => open = diagnoser.repair_ambiguity(&solution, budget),
        (Status::Unique, Some(solution)) => {
            let draft = Draft { solver: diagnoser.solver.clone(), solution, givens: diagnoser.givens.clone() };
            redundant = diagnoser.cells_where(budget, &mut |cell, budget| {
                Ok(draft.givens[cell] != 0 && draft.can_spare(&[cell], budget)?)
            });
            rules = has_rules.then(|| diagnoser.redundant_rules(&draft.solution, budget));
        }
        _ => diagnoser.complete = false,
    }
    let spots = |cells: Vec<Cell>| cells.into_iter().map(|cell| Spot::of(cell, puzzle.size())).collect();
    let repairs = fix::best(&diagnoser.repairs, puzzle);
    let mut diagnosis = Diagnosis {
        status: outcome.status,
        summary: String::new(),
        detail: String::new(),
        miscount: None,
        conflict: spots(conflict),
        suspects: spots(suspects),
        open: spots(open),
        redundant: spots(redundant),
        rules,
        symmetry: diagnoser.symmetry,
        fixes: repairs.iter().map(|repair| repair.fix(puzzle)).collect(),
        mistakes,
        complete: diagnoser.complete,
    };
    diagnosis.summarise(puzzle, by_known_rules, repairs.first().and_then(|repair| repair.miscount(puzzle)));
    diagnosis
}
