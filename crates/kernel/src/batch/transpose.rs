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
use crate::simd::Bits;

/// Four planes for each cell, the lowest bit first.
pub(super) type Planes<V> = [[V; 4]; 81];

/// The first cell of each run of sixteen. The last run overlaps the one before.
const RUNS: [usize; 6] = [0, 16, 32, 48, 64, 65];
const NIBBLES: u32 = 0x0f0f_0f0f;

#[inline(always)]
pub(super) fn to_planes<V: Bits>(lines: &[Line], planes: &mut Planes<V>) {
    let lines = &lines[..128 * V::PARTS];
    for start in RUNS {
        for group in 0..4 {
            let mut square = [V::splat(0); 16];
            for (row, vector) in square.iter_mut().enumerate() {
                let run = |line: usize| lines[line][start..].first_chunk().expect("a run ends within its line");
                let low = V::load(|part| run(128 * part + 8 * row + group)) & V::splat(NIBBLES);
                let high = V::load(|part| run(128 * part + 8 * row + group + 4)) & V::splat(NIBBLES);
                *vector = low | high.shl::<4>();
            }
            for (cell, column) in planes[start..].iter_mut().zip(transpose_bytes(square)) {
                cell[group] = column;
            }
        }
    }
    for cell in planes {
        transpose_bits(cell);
    }
}

/// Writes a blank as `0`, and leaves `planes` scrambled.
#[inline(always)]
pub(super) fn to_lines<V: Bits>(planes: &mut Planes<V>, lines: &mut [Line]) {
    let lines = &mut lines[..128 * V::PARTS];
    for cell in &mut *planes {
        transpose_bits(cell);
    }
    for start in RUNS {
        for group in 0..4 {
            let mut square = [V::splat(0); 16];
            for (column, cell) in square.iter_mut().zip(&planes[start..start + 16]) {
                *column = cell[group];
            }
            for (row, vector) in transpose_bytes(square).into_iter().enumerate() {
                for (line, nibbles) in [(8 * row + group, vector), (8 * row + group + 4, vector.shr::<4>())] {
                    let text = nibbles & V::splat(NIBBLES) | V::splat(u32::from_le_bytes(*b"0000"));
                    for part in 0..V::PARTS {
                        lines[128 * part + line][start..start + 16].copy_from_slice(&text.part(part));
                    }
                }
            }
        }
    }
}

/// Four perfect shuffles move a byte's row number into its column number.
#[inline(always)]
fn transpose_bytes<V: Bits>(mut square: [V; 16]) -> [V; 16] {
    for _ in 0..4 {
        let before = square;
        for row in 0..8 {
            (square[2 * row], square[2 * row + 1]) = before[row].zip(before[row + 8]);
        }
    }
    square
}

/// Within each nibble, bit `i` of vector `j` changes places with bit `j` of vector `i`.
#[inline(always)]
fn transpose_bits<V: Bits>(vectors: &mut [V; 4]) {
    for (low, high) in [(0, 1), (2, 3)] {
        let differ = (vectors[low].shr::<1>() ^ vectors[high]) & V::splat(0x5555_5555);
        (vectors[low], vectors[high]) = (vectors[low] ^ differ.shl::<1>(), vectors[high] ^ differ);
    }
    for (low, high) in [(0, 2), (1, 3)] {
        let differ = (vectors[low].shr::<2>() ^ vectors[high]) & V::splat(0x3333_3333);
        (vectors[low], vectors[high]) = (vectors[low] ^ differ.shl::<2>(), vectors[high] ^ differ);
    }
}
