//! The minimal lexicographic form of a classic 9x9.

use crate::grid::{Digit, Puzzle};
use crate::language::Text;
use crate::text;

const SIZE: usize = 9;
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Greater than any digit.
const UNSET: Digit = Digit::MAX;

type Rows = [[Digit; SIZE]; SIZE];

/// Only the classic 9x9 has a minimal form here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct NotClassic;

impl NotClassic {
    /// The message, in any language.
    pub fn text(&self) -> Text {
        text!("write-no-minimal-form")
    }
}

/// Of all the puzzles that this one becomes by relabelling digits, transposing, and reordering bands, stacks and the
/// lines within them, the one that is least when read row by row with 0 for a blank. It keeps the title.
///
/// Two puzzles are equivalent just if their minimal forms have the same givens.
///
/// ```
/// use sudoqed::{Puzzle, collection::minlex};
///
/// let puzzle: Puzzle = format!("75{}", ".".repeat(79)).parse()?;
/// assert!(minlex(&puzzle)?.givens().ends_with(&[0, 0, 1, 2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn minlex(puzzle: &Puzzle) -> Result<Puzzle, NotClassic> {
    if !puzzle.layout().is_classic_nine() || puzzle.has_progress() || puzzle.has_unknown_rules() {
        return Err(NotClassic);
    }
    let mut search = MinlexSearch { rows: Rows::default(), columns: [0; SIZE], least: [[UNSET; SIZE]; SIZE] };
    for (down, across) in [(SIZE, 1), (1, SIZE)] {
        search.rows = std::array::from_fn(|row| std::array::from_fn(|at| puzzle.givens()[row * down + at * across]));
        for choice in 0..ORDERS.len().pow(4) {
            let order = |place: u32| ORDERS[choice / ORDERS.len().pow(place) % ORDERS.len()];
            let (stacks, within) = (order(3), [0, 1, 2].map(order));
            search.columns = std::array::from_fn(|at| 3 * stacks[at / 3] + within[at / 3][at % 3]);
            search.extend(0, 0, 0, Labels::default());
        }
    }
    let least = Puzzle::new(puzzle.layout().clone(), search.least.concat()).expect("the same digits in other cells");
    Ok(least.with_title(puzzle.title().unwrap_or_default().to_owned()).with_language(puzzle.language().clone()))
}

/// New names for the digits, given out in the order in which they are met.
#[derive(Clone, Copy, Default)]
struct Labels {
    names: [Digit; SIZE + 1],
    count: Digit,
}

impl Labels {
    fn of(&mut self, digit: Digit) -> Digit {
        let name = &mut self.names[usize::from(digit)];
        if digit != 0 && *name == 0 {
            self.count += 1;
            *name = self.count;
        }
        *name
    }
}

struct MinlexSearch {
    rows: Rows,
    columns: [usize; SIZE],
    /// The least grid so far.
    least: Rows,
}

impl MinlexSearch {
    /// Tries each row that may come next. Those before it, which `used` has a bit for, match the least grid.
    fn extend(&mut self, depth: usize, used: u16, band: usize, labels: Labels) {
        let choices = if depth.is_multiple_of(3) { 0..SIZE } else { 3 * band..3 * band + 3 };
        'rows: for row in choices.filter(|row| used >> row & 1 == 0) {
            let mut labels = labels;
            let mut written = [0; SIZE];
            let mut is_less = false;
            for (at, &column) in self.columns.iter().enumerate() {
                written[at] = labels.of(self.rows[row][column]);
                is_less |= written[at] < self.least[depth][at];
                if !is_less && written[at] > self.least[depth][at] {
                    continue 'rows;
                }
            }
            if is_less {
                self.least[depth] = written;
                self.least[depth + 1..].fill([UNSET; SIZE]);
            }
            if depth + 1 < SIZE {
                self.extend(depth + 1, used | 1 << row, row / 3, labels);
            }
        }
    }
}
