//! The choice of the cell to guess in.
//!
//! The best cell has few candidates, sees many others, and has often been left empty by a wrong guess. Its worth is
//!
//! ```text
//! 512 - 64 * its spare candidates + the spare candidates of its row, column and box + its heat
//! ```
//!
//! where all of a cell's candidates but one are *spare*. That stays under 1024, so it fits the cell's own field.

use crate::board::{Board, DIGITS, GUARDS, ONES, Place, along_band, back_along_band, flag_any};
use crate::simd::{Bits, Quad, V128};

/// A search that gets past this many guesses with no dead end is likely an easy one, where any guess will do.
const CAREFUL_GUESSES: u64 = 2;

pub(crate) struct Chooser {
    /// Each cell's share in past dead ends: 16 for each, up to 256, when all are halved.
    heat: [V128; 9],
    has_failed: bool,
}

impl Chooser {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self { heat: [V128::splat(0); 9], has_failed: false }
    }

    /// Warms the empty cells of an impossible board.
    #[inline(always)]
    pub(crate) fn blame(&mut self, board: &Board) {
        self.has_failed = true;
        let mut any = V128::splat(0);
        for (heat, &cell) in self.heat.iter_mut().zip(&board.0) {
            *heat = heat.add(V128::splat(GUARDS).without(flag_any(cell)).shr::<5>());
            any = any | *heat;
        }
        if !(any & V128::splat(256 * ONES)).is_zero() {
            for heat in &mut self.heat {
                *heat = heat.shr::<1>() & V128::splat(0xf0 * ONES);
            }
        }
    }

    /// The cell for the search's `nth` guess, on a board with no empty cell.
    #[inline(always)]
    pub(crate) fn choose(&self, board: &Board, nth: u64) -> Place {
        if !self.has_failed
            && nth > CAREFUL_GUESSES
            && let Some(pair) = first_pair(board)
        {
            return pair;
        }
        self.worthiest(board)
    }

    /// Solved cells are worth nothing. If all are solved, some clash, and the round after any guess will see it.
    #[inline(always)]
    fn worthiest(&self, board: &Board) -> Place {
        let mut spare = board.0;
        for cell in &mut spare {
            *cell = count_spare(*cell);
        }
        let sum = |a: usize, b: usize, c: usize| spare[a].add(spare[b]).add(spare[c]);
        let rows = [sum(0, 1, 2), sum(3, 4, 5), sum(6, 7, 8)];
        let boxes = rows[0].add(rows[1]).add(rows[2]).add(V128::splat(GUARDS));
        let rows = rows.map(|row| row.add(along_band(row)).add(back_along_band(row)).add(boxes));
        let columns = [sum(0, 3, 6), sum(1, 4, 7), sum(2, 5, 8)];
        let columns = columns.map(|column| column.add(column.turn()).add(column.turn_back()));

        // A 16-bit key is a worth above a spot. The outer fields of a lane make the two halves of one vector.
        let (mut outer, mut middle) = (V128::splat(0), V128::splat(0));
        for spot in 0..9 {
            let worth = rows[spot / 3].add(columns[spot % 3]).add(self.heat[spot]).sub(spare[spot].shl::<6>());
            let unsolved = flag_any(spare[spot]);
            let worth = worth & unsolved.add(unsolved).sub(unsolved.shr::<9>());
            let spots = V128::splat(spot as u32 * 0x1_0001);
            outer = outer.max16(worth.shl::<4>() & V128::splat(0x3ff0) | worth & V128::splat(0x3ff0_0000) | spots);
            middle = middle.max16(worth.shr::<6>() & V128::splat(0x3ff0) | spots);
        }
        let mut best = 0;
        for band in 0..3 {
            let (outer, middle) = (outer.lane(band), middle.lane(band));
            for (key, shift) in [(outer, 0), (middle, 10), (outer >> 16, 20)] {
                best = best.max(key << 16 | (band as u32) << 8 | shift);
            }
        }
        Place { spot: (best >> 16 & 15) as u8, band: (best >> 8) as u8, shift: best as u8 }
    }
}

/// One less than the number of candidates in each field.
#[inline(always)]
fn count_spare(cells: V128) -> V128 {
    // Without its lowest candidate a field has none in bit 0, which leaves a byte to count.
    let spare = cells & cells.sub(V128::splat(ONES));
    let twos = spare.shr::<1>().sub(spare.shr::<2>() & V128::splat(0x55 * ONES));
    let fours = (twos & V128::splat(0x33 * ONES)).add(twos.shr::<2>() & V128::splat(0x33 * ONES));
    fours.add(fours.shr::<4>()) & V128::splat(0x0f * ONES)
}

/// The first cell with two candidates, at a quarter of the cost of [`Chooser::worthiest`].
#[inline(always)]
fn first_pair(board: &Board) -> Option<Place> {
    let digits = V128::splat(DIGITS * ONES);
    // Each spot's flag ends up in the bit of its number.
    let mut pairs = V128::splat(0);
    for &cells in &board.0 {
        let spare = cells & cells.sub(V128::splat(ONES));
        let less = spare.add(digits);
        pairs = (pairs | less.without((spare & less).add(digits)) & V128::splat(GUARDS)).shr::<1>();
    }
    let bands = u128::from_le_bytes(pairs.part(0));
    let bit = (bands != 0).then(|| bands.trailing_zeros() as u8)?;
    Some(Place { spot: bit % 32 % 10, band: bit / 32, shift: bit % 32 / 10 * 10 })
}
