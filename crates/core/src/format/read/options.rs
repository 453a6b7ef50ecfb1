//! What the user knows about a text, and what its earlier puzzles have shown.

use serde::{Deserialize, Serialize};

use super::line::{Line, Word};
use super::{Found, Reader};
use crate::format::json::Layouts;
use crate::format::symbols;
use crate::format::{Format, ReadError};
use crate::grid::{Layout, MAX_SIZE, Rules};

/// How deep a text may stand inside another, as a line does in a JSON string in a link.
const MAX_WRAPPINGS: usize = 3;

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

#[derive(Default)]
pub(crate) struct Context {
    pub(crate) options: ReadOptions,
    /// The size that the options fix, by any means.
    pub(crate) size: Option<usize>,
    /// The user's symbols, or none.
    pub(crate) symbols: Vec<char>,
    pub(crate) layouts: Layouts,
    /// The last puzzle read, which settles doubts about the next.
    pub(crate) previous: Option<Previous>,
    wrappings: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Previous {
    pub(crate) size: usize,
    pub(crate) format: Format,
    pub(crate) first_symbol: Option<char>,
}

impl Context {
    /// Checks the options.
    pub(super) fn new(options: &ReadOptions) -> Result<Self, String> {
        let symbols = options.symbols.as_deref().map_or(Ok(Vec::new()), symbols::expand)?;
        let of_box = options.box_shape.map(|[tall, wide]| tall.saturating_mul(wide));
        let sizes = [options.size, of_box, options.symbols.as_ref().map(|_| symbols.len())];
        let size = sizes.iter().find_map(|&size| size);
        if let Some(size) = size {
            if let Some(other) = sizes.iter().flatten().find(|&&other| other != size) {
                return Err(format!("the options disagree: one gives a size of {size}, and another {other}"));
            }
            if !(1..=MAX_SIZE).contains(&size) {
                return Err(format!("the options give a size of {size}, but it must be from 1 to {MAX_SIZE}"));
            }
        }
        Ok(Self { options: options.clone(), size, symbols, ..Self::default() })
    }

    pub(crate) fn is_from(&self, format: Format) -> bool {
        self.options.from == Some(format)
    }

    pub(crate) fn line(&self, number: usize, raw: String) -> Line {
        Line::new(number, raw, &self.symbols)
    }

    pub(crate) fn layout(&mut self, rules: Rules, at: Word) -> Result<Layout, ReadError> {
        self.layouts.get(rules).map_err(|error| at.fault(&error))
    }

    /// Reads a text that stands at `at` inside a wrapper of the given form.
    pub(crate) fn read_within(&mut self, text: &str, at: Word, format: Format) -> Vec<Result<Found, ReadError>> {
        if self.wrappings == MAX_WRAPPINGS {
            return vec![Err(at.error(0, format!("texts stand more than {MAX_WRAPPINGS} deep inside each other")))];
        }
        let from = self.options.from.filter(|&from| from != format);
        let mut inner = Reader::new(&ReadOptions { from, ..self.options.clone() });
        inner.scanner.context.wrappings = self.wrappings + 1;
        inner.scanner.context.layouts = self.layouts.clone();
        let mut results = Vec::new();
        let mut sink = |result: Result<Found, ReadError>| {
            results.push(match result {
                Ok(found) => Ok(Found { format, line: at.line, ..found }),
                Err(error) => {
                    let column = at.column + if error.line == 1 { error.column - 1 } else { 0 };
                    Err(ReadError { line: at.line, column, ..error })
                }
            });
        };
        inner.feed(text.as_bytes(), &mut sink);
        inner.finish(&mut sink);
        if let Some(Ok(found)) = results.last() {
            self.layouts.keep(found.puzzle.layout());
        }
        results
    }
}
