//! The test that keeps impossible grids from taking long.
//!
//! If four digits of a house have only three cells between them, singles see nothing wrong, and a search may fill the
//! rest of a sparse grid in millions of ways before it tries those cells. Matching each house's cells to different
//! digits finds any such *crowding*. That costs several guesses' time, so it is done seldom, until it first succeeds.

use crate::board::{Board, HOUSES, PLACES};
use crate::members;
use crate::search::lowest;

/// The most guesses between two tests.
const LONGEST_PAUSE: u32 = 64;

/// Decides when to test.
pub(crate) struct Watch {
    pause: u32,
    left: u32,
}

impl Default for Watch {
    fn default() -> Self {
        Self { pause: LONGEST_PAUSE, left: LONGEST_PAUSE }
    }
}

impl Watch {
    /// Called before each guess: whether the board was tested, and is impossible. It is fetched only for a test.
    #[inline(always)]
    pub(crate) fn refutes(&mut self, board: impl FnOnce() -> Board) -> bool {
        self.left -= 1;
        if self.left > 0 {
            return false;
        }
        let crowded = is_crowded(&board());
        self.pause = if crowded { 1 } else { LONGEST_PAUSE.min(self.pause * 2) };
        self.left = self.pause;
        crowded
    }
}

#[inline(never)]
fn is_crowded(board: &Board) -> bool {
    let mut houses = [[0; 9]; 27];
    for (&place, homes) in PLACES.iter().zip(&HOUSES) {
        for &(house, position) in homes {
            houses[usize::from(house)][usize::from(position)] = board.at(place);
        }
    }
    !houses.iter().all(Matching::exists)
}

/// Different digits for the cells of a house.
struct Matching<'a> {
    cells: &'a [u32; 9],
    /// The cell that has each of the `taken` digits. The last entry is written for a cell that got none.
    owners: [usize; 10],
    taken: u32,
}

impl Matching<'_> {
    fn exists(cells: &[u32; 9]) -> bool {
        let mut matching = Matching { cells, owners: [0; 10], taken: 0 };
        // Most cells can take a free digit, which needs no branch.
        let mut unseated = 0;
        for (cell, &digits) in cells.iter().enumerate() {
            let free = digits & !matching.taken;
            matching.owners[(free | 1 << 9).trailing_zeros() as usize] = cell;
            matching.taken |= lowest(free);
            unseated |= u64::from(free == 0) << cell;
        }
        members(unseated).all(|cell| matching.seat(cell, &mut 0))
    }

    /// Finds `cell` a digit, if need be by moving others, whose digits go into `tried`.
    fn seat(&mut self, cell: usize, tried: &mut u32) -> bool {
        let free = self.cells[cell] & !self.taken;
        let mut digit = free.trailing_zeros() as usize;
        if free == 0 {
            loop {
                let untried = self.cells[cell] & !*tried;
                if untried == 0 {
                    return false;
                }
                digit = untried.trailing_zeros() as usize;
                *tried |= 1 << digit;
                if self.seat(self.owners[digit], tried) {
                    break;
                }
            }
        }
        self.taken |= 1 << digit;
        self.owners[digit] = cell;
        true
    }
}
