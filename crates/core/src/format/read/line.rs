//! The second layer: a line loses its wrapping, and what is left is folded to ASCII.

use crate::format::ReadError;
use crate::format::word::{FOREIGN, LOST, OWN_SYMBOL, Span, Word};
use crate::language::Text;

/// Markup that forums and web pages put around a puzzle.
const TAGS: [&str; 11] =
    ["[code]", "[/code]", "[quote]", "[/quote]", "<pre>", "</pre>", "<code>", "</code>", "<br>", "<br/>", "<br />"];

pub(crate) struct Line {
    pub(crate) number: usize,
    /// As it was written.
    pub(crate) raw: String,
    /// Folded to a byte for each character.
    pub(crate) text: Vec<u8>,
    /// For each byte of `text`, its character's index and byte offset in `raw`. Empty if nothing moved.
    origins: Vec<[u32; 2]>,
}

impl Line {
    pub(crate) fn new(number: usize, raw: String, symbols: &[char]) -> Self {
        let is_plain =
            |byte: u8| matches!(byte, b' '..=b'~' | b'\t') && !matches!(byte, b'<' | b'>' | b'[' | b'&' | b'\\');
        if raw.bytes().all(is_plain) {
            return Self { number, text: raw.clone().into_bytes(), raw, origins: Vec::new() };
        }
        let (mut text, mut origins) = (Vec::new(), Vec::new());
        let mut resume = quote_length(&raw);
        // In a rule of a DOS frame, some pairs of bytes happen to be UTF-8.
        let is_lost_rule =
            raw.contains(char::REPLACEMENT_CHARACTER) && !raw.contains(|c: char| c.is_ascii_alphanumeric());
        for (index, (offset, character)) in raw.char_indices().enumerate() {
            let mut push = |bytes: &[u8]| {
                text.extend_from_slice(bytes);
                origins.resize(text.len(), [index as u32, offset as u32]);
            };
            if offset < resume {
                continue;
            }
            if let Some((length, stand_in)) = markup(&raw[offset..]) {
                resume = offset + length;
                push(stand_in);
            } else if let Some(own) = symbols.iter().position(|&symbol| symbol == character && !symbol.is_ascii()) {
                push(&[OWN_SYMBOL + own as u8]);
            } else if is_lost_rule && !character.is_ascii()
                || character == char::REPLACEMENT_CHARACTER && !is_in_word(&raw, offset)
            {
                push(&[LOST]);
            } else if character == '…' {
                push(b"...");
            } else if let Some(byte) = fold(character) {
                push(&[byte]);
            }
        }
        Self { number, raw, text, origins }
    }

    pub(crate) fn word(&self, range: Span) -> Word<'_> {
        Word { line: self.number, column: self.column(range.start), text: &self.text[range] }
    }

    pub(crate) fn error(&self, index: usize, cause: Text) -> ReadError {
        ReadError::at(self.number, self.column(index), cause)
    }

    /// What was written where `range` of the folded text stands.
    pub(crate) fn written(&self, range: Span) -> &str {
        &self.raw[self.offset(range.start)..self.offset(range.end)]
    }

    /// Where in `raw` a byte of the folded text comes from.
    pub(crate) fn offset(&self, index: usize) -> usize {
        match self.origins.get(index) {
            Some(origin) => origin[1] as usize,
            None if index >= self.text.len() => self.raw.len(),
            None => index,
        }
    }

    pub(crate) fn column(&self, index: usize) -> usize {
        match (self.origins.get(index), self.origins.last()) {
            (Some(origin), _) => origin[0] as usize + 1,
            (None, Some(last)) => last[0] as usize + 2,
            (None, None) => index + 1,
        }
    }
}

/// Whether the U+FFFD at `offset` touches a small letter, and so was a letter itself.
fn is_in_word(raw: &str, offset: usize) -> bool {
    let neighbours = [offset.wrapping_sub(1), offset + char::REPLACEMENT_CHARACTER.len_utf8()];
    neighbours.iter().any(|&at| matches!(raw.as_bytes().get(at), Some(b'a'..=b'w' | b'y' | b'z')))
}

/// The length of an e-mail's `> > ` at the start of a line.
fn quote_length(raw: &str) -> usize {
    let prefix = &raw[..raw.len() - raw.trim_start_matches(['>', ' ']).len()];
    prefix.rfind('>').map_or(0, |last| (last + 2).min(prefix.len()))
}

/// If `text` starts with markup or a terminal's colour code, its length and what it stands for.
fn markup(text: &str) -> Option<(usize, &'static [u8])> {
    let bytes = text.as_bytes();
    let starts = |tag: &str| bytes.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()));
    match bytes {
        [0x1B, b'[', code @ ..] => Some((3 + code.iter().take(32).position(u8::is_ascii_alphabetic)?, b"")),
        [b'&', ..] if starts("&nbsp;") => Some((6, b" ")),
        // An empty box, and the line ends of a string that was copied from a program.
        [b'[', b' ', b']', ..] => Some((3, b" . ")),
        [b'\\', b'n' | b'r', ..] => Some((2, b" ")),
        [b'[' | b'<', ..] => TAGS.iter().find(|tag| starts(tag)).map(|tag| (tag.len(), &b""[..])),
        _ => None,
    }
}

/// A character's ASCII counterpart, or none if it is invisible.
fn fold(character: char) -> Option<u8> {
    let code = character as u32;
    Some(match character {
        ' '..='~' | '\t' => code as u8,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => return None,
        '\n' => b' ',
        _ if character.is_control() => return None,
        _ if character.is_whitespace() => b' ',
        '！'..='～' => (code - 0xFEE0) as u8,
        // Arabic, Persian and Devanagari digits.
        '\u{660}'..='\u{669}' | '\u{6F0}'..='\u{6F9}' => b'0' + (code & 0xF) as u8,
        '\u{966}'..='\u{96F}' => b'0' + (code - 0x966) as u8,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '▢' | '☐' | '○' | '◦' | '⬜' => b'.',
        '×' => b'x',
        '、' => b',',
        '‘' | '’' => b'\'',
        '“' | '”' | '„' => b'"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => b'|',
        '\u{2500}'..='\u{257F}' => b'=',
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        _ => FOREIGN,
    })
}
