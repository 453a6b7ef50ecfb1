//! Prints what the jobs gathered, on one thread.

use std::collections::HashSet;
use std::io::{ErrorKind, IsTerminal, Write};

use sudoqed::format::Writer;
use sudoqed::text;

use crate::language::say;
use crate::output::{Exit, Out, Piece, complain, refuse};
use crate::progress::{Progress, Status};

/// Notes can name lines, so a long file could have no end of different ones.
const MOST_NOTES: usize = 20;

/// Prints pieces, keeps the progress bar out of their way, and remembers the worst exit status.
pub(crate) struct Printer {
    progress: Progress,
    /// A file's header and footer are written once, so the jobs share one writer.
    writer: Option<Writer>,
    notes: Vec<String>,
    keys: HashSet<String>,
    exit: Exit,
    to_terminal: bool,
}

impl Printer {
    /// `total` is what the pieces' `advance` will add up to, if that is known.
    pub(crate) fn new(total: Option<u64>, writer: Option<Writer>) -> Self {
        let to_terminal = std::io::stdout().is_terminal();
        Self {
            progress: Progress::new(total),
            writer,
            notes: Vec::new(),
            keys: HashSet::new(),
            exit: Exit::Answered,
            to_terminal,
        }
    }

    /// Prints all that one task has to say.
    pub(crate) fn once(task: impl FnOnce(&mut Out)) -> Exit {
        let mut printer = Self::new(None, None);
        task(&mut Out::new(&mut |piece| printer.print(piece)));
        printer.finish()
    }

    pub(crate) fn status(&self) -> Status {
        self.progress.status()
    }

    pub(crate) fn print(&mut self, piece: Piece) {
        self.exit = self.exit.max(piece.exit);
        self.progress.advance(piece.puzzles, piece.advance);
        let mut printed = 0;
        for (key, part) in piece.keyed {
            if !self.keys.insert(key) {
                self.write(&piece.text[printed..part.start]);
                printed = part.end;
            }
        }
        self.write(&piece.text[printed..]);
        if let Some(writer) = &mut self.writer {
            let mut text = String::new();
            let errors: Vec<_> =
                piece.written.iter().filter_map(|puzzle| writer.write(puzzle, &mut text).err()).collect();
            self.write(text.as_bytes());
            for error in errors {
                self.progress.aside(|| self.exit = refuse(say(&error.text())));
            }
        }
        self.note(piece.notes);
        if let Some((kind, message)) = piece.message {
            self.progress.aside(|| complain(kind, &message));
        }
    }

    pub(crate) fn finish(mut self) -> Exit {
        if let Some(writer) = self.writer.take() {
            let mut text = String::new();
            let losses = writer.finish(&mut text);
            self.write(text.as_bytes());
            self.notes.clear();
            self.note(losses);
        }
        self.exit
    }

    fn note(&mut self, notes: Vec<String>) {
        for note in notes {
            if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
                self.progress.aside(|| complain("note", &note));
                self.notes.push(note);
            }
        }
    }

    fn write(&self, text: &[u8]) {
        if text.is_empty() {
            return;
        }
        let write = || {
            let mut stdout = std::io::stdout().lock();
            stdout.write_all(text).and_then(|()| stdout.flush())
        };
        let written = if self.to_terminal { self.progress.aside(write) } else { write() };
        let Err(error) = written else { return };
        // The output is closed, so the process ends without waiting for the work under way.
        let is_quiet = error.kind() == ErrorKind::BrokenPipe;
        let exit =
            if is_quiet { self.exit } else { refuse(say(&text!("cli-cannot-write", cause = error.to_string()))) };
        self.progress.clear();
        std::process::exit(exit as i32);
    }
}
