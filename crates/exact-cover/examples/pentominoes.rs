//! Tiles a rectangle with the twelve pentominoes: `cargo run --release --example pentominoes`.

use std::collections::BTreeSet;

use sudoqed_exact_cover::{Problem, ProblemError};

/// Each piece's rows.
const PIECES: [(&str, &str); 12] = [
    ("F", ".## ##. .#."),
    ("I", "#####"),
    ("L", "#### #..."),
    ("N", "###. ..##"),
    ("P", "### ##."),
    ("T", "### .#. .#."),
    ("U", "#.# ###"),
    ("V", "#.. #.. ###"),
    ("W", "#.. ##. .##"),
    ("X", ".#. ### .#."),
    ("Y", "#### .#.."),
    ("Z", "##. .#. .##"),
];

/// Rows and columns, from the top left corner.
type Shape = BTreeSet<(usize, usize)>;

/// The different ways that a piece can lie.
fn orientations(picture: &str) -> BTreeSet<Shape> {
    let squares = |(row, line): (usize, &str)| line.match_indices('#').map(|(column, _)| (row, column)).collect();
    let mut shape: Shape = picture.split(' ').enumerate().flat_map::<Shape, _>(squares).collect();
    let mut all = BTreeSet::new();
    // Two mirrors in turn pass through all eight symmetries of the square.
    for _ in 0..4 {
        let bottom = shape.last().map_or(0, |&(row, _)| row);
        let upside_down: Shape = shape.iter().map(|&(row, column)| (bottom - row, column)).collect();
        shape = upside_down.iter().map(|&(row, column)| (column, row)).collect();
        all.extend([upside_down, shape.clone()]);
    }
    all
}

/// The items are the pieces and the squares. An option is a piece in one place.
fn tilings(rows: usize, columns: usize) -> Result<Problem, ProblemError> {
    let corners = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let name = |(row, column)| format!("r{}c{}", row + 1, column + 1);
    let items = PIECES.iter().map(|(piece, _)| piece.to_string()).chain(corners().map(name));
    let mut problem = Problem::new(items, Vec::<String>::new())?;
    for (piece, picture) in PIECES {
        for shape in orientations(picture) {
            for (top, left) in corners() {
                let squares = shape.iter().map(|&(row, column)| (top + row, left + column));
                if squares.clone().all(|(row, column)| row < rows && column < columns) {
                    let items: Vec<String> = [piece.to_owned()].into_iter().chain(squares.map(name)).collect();
                    problem.add_option(items.join(" "), items)?;
                }
            }
        }
    }
    Ok(problem)
}

fn main() -> Result<(), ProblemError> {
    let answer = tilings(6, 10)?.solve(None, &mut |_| true);
    println!("{} tilings of 6x10, such as:\n{}", answer.count, answer.solutions[0].join("\n"));
    Ok(())
}

#[test]
fn the_counts_are_the_known_ones_with_rotations_and_reflections() {
    let count = |rows, columns| tilings(rows, columns).unwrap().solve(None, &mut |_| true).count;
    assert_eq!((count(3, 20), count(6, 10)), (8, 9356));
}
