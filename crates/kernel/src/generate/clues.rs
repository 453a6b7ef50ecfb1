//! A puzzle within its solution, and two quick tests that settle most removals without a search.

use crate::board::{DIGITS, HOUSES};
use crate::{Grid, members};

/// A cell's three houses, a bit each.
fn houses_around(cell: usize) -> u32 {
    static AROUND: [u32; 81] = {
        let mut around = [0; 81];
        let mut cell = 0;
        while cell < 81 {
            let [(row, _), (column, _), (block, _)] = HOUSES[cell];
            around[cell] = 1 << row | 1 << column | 1 << block;
            cell += 1;
        }
        around
    };
    AROUND[cell]
}

/// Digits are counted from 0 here.
pub(super) struct Clues {
    digits: Grid,
    /// The cell of each digit in each house.
    homes: [[u8; 9]; 27],
    /// The digits given in each house.
    digits_in: [u32; 27],
    /// The positions that are blank in each house.
    blanks_in: [u32; 27],
    /// The houses in which each digit is given.
    houses_with: [u32; 9],
}

impl Clues {
    /// The puzzle that gives every cell.
    pub(super) fn new(solution: &Grid) -> Self {
        let digits = solution.map(|digit| digit.wrapping_sub(1));
        let mut homes = [[0; 9]; 27];
        for (cell, houses) in HOUSES.iter().enumerate() {
            for &(house, _) in houses {
                homes[usize::from(house)][usize::from(digits[cell])] = cell as u8;
            }
        }
        Self { digits, homes, digits_in: [DIGITS; 27], blanks_in: [0; 27], houses_with: [(1 << 27) - 1; 9] }
    }

    pub(super) fn digit(&self, cell: usize) -> usize {
        usize::from(self.digits[cell])
    }

    pub(super) fn is_given(&self, cell: usize) -> bool {
        let (row, position) = HOUSES[cell][0];
        self.blanks_in[usize::from(row)] >> position & 1 == 0
    }

    /// Blanks a clue, or gives it back.
    pub(super) fn toggle(&mut self, cell: usize) {
        let digit = self.digit(cell);
        self.houses_with[digit] ^= houses_around(cell);
        for (house, position) in HOUSES[cell] {
            self.digits_in[usize::from(house)] ^= 1 << digit;
            self.blanks_in[usize::from(house)] ^= 1 << position;
        }
    }

    /// Whether the clues make a blank cell a naked or a hidden single.
    pub(super) fn is_single(&self, cell: usize) -> bool {
        let (band, stack) = (cell / 27, cell % 9 / 3);
        let closed = self.houses_with[self.digit(cell)];
        let (rows, columns, boxes) = (closed, closed >> 9, closed >> 18);
        // Three bits, side by side or three apart, each stretched over three positions.
        let stretch = |bits: u32| (bits & 1 | (bits & 2) << 2 | (bits & 4) << 4) * 7;
        let stretch_apart = |bits: u32| (bits & 0o111) * 7;
        let closed = [
            columns | stretch(boxes >> (3 * band)),
            rows | stretch_apart(boxes >> stack),
            stretch(rows >> (3 * band)) | ((columns >> (3 * stack) & 7) * 0o111),
        ];
        HOUSES[cell].iter().zip(closed).fold(self.rivals(cell) == 0, |single, (&(house, position), closed)| {
            single | (self.blanks_in[usize::from(house)] & !closed == 1 << position)
        })
    }

    /// Whether a blank cell lies in a set of blanks whose two digits can change places, which gives a second solution.
    pub(super) fn has_swap(&self, cell: usize) -> bool {
        members(self.rivals(cell).into()).any(|rival| self.digits_swap(cell, rival))
    }

    /// Whether the cell's digit and `rival` can be exchanged in every house that this reaches.
    fn digits_swap(&self, cell: usize, rival: usize) -> bool {
        let digit = self.digit(cell);
        let closed = self.houses_with[digit] | self.houses_with[rival];
        // The cell's own houses mostly settle it, so they are taken together, with no branch to mispredict.
        let mut done = houses_around(cell);
        let partners = HOUSES[cell].map(|(house, _)| self.home(usize::from(house), rival));
        let mut reached = partners.iter().fold(done, |reached, &partner| reached | houses_around(partner));
        while reached != done && reached & closed == 0 {
            let house = (reached ^ done).trailing_zeros() as usize;
            done |= 1 << house;
            reached |= houses_around(self.home(house, digit)) | houses_around(self.home(house, rival));
        }
        reached & closed == 0
    }

    fn home(&self, house: usize, digit: usize) -> usize {
        usize::from(self.homes[house][digit])
    }

    /// The other digits that a cell sees no clue of.
    fn rivals(&self, cell: usize) -> u32 {
        let seen = HOUSES[cell].iter().fold(0, |seen, &(house, _)| seen | self.digits_in[usize::from(house)]);
        DIGITS & !seen & !(1 << self.digit(cell))
    }
}
