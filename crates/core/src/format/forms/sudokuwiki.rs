//! SudokuWiki's two packed forms, each with two characters a cell.

use crate::format::read::cells::Contents;
use crate::format::read::line::Word;
use crate::format::read::options::Context;
use crate::format::{Format, Found, ReadError};
use crate::grid::{Digit, Digits, Puzzle, cell_name};

const PREFIX: &str = "S9B";

#[derive(Clone, Copy)]
enum Content {
    Blank,
    Clue(Digit),
    Entry(Digit),
    Marks(Digits),
}

impl Content {
    /// In base 32: the mask of candidates times 2, plus 1 for a clue.
    fn from_old(value: u32) -> Option<Self> {
        let digits = Digits::from_bits(u64::from(value / 2));
        match (digits.single(), value % 2 == 1) {
            (single, true) => single.map(Self::Clue),
            (Some(digit), false) => Some(Self::Entry(digit)),
            (None, false) => Some(if digits.is_empty() { Self::Blank } else { Self::Marks(digits) }),
        }
    }

    /// In base 36.
    fn from_new(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::Blank),
            1..=9 => Some(Self::Clue(value as Digit)),
            10..=18 => Some(Self::Entry(value as Digit - 9)),
            19..=529 => Some(Self::Marks(Digits::from_bits(u64::from(value - 18)))),
            _ => None,
        }
    }
}

/// The puzzle, if the word is of this form.
pub(crate) fn read(word: Word, context: &mut Context) -> Option<Result<Found, ReadError>> {
    let length = word.text.len();
    if word.text.starts_with(PREFIX.as_bytes()) && word.text.iter().all(u8::is_ascii_alphanumeric) && length != 625 {
        if length != PREFIX.len() + 162 {
            return Some(Err(word.error(0, format!("an {PREFIX} string has 165 characters, but this has {length}"))));
        }
        return Some(cells(word.part(PREFIX.len()..length), 36, Content::from_new, context));
    }
    // Two puzzles that have run together are as long, but pencil marks need letters and a 9x9 has none.
    let is_packed = length == 162 && word.text.iter().all(u8::is_ascii_alphanumeric);
    let result = is_packed.then(|| cells(word, 32, Content::from_old, context))?;
    (result.is_ok() || word.text.iter().any(u8::is_ascii_alphabetic)).then_some(result)
}

fn cells(word: Word, base: u32, decode: fn(u32) -> Option<Content>, context: &mut Context) -> Result<Found, ReadError> {
    let (mut givens, mut entries, mut marks) = (vec![0; 81], vec![0; 81], vec![None; 81]);
    for cell in 0..81 {
        let pair = word.part(cell * 2..cell * 2 + 2);
        let figure = |index: usize| char::from(pair.text[index]).to_digit(base);
        match figure(0).zip(figure(1)).and_then(|(high, low)| decode(high * base + low)) {
            Some(Content::Blank) => {}
            Some(Content::Clue(digit)) => givens[cell] = digit,
            Some(Content::Entry(digit)) => entries[cell] = digit,
            Some(Content::Marks(digits)) => marks[cell] = Some(digits),
            None => {
                let message =
                    format!("{} at {} is no cell in SudokuWiki's packed form", pair.shown(), cell_name(cell, 9));
                return Err(pair.error(0, message));
            }
        }
    }
    let marks = marks.iter().any(Option::is_some).then_some(marks);
    Contents { givens, entries: Some(entries), marks, ..Contents::default() }.into_found(
        context,
        Format::Sudokuwiki,
        None,
        word,
    )
}

/// `puzzle` is a 9x9.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let mut text = PREFIX.to_owned();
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
