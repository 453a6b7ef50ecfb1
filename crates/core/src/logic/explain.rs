//! A whole path, from the puzzle to its solution.

use serde::{Deserialize, Serialize};

use super::basics::up_to;
use super::hint::StartingPoint;
use super::position::Position;
use super::prune::{Pruner, RecordedStep};
use super::search::{Finding, Scope};
use super::{Level, Mistake, Step, Technique, pipeline, shortest, version};
use crate::Budget;
use crate::grid::{Board, Digit, Puzzle};
use crate::search::{Status, solve_board};

/// The work that search may spend on finishing a grid where the techniques ran out.
const FINISHING_WORK: u64 = 300_000_000;

/// Which techniques may be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct LogicOptions {
    /// Only these, tried in this order. By default, all of them, easiest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub techniques: Option<Vec<Technique>>,
    /// Whether techniques may rely on the solution being unique, once search has proved that it is. True by default.
    pub uniqueness: bool,
    /// Whether to search for the fewest steps of level hard or above, rather than take the easiest step each time.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub shortest: bool,
}

impl Default for LogicOptions {
    fn default() -> Self {
        Self { techniques: None, uniqueness: true, shortest: false }
    }
}

impl LogicOptions {
    pub(super) fn order(&self) -> &[Technique] {
        self.techniques.as_deref().unwrap_or(Technique::ALL)
    }
}

/// Why there are no more steps, though the grid is not full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StopReason {
    /// None of the techniques applies. With several solutions, that is bound to happen.
    Techniques,
    /// The budget ran out.
    Time,
    /// The position has no solution.
    Contradiction,
    /// The known rules lead no further, and the puzzle has written rules or drawings that may.
    UnknownRules,
}

impl StopReason {
    /// What can be said of a puzzle whose known rules give this reason and this status, where the player made no mistake.
    pub(super) fn of_whole(self, puzzle: &Puzzle, status: Status) -> Self {
        if self != Self::Time && status != Status::Unique && puzzle.has_unknown_rules() {
            Self::UnknownRules
        } else {
            self
        }
    }
}

/// The steps that solve a puzzle, or as many as were found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Explanation {
    /// The version of this JSON.
    pub version: u32,
    /// Where the steps start.
    pub puzzle: Puzzle,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Whether the steps alone fill the grid.
    pub solved: bool,
    /// Why they do not.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub stop: Option<StopReason>,
    /// How many solutions the puzzle has.
    pub status: Status,
    /// A solution found by search, where the steps ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub solution: Option<Vec<Digit>>,
    /// The index of the hardest step.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub hardest: Option<usize>,
    /// The player's mistakes. If there are any, there are no steps.
    pub mistakes: Vec<Mistake>,
}

/// Solves a puzzle as a person would, always by the easiest step.
///
/// `on_step` sees each step as it is found. Once the grid is full, the steps that were never needed are dropped, so
/// the final list may be shorter. With [`LogicOptions::shortest`], that path is then replaced by the shortest that is
/// found before the budget runs out.
///
/// ```
/// use sudoqed::grid::{Layout, Puzzle, Rules};
/// use sudoqed::logic::{LogicOptions, explain};
///
/// let puzzle = Puzzle::new(Layout::new(Rules::classic(2))?, vec![1, 0, 0, 0])?;
/// let path = explain(&puzzle, &LogicOptions::default(), &mut sudoqed::Budget::unlimited(), &mut |_| {});
/// assert!(path.solved);
/// assert_eq!(path.steps[0].text, "r1c2 is the last empty cell of row 1, and only 2 is missing there. So r1c2 is 2.");
/// # Ok::<(), sudoqed::grid::GridError>(())
/// ```
pub fn explain(
    puzzle: &Puzzle,
    options: &LogicOptions,
    budget: &mut Budget,
    on_step: &mut dyn FnMut(&Step),
) -> Explanation {
    find_path(puzzle, options, budget, Step::new, on_step)
}

/// The same path, for work that reads only the techniques and the effects of its steps.
pub(crate) fn explain_without_words(puzzle: &Puzzle, options: &LogicOptions, budget: &mut Budget) -> Explanation {
    find_path(puzzle, options, budget, Step::without_words, &mut |_| {})
}

type MakeStep = fn(&Finding, &Puzzle, &Board) -> Step;

fn find_path(
    puzzle: &Puzzle,
    options: &LogicOptions,
    budget: &mut Budget,
    make_step: MakeStep,
    on_step: &mut dyn FnMut(&Step),
) -> Explanation {
    let StartingPoint { mut position, mut status, mistakes } = StartingPoint::new(puzzle, options.uniqueness, budget);
    let mut path = Path::new(make_step);
    let mut pruner = Pruner::new(&position.board, options.order());
    let mut possible = status != Status::None && mistakes.is_empty();
    while possible && position.board.blanks() > 0 {
        let Some(finding) = pipeline::easiest(options.order(), &position, Scope::default(), budget) else { break };
        let step = path.push(&finding, puzzle, &position.board);
        on_step(step);
        let effects = finding.effects.clone();
        pruner.push(finding, &step.proof, &position.board);
        position.apply(&effects);
    }
    let out_of_time = budget.is_exhausted();
    if status == Status::Unknown && !out_of_time {
        // No step has relied on uniqueness, so the board still has all the puzzle's solutions.
        let outcome = budget.within(FINISHING_WORK, |budget| solve_board(&position.board, 2, budget));
        status = outcome.status;
        possible &= status != Status::None;
        position.solutions.extend(outcome.solutions);
    }
    let solved = possible && position.board.blanks() == 0;
    let stop = if solved {
        None
    } else if !possible {
        Some(StopReason::Contradiction)
    } else if out_of_time {
        Some(StopReason::Time)
    } else {
        Some(StopReason::Techniques)
    };
    let stop = stop.map(|stop| if mistakes.is_empty() { stop.of_whole(puzzle, status) } else { stop });
    let status = status.of_whole(puzzle);
    let singles = pruner.free;
    if solved && let Some(needed) = pruner.pruned(budget) {
        path = Path::new(make_step).replay(puzzle, singles, needed);
    }
    if solved && options.shortest {
        let mut start = Position::new(Board::new(puzzle), position.base.take());
        start.solutions.clone_from(&position.solutions);
        let plan = shortest::plan(puzzle, &start, options.order(), &path.steps, budget);
        path = plan.and_then(|plan| Path::planned(make_step, puzzle, options.order(), plan)).unwrap_or(path);
    }
    let Path { steps, hardest, .. } = path;
    let shows_solution = !solved && (status == Status::Unique || !puzzle.has_unknown_rules());
    let solution = position.solutions.into_iter().next().filter(|_| shows_solution);
    Explanation {
        version: version(puzzle),
        puzzle: puzzle.clone(),
        steps,
        solved,
        stop,
        status,
        solution,
        hardest,
        mistakes,
    }
}

struct Path {
    make_step: MakeStep,
    steps: Vec<Step>,
    hardest: Option<usize>,
    hardness: Option<(Technique, usize)>,
}

impl Path {
    fn new(make_step: MakeStep) -> Self {
        Self { make_step, steps: Vec::new(), hardest: None, hardness: None }
    }

    fn push(&mut self, finding: &Finding, puzzle: &Puzzle, board: &Board) -> &Step {
        let index = self.steps.len();
        if Some(finding.hardness()) > self.hardness {
            self.hardest = Some(index);
            self.hardness = Some(finding.hardness());
        }
        self.steps.push((self.make_step)(finding, puzzle, board));
        &self.steps[index]
    }

    /// The path of the basics and of these steps, without the basics that it never needs. None if the grid is not
    /// filled, as may happen where a limit of work makes the basics depend on their order.
    fn planned(make_step: MakeStep, puzzle: &Puzzle, order: &[Technique], plan: Vec<RecordedStep>) -> Option<Self> {
        let mut path = Self::new(make_step);
        let mut position = Position::new(Board::new(puzzle), None);
        let (mut pruner, mut plan) = (Pruner::new(&position.board, order), plan.into_iter());
        // The plan is the answer even if its search ran out of time, and there is little left to do.
        let (basics, budget) = (up_to(Level::Medium, order), &mut Budget::unlimited());
        while position.board.blanks() > 0 {
            let board = &position.board;
            let mut finding = pipeline::easiest(&basics, &position, Scope::default(), budget)
                .or_else(|| Some(plan.next().filter(|recorded| recorded.holds_on(board))?.finding))?;
            let effects = finding.argument.effects(board, board);
            if effects.is_empty() || effects.open_on(board) != effects {
                return None;
            }
            finding.effects = effects.clone();
            let step = path.push(&finding, puzzle, board);
            pruner.push(finding, &step.proof, board);
            position.apply(&effects);
        }
        let singles = pruner.free;
        Some(pruner.pruned(budget).map_or(path, |needed| Self::new(make_step).replay(puzzle, singles, needed)))
    }

    /// The path of singles and of these findings, which now meet more candidates, and so may remove more.
    fn replay(mut self, puzzle: &Puzzle, singles: &[Technique], findings: Vec<Finding>) -> Self {
        let mut position = Position::new(Board::new(puzzle), None);
        let mut findings = findings.into_iter();
        while let Some(mut finding) = pipeline::easiest(singles, &position, Scope::default(), &mut Budget::unlimited())
            .or_else(|| findings.next())
        {
            finding.effects = finding.argument.effects(&position.board, &position.board);
            self.push(&finding, puzzle, &position.board);
            position.apply(&finding.effects);
        }
        self
    }
}
