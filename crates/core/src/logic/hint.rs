//! The next step, or all possible steps. The player's mistakes are reported first.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::mistakes::{self, Mistake};
use super::position::Position;
use super::ranking::ranked_steps;
use super::search::{Finding, Scope, Wanted};
use super::{Family, Step, StopReason, Technique, pipeline, version};
use crate::Budget;
use crate::grid::{Board, Cell, Puzzle};
use crate::search::{Outcome, Status, solve_board};

/// The work that search may spend before the first step. Only a large grid needs more, and it does without.
const SEARCH_WORK: u64 = 30_000_000;

/// What sort of hint is wanted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct HintOptions {
    /// Only these, tried in this order. By default, all of them, easiest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub techniques: Option<Vec<Technique>>,
    /// Whether techniques may rely on the solution being unique, once search has proved that it is. True by default.
    pub uniqueness: bool,
    /// Steps enough to show every effect that the techniques have here, each by the easiest that has it. The last
    /// resorts join in only if they are asked for by name, or nothing else applies.
    pub all: bool,
    /// Every step whose effects differ from the others', with what it unlocks, and sorted by that. It implies `all`.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub ranked: bool,
    /// Only steps whose pattern lies within these cells. The last resorts have no pattern, so are left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub cells: Option<Vec<Cell>>,
}

impl Default for HintOptions {
    fn default() -> Self {
        Self { techniques: None, uniqueness: true, all: false, ranked: false, cells: None }
    }
}

impl HintOptions {
    pub(super) fn order(&self) -> &[Technique] {
        self.techniques.as_deref().unwrap_or(Technique::ALL)
    }
}

/// What to do next.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The version of this JSON.
    pub version: u32,
    /// The position.
    pub puzzle: Puzzle,
    /// The easiest step, or all of them. There are none if there are mistakes.
    pub steps: Vec<Step>,
    /// Whether each step starts from the position itself, rather than from the step before.
    pub alternatives: bool,
    /// Why there is no step, or why there may be more.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub stop: Option<StopReason>,
    /// Where the entries and candidates disagree with every solution of the givens.
    pub mistakes: Vec<Mistake>,
}

/// What search can tell before logic starts.
pub(super) struct StartingPoint {
    pub(super) position: Position,
    pub(super) status: Status,
    pub(super) mistakes: Vec<Mistake>,
}

impl StartingPoint {
    pub(super) fn new(puzzle: &Puzzle, uniqueness: bool, budget: &mut Budget) -> Self {
        let mut search = |puzzle: &Puzzle| -> (Board, Outcome) {
            let board = Board::new(puzzle);
            let outcome = budget.within(SEARCH_WORK, |budget| solve_board(&board, 2, budget));
            (board, outcome)
        };
        let (mut base, mut outcome) = search(&puzzle.without_progress());
        let mut mistakes = Vec::new();
        // Without a verdict on the givens, it is not known which position a uniqueness step would have to start from.
        let uniqueness = uniqueness && outcome.status != Status::Unknown;
        if outcome.status == Status::Unique {
            mistakes = mistakes::against_solution(puzzle, &outcome.solutions[0]);
        } else if puzzle.has_progress() {
            let is_ambiguous = outcome.status == Status::Multiple;
            (base, outcome) = search(puzzle);
            if is_ambiguous && outcome.status == Status::None {
                mistakes = budget.within(SEARCH_WORK, |budget| mistakes::in_dead_end(puzzle, budget));
            }
        }
        let base = (uniqueness && outcome.status == Status::Unique).then_some(base);
        let mut position = Position::new(Board::new(puzzle), base);
        position.solutions = outcome.solutions;
        Self { position, status: outcome.status, mistakes }
    }
}

/// Finds the easiest step in a position, or all its steps.
///
/// ```
/// use sudoqed::grid::{Layout, Puzzle, Rules};
/// use sudoqed::logic::{HintOptions, Technique, hint};
///
/// let puzzle = Puzzle::new(Layout::new(Rules::classic(2))?, vec![1, 0, 0, 0])?;
/// let hint = hint(&puzzle, &HintOptions::default(), &mut sudoqed::Budget::unlimited());
/// assert_eq!(hint.steps[0].technique, Technique::FullHouse);
/// # Ok::<(), sudoqed::grid::GridError>(())
/// ```
pub fn hint(puzzle: &Puzzle, options: &HintOptions, budget: &mut Budget) -> Hint {
    let StartingPoint { position, status, mistakes } = StartingPoint::new(puzzle, options.uniqueness, budget);
    let possible = status != Status::None && mistakes.is_empty();
    let all = options.all || options.ranked;
    let scope = Scope { cells: options.cells.as_deref(), left: None };
    let tell = |finding: &Finding| Step::new(finding, puzzle, &position.board);
    let steps: Vec<Step> = if !possible {
        Vec::new()
    } else if options.ranked {
        ranked_steps(puzzle, &position, options, budget)
    } else if all {
        alternatives(&position, options, budget).iter().map(tell).collect()
    } else {
        pipeline::easiest(options.order(), &position, scope, budget).iter().map(tell).collect()
    };
    let stop = if !possible {
        Some(StopReason::Contradiction)
    } else if position.board.blanks() == 0 {
        None
    } else if budget.is_exhausted() && (all || steps.is_empty()) {
        Some(StopReason::Time)
    } else {
        steps.is_empty().then_some(StopReason::Techniques)
    };
    let stop = stop.map(|stop| if mistakes.is_empty() { stop.of_whole(puzzle, status) } else { stop });
    Hint { version: version(puzzle), puzzle: puzzle.clone(), steps, alternatives: all, stop, mistakes }
}

/// The last resorts could remove nearly anything, so a list of all steps has them only if it must.
pub(super) fn worth_trying(technique: Technique, options: &HintOptions, has_no_step: bool) -> bool {
    has_no_step || options.techniques.is_some() || technique.family() != Family::LastResorts
}

/// The findings that have an effect which no easier or smaller one has.
fn alternatives(position: &Position, options: &HintOptions, budget: &mut Budget) -> Vec<Finding> {
    let mut kept: Vec<Finding> = Vec::new();
    let mut after = position.board.clone();
    for &technique in options.order() {
        if !worth_trying(technique, options, kept.is_empty()) {
            break;
        }
        let scope = Scope { cells: options.cells.as_deref(), left: Some(&after) };
        let mut found = pipeline::find(technique, position, Wanted::All, scope, budget);
        found.sort_by_key(|finding| (finding.size, Reverse(finding.effects.eliminations.len())));
        for finding in found {
            let effects = finding.effects.open_on(&after);
            if !effects.is_empty() {
                effects.apply(&mut after);
                kept.push(finding);
            }
        }
    }
    kept
}
