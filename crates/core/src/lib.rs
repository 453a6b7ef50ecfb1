//! Solves, explains, rates and generates Sudoku from 1x1 to 64x64.
//!
//! ```
//! use sudoqed::format::{ReadOptions, read_one};
//! use sudoqed::logic::{LogicOptions, explain};
//!
//! let text = "1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5";
//! let puzzle = read_one(text.as_bytes(), &ReadOptions::default())?;
//! let path = explain(&puzzle, &LogicOptions::default(), &mut sudoqed::Budget::unlimited(), &mut |_step| {});
//! assert!(path.solved);
//! # Ok::<(), sudoqed::format::ReadError>(())
//! ```
//!
//! | to | see |
//! | --- | --- |
//! | read or write a [`Puzzle`], or build one | [`mod@format`], [`grid`] |
//! | solve or count, one puzzle or millions of lines | [`search`], [`lines`] |
//! | explain or hint, and check the proofs | [`logic`], [`verify`] |
//! | rate, set, repair and print | [`rating`], [`generate`], [`diagnose`], [`render`] |
//! | have the words in another language | [`language`] |
//! | compare puzzles, and find backdoors | [`collection`] |
//!
//! Long work takes a [`Budget`], which is how a caller limits, watches or cancels it.

#![forbid(unsafe_code)]

mod budget;
pub mod collection;
pub mod diagnose;
mod draft;
pub mod format;
pub mod generate;
pub mod grid;
pub mod language;
pub mod lines;
pub mod logic;
mod random;
pub mod rating;
pub mod render;
pub mod search;
pub mod verify;

pub use budget::{Budget, OutOfBudget};
pub use grid::Puzzle;

/// Runs the README's example.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
