//! The user's options, and what the text has shown so far.

use super::columns::Columns;
use super::line::Line;
use super::unused::Unused;
use super::{Found, ReadOptions, Reader, Results};
use crate::format::forms::setters::Imported;
use crate::format::json::LayoutCache;
use crate::format::raw::RawPuzzle;
use crate::format::word::Word;
use crate::format::{Format, ReadError, boxes, symbols};
use crate::grid::{MAX_SIZE, Rules};
use crate::language::Text;
use crate::text;

/// How deep a text may stand inside another, as a line does in a JSON string in a link.
const MAX_NESTING: usize = 3;

#[derive(Default)]
pub(crate) struct Context {
    pub(crate) options: ReadOptions,
    /// The size that the options fix, by any means.
    pub(crate) size: Option<usize>,
    /// The user's symbols, or none.
    pub(crate) symbols: Vec<char>,
    pub(crate) layouts: LayoutCache,
    /// The last puzzle read, which settles doubts about the next.
    pub(crate) previous: Option<Previous>,
    pub(crate) columns: Columns,
    pub(crate) keeps_columns: bool,
    pub(crate) unused: Unused,
    /// Whether each line is to get an answer of its own.
    pub(crate) is_list: bool,
    /// What a spreadsheet's `sep=` line names, which is then folded to a tab.
    pub(crate) separator: Option<u8>,
    nesting: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Previous {
    pub(crate) size: usize,
    pub(crate) format: Format,
    pub(crate) first_symbol: Option<char>,
}

impl Context {
    /// Checks the options.
    pub(super) fn new(options: &ReadOptions) -> Result<Self, Text> {
        let symbols = options.symbols.as_deref().map_or(Ok(Vec::new()), symbols::expand)?;
        let of_box = options.box_shape.map(|[tall, wide]| tall.saturating_mul(wide));
        let sizes = [options.size, of_box, options.symbols.as_ref().map(|_| symbols.len())];
        let size = sizes.iter().find_map(|&size| size);
        if let Some(size) = size {
            if let Some(other) = sizes.iter().flatten().find(|&&other| other != size) {
                return Err(text!("read-options-disagree", size, other));
            }
            if !(1..=MAX_SIZE).contains(&size) {
                return Err(text!("read-options-size", size, limit = MAX_SIZE));
            }
        }
        let from = options.from.map(|from| if from == Format::Sdm { Format::Line } else { from });
        Ok(Self { options: ReadOptions { from, ..options.clone() }, size, symbols, ..Self::default() })
    }

    pub(crate) fn is_from(&self, format: Format) -> bool {
        self.options.from == Some(format)
    }

    /// Whether the last puzzle stood on one line.
    pub(crate) fn follows_line(&self) -> bool {
        self.previous.is_some_and(|last| last.format == Format::Line)
    }

    pub(crate) fn line(&self, number: usize, raw: String) -> Line {
        let mut line = Line::new(number, raw, &self.symbols);
        if let Some(separator) = self.separator {
            line.text.iter_mut().filter(|byte| **byte == separator).for_each(|byte| *byte = b'\t');
        }
        line
    }

    /// Checks a raw puzzle, and chooses its boxes if it has none.
    pub(crate) fn found(&mut self, mut raw: RawPuzzle, format: Format, at: Word) -> Result<Found, ReadError> {
        let size = raw.givens.len().isqrt();
        let mut notes = std::mem::take(&mut raw.notes);
        let rules = raw.rules.take().unwrap_or_else(|| {
            let asked = self.options.box_shape.filter(|[tall, wide]| tall * wide == size);
            let (box_shape, note) = asked.map_or_else(|| boxes::choose(&raw.givens, size), |shape| (shape, None));
            notes.extend(note);
            Rules { box_shape, ..Rules::classic(size) }
        });
        // Detected numerals are the default, and need not be stored.
        raw.symbols.take_if(|symbols| size <= 9 && symbols[0] == '1' && self.symbols.is_empty());
        let puzzle = self.layouts.get(rules).and_then(|layout| raw.into_puzzle(layout));
        Ok(Found { pending_notes: notes, ..Found::new(puzzle.map_err(|error| at.fault(&error))?, format, at.line) })
    }

    /// Takes a puzzle from f-puzzles or SudokuPad.
    pub(crate) fn imported(&mut self, imported: Imported, format: Format, line: usize) -> Found {
        imported.passed_over.iter().for_each(|field| self.unused.part("field", field));
        Found { pending_notes: imported.notes, ..Found::new(imported.puzzle, format, line) }
    }

    /// Reads a text that stands at `at` inside a wrapper of the given form.
    pub(crate) fn read_within(&mut self, text: &str, at: Word, format: Format) -> Results {
        if self.nesting == MAX_NESTING {
            return vec![Err(at.error(0, text!("read-wrapped-too-deep", limit = MAX_NESTING)))];
        }
        let from = self.options.from.filter(|&from| from != format);
        let mut inner = Reader::new(&ReadOptions { from, ..self.options.clone() }).at_line(at.line);
        // A page has tables of all kinds, but a link's or a field's value was meant as a puzzle.
        inner.scanner.needs_puzzle = format != Format::Csv;
        inner.scanner.context.nesting = self.nesting + 1;
        inner.scanner.context.layouts = self.layouts.clone();
        let mut results = Vec::new();
        let mut sink = |result: Result<Found, ReadError>| {
            results.push(match result {
                Ok(found) => Ok(Found { format, line: at.line, ..found }),
                Err(error) => {
                    let column = at.column + if error.line == at.line { error.column - 1 } else { 0 };
                    Err(ReadError { line: at.line, column, ..error })
                }
            });
        };
        inner.feed(text.as_bytes(), &mut sink);
        let unused = inner.end(&mut sink);
        if let Some(Ok(found)) = results.last() {
            self.layouts.keep(found.puzzle.layout());
        }
        if results.is_empty() || results.iter().any(Result::is_ok) {
            self.unused.extend(unused);
        }
        results
    }
}
