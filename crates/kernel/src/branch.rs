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
use crate::simd::{V128, Vector};

/// A search that gets past this many guesses with no dead end is likely an easy one, where any guess will do.
const CAREFUL_GUESSES: u8 = 2;

pub(crate) struct Chooser {
    /// Each cell's share in past dead ends: 16 for each, up to 256, when all are halved.
    pub(crate) heat: [V128; 9],
    has_failed: bool,
    /// How many more guesses are careful, dead end or not.
    careful_left: u8,
}

impl Default for Chooser {
    #[inline(always)]
    fn default() -> Self {
        Self { heat: [V128::splat(0); 9], has_failed: false, careful_left: CAREFUL_GUESSES }
    }
}

impl Chooser {
    /// One that takes no care before its first dead end.
    #[inline(always)]
    pub(crate) fn hasty() -> Self {
        Self { careful_left: 0, ..Self::default() }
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

    /// The cell for the next guess, on a board with no empty cell.
    #[inline(always)]
    pub(crate) fn choose(&mut self, board: &Board) -> Place {
        let is_careful = self.start_guess();
        if !is_careful && let Some(pair) = Pairs::new(&board.0).first(0) {
            return pair;
        }
        Worths::new(&board.0, &self.heat).best(0)
    }

    /// Counts a guess, and says whether it is careful: whether it goes by [`Worths`] even if there are [`Pairs`].
    #[inline(always)]
    pub(crate) fn start_guess(&mut self) -> bool {
        let is_careful = self.has_failed | (self.careful_left > 0);
        self.careful_left = self.careful_left.saturating_sub(1);
        is_careful
    }
}

/// The best cell of each box, for the board in each part: a 16-bit key, with the cell's worth above its spot.
pub(crate) struct Worths<V> {
    /// For the first and the last box of each band.
    outer: V,
    middle: V,
}

impl<V: Vector> Worths<V> {
    /// Solved cells are worth nothing. If all are solved, some clash, and the round after any guess will see it.
    #[inline(always)]
    pub(crate) fn new(cells: &[V; 9], heat: &[V; 9]) -> Self {
        let mut spare = *cells;
        for cell in &mut spare {
            *cell = count_spare(*cell);
        }
        let (mut rows, mut columns) = ([V::splat(0); 3], [V::splat(0); 3]);
        for spot in 0..9 {
            rows[spot / 3] = rows[spot / 3].add(spare[spot]);
            columns[spot % 3] = columns[spot % 3].add(spare[spot]);
        }
        let boxes = rows[0].add(rows[1]).add(rows[2]).add(V::splat(GUARDS));
        for (row, column) in rows.iter_mut().zip(&mut columns) {
            *row = row.add(along_band(*row)).add(back_along_band(*row)).add(boxes);
            *column = column.add(column.turn()).add(column.turn_back());
        }

        let (mut outer, mut middle) = (V::splat(0), V::splat(0));
        for spot in 0..9 {
            let worth = rows[spot / 3].add(columns[spot % 3]).add(heat[spot]).sub(spare[spot].shl::<6>());
            let unsolved = flag_any(spare[spot]);
            let worth = worth & unsolved.add(unsolved).sub(unsolved.shr::<9>());
            let spots = V::splat(spot as u32 * 0x1_0001);
            outer = outer.max16(worth.shl::<4>() & V::splat(0x3ff0) | worth & V::splat(0x3ff0_0000) | spots);
            middle = middle.max16(worth.shr::<6>() & V::splat(0x3ff0) | spots);
        }
        Self { outer, middle }
    }

    /// The best cell of one part's board.
    #[inline(always)]
    pub(crate) fn best(&self, part: usize) -> Place {
        let mut best = 0;
        for band in 0..3 {
            let (outer, middle) = (self.outer.parts()[part].lane(band), self.middle.parts()[part].lane(band));
            for (key, shift) in [(outer, 0), (middle, 10), (outer >> 16, 20)] {
                best = best.max(key << 16 | (band as u32) << 8 | shift);
            }
        }
        Place { spot: (best >> 16 & 15) as u8, band: (best >> 8) as u8, shift: best as u8 }
    }
}

/// One less than the number of candidates in each field.
#[inline(always)]
fn count_spare<V: Vector>(cells: V) -> V {
    // Without its lowest candidate a field has none in bit 0, which leaves a byte to count.
    let spare = cells & cells.sub(V::splat(ONES));
    let twos = spare.shr::<1>().sub(spare.shr::<2>() & V::splat(0x55 * ONES));
    let fours = (twos & V::splat(0x33 * ONES)).add(twos.shr::<2>() & V::splat(0x33 * ONES));
    fours.add(fours.shr::<4>()) & V::splat(0x0f * ONES)
}

/// The cells with two candidates, for the board in each part: a bit for each spot, in the field of its box. They cost
/// a quarter as much as [`Worths`].
pub(crate) struct Pairs<V>(V);

impl<V: Vector> Pairs<V> {
    #[inline(always)]
    pub(crate) fn new(cells: &[V; 9]) -> Self {
        let digits = V::splat(DIGITS * ONES);
        let mut pairs = V::splat(0);
        for &cells in cells {
            let spare = cells & cells.sub(V::splat(ONES));
            let less = spare.add(digits);
            pairs = (pairs | less.without((spare & less).add(digits)) & V::splat(GUARDS)).shr::<1>();
        }
        Self(pairs)
    }

    /// The first of one part's board.
    #[inline(always)]
    pub(crate) fn first(&self, part: usize) -> Option<Place> {
        static PLACE_OF_BIT: [Place; 96] = {
            let mut places = [Place { spot: 0, band: 0, shift: 0 }; 96];
            let mut bit = 0;
            while bit < 96 {
                places[bit as usize] = Place { spot: bit % 32 % 10, band: bit / 32, shift: bit % 32 / 10 * 10 };
                bit += 1;
            }
            places
        };
        let bands = u128::from_le_bytes(self.0.parts()[part].to_bytes());
        PLACE_OF_BIT.get(bands.trailing_zeros() as usize).copied()
    }
}
