//! Sends each line to the form that it belongs to, and puts the results in order.

use super::columns::Columns;
use super::context::{Context, Previous};
use super::decode::Decoded;
use super::heading::{self, Heading, Section};
use super::line::Line;
use super::markup::Markup;
use super::nested::{self, ValueBuffer};
use super::quoting::OpenQuote;
use super::related::{self, RelatedGrids};
use super::rows::{End, Piece, Row, Rows};
use super::unused::Unused;
use super::{Found, Results, Sink, foreign, single};
use crate::format::forms::setters;
use crate::format::forms::simple_sudoku::Move;
use crate::format::word::find;
use crate::format::{Format, ReadError};
use crate::grid::Extras;
use crate::text;

#[derive(Default)]
pub(super) struct Scanner {
    pub(super) context: Context,
    heading: Heading,
    rows: Rows,
    value: ValueBuffer,
    markup: Markup,
    quote: OpenQuote,
    related: RelatedGrids,
    /// Whether it is an error if the text holds no puzzle.
    pub(super) needs_puzzle: bool,
    /// Why the first line of text is no puzzle, in case nothing else turns up.
    fallback_error: Option<ReadError>,
    has_reported: bool,
    /// Whether some bytes were not UTF-8.
    has_lost: bool,
    /// Whether the text has turned out to be of a format that is not read.
    is_refused: bool,
}

impl Scanner {
    pub(super) fn new(context: Context) -> Self {
        Self { context, needs_puzzle: true, ..Self::default() }
    }

    pub(super) fn take_as_list(&mut self) {
        self.context.is_list = true;
        self.related.expect_no_solutions();
    }

    pub(super) fn scan(&mut self, decoded: Result<Decoded, ReadError>, sink: Sink) {
        let line = match decoded {
            _ if self.is_refused => return,
            Ok((number, mut text)) => {
                if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
                    self.has_lost = true;
                    self.context.unused.name(text!("unused-not-utf-8"));
                    text = text.replace('\0', "");
                }
                self.context.line(number, text)
            }
            Err(error) => {
                self.release_quote(sink);
                self.drain(End::OtherLine, sink);
                return self.report(Err(error), false, sink);
            }
        };
        let is_free = !(self.value.is_open() || self.markup.is_open() || self.context.is_list);
        if self.quote.is_open() || is_free && nested::opening(&line).is_none() && OpenQuote::opens(&line) {
            self.quote.push(line, &self.context).into_iter().for_each(|line| self.scan_line(line, sink));
        } else {
            self.scan_line(line, sink);
        }
    }

    fn release_quote(&mut self, sink: Sink) {
        self.quote.release().into_iter().for_each(|line| self.scan_line(line, sink));
    }

    fn scan_line(&mut self, line: Line, sink: Sink) {
        if self.is_refused {
            return;
        }
        if self.value.is_open() && self.value.is_interrupted_by(&line) {
            let error = self.value.close();
            self.report_all(error.into_iter().map(Err).collect(), sink);
        }
        let results = if self.value.is_open() {
            self.value.feed(&line, 0, &mut self.context)
        } else if self.markup.is_open() {
            self.markup.feed(&line, &mut self.context)
        } else if let Some(cause) = foreign::refusal(&line).filter(|_| !self.context.is_list) {
            // The grids that wait are parts of what is refused.
            self.rows = Rows::default();
            self.related = RelatedGrids::default();
            self.is_refused = true;
            self.has_reported = true;
            return sink(Err(line.error(0, cause)));
        } else if let Some(separator) = named_separator(&line) {
            self.context.separator = Some(separator).filter(|separator| !b",;".contains(separator));
            return;
        } else if heading::is_marked(&line, &self.context.columns) || Columns::is_header(&line) {
            return self.take_text(&line, sink);
        } else if Markup::opens(&line) {
            self.drain(End::OtherLine, sink);
            self.set_fallback_error(&line);
            self.markup.feed(&line, &mut self.context)
        } else if let Some(start) = nested::opening(&line) {
            self.drain(End::OtherLine, sink);
            self.value.feed(&line, start, &mut self.context)
        } else if let Some(step) = Move::parse(&line.text) {
            self.drain(End::OtherLine, sink);
            if !self.related.amend(&|puzzle| step.apply(puzzle)) {
                self.read_text(&line, sink);
            }
            return;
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
            _ => single::read(line, row.as_ref().is_ok_and(Row::is_all_cells), &mut self.context),
        };
        if results.is_empty()
            && let Some(field) = self.context.columns.puzzle_field(line)
        {
            results.push(Err(line.error(field.start, text!("read-empty-puzzle-column"))));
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
        self.read_text(line, sink);
    }

    fn read_text(&mut self, line: &Line, sink: Sink) {
        let is_header = || line.number == 1 && Columns::named_by(line).of_puzzles().is_some();
        if self.context.is_list && !heading::is_marked(line, &self.context.columns) && !is_header() {
            return self.report(Err(no_puzzle(line)), false, sink);
        }
        self.heading.read(line, &mut self.context);
        self.set_fallback_error(line);
    }

    fn set_fallback_error(&mut self, line: &Line) {
        self.fallback_error.get_or_insert_with(|| no_puzzle(line));
    }

    fn drain(&mut self, end: End, sink: Sink) {
        while let Some(piece) = self.rows.next(end, &mut self.context) {
            match piece {
                Piece::Puzzle(result, is_starred) => self.report(result, is_starred, sink),
                Piece::Text(line) => self.read_text(&line, sink),
                Piece::Gap => self.heading.end_paragraph(),
            }
        }
    }

    fn report_all(&mut self, results: Results, sink: Sink) {
        results.into_iter().for_each(|result| self.report(result, false, sink));
    }

    fn report(&mut self, result: Result<Found, ReadError>, is_starred: bool, sink: Sink) {
        self.has_reported = true;
        let section = self.heading.section;
        let is_sdk = self.heading.is_sdk || section == Section::Puzzle;
        let mut result = result.and_then(|found| self.check(found));
        // JSON and links say for themselves whether they have a title.
        let lacks_title =
            |found: &Found| found.puzzle.title().is_none() && found.format != Format::Json && !found.format.is_link();
        let title = self.heading.take_title(result.as_ref().is_ok_and(lacks_title), &mut self.context.unused);
        match &mut result {
            Ok(found) => {
                found.set_default_title(title);
                found.puzzle.extras().and_then(Extras::warning).into_iter().for_each(|warning| found.note(warning));
                if is_sdk && found.format == Format::Rows {
                    found.format = Format::Sdk;
                }
                let first_symbol = found.puzzle.symbols().map(|symbols| symbols[0]);
                self.context.previous =
                    Some(Previous { size: found.puzzle.size(), format: found.format, first_symbol });
            }
            Err(error) if self.has_lost => error.cause = text!("read-perhaps-not-utf-8", cause = error.cause),
            Err(_) => {}
        }
        self.related.pass(result, section, is_starred, &mut self.context.unused, sink);
    }

    /// Holds a puzzle against the options.
    fn check(&self, found: Found) -> Result<Found, ReadError> {
        let size = found.puzzle.size();
        let is_plain = |format| related::is_drawn(format) || format == Format::Line;
        let message = match (self.context.size, self.context.options.from) {
            (Some(asked), _) if asked != size => {
                text!("read-other-size", size, asked)
            }
            (_, Some(from)) if from != found.format && !(is_plain(from) && is_plain(found.format)) => {
                text!("read-other-format", format = found.format.id(), asked = from.id())
            }
            _ => return Ok(found),
        };
        Err(ReadError::at(found.line, 1, message))
    }

    /// Takes whole plain 9x9 lines as read, unless something before them bears on how they are read.
    pub(super) fn pass_plain(&mut self, lines: &[u8]) -> bool {
        let context = &self.context;
        let is_plain = context.size.is_none_or(|size| size == 9)
            && context.options.box_shape.is_none_or(|shape| shape == [3, 3])
            && context.symbols.is_empty()
            && context.options.from.is_none_or(|from| from == Format::Line);
        let is_idle = self.rows.is_idle()
            && !(self.value.is_open() || self.markup.is_open() || self.quote.is_open() || self.is_refused);
        if !(is_plain && is_idle && self.heading.section == Section::None && self.related.pass_plain(lines)) {
            return false;
        }
        self.rows.clear();
        self.heading.take_title(false, &mut self.context.unused);
        self.has_reported = true;
        self.context.previous = Some(Previous { size: 9, format: Format::Line, first_symbol: None });
        true
    }

    /// Ends the text, and gives what was not used. An error about the whole text leaves nothing to add.
    pub(super) fn finish(mut self, sink: Sink) -> Unused {
        self.release_quote(sink);
        self.drain(End::Text, sink);
        let mut results = std::mem::take(&mut self.markup).close(&mut self.context);
        results.extend(self.value.close().map(Err));
        self.report_all(results, sink);
        let is_empty = self.needs_puzzle && !self.has_reported;
        if is_empty {
            let error = self.fallback_error.take();
            self.report(Err(error.unwrap_or_else(|| ReadError::at(1, 1, text!("read-empty-input")))), false, sink);
        }
        self.related.release(sink);
        self.heading.take_title(false, &mut self.context.unused);
        if is_empty || self.is_refused { Unused::default() } else { self.context.unused }
    }
}

/// What a spreadsheet's first line, such as `sep=;`, names.
fn named_separator(line: &Line) -> Option<u8> {
    let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, ..] = line.text[..] else { return None };
    (separator.is_ascii_punctuation() || separator == b'\t').then_some(separator)
}

fn no_puzzle(line: &Line) -> ReadError {
    let cause = if let Some(cause) = setters::short_link(&line.text) {
        cause
    } else if find(&line.text, b"tinyurl.com/").is_some() {
        text!("link-shortened")
    } else if Markup::is_tag(&line.text) {
        text!("markup-no-puzzle")
    } else if find(&line.text, b"://").is_some() {
        text!("link-no-puzzle")
    } else {
        text!("read-no-puzzle")
    };
    line.error(0, cause)
}
