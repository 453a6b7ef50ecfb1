//! Counts the ways to place n queens so that none attacks another: `cargo run --example queens 8`.

use sudoqed_exact_cover::{Problem, ProblemError};

/// Every rank and file holds one queen. A diagonal holds one at most, so diagonals are optional items.
fn queens(size: usize) -> Result<Problem, ProblemError> {
    let lines = (0..size).flat_map(|line| [format!("rank {line}"), format!("file {line}")]);
    let diagonals = (0..2 * size).flat_map(|line| [format!("rising {line}"), format!("falling {line}")]);
    let mut problem = Problem::new(lines, diagonals)?;
    for (rank, file) in (0..size * size).map(|square| (square / size, square % size)) {
        let (rising, falling) = (rank + file, rank + size - file);
        let lines =
            [format!("rank {rank}"), format!("file {file}"), format!("rising {rising}"), format!("falling {falling}")];
        problem.add_option(format!("{rank},{file}"), lines)?;
    }
    Ok(problem)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size = std::env::args().nth(1).map_or(Ok(8), |size| size.parse())?;
    println!("{} ways", queens(size)?.solve(None, &mut |_| true).count);
    Ok(())
}

#[test]
fn the_counts_are_the_known_ones() {
    let counts = (1..=9).map(|size| queens(size).unwrap().solve(None, &mut |_| true).count);
    assert_eq!(counts.collect::<Vec<_>>(), [1, 0, 0, 2, 10, 4, 40, 92, 352]);
}
