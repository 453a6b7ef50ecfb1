//! What a command has to say, gathered on any thread.

use std::fmt::Display;
use std::io::Write;
use std::ops::Range;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde::Serialize;

use sudoqed::language::Text;
use sudoqed::{Puzzle, text};

use crate::language::say;

/// A command's exit status. The worst one wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    #[default]
    Answered,
    /// No solution, out of time, or a proof refused.
    Unanswered,
    /// Wrong usage, or input that cannot be read.
    Refused,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// A stretch of output.
#[derive(Default)]
pub(crate) struct Piece {
    pub(crate) text: Vec<u8>,
    /// Parts of the text, each of which is printed only if it is the first with its key.
    pub(crate) keyed: Vec<(String, Range<usize>)>,
    /// For the printer's writer, after the text.
    pub(crate) written: Vec<Puzzle>,
    /// For standard error, after those: a kind and a message.
    pub(crate) message: Option<(&'static str, String)>,
    /// Each is said only once in a run.
    pub(crate) notes: Vec<String>,
    pub(crate) exit: Exit,
    /// The puzzles answered, and their share of the progress bar.
    pub(crate) puzzles: u64,
    pub(crate) advance: u64,
}

/// Long answers are sent on in pieces of about this size.
const PIECE_BYTES: usize = 1 << 16;
const PIECE_PUZZLES: usize = 256;

/// No finished answer waits much longer than this for the rest of its job.
const LONGEST_HOLD: Duration = Duration::from_millis(100);

/// Where a job writes.
pub(crate) struct Out<'a> {
    pub(crate) piece: Piece,
    send: &'a mut dyn FnMut(Piece),
    last_sent: Instant,
}

impl<'a> Out<'a> {
    pub(crate) fn new(send: &'a mut dyn FnMut(Piece)) -> Self {
        Self { piece: Piece::default(), send, last_sent: Instant::now() }
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.piece.text.extend_from_slice(text.as_bytes());
        if self.piece.text.len() >= PIECE_BYTES {
            self.flush();
        }
    }

    /// Text that is left out if any before it, from whichever job, had the same key.
    pub(crate) fn once(&mut self, key: String, text: &str) {
        let start = self.piece.text.len();
        self.piece.keyed.push((key, start..start + text.len()));
        self.text(text);
    }

    pub(crate) fn line(&mut self, line: impl Display) {
        self.text(&format!("{line}\n"));
    }

    /// A line in the language of the run.
    pub(crate) fn say(&mut self, text: &Text) {
        self.line(say(text));
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) {
        self.value(value);
        self.text("\n");
    }

    /// An element of a JSON list that is written as it is found.
    pub(crate) fn element(&mut self, index: u64, value: &impl Serialize) {
        self.text(if index == 0 { "" } else { "," });
        self.value(value);
    }

    fn value(&mut self, value: &impl Serialize) {
        serde_json::to_writer(&mut self.piece.text, value).expect("our types serialise, and a Vec takes any bytes");
    }

    pub(crate) fn puzzle(&mut self, puzzle: Puzzle) {
        self.piece.written.push(puzzle);
        if self.piece.written.len() >= PIECE_PUZZLES {
            self.flush();
        }
    }

    pub(crate) fn notes(&mut self, notes: Vec<String>) {
        self.piece.notes.extend(notes);
    }

    /// Says that an answer is for the givens alone.
    pub(crate) fn note_ignored_progress(&mut self) {
        self.piece.notes.push(say(&text!("cli-progress-ignored")));
    }

    pub(crate) fn exit(&mut self, exit: Exit) {
        self.piece.exit = self.piece.exit.max(exit);
    }

    pub(crate) fn fail(&mut self, exit: Exit, message: impl Display) {
        self.exit(exit);
        self.piece.message = Some(("error", message.to_string()));
        self.flush();
    }

    pub(crate) fn warn(&mut self, message: impl Display) {
        self.piece.message = Some(("warning", message.to_string()));
        self.flush();
    }

    pub(crate) fn flush(&mut self) {
        (self.send)(std::mem::take(&mut self.piece));
        self.last_sent = Instant::now();
    }

    /// Sends on what has been held for too long.
    pub(crate) fn flush_if_stale(&mut self) {
        let is_holding = !self.piece.text.is_empty() || !self.piece.written.is_empty();
        if is_holding && self.last_sent.elapsed() > LONGEST_HOLD {
            self.flush();
        }
    }
}

impl Drop for Out<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Ends a command that cannot be carried out.
pub(crate) fn refuse(cause: impl Display) -> Exit {
    complain("error", &cause.to_string());
    Exit::Refused
}

/// A line on standard error. If that is closed too, there is nobody to tell.
pub(crate) fn complain(kind: &str, message: &str) {
    let _ = writeln!(std::io::stderr(), "{}", say(&text!("cli-complaint", kind, message = printable(message))));
}

/// Text from a file, without the control characters that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}
