//! Text in typed pieces.
//!
//! So that it can pass through Fluent, a piece travels inside a string, fenced by control characters. No text of the
//! user's in a step can contain those, since symbols are letters and digits.

use serde::Serialize;

const FENCE: char = '\u{1}';
const FIELD: char = '\u{2}';

/// What a piece of text names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WordKind {
    /// Nothing on the board.
    Text,
    /// A cell, or a few.
    Cell,
    /// A house, a cage or a constraint.
    House,
    /// A digit, in the puzzle's symbols.
    Digit,
}

/// A piece of a step's text. It is never HTML.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Word {
    /// What it names.
    pub kind: WordKind,
    /// The text.
    pub text: String,
    /// The cells that it names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub cells: Option<Vec<usize>>,
}

/// A typed piece, ready to go into a sentence.
pub(super) fn fence(kind: WordKind, text: &str, cells: &[usize]) -> String {
    let mut piece = String::from_iter([FENCE, char::from(b'0' + kind as u8)]);
    // A cell's index is below 4096, so it fits in one character that is no control character.
    piece.extend(cells.iter().filter_map(|&cell| char::from_u32(cell as u32 + 32)));
    piece.push(FIELD);
    piece.push_str(text);
    piece.push(FENCE);
    piece
}

/// Splits text into its pieces, and gives each sentence that does not start with a cell or a digit its capital.
pub(super) fn split(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut starts_sentence = true;
    for piece in text.split(FENCE).filter(|piece| !piece.is_empty()) {
        let (head, text) = piece.split_once(FIELD).unwrap_or(("", piece));
        let mut head = head.chars();
        let is_kind = |code| move |kind: &WordKind| code == char::from(b'0' + *kind as u8);
        let kinds = [WordKind::Cell, WordKind::House, WordKind::Digit];
        let kind = head.next().and_then(|code| kinds.into_iter().find(is_kind(code))).unwrap_or(WordKind::Text);
        let cells: Vec<usize> = head.map(|cell| (cell as usize).saturating_sub(32)).collect();
        let text = match kind {
            WordKind::Cell | WordKind::Digit => text.to_owned(),
            WordKind::Text | WordKind::House => with_capitals(text, starts_sentence),
        };
        starts_sentence = text.ends_with(". ");
        words.push(Word { kind, text, cells: (!cells.is_empty()).then_some(cells) });
    }
    words
}

fn with_capitals(text: &str, starts_sentence: bool) -> String {
    let mut written = String::with_capacity(text.len());
    for (index, sentence) in text.split_inclusive(". ").enumerate() {
        let mut rest = sentence.chars();
        // In Japanese, the name of a cage starts with that of a cell.
        let is_cell = sentence.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        if (index > 0 || starts_sentence) && !is_cell {
            written.extend(rest.next().into_iter().flat_map(char::to_uppercase));
        }
        written.push_str(rest.as_str());
    }
    written
}
