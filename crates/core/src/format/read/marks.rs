//! Pencil marks: a group of candidates for each cell.

use super::cells::{Cells, Token};
use super::context::Context;
use crate::format::raw::RawPuzzle;
use crate::format::symbols::{Alphabet, SymbolCounts, is_blank, is_symbol};
use crate::format::word::LOST;
use crate::format::{Format, ReadError};
use crate::grid::{Digit, Digits};
use crate::text;

/// The most characters that a forum's annotations, as in `*36-9`, add to a group.
const MAX_ANNOTATIONS: usize = 5;

pub(super) fn read(cells: &Cells, context: &Context) -> Result<RawPuzzle, ReadError> {
    let size = cells.size();
    let mut counts = SymbolCounts::new();
    cells.words.iter().flat_map(|word| word.text).for_each(|&byte| counts.add(byte));
    let is_asked = context.is_from(Format::PencilMarks);
    let are_numbers = context.symbols.is_empty() && cells.are_numbered();
    let alphabet = if size <= 9 && counts.has_numerals() && context.symbols.is_empty() {
        Alphabet::usual(size)
    } else {
        // Marks leave no blanks, so a 0 among them is a digit.
        counts.add(b'.');
        context.alphabet(&counts, size)
    };
    let digits = if are_numbers { text!("read-digits-to", size) } else { alphabet.ranges().into() };
    let (mut givens, mut entries, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, word) in cells.words.iter().enumerate() {
        let group = match Token::of(word.text) {
            Token::Blank => Some(None),
            Token::Symbol(byte) if alphabet.digit(byte) == Some(0) => Some(None),
            _ if word.text == b"()" => Some(Some(Digits::EMPTY)),
            _ if are_numbers => numbers(word.text, size).map(Some),
            _ => group(word.text, &alphabet).map(Some),
        };
        let group = group.ok_or_else(|| cells.misfit(cell, &digits))?;
        let is_lone_candidate = matches!(word.text, [b'(', .., b')']);
        let digit = group.and_then(Digits::single).filter(|_| !is_lone_candidate).unwrap_or(0);
        let is_entry = matches!(word.text, [b'u' | b'+', _, ..]);
        givens.push(if is_entry { 0 } else { digit });
        entries.push(if is_entry { digit } else { 0 });
        marks.push(group.filter(|_| digit == 0));
    }
    let groups = marks.iter().flatten().count();
    let blanks = (0..marks.len()).filter(|&cell| marks[cell].is_none() && givens[cell] | entries[cell] == 0).count();
    // A stray 12 among blanks is more likely a slip than a pair of marks, and tiny grids of groups are bands of rows.
    if !is_asked
        && (size < 4 || groups <= 2 && groups < blanks)
        && let Some(cell) = marks.iter().position(Option::is_some)
    {
        let mut error = cells.misfit(cell, &digits);
        error.cause = text!("read-perhaps-marks", cause = error.cause);
        let options = super::ReadOptions { from: Some(Format::PencilMarks), ..context.options.clone() };
        return Err(error.with_readings([(Format::PencilMarks.text(), options)]));
    }
    let symbols = (!are_numbers).then_some(alphabet.symbols);
    Ok(RawPuzzle {
        givens,
        entries: Some(entries),
        marks: (groups > 0).then_some(marks),
        symbols,
        ..RawPuzzle::default()
    })
}

/// Whether place k of `text` holds digit k or a blank.
pub(crate) fn is_in_place(text: &[u8], alphabet: &Alphabet) -> bool {
    text.len() == alphabet.symbols.len()
        && text.iter().zip(1..).all(|(&byte, place)| alphabet.digit(byte).is_some_and(|d| d == 0 || d == place))
}

/// A group such as `369`, `*36-9`, `a36`, `..3..6..9` or `3AF`.
fn group(text: &[u8], alphabet: &Alphabet) -> Option<Digits> {
    let digit = |&byte: &u8| alphabet.digit(byte).filter(|&digit| digit != 0);
    let listed: Vec<Digit> = text.iter().filter_map(digit).collect();
    let digits: Digits = listed.iter().copied().collect();
    let are_numerals = alphabet.symbols.iter().all(char::is_ascii_digit);
    let is_annotation = |byte: u8| match byte {
        b'0'..=b'9' | b'.' | b' ' | LOST => false,
        _ => are_numerals || !is_symbol(byte) && !is_blank(byte) || matches!(byte, b'*' | b'-' | b'+'),
    };
    let is_annotated = text.len() <= listed.len() + MAX_ANNOTATIONS
        && text.iter().all(|byte| digit(byte).is_some() || is_annotation(*byte));
    // Letters in any other order are a word.
    let is_ordered = are_numerals || listed.is_sorted();
    let is_group = is_annotated && is_ordered && digits.len() == listed.len() || is_in_place(text, alphabet);
    (is_group && !digits.is_empty()).then_some(digits)
}

/// A group such as `3/10/16`.
fn numbers(text: &[u8], size: usize) -> Option<Digits> {
    let number = |part: &[u8]| match Token::of(part) {
        Token::Symbol(numeral @ b'1'..=b'9') => Some(numeral - b'0'),
        Token::Number(number) if usize::from(number) <= size => Some(number),
        _ => None,
    };
    let text = match text {
        [b'(', inside @ .., b')'] | [b'+' | b'u', inside @ ..] => inside,
        _ => text,
    };
    text.split(|&byte| byte == b'/').map(number).collect()
}
