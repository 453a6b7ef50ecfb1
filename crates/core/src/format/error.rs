//! Why text could not be read or written.

use serde::Serialize;

use super::{Format, ReadOptions};
use crate::grid::{Cell, GridError};
use crate::language::{Language, Text};
use crate::text;

/// Text that is no puzzle, or could be more than one.
#[derive(Clone, Debug, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: usize,
    /// The character at fault within that line, from 1.
    pub column: usize,
    /// The cause.
    pub message: String,
    /// The cells at fault, if the fault has a place on the grid.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Cell>>", optional))]
    pub cells: Vec<Cell>,
    /// If the text is ambiguous, the ways to read it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Reading>>", optional))]
    pub readings: Vec<Reading>,
    /// The message before translation. The reader drops most of its errors, so only those that it reports are translated.
    #[serde(skip)]
    pub(super) cause: Text,
}

/// One way to read ambiguous text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reading {
    /// What the text would be, such as `a 4x4 sukaku`.
    pub description: String,
    /// The options that read it so.
    pub options: ReadOptions,
}

impl ReadError {
    /// An error at a place in a text.
    #[doc(hidden)]
    pub fn new(line: usize, column: usize, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { message: message.clone(), ..Self::at(line, column, message.into()) }
    }

    /// An error that has no `message` until [`Self::in_language`] gives it one.
    pub(super) fn at(line: usize, column: usize, cause: Text) -> Self {
        Self { line, column, message: String::new(), cells: Vec::new(), readings: Vec::new(), cause }
    }

    pub(super) fn in_language(self, language: &Language) -> Self {
        Self { message: language.say(&self.cause), ..self }
    }

    /// The place and the cause, in any language.
    pub fn text(&self) -> Text {
        text!("read-error", line = self.line, column = self.column, cause = self.cause)
    }

    /// What `serde_json` found wrong with `text`, in a player's words and with the column in characters.
    #[doc(hidden)]
    pub fn of_json(text: &str, error: &serde_json::Error) -> Self {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
        let mut cause: String = cause.chars().take(300).collect();
        let whole = "a whole number";
        for (kind, words) in [("u8", "a digit"), ("usize", whole), ("u32", whole), ("a sequence", "a list")] {
            cause = cause.replace(&format!("expected {kind}"), &format!("expected {words}"));
        }
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or("");
        let column = line.char_indices().take_while(|&(offset, _)| offset < error.column()).count();
        Self::new(error.line().max(1), column.max(1), cause)
    }

    pub(super) fn with_readings(self, readings: impl IntoIterator<Item = (Text, ReadOptions)>) -> Self {
        let reading =
            |(what, options): (Text, ReadOptions)| Reading { description: options.language.say(&what), options };
        Self { readings: readings.into_iter().map(reading).collect(), ..self }
    }

    pub(super) fn of_grid(line: usize, column: usize, error: &GridError) -> Self {
        Self { cells: error.cells().to_vec(), ..Self::at(line, column, error.text()) }
    }
}

/// By what a caller can see of it.
impl PartialEq for ReadError {
    fn eq(&self, other: &Self) -> bool {
        (self.line, self.column, &self.message) == (other.line, other.column, &other.message)
            && (&self.cells, &self.readings) == (&other.cells, &other.readings)
    }
}

/// A puzzle that a form cannot hold at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(pub(super) Text);

impl WriteError {
    /// The message, in any language.
    pub fn text(&self) -> Text {
        self.0.clone()
    }
}

/// A name that is no [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no format {0:?}; choose from {ids}", ids = Format::ALL.iter().map(|f| f.id()).collect::<Vec<_>>().join(", "))]
pub struct UnknownFormat(pub(super) String);
