//! A sukaku: N characters for each cell, of which place k holds digit k or a blank.

use super::context::Context;
use crate::format::raw::RawPuzzle;
use crate::format::symbols::SymbolCounts;
use crate::format::word::Word;
use crate::format::{Format, Found, ReadError};
use crate::grid::{Digit, Digits, MAX_SIZE, cell_name};
use crate::text;

/// The puzzle, unless the word is better read as a character for each cell.
pub(super) fn read(word: Word, context: &mut Context) -> Option<Result<Found, ReadError>> {
    let (length, is_asked) = (word.text.len(), context.is_from(Format::Sukaku));
    let size = (1..=MAX_SIZE).find(|size| size * size * size == length);
    let Some(size) = size.filter(|&size| context.size.is_none_or(|asked| asked == size)) else {
        let message = text!("sukaku-length", length);
        return is_asked.then(|| Err(word.error(0, message)));
    };
    let mut counts = SymbolCounts::new();
    word.text.iter().for_each(|&byte| counts.add(byte));
    let alphabet = context.alphabet(&counts, size);
    let digit = |index: usize| alphabet.digit(word.text[index]);
    let misplaced =
        (0..length).find(|&index| digit(index).is_none_or(|d| d != 0 && usize::from(d) != index % size + 1));
    // 64, 729 and 4096 are squares too. But marks in their places repeat in such a grid's columns, unless they are few.
    let side = length.isqrt();
    let is_square = side * side == length && side <= MAX_SIZE;
    let is_grid = match misplaced {
        Some(_) => side <= 9 || counts.has_letters(),
        None => (0..length).filter(|&index| digit(index) != Some(0)).count() <= side && side <= 9,
    };
    if context.is_from(Format::Line) || is_square && is_grid && !is_asked && context.size.is_none() {
        return None;
    }
    if let Some(index) = misplaced {
        let (shown, name) = (word.part(index..index + 1).shown(), cell_name(index / size, size));
        let message = text!("sukaku-misplaced", place = index % size + 1, cell = name, found = shown);
        return Some(Err(word.error(index, message)));
    }
    let marks = |cell: usize| (cell * size..(cell + 1) * size).filter_map(digit).filter(|&digit| digit != 0).collect();
    let marks: Vec<Digits> = (0..size * size).map(marks).collect();
    let givens: Vec<Digit> = marks.iter().map(|digits| digits.single().unwrap_or(0)).collect();
    let says_more = marks.iter().any(|digits| digits.len() != 1 && digits.len() != size);
    let marks = says_more.then(|| marks.into_iter().map(Some).collect());
    let raw = RawPuzzle { givens, marks, symbols: Some(alphabet.symbols), ..RawPuzzle::default() };
    Some(context.found(raw, Format::Sukaku, word))
}
