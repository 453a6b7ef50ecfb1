//! Random full grids, and the removal of clues.

use crate::{Grid, Kernel, candidates};

pub(crate) fn random_grid(kernel: Kernel, random: &mut dyn FnMut() -> u64) -> Grid {
    let mut grid = [0; 81];
    for corner in [0, 30, 60] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        for last in (1..9).rev() {
            digits.swap(last, (random() % (last as u64 + 1)) as usize);
        }
        for (spot, digit) in digits.into_iter().enumerate() {
            grid[corner + spot / 3 * 9 + spot % 3] = digit;
        }
    }
    let start = candidates(&grid);
    let mut found = |solution: &Grid| {
        grid = *solution;
        false
    };
    kernel.solve(&start, &mut found, &mut || true);
    grid
}

pub(crate) fn remove_clues(
    kernel: Kernel,
    solution: &Grid,
    groups: &mut dyn Iterator<Item = &[u8]>,
    min_clues: usize,
) -> Grid {
    let mut puzzle = *solution;
    for group in groups {
        let mut fewer = puzzle;
        group.iter().for_each(|&cell| fewer[usize::from(cell)] = 0);
        let clues = fewer.iter().filter(|&&digit| digit != 0).count();
        if clues >= min_clues && kernel.count(&candidates(&fewer), 2, &mut || true).solutions == 1 {
            puzzle = fewer;
        }
    }
    puzzle
}
