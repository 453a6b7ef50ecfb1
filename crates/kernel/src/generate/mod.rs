//! The two halves of making a puzzle: a random full grid, and the removal of its clues.

mod clues;
mod grid;
mod removal;

pub(crate) use grid::random_grid;
pub(crate) use removal::remove_clues;
