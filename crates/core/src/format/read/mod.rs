//! The reader.

mod summary;

use std::str::FromStr;
pub use summary::Summary;

use serde::{Deserialize, Serialize};

use super::json::{Layouts, PuzzleObject};
use super::{Format, ReadError};
use crate::grid::{Puzzle, Rules};

/// What the user knows about the text. Whatever is left out is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The form.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Format>,
    /// The side of the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    /// A box's rows and columns, for forms that don't carry them.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub box_shape: Option<[usize; 2]>,
    /// The symbols of the digits in order, in full or as ranges such as `0-9A-F`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbols: Option<String>,
}

/// A puzzle, and where and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its form.
    pub format: Format,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What the reader chose or passed over, for the user to see.
    pub notes: Vec<String>,
}

/// Everything in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Collection {
    /// What was recognised, such as `9x9, pencil marks, 3 puzzles`.
    pub summary: String,
    /// The puzzles, in order.
    pub puzzles: Vec<Puzzle>,
    /// The puzzles that could not be read. A text with no puzzle has at least one.
    pub errors: Vec<ReadError>,
    /// What the reader chose or passed over, each said once.
    pub notes: Vec<String>,
}

type Sink<'a> = &'a mut dyn FnMut(Result<Found, ReadError>);

/// Reads puzzles from bytes that arrive in pieces of any size.
#[derive(Default)]
pub struct Reader {
    layouts: Layouts,
    partial: Vec<u8>,
    pending: String,
    rows: Vec<Vec<u8>>,
    start: usize,
    line: usize,
    any: bool,
    plain: bool,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new(options: &ReadOptions) -> Self {
        Self { plain: *options == ReadOptions::default(), ..Self::default() }
    }

    /// Numbers the lines from `first_line`, for a text that is a part of a longer one.
    pub fn at_line(mut self, first_line: usize) -> Self {
        self.line = first_line.saturating_sub(1);
        self
    }

    /// Reads more bytes, and reports each puzzle or error that they complete.
    pub fn feed(&mut self, bytes: &[u8], sink: &mut dyn FnMut(Result<Found, ReadError>)) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                self.end_line(sink);
            }
        }
    }

    /// Ends the text. If it held nothing at all, that is an error.
    pub fn finish(mut self, sink: &mut dyn FnMut(Result<Found, ReadError>)) {
        self.end_line(sink);
        if !self.any || !self.pending.is_empty() || !self.rows.is_empty() {
            sink(Err(ReadError::new(self.start.max(1), 1, "there is no whole puzzle here")));
        }
    }

    /// The length of the prefix of `bytes` that is whole plain 9x9 lines, which then count as read.
    pub fn pass_plain(&mut self, bytes: &[u8]) -> usize {
        if !(self.plain && self.partial.is_empty() && self.pending.is_empty() && self.rows.is_empty()) {
            return 0;
        }
        let (length, lines) = sudoqed_kernel::plain_prefix(bytes);
        self.line += lines;
        self.any |= lines > 0;
        length
    }

    fn end_line(&mut self, sink: Sink) {
        self.line += 1;
        let text = String::from_utf8_lossy(&std::mem::take(&mut self.partial)).into_owned();
        if self.pending.is_empty() && self.rows.is_empty() {
            self.start = self.line;
        }
        let text = text.trim();
        if text.is_empty() {
            return;
        }
        let line = self.start;
        let (result, format) = if !self.pending.is_empty() || text.starts_with('{') {
            self.pending += text;
            let result = match serde_json::from_str::<PuzzleObject>(&self.pending) {
                Err(error) if error.is_eof() => return,
                Err(error) => Err(ReadError::new(line, 1, error.to_string())),
                Ok(object) => object.into_puzzle(&mut self.layouts).map_err(|error| ReadError { line, ..error }),
            };
            self.pending.clear();
            (result, Format::Json)
        } else {
            let words: Vec<&str> = text.split_whitespace().collect();
            let cells: Vec<u8> = if words.iter().all(|word| word.len() <= 2) {
                words.iter().map(|word| word.parse().unwrap_or(0)).collect()
            } else {
                words[0].chars().take_while(|&c| c != ',').map(|c| c.to_digit(36).unwrap_or(0) as u8).collect()
            };
            let is_row = cells.len() <= 64 && (cells.len() < 16 || words.len() > 1);
            self.rows.push(cells);
            if is_row && self.rows.len() < self.rows[0].len() {
                return;
            }
            let cells = std::mem::take(&mut self.rows).concat();
            let puzzle = self.layouts.get(Rules::classic(cells.len().isqrt())).and_then(|l| Puzzle::new(l, cells));
            (puzzle.map_err(|e| ReadError::of_grid(line, 1, &e)), if is_row { Format::Rows } else { Format::Line })
        };
        self.any = true;
        sink(result.map(|puzzle| Found { puzzle, format, line, notes: Vec::new() }));
    }
}

/// Reads a whole text.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Collection {
    let mut all = Collection::default();
    let mut sink = |result: Result<Found, ReadError>| match result {
        Ok(found) => all.puzzles.push(found.puzzle),
        Err(error) => all.errors.push(error),
    };
    let mut reader = Reader::new(options);
    reader.feed(bytes, &mut sink);
    reader.finish(&mut sink);
    all.summary = format!("{} puzzles", all.puzzles.len());
    all
}

/// Reads a text that holds exactly one puzzle, in any form.
pub fn read_one(bytes: &[u8], options: &ReadOptions) -> Result<Puzzle, ReadError> {
    let mut only: Option<Result<Puzzle, ReadError>> = None;
    let mut sink = |result: Result<Found, ReadError>| {
        only = Some(match (only.take(), result) {
            (Some(Err(error)), _) | (_, Err(error)) => Err(error),
            (None, Ok(found)) => Ok(found.puzzle),
            (Some(Ok(_)), Ok(second)) => {
                Err(ReadError::new(second.line, 1, "a second puzzle starts here, but only one was expected"))
            }
        });
    };
    let mut reader = Reader::new(options);
    reader.feed(bytes, &mut sink);
    reader.finish(&mut sink);
    only.expect("a finished reader has reported a puzzle or an error")
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle, in any form.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_one(text.as_bytes(), &ReadOptions::default())
    }
}
