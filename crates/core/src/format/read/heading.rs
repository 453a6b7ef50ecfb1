//! The text around puzzles: titles, comments, a table's header, and the sections of an `.sdk` file.

use super::line::{Line, find};
use super::split::{self, Span};

/// Longer text is prose, unless it is marked as a title.
const MAX_TITLE: usize = 100;

/// The part of an `.sdk` file that the next grid stands in.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    State,
    PencilMarks,
    Other,
}

#[derive(Default)]
pub(super) struct Heading {
    title: Option<String>,
    /// Whether the title came from this paragraph, whose later lines then don't replace it.
    is_fresh: bool,
    /// Whether the lines since the last puzzle were those of an `.sdk` file.
    pub(super) is_sdk: bool,
    pub(super) section: Section,
    /// The names of a table's columns, in lower case.
    columns: Vec<Vec<u8>>,
}

impl Heading {
    /// Takes a line that is a comment or names a section, and says whether it was one.
    pub(super) fn is_marked(line: &Line) -> bool {
        match line.text.trim_ascii() {
            [b'#', b'p', b'=', ..] | [b'#', b'0'..=b'9', ..] => false,
            text @ [b'#', ..] => !text.iter().all(|byte| b"#-=+| ".contains(byte)) && !is_hash_frame(text),
            [b'"', b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
            [b'[', name @ .., b']'] => name.len() > 2 && name.iter().all(|&b| b.is_ascii_alphabetic() || b == b' '),
            _ => false,
        }
    }

    /// Takes a line that holds no cells.
    pub(super) fn read(&mut self, line: &Line) {
        let start = line.text.len() - line.text.trim_ascii_start().len();
        let from = |skip: usize| line.written(start + skip..line.text.len()).trim();
        match line.text.trim_ascii() {
            [b'#', b'D', next, ..] if !next.is_ascii_lowercase() => {
                self.is_sdk = true;
                self.insist(from(2));
            }
            [b'#', tag, next, ..] if b"ABCHLNSTU".contains(tag) && !next.is_ascii_lowercase() => self.is_sdk = true,
            [b'#', b'!', ..] | [b'`' | b'<', ..] => {}
            [b'#', b' ', ..] => self.offer(from(2)),
            [b'"', b'#', b' ', ..] => self.offer(unquote(from(0).trim_end_matches([',', ';'])).get(2..).unwrap_or("")),
            [b'#' | b'/', ..] => self.offer(from(0).trim_start_matches(['#', '/']).trim()),
            [b'[', name @ .., b']'] => self.enter(name, from(0)),
            text => self.read_plain(line, text),
        }
    }

    fn enter(&mut self, name: &[u8], written: &str) {
        self.section = match &name.to_ascii_lowercase()[..] {
            b"puzzle" => Section::Puzzle,
            _ if self.section == Section::None => return self.offer(written.trim_matches(['[', ']'])),
            b"state" => Section::State,
            b"pencilmarks" => Section::PencilMarks,
            _ => Section::Other,
        };
    }

    fn read_plain(&mut self, line: &Line, text: &[u8]) {
        let fields = split::separator(text).map_or(Vec::new(), |separator| split::fields(&line.text, separator));
        let filled: Vec<&Span> = fields.iter().filter(|field| !Span::is_empty(field)).collect();
        let is_sentence = text.iter().filter(|&&byte| byte == b' ').count() > 3 && text.ends_with(b".");
        if filled.len() > 1 && !is_sentence && (filled.len() > 2 || find(text, b", ").is_none()) {
            self.columns = fields.iter().map(|field| line.text[field.clone()].to_ascii_lowercase()).collect();
            return;
        }
        let written = match filled[..] {
            [field] => line.written(field.clone()).replace("\"\"", "\""),
            _ => unquote(line.written(0..line.text.len()).trim()),
        };
        match written.split_once([':', '=']) {
            Some((key, title)) if is_title_key(key.trim().as_bytes()) => self.insist(title.trim()),
            // Statistics and settings.
            Some((key, value)) if !value.is_empty() || key == "sep" => {}
            // A count of puzzles, or their size.
            _ if written.len() <= 4 && !written.contains(char::is_alphabetic) => {}
            _ if !written.contains(char::is_alphanumeric) => {}
            _ if is_sentence || written.len() > MAX_TITLE => {}
            _ => {
                let title = written.trim_matches([':', '*', '=', '-', ' ']);
                if !["puzzle", "puzzles", "quizzes", "code"].iter().any(|name| title.eq_ignore_ascii_case(name)) {
                    self.offer(title);
                }
            }
        }
    }

    fn offer(&mut self, title: &str) {
        if !self.is_fresh && !title.is_empty() {
            self.insist(title);
        }
    }

    fn insist(&mut self, title: &str) {
        self.title = Some(title.to_owned());
        self.is_fresh = true;
    }

    pub(super) fn end_paragraph(&mut self) {
        self.is_fresh = false;
    }

    /// The title for the puzzle that has just been read.
    pub(super) fn take_title(&mut self) -> Option<String> {
        (self.is_fresh, self.is_sdk) = (false, false);
        self.title.take()
    }

    /// If a line is a row of the table under the header, where its puzzle should stand.
    pub(super) fn puzzle_field(&self, line: &Line) -> Option<usize> {
        let is_puzzle = |name: &Vec<u8>| [&b"puzzle"[..], b"quiz", b"question"].iter().any(|key| name.starts_with(key));
        let column = self.columns.iter().position(is_puzzle)?;
        let fields = split::fields(&line.text, split::separator(&line.text)?);
        let is_data = fields.len() == self.columns.len() && line.text.iter().any(u8::is_ascii_digit);
        is_data.then(|| fields[column].start)
    }

    /// The title that stands on a puzzle's own line: a comment from `end` on, a field, or the words that are not `used`.
    pub(super) fn title_beside(&self, line: &Line, used: &[Span], end: usize) -> Option<String> {
        let length = line.text.len();
        if end < length {
            let marker = if line.text[end] == b'#' { 1 } else { 2 };
            return Some(line.written(end + marker..length).trim().to_owned());
        }
        let (first, last) = (used.first()?, used.last()?);
        if first.start == 0 && last.end == length && used.len() == 1 {
            return None;
        }
        let is_free = |field: &&Span| !used.iter().any(|span| span.start < field.end && field.start < span.end);
        let beside = [first.start.checked_sub(1), Some(first.end), Some(first.end + 1)];
        let is_beside = |separator: &u8| beside.iter().flatten().any(|&at| line.text.get(at) == Some(separator));
        if let Some(separator) = split::separator(&line.text).filter(is_beside) {
            let fields = split::fields(&line.text, separator);
            let has_letters = |field: &&Span| line.written((*field).clone()).contains(char::is_alphabetic);
            let field = if self.columns.is_empty() {
                fields.iter().filter(is_free).find(has_letters)
            } else {
                fields.get(self.columns.iter().position(|name| is_title_key(name))?).filter(is_free)
            };
            return Some(line.written(field?.clone()).replace("\"\"", "\""));
        }
        let around = [line.written(0..first.start), " ", line.written(last.end..length)].concat();
        let is_prose = |span: Span| line.text[span].windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase));
        if is_prose(0..first.start) && is_prose(last.end..length) {
            return None;
        }
        let words: Vec<&str> = around.split_whitespace().collect();
        let title = words.join(" ");
        let title = title.trim_matches([' ', ':', ';', ',', '=', '"', '\'', '[', ']', '|', '`']);
        (title.contains(char::is_alphanumeric) && !title.starts_with('<')).then(|| title.to_owned())
    }
}

pub(super) fn is_title_key(key: &[u8]) -> bool {
    [&b"title"[..], b"name", b"label", b"description"].iter().any(|name| key.eq_ignore_ascii_case(name))
}

/// Whether this is a row in a frame of hashes.
fn is_hash_frame(text: &[u8]) -> bool {
    text.ends_with(b"#") && text.iter().filter(|&&byte| byte == b'#').count() > 2 && super::rows::is_cell_text(text)
}

fn unquote(text: &str) -> String {
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or_else(|| text.to_owned(), |inside| inside.replace("\"\"", "\""))
}
