//! What a form says of a puzzle, before that is checked.

use crate::grid::{Board, Cell, Digit, Digits, GridError, Layout, Puzzle, Rules};
use crate::language::Text;

#[derive(Default)]
pub(crate) struct RawPuzzle {
    /// None for a classic grid whose boxes the form does not give.
    pub(crate) rules: Option<Rules>,
    pub(crate) givens: Vec<Digit>,
    pub(crate) entries: Option<Vec<Digit>>,
    /// A cell of which nothing is said gets the candidates that its houses leave.
    pub(crate) marks: Option<Vec<Option<Digits>>>,
    /// Candidates to take from the marks.
    pub(crate) removed: Vec<(Cell, Digit)>,
    pub(crate) symbols: Option<Vec<char>>,
    /// What was chosen or passed over, for the user to see.
    pub(crate) notes: Vec<Text>,
}

impl RawPuzzle {
    /// A puzzle's cells, to be put under other rules.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        Self {
            givens: puzzle.givens().to_vec(),
            entries: puzzle.entries().map(<[_]>::to_vec),
            marks: puzzle.candidates().map(|marks| marks.iter().copied().map(Some).collect()),
            symbols: puzzle.symbols().map(<[_]>::to_vec),
            ..Self::default()
        }
    }

    pub(crate) fn into_puzzle(self, layout: Layout) -> Result<Puzzle, GridError> {
        let mut puzzle = Puzzle::new(layout, self.givens)?;
        if let Some(entries) = self.entries {
            puzzle = puzzle.with_entries(entries)?;
        }
        if let Some(marks) = self.marks {
            let board = Board::new(&puzzle);
            let mut candidates: Vec<Digits> =
                marks.iter().enumerate().map(|(cell, marks)| marks.unwrap_or(board.candidates(cell))).collect();
            self.removed.iter().for_each(|&(cell, digit)| candidates[cell] -= Digits::of(digit));
            puzzle = puzzle.with_candidates(candidates)?;
        }
        match self.symbols {
            Some(symbols) => puzzle.with_symbols(&String::from_iter(symbols)),
            None => Ok(puzzle),
        }
    }
}
