//! The ways to cut a line into cells.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::line::Line;
use crate::format::word::{LOST, Span, spans};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Fields between this separator, where an empty one is a blank.
    Fields(u8),
    /// Fields between bars, with a bar at each end.
    Bars,
    /// Words between spaces, commas and bars.
    Words,
    /// A cell for each character of those words.
    Characters,
    /// The same, where stars, dashes and the like are frame and not blanks.
    Framed,
    /// The same, where bytes that were not UTF-8 are blanks and not frame.
    Lossy,
}

impl Style {
    pub(super) const ALL: [Self; 9] = [
        Self::Fields(b'\t'),
        Self::Fields(b';'),
        Self::Fields(b','),
        Self::Words,
        Self::Characters,
        Self::Fields(b'|'),
        Self::Bars,
        Self::Framed,
        Self::Lossy,
    ];

    pub(super) fn is_fields(self) -> bool {
        matches!(self, Self::Fields(_) | Self::Bars)
    }

    pub(super) fn is_packed(self) -> bool {
        matches!(self, Self::Characters | Self::Framed | Self::Lossy)
    }

    pub(super) fn split(self, text: &[u8]) -> Vec<Span> {
        let characters = |keep: &dyn Fn(u8) -> bool| {
            (0..text.len()).filter(|&index| keep(text[index])).map(|index| index..index + 1).collect()
        };
        match self {
            Self::Bars => between_bars(text),
            Self::Fields(separator) => fields(text, separator),
            Self::Words => spans(text, &is_gap),
            Self::Characters => characters(&|byte| !is_gap(byte)),
            Self::Lossy => characters(&|byte| !is_gap(byte) || byte == LOST),
            Self::Framed => characters(&|byte| !is_gap(byte) && !b"*+-#=/\\()&".contains(&byte)),
        }
    }
}

/// Whether a character stands between cells.
pub(super) fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\'' | b'`' | b'[' | b']' | b'{' | b'}') || is_bar(byte)
}

pub(super) fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!' | b':' | LOST)
}

/// The separator that a line of a spreadsheet uses most.
pub(super) fn separator(text: &[u8]) -> Option<u8> {
    let count = |separator: &u8| text.iter().filter(|&byte| byte == separator).count();
    [b',', b';', b'\t'].into_iter().max_by_key(count).filter(|separator| text.contains(separator))
}

/// What each separator is turned into, so that one parser serves them all. No text holds it.
const SEPARATOR: u8 = 0xFF;

thread_local! {
    /// It takes far longer to build than to read a line.
    static PARSER: RefCell<Reader> =
        RefCell::new(ReaderBuilder::new().delimiter(SEPARATOR).terminator(Terminator::Any(0)).build());
}

/// Gives `take` where each field stands, with its quotes, and what it says. False if the last one's quote is open.
fn parse(text: &[u8], separator: u8, take: &mut dyn FnMut(Span, &[u8])) -> bool {
    let line: Vec<u8> =
        text.iter().map(|&byte| if byte == separator { SEPARATOR } else { byte }).chain([SEPARATOR]).collect();
    let mut output = vec![0; line.len()];
    let mut start = 0;
    let mut is_closed = true;
    PARSER.with_borrow_mut(|parser| {
        parser.reset();
        while start < line.len() {
            let (result, read, written) = parser.read_field(&line[start..], &mut output);
            take(start..start + read - 1, &output[..written]);
            (start, is_closed) = (start + read, matches!(result, ReadFieldResult::Field { .. }));
        }
    });
    is_closed
}

/// Splits first and trims afterwards. A separator inside double quotes is text.
pub(super) fn fields(text: &[u8], separator: u8) -> Vec<Span> {
    let mut fields = Vec::new();
    parse(text, separator, &mut |span, _| fields.push(trim(text, span)));
    fields
}

/// What a field says, as it was written.
pub(super) fn field_text(line: &Line, separator: u8, index: usize) -> String {
    let mut spans = Vec::new();
    parse(&line.text, separator, &mut |span, _| spans.push(span));
    let text = spans.get(index).map_or("", |span| line.written(span.clone()).trim());
    unquoted(text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(text))
}

/// A field without its quotes, if it has them at both ends.
pub(super) fn unquoted(field: &str) -> String {
    let mut plain = field.to_owned();
    if field.starts_with('"') && field.ends_with('"') {
        parse(field.as_bytes(), SEPARATOR, &mut |_, text| plain = String::from_utf8_lossy(text).trim().to_owned());
    }
    plain
}

/// What follows the quote of a last field that is still open.
pub(super) fn open_field(text: &[u8]) -> Option<&[u8]> {
    let mut start = 0;
    // A row that starts with such a field has shown no separator yet, and any will do.
    let is_closed = parse(text, separator(text).unwrap_or(b','), &mut |span, _| start = span.start);
    text.get(start + 1..).filter(|_| !is_closed)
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
    let span = without(&[b' ', b'\t', b'[', b']', b'{', b'}', LOST], span);
    match text[span.clone()] {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => without(b" ", span.start + 1..span.end - 1),
        _ => span,
    }
}

/// Where a comment starts: at a `#` or `//` that stands after a space and is no annotation of a pencil mark.
pub(super) fn comment_start(text: &[u8]) -> usize {
    if !text.contains(&b'#') && !text.contains(&b'/') {
        return text.len();
    }
    let starts = |&index: &usize| match text[index - 1..] {
        [b' ' | b'\t', b'#'] | [b' ' | b'\t', b'/', b'/', ..] => true,
        [b' ' | b'\t', b'#', next, ..] => next == b' ' || next.is_ascii_alphabetic(),
        _ => false,
    };
    (1..text.len()).find(starts).unwrap_or(text.len())
}
