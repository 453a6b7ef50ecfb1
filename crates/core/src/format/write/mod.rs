//! The writer.

use serde::{Deserialize, Serialize};

use super::{Format, WriteError};
use crate::grid::{Digit, Puzzle};

/// How to write puzzles. A [`Format`] converts into it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct WriteOptions {
    /// The form.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Format>", optional))]
    pub to: Format,
    /// For a link, the address that stands before `#p=`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub base: Option<String>,
}

impl From<Format> for WriteOptions {
    fn from(to: Format) -> Self {
        Self { to, base: None }
    }
}

/// Puzzles as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Written {
    /// The text. Every line ends with a line feed.
    pub text: String,
    /// A sentence for each kind of thing that the form could not hold.
    pub losses: Vec<String>,
}

/// Writes a collection one puzzle at a time.
#[derive(Clone, Debug)]
pub struct Writer {
    options: WriteOptions,
}

impl Writer {
    /// A writer at the start of a text.
    pub fn new(options: impl Into<WriteOptions>) -> Self {
        Self { options: options.into() }
    }

    /// Appends a puzzle to `out`. On an error nothing is appended, and the writer can go on.
    pub fn write(&mut self, puzzle: &Puzzle, out: &mut String) -> Result<(), WriteError> {
        *out += &match self.options.to {
            Format::Json => serde_json::to_string(puzzle).map_err(|error| WriteError(error.to_string()))? + "\n",
            Format::Link => format!("#p={}", write_solution(puzzle, puzzle.givens(), Format::Line)),
            format => write_solution(puzzle, puzzle.givens(), format),
        };
        Ok(())
    }

    /// Ends the text, and gives a sentence for each kind of thing that the form could not hold.
    pub fn finish(self, _out: &mut String) -> Vec<String> {
        Vec::new()
    }
}

/// Writes a whole collection.
pub fn write(puzzles: &[Puzzle], options: impl Into<WriteOptions>) -> Result<Written, WriteError> {
    let (mut writer, mut text) = (Writer::new(options), String::new());
    puzzles.iter().try_for_each(|puzzle| writer.write(puzzle, &mut text))?;
    let losses = writer.finish(&mut text);
    Ok(Written { text, losses })
}

/// A grid of digits (0 for a blank) in a puzzle's symbols and in [`Format::for_answer`], ending with a line feed.
pub fn write_solution(puzzle: &Puzzle, digits: &[Digit], format: Format) -> String {
    let gap = if puzzle.size() > 9 && puzzle.symbols().is_none() { " " } else { "" };
    let cells: Vec<String> = digits.iter().map(|&d| if d == 0 { ".".into() } else { puzzle.symbol(d) }).collect();
    let width = if format.for_answer() == Format::Line { cells.len().max(1) } else { puzzle.size() };
    cells.chunks(width).map(|row| row.join(gap) + "\n").collect()
}
