//! A machine that reads a whole house. Unlike a plain scan, this knows that no digit comes twice.
//!
//! Each state of the machine carries all the sets of digits that can have been read on the way to it, as one bit each.

use std::cell::RefCell;
use std::sync::Arc;

use super::{Contradiction, Marks, Rule};
use crate::grid::{Cell, Digits, Layout, Machine};

/// The sets of this many digits fit the words of a [`DigitSets`].
const MOST_DIGITS: usize = 9;

/// Some sets of digits. The lowest six digits of a set choose its bit, and the other three its word.
type DigitSets = [u64; 8];

const NONE: DigitSets = [0; 8];

/// For each of the lowest six digits, the bits of the sets that lack it.
const LACKING: [u64; 6] =
    [u64::MAX / 3, u64::MAX / 5, u64::MAX / 17, u64::MAX / 257, u64::MAX / 65_537, u32::MAX as u64];

/// Adds to `into` each set of `from` that lacks a digit, from 0, with that digit added.
#[inline(always)]
fn add_with(into: &mut DigitSets, from: &DigitSets, digit: usize) {
    match LACKING.get(digit) {
        Some(lacking) => (0..8).for_each(|word| into[word] |= (from[word] & lacking) << (1 << digit)),
        None => (0..8).for_each(|word| {
            into[word] |= if word >> (digit - 6) & 1 == 1 { from[word ^ 1 << (digit - 6)] } else { 0 }
        }),
    }
}

/// The sets of `from` that make one of `goals` when a digit is added.
#[inline(always)]
fn leading_to(from: &DigitSets, goals: &DigitSets, digit: usize) -> DigitSets {
    let mut sets = NONE;
    match LACKING.get(digit) {
        Some(lacking) => (0..8).for_each(|word| sets[word] = from[word] & lacking & goals[word] >> (1 << digit)),
        None => (0..8).for_each(|word| {
            sets[word] = if word >> (digit - 6) & 1 == 0 { from[word] & goals[word ^ 1 << (digit - 6)] } else { 0 }
        }),
    }
    sets
}

pub(super) struct HouseScan {
    cells: Vec<Cell>,
    machine: Arc<Machine>,
    scratch: RefCell<Scratch>,
}

#[derive(Default)]
struct Scratch {
    /// The states that are reached before each cell and after the last, one layer after another.
    reached: Vec<(u32, DigitSets)>,
    /// For each state, its last place in `reached`.
    places: Vec<usize>,
    /// What the last passes left of each cell. Passing over the same again would change nothing.
    kept: Vec<u64>,
}

impl HouseScan {
    /// If the cells are a whole house, on a grid that is small enough.
    pub(super) fn new(layout: &Layout, cells: &[Cell], machine: &Arc<Machine>) -> Option<Self> {
        let is_house = || (1..cells.len()).all(|at| cells[..at].iter().all(|&other| layout.sees(cells[at], other)));
        (cells.len() == layout.size() && cells.len() <= MOST_DIGITS && is_house()).then(|| Self {
            cells: cells.to_vec(),
            machine: Arc::clone(machine),
            scratch: RefCell::default(),
        })
    }
}

#[inline(always)]
fn is_empty(from: &DigitSets) -> bool {
    from[0] | from[1] | from[2] | from[3] | from[4] | from[5] | from[6] | from[7] == 0
}

impl Rule for HouseScan {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn is_expensive(&self) -> bool {
        true
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        let machine = &*self.machine;
        let Scratch { reached, places, kept } = &mut *self.scratch.borrow_mut();
        if self.cells.iter().rev().map(|&cell| marks[cell].bits()).eq(kept.iter().copied()) {
            return Ok(());
        }
        kept.clear();
        reached.clear();
        reached.push((0, [1, 0, 0, 0, 0, 0, 0, 0]));
        places.clear();
        places.resize(machine.state_count(), 0);
        let digits = |digits: Digits| digits.iter().map(|digit| usize::from(digit) - 1);
        let mut starts = [0; MOST_DIGITS + 2];
        for (layer, &cell) in self.cells.iter().enumerate() {
            let (choices, end) = (marks[cell], reached.len());
            starts[layer + 1] = end;
            marks.steps += (8 * choices.len() * (end - starts[layer])) as u64;
            for index in starts[layer]..end {
                let (state, from) = reached[index];
                for edge in machine.edges(state).iter().filter(|edge| !(edge.digits & choices).is_empty()) {
                    let place = &mut places[edge.to as usize];
                    let mut after = if *place < end { NONE } else { reached[*place].1 };
                    digits(edge.digits & choices).for_each(|digit| add_with(&mut after, &from, digit));
                    if *place >= end {
                        reached[*place].1 = after;
                    } else if !is_empty(&after) {
                        *place = reached.len();
                        reached.push((edge.to, after));
                    }
                }
            }
        }
        starts[self.cells.len() + 1] = reached.len();
        // From here on, a state has a place only in the layer after the one at hand, and only if it leads to the end.
        places.fill(0);
        for (index, &(state, _)) in reached.iter().enumerate().skip(starts[self.cells.len()]) {
            places[state as usize] = if machine.accepts(state) { index } else { 0 };
        }
        for (layer, &cell) in self.cells.iter().enumerate().rev() {
            let choices = marks[cell];
            let mut used = 0;
            let after = starts[layer + 1]..starts[layer + 2];
            for index in starts[layer]..after.start {
                let (state, from) = reached[index];
                let mut live = NONE;
                for edge in machine.edges(state).iter().filter(|edge| after.contains(&places[edge.to as usize])) {
                    for digit in digits(edge.digits & choices) {
                        let sets = leading_to(&from, &reached[places[edge.to as usize]].1, digit);
                        used |= u64::from(!is_empty(&sets)) << digit;
                        (0..8).for_each(|word| live[word] |= sets[word]);
                    }
                }
                reached[index].1 = live;
            }
            for index in (starts[layer]..after.start).filter(|&index| !is_empty(&reached[index].1)) {
                places[reached[index].0 as usize] = index;
            }
            marks.keep(cell, used)?;
            kept.push(used);
        }
        Ok(())
    }
}
