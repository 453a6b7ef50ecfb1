//! Streams JSON objects that are not puzzles through a command: one a line, or spread over several.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader};

use sudoqed::format::ReadError;

use super::source::{Source, sources, total_bytes};
use crate::ordered::in_order;
use crate::output::{Exit, Out};
use crate::printer::Printer;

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
                        let is_object = text.trim_start().starts_with('{');
                        let stray =
                            || Err(ReadError::new(1, 1, format!("expected a JSON object, as `{origin}` prints")));
                        if let Err(mut fault) = if is_object { answer(&text, out) } else { stray() } {
                            fault.line += lines_before;
                            source.refuse(&fault, json, out);
                        }
                        (out.piece.puzzles, out.piece.advance) = (1, text.len() as u64);
                    }
                }
            },
            |piece| printer.print(piece),
        );
        printer.finish()
    }
}

fn split(source: &Source, take: &mut dyn FnMut(Document)) -> io::Result<()> {
    let (mut document, mut depth, mut any, mut was_stray) = (Document::default(), 0, false, false);
    for (index, line) in BufReader::new(source.open()?).split(b'\n').enumerate() {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim_end();
        // A new object at the margin ends a broken one, unless that one is waiting for a value.
        if line.starts_with('{') && !document.text.is_empty() && !document.text.trim_end().ends_with([':', '[', ',']) {
            take(std::mem::take(&mut document));
        }
        if document.text.is_empty() {
            // A stretch of other text gets one error, not one for each line.
            let is_stray = !line.trim_start().starts_with('{');
            if line.is_empty() || std::mem::replace(&mut was_stray, is_stray) && is_stray {
                continue;
            }
            (document.lines_before, depth, any) = (index, 0, true);
        } else {
            document.text.push('\n');
        }
        document.text += line;
        depth += brackets_opened(line);
        if depth <= 0 {
            take(std::mem::take(&mut document));
        }
    }
    if !any || !document.text.is_empty() {
        take(document);
    }
    Ok(())
}

/// Brackets opened less those closed, outside strings. A JSON string never spans lines.
fn brackets_opened(line: &str) -> i64 {
    let (mut depth, mut in_string, mut bytes) = (0, false, line.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' if in_string => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b'{' | b'[' if !in_string => depth += 1,
            b'}' | b']' if !in_string => depth -= 1,
            _ => {}
        }
    }
    depth
}
