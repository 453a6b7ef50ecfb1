//! Whether some givens have one solution.

use sudoqed_exact_cover::{DancingLinks, Event, Matrix, Search};

/// The most work for one set of givens: some milliseconds, and far more than a real puzzle takes.
const MOST_WORK: u64 = 1_000_000;

pub(crate) enum Solutions {
    None,
    One(Vec<u8>),
    Several,
    Unknown,
}

/// Which cells share a row, a column or a box.
#[derive(Clone, Copy)]
pub(crate) struct Houses {
    pub(crate) box_shape: [usize; 2],
}

impl Houses {
    fn size(self) -> usize {
        self.box_shape[0] * self.box_shape[1]
    }

    /// A cell's row, column and box, among all houses.
    fn of(self, cell: usize) -> [usize; 3] {
        let size = self.size();
        let [rows, columns] = self.box_shape;
        let (row, column) = (cell / size, cell % size);
        [row, size + column, 2 * size + row / rows * rows + column / columns]
    }

    /// The cells whose digit stands twice in a house.
    pub(crate) fn clashes(self, digits: &[u8]) -> Vec<usize> {
        let (_, twice) = self.held(digits);
        (0..digits.len())
            .filter(|&cell| self.of(cell).iter().any(|&house| twice[house] >> digits[cell] & 1 == 1))
            .collect()
    }

    /// For each house, a bit for each digit that it holds, and for each that it holds twice.
    fn held(self, digits: &[u8]) -> ([u16; 27], [u16; 27]) {
        let (mut once, mut twice) = ([0; 27], [0; 27]);
        for (cell, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit > 0) {
            for house in self.of(cell) {
                twice[house] |= once[house] & 1 << digit;
                once[house] |= 1 << digit;
            }
        }
        (once, twice)
    }

    /// Adds what it costs to `work`.
    pub(crate) fn solve(self, givens: &[u8], work: &mut u64) -> Solutions {
        let size = self.size();
        let cells = givens.len();
        let (once, twice) = self.held(givens);
        *work += cells as u64;
        if twice != [0; 27] {
            return Solutions::None;
        }
        let (mut matrix, mut options) = (Matrix::new(4 * cells, 0), Vec::new());
        for (cell, &given) in givens.iter().enumerate() {
            let is_free = |digit: u8| self.of(cell).iter().all(|&house| once[house] >> digit & 1 == 0);
            for digit in (1..=size as u8).filter(|&digit| digit == given || given == 0 && is_free(digit)) {
                let [row, column, area] = self.of(cell).map(|house| cells + house * size + usize::from(digit) - 1);
                matrix.add_option(&[cell, row, column, area]);
                options.push((cell, digit));
            }
        }
        let filled = |chosen: Vec<usize>| {
            let mut grid = vec![0; cells];
            chosen.into_iter().for_each(|option| grid[options[option].0] = options[option].1);
            grid
        };
        let mut search = DancingLinks::new(&matrix);
        let solutions = match (search.advance(MOST_WORK), search.advance(MOST_WORK)) {
            (Event::Exhausted, _) => Solutions::None,
            (Event::Solution(only), Event::Exhausted) => Solutions::One(filled(only)),
            (Event::Solution(_), Event::Solution(_)) => Solutions::Several,
            _ => Solutions::Unknown,
        };
        *work += search.work();
        solutions
    }
}
