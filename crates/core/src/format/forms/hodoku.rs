//! A line of HoDoKu's library: `:technique:digits:grid:removed:eliminations:placements:`.

use std::ops::Range;

use crate::format::read::cells::Contents;
use crate::format::read::line::{Word, spans};
use crate::format::read::options::Context;
use crate::format::{Format, Found, ReadError};
use crate::grid::{Board, Digit, Digits, Puzzle};

/// The puzzle and where it stands, if the line is of this form.
pub(crate) fn read(line: Word, context: &mut Context) -> Option<(Result<Found, ReadError>, Range<usize>)> {
    let start = line.text.len() - line.text.trim_ascii_start().len();
    if !matches!(line.text[start..], [b':', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b':' | b'-', ..]) {
        return None;
    }
    let colons: Vec<usize> = (start..line.text.len()).filter(|&at| line.text[at] == b':').take(5).collect();
    let end = |index: usize| colons.get(index).copied().unwrap_or(line.text.len());
    let field = |index: usize| line.part((end(index) + 1).min(end(index + 1))..end(index + 1));
    Some((position(field(2), field(3), context), 0..line.text.len()))
}

fn position(grid: Word, removed: Word, context: &mut Context) -> Result<Found, ReadError> {
    let mut found = cells(grid)?.into_found(context, Format::Hodoku, None, grid)?;
    let board = Board::new(&found.puzzle);
    let mut candidates: Vec<Digits> = (0..81).map(|cell| board.candidates(cell)).collect();
    for span in spans(removed.text, &|byte| byte == b' ') {
        let word = removed.part(span);
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.text else {
            return Err(word.error(0, format!("{} is not a digit, a row and a column, as in 513", word.shown())));
        };
        candidates[usize::from(row - b'1') * 9 + usize::from(column - b'1')] -= Digits::of(digit - b'0');
    }
    found.puzzle = found.puzzle.with_candidates(candidates).map_err(|error| removed.fault(&error))?;
    Ok(found)
}

/// The grid alone, which people also pass around, if it has entries such as `+7` among other blanks.
pub(crate) fn read_progress(word: Word) -> Option<Result<Contents, ReadError>> {
    let pluses = word.text.iter().filter(|&&byte| byte == b'+').count();
    let are_prefixes = word.text.windows(2).filter(|pair| matches!(pair, [b'+', b'1'..=b'9'])).count() == pluses;
    (pluses > 0 && are_prefixes && word.text.len() == 81 + pluses).then(|| cells(word))
}

fn cells(grid: Word) -> Result<Contents, ReadError> {
    let (mut givens, mut entries): (Vec<Digit>, Vec<Digit>) = (Vec::new(), Vec::new());
    for (index, &byte) in grid.text.iter().enumerate() {
        let digit = match byte {
            b'+' => continue,
            b'.' | b'0'..=b'9' => byte.saturating_sub(b'0'),
            _ => return Err(grid.error(index, format!("{} is no digit", grid.part(index..index + 1).shown()))),
        };
        let is_entry = grid.text[..index].ends_with(b"+");
        givens.push(if is_entry { 0 } else { digit });
        entries.push(if is_entry { digit } else { 0 });
    }
    if givens.len() != 81 {
        return Err(grid.error(0, format!("the grid of a HoDoKu line has 81 cells, but this has {}", givens.len())));
    }
    Ok(Contents { givens, entries: Some(entries), ..Contents::default() })
}

/// `puzzle` is a plain 9x9.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let mut grid = String::new();
    for cell in 0..81 {
        match (puzzle.givens()[cell], puzzle.digit(cell)) {
            (_, 0) => grid.push('.'),
            (0, entry) => grid.extend(['+', char::from(b'0' + entry)]),
            (given, _) => grid.push(char::from(b'0' + given)),
        }
    }
    let mut removed = Vec::new();
    for (cell, (&kept, open)) in
        puzzle.candidates().unwrap_or_default().iter().zip(puzzle.open_candidates()).enumerate()
    {
        removed.extend((open - kept).iter().map(|digit| format!("{digit}{}{}", cell / 9 + 1, cell % 9 + 1)));
    }
    format!(":0000:x:{grid}:{}::\n", removed.join(" "))
}
