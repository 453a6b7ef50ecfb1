//! Where a player's entries and candidates have gone wrong.

use serde::Serialize;

use crate::Budget;
use crate::grid::{Board, Cell, Digit, Digits, Puzzle};
use crate::search::{Status, solve_board};

/// The work for testing one set of entries. If it runs out, they are taken to be right.
const TEST_WORK: u64 = 3_000_000;

/// How a cell disagrees with the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// The digit that was entered is wrong.
    WrongDigit,
    /// The candidates lack the true digit.
    MissingCandidate,
    /// The clues have several solutions, but none with all the entries of this kind.
    ConflictingDigit,
}

/// A cell where the player has gone wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mistake {
    /// From 1.
    pub row: usize,
    /// From 1.
    pub column: usize,
    /// The wrong digit, or the candidate that is missing.
    pub digit: Digit,
    /// What is wrong with it.
    pub kind: MistakeKind,
}

impl Mistake {
    fn new(puzzle: &Puzzle, cell: Cell, digit: Digit, kind: MistakeKind) -> Self {
        Self { row: cell / puzzle.size() + 1, column: cell % puzzle.size() + 1, digit, kind }
    }
}

/// The entries and candidates that disagree with the one solution of the givens.
pub(crate) fn against_solution(puzzle: &Puzzle, solution: &[Digit]) -> Vec<Mistake> {
    let mistake = |(cell, &truth): (Cell, &Digit)| {
        let (digit, kind) = match puzzle.digit(cell) {
            0 if !puzzle.candidates()?[cell].contains(truth) => (truth, MistakeKind::MissingCandidate),
            digit if digit != 0 && digit != truth => (digit, MistakeKind::WrongDigit),
            _ => return None,
        };
        Some(Mistake::new(puzzle, cell, digit, kind))
    };
    solution.iter().enumerate().filter_map(mistake).collect()
}

/// For a position with no solution whose givens have several: the entries that are in no solution, or else some that
/// cannot all be right. There are none if the fault is in the candidates alone.
pub(crate) fn in_dead_end(puzzle: &Puzzle, budget: &mut Budget) -> Vec<Mistake> {
    let Some(entries) = puzzle.entries() else { return Vec::new() };
    let mut is_dead_end = |start: &Puzzle, kept: &[Cell]| {
        let mut some = vec![0; entries.len()];
        kept.iter().for_each(|&cell| some[cell] = entries[cell]);
        let board = Board::new(&start.clone().with_entries(some).expect("the puzzle's own entries"));
        budget.within(TEST_WORK, |budget| solve_board(&board, 1, budget)).status == Status::None
    };
    let marked = before_entries(puzzle, entries).filter(|marked| !is_dead_end(marked, &[]));
    let start = marked.unwrap_or_else(|| puzzle.without_progress());
    let mut blamed: Vec<Cell> = (0..entries.len()).filter(|&cell| entries[cell] != 0).collect();
    let mistakes =
        |cells: &[Cell], kind| cells.iter().map(|&cell| Mistake::new(puzzle, cell, entries[cell], kind)).collect();

    let wrong: Vec<Cell> = blamed.iter().copied().filter(|&cell| is_dead_end(&start, &[cell])).collect();
    if !wrong.is_empty() || !is_dead_end(&start, &blamed) {
        return mistakes(&wrong, MistakeKind::WrongDigit);
    }
    for index in (0..blamed.len()).rev() {
        let cell = blamed.remove(index);
        if !is_dead_end(&start, &blamed) {
            blamed.insert(index, cell);
        }
    }
    mistakes(&blamed, MistakeKind::ConflictingDigit)
}

/// The givens with their candidates, which may be a sukaku's. Whatever an entry may have hidden is put back.
fn before_entries(puzzle: &Puzzle, entries: &[Digit]) -> Option<Puzzle> {
    let restored = |(cell, &marks): (Cell, &Digits)| {
        let seen = puzzle.layout().peers(cell).iter().map(|&peer| entries[peer]).filter(|&digit| digit != 0);
        if entries[cell] == 0 { marks | seen.collect() } else { Digits::all(puzzle.size()) }
    };
    let candidates = puzzle.candidates()?.iter().enumerate().map(restored).collect();
    puzzle.without_progress().with_candidates(candidates).ok()
}
