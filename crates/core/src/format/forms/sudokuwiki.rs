//! SudokuWiki's two packed forms, each with two characters a cell.

use crate::format::raw::RawPuzzle;
use crate::format::word::Word;
use crate::format::{ReadError, is_square};
use crate::grid::{Digit, Digits, Puzzle, Rules, cell_name};
use crate::text;

/// After a letter for the kind of puzzle: the size, and the version of the form.
const MARK: &str = "9B";

/// The puzzle, if the word is of this form.
pub(crate) fn read(word: Word) -> Option<Result<RawPuzzle, ReadError>> {
    let length = word.text.len();
    if is_square(length) || !word.text.iter().all(u8::is_ascii_alphanumeric) {
        return None;
    }
    let kind = char::from(word.text[0]);
    let cause = match kind {
        _ if !(kind.is_ascii_uppercase() && word.text[1..].starts_with(MARK.as_bytes())) => {
            // Two puzzles that have run together are as long, but pencil marks need letters and a 9x9 has none.
            let result = (length == 162).then(|| cells(word, 32, from_old))?;
            return (result.is_ok() || word.text.iter().any(u8::is_ascii_alphabetic)).then_some(result);
        }
        'S' | 'X' if length == 165 => {
            let rules = (kind == 'X').then(|| Rules { diagonals: true, ..Rules::classic(9) });
            return Some(cells(word.part(3..length), 36, Some).map(|raw| RawPuzzle { rules, ..raw }));
        }
        'S' | 'X' => text!("sudokuwiki-length", mark = format!("{kind}{MARK}"), length),
        _ if length >= 165 => text!("sudokuwiki-variant", mark = format!("{kind}{MARK}")),
        _ => return None,
    };
    Some(Err(word.error(0, cause)))
}

/// A cell of the older form, which is the mask of its candidates times 2, plus 1 for a clue, as the newer has it.
fn from_old(value: u32) -> Option<u32> {
    match (Digits::from_bits(u64::from(value / 2)).single(), value % 2 == 1) {
        (single, true) => single.map(u32::from),
        (Some(digit), false) => Some(9 + u32::from(digit)),
        (None, false) => Some(if value == 0 { 0 } else { 18 + value / 2 }),
    }
}

fn cells(word: Word, base: u32, to_new_form: fn(u32) -> Option<u32>) -> Result<RawPuzzle, ReadError> {
    let (mut givens, mut entries, mut marks) = (vec![0; 81], vec![0; 81], vec![None; 81]);
    for cell in 0..81 {
        let pair = word.part(cell * 2..cell * 2 + 2);
        let figure = |index: usize| char::from(pair.text[index]).to_digit(base);
        match figure(0).zip(figure(1)).and_then(|(high, low)| to_new_form(high * base + low)) {
            Some(value @ 0..=9) => givens[cell] = value as Digit,
            Some(value @ 10..=18) => entries[cell] = value as Digit - 9,
            Some(value @ 19..=529) => marks[cell] = Some(Digits::from_bits(u64::from(value - 18))),
            _ => {
                let (shown, name) = (pair.shown(), cell_name(cell, 9));
                return Err(pair.error(0, text!("sudokuwiki-bad-cell", found = shown, cell = name)));
            }
        }
    }
    let marks = marks.iter().any(Option::is_some).then_some(marks);
    Ok(RawPuzzle { givens, entries: Some(entries), marks, ..RawPuzzle::default() })
}

/// `puzzle` is a 9x9.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let mut text = [if puzzle.layout().rules().diagonals { "X" } else { "S" }, MARK].concat();
    for cell in 0..81 {
        let mask = puzzle.candidates().map_or(0, |candidates| candidates[cell].bits() as u32);
        let value = match (puzzle.givens()[cell], puzzle.digit(cell)) {
            (_, 0) if mask == 0 => 0,
            (_, 0) => 18 + mask,
            (0, entry) => 9 + u32::from(entry),
            (given, _) => u32::from(given),
        };
        text.extend([value / 36, value % 36].into_iter().filter_map(|figure| char::from_digit(figure, 36)));
    }
    text + "\n"
}
