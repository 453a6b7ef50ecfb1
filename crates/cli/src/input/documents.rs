//! Streams JSON objects that are not puzzles through a command: one a line, or spread over several.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::IgnoredAny;
use sudoqed::format::ReadError;
use sudoqed::text;

use super::source::{Source, sources, total_bytes};
use crate::language::say;
use crate::ordered::in_order;
use crate::output::{Exit, Out};
use crate::printer::Printer;

/// The most text from the end of one object to the end of the next.
const MAX_BYTES: usize = 256 << 20;

/// Up to this length, an open object is parsed again at each line that could close it. Beyond it, only as it doubles.
const EAGER_BYTES: usize = 1 << 12;

#[derive(clap::Args)]
pub(crate) struct Documents {
    /// A file, JSON text, or - for standard input [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
}

#[derive(Default)]
struct Document {
    text: String,
    /// The lines of its source that stand before it.
    lines_before: usize,
}

impl Documents {
    /// Answers each object, in order. `origin` is a command that makes them. A fault's place counts from the start of the object.
    pub(crate) fn answer(
        &self,
        threads: usize,
        json: bool,
        origin: &str,
        answer: impl Fn(&str, &mut Out) -> Result<(), ReadError> + Sync,
    ) -> Exit {
        let sources = sources(&self.inputs);
        let mut printer = Printer::new(total_bytes(&sources), None);
        in_order(
            threads,
            |hand_out| {
                for source in &sources {
                    if let Err(error) = split(source, &mut |document| hand_out((source, Ok(document)))) {
                        hand_out((source, Err(error)));
                    }
                }
            },
            |(source, document): (&Source, io::Result<Document>), send| {
                let out = &mut Out::new(send);
                match document {
                    Err(error) => source.unreadable(&error, json, out),
                    Ok(Document { text, lines_before }) => {
                        let answered = if text.starts_with('{') {
                            answer(&text, out)
                        } else {
                            Err(ReadError::new(1, 1, say(&text!("cli-not-an-object", command = origin))))
                        };
                        if let Err(mut fault) = answered {
                            fault.line += lines_before;
                            source.refuse(&fault, json, out);
                        }
                        out.piece.puzzles = 1;
                        out.piece.advance = text.len() as u64;
                    }
                }
            },
            |piece| printer.print(piece),
        );
        printer.finish()
    }
}

fn split(source: &Source, take: &mut dyn FnMut(Document)) -> io::Result<()> {
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().build(source.open()?));
    let (mut pending, mut line) = (Pending::default(), Vec::new());
    while input.by_ref().take((MAX_BYTES + 1 - pending.bytes) as u64).read_until(b'\n', &mut line)? > 0 {
        pending.bytes += line.len();
        if pending.bytes > MAX_BYTES {
            let (limit, line) = (MAX_BYTES >> 20, pending.lines_before + 1);
            return Err(io::Error::other(say(&text!("cli-object-too-large", limit, line))));
        }
        pending.push(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}'), take);
        line.clear();
    }
    pending.cut(true, take);
    if !pending.has_given {
        take(Document::default());
    }
    Ok(())
}

/// The text that has not yet been handed on.
#[derive(Default)]
struct Pending {
    text: String,
    lines_before: usize,
    /// What was read since the last object, whether it was kept or not.
    bytes: usize,
    /// The length of the text when it was last found to be unfinished.
    tried: usize,
    /// After a fault, all is skipped up to an object at the margin, so that it gets one error and not one for each line.
    is_skipping: bool,
    has_given: bool,
}

impl Pending {
    fn push(&mut self, line: &str, take: &mut dyn FnMut(Document)) {
        self.is_skipping &= !line.starts_with('{');
        if self.is_skipping {
            self.lines_before += 1;
            return;
        }
        self.text += line;
        let may_end = line.trim_end().ends_with('}') && self.text.len() <= EAGER_BYTES;
        if may_end || self.text.len() >= 2 * self.tried {
            self.cut(false, take);
        }
    }

    /// Hands on each object that is whole, or can no longer become so.
    fn cut(&mut self, is_last: bool, take: &mut dyn FnMut(Document)) {
        let lines = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
        let mut rest = &self.text[..];
        loop {
            let text = rest.trim_start();
            self.lines_before += lines(&rest[..rest.len() - text.len()]);
            rest = text;
            let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
            let length = match values.next() {
                None => break,
                Some(Ok(_)) if text.starts_with('{') => values.byte_offset(),
                Some(Err(error)) if error.is_eof() && text.starts_with('{') && !is_last => break,
                Some(_) => {
                    let next = text.find("\n{");
                    self.is_skipping = next.is_none();
                    next.unwrap_or(text.len())
                }
            };
            take(Document { text: text[..length].trim_end().to_owned(), lines_before: self.lines_before });
            self.lines_before += lines(&text[..length]);
            rest = &text[length..];
            self.bytes = rest.len();
            self.has_given = true;
        }
        self.tried = rest.len();
        self.text.drain(..self.text.len() - self.tried);
    }
}
