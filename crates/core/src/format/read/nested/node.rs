//! A value in brackets, taken apart a level at a time.
//!
//! Our own objects go to `serde_json`. This is for everything else, which is often not JSON: Python, NumPy and C write
//! other quotes, commas and brackets. It also knows where each cell stands.

use crate::format::ReadError;
use crate::format::word::Word;
use crate::text;

/// The most items in one list or object.
const MAX_ITEMS: usize = 200_000;

#[derive(Clone, Copy)]
pub(super) struct JsonNode<'a> {
    /// Its name, if it is in an object.
    pub(super) key: &'a str,
    pub(super) text: &'a str,
    pub(super) line: usize,
    pub(super) column: usize,
}

impl<'a> JsonNode<'a> {
    pub(super) fn is_bracketed(&self) -> bool {
        self.text.starts_with(['[', '{'])
    }

    pub(super) fn is_quoted(&self) -> bool {
        self.text.starts_with(['"', '\''])
    }

    /// Whether it says that there is nothing: no value, `false`, or an empty one.
    pub(super) fn is_nothing(&self) -> bool {
        let inside = self.text.trim_matches(['"', '\'', '[', ']', '{', '}', ' ', '\n']);
        ["", "null", "none", "false"].iter().any(|word| inside.eq_ignore_ascii_case(word))
    }

    /// Its text, without quotes.
    pub(super) fn word(&self) -> Word<'a> {
        let text = if self.is_quoted() { self.text.trim_matches(['"', '\'']).trim() } else { self.text };
        // NumPy writes a whole number as `5.`.
        let text = text.strip_suffix('.').filter(|number| number.parse::<u8>().is_ok()).unwrap_or(text);
        Word { text: text.as_bytes(), line: self.line, column: self.column + usize::from(self.is_quoted()) }
    }

    /// What a string says.
    pub(super) fn string(&self) -> String {
        serde_json::from_str(self.text).unwrap_or_else(|_| self.text.trim_matches(['"', '\'']).to_owned())
    }

    pub(super) fn items(&self) -> Result<Vec<Self>, ReadError> {
        let (mut items, mut key): (Vec<Self>, _) = (Vec::new(), "");
        let (mut line, mut column) = (self.line, self.column + 1);
        let mut rest = if self.is_bracketed() { &self.text[1..] } else { "" };
        while let Some(first) = rest.chars().next() {
            let length = item_length(rest).max(first.len_utf8());
            let text;
            (text, rest) = rest.split_at(length);
            if first == ':' {
                key = items.pop().map_or("", |name| name.text.trim_matches(['"', '\'']));
            } else if !is_between(first) {
                items.push(Self { key: std::mem::take(&mut key), text, line, column });
            }
            if items.len() > MAX_ITEMS {
                return Err(self.word().error(0, text!("json-list-too-long", limit = MAX_ITEMS)));
            }
            for character in text.chars() {
                (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
            }
        }
        Ok(items)
    }
}

fn is_between(character: char) -> bool {
    matches!(character, ' ' | '\n' | ',' | ';' | ':' | ']' | '}')
}

/// The length of the string, word or bracketed value at the start of `text`.
fn item_length(text: &str) -> usize {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    for (index, character) in text.char_indices() {
        match (quote, character) {
            (Some(_), '\n') => quote = None,
            (Some(mark), _) => {
                quote = (is_escaped || character != mark).then_some(mark);
                is_escaped = !is_escaped && character == '\\';
            }
            (None, '"' | '\'') => quote = Some(character),
            (None, '[' | '{') => depth += 1,
            _ if depth == 0 && is_between(character) => return index,
            (None, ']' | '}') if depth == 1 => return index + 1,
            (None, ']' | '}') => depth -= 1,
            _ => {}
        }
    }
    text.len()
}
