//! Whatever in a text was not used, so that one note can name it.

use crate::grid::list;

/// The most things that a note names, and the most characters that it quotes of each.
const MOST_NAMED: usize = 6;
const MOST_QUOTED: usize = 30;

#[derive(Default)]
pub(crate) struct Unused {
    named: Vec<String>,
    has_more: bool,
}

impl Unused {
    /// Takes a stretch of text, unless it is only decoration.
    pub(crate) fn text(&mut self, line: usize, text: &str) {
        if !self.has_more && text.contains(char::is_alphanumeric) {
            self.name(&format!("{} (line {line})", quoted(text)));
        }
    }

    /// Takes a part that has a name, such as a field or a column.
    pub(crate) fn part(&mut self, kind: &str, name: &str) {
        if !self.has_more {
            self.name(&format!("the {kind} {}", quoted(name)));
        }
    }

    /// Takes a kind of thing, which is named once however often it comes.
    pub(crate) fn name(&mut self, thing: &str) {
        if self.named.iter().any(|named| named == thing) {
            return;
        }
        self.has_more = self.named.len() == MOST_NAMED;
        if !self.has_more {
            self.named.push(thing.to_owned());
        }
    }

    pub(super) fn extend(&mut self, other: Self) {
        other.named.iter().for_each(|thing| self.name(thing));
        self.has_more |= other.has_more;
    }

    pub(super) fn into_note(mut self) -> Option<String> {
        self.named.extend(self.has_more.then(|| "more".to_owned()));
        (!self.named.is_empty()).then(|| format!("Passed over: {}.", list(self.named, "and")))
    }
}

/// Text for a message: quoted, and short.
pub(super) fn quoted(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(MOST_QUOTED) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
