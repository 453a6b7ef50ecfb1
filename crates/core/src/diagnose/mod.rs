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

mod case;
mod completion;
mod conflict;
mod fix;
mod rules;
mod shifts;
mod slips;
mod wording;

use serde::Serialize;

use case::Case;
pub use fix::{Fix, Slip};
pub use rules::{NamedRule, RuleFindings};

use crate::draft::{Draft, Symmetry};
use crate::format::counted;
use crate::grid::{Cell, Extras};
use crate::logic::{Mistake, MistakeKind, mistakes};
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
    let (whole, puzzle) = (puzzle, &puzzle.without_extras());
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
    let mut case = Case::new(puzzle, is_sukaku);
    let [mut conflict, mut suspects, mut open, mut redundant] = [const { Vec::new() }; 4];
    let (has_rules, mut rules) = (rules::count(puzzle.layout()) > 0, None);
    match (outcome.status, outcome.solutions.into_iter().next()) {
        (Status::None, _) if !mistakes.is_empty() => {}
        (Status::None, _) => {
            [conflict, suspects] = case.mend_conflict(budget);
            rules = has_rules.then(|| case.conflicting_rules(&conflict, budget));
        }
        (Status::Multiple, Some(solution)) => open = case.mend_ambiguity(&solution, budget),
        (Status::Unique, Some(solution)) => {
            let draft = Draft { probe: case.probe.clone(), solution, givens: case.givens.clone() };
            redundant = case.each_cell(budget, &mut |cell, budget| {
                Ok(draft.givens[cell] != 0 && draft.can_spare(&[cell], budget)?)
            });
            rules = has_rules.then(|| case.redundant_rules(&draft.solution, budget));
        }
        _ => case.complete = false,
    }
    let spots = |cells: Vec<Cell>| cells.into_iter().map(|cell| Spot::of(cell, puzzle.size())).collect();
    let remedies = fix::best(&case.remedies, puzzle);
    let mut diagnosis = Diagnosis {
        status: outcome.status,
        summary: String::new(),
        conflict: spots(conflict),
        suspects: spots(suspects),
        open: spots(open),
        redundant: spots(redundant),
        rules,
        symmetry: case.symmetry,
        fixes: remedies.iter().map(|remedy| remedy.fix(puzzle)).collect(),
        mistakes,
        complete: case.complete,
    };
    let miscount =
        remedies.first().and_then(|remedy| remedy.miscount(puzzle)).map(|words| format!("{words}, it seems."));
    let verdict =
        if diagnosis.status == by_known_rules { diagnosis.summarise(puzzle) } else { Extras::unsettled().to_string() };
    let sentences = [Some(verdict), miscount, diagnosis.summarise_rules()];
    diagnosis.summary = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    diagnosis
}

impl Diagnosis {
    /// What there is to add about the cages and constraints.
    fn summarise_rules(&self) -> Option<String> {
        let RuleFindings { conflict, redundant, complete } = self.rules.as_ref()?;
        let at_least = if *complete { "" } else { "at least " };
        match (&redundant[..], conflict.is_empty() || self.conflict.is_empty()) {
            ([], true) => None,
            ([], false) => Some(format!("The conflict is with {}.", rules::names(conflict))),
            ([only], _) => Some(format!("It could do without {}.", only.mention)),
            (several, _) => Some(format!("It could do without any one of {at_least}{} rules.", several.len())),
        }
    }

    fn summarise(&self, puzzle: &Puzzle) -> String {
        let at_least = if self.complete { "" } else { "at least " };
        match (self.status, &self.suspects[..], self.conflict.len()) {
            (Status::None, ..) if !self.mistakes.is_empty() => {
                let cells = self.mistakes.iter().map(|Mistake { row, column, .. }| format!("r{row}c{column}"));
                let cells = cells.collect::<Vec<_>>().join(", ");
                let fault = match (self.mistakes.len(), self.mistakes[0].kind) {
                    (1, _) => format!("the entry in {cells} is wrong"),
                    (_, MistakeKind::WrongDigit) => format!("the entries in {cells} are wrong"),
                    _ => format!("the entries in {cells} cannot all be right"),
                };
                format!("No solution: {fault}. The clues alone have several solutions.")
            }
            (Status::None, [Spot { row, column }], _) if self.complete => {
                format!("No solution. If one clue is at fault, it is r{row}c{column}.")
            }
            (Status::None, _, 0) => {
                let fault = match self.rules.as_ref().map_or(&[][..], |rules| &rules.conflict) {
                    [] => "the fault is in the regions or marks".to_owned(),
                    all @ [_] => format!("{} cannot hold", rules::names(all)),
                    all @ [_, _] => format!("{} cannot both hold", rules::names(all)),
                    all => format!("{} cannot all hold", rules::names(all)),
                };
                format!("No solution, whatever the clues: {fault}.")
            }
            (Status::None, _, count) if !puzzle.without_progress().clashes().is_empty() => {
                format!("No solution: {count} clues clash.")
            }
            (Status::None, _, 1) => "No solution: one of the clues cannot be right.".into(),
            (Status::None, _, count) => format!("No solution: {count} of the clues cannot all be right."),
            (Status::Multiple, ..) => {
                let fewest = self.fixes.iter().filter(|fix| fix.remove.is_empty()).map(|fix| fix.add.len()).min();
                let remedy = fewest.map(|count| format!(" Adding {} leaves one.", counted(count, "clue")));
                let cells = match self.open.len() {
                    0 => String::new(),
                    count => format!(", which differ in {at_least}{count} cells"),
                };
                format!("Several solutions{cells}.{}", remedy.unwrap_or_default())
            }
            (Status::Unique, ..) => match self.redundant.len() {
                0 if self.complete => "One solution, and every clue is needed.".into(),
                0 => "One solution.".into(),
                1 => format!("One solution, and {at_least}1 clue could go."),
                count => format!("One solution, and any one of {at_least}{count} clues could go."),
            },
            _ => "Time ran out before the solutions were counted.".into(),
        }
    }
}
