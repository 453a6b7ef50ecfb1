//! Plain lines: 81 of `1`-`9`, `.` and `0`, then LF or CRLF.

use crate::Tally;
use crate::batch::{self, BATCH, LINE, Line, Verdict, WORTH_A_SWEEP};
use crate::board::{Board, DIGITS};
use crate::dispatch::Isa;
use crate::pool::{Puzzles, search_all};

const MULTIPLE: &[u8] = b" multiple\n";
const NONE: &[u8] = b"none\n";

/// After a batch in which the first pass settles next to nothing, this many go without it.
const BATCHES_SKIPPED: usize = 7;

/// The length of the plain line that `text` starts with, if it does.
fn plain_line(text: &[u8]) -> Option<usize> {
    let (cells, rest) = text.split_first_chunk::<81>()?;
    // No early exit, so that the compiler makes vector code of it.
    let plain = cells.iter().fold(true, |plain, &cell| plain & (cell.is_ascii_digit() | (cell == b'.')));
    match rest {
        [b'\n', ..] if plain => Some(82),
        [b'\r', b'\n', ..] if plain => Some(83),
        _ => None,
    }
}

/// The bytes and the lines in the longest prefix of `text` that is whole plain lines: 81 of `1`-`9`, `.` and `0`,
/// then LF or CRLF.
pub fn plain_prefix(text: &[u8]) -> (usize, usize) {
    let (mut bytes, mut lines) = (0, 0);
    while let Some(length) = plain_line(&text[bytes..]) {
        bytes += length;
        lines += 1;
    }
    (bytes, lines)
}

pub(crate) fn solve_lines(isa: Isa, text: &[u8], out: &mut Vec<u8>) -> Tally {
    let (bytes, lines) = plain_prefix(text);
    let start = out.len();
    // The puzzles are solved in place, in a copy whose lines are all of one length.
    if bytes == lines * LINE {
        out.extend_from_slice(&text[..bytes]);
    } else {
        out.reserve(lines * LINE);
        text[..bytes].split(|&byte| byte == b'\r').for_each(|piece| out.extend_from_slice(piece));
    }
    let mut verdicts = vec![Verdict::Open; lines];
    let mut puzzles = Lines { isa, lines: out[start..].as_chunks_mut().0, verdicts: &mut verdicts, next: 0, skips: 0 };
    search_all(isa, &mut puzzles);
    write_verdicts(out, start, &verdicts);
    Tally { bytes, lines, impossible: count(&verdicts, Verdict::Impossible) }
}

fn count(verdicts: &[Verdict], wanted: Verdict) -> usize {
    verdicts.iter().filter(|&&verdict| verdict == wanted).count()
}

/// Turns the grids in `out`, from `start` on, into answers.
fn write_verdicts(out: &mut Vec<u8>, start: usize, verdicts: &[Verdict]) {
    if count(verdicts, Verdict::Unique) == verdicts.len() {
        return;
    }
    // The grids first move on by as much as the text can grow, so that no answer overwrites one that is still unread.
    let (end, growth) = (out.len(), count(verdicts, Verdict::Multiple) * (MULTIPLE.len() - 1));
    out.resize(end + growth, 0);
    out.copy_within(start..end, start + growth);
    let mut written = start;
    for (grid, verdict) in (start + growth..).step_by(LINE).zip(verdicts) {
        let (cells, ending) = match verdict {
            Verdict::Unique => (81, &b"\n"[..]),
            Verdict::Multiple => (81, MULTIPLE),
            Verdict::Impossible | Verdict::Open => (0, NONE),
        };
        out.copy_within(grid..grid + cells, written);
        out[written + cells..][..ending.len()].copy_from_slice(ending);
        written += cells + ending.len();
    }
    out.truncate(written);
}

/// Puzzles, each of which is overwritten with its first solution.
struct Lines<'a> {
    isa: Isa,
    lines: &'a mut [Line],
    verdicts: &'a mut [Verdict],
    /// The first line that has not been handed out or passed over.
    next: usize,
    /// How many more batches go without the first pass.
    skips: usize,
}

impl Lines<'_> {
    /// Gives the first pass to the batch that starts at the next line, if that is likely to pay.
    fn start_batch(&mut self) {
        let batch = self.next..self.lines.len().min(self.next + BATCH);
        if self.skips > 0 {
            self.skips -= 1;
        } else if batch.len() > 2 * WORTH_A_SWEEP {
            let verdicts = &mut self.verdicts[batch.clone()];
            batch::fill(self.isa, &mut self.lines[batch], verdicts);
            if verdicts.len() - count(verdicts, Verdict::Open) < WORTH_A_SWEEP {
                self.skips = BATCHES_SKIPPED;
            }
        }
    }
}

impl Puzzles for Lines<'_> {
    fn next(&mut self) -> Option<(usize, Board)> {
        while self.next < self.lines.len() {
            if self.next.is_multiple_of(BATCH) {
                self.start_batch();
            }
            let puzzle = self.next;
            self.next += 1;
            if self.verdicts[puzzle] == Verdict::Open {
                // That stands unless the search finds a solution.
                self.verdicts[puzzle] = Verdict::Impossible;
                return Some((puzzle, board(&self.lines[puzzle])));
            }
        }
        None
    }

    fn found(&mut self, puzzle: usize, solution: &Board) -> bool {
        let is_first = self.verdicts[puzzle] == Verdict::Impossible;
        if is_first {
            solution.write(b'0', self.lines[puzzle].first_chunk_mut().expect("a line holds a grid"));
        }
        self.verdicts[puzzle] = if is_first { Verdict::Unique } else { Verdict::Multiple };
        is_first
    }
}

#[inline(always)]
fn board(line: &Line) -> Board {
    static CANDIDATES: [u32; 256] = {
        let mut table = [DIGITS; 256];
        let mut digit = 0;
        while digit < 9 {
            table[b'1' as usize + digit] = 1 << digit;
            digit += 1;
        }
        table
    };
    Board::from_cells(|cell| CANDIDATES[usize::from(line[cell])])
}
