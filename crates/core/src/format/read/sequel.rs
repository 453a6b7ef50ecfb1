//! A grid that follows a puzzle may be no new one, but its solution or a player's progress on it.

use super::heading::Section;
use super::{Found, Sink};
use crate::format::{Format, ReadError};
use crate::grid::{Digit, Digits, GridError, Puzzle};

/// Whether one-line puzzles are each followed by their solution. The first two lines decide, so that a long collection
/// can be passed on unread.
#[derive(Default)]
enum Pairing {
    #[default]
    NothingSeen,
    /// The last line, after which a solution may come.
    First(Vec<Digit>),
    Paired(Vec<Digit>),
    Unpaired,
}

#[derive(Default)]
pub(super) struct Sequel {
    /// The last drawn grid, which waits to see what follows it.
    held: Option<Found>,
    pairing: Pairing,
}

/// Whether a form takes a line for each row.
pub(super) fn is_drawn(format: Format) -> bool {
    matches!(format, Format::Rows | Format::Grid | Format::PencilMarks | Format::Csv | Format::Sdk)
}

/// Whether `later` keeps every clue of `clues`, which are too many for that to be chance.
fn keeps(clues: &[Digit], later: &[Digit]) -> bool {
    clues.len() == later.len()
        && clues.iter().filter(|&&clue| clue != 0).count() >= clues.len().isqrt().max(4)
        && clues.iter().zip(later).all(|(&clue, &digit)| clue == 0 || clue == digit)
}

fn solves(clues: &[Digit], later: &[Digit]) -> bool {
    !later.contains(&0) && clues.contains(&0) && keeps(clues, later)
}

impl Sequel {
    /// Passes a result on, unless it belongs to the one before.
    pub(super) fn pass(&mut self, result: Result<Found, ReadError>, section: Section, is_starred: bool, sink: Sink) {
        let is_appendix = !matches!(section, Section::None | Section::Puzzle);
        if let Some(held) = &mut self.held {
            let is_absorbed = result.as_ref().is_ok_and(|next| absorb(held, next, section, is_starred));
            if is_appendix && !is_absorbed {
                held.note("A section after the puzzle is passed over.");
            }
            if is_absorbed || is_appendix && (section != Section::State || result.is_ok()) {
                return;
            }
        }
        self.release(sink);
        match result {
            Ok(found) if is_drawn(found.format) => self.held = Some(found),
            Ok(found) if found.format == Format::Line && self.is_solution(found.puzzle.givens()) => {}
            _ => sink(result),
        }
    }

    pub(super) fn release(&mut self, sink: Sink) {
        if let Some(found) = self.held.take() {
            sink(Ok(found));
        }
    }

    fn is_solution(&mut self, digits: &[Digit]) -> bool {
        let is_solution = matches!(&self.pairing, Pairing::First(last) | Pairing::Paired(last) if solves(last, digits));
        self.pairing = match self.pairing {
            Pairing::NothingSeen => Pairing::First(digits.to_vec()),
            Pairing::First(_) if !is_solution => Pairing::Unpaired,
            Pairing::First(_) | Pairing::Paired(_) => Pairing::Paired(digits.to_vec()),
            Pairing::Unpaired => Pairing::Unpaired,
        };
        is_solution
    }

    /// Takes note of whole plain lines, unless they must be read one by one.
    pub(super) fn pass_plain(&mut self, lines: &[u8]) -> bool {
        if self.held.is_some() {
            return false;
        }
        let pairing = match &self.pairing {
            Pairing::NothingSeen => Pairing::NothingSeen,
            Pairing::First(last) => Pairing::First(last.clone()),
            Pairing::Paired(_) => return false,
            Pairing::Unpaired => return true,
        };
        let mut trial = Self { held: None, pairing };
        let digits = |line: &[u8]| -> Vec<Digit> { line[..81].iter().map(|cell| cell.saturating_sub(b'0')).collect() };
        if lines.split_inclusive(|&byte| byte == b'\n').take(2).any(|line| trial.is_solution(&digits(line))) {
            return false;
        }
        *self = trial;
        true
    }
}

/// Adds `next` to `held`, if it is about the same puzzle.
fn absorb(held: &mut Found, next: &Found, section: Section, is_starred: bool) -> bool {
    let (clues, later) = (held.puzzle.givens(), next.puzzle.givens());
    if clues.len() != later.len() || !is_drawn(next.format) {
        return false;
    }
    let is_sequel = match section {
        Section::State | Section::PencilMarks => true,
        Section::Other => false,
        _ if solves(clues, later) && next.puzzle.clashes().is_empty() => {
            held.note("A full grid after a puzzle is taken as its solution, and passed over.");
            return true;
        }
        // Simple Sudoku copies the clues, the position and the pencil marks as three grids.
        _ => {
            held.format != Format::PencilMarks
                && (is_starred || next.format == Format::PencilMarks)
                && keeps(clues, later)
        }
    };
    match with_progress(&held.puzzle, &next.puzzle, section == Section::PencilMarks) {
        Ok(puzzle) if is_sequel => held.puzzle = puzzle,
        _ => return false,
    }
    if section == Section::None {
        held.note("A grid that carries on from the one before is read as progress on it.");
    }
    true
}

/// `puzzle` with what `later` adds to it. A lone digit is an entry, or among `marks` a candidate.
fn with_progress(puzzle: &Puzzle, later: &Puzzle, are_marks: bool) -> Result<Puzzle, GridError> {
    let cells = 0..puzzle.givens().len();
    let mut puzzle = puzzle.clone();
    if !are_marks {
        puzzle = puzzle.with_entries(cells.clone().map(|cell| later.digit(cell)).collect())?;
    }
    let Some(candidates) = later.candidates() else { return Ok(puzzle) };
    let marks = |cell| if later.digit(cell) == 0 { candidates[cell] } else { Digits::of(later.digit(cell)) };
    puzzle.with_candidates(cells.map(marks).collect())
}
