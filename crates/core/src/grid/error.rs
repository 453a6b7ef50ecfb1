//! Why rules or digits do not make a puzzle.

use super::Cell;
use crate::language::Text;

/// Rules or digits that do not make a puzzle. The message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct GridError {
    message: Text,
    cells: Vec<Cell>,
}

impl GridError {
    pub(super) fn new(message: Text) -> Self {
        Self::at(&[], message)
    }

    pub(super) fn at(cells: &[Cell], message: Text) -> Self {
        Self { message, cells: cells.to_vec() }
    }

    /// The message, in any language.
    pub fn text(&self) -> Text {
        self.message.clone()
    }

    /// The cells at fault, if the fault has a place on the grid.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
