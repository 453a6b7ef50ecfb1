//! Text as the forms get it: folded to a byte for each character.

use std::ops::Range;

use super::ReadError;
use crate::grid::GridError;
use crate::language::Text;
use crate::text;

/// Stands for a character that has no ASCII counterpart.
pub(crate) const FOREIGN: u8 = 0x7F;

/// Stands for a byte that was not UTF-8: a piece of a frame, a space or a blank.
pub(crate) const LOST: u8 = 0x1A;

/// The user's own symbols that are not ASCII stand as this, plus their index.
pub(crate) const OWN_SYMBOL: u8 = 0x80;

pub(crate) type Span = Range<usize>;

/// A piece of folded text that knows its place.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Word<'_> {
    /// An error at the byte `index` of this word.
    pub(crate) fn error(&self, index: usize, cause: Text) -> ReadError {
        ReadError::at(self.line, self.column + index, cause)
    }

    /// A fault of the grid that starts here.
    pub(crate) fn fault(&self, error: &GridError) -> ReadError {
        ReadError::of_grid(self.line, self.column, error)
    }

    pub(crate) fn part(&self, range: Span) -> Self {
        Self { column: self.column + range.start, text: &self.text[range], line: self.line }
    }

    /// Its pieces between any of the separators, without empty ones.
    pub(crate) fn split(&self, separators: &[u8]) -> Vec<Self> {
        spans(self.text, &|byte| separators.contains(&byte)).into_iter().map(|span| self.part(span)).collect()
    }

    /// The word for a message: quoted, and short.
    pub(crate) fn shown(&self) -> Text {
        if self.text.iter().any(|&byte| byte >= FOREIGN || byte == LOST) {
            return if self.text.len() == 1 { text!("read-this-character") } else { text!("read-this-text") };
        }
        let start: String = self.text.iter().take(20).map(|&byte| char::from(byte)).collect();
        format!("\"{start}{}\"", if self.text.len() > 20 { "…" } else { "" }).into()
    }
}

/// The stretches of `text` between separators.
pub(crate) fn spans(text: &[u8], is_separator: &dyn Fn(u8) -> bool) -> Vec<Span> {
    let mut start = 0;
    let pieces = text.split(|&byte| is_separator(byte)).map(|piece| {
        start += piece.len() + 1;
        start - piece.len() - 1..start - 1
    });
    pieces.filter(|span| !span.is_empty()).collect()
}

pub(crate) fn find(text: &[u8], wanted: &[u8]) -> Option<usize> {
    text.windows(wanted.len()).position(|window| window.eq_ignore_ascii_case(wanted))
}

/// The length of the white space at the start of `text`.
pub(crate) fn indent(text: &[u8]) -> usize {
    text.len() - text.trim_ascii_start().len()
}

/// The number of bytes that pass a test.
pub(crate) fn count_bytes(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| test(byte)).count()
}
