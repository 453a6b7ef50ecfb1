//! Bulk solving: a puzzle a line in, an answer a line out.

use sudoqed_kernel::Kernel;

use crate::Puzzle;
use crate::format::{Format, write_solution};
use crate::grid::Digit;
use crate::search::Status;

/// What [`solve_plain`] answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The puzzles answered.
    pub puzzles: usize,
    /// How many of them have no solution.
    pub impossible: usize,
}

/// Appends an answer to each of the plain lines that `text` starts with: 81 of `1`-`9`, `.` and `0`, then a line end.
/// An answer is one line: the solution; a solution and ` multiple`; or `none`.
///
/// This is the fastest way to solve classic puzzles, most of all by the thousand.
///
/// ```
/// let puzzles = "1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5\n";
/// let mut answers = Vec::new();
/// sudoqed::lines::solve_plain(puzzles.as_bytes(), &mut answers);
/// assert!(answers.starts_with(b"176392854"));
/// ```
pub fn solve_plain(text: &[u8], answers: &mut Vec<u8>) -> Tally {
    let tally = Kernel::new().solve_lines(text, answers);
    Tally { puzzles: tally.lines, impossible: tally.impossible }
}

/// A verdict as one line: the solution; a solution and ` multiple`; `none`; or `unknown`.
#[doc(hidden)]
pub fn answer(puzzle: &Puzzle, status: Status, solution: Option<&[Digit]>) -> String {
    let Some(solution) = solution.filter(|_| status != Status::Unknown) else { return format!("{}\n", status.id()) };
    let line = write_solution(puzzle, solution, Format::Line);
    if status == Status::Multiple { format!("{} multiple\n", line.trim_end()) } else { line }
}
