//! The moves that Simple Sudoku lists under a saved grid.

use crate::grid::{Cell, Digit, Digits, Puzzle};

/// `I027` enters 7 in cell 2, counted from 0, and `E02007` removes that candidate.
pub(crate) struct Move {
    is_entry: bool,
    cell: Cell,
    digit: Digit,
}

impl Move {
    pub(crate) fn parse(text: &[u8]) -> Option<Self> {
        let [kind @ (b'I' | b'E'), figures @ ..] = text.trim_ascii() else { return None };
        if !(3..=5).contains(&figures.len()) || !figures.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let (cell, digit) = str::from_utf8(figures).ok()?.split_at(2);
        Some(Self { is_entry: *kind == b'I', cell: cell.parse().ok()?, digit: digit.parse().unwrap_or(Digit::MAX) })
    }

    /// The puzzle after the move, if it can be made there.
    pub(crate) fn apply(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        if puzzle.size() != 9 || self.cell >= 81 || self.digit > 9 || self.digit == 0 && !self.is_entry {
            return None;
        }
        if self.is_entry {
            let mut entries = puzzle.entries().map_or(vec![0; 81], <[_]>::to_vec);
            entries[self.cell] = self.digit;
            return puzzle.clone().with_entries(entries).ok();
        }
        let mut candidates = puzzle.shown_candidates();
        candidates[self.cell] -= Digits::of(self.digit);
        puzzle.clone().with_candidates(candidates).ok()
    }
}
