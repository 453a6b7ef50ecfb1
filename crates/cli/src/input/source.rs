//! Where input comes from: a file, an argument, or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use serde::Serialize;
use sudoqed::format::ReadError;
use sudoqed::text;

use crate::language::say;
use crate::output::{Exit, Out};

pub(crate) enum Source<'a> {
    Standard,
    File(&'a Path),
    Typed(&'a [u8]),
}

/// The sources that the arguments name, or else standard input.
pub(crate) fn sources(arguments: &[OsString]) -> Vec<Source<'_>> {
    if arguments.is_empty() { vec![Source::Standard] } else { arguments.iter().map(Source::of).collect() }
}

/// The bytes in all the sources, unless one is a stream.
pub(crate) fn total_bytes(sources: &[Source]) -> Option<u64> {
    let bytes = |source: &Source| match source {
        Source::Standard => None,
        Source::File(path) => path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()),
        Source::Typed(text) => Some(text.len() as u64),
    };
    sources.iter().map(bytes).sum()
}

impl<'a> Source<'a> {
    fn of(argument: &'a OsString) -> Self {
        let path = Path::new(argument);
        if argument == "-" {
            Self::Standard
        } else if path.exists() || argument.to_str().is_none_or(is_file_name) {
            Self::File(path)
        } else {
            Self::Typed(argument.as_encoded_bytes())
        }
    }

    pub(crate) fn open(&self) -> io::Result<Box<dyn Read + 'a>> {
        Ok(match *self {
            Self::Standard => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Typed(text) => Box::new(text),
        })
    }

    /// Reports a fault at a place in this source.
    pub(crate) fn refuse(&self, error: &ReadError, json: bool, out: &mut Out) {
        self.report(error, json, &say(&error.text()), out);
    }

    /// Reports that this source cannot be opened or read.
    pub(crate) fn unreadable(&self, error: &io::Error, json: bool, out: &mut Out) {
        let cause =
            if error.kind() == ErrorKind::NotFound { say(&text!("cli-no-such-file")) } else { error.to_string() };
        self.report(&ReadError::new(1, 1, &cause), json, &cause, out);
    }

    /// Says something about this source as a whole.
    pub(crate) fn note(&self, note: &str, out: &mut Out) {
        out.piece.message = Some(("note", self.about(note)));
    }

    /// A message that starts with the file's name, if this is a file.
    pub(crate) fn about(&self, message: &str) -> String {
        self.file().map_or_else(String::new, |file| file + ": ") + message
    }

    fn file(&self) -> Option<String> {
        if let Self::File(path) = self { Some(path.display().to_string()) } else { None }
    }

    fn report(&self, error: &ReadError, json: bool, in_words: &str, out: &mut Out) {
        #[derive(Serialize)]
        struct Refusal<'a> {
            error: &'a ReadError,
            #[serde(skip_serializing_if = "Option::is_none")]
            file: Option<String>,
        }
        if json {
            out.json(&Refusal { error, file: self.file() });
            out.exit(Exit::Refused);
        } else {
            out.fail(Exit::Refused, self.about(in_words));
        }
    }
}

/// Whether a missing file was meant, not a puzzle: `week/3` or `hard.txt`, but not `1..4.3..` or a link.
fn is_file_name(text: &str) -> bool {
    if text.contains(['\n', '{', '[', '<', '?', '#', '|']) || text.contains("://") || text.starts_with("sudoku2 ") {
        return false;
    }
    // A link may come without its scheme, or as its packed text alone.
    let is_packed = text.len() > 100 && text.find("N4").is_some_and(|at| at <= "fpuzzles".len());
    if is_packed || ["sudokupad.app/", "crackingthecryptic.com/", "tinyurl.com/"].iter().any(|host| text.contains(host))
    {
        return false;
    }
    let name = text.rsplit(['/', '\\']).next().unwrap_or(text);
    let has_extension = name.rsplit_once('.').is_some_and(|(stem, extension)| {
        stem.matches('.').count() < 3 && extension.len() > 1 && extension.chars().all(|c| c.is_ascii_alphabetic())
    });
    let is_word = name.len() < 16 && name.bytes().take_while(u8::is_ascii_lowercase).count() > 3;
    has_extension || is_word || name != text && !name.contains("..")
}
