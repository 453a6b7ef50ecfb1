//! A fix in words.

use super::Slip;
use super::fix::Repair;
use crate::Puzzle;
use crate::grid::{Cell, Digit, cell_name};
use crate::language::Text;
use crate::text;

/// The most clues that a sentence names one by one.
const NAMED: usize = 8;

/// "the 4 in r1c2", "the 4 in r1c2 and the 5 in r1c3", or "3 clues (r1c2=4, r1c3=5, r2c1=6)".
fn clues(puzzle: &Puzzle, cells: &[Cell], digits: &[Digit]) -> Text {
    let parts = |cell: Cell| (puzzle.symbol(digits[cell]), cell_name(cell, puzzle.size()));
    let named = cells.iter().take(NAMED).copied().map(parts);
    if cells.len() <= 2 {
        return Text::and(named.map(|(digits, cell)| text!("digits-in-cell", digits, cell)));
    }
    let listed = named.map(|(digit, cell)| format!("{cell}={digit}"));
    let more = (cells.len() > NAMED).then(|| "…".to_owned());
    text!("fix-clues", count = cells.len(), clues = Vec::from_iter(listed.chain(more)).join(", "))
}

impl Repair {
    /// For a cell too few or too many: "From row 8 on, everything is one cell early".
    pub(super) fn miscount(&self, puzzle: &Puzzle) -> Option<Text> {
        let early = match self.slip {
            Slip::MissedCell => true,
            Slip::ExtraCell => false,
            _ => return None,
        };
        let [removed, _] = self.changes(puzzle.givens());
        Some(text!("fix-miscount", row = removed.first()? / puzzle.size() + 1, early))
    }

    pub(super) fn reason(&self, puzzle: &Puzzle) -> Text {
        let (size, draft) = (puzzle.size(), puzzle.givens());
        let [removed, added] = self.changes(draft);
        let (old, new) = (clues(puzzle, &removed, draft), clues(puzzle, &added, &self.givens));
        let clue = |cell: Cell| clues(puzzle, &[cell], draft);
        let miscount = self.miscount(puzzle).unwrap_or_default();
        let change = match (self.slip, &removed[..], &added[..]) {
            (Slip::WrongDigit, _, &[cell]) => text!("fix-change", old, digit = puzzle.symbol(self.givens[cell])),
            (Slip::Moved, _, &[cell]) => text!("fix-move", old, cell = cell_name(cell, size)),
            (Slip::Swapped, ..) => text!("fix-swap", old),
            (Slip::Shifted, &[first, .., last], &[to, ..]) => {
                text!("fix-shift", first = clue(first), last = clue(last), left = to < first)
            }
            (Slip::MissedCell, &[first, ..], _) => match self.givens[first] {
                0 => text!("fix-insert-blank", miscount, clue = clue(first)),
                digit => text!("fix-insert-digit", miscount, digit = puzzle.symbol(digit), clue = clue(first)),
            },
            (Slip::ExtraCell, &[first, ..], _) => {
                let is_repeat = first > 0 && draft[first - 1] == draft[first];
                let extra = if is_repeat { clue(first) } else { text!("fix-blank-before", clue = clue(first)) };
                let last = draft.len() - 1;
                match self.givens[last] {
                    0 => text!("fix-delete", miscount, extra),
                    _ => text!("fix-delete-and-add", miscount, extra, new = clues(puzzle, &[last], &self.givens)),
                }
            }
            (_, [], _) => text!("fix-add", new),
            (_, _, []) => text!("fix-remove", old),
            _ => text!("fix-remove-and-add", old, new),
        };
        match self.invented(draft) {
            0 => change,
            count => Text::sentences([change, text!("fix-invents", count)]),
        }
    }
}
