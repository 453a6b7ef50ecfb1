//! Plain lines: 81 of `1`-`9`, `.` and `0`, then LF or CRLF.

use crate::{Kernel, Tally, candidates};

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

pub(crate) fn solve_lines(kernel: Kernel, text: &[u8], out: &mut Vec<u8>) -> Tally {
    let mut tally = Tally::default();
    while let Some(length) = plain_line(&text[tally.bytes..]) {
        let givens = std::array::from_fn(|cell| text[tally.bytes + cell].saturating_sub(b'0'));
        let mut first = true;
        let mut found = |grid: &[u8; 81]| {
            if first {
                out.extend(grid.map(|digit| b'0' + digit));
            }
            std::mem::take(&mut first)
        };
        let solutions = kernel.solve(&candidates(&givens), &mut found, &mut || true).solutions;
        out.extend_from_slice([&b"none\n"[..], b"\n", b" multiple\n"][solutions as usize]);
        tally.impossible += usize::from(solutions == 0);
        tally.bytes += length;
        tally.lines += 1;
    }
    tally
}
