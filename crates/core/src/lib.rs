//! Solves, explains, rates and generates Sudoku from 1x1 to 64x64.

#![forbid(unsafe_code)]

mod budget;
pub mod diagnose;
pub mod format;
pub mod generate;
pub mod grid;
pub mod lines;
pub mod logic;
mod random;
pub mod rating;
pub mod render;
pub mod search;
pub mod verify;

pub use budget::{Budget, OutOfBudget};
pub use grid::Puzzle;
