//! Finding and counting solutions.
//!
//! ```
//! use sudoqed::grid::{Layout, Puzzle, Rules};
//! use sudoqed::search::{SolveOptions, Status, solve};
//!
//! let puzzle = Puzzle::new(Layout::new(Rules::classic(2))?, vec![1, 0, 0, 0])?;
//! let outcome = solve(&puzzle, &SolveOptions::default(), &mut sudoqed::Budget::unlimited());
//! assert_eq!((outcome.status, outcome.solutions), (Status::Unique, vec![vec![1, 2, 2, 1]]));
//! # Ok::<(), sudoqed::grid::GridError>(())
//! ```

mod auto;
mod backtrack;
mod candidates;
mod cover;
mod encoded;
mod encoding;
mod fill;
mod local;
mod marks;
mod matching;
mod nine;
mod options;
mod outcome;
mod propagator;
mod rule;
mod run;

use std::ops::ControlFlow;

use backtrack::Backtracker;
pub use candidates::{Candidates, candidates};
pub use cover::{CageTooLarge, cover_problem};
pub(crate) use fill::fill;
pub use options::{CountOptions, CoverOptions, Engine, SolveOptions, UnknownEngine};
pub use outcome::{Count, Outcome, Status};
use propagator::Propagator;
use run::{OnSolution, Run};
pub use sudoqed_exact_cover::{Answer as CoverAnswer, Problem as CoverProblem};

use crate::grid::{Board, Digit, Digits, Layout};
use crate::{Budget, Puzzle};

/// Finds solutions, up to the limit. If the givens alone have one solution, entries and candidates are ignored.
///
/// A puzzle that [has unknown rules](Puzzle::has_unknown_rules) gets a solution only if the known ones leave just one.
pub fn solve(puzzle: &Puzzle, options: &SolveOptions, budget: &mut Budget) -> Outcome {
    collect(|found| each_solution(puzzle, options, budget, found))
}

/// Like [`solve`], but gives each solution to `found` as it comes, and keeps none in the outcome.
pub fn each_solution(
    puzzle: &Puzzle,
    options: &SolveOptions,
    budget: &mut Budget,
    found: &mut dyn FnMut(&[Digit]) -> ControlFlow<()>,
) -> Outcome {
    if puzzle.has_unknown_rules() {
        let mut known = solve(&puzzle.without_extras(), &SolveOptions { limit: 2, engine: options.engine }, budget);
        match (known.status, std::mem::take(&mut known.solutions).first()) {
            (Status::Unique, Some(solution)) => _ = found(solution),
            (Status::Unknown, _) => {}
            (status, _) => {
                known = Outcome {
                    status: Status::Unknown,
                    complete: false,
                    clashes: None,
                    by_known_rules: Some(status),
                    ..known
                }
            }
        }
        return known;
    }
    let mut run = Run::new(options.limit, budget, Some(found));
    let is_progress = search_puzzle(puzzle, options.engine, &mut run);
    let mut outcome = Outcome { progress_ignored: is_progress, ..run.outcome() };
    if outcome.status == Status::None {
        let clashes = if is_progress { puzzle.without_progress().clashes() } else { puzzle.clashes() };
        outcome.clashes = (!clashes.is_empty()).then_some(clashes);
    }
    outcome
}

/// Counts the solutions that [`solve`] would find, by the rules that the engine knows.
pub fn count(puzzle: &Puzzle, options: &CountOptions, budget: &mut Budget) -> Count {
    let mut run = Run::new(options.limit.unwrap_or(u64::MAX), budget, None);
    let progress_ignored = search_puzzle(puzzle, options.engine, &mut run);
    Count { count: run.count, complete: run.complete, progress_ignored, unknown_rules: puzzle.has_unknown_rules() }
}

/// Solves any exact-cover problem by dancing links.
pub fn cover(problem: &CoverProblem, options: &CoverOptions, budget: &mut Budget) -> CoverAnswer {
    problem.solve(options.limit, &mut |work| budget.spend(work).is_ok())
}

/// Solves exactly this position.
pub(crate) fn solve_board(board: &Board, limit: u64, budget: &mut Budget) -> Outcome {
    solve_marks(board.layout(), board.marks(), limit, budget)
}

/// Solves the position in which each cell holds one of its marks. A filled cell's only mark is its digit.
pub(crate) fn solve_marks(layout: &Layout, marks: Vec<Digits>, limit: u64, budget: &mut Budget) -> Outcome {
    solve_avoiding(layout, marks, None, limit, budget)
}

fn solve_avoiding(
    layout: &Layout,
    marks: Vec<Digits>,
    avoided: Option<&[Digits]>,
    limit: u64,
    budget: &mut Budget,
) -> Outcome {
    collect(|found| {
        let mut run = Run::new(limit, budget, Some(found));
        run.avoided = avoided.map(<[Digits]>::to_vec);
        search(layout, marks, Engine::Auto, &mut run);
        run.outcome()
    })
}

fn collect(search: impl FnOnce(OnSolution) -> Outcome) -> Outcome {
    let mut solutions = Vec::new();
    let outcome = search(&mut |solution| {
        solutions.push(solution.to_vec());
        ControlFlow::Continue(())
    });
    Outcome { solutions, ..outcome }
}

/// Returns whether the entries and candidates were set aside, as a player's progress.
fn search_puzzle(puzzle: &Puzzle, engine: Engine, run: &mut Run) -> bool {
    let layout = puzzle.layout();
    if puzzle.has_progress() {
        let alone = solve(&puzzle.without_progress().without_extras(), &SolveOptions { limit: 2, engine }, run.budget);
        run.guesses = alone.guesses;
        if alone.status != Status::Multiple {
            // Until the givens are known to be unique, their solution may be one that the marks forbid.
            let holds = |solution: &&Vec<Digit>| {
                alone.complete || marks(puzzle).iter().zip(*solution).all(|(marks, &digit)| marks.contains(digit))
            };
            if let Some(solution) = alone.solutions.first().filter(holds) {
                run.accept(solution);
            }
            run.complete = alone.complete;
            run.certain = alone.certain;
            return true;
        }
    }
    search(layout, marks(puzzle), engine, run);
    false
}

/// The digits that each cell may hold, before any rule is applied.
fn marks(puzzle: &Puzzle) -> Vec<Digits> {
    (0..puzzle.layout().cell_count()).map(|cell| puzzle.allowed_in(cell)).collect()
}

fn search(layout: &Layout, marks: Vec<Digits>, engine: Engine, run: &mut Run) {
    if engine == Engine::Auto && layout.is_classic_nine() {
        return nine::search(&marks, run);
    }
    if marks.contains(&Digits::EMPTY) {
        run.complete = true;
        return;
    }
    let mut root = Propagator::new(layout, marks);
    let conclusions = root.propagate();
    if run.settle(&mut root, conclusions) {
        match engine {
            Engine::Auto => auto::search(root, run),
            Engine::Dlx => auto::enumerate(root, run),
            Engine::Backtrack => Backtracker::plain(root).run(run, u64::MAX),
        }
    }
}
