//! Sudoku by dancing links, which shares nothing with the kernel.

use sudoqed_exact_cover::{DancingLinks, Event, Matrix, Search};
use sudoqed_kernel::{Candidates, Grid};

fn items(cell: usize, digit: usize) -> [usize; 4] {
    let (row, column) = (cell / 9, cell % 9);
    [cell, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + (row / 3 * 3 + column / 3) * 9 + digit]
}

/// Up to `limit` solutions, sorted.
pub(crate) fn solutions_within(candidates: &Candidates, limit: usize) -> Vec<Grid> {
    let all = (0..81).flat_map(|cell| (0..9).map(move |digit| (cell, digit)));
    let options: Vec<_> = all.filter(|&(cell, digit)| candidates[cell] >> digit & 1 == 1).collect();
    let mut matrix = Matrix::new(324, 0);
    for &(cell, digit) in &options {
        matrix.add_option(&items(cell, digit));
    }
    let mut links = DancingLinks::new(&matrix);
    let mut solutions = Vec::new();
    while solutions.len() < limit
        && let Event::Solution(chosen) = links.advance(u64::MAX)
    {
        let mut grid = [0; 81];
        for (cell, digit) in chosen.into_iter().map(|option| options[option]) {
            grid[cell] = digit as u8 + 1;
        }
        solutions.push(grid);
    }
    solutions.sort();
    solutions
}

pub(crate) fn solutions(givens: &Grid, limit: usize) -> Vec<Grid> {
    solutions_within(&givens.map(|digit| if digit == 0 { 0x1ff } else { 1 << (digit - 1) }), limit)
}

pub(crate) fn solves(givens: &Grid, grid: &Grid) -> bool {
    let mut covered = [false; 324];
    (0..81).all(|cell| {
        (1..=9).contains(&grid[cell])
            && [0, grid[cell]].contains(&givens[cell])
            && items(cell, usize::from(grid[cell]) - 1).iter().all(|&item| !std::mem::replace(&mut covered[item], true))
    })
}
