//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.

use crate::format::ReadError;
use crate::format::raw::RawPuzzle;
use crate::format::word::Word;
use crate::grid::Puzzle;
use crate::text;

pub(crate) const HEAD: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoqed</name>\n";
pub(crate) const FOOT: &str = "</opensudoku>\n";

/// A game in progress. After a line with a version, each cell has its value, as many kinds of notes as that version
/// knows, and whether it is editable, with a `|` after each.
pub(crate) fn read_saved(data: Word) -> Result<RawPuzzle, ReadError> {
    let cells = data.text.rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    let fields: Vec<&[u8]> = cells.strip_suffix(b"|").unwrap_or(cells).split(|&byte| byte == b'|').collect();
    if fields.len() < 3 * 81 || !fields.len().is_multiple_of(81) {
        return Err(data.error(0, text!("opensudoku-length", count = fields.len())));
    }
    let (mut raw, mut entries) = (RawPuzzle::default(), Vec::new());
    for cell in fields.chunks(fields.len() / 81) {
        let &[&[value @ b'0'..=b'9'], ref notes @ .., &[editable @ (b'0' | b'1')]] = cell else {
            return Err(data.error(0, text!("opensudoku-bad-cell", number = entries.len() + 1)));
        };
        raw.givens.push(if editable == b'0' { value - b'0' } else { 0 });
        entries.push(value - b'0');
        if notes.iter().any(|&notes| !matches!(notes, b"-" | b"0" | b"")) {
            raw.notes = vec![text!("note-saved-notes")];
        }
    }
    Ok(RawPuzzle { entries: Some(entries), ..raw })
}

/// Text that stays text in XML. Characters that XML forbids become spaces.
pub(crate) fn escape(text: &str) -> String {
    let is_forbidden = |character: char| character.is_control() || matches!(character, '\u{FFFE}' | '\u{FFFF}');
    quick_xml::escape::escape(text.replace(is_forbidden, " ")).into_owned()
}

/// `puzzle` is a 9x9.
pub(crate) fn write(puzzle: &Puzzle, title: &str) -> String {
    format!("  <game data=\"{}\" note=\"{}\" />\n", puzzle.givens_with_zeros(), escape(title))
}
