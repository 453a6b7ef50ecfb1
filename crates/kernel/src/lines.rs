//! Plain lines: 81 of `1`-`9`, `.` and `0`, then LF or CRLF.

use crate::Tally;
use crate::batch::{self, BATCH, Line, Verdict, WORTH_A_SWEEP};
use crate::board::{Board, DIGITS};
use crate::dispatch::Isa;
use crate::search::{Plain, Searcher};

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
    let mut tally = Tally::default();
    let mut searcher = Searcher::new(isa);
    let mut lines = [[b'0'; 81]; BATCH];
    loop {
        let mut count = 0;
        while count < BATCH
            && let Some(length) = plain_line(&text[tally.bytes..])
        {
            lines[count].copy_from_slice(&text[tally.bytes..][..81]);
            tally.bytes += length;
            count += 1;
        }
        lines[count..].fill([b'0'; 81]);
        let verdicts = if count > 2 * WORTH_A_SWEEP { batch::fill(isa, &mut lines) } else { [Verdict::Open; BATCH] };
        for (line, verdict) in lines[..count].iter_mut().zip(verdicts) {
            let solutions = match verdict {
                Verdict::Impossible => 0,
                Verdict::Unique => 1,
                Verdict::Open => finish(&mut searcher, line),
            };
            if solutions == 0 {
                tally.impossible += 1;
                out.extend_from_slice(b"none");
            } else {
                out.extend_from_slice(line);
            }
            if solutions > 1 {
                out.extend_from_slice(b" multiple");
            }
            out.push(b'\n');
        }
        tally.lines += count;
        if count < BATCH {
            return tally;
        }
    }
}

/// Counts a line's solutions up to two, and overwrites it with the first.
fn finish(searcher: &mut Searcher, line: &mut Line) -> u64 {
    static CANDIDATES: [u32; 256] = {
        let mut table = [DIGITS; 256];
        let mut digit = 0;
        while digit < 9 {
            table[b'1' as usize + digit] = 1 << digit;
            digit += 1;
        }
        table
    };
    let board = Board::from_cells(|cell| CANDIDATES[usize::from(line[cell])]);
    let mut first = true;
    let found = |solution: &Board| {
        if first {
            *line = solution.grid().map(|digit| b'0' + digit);
        }
        std::mem::take(&mut first)
    };
    searcher.search(&board, &mut Plain { found, go_on: &mut || true }).solutions
}
