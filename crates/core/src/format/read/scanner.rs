//! Sends each line to the form that it belongs to, and puts the results in order.

use super::decode::Decoded;
use super::heading::{Heading, Section};
use super::line::{Line, find};
use super::nested::{self, Gatherer};
use super::options::{Context, Previous};
use super::rows::{End, Piece, Row, Rows};
use super::sequel::{self, Sequel};
use super::{Found, Sink, single};
use crate::format::forms::opensudoku::Xml;
use crate::format::{Format, ReadError};

#[derive(Default)]
pub(super) struct Scanner {
    pub(super) context: Context,
    heading: Heading,
    rows: Rows,
    gatherer: Gatherer,
    xml: Xml,
    sequel: Sequel,
    has_reported: bool,
    /// Why the first line of text is no puzzle, in case nothing else turns up.
    last_resort: Option<ReadError>,
    is_legacy: bool,
}

impl Scanner {
    pub(super) fn new(context: Context) -> Self {
        Self { context, ..Self::default() }
    }

    pub(super) fn scan(&mut self, decoded: Result<Decoded, ReadError>, sink: Sink) {
        let line = match decoded {
            Ok(Decoded { number, text, is_legacy }) => {
                self.is_legacy |= is_legacy;
                self.context.line(number, text)
            }
            Err(error) => {
                self.drain(End::OtherLine, sink);
                return self.report(Err(error), false, sink);
            }
        };
        if self.gatherer.is_open() && self.gatherer.is_interrupted_by(&line) {
            let error = self.gatherer.close();
            self.report_all(error.into_iter().map(Err).collect(), sink);
        }
        let results = if self.gatherer.is_open() {
            self.gatherer.feed(&line, 0, &mut self.context)
        } else if self.xml.is_open() {
            self.xml.feed(&line, &mut self.context)
        } else if Heading::is_marked(&line) {
            return self.take_text(&line, sink);
        } else if Xml::opens(&line) {
            self.drain(End::OtherLine, sink);
            self.xml.feed(&line, &mut self.context)
        } else if let Some(start) = nested::opening(&line) {
            self.drain(End::OtherLine, sink);
            self.gatherer.feed(&line, start, &mut self.context)
        } else {
            return self.scan_plain(line, sink);
        };
        self.report_all(results, sink);
    }

    fn scan_plain(&mut self, line: Line, sink: Sink) {
        let row = Row::new(line);
        let line = row.as_ref().map_or_else(|line| line, |row| &row.line);
        let mut results = match &row {
            Ok(row) if self.rows.takes_as_longest_row(row) => Vec::new(),
            _ => single::read(line, row.as_ref().is_ok_and(Row::is_all_cells), &self.heading, &mut self.context),
        };
        if results.is_empty()
            && let Some(start) = self.heading.puzzle_field(line)
        {
            results.push(Err(line.error(start, "this row of the table has no puzzle in its puzzle column")));
        }
        if !results.is_empty() {
            self.drain(End::OtherLine, sink);
            return self.report_all(results, sink);
        }
        match row {
            Ok(row) => {
                self.rows.push(row);
                self.drain(End::Open, sink);
            }
            Err(line) => self.take_text(&line, sink),
        }
    }

    fn take_text(&mut self, line: &Line, sink: Sink) {
        self.drain(End::OtherLine, sink);
        self.read_text(line);
    }

    fn read_text(&mut self, line: &Line) {
        self.heading.read(line);
        self.last_resort.get_or_insert_with(|| {
            let cause = match find(&line.text, b"://") {
                Some(_) => "the link holds no puzzle that can be read, and links are never opened",
                None => "no puzzle was found: expected a line of 81 cells, rows of digits, or another known form",
            };
            line.error(0, cause)
        });
    }

    fn drain(&mut self, end: End, sink: Sink) {
        while let Some(piece) = self.rows.next(end, &mut self.context) {
            match piece {
                Piece::Puzzle(result, is_starred) => self.report(result, is_starred, sink),
                Piece::Text(line) => self.read_text(&line),
                Piece::Gap => self.heading.end_paragraph(),
            }
        }
    }

    fn report_all(&mut self, results: single::Results, sink: Sink) {
        results.into_iter().for_each(|result| self.report(result, false, sink));
    }

    fn report(&mut self, result: Result<Found, ReadError>, is_starred: bool, sink: Sink) {
        self.has_reported = true;
        let section = self.heading.section;
        let is_sdk = self.heading.is_sdk || section == Section::Puzzle;
        let title = self.heading.take_title();
        let result = result.and_then(|found| self.check(found)).map(|mut found| {
            // JSON and links say for themselves whether they have a title.
            if !matches!(found.format, Format::Json | Format::Link) {
                found.entitle(title);
            }
            if is_sdk && found.format == Format::Rows {
                found.format = Format::Sdk;
            }
            if self.is_legacy && found.puzzle.title().is_some_and(|title| !title.is_ascii()) {
                found.notes.push("The text is not UTF-8, so titles are read as Windows-1252.".to_owned());
            }
            let first_symbol = found.puzzle.symbols().map(|symbols| symbols[0]);
            self.context.previous = Some(Previous { size: found.puzzle.size(), format: found.format, first_symbol });
            found
        });
        self.sequel.pass(result, section, is_starred, sink);
    }

    /// Holds a puzzle against the options.
    fn check(&self, found: Found) -> Result<Found, ReadError> {
        let size = found.puzzle.size();
        let is_plain = |format| sequel::is_drawn(format) || format == Format::Line;
        let message = match (self.context.size, self.context.options.from) {
            (Some(asked), _) if asked != size => {
                format!("this is a {size}x{size} grid, but {asked}x{asked} was asked for")
            }
            (_, Some(from)) if from != found.format && !(is_plain(from) && is_plain(found.format)) => {
                format!("the form here is {}, but {} was asked for", found.format.id(), from.id())
            }
            _ => return Ok(found),
        };
        Err(ReadError::new(found.line, 1, message))
    }

    /// Takes whole plain 9x9 lines as read, unless something before them bears on how they are read.
    pub(super) fn pass_plain(&mut self, lines: &[u8]) -> bool {
        let context = &self.context;
        let is_plain = context.size.is_none_or(|size| size == 9)
            && context.options.box_shape.is_none_or(|shape| shape == [3, 3])
            && context.symbols.is_empty()
            && context.options.from.is_none_or(|from| from == Format::Line);
        let is_idle = self.rows.is_idle() && !self.gatherer.is_open() && !self.xml.is_open();
        if !(is_plain && is_idle && self.heading.section == Section::None && self.sequel.pass_plain(lines)) {
            return false;
        }
        self.rows.clear();
        self.heading.take_title();
        self.has_reported = true;
        self.context.previous = Some(Previous { size: 9, format: Format::Line, first_symbol: None });
        true
    }

    pub(super) fn finish(mut self, sink: Sink) {
        self.drain(End::Text, sink);
        let errors = [self.gatherer.close(), self.xml.close()];
        self.report_all(errors.into_iter().flatten().map(Err).collect(), sink);
        self.sequel.release(sink);
        if !self.has_reported {
            sink(Err(self.last_resort.unwrap_or_else(|| ReadError::new(1, 1, "there is no puzzle in the input"))));
        }
    }
}
