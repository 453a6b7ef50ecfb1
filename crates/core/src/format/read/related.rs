//!  A grid that follows a puzzle need not be a new puzzle. It may be its solution, its map or a player's progress on it.

use super::heading::Section;
use super::unused::Unused;
use super::{Found, Sink, jigsaw};
use crate::format::{Format, ReadError};
use crate::grid::{Digit, GridError, Puzzle};
use crate::text;

/// Whether one-line puzzles are each followed by their solution. The first two lines decide, so that a long collection
/// can be passed on unread.
#[derive(Clone, Default)]
enum Pairing {
    #[default]
    NothingSeen,
    /// The last line, after which a solution may come.
    First(Vec<Digit>),
    Paired(Vec<Digit>),
    Unpaired,
}

#[derive(Default)]
pub(super) struct RelatedGrids {
    /// The last drawn grid, which waits to see what follows it.
    held: Option<Found>,
    /// A grid after that one which keeps its clues. If pencil marks follow, the three are one saved game.
    position: Option<Found>,
    pairing: Pairing,
}

/// Whether a form takes a line for each row.
pub(super) fn is_drawn(format: Format) -> bool {
    matches!(format, Format::Rows | Format::Grid | Format::PencilMarks | Format::Csv | Format::Sdk)
}

/// Whether `later` has all of `clues`, and there are too many of those for that to be chance.
fn keeps(clues: &[Digit], later: &[Digit]) -> bool {
    clues.len() == later.len()
        && clues.iter().filter(|&&clue| clue != 0).count() >= clues.len().isqrt().max(4)
        && clues.iter().zip(later).all(|(&clue, &digit)| clue == 0 || clue == digit)
}

fn solves(clues: &[Digit], later: &[Digit]) -> bool {
    !later.contains(&0) && clues.contains(&0) && keeps(clues, later)
}

impl RelatedGrids {
    /// Passes a result on, unless it belongs to the one before.
    pub(super) fn pass(
        &mut self,
        result: Result<Found, ReadError>,
        section: Section,
        is_starred: bool,
        unused: &mut Unused,
        sink: Sink,
    ) {
        if let (Some(held), Some(position)) = (&mut self.held, self.position.take()) {
            let is_marks = |next: &Found| {
                next.format == Format::PencilMarks && keeps(position.puzzle.givens(), next.puzzle.givens())
            };
            let is_saved_game = result.as_ref().is_ok_and(is_marks) && merge(held, &position, Section::None, true);
            if !is_saved_game {
                self.release(sink);
                self.held = Some(position);
            }
        }
        let is_appendix = !matches!(section, Section::None | Section::Puzzle);
        let mut carries_on = false;
        if let Some(held) = &mut self.held {
            let is_merged = result.as_ref().is_ok_and(|next| merge(held, next, section, is_starred));
            if is_appendix && !is_merged {
                held.note(text!("note-section"));
            }
            if is_merged || is_appendix && (section != Section::State || result.is_ok()) {
                return;
            }
            let is_position =
                |next: &Found| next.format == Format::Grid && keeps(held.puzzle.givens(), next.puzzle.givens());
            carries_on = held.format == Format::Grid && result.as_ref().is_ok_and(is_position);
        }
        if carries_on {
            self.position = result.ok();
            return;
        }
        self.release(sink);
        match result {
            Ok(found) if is_drawn(found.format) => self.held = Some(found),
            Ok(found) if found.format == Format::Line && self.is_solution(found.puzzle.givens()) => {
                unused.name(text!("unused-solutions"));
            }
            Ok(found) => emit(found, sink),
            error => sink(error),
        }
    }

    /// Changes the last drawn grid, if there is one and the change can be made.
    pub(super) fn amend(&mut self, change: &dyn Fn(&Puzzle) -> Option<Puzzle>) -> bool {
        let Some(last) = self.position.as_mut().or(self.held.as_mut()) else { return false };
        let Some(changed) = change(&last.puzzle) else { return false };
        last.puzzle = changed;
        true
    }

    pub(super) fn release(&mut self, sink: Sink) {
        [self.held.take(), self.position.take()].into_iter().flatten().for_each(|found| emit(found, sink));
    }

    pub(super) fn expect_no_solutions(&mut self) {
        self.pairing = Pairing::Unpaired;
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
        if self.held.is_some() || matches!(self.pairing, Pairing::Paired(_)) {
            return false;
        }
        let mut trial = Self { pairing: self.pairing.clone(), ..Self::default() };
        let digits = |line: &[u8]| -> Vec<Digit> { line[..81].iter().map(|cell| cell.saturating_sub(b'0')).collect() };
        if lines.split_inclusive(|&byte| byte == b'\n').take(2).any(|line| trial.is_solution(&digits(line))) {
            return false;
        }
        *self = trial;
        true
    }
}

fn emit(mut found: Found, sink: Sink) {
    if jigsaw::regions(&found).is_some() {
        found.note(text!("note-stray-map"));
    }
    sink(Ok(found));
}

/// Adds `next` to `held`, if it is about the same puzzle.
fn merge(held: &mut Found, next: &Found, section: Section, is_starred: bool) -> bool {
    let (clues, later) = (held.puzzle.givens(), next.puzzle.givens());
    if let Some(jigsaw) = jigsaw::join(held, next) {
        *held = jigsaw;
        return true;
    } else if clues.len() != later.len() || !is_drawn(next.format) {
        return false;
    }
    let is_related = match section {
        Section::State | Section::PencilMarks => true,
        Section::Other => false,
        _ if solves(clues, later) && next.is_consistent() => {
            held.note(text!("note-solution"));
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
        Ok(puzzle) if is_related => held.puzzle = puzzle,
        _ => return false,
    }
    if section == Section::None {
        held.note(text!("note-progress"));
    }
    true
}

/// `puzzle` with what `later` adds to it. A lone digit is an entry, or among `marks` a candidate.
fn with_progress(puzzle: &Puzzle, later: &Puzzle, are_marks: bool) -> Result<Puzzle, GridError> {
    let mut puzzle = puzzle.clone();
    if !are_marks {
        puzzle = puzzle.with_entries(later.digits())?;
    }
    if later.candidates().is_none() {
        return Ok(puzzle);
    }
    puzzle.with_candidates((0..later.givens().len()).map(|cell| later.allowed_in(cell)).collect())
}
