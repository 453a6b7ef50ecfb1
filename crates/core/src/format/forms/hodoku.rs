//! A line of HoDoKu's library: `:technique:digits:grid:removed:eliminations:placements:`, or just `grid:removed`.

use crate::format::ReadError;
use crate::format::raw::RawPuzzle;
use crate::format::word::{Word, indent};
use crate::grid::Puzzle;
use crate::text;

/// The position, if the line is of this form.
pub(crate) fn read(line: Word) -> Option<Result<RawPuzzle, ReadError>> {
    let start = indent(line.text);
    let colons: Vec<usize> = (start..line.text.len()).filter(|&at| line.text[at] == b':').take(5).collect();
    let end = |index: usize| colons.get(index).copied().unwrap_or(line.text.len());
    let field = |index: usize| line.part((end(index) + 1).min(end(index + 1))..end(index + 1));
    let (grid, removed, last) = if *colons.first()? == start {
        let figures = field(0).text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let has_technique = figures >= 4 && matches!(field(0).text.get(figures), None | Some(b'-'));
        if !has_technique || colons.len() < 2 {
            return None;
        }
        (field(2), field(3), 4)
    } else {
        let grid = line.part(start..end(0));
        let mut words = field(0).text.trim_ascii().split(|&byte| byte == b' ');
        let is_candidate = |word: &[u8]| word.len() == 3 && word.iter().all(|byte| matches!(byte, b'1'..=b'9'));
        if !words.all(is_candidate) || cells(grid).is_err() {
            return None;
        }
        (grid, field(0), 1)
    };
    let has_step = line.text[end(last)..].iter().any(u8::is_ascii_alphanumeric);
    Some(position(grid, removed, has_step))
}

fn position(grid: Word, removed: Word, has_step: bool) -> Result<RawPuzzle, ReadError> {
    let mut raw = RawPuzzle { marks: Some(vec![None; 81]), ..cells(grid)? };
    if has_step {
        raw.notes.push(text!("note-hodoku-step"));
    }
    for word in removed.split(b" ") {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.text else {
            return Err(word.error(0, text!("hodoku-bad-candidate", found = word.shown())));
        };
        raw.removed.push((usize::from(row - b'1') * 9 + usize::from(column - b'1'), digit - b'0'));
    }
    Ok(raw)
}

/// The grid alone, which people also pass around, if it has entries such as `+7` among other blanks.
pub(crate) fn read_progress(word: Word) -> Option<Result<RawPuzzle, ReadError>> {
    let pluses = word.text.iter().filter(|&&byte| byte == b'+').count();
    let are_prefixes = word.text.windows(2).filter(|pair| matches!(pair, [b'+', b'1'..=b'9'])).count() == pluses;
    (pluses > 0 && are_prefixes && word.text.len() == 81 + pluses).then(|| cells(word))
}

fn cells(grid: Word) -> Result<RawPuzzle, ReadError> {
    let (mut givens, mut entries) = (Vec::new(), Vec::new());
    for (index, &byte) in grid.text.iter().enumerate() {
        let digit = match byte {
            b'+' => continue,
            b'.' | b'0'..=b'9' => byte.saturating_sub(b'0'),
            _ => return Err(grid.error(index, text!("hodoku-bad-digit", found = grid.part(index..index + 1).shown()))),
        };
        let is_entry = grid.text[..index].ends_with(b"+");
        givens.push(if is_entry { 0 } else { digit });
        entries.push(if is_entry { digit } else { 0 });
    }
    if givens.len() != 81 {
        return Err(grid.error(0, text!("hodoku-length", count = givens.len())));
    }
    Ok(RawPuzzle { givens, entries: Some(entries), ..RawPuzzle::default() })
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
    let candidates = puzzle.candidates().unwrap_or_default();
    for (cell, (&kept, open)) in candidates.iter().zip(puzzle.open_candidates()).enumerate() {
        removed.extend((open - kept).iter().map(|digit| format!("{digit}{}{}", cell / 9 + 1, cell % 9 + 1)));
    }
    format!(":0000:x:{grid}:{}::\n", removed.join(" "))
}
