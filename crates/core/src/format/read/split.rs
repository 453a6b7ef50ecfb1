//! The ways to cut a line into cells.

use std::ops::Range;

use super::line::spans;

pub(super) type Span = Range<usize>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Fields between this separator, where an empty one is a blank.
    Fields(u8),
    /// Words between spaces, commas and bars.
    Words,
    /// A cell for each character of those words.
    Characters,
    /// The same, where stars, dashes and the like are frame and not blanks.
    Framed,
}

impl Style {
    pub(super) const ALL: [Self; 7] = [
        Self::Fields(b'\t'),
        Self::Fields(b';'),
        Self::Fields(b','),
        Self::Words,
        Self::Characters,
        Self::Fields(b'|'),
        Self::Framed,
    ];

    pub(super) fn is_fields(self) -> bool {
        matches!(self, Self::Fields(_))
    }

    pub(super) fn is_packed(self) -> bool {
        matches!(self, Self::Characters | Self::Framed)
    }

    pub(super) fn split(self, text: &[u8]) -> Vec<Span> {
        let characters = |keep: &dyn Fn(u8) -> bool| {
            (0..text.len()).filter(|&index| keep(text[index])).map(|index| index..index + 1).collect()
        };
        match self {
            Self::Fields(b'|') => between_bars(text),
            Self::Fields(separator) => fields(text, separator),
            Self::Words => spans(text, &is_gap),
            Self::Characters => characters(&|byte| !is_gap(byte)),
            Self::Framed => characters(&|byte| !is_gap(byte) && !b"*+-#=/\\()&".contains(&byte)),
        }
    }
}

/// Whether a character stands between cells.
pub(super) fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\'' | b'`' | b'[' | b']' | b'{' | b'}') || is_bar(byte)
}

pub(super) fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!' | b':')
}

/// The separator that a line of a spreadsheet uses most.
pub(super) fn separator(text: &[u8]) -> Option<u8> {
    let count = |separator: &u8| text.iter().filter(|&byte| byte == separator).count();
    [b',', b';', b'\t'].into_iter().max_by_key(count).filter(|separator| text.contains(separator))
}

/// Splits first and trims afterwards. A separator inside double quotes is text.
pub(super) fn fields(text: &[u8], separator: u8) -> Vec<Span> {
    let (mut fields, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (index, &byte) in text.iter().enumerate() {
        is_quoted ^= byte == b'"';
        if byte == separator && !is_quoted {
            fields.push(trim(text, start..index));
            start = index + 1;
        }
    }
    fields.push(trim(text, start..text.len()));
    fields
}

fn between_bars(text: &[u8]) -> Vec<Span> {
    let mut cells = fields(text, b'|');
    if cells.len() > 2 && cells[cells.len() - 1].is_empty() && cells[0].is_empty() {
        cells.pop();
        cells.remove(0);
    }
    cells
}

/// A field without the spaces and brackets around it, or one pair of quotes.
fn trim(text: &[u8], span: Span) -> Span {
    let without = |padding: &[u8], span: Span| {
        let start = span.start + text[span.clone()].iter().take_while(|byte| padding.contains(byte)).count();
        start..span.end - text[start..span.end].iter().rev().take_while(|byte| padding.contains(byte)).count()
    };
    let span = without(b" \t[]{}", span);
    match text[span.clone()] {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => without(b" ", span.start + 1..span.end - 1),
        _ => span,
    }
}

/// Where a comment starts: at a `#` or `//` that stands after a space and is no annotation of a pencil mark.
pub(super) fn comment_start(text: &[u8]) -> usize {
    let starts = |&index: &usize| match text[index - 1..] {
        [b' ' | b'\t', b'#'] | [b' ' | b'\t', b'/', b'/', ..] => true,
        [b' ' | b'\t', b'#', next, ..] => next == b' ' || next.is_ascii_alphabetic(),
        _ => false,
    };
    (1..text.len()).find(starts).unwrap_or(text.len())
}
