//! Making a puzzle: a random full grid, the removal of its clues, and the search among its neighbours.

mod clues;
mod completion;
mod explorer;
mod grid;
mod measures;
mod removal;
mod steps;

pub use explorer::Explorer;
pub(crate) use grid::random_grid;
pub(crate) use removal::remove_clues;
