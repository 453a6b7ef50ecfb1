//! The digits that break a rule as they stand.

use super::{Cell, Digit, Digits, Layout};

impl Layout {
    /// The cells, in rising order, whose digit is repeated in a zone or leaves no way to meet a constraint.
    pub(crate) fn clashes(&self, digits: &[Digit]) -> Vec<Cell> {
        let repeats =
            |&cell: &Cell| digits[cell] != 0 && self.peers(cell).iter().any(|&peer| digits[peer] == digits[cell]);
        let mut clashes: Vec<Cell> = (0..digits.len()).filter(repeats).collect();
        for parts in self.relations()[self.parts()].chunk_by(|a, b| a.constraint == b.constraint) {
            // A part's last cell, the digits that it can still hold, and the filled cells that limit it. Passing this to
            // the next part finds a clash across the empty cells of a line.
            let mut carried: Option<(Cell, Digits, Vec<Cell>)> = None;
            for (cells, test) in parts.iter().filter_map(|part| Some((&part.cells, part.test.as_ref()?))) {
                let choice = |&cell: &Cell| match digits[cell] {
                    0 => Digits::all(self.size()),
                    digit => Digits::of(digit),
                };
                let mut choices: Vec<Digits> = cells.iter().map(choice).collect();
                let mut blamed: Vec<Cell> = cells.iter().copied().filter(|&cell| digits[cell] != 0).collect();
                if let Some((_, left, causes)) = carried.take().filter(|(cell, ..)| cells.first() == Some(cell)) {
                    choices[0] = left;
                    blamed.extend(causes);
                }
                // A long part with no digit in it cannot clash.
                let layers = if blamed.is_empty() && cells.len() > 2 { None } else { test.transitions(&choices) };
                let (Some(&last), Some(endings)) = (cells.last(), layers.and_then(|mut all| all.pop())) else {
                    continue;
                };
                if endings.is_empty() {
                    clashes.extend(blamed);
                } else if digits[last] == 0 {
                    carried = Some((last, endings.iter().map(|ending| ending.digit).collect(), blamed));
                }
            }
        }
        clashes.sort_unstable();
        clashes.dedup();
        clashes
    }
}
