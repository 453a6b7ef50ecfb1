//! A first pass over many puzzles at once, one to each bit of a vector, that fills what needs no guess.
//!
//! It knows the rules that the search knows, and no more. So wherever it stops, the search goes on to the position
//! that it would have reached alone, and answers do not depend on a puzzle's neighbours or on the vector's width.

mod grids;
mod transpose;

use crate::dispatch::{Isa, Task};
use crate::simd::Vector;
use grids::Grids;

/// A puzzle's 81 characters and a line feed. They are `1` to `9`, or `0` or `.` for a blank.
pub(crate) type Line = [u8; LINE];
pub(crate) const LINE: usize = 82;

/// The most puzzles in a batch: the bits of the widest vector.
pub(crate) const BATCH: usize = 512;

/// A sweep costs about as much as it saves the search on this many puzzles.
pub(crate) const WORTH_A_SWEEP: usize = 16;

/// What is known of a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Unique,
    Multiple,
    Impossible,
    Open,
}

/// Fills in the lines as far as singles and locked candidates go. An impossible one is left as nonsense.
pub(crate) fn fill(isa: Isa, lines: &mut [Line], verdicts: &mut [Verdict]) {
    isa.run(Fill { lines, verdicts });
}

struct Fill<'a> {
    lines: &'a mut [Line],
    verdicts: &'a mut [Verdict],
}

impl Task for Fill<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Wide: Vector>(self) {
        let mut planes = [[Wide::splat(0); 4]; 81];
        let mut grids = Grids::new();
        let width = 128 * Wide::PARTS;
        for (lines, verdicts) in self.lines.chunks_mut(width).zip(self.verdicts.chunks_mut(width)) {
            // Empty grids make up a short batch. They never change, so they cause no sweep.
            let mut padded = Vec::new();
            if lines.len() < width {
                padded.extend_from_slice(lines);
                padded.resize(width, [b'0'; LINE]);
            }
            let full = if padded.is_empty() { &mut *lines } else { &mut padded };
            transpose::to_planes(full, &mut planes);
            grids.read(&planes);
            while count(grids.sweep()) >= WORTH_A_SWEEP {}
            let (solved, impossible) = grids.write(&mut planes);
            transpose::to_lines(&mut planes, full);
            if let Some(filled) = padded.get(..lines.len()) {
                lines.copy_from_slice(filled);
            }
            for (part, verdicts) in verdicts.chunks_mut(128).enumerate() {
                let (solved, impossible) = (solved.parts()[part].to_bytes(), impossible.parts()[part].to_bytes());
                for (line, verdict) in verdicts.iter_mut().enumerate() {
                    let has = |bits: &[u8; 16]| bits[line / 8] >> (line % 8) & 1 == 1;
                    let unsolved = if has(&impossible) { Verdict::Impossible } else { Verdict::Open };
                    *verdict = std::hint::select_unpredictable(has(&solved), Verdict::Unique, unsolved);
                }
            }
        }
    }
}

#[inline(always)]
fn count<V: Vector>(bits: V) -> usize {
    let mut count = 0;
    for part in 0..V::PARTS {
        count += u128::from_le_bytes(bits.parts()[part].to_bytes()).count_ones() as usize;
    }
    count
}
