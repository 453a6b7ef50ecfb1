//! The reader. Bytes are decoded into lines, lines lose their wrapping, and then each is offered to the forms in turn.

mod cells;
mod columns;
mod context;
mod decode;
mod foreign;
mod heading;
mod jigsaw;
mod line;
mod marked;
mod marks;
mod markup;
mod nested;
mod options;
mod quoting;
mod related;
mod rows;
mod scanner;
mod single;
mod split;
mod sukaku;
mod summary;
mod unused;

use std::str::FromStr;

use context::Context;
use decode::Decoder;
pub use options::ReadOptions;
use scanner::Scanner;
use serde::Serialize;
pub use summary::Summary;
use unused::Unused;

use super::raw::RawPuzzle;
use super::{Format, ReadError, add_once};
use crate::grid::{GridError, Layout, Puzzle, Rules};
use crate::language::{Language, Text};
use crate::text;

/// A puzzle, and where and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its form.
    pub format: Format,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What the reader chose or passed over, for the user to see.
    pub notes: Vec<String>,
    /// With [`Reader::keeping_columns`], the name and the text of each other field in its row of a table.
    #[doc(hidden)]
    pub columns: Vec<(String, String)>,
    /// The notes that are not yet translated.
    pending_notes: Vec<Text>,
}

impl Found {
    fn new(puzzle: Puzzle, format: Format, line: usize) -> Self {
        Self { puzzle, format, line, notes: Vec::new(), columns: Vec::new(), pending_notes: Vec::new() }
    }

    /// Gives it a title, unless it has one.
    fn set_default_title(&mut self, title: Option<String>) {
        if let Some(title) = title.filter(|_| self.puzzle.title().is_none()) {
            self.puzzle = self.puzzle.clone().with_title(title);
        }
    }

    /// The same digits under other rules.
    fn with_rules(self, rules: Rules) -> Result<Self, GridError> {
        if rules == *self.puzzle.layout().rules() {
            return Ok(self);
        }
        let puzzle = RawPuzzle::of(&self.puzzle).into_puzzle(Layout::new(rules)?)?;
        Ok(Self { puzzle: puzzle.with_title(self.puzzle.title().unwrap_or_default().to_owned()), ..self })
    }

    fn is_full(&self) -> bool {
        !self.puzzle.givens().contains(&0)
    }

    fn is_consistent(&self) -> bool {
        self.puzzle.clashes().is_empty()
    }

    fn note(&mut self, note: Text) {
        add_once(&mut self.pending_notes, note);
    }

    fn in_language(mut self, language: &Language) -> Self {
        self.pending_notes.drain(..).for_each(|note| add_once(&mut self.notes, language.say(&note)));
        Self { puzzle: self.puzzle.with_language(language.clone()), ..self }
    }
}

/// Everything in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Collection {
    /// What was recognised, such as `9x9, pencil marks, 3 puzzles`.
    pub summary: String,
    /// The puzzles, in order.
    pub puzzles: Vec<Puzzle>,
    /// The puzzles that could not be read. A text with no puzzle has at least one.
    pub errors: Vec<ReadError>,
    /// What the reader chose or passed over, each said once.
    pub notes: Vec<String>,
}

type Results = Vec<Result<Found, ReadError>>;
type Sink<'a> = &'a mut dyn FnMut(Result<Found, ReadError>);

/// Reads puzzles from bytes that arrive in pieces of any size, in bounded memory. The bytes are UTF-8, or with the
/// default feature `utf-16`, whatever a byte-order mark says.
///
/// ```
/// use sudoqed::format::{ReadOptions, Reader};
///
/// let mut sizes = Vec::new();
/// let mut sink = |result: Result<sudoqed::format::Found, _>| sizes.push(result.map(|found| found.puzzle.size()));
/// let mut reader = Reader::new(&ReadOptions::default());
/// reader.feed(b"2x2:b1a1f2a4b\n2x3:1_4b5f1b4_1", &mut sink);
/// reader.feed(b"d6_4b3f6b1_2\n", &mut sink);
/// reader.finish(&mut sink);
/// assert_eq!(sizes, [Ok(4), Ok(6)]);
/// ```
pub struct Reader {
    decoder: Decoder,
    scanner: Scanner,
    /// What is wrong with the options. Then nothing is read.
    refusal: Option<Text>,
    language: Language,
}

impl Reader {
    /// A reader at the start of a text. Options that contradict each other give one error, at the end.
    pub fn new(options: &ReadOptions) -> Self {
        let context = Context::new(options);
        let refusal = context.as_ref().err().cloned();
        let scanner = Scanner::new(context.unwrap_or_default());
        Self { decoder: Decoder::default(), scanner, refusal, language: options.language.clone() }
    }

    /// Numbers the lines from `first_line`, for a text that is a part of a longer one.
    #[doc(hidden)]
    pub fn at_line(mut self, first_line: usize) -> Self {
        self.decoder.lines_ended = first_line.saturating_sub(1);
        self
    }

    /// Takes the text as a list with a puzzle on each line. Any other line is then an error, and not a title, unless it
    /// is empty, a comment or a table's header.
    #[doc(hidden)]
    pub fn line_by_line(mut self) -> Self {
        self.scanner.take_as_list();
        self
    }

    /// Gives each puzzle in a table the other fields of its row, which are otherwise passed over.
    #[doc(hidden)]
    pub fn keeping_columns(mut self) -> Self {
        self.scanner.context.keeps_columns = true;
        self
    }

    /// Reads more bytes, and reports each puzzle or error that they complete. A grid of rows is complete only when what
    /// follows it is known.
    pub fn feed(&mut self, bytes: &[u8], sink: &mut dyn FnMut(Result<Found, ReadError>)) {
        if self.refusal.is_none() {
            let sink = &mut in_language(&self.language, sink);
            self.decoder.feed(bytes, &mut |line| self.scanner.scan(line, sink));
        }
    }

    /// Ends the text. If it held no puzzle at all, that is an error.
    pub fn finish(self, sink: &mut dyn FnMut(Result<Found, ReadError>)) {
        self.end(sink);
    }

    /// Like [`finish`](Self::finish), and gives a note that names whatever in the text was not used.
    pub fn finish_with_note(self, sink: &mut dyn FnMut(Result<Found, ReadError>)) -> Option<String> {
        let language = self.language.clone();
        self.end(sink).into_note().map(|note| language.say(&note))
    }

    fn end(mut self, sink: Sink) -> Unused {
        let sink = &mut in_language(&self.language, sink);
        if let Some(cause) = self.refusal {
            sink(Err(ReadError::at(1, 1, cause)));
            return Unused::default();
        }
        self.decoder.finish(&mut |line| self.scanner.scan(line, sink));
        self.scanner.finish(sink)
    }

    /// The length of the prefix of `bytes` that is whole plain 9x9 lines, which then count as read and are the caller's
    /// to answer. It is 0 where the options, or what came before, bear on how such lines are read.
    #[doc(hidden)]
    pub fn pass_plain(&mut self, bytes: &[u8]) -> usize {
        if self.refusal.is_some() || !self.decoder.is_at_line_start() {
            return 0;
        }
        // A refusal shows in the first two lines, so a caller who asks again at each line does not scan the rest.
        let (head, _) = sudoqed_kernel::plain_prefix(&bytes[..bytes.len().min(2 * 83)]);
        if head == 0 || !self.scanner.pass_plain(&bytes[..head]) {
            return 0;
        }
        let (length, lines) = sudoqed_kernel::plain_prefix(bytes);
        self.decoder.skip_lines(lines);
        length
    }
}

/// Puts each result into words on its way out of the reader.
fn in_language(language: &Language, sink: Sink) -> impl FnMut(Result<Found, ReadError>) {
    move |result| sink(result.map(|found| found.in_language(language)).map_err(|error| error.in_language(language)))
}

/// Reads a whole text.
///
/// ```
/// use sudoqed::format::{ReadOptions, read};
///
/// let all = read(b"Monday\n1 . | . 4\n. . | 1 .\n----+----\n. 1 | . .\n4 . | . 2\n", &ReadOptions::default());
/// assert_eq!(all.summary, "4x4, framed grid, 1 puzzle");
/// assert_eq!(all.puzzles[0].title(), Some("Monday"));
/// ```
pub fn read(bytes: &[u8], options: &ReadOptions) -> Collection {
    let mut all = Collection::default();
    let mut summary = Summary::default();
    let mut sink = |result: Result<Found, ReadError>| match result {
        Ok(found) => {
            summary.add(&found);
            found.notes.into_iter().for_each(|note| add_once(&mut all.notes, note));
            all.puzzles.push(found.puzzle);
        }
        Err(error) => all.errors.push(error),
    };
    let mut reader = Reader::new(options);
    reader.feed(bytes, &mut sink);
    let note = reader.finish_with_note(&mut sink);
    all.notes.extend(note);
    all.summary = options.language.say(&summary.text());
    all
}

/// Reads a text that holds exactly one puzzle, in any form.
pub fn read_one(bytes: &[u8], options: &ReadOptions) -> Result<Puzzle, ReadError> {
    let mut only: Option<Result<Puzzle, ReadError>> = None;
    let mut sink = |result: Result<Found, ReadError>| {
        only = Some(match (only.take(), result) {
            (Some(Err(error)), _) | (_, Err(error)) => Err(error),
            (None, Ok(found)) => Ok(found.puzzle),
            (Some(Ok(_)), Ok(second)) => {
                Err(ReadError::at(second.line, 1, text!("read-second-puzzle")).in_language(&options.language))
            }
        });
    };
    let mut reader = Reader::new(options);
    reader.feed(bytes, &mut sink);
    reader.finish(&mut sink);
    only.expect("a finished reader has reported a puzzle or an error")
}

impl FromStr for Puzzle {
    type Err = ReadError;

    /// Reads a text that holds exactly one puzzle, in any form.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_one(text.as_bytes(), &ReadOptions::default())
    }
}
