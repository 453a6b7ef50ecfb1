//! Why rules or digits do not make a puzzle.

use super::Cell;

/// Rules or digits that do not make a puzzle. The message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct GridError {
    message: String,
    cells: Vec<Cell>,
}

impl GridError {
    pub(super) fn new(message: String) -> Self {
        Self::at(&[], message)
    }

    pub(super) fn at(cells: &[Cell], message: String) -> Self {
        Self { message, cells: cells.to_vec() }
    }

    /// The cells at fault, if the fault has a place on the grid.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
