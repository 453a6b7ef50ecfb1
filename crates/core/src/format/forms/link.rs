//! Links: ours, SudokuWiki's, SudokuExchange's, and any other that has a puzzle in it. None is ever opened.

use percent_encoding::percent_decode;

use super::packed;
use crate::format::ReadError;
use crate::format::word::{Span, Word, find, spans};
use crate::grid::{Puzzle, Rules};
use crate::text;

/// The parameters that are known to hold the puzzle, so that anything else there is an error.
const KEYS: [&[u8]; 3] = [b"p", b"bd", b"s"];

/// A parameter of a link, or a piece of its path, which has no key.
pub(crate) struct Parameter<'a> {
    pub(crate) key: &'a [u8],
    pub(crate) value: Word<'a>,
    /// Whether the puzzle belongs here.
    pub(crate) is_known: bool,
}

impl Parameter<'_> {
    /// What it says, which may be a puzzle in any form.
    pub(crate) fn text(&self) -> String {
        let text = percent_decode(self.value.text).decode_utf8_lossy().into_owned();
        if self.key == b"s" { expand_runs(&text).unwrap_or(text) } else { text }
    }
}

/// The parts of a word, if it is a link.
pub(crate) fn parts(word: Word) -> Vec<Parameter> {
    let text = &word.text[..bare_length(word.text)];
    let part = |span: Span| {
        let equals = text[span.clone()].iter().position(|&byte| byte == b'=');
        let key = &text[span.start..span.start + equals.unwrap_or(0)];
        let value = word.part(span.start + equals.map_or(0, |at| at + 1)..span.end);
        let is_known = KEYS.contains(&key) && (value.text.len() >= 12 || text.starts_with(b"#p=") || key == b"bd");
        Parameter { key, value, is_known }
    };
    // Our own fragment and Solo's may hold the marks that part other links.
    if let Some(start) = find(text, b"#p=").map(|at| at + 1) {
        spans(&text[start..], &|byte| byte == b'&').iter().map(|at| part(start + at.start..start + at.end)).collect()
    } else if let Some(start) = find(text, b"solo.html#").map(|at| at + b"solo.html#".len()) {
        vec![Parameter { is_known: true, ..part(start..text.len()) }]
    } else if [&b"://"[..], b"www.", b"?bd=", b"?s=", b".html#"].iter().any(|sign| find(text, sign).is_some()) {
        spans(text, &|byte| b"?&#/".contains(&byte)).into_iter().map(part).collect()
    } else {
        Vec::new()
    }
}

/// A link's length without the marks that sentences and Markdown put after it. After other dots, a dot may be a blank.
pub(crate) fn bare_length(link: &[u8]) -> usize {
    let without = |marks: &[u8]| link.iter().rposition(|byte| !marks.contains(byte)).map_or(0, |last| last + 1);
    let length = without(b"),;'!?.");
    let value = link[..length].rsplit(|byte| b"=/#".contains(byte)).next().unwrap_or_default();
    let dots = link[length..].iter().take_while(|&&byte| byte == b'.').count();
    let lacks_one = value.len() == 80 && value.iter().all(u8::is_ascii_digit);
    if value.contains(&b'.') || dots > 1 || lacks_one { length + dots } else { length }
}

/// SudokuWiki's variants differ only in the name of the page.
pub(crate) fn with_variant(mut rules: Rules, link: Word) -> Result<Rules, ReadError> {
    let page = link.text.split(|&byte| byte == b'?').next().unwrap_or_default();
    let names = |name: &[u8]| find(page, name).is_some();
    if names(b"jigsaw") || names(b"killer") || names(b"colour") || names(b"str8ts") {
        return Err(link.error(0, text!("link-unknown-variant")));
    }
    rules.diagonals |= names(b"sudokux");
    rules.windows |= names(b"windoku");
    Ok(rules)
}

/// SudokuExchange's short form: a figure in base 60 is a cell, plus ten for each blank that follows it.
fn expand_runs(text: &str) -> Option<String> {
    let mut cells = String::new();
    for character in text.chars().take(82) {
        let value = character.to_digit(36)? + if character.is_ascii_lowercase() { 26 } else { 0 };
        cells.push(char::from_digit(value % 10, 10)?);
        cells.extend((0..value / 10).map(|_| '0'));
    }
    (cells.len() == 81).then_some(cells)
}

/// A link that holds all of the puzzle. Blanks are zeros, since mail and chat programs cut dots off a link's end.
pub(crate) fn write(puzzle: &Puzzle, base: &str) -> String {
    let base = base.split('#').next().unwrap_or_default();
    let is_plain = puzzle.layout().is_classic_nine()
        && !puzzle.needs_version_2()
        && !puzzle.has_progress()
        && puzzle.notes().is_none()
        && puzzle.title().is_none()
        && puzzle.symbols().is_none();
    format!("{base}#p={}\n", if is_plain { puzzle.givens_with_zeros() } else { packed::write(puzzle) })
}
