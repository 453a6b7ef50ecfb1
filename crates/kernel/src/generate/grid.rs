//! Random full grids.

use crate::board::{Board, Place};
use crate::dispatch::Isa;
use crate::search::{Guide, Searcher, lowest};
use crate::{Grid, candidates};

/// Guesses at random, and keeps the first solution.
struct RandomGuide<'a> {
    random: &'a mut dyn FnMut() -> u64,
    grid: Grid,
}

impl RandomGuide<'_> {
    fn below(&mut self, bound: u32) -> u32 {
        ((((self.random)() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// The numbers below `N`, shuffled.
    fn order<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|i| i);
        for last in 1..N {
            order.swap(last, self.below(last as u32 + 1) as usize);
        }
        order
    }

    /// An order of the nine rows, or columns, that keeps a grid valid.
    fn lines(&mut self) -> [usize; 9] {
        let mut lines = [0; 9];
        for (three, band) in lines.chunks_exact_mut(3).zip(self.order::<3>()) {
            three.copy_from_slice(&self.order::<3>().map(|line| band * 3 + line));
        }
        lines
    }
}

impl Guide for RandomGuide<'_> {
    fn found(&mut self, solution: &Board) -> bool {
        self.grid = solution.grid();
        false
    }

    fn pick(&mut self, _: Place, digits: u32) -> u32 {
        lowest((0..self.below(digits.count_ones())).fold(digits, |rest, _| rest & (rest - 1)))
    }
}

pub(crate) fn random_grid(isa: Isa, random: &mut dyn FnMut() -> u64) -> Grid {
    let mut gambler = RandomGuide { random, grid: [0; 81] };
    // The boxes of a diagonal share no line, and any filling of them can be completed.
    for corner in [0, 30, 60] {
        for (spot, digit) in gambler.order::<9>().into_iter().enumerate() {
            gambler.grid[corner + spot / 3 * 9 + spot % 3] = digit as u8 + 1;
        }
    }
    Searcher::new(isa).search(&Board::new(&candidates(&gambler.grid)), &mut gambler);
    // The search favours some cells, so no cell may keep its role.
    let (rows, columns) = (gambler.lines(), gambler.lines());
    let (down, across) = if gambler.below(2) == 0 { (9, 1) } else { (1, 9) };
    std::array::from_fn(|cell| gambler.grid[rows[cell / 9] * down + columns[cell % 9] * across])
}
