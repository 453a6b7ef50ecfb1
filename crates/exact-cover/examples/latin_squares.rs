//! Counts the Latin squares of a size: `cargo run --example latin_squares 4`.

use sudoqed_exact_cover::{DancingLinks, Event, Matrix, Search};

/// The items are the cells, each symbol in each row, and each symbol in each column.
fn latin_squares(size: usize) -> Matrix {
    let cells = size * size;
    let mut matrix = Matrix::new(3 * cells, 0);
    for cell in 0..cells {
        for symbol in 0..size {
            matrix.add_option(&[cell, cells + cell / size * size + symbol, 2 * cells + cell % size * size + symbol]);
        }
    }
    matrix
}

fn count(matrix: &Matrix) -> usize {
    let mut search = DancingLinks::new(matrix);
    std::iter::repeat_with(|| search.advance(u64::MAX)).take_while(|event| *event != Event::Exhausted).count()
}

fn main() -> Result<(), std::num::ParseIntError> {
    let size = std::env::args().nth(1).map_or(Ok(4), |size| size.parse())?;
    println!("{} squares", count(&latin_squares(size)));
    Ok(())
}

#[test]
fn the_counts_are_the_known_ones() {
    assert_eq!([1, 2, 3, 4, 5].map(|size| count(&latin_squares(size))), [1, 2, 12, 576, 161_280]);
}
