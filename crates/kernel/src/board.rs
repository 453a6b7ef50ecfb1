//! One grid's candidates in nine vectors.
//!
//! A vector holds the same *spot* of all nine boxes. A lane is a band, and a ten-bit *field* of it a box:
//!
//! ```text
//! spots of a box      a vector                                   a field
//!   0 1 2             lane 0: | box 2 | box 1 | box 0 |          bit    9   8 7 6 5 4 3 2 1 0
//!   3 4 5             lane 1: | box 5 | box 4 | box 3 |               guard 9 8 7 6 5 4 3 2 1  digit
//!   6 7 8             lane 2: | box 8 | box 7 | box 6 |
//!                     lane 3: a copy of lane 0
//! ```
//!
//! So rules within a box are plain logic between vectors, for all boxes and digits at once. The next box of a stack is
//! one shuffle away, and the next of a band one rotation. The guard bit, always clear at rest, stops carries.

use crate::simd::{V128, Vector};
use crate::{Candidates, Grid};

/// All nine digits, as a field holds them.
pub(crate) const DIGITS: u32 = 0x1ff;
/// The lowest bit of each field.
pub(crate) const ONES: u32 = 1 | 1 << 10 | 1 << 20;

/// The guard bit of each field.
pub(crate) const GUARDS: u32 = ONES << 9;

/// Each cell's row, column and box, among 27 houses numbered in that order, with its position in each.
pub(crate) static HOUSES: [[(u8, u8); 3]; 81] = {
    let mut houses = [[(0, 0); 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        houses[cell as usize] =
            [(row, column), (9 + column, row), (18 + row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)];
        cell += 1;
    }
    houses
};

/// Where a cell lies in a [`Board`].
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) spot: u8,
    pub(crate) band: u8,
    /// The lowest bit of its field.
    pub(crate) shift: u8,
}

impl Place {
    /// The cell's candidates, in the `vector` of its spot.
    #[inline(always)]
    pub(crate) fn digits(self, vector: &V128) -> u32 {
        vector.lane(usize::from(self.band)) >> self.shift & DIGITS
    }

    /// Toggles some of the cell's candidates, in the `vector` of its spot.
    #[inline(always)]
    pub(crate) fn toggle(self, vector: &mut V128, digits: u32) {
        static BANDS: [[u32; 4]; 3] = [[!0, 0, 0, !0], [0, !0, 0, 0], [0, 0, !0, 0]];
        *vector = *vector ^ V128::splat(digits << self.shift) & V128::new(BANDS[usize::from(self.band)]);
    }
}

/// The place of each cell, row by row.
pub(crate) static PLACES: [Place; 81] = {
    let mut places = [Place { spot: 0, band: 0, shift: 0 }; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        places[cell as usize] = Place { spot: row % 3 * 3 + column % 3, band: row / 3, shift: column / 3 * 10 };
        cell += 1;
    }
    places
};

#[derive(Clone, Copy)]
pub(crate) struct Board(pub(crate) [V128; 9]);

impl Board {
    pub(crate) fn new(candidates: &Candidates) -> Self {
        Self::from_cells(|cell| u32::from(candidates[cell]) & DIGITS)
    }

    /// The board whose cells, numbered row by row, have the candidates that `digits` gives.
    #[inline(always)]
    pub(crate) fn from_cells(digits: impl Fn(usize) -> u32) -> Self {
        let mut board = Self([V128::splat(0); 9]);
        for (row, vectors) in board.0.chunks_exact_mut(3).enumerate() {
            for (column, vector) in vectors.iter_mut().enumerate() {
                let lane = |band: usize| {
                    let cell = band * 27 + row * 9 + column;
                    digits(cell) | digits(cell + 3) << 10 | digits(cell + 6) << 20
                };
                *vector = V128::new([lane(0), lane(1), lane(2), lane(0)]);
            }
        }
        board
    }

    /// The digits of a solved board.
    pub(crate) fn grid(&self) -> Grid {
        let mut grid = [0; 81];
        self.write(0, &mut grid);
        grid
    }

    /// Writes the digits of a solved board, each added to `zero`.
    pub(crate) fn write(&self, zero: u8, grid: &mut Grid) {
        static DIGIT: [u8; 512] = {
            let mut table = [0; 512];
            let mut digit = 1;
            while digit <= 9 {
                table[1 << (digit - 1)] = digit;
                digit += 1;
            }
            table
        };
        for (row, vectors) in self.0.chunks_exact(3).enumerate() {
            let rows: &mut [u8; 63] = grid[9 * row..].first_chunk_mut().expect("each band has this row");
            for (column, vector) in vectors.iter().enumerate() {
                for band in 0..3 {
                    for stack in 0..3 {
                        let digits = vector.lane(band) >> (10 * stack) & DIGITS;
                        rows[27 * band + 3 * stack + column] = zero + DIGIT[digits as usize];
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub(crate) fn at(&self, place: Place) -> u32 {
        place.digits(&self.0[usize::from(place.spot)])
    }

    /// Removes those of `digits` that the cell has, and adds the others.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, place: Place, digits: u32) {
        place.toggle(&mut self.0[usize::from(place.spot)], digits);
    }
}

/// Each field takes the value of the next box of its band. Vector 30 and 31 are left dirty.
#[inline(always)]
pub(crate) fn along_band<V: Vector>(fields: V) -> V {
    fields.shr::<10>() | fields.shl::<20>()
}

/// The inverse of [`along_band`].
#[inline(always)]
pub(crate) fn back_along_band<V: Vector>(fields: V) -> V {
    fields.shr::<20>() | fields.shl::<10>()
}

/// The guard bit of each field that has any digit.
#[inline(always)]
pub(crate) fn flag_any<V: Vector>(fields: V) -> V {
    fields.add(V::splat(DIGITS * ONES)) & V::splat(GUARDS)
}
