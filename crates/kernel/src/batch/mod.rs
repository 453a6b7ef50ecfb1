//! A first pass over many puzzles at once, one to each bit of a vector, that fills what needs no guess.
//!
//! It knows the rules that the search knows, and no more. So wherever it stops, the search goes on to the position
//! that it would have reached alone, and answers do not depend on a puzzle's neighbours or on the vector's width.

mod grids;
mod transpose;

use crate::dispatch::{Isa, Task};
use crate::simd::Bits;
use grids::Grids;

/// A puzzle's 81 characters: `1` to `9`, or `0` or `.` for a blank.
pub(crate) type Line = [u8; 81];

/// The most puzzles in a batch: the bits of the widest vector.
pub(crate) const BATCH: usize = 256;

/// A sweep costs about as much as taking this many puzzles as far one by one.
pub(crate) const WORTH_A_SWEEP: usize = 24;

/// What the pass made of a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Unique,
    Impossible,
    Open,
}

/// Fills in the lines as far as singles and locked candidates go. An impossible one is left as nonsense.
pub(crate) fn fill(isa: Isa, lines: &mut [Line; BATCH]) -> [Verdict; BATCH] {
    isa.run(Fill(lines))
}

struct Fill<'a>(&'a mut [Line; BATCH]);

impl Task for Fill<'_> {
    type Output = [Verdict; BATCH];

    #[inline(always)]
    fn run<Wide: Bits>(self) -> Self::Output {
        let mut verdicts = [Verdict::Open; BATCH];
        let mut planes = [[Wide::splat(0); 4]; 81];
        let mut grids = Grids::new();
        let width = 128 * Wide::PARTS;
        for (lines, verdicts) in self.0.chunks_exact_mut(width).zip(verdicts.chunks_exact_mut(width)) {
            transpose::to_planes(lines, &mut planes);
            grids.read(&planes);
            while count(grids.sweep()) >= WORTH_A_SWEEP {}
            let (solved, impossible) = grids.write(&mut planes);
            transpose::to_lines(&mut planes, lines);
            for (part, verdicts) in verdicts.chunks_exact_mut(128).enumerate() {
                let (solved, impossible) = (solved.part(part), impossible.part(part));
                for (line, verdict) in verdicts.iter_mut().enumerate() {
                    let has = |bits: &[u8; 16]| bits[line / 8] >> (line % 8) & 1 == 1;
                    *verdict = match (has(&solved), has(&impossible)) {
                        (true, _) => Verdict::Unique,
                        (_, true) => Verdict::Impossible,
                        _ => Verdict::Open,
                    };
                }
            }
        }
        verdicts
    }
}

#[inline(always)]
fn count<V: Bits>(bits: V) -> usize {
    let mut count = 0;
    for part in 0..V::PARTS {
        count += u128::from_le_bytes(bits.part(part)).count_ones() as usize;
    }
    count
}
