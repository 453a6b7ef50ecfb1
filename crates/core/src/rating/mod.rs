//! How hard a puzzle is: its level, its rating on Sukaku Explainer's scale, and the effort that it takes a person.

pub(crate) mod canonical;
mod chains;
mod cycles;
mod deadly;
mod direct;
mod distances;
mod effort;
mod findings;
mod game;
mod length;
mod links;
mod nets;
mod path;
mod reason;
mod scale;
mod wings;

use serde::Serialize;

use self::findings::Tenths;
use self::scale::Score;
use crate::Budget;
use crate::grid::{Board, Digit, Puzzle};
use crate::logic::{Level, LogicOptions, Technique, grade_solved};
use crate::search::{Status, solve_board};

/// The most work spent on the scale. The hardest 9x9 puzzles need a fraction of it; a large grid may go unrated.
const SCALE_WORK: u64 = 3_000_000_000;

/// How hard a puzzle is. Only one with exactly one solution has a level, a rating and an effort.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Rating {
    /// How many solutions it has.
    pub status: Status,
    /// The first level whose techniques solve it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Why it has that level, or why it has none.
    pub reason: String,
    /// From 1.0 to about 11.9, in tenths, on Sukaku Explainer's scale; 0 for a full grid. Absent if the work ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// The rating of the hardest step up to the first digit placed, which collectors call EP. `rating` is their ER.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pearl: Option<f64>,
    /// The rating of the first step: ED.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diamond: Option<f64>,
    /// Grows with a person's solving time. For a 9x9 newspaper puzzle, it is about a practised player's seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<u32>,
    /// The hardest technique that it needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<Technique>,
    /// Those that taking the easiest step each time uses, easiest first. If the puzzle is extreme, those that it uses
    /// until they run out, and then `hardest`.
    pub techniques: Vec<Technique>,
}

/// Rates a puzzle. A player's progress is left out of account, unless it is part of the puzzle, as in a sukaku.
///
/// The rating and the effort do not change when the puzzle is turned, mirrored or relabelled.
///
/// ```
/// use sudoqed::{Budget, Puzzle, logic::Level, rating::rate};
///
/// let puzzle: Puzzle = "26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.".parse()?;
/// let answer = rate(&puzzle, &mut Budget::unlimited());
/// assert_eq!((answer.level, answer.rating), (Some(Level::Hard), Some(4.0)));
/// # Ok::<(), sudoqed::format::ReadError>(())
/// ```
pub fn rate(puzzle: &Puzzle, budget: &mut Budget) -> Rating {
    let language = puzzle.language();
    let unrated = |status: Status| Rating {
        status: status.of_whole(puzzle),
        level: None,
        reason: language.say(&reason::unrated(status, puzzle)),
        rating: None,
        pearl: None,
        diamond: None,
        effort: None,
        hardest: None,
        techniques: Vec::new(),
    };
    let (puzzle, solution) = match proper(puzzle, budget) {
        Ok(proper) => proper,
        Err(status) => return unrated(status),
    };
    let standard = canonical::standard(&puzzle, &solution).ok();
    // Constraints are tried within limits of work, so there even the level could depend on their order.
    let has_constraints = !puzzle.layout().rules().constraints.is_empty();
    let (graded, solution) = match &standard {
        Some((form, solution)) if has_constraints => (form, solution),
        _ => (&puzzle, &solution),
    };
    let options = LogicOptions::default();
    let Ok(grade) = grade_solved(&Board::new(graded), Some(solution), &options, Level::Extreme, budget) else {
        return unrated(Status::Unique);
    };
    let scored = standard.and_then(|(puzzle, solution)| {
        let board = Board::new(&puzzle);
        let score = score_standard(&puzzle, &board, &solution, Tenths::MAX, budget)?;
        Some((effort::estimate(&board, &solution, score.rating, budget).ok(), score))
    });
    let (effort, score) = scored.unzip();
    let hardest = match grade.level {
        Some(Level::Extreme) => score.as_ref().map(|score| score.last_resort),
        _ => grade.techniques.last().copied(),
    };
    let scaled = |part: fn(&Score) -> Tenths| score.as_ref().map(|score| f64::from(part(score)) / 10.0);
    let mut techniques = grade.techniques.clone();
    techniques.extend(hardest.filter(|_| grade.level == Some(Level::Extreme)));
    Rating {
        status: Status::Unique,
        level: grade.level,
        reason: language.say(&reason::rated(&grade)),
        rating: scaled(|score| score.rating),
        pearl: scaled(|score| score.pearl),
        diamond: scaled(|score| score.diamond),
        effort: effort.flatten(),
        hardest,
        techniques,
    }
}

/// The rating alone, in tenths. None if it is above the ceiling, or the budget runs out.
pub(crate) fn score(puzzle: &Puzzle, ceiling: Tenths, budget: &mut Budget) -> Option<Tenths> {
    let (puzzle, solution) = proper(puzzle, budget).ok()?;
    let (puzzle, solution) = canonical::standard(&puzzle, &solution).ok()?;
    Some(score_standard(&puzzle, &Board::new(&puzzle), &solution, ceiling, budget)?.rating)
}

fn score_standard(
    puzzle: &Puzzle,
    board: &Board,
    solution: &[Digit],
    ceiling: Tenths,
    budget: &mut Budget,
) -> Option<Score> {
    budget.within(SCALE_WORK, |budget| match puzzle.layout().is_plain() {
        true => scale::climb(board.clone(), solution, ceiling, budget),
        false => path::score(puzzle, budget).filter(|score| score.rating <= ceiling),
    })
}

/// The puzzle as it was set, and its only solution.
pub(crate) fn proper(puzzle: &Puzzle, budget: &mut Budget) -> Result<(Puzzle, Vec<Digit>), Status> {
    let mut solved = |puzzle: Puzzle| {
        let mut outcome = solve_board(&Board::new(&puzzle), 2, budget);
        let only = outcome.solutions.pop().filter(|_| outcome.status == Status::Unique);
        only.map(|solution| (puzzle, solution)).ok_or(outcome.status)
    };
    match solved(puzzle.without_progress()) {
        Err(Status::Multiple) if puzzle.has_progress() => solved(puzzle.clone()),
        answer => answer,
    }
}
