//! Seeded puzzles of every kind.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use sudoqed_kernel::{Grid, Kernel};

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    /// The numbers below `count`, shuffled.
    pub(crate) fn order(&mut self, count: usize) -> Vec<u8> {
        let mut order: Vec<u8> = (0..count as u8).collect();
        (1..count).for_each(|last| order.swap(last, self.below(last + 1)));
        order
    }

    pub(crate) fn grid(&mut self, kernel: Kernel) -> Grid {
        kernel.random_grid(&mut || self.0.next_u64())
    }

    /// A unique, an ambiguous or an impossible puzzle, with any number of clues from about 20.
    pub(crate) fn puzzle(&mut self) -> Grid {
        let solution = self.grid(Kernel::new());
        let min_clues = if self.below(3) == 0 { self.below(82) } else { 0 };
        let mut puzzle = Kernel::new().remove_clues(&solution, &mut self.order(81).chunks(1), min_clues);
        match self.below(4) {
            0 => (0..3).for_each(|_| puzzle[self.below(81)] = 0),
            1 => puzzle[self.below(81)] = self.below(9) as u8 + 1,
            _ => {}
        }
        puzzle
    }

    /// The same puzzle with its digits, bands, stacks, rows and columns in another order.
    pub(crate) fn disguise(&mut self, puzzle: &Grid) -> Grid {
        let mut lines = || -> Vec<usize> {
            let bands = self.order(3).into_iter();
            bands.flat_map(|band| self.order(3).into_iter().map(move |line| usize::from(band * 3 + line))).collect()
        };
        let (rows, columns, digits) = (lines(), lines(), self.order(9));
        std::array::from_fn(|cell| match puzzle[rows[cell / 9] * 9 + columns[cell % 9]] {
            0 => 0,
            digit => digits[usize::from(digit) - 1] + 1,
        })
    }

    /// A sparse puzzle without a clash, in which four digits have only three cells of a box.
    pub(crate) fn crowded(&mut self) -> Grid {
        let mut puzzle = [0; 81];
        for (digit, cells) in (1..).zip([[3, 15], [4, 16], [5, 17], [6, 12]]) {
            cells.into_iter().for_each(|cell| puzzle[cell] = digit);
        }
        self.disguise(&puzzle)
    }

    /// As `crowded`, with the four digits in three cells of a row that lie in different boxes.
    pub(crate) fn crowded_row(&mut self) -> Grid {
        let mut puzzle = [0; 81];
        for (digit, column) in (5..).zip([1, 4, 7]) {
            puzzle[column] = digit;
        }
        for (stack, rows) in [[3, 4, 6, 7], [4, 5, 7, 8], [5, 3, 8, 6]].into_iter().enumerate() {
            (1..).zip(rows).for_each(|(digit, row)| puzzle[row * 9 + stack * 3] = digit);
        }
        self.disguise(&puzzle)
    }
}
