//! The candidates of many grids: a vector for each box, digit and spot, whose bit `n` belongs to grid `n`.
//!
//! Every operation is then plain logic, with no bit wasted and nothing to shift. Closures and iterator adapters are
//! kept off the vectors, since one that is not inlined would be compiled without the wide instructions.

use super::transpose::Planes;
use crate::propagate::{open_lines, triads};
use crate::simd::Vector;

pub(super) struct Grids<V> {
    /// By box, digit and spot.
    candidates: [[[V; 9]; 9]; 9],
    /// By box and digit: which of the box's rows, and which of its columns, the digit can take.
    triads: [[([V; 3], [V; 3]); 9]; 9],
}

fn cell(block: usize, spot: usize) -> usize {
    block / 3 * 27 + block % 3 * 3 + spot / 3 * 9 + spot % 3
}

#[inline(always)]
fn any<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The bits that at least one of nine has, and those that at least two have.
#[inline(always)]
fn tally<V: Vector>(x: &[V; 9]) -> (V, V) {
    let (rows, columns) = triads(x);
    (any(rows), V::majority(rows) | V::majority(columns))
}

impl<V: Vector> Grids<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let none = V::splat(0);
        Self { candidates: [[[none; 9]; 9]; 9], triads: [[([none; 3], [none; 3]); 9]; 9] }
    }

    /// Starts from the givens, each already taken from the rest of its box.
    #[inline(always)]
    pub(super) fn read(&mut self, planes: &Planes<V>) {
        for (block, digits) in self.candidates.iter_mut().enumerate() {
            let mut blanks = [V::splat(0); 9];
            for spot in 0..9 {
                let [one, two, four, eight] = planes[cell(block, spot)];
                let low = [V::splat(!0).without(one | two), one.without(two), two.without(one), one & two];
                let high = [V::splat(!0).without(four | eight), four.without(eight), eight.without(four)];
                for digit in 1..=9 {
                    digits[digit - 1][spot] = low[digit % 4] & high[digit / 4];
                }
                blanks[spot] = low[0] & high[0] | four & eight;
            }
            for (x, lines) in digits.iter_mut().zip(&mut self.triads[block]) {
                let given = any(triads(x).0);
                for spot in 0..9 {
                    x[spot] = x[spot] | blanks[spot].without(given);
                }
                *lines = triads(x);
            }
        }
    }

    /// Applies the rules to each box in turn. Returns the grids that changed and are not yet full.
    #[inline(always)]
    pub(super) fn sweep(&mut self) -> V {
        let (mut changed, mut unsolved) = (V::splat(0), V::splat(0));
        for (block, digits) in self.candidates.iter_mut().enumerate() {
            let beside = [block / 3 * 3 + (block + 1) % 3, block / 3 * 3 + (block + 2) % 3];
            let below = [(block + 3) % 9, (block + 6) % 9];

            // Locked candidates.
            let mut spread = [V::splat(0); 9];
            for (digit, x) in digits.iter_mut().enumerate() {
                let rows = open_lines(self.triads[beside[0]][digit].0, self.triads[beside[1]][digit].0);
                let columns = open_lines(self.triads[below[0]][digit].1, self.triads[below[1]][digit].1);
                for spot in 0..9 {
                    x[spot] = x[spot] & rows[spot / 3] & columns[spot % 3];
                }
                spread[digit] = tally(x).1;
            }

            // Hidden singles.
            let mut several = [V::splat(0); 9];
            for spot in 0..9 {
                let mut x = [V::splat(0); 9];
                let mut hidden = V::splat(0);
                for digit in 0..9 {
                    x[digit] = digits[digit][spot];
                    hidden = hidden | x[digit].without(spread[digit]);
                }
                for digit in 0..9 {
                    digits[digit][spot] = x[digit].without(hidden & spread[digit]);
                }
                several[spot] = tally(&x).1.without(hidden);
                unsolved = unsolved | several[spot];
            }

            // Naked singles.
            for (x, lines) in digits.iter_mut().zip(&mut self.triads[block]) {
                let mut taken = V::splat(0);
                for spot in 0..9 {
                    taken = taken | x[spot].without(several[spot]);
                }
                for spot in 0..9 {
                    x[spot] = x[spot].without(taken & several[spot]);
                }
                let (rows, columns) = triads(x);
                for line in 0..3 {
                    changed = changed | (rows[line] ^ lines.0[line]) | (columns[line] ^ lines.1[line]);
                }
                *lines = (rows, columns);
            }
        }
        changed & unsolved
    }

    /// Writes the cells that have one candidate. Returns the grids that are solved, and those with an empty cell.
    #[inline(always)]
    pub(super) fn write(&self, planes: &mut Planes<V>) -> (V, V) {
        let (mut filled, mut open) = (V::splat(!0), V::splat(0));
        for (block, digits) in self.candidates.iter().enumerate() {
            for spot in 0..9 {
                let mut x = [V::splat(0); 9];
                for digit in 0..9 {
                    x[digit] = digits[digit][spot];
                }
                let (some, several) = tally(&x);
                (filled, open) = (filled & some, open | several);
                for (bit, plane) in planes[cell(block, spot)].iter_mut().enumerate() {
                    *plane = V::splat(0);
                    for digit in 1..=9 {
                        if digit >> bit & 1 == 1 {
                            *plane = *plane | x[digit - 1];
                        }
                    }
                    *plane = plane.without(several);
                }
            }
        }
        (filled.without(open) & self.houses_whole(), V::splat(!0).without(filled))
    }

    /// The grids in which every house has a place for every digit.
    #[inline(always)]
    fn houses_whole(&self) -> V {
        let mut whole = V::splat(!0);
        for third in 0..3 {
            let band = [3 * third, 3 * third + 1, 3 * third + 2].map(|block| &self.triads[block]);
            let stack = [third, third + 3, third + 6].map(|block| &self.triads[block]);
            for digit in 0..9 {
                for line in 0..3 {
                    let row = band[0][digit].0[line] | band[1][digit].0[line] | band[2][digit].0[line];
                    let column = stack[0][digit].1[line] | stack[1][digit].1[line] | stack[2][digit].1[line];
                    whole = whole & row & column & any(band[line][digit].0);
                }
            }
        }
        whole
    }
}
