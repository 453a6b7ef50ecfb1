//! XML and HTML: OpenSudoku's games, and tables. `quick-xml` gets the lines as they come, so any length streams.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::context::Context;
use super::decode::MAX_BYTES;
use super::line::Line;
use super::single::read_run;
use super::{Found, Results};
use crate::format::forms::opensudoku::read_saved;
use crate::format::word::{Word, find};
use crate::format::{Format, ReadError};
use crate::text;

/// The most characters of a collection's name, which is repeated in each title.
const MAX_NAME: usize = 200;

/// The elements whose insides are read here. A style sheet is only kept from being taken for JSON.
const ROOTS: [&str; 4] = ["opensudoku", "name", "table", "style"];

#[derive(Default)]
pub(super) struct Markup {
    /// What is not yet a whole tag, and its line and column.
    pending: String,
    line: usize,
    column: usize,
    /// The length at which a long unfinished tag is tried again.
    retry_length: usize,
    open: Vec<&'static str>,
    /// The name of OpenSudoku's collection, and its games so far.
    collection: String,
    games: usize,
    /// The text so far, with a tab between cells, and the line on which it starts.
    sheet: String,
    sheet_line: usize,
    row: Vec<String>,
}

impl Markup {
    pub(super) fn is_tag(text: &[u8]) -> bool {
        matches!(text.trim_ascii_start(), [b'<', next, ..] if next.is_ascii_alphabetic() || b"/?!".contains(next))
    }

    pub(super) fn opens(line: &Line) -> bool {
        let marks = [&b"<opensudoku"[..], b"<game ", b"<table", b"<style"];
        Self::is_tag(&line.text) && marks.iter().any(|mark| find(&line.text, mark).is_some())
    }

    pub(super) fn is_open(&self) -> bool {
        !self.open.is_empty() || !self.pending.is_empty()
    }

    pub(super) fn feed(&mut self, line: &Line, context: &mut Context) -> Results {
        if !self.is_open() {
            self.sheet_line = line.number;
        }
        if self.pending.is_empty() {
            (self.line, self.column) = (line.number, 1);
        }
        self.pending.extend([&line.raw, "\n"]);
        let mut results = if self.pending.len() < self.retry_length { Vec::new() } else { self.parse(context) };
        let sheet_bytes = self.sheet.len() + self.row.last().map_or(0, String::len);
        if self.pending.len().max(sheet_bytes) > MAX_BYTES || self.row.len() > MAX_BYTES / 64 {
            let message = text!("markup-too-large", limit = MAX_BYTES >> 20);
            results.push(Err(ReadError::at(self.line, self.column, message)));
            *self = Self::default();
        } else if !self.is_open() {
            results.extend(self.read_sheet(context));
        }
        results
    }

    /// Ends the text, which is an error in the middle of a tag.
    pub(super) fn close(mut self, context: &mut Context) -> Results {
        let mut results = self.parse(context);
        results.extend(self.read_sheet(context));
        if !self.pending.is_empty() {
            results.push(Err(ReadError::at(self.line, self.column, text!("markup-unclosed"))));
        }
        results
    }

    fn parse(&mut self, context: &mut Context) -> Results {
        let text = std::mem::take(&mut self.pending);
        let mut results = Vec::new();
        let mut done = 0;
        let mut reader = quick_xml::Reader::from_str(&text);
        let config = reader.config_mut();
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        config.expand_empty_elements = true;
        loop {
            match reader.read_event() {
                Ok(Event::Eof) | Err(_) => break,
                Ok(Event::Start(tag)) => results.extend(self.start(&tag, context)),
                Ok(Event::End(tag)) => results.extend(self.end(&tag.to_ascii_lowercase(), context)),
                Ok(Event::Text(text)) => self.text(&text, context),
                Ok(Event::CData(text)) => self.text(&text, context),
                Ok(Event::GeneralRef(name)) => {
                    let number = name.resolve_char_ref().ok().flatten().map(String::from);
                    let known = number.or_else(|| resolve_xml_entity(&name).map(String::from));
                    self.text(&known.unwrap_or_else(|| format!("&{};", &*name)), context);
                }
                Ok(_) => {}
            }
            let end = reader.buffer_position() as usize;
            for character in text.get(done..end).unwrap_or_default().chars() {
                if character == '\n' {
                    self.line += 1;
                    self.column = 1;
                } else {
                    self.column += 1;
                }
            }
            done = end;
        }
        text.get(done..).unwrap_or_default().clone_into(&mut self.pending);
        self.retry_length = if self.pending.len() > 4096 { 2 * self.pending.len() } else { 0 };
        results
    }

    fn start(&mut self, tag: &BytesStart, context: &mut Context) -> Results {
        let name = tag.name().into_inner().to_ascii_lowercase();
        // Deeper nesting is no page's, and is not worth remembering.
        self.open.extend(ROOTS.iter().find(|&&root| root == name && self.open.len() < 32));
        match &name[..] {
            "table" | "tr" => self.end_row(),
            "td" | "th" => self.row.push(String::new()),
            "br" => self.text("\n", context),
            "input" => self.text(&attribute(tag, "value").unwrap_or_default().1, context),
            "name" | "folder" => {
                self.collection = attribute(tag, "name").unwrap_or_default().1;
                self.games = 0;
            }
            "game" => return vec![self.read_game(tag, context)],
            _ => {}
        }
        // A link in a table may hold a puzzle of its own.
        let mut attributes = tag.html_attributes();
        let values = attributes.with_checks(false).flatten().map(|attribute| attribute.value);
        let at = Word { text: &[], line: self.line, column: self.column };
        let long = values.filter(|value| value.len() >= 81 && !value.contains(' '));
        long.flat_map(|value| context.read_within(&value, at, Format::Link)).filter(Result::is_ok).collect()
    }

    fn end(&mut self, name: &str, context: &mut Context) -> Results {
        self.open.pop_if(|root| *root == name);
        match name {
            "table" => return self.read_sheet(context),
            "tr" => self.end_row(),
            _ => {}
        }
        Vec::new()
    }

    fn text(&mut self, text: &str, context: &mut Context) {
        match (self.open.last(), self.row.last_mut()) {
            (Some(&"style"), _) => {}
            (Some(&"name"), _) if self.collection.len() < MAX_NAME => self.collection += text,
            (Some(&("opensudoku" | "name")), _) => context.unused.text(self.line, text),
            (_, Some(cell)) => *cell += text,
            (Some(_), None) if text.trim().is_empty() => {}
            _ => self.sheet += text,
        }
    }

    fn read_game(&mut self, tag: &BytesStart, context: &mut Context) -> Result<Found, ReadError> {
        self.games += 1;
        let Self { line, column, games: count, collection: ref name, .. } = *self;
        // The second of each is the name from version 3 on.
        let either = |old, new| attribute(tag, old).or_else(|| attribute(tag, new));
        let (before, data) =
            either("data", "cells_data").ok_or_else(|| ReadError::at(line, column, text!("markup-no-data")))?;
        let word = Word { text: data.trim().as_bytes(), line, column: column + before };
        let mut found = match data.contains('|') {
            true => context.found(read_saved(word)?, Format::Opensudoku, word)?,
            false => Found { format: Format::Opensudoku, ..read_run(word, context)? },
        };
        let numbered = || (!name.trim().is_empty()).then(|| format!("{:.MAX_NAME$} {count}", name.trim()));
        found.set_default_title(either("note", "user_note").map(|(_, note)| note).or_else(numbered));
        Ok(found)
    }

    fn end_row(&mut self) {
        if !self.sheet.is_empty() && !self.sheet.ends_with('\n') {
            self.sheet.push('\n');
        }
        if !self.row.is_empty() {
            let cells: Vec<&str> = self.row.iter().map(|cell| cell.trim()).collect();
            self.sheet.extend([&cells.join("\t"), "\n"]);
            self.row.clear();
        }
    }

    /// A table is read as the spreadsheet that it would be if pasted.
    fn read_sheet(&mut self, context: &mut Context) -> Results {
        self.end_row();
        let sheet = std::mem::take(&mut self.sheet);
        let line = std::mem::replace(&mut self.sheet_line, self.line);
        if sheet.trim().is_empty() {
            return Vec::new();
        }
        let at = Word { text: &[], line, column: 1 };
        let mut results = context.read_within(&sheet, at, Format::Csv);
        for result in results.iter_mut().filter(|_| self.open.contains(&"table")) {
            if result.as_ref().is_ok_and(|found| found.puzzle.size() < 4) {
                *result = Err(at.error(0, text!("markup-nested-tables")));
            }
        }
        results
    }
}

/// How many characters of its tag stand before an attribute's value, and what it says.
fn attribute(tag: &BytesStart, name: &str) -> Option<(usize, String)> {
    let mut attributes = tag.html_attributes();
    let value = attributes.with_checks(false).flatten().find(|found| found.key.into_inner() == name)?.value;
    let before = tag.find(&*value).map_or(0, |start| tag[..start].chars().count());
    Some((before + 1, quick_xml::escape::unescape(&value).unwrap_or_else(|_| value.clone()).into_owned()))
}
