//! Whatever in a text was not used, so that one note can name it.

use crate::language::Text;
use crate::text;

/// The most things that a note names, and the most characters that it quotes of each.
const MOST_NAMED: usize = 6;
const MOST_QUOTED: usize = 30;

#[derive(Default)]
pub(crate) struct Unused {
    named: Vec<Text>,
    has_more: bool,
}

impl Unused {
    /// Takes a stretch of text, unless it is only decoration.
    pub(crate) fn text(&mut self, line: usize, text: &str) {
        if !self.has_more && text.contains(char::is_alphanumeric) {
            self.name(text!("unused-text", text = quoted(text), line));
        }
    }

    /// Takes a part that has a name, and is a `field`, a `column` or a `parameter`.
    pub(crate) fn part(&mut self, kind: &str, name: &str) {
        if !self.has_more {
            self.name(text!("unused-part", kind, name = quoted(name)));
        }
    }

    /// Takes a kind of thing, which is named once however often it comes.
    pub(crate) fn name(&mut self, thing: Text) {
        if self.named.contains(&thing) {
            return;
        }
        self.has_more = self.named.len() == MOST_NAMED;
        if !self.has_more {
            self.named.push(thing);
        }
    }

    pub(super) fn extend(&mut self, other: Self) {
        other.named.into_iter().for_each(|thing| self.name(thing));
        self.has_more |= other.has_more;
    }

    pub(super) fn into_note(mut self) -> Option<Text> {
        if self.has_more {
            self.named.push(text!("unused-more"));
        }
        (!self.named.is_empty()).then(|| text!("note-unused", things = Text::and(self.named)))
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
