//! Streams puzzles through a command.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader};
use std::sync::Mutex;
use std::time::Instant;

use sudoqed::format::{Format, Found, ReadError, ReadOptions, Reader, Writer};
use sudoqed::lines;
use sudoqed_scan::Picture;

use super::images::{read_image, scan_image, warn_of_doubts};
use super::source::{Source, sources, total_bytes};
use crate::language::language;
use crate::ordered::{JOBS_A_THREAD, in_order};
use crate::output::{Exit, Out};
use crate::pace::Pace;
use crate::printer::Printer;
use crate::values::{box_shape, one_of};

#[derive(clap::Args)]
pub(crate) struct Puzzles {
    /// A file, an image, a puzzle, or - for standard input [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,

    /// The input's format [default: detected]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::id), help_heading = "Input")]
    from: Option<Format>,

    /// The side of the grid, where the input could be of two sizes
    #[arg(long, value_name = "N", help_heading = "Input")]
    size: Option<usize>,

    /// A box's rows and columns, such as 3x2, where the input does not say
    #[arg(long = "box", value_name = "ROWSxCOLUMNS", value_parser = box_shape, help_heading = "Input")]
    box_shape: Option<[usize; 2]>,

    /// The symbols of the digits in order, such as 0-9A-F
    #[arg(long, help_heading = "Input")]
    symbols: Option<String>,

    /// Leave out a puzzle's written rules and drawings, and judge it by the rules that Sudoqed knows
    #[arg(long, help_heading = "Input")]
    known_rules: bool,

    /// Whether the command uses the other columns of a table.
    #[arg(skip)]
    pub(crate) keeps_columns: bool,
}

const READ_BYTES: usize = 1 << 18;
const PLAIN_LINE_BYTES: usize = 82;
/// Plain lines held by all the jobs together.
const PLAIN_LINES_HELD: usize = 150_000;
/// Where plain lines may follow, the reader gets about this much at a time, so that one comment does not slow the rest.
const SLOW_BYTES: usize = 1024;

type Answer<'a> = &'a (dyn Fn(&Found, &mut Out) + Sync);

enum Batch {
    Read(Vec<Result<Found, ReadError>>),
    /// Whole plain 9x9 lines, which the kernel takes as they are.
    Plain(Vec<u8>),
    /// A whole image file.
    Image(Vec<u8>),
    Unreadable(io::Error),
    /// What a source held that was not used.
    Note(String),
}

struct Job<'a> {
    source: &'a Source<'a>,
    batch: Batch,
    bytes: usize,
}

struct Feeder {
    options: ReadOptions,
    keeps_columns: bool,
    read_pace: Pace,
    /// Absent if the command has no fast path.
    plain_pace: Option<Pace>,
    spare_buffers: SpareBuffers,
}

/// The buffers of plain batches that are done. The page faults of a new one cost more than solving its easy puzzles.
#[derive(Default)]
struct SpareBuffers(Mutex<Vec<Vec<u8>>>);

impl SpareBuffers {
    fn copy_of(&self, text: &[u8]) -> Vec<u8> {
        let mut buffer = self.0.lock().ok().and_then(|mut spare| spare.pop()).unwrap_or_default();
        text.clone_into(&mut buffer);
        buffer
    }

    fn give_back(&self, buffer: Vec<u8>) {
        if let Ok(mut spare) = self.0.lock() {
            spare.push(buffer);
        }
    }
}

impl Puzzles {
    /// Answers each puzzle, in order, on `threads` threads.
    pub(crate) fn answer(&self, threads: usize, json: bool, answer: impl Fn(&Found, &mut Out) + Sync) -> Exit {
        self.run(threads, json, None, None, &answer)
    }

    /// The same, except that plain 9x9 lines go straight to the kernel, for the text of `solve --to line`.
    pub(crate) fn answer_or_solve_plain(&self, threads: usize, answer: impl Fn(&Found, &mut Out) + Sync) -> Exit {
        let most = PLAIN_LINES_HELD / (threads * JOBS_A_THREAD);
        let least = if threads == 1 { most } else { most.min(512) };
        self.run(threads, false, Some(Pace::between(least, most)), None, &answer)
    }

    /// The same, for a command whose answers are puzzles to write.
    pub(crate) fn write(&self, threads: usize, writer: Writer, answer: impl Fn(&Found, &mut Out) + Sync) -> Exit {
        self.run(threads, false, None, Some(writer), &answer)
    }

    fn run(&self, threads: usize, json: bool, plain: Option<Pace>, writer: Option<Writer>, answer: Answer) -> Exit {
        let (sources, feeder) = (sources(&self.inputs), self.feeder(plain));
        let mut printer = Printer::new(total_bytes(&sources), writer);
        let by_known_rules = |found: &Found, out: &mut Out| {
            let mut found = found.clone();
            found.puzzle = found.puzzle.without_extras();
            answer(&found, out);
        };
        let answer = if self.known_rules { &by_known_rules } else { answer };
        in_order(
            threads,
            |hand_out| feeder.feed_all(&sources, hand_out),
            |job: Job, send| {
                let (pace, puzzles) = match &job.batch {
                    Batch::Plain(text) => (feeder.plain_pace.as_ref(), text.len() / PLAIN_LINE_BYTES),
                    Batch::Read(puzzles) => (Some(&feeder.read_pace), puzzles.len()),
                    Batch::Image(_) | Batch::Unreadable(_) | Batch::Note(_) => (None, 0),
                };
                let (start, mut out) = (Instant::now(), Out::new(send));
                job.run(json, answer, &feeder.spare_buffers, &mut out);
                if let Some(pace) = pace {
                    pace.record(puzzles, start.elapsed());
                }
            },
            |piece| printer.print(piece),
        );
        printer.finish()
    }

    fn feeder(&self, plain_pace: Option<Pace>) -> Feeder {
        let mut options = ReadOptions::default();
        options.from = self.from;
        options.size = self.size;
        options.box_shape = self.box_shape;
        options.symbols = self.symbols.clone();
        options.language = language().clone();
        Feeder {
            options,
            keeps_columns: self.keeps_columns,
            read_pace: Pace::between(1, 256),
            plain_pace,
            spare_buffers: SpareBuffers::default(),
        }
    }
}

impl Job<'_> {
    fn run(self, json: bool, answer: Answer, spare_buffers: &SpareBuffers, out: &mut Out) {
        match self.batch {
            Batch::Unreadable(error) => self.source.unreadable(&error, json, out),
            Batch::Note(note) => self.source.note(&note, out),
            Batch::Image(file) => match scan_image(&file, None) {
                Ok((scan, found)) => {
                    warn_of_doubts(self.source, &scan, &found, out);
                    answer(&found, out);
                    out.piece.puzzles += 1;
                }
                Err(error) => self.source.unreadable(&error, json, out),
            },
            Batch::Plain(text) => {
                let tally = lines::solve_plain(&text, &mut out.piece.text);
                spare_buffers.give_back(text);
                out.piece.puzzles += tally.puzzles as u64;
                if tally.impossible > 0 {
                    out.exit(Exit::Unanswered);
                }
            }
            Batch::Read(results) => {
                for result in results {
                    match result {
                        Ok(mut found) => {
                            out.notes(std::mem::take(&mut found.notes));
                            answer(&found, out);
                        }
                        Err(error) => self.source.refuse(&error, json, out),
                    }
                    out.piece.puzzles += 1;
                }
            }
        }
        out.piece.advance += self.bytes as u64;
    }
}

impl Feeder {
    fn feed_all<'a>(&self, sources: &'a [Source<'a>], hand_out: &mut dyn FnMut(Job<'a>)) {
        for source in sources {
            if let Err(error) = self.feed(source, &mut |batch, bytes| hand_out(Job { source, batch, bytes })) {
                hand_out(Job { source, batch: Batch::Unreadable(error), bytes: 0 });
            }
        }
    }

    fn feed(&self, source: &Source, hand_out: &mut dyn FnMut(Batch, usize)) -> io::Result<()> {
        let mut input = BufReader::with_capacity(READ_BYTES, source.open()?);
        if Picture::is_image(input.fill_buf()?) {
            let file = read_image(input)?;
            let bytes = file.len();
            hand_out(Batch::Image(file), bytes);
            return Ok(());
        }
        let mut reader = Reader::new(&self.options);
        if self.keeps_columns {
            reader = reader.keeping_columns();
        }
        let mut is_mid_line = false;
        loop {
            let text = input.fill_buf()?;
            if text.is_empty() {
                break;
            }
            let plain = self
                .plain_pace
                .as_ref()
                .map_or(0, |pace| reader.pass_plain(whole_lines(text, pace.puzzles() * PLAIN_LINE_BYTES)));
            let taken = if plain > 0 {
                hand_out(Batch::Plain(self.spare_buffers.copy_of(&text[..plain])), plain);
                plain
            } else {
                let wanted = match self.plain_pace {
                    // Only the rest of a line that the buffer's end cut, since plain lines probably follow it.
                    Some(_) if is_mid_line => 0,
                    Some(_) => SLOW_BYTES,
                    None => READ_BYTES / 8,
                };
                let text = whole_lines(text, wanted);
                is_mid_line = !text.ends_with(b"\n");
                let mut found = Vec::new();
                reader.feed(text, &mut |result| found.push(result));
                self.hand_out_read(found, text.len(), hand_out);
                text.len()
            };
            input.consume(taken);
        }
        let mut found = Vec::new();
        let note = reader.finish_with_note(&mut |result| found.push(result));
        self.hand_out_read(found, 0, hand_out);
        if let Some(note) = note {
            hand_out(Batch::Note(note), 0);
        }
        Ok(())
    }

    fn hand_out_read(
        &self,
        found: Vec<Result<Found, ReadError>>,
        bytes: usize,
        hand_out: &mut dyn FnMut(Batch, usize),
    ) {
        let (total, mut rest) = (found.len(), found.into_iter());
        while rest.len() > 0 {
            let batch: Vec<_> = rest.by_ref().take(self.read_pace.puzzles()).collect();
            let share = bytes * batch.len() / total;
            hand_out(Batch::Read(batch), share);
        }
    }
}

/// About `wanted` bytes of `text`, up to the end of a line if there is one.
fn whole_lines(text: &[u8], wanted: usize) -> &[u8] {
    let end = text.iter().skip(wanted).position(|&byte| byte == b'\n').map_or(text.len(), |more| wanted + more + 1);
    &text[..end]
}
