//! The shorthand of Sudoku forums.

use super::argument::{cells_of, digits_of, distinct, grouped_by_digits};
use crate::grid::{Candidate, Cell, Digits, Puzzle, cell_name};

/// Such as `r1c23`, `r45c6`, `r12c78` or `r1c1,r2c2`. Past 9, numbers cannot touch, so each cell is named.
pub(super) fn cells(cells: &[Cell], size: usize) -> String {
    if size > 9 {
        return Vec::from_iter(cells.iter().map(|&cell| cell_name(cell, size))).join(",");
    }
    // Rows with the same columns are written together.
    let mut blocks: Vec<(String, String)> = Vec::new();
    for row in distinct(cells.to_vec()).chunk_by(|a, b| a / size == b / size) {
        let columns: String = row.iter().map(|cell| (cell % size + 1).to_string()).collect();
        let number = (row[0] / size + 1).to_string();
        match blocks.iter_mut().find(|(_, known)| *known == columns) {
            Some((rows, _)) => *rows += &number,
            None => blocks.push((number, columns)),
        }
    }
    Vec::from_iter(blocks.iter().map(|(rows, columns)| format!("r{rows}c{columns}"))).join(",")
}

/// Such as `147`, or `1,4,12` on a large grid.
pub(super) fn digits(digits: Digits, puzzle: &Puzzle) -> String {
    let separator = if puzzle.size() > 9 { "," } else { "" };
    Vec::from_iter(digits.iter().map(|digit| puzzle.symbol(digit))).join(separator)
}

/// Such as `(14)r1c23`.
pub(super) fn pattern(candidates: &[Candidate], puzzle: &Puzzle) -> String {
    format!("({}){}", digits(digits_of(candidates), puzzle), cells(&cells_of(candidates), puzzle.size()))
}

/// Such as `r1c1=4` or `r1c23<>4, r5c5<>12`.
pub(super) fn effects(placements: &[Candidate], eliminations: &[Candidate], puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let groups = grouped_by_digits(eliminations);
    let placed = |placed: &Candidate| format!("{}={}", cell_name(placed.cell, size), puzzle.symbol(placed.digit));
    let removed = groups.iter().map(|(lost, group)| format!("{}<>{}", cells(group, size), digits(*lost, puzzle)));
    Vec::from_iter(placements.iter().map(placed).chain(removed)).join(", ")
}
