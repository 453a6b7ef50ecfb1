//! Local search: fill every cell, then change one cell at a time where a house holds a digit twice.
//!
//! It proves nothing, but on a loose grid it finds a solution long before any other search.

use super::propagator::Propagator;
use super::run::{Run, TURN};
use crate::grid::{Digit, Layout, Places};
use crate::random::Random;

/// A row, a column, a box, two diagonals and a window.
const MOST_HOUSES: usize = 6;
const WORK_PER_MOVE: u64 = 8;

/// Digits count from 0 in this file.
#[derive(Clone, Copy, Default)]
struct CellState {
    allowed: u64,
    /// The move before which it may not go back to `former`.
    tabu_until: u64,
    houses: [u16; MOST_HOUSES],
    places: [u8; MOST_HOUSES],
    house_count: u8,
    digit: u8,
    former: u8,
}

#[derive(Clone)]
struct HouseTally {
    /// The digits that it does not hold.
    missing: u64,
    /// The digits for which it is in the list of repeats.
    listed: u64,
    /// For each digit, the places that hold it.
    holders: [u64; 64],
    /// For each digit, the places that allow it.
    candidates: [u64; 64],
    cells: [u16; 64],
}

pub(super) struct LocalSearch {
    states: Vec<CellState>,
    houses: Vec<HouseTally>,
    /// Each house and digit that is repeated, and some that no longer are.
    repeats: Vec<(u16, u8)>,
    random: Random,
    moves: u64,
}

/// A cell, the digits that it might take, and how many repeats that would remove, less those that it would add.
struct Move {
    cell: usize,
    digits: u64,
    gain: i32,
}

const NO_MOVE: Move = Move { cell: 0, digits: 0, gain: i32::MIN };

/// The member of a set that comes first from a random start.
#[inline(always)]
fn pick(set: u64, bits: u64) -> u8 {
    (set.rotate_right(bits as u32 % 64).trailing_zeros() as u8).wrapping_add(bits as u8) % 64
}

impl LocalSearch {
    /// Whether no cell is in more houses than it has room for.
    pub(super) fn suits(layout: &Layout) -> bool {
        let mut counts: Vec<usize> = (0..layout.cell_count()).map(|cell| layout.slots(cell).len()).collect();
        layout.implied_houses().iter().flatten().for_each(|&cell| counts[cell] += 1);
        counts.into_iter().all(|count| count <= MOST_HOUSES)
    }

    pub(super) fn new(root: &Propagator, random: Random) -> Self {
        let (layout, hidden) = (&root.layout, root.layout.implied_houses());
        let mut states: Vec<CellState> =
            root.marks.iter().map(|marks| CellState { allowed: marks.bits(), ..CellState::default() }).collect();
        let mut houses = Vec::new();
        for cells in layout.houses().iter().map(|house| &house.cells).chain(hidden) {
            let missing = Places::all(cells.len()).bits();
            let mut house = HouseTally { missing, listed: 0, holders: [0; 64], candidates: [0; 64], cells: [0; 64] };
            for (place, &cell) in cells.iter().enumerate() {
                let state = &mut states[cell];
                let slot = usize::from(state.house_count);
                state.houses[slot] = houses.len() as u16;
                state.places[slot] = place as u8;
                state.house_count += 1;
                house.cells[place] = cell as u16;
                Places::from_bits(state.allowed)
                    .iter()
                    .for_each(|digit| house.candidates[usize::from(digit)] |= 1 << place);
            }
            houses.push(house);
        }
        let mut this = Self { states, houses, repeats: Vec::new(), random, moves: 0 };
        for cell in 0..this.states.len() {
            let digit = pick(this.states[cell].allowed, this.random.word());
            this.place(cell, digit);
        }
        this
    }

    /// Searches until the run is over or no longer remembers, or about `work` is spent.
    pub(super) fn run(&mut self, root: &Propagator, run: &mut Run, work: u64) {
        for _ in 0..work.div_ceil(TURN) {
            if run.is_over() || !run.remembers() {
                break;
            }
            let end = self.moves + TURN / WORK_PER_MOVE;
            while self.moves < end && !self.repeats.is_empty() {
                self.step();
            }
            run.spend(TURN);
            if self.repeats.is_empty() {
                let grid: Vec<Digit> = self.states.iter().map(|state| state.digit + 1).collect();
                if root.admits(&grid) {
                    run.offer(grid);
                }
                self.perturb();
            }
        }
    }

    /// Changes a few cells of a solution, so that the search may go on to another.
    fn perturb(&mut self) {
        for _ in 0..8 {
            let cell = self.random.below(self.states.len());
            let digit = pick(self.states[cell].allowed, self.random.word());
            self.remove(cell);
            self.place(cell, digit);
        }
    }

    #[inline(always)]
    fn step(&mut self) {
        let bits = self.random.word();
        let index = (((bits >> 40) * self.repeats.len() as u64) >> 24) as usize;
        let (house, digit) = self.repeats[index];
        let (house, digit) = (usize::from(house), usize::from(digit) % 64);
        let holders = self.houses[house].holders[digit];
        if holders & holders.wrapping_sub(1) == 0 {
            self.repeats.swap_remove(index);
            self.houses[house].listed ^= 1 << digit;
            return;
        }
        self.moves += 1;
        let one_in_eight = (bits >> 32) % 256 < 32;
        let chosen = if one_in_eight {
            self.place_missing(house, bits >> 8)
        } else {
            self.remove_repeat(house, holders, bits >> 8)
        };
        if chosen.digits != 0 {
            self.remove(chosen.cell);
            let state = &mut self.states[chosen.cell];
            state.former = state.digit;
            state.tabu_until = self.moves + 2 + (bits >> 24) % 4;
            self.place(chosen.cell, pick(chosen.digits, bits));
        }
    }

    /// The best change to one of the cells that repeat a digit.
    #[inline(always)]
    fn remove_repeat(&self, house: usize, holders: u64, bits: u64) -> Move {
        self.best_move(house, holders, bits, u64::MAX)
    }

    /// The best cell for a digit that the house lacks.
    #[inline(always)]
    fn place_missing(&self, house: usize, bits: u64) -> Move {
        let digit = pick(self.houses[house].missing, bits >> 6);
        self.best_move(house, self.houses[house].candidates[usize::from(digit)], bits, 1 << digit)
    }

    #[inline(always)]
    fn best_move(&self, house: usize, places: u64, bits: u64, digits: u64) -> Move {
        let (cells, start) = (&self.houses[house].cells, bits as u32 % 64);
        let (mut best, mut places) = (NO_MOVE, places.rotate_right(start));
        while places != 0 {
            let cell = usize::from(cells[(places.trailing_zeros() + start) as usize % 64]);
            places &= places - 1;
            let state = &self.states[cell];
            let tabu = u64::from(state.tabu_until > self.moves) << state.former;
            let allowed = state.allowed & digits & !tabu & !(1 << state.digit);
            // The digits that at least one, two and three of its houses lack.
            let (mut one, mut two, mut three, mut gain) = (0, 0, 0, 0);
            for &house in &state.houses[..usize::from(state.house_count)] {
                let house = &self.houses[usize::from(house)];
                let lacked = house.missing & allowed;
                let holders = house.holders[usize::from(state.digit) % 64];
                three |= two & lacked;
                two |= one & lacked;
                one |= lacked;
                gain -= i32::from(holders & (holders - 1) == 0);
            }
            gain += i32::from(one != 0) + i32::from(two != 0) + i32::from(three != 0);
            if (gain > best.gain) & (allowed != 0) {
                let digits = if three != 0 {
                    three
                } else if two != 0 {
                    two
                } else if one != 0 {
                    one
                } else {
                    allowed
                };
                best = Move { cell, digits, gain };
            }
        }
        best
    }

    #[inline(always)]
    fn remove(&mut self, cell: usize) {
        let state = &self.states[cell];
        for slot in 0..usize::from(state.house_count) {
            let house = &mut self.houses[usize::from(state.houses[slot])];
            let holders = &mut house.holders[usize::from(state.digit) % 64];
            *holders ^= 1 << state.places[slot];
            house.missing |= u64::from(*holders == 0) << state.digit;
        }
    }

    #[inline(always)]
    fn place(&mut self, cell: usize, digit: u8) {
        let state = &mut self.states[cell];
        state.digit = digit;
        for slot in 0..usize::from(state.house_count) {
            let house = &mut self.houses[usize::from(state.houses[slot])];
            if (house.missing | house.listed) >> digit & 1 == 0 {
                house.listed |= 1 << digit;
                self.repeats.push((state.houses[slot], digit));
            }
            house.holders[usize::from(digit) % 64] |= 1 << state.places[slot];
            house.missing &= !(1 << digit);
        }
    }
}
