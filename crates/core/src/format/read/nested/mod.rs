//! JSON, and the arrays of other languages: gathers each value, however many lines it takes.

mod node;
mod objects;
mod puzzles;

use node::JsonNode;

use super::Results;
use super::context::Context;
use super::decode::MAX_BYTES;
use super::line::Line;
use crate::format::ReadError;
use crate::format::word::indent;
use crate::text;

/// The most brackets that may be open at once.
const MAX_DEPTH: usize = 32;

/// A value whose brackets are still open.
#[derive(Default)]
pub(super) struct ValueBuffer {
    text: String,
    /// Where `text` starts.
    line: usize,
    column: usize,
    depth: usize,
    /// Whether it stands in a list of objects, which are read one by one.
    is_in_list: bool,
    /// Whether it has passed a limit, and is only being skipped.
    is_refused: bool,
}

/// Where in the line a value opens. A flat list that closes on its line is left to be read as a row.
pub(super) fn opening(line: &Line) -> Option<usize> {
    let text = &line.text[..];
    // Most lines have no bracket, and this search is far quicker than the one below.
    if !text.contains(&b'[') && !text.contains(&b'{') {
        return None;
    }
    let indent = indent(text);
    let is_opener = |&at: &usize| matches!(text[at], b'[' | b'{') && text.get(at + 1) != Some(&b']');
    let from = match text.get(indent)? {
        b'[' | b'{' => indent,
        _ => text.iter().take(80).position(|byte| b"=(".contains(byte))?,
    };
    let start = (from..text.len().min(from + 40)).find(is_opener)?;
    let rest = text[start + 1..].trim_ascii_start();
    let key = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let is_object = text[start] == b'{' && rest.iter().take(60).any(|&byte| byte == b':');
    let opens = match rest.first() {
        None | Some(b'[' | b'{') => true,
        Some(b'"' | b'\'') if is_object => true,
        Some(b'"' | b'\'' | b'0'..=b'9') => !rest.iter().any(|byte| b"]}".contains(byte)),
        _ => is_object && rest.get(key) == Some(&b':'),
    };
    opens.then_some(start)
}

impl ValueBuffer {
    pub(super) fn is_open(&self) -> bool {
        self.depth > 0 || self.is_in_list
    }

    /// Whether a line starts afresh, so that the open value must have been cut short.
    pub(super) fn is_interrupted_by(&self, line: &Line) -> bool {
        let expects_object =
            || self.depth == 0 || ["[", ":", "},"].iter().any(|end| self.text.trim_end().ends_with(end));
        let is_puzzle = line.text.len() >= 16 && line.text.iter().take(16).all(|byte| b"0123456789.".contains(byte));
        is_puzzle || line.text.starts_with(b"{\"") && !expects_object()
    }

    /// Ends the value, which is an error if it is still open.
    pub(super) fn close(&mut self) -> Option<ReadError> {
        let ended = std::mem::take(self);
        (ended.is_open() && !ended.is_refused).then(|| ReadError::at(ended.line, ended.column, text!("json-unclosed")))
    }

    /// Reads a line from the folded byte `start` on.
    pub(super) fn feed(&mut self, line: &Line, start: usize, context: &mut Context) -> Results {
        let mut results = Vec::new();
        let mut quote = None;
        let mut is_escaped = false;
        let (before, rest) = line.raw.split_at(line.offset(start));
        let mut outside = before.to_owned();
        for (index, (offset, mut character)) in rest.char_indices().enumerate() {
            let column = line.column(start) + index;
            if let Some(mark) = quote {
                quote = (is_escaped || character != mark).then_some(mark);
                is_escaped = !is_escaped && character == '\\';
            } else if character == '#' || rest[offset..].starts_with("//") {
                outside += &rest[offset..];
                break;
            } else if matches!(character, '"' | '\'') {
                quote = Some(character);
            } else if character.is_whitespace() {
                character = ' ';
            } else if matches!(character, '[' | '{') {
                self.open(character, line.number, column);
            } else if matches!(character, ']' | '}') {
                self.is_in_list &= self.depth > 0;
                if self.depth == 1 {
                    self.text.push(character);
                    results.extend(self.end_value(context));
                }
                self.depth = self.depth.saturating_sub(1);
            }
            if self.depth == 0 {
                outside.push(character);
            } else if !self.is_refused {
                self.text.push(character);
                results.extend(self.check_limits(line.number, column).map(Err));
            }
        }
        context.unused.text(line.number, &outside.replace([']', '}'], ""));
        if self.depth > 0 && !self.is_refused {
            self.text.push('\n');
            results.extend(self.check_limits(line.number, 1).map(Err));
        } else if self.depth > MAX_DEPTH {
            self.close();
        }
        results
    }

    fn open(&mut self, bracket: char, line: usize, column: usize) {
        if bracket == '{' && self.depth == 1 && !self.is_in_list && self.text.trim_end() == "[" {
            self.is_in_list = true;
            self.depth = 0;
        }
        if self.depth == 0 {
            self.text.clear();
            (self.line, self.column) = (line, column);
        }
        self.depth += 1;
    }

    fn check_limits(&mut self, line: usize, column: usize) -> Option<ReadError> {
        let message = if self.depth > MAX_DEPTH {
            text!("json-too-deep", limit = MAX_DEPTH)
        } else if self.text.len() > MAX_BYTES {
            text!("json-too-large", limit = MAX_BYTES >> 20)
        } else {
            return None;
        };
        self.is_refused = true;
        self.text = String::new();
        Some(ReadError::at(line, column, message))
    }

    fn end_value(&mut self, context: &mut Context) -> Results {
        let text = std::mem::take(&mut self.text);
        if std::mem::take(&mut self.is_refused) {
            return Vec::new();
        }
        puzzles::read(JsonNode { key: "", text: &text, line: self.line, column: self.column }, context)
    }
}
