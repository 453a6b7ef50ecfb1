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

use crate::simd::{Bits, Quad, V128};
use crate::{Candidates, Grid};

/// All nine digits, as a field holds them.
pub(crate) const DIGITS: u32 = 0x1ff;
/// The lowest bit of each field.
pub(crate) const ONES: u32 = 1 | 1 << 10 | 1 << 20;

/// Where a cell lies in a [`Board`].
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) spot: u8,
    pub(crate) band: u8,
    /// The lowest bit of its field.
    pub(crate) shift: u8,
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
    #[inline(always)]
    pub(crate) fn new(candidates: &Candidates) -> Self {
        let mut board = Self([V128::splat(0); 9]);
        for (spot, vector) in board.0.iter_mut().enumerate() {
            let band = |band: usize| {
                let field =
                    |stack: usize| u32::from(candidates[band * 27 + spot / 3 * 9 + stack * 3 + spot % 3]) & DIGITS;
                field(0) | field(1) << 10 | field(2) << 20
            };
            *vector = V128::new([band(0), band(1), band(2), band(0)]);
        }
        board
    }

    /// The digits of a solved board.
    #[inline(always)]
    pub(crate) fn grid(&self) -> Grid {
        let mut grid = [0; 81];
        for (digit, &place) in grid.iter_mut().zip(&PLACES) {
            *digit = self.at(place).trailing_zeros() as u8 + 1;
        }
        grid
    }

    #[inline(always)]
    pub(crate) fn at(&self, place: Place) -> u32 {
        self.0[usize::from(place.spot)].lanes()[usize::from(place.band)] >> place.shift & DIGITS
    }

    /// Removes those of `digits` that the cell has, and adds the others.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, place: Place, digits: u32) {
        static BANDS: [[u32; 4]; 3] = [[!0, 0, 0, !0], [0, !0, 0, 0], [0, 0, !0, 0]];
        let vector = &mut self.0[usize::from(place.spot)];
        *vector = *vector ^ V128::splat(digits << place.shift) & V128::new(BANDS[usize::from(place.band)]);
    }
}
