//! Turns lines of text into bit planes, and back.
//!
//! A cell's character has its digit in the low four bits: 0 for `0`, and 14 for `.`. Each of those bits makes a
//! *plane*: a vector whose bit `n` comes from line `n`. Sixteen cells are turned at a time:
//!
//! ```text
//! lines 8r + g and 8r + g + 4 share the nibbles of row r    16 rows of 16 cells, for each g below 4
//! the bytes of each g's square are transposed               a vector for each cell and g: byte r, from row r
//! the bits of each cell's four vectors are transposed       a vector for each cell and bit: bit 8r + g, bit 8r + g + 4
//! ```

use super::Line;
use crate::simd::{V128, Vector};

/// Four planes for each cell, the lowest bit first.
pub(super) type Planes<V> = [[V; 4]; 81];

/// The first cell of each run of sixteen. The last run overlaps the one before.
const RUNS: [usize; 6] = [0, 16, 32, 48, 64, 65];
const NIBBLES: u32 = 0x0f0f_0f0f;

#[inline(always)]
pub(super) fn to_planes<V: Vector>(lines: &[Line], planes: &mut Planes<V>) {
    let lines = &lines[..128 * V::PARTS];
    for start in RUNS {
        for group in 0..4 {
            let mut square = [V::splat(0); 16];
            for first in 0..4 {
                let mut four = [V::splat(0); 4];
                for (quarter, vector) in four.iter_mut().enumerate() {
                    let line = 8 * (first + 4 * quarter) + group;
                    *vector = nibbles::<V>(lines, line, start) | nibbles::<V>(lines, line + 4, start).shl::<4>();
                }
                interleave(four, &mut square.as_chunks_mut().0[first]);
            }
            for first in 0..4 {
                let mut four = [V::splat(0); 4];
                interleave(every_fourth(&square, first), &mut four);
                for (cell, column) in planes[start + 4 * first..][..4].iter_mut().zip(four) {
                    cell[group] = column;
                }
            }
        }
    }
    for cell in planes {
        transpose_bits(cell);
    }
}

/// Writes a blank as `0`, and leaves `planes` scrambled.
#[inline(always)]
pub(super) fn to_lines<V: Vector>(planes: &mut Planes<V>, lines: &mut [Line]) {
    let lines = &mut lines[..128 * V::PARTS];
    for cell in &mut *planes {
        transpose_bits(cell);
    }
    for start in RUNS {
        for group in 0..4 {
            let mut square = [V::splat(0); 16];
            for first in 0..4 {
                let cells = &planes[start + first..][..13];
                let four = [cells[0][group], cells[4][group], cells[8][group], cells[12][group]];
                interleave(four, &mut square.as_chunks_mut().0[first]);
            }
            for first in 0..4 {
                let mut four = [V::splat(0); 4];
                interleave(every_fourth(&square, first), &mut four);
                for (row, vector) in four.into_iter().enumerate() {
                    let line = 8 * (4 * first + row) + group;
                    write_nibbles(vector, lines, line, start);
                    write_nibbles(vector.shr::<4>(), lines, line + 4, start);
                }
            }
        }
    }
}

/// The low nibbles of the run at `start`, from one `line` of each part's 128.
#[inline(always)]
fn nibbles<V: Vector>(lines: &[Line], line: usize, start: usize) -> V {
    let run = |part: usize| lines[128 * part + line][start..].first_chunk().expect("a run ends within its line");
    V::join(|part| V128::from_bytes(run(part))) & V::splat(NIBBLES)
}

/// The inverse of [`nibbles`].
#[inline(always)]
fn write_nibbles<V: Vector>(nibbles: V, lines: &mut [Line], line: usize, start: usize) {
    let text = nibbles & V::splat(NIBBLES) | V::splat(u32::from_le_bytes(*b"0000"));
    for part in 0..V::PARTS {
        lines[128 * part + line][start..start + 16].copy_from_slice(&text.parts()[part].to_bytes());
    }
}

#[inline(always)]
fn every_fourth<V: Vector>(square: &[V; 16], first: usize) -> [V; 4] {
    [square[first], square[first + 4], square[first + 8], square[first + 12]]
}

/// Takes a byte from each vector in turn. Done twice to every fourth row of a square, that transposes it.
#[inline(always)]
fn interleave<V: Vector>([a, b, c, d]: [V; 4], to: &mut [V; 4]) {
    let (even, odd) = (a.zip(c), b.zip(d));
    ((to[0], to[1]), (to[2], to[3])) = (even.0.zip(odd.0), even.1.zip(odd.1));
}

/// Within each nibble, bit `i` of vector `j` changes places with bit `j` of vector `i`.
#[inline(always)]
fn transpose_bits<V: Vector>(vectors: &mut [V; 4]) {
    for (low, high) in [(0, 1), (2, 3)] {
        let differ = (vectors[low].shr::<1>() ^ vectors[high]) & V::splat(0x5555_5555);
        (vectors[low], vectors[high]) = (vectors[low] ^ differ.shl::<1>(), vectors[high] ^ differ);
    }
    for (low, high) in [(0, 2), (1, 3)] {
        let differ = (vectors[low].shr::<2>() ^ vectors[high]) & V::splat(0x3333_3333);
        (vectors[low], vectors[high]) = (vectors[low] ^ differ.shl::<2>(), vectors[high] ^ differ);
    }
}
