//! Cells whose digits differ and add up to a sum.

use super::combinations::{between, combinations};
use super::{Contradiction, Marks, Rule};
use crate::grid::{Cell, Digits, Layout};

/// With more blanks than this, or more steps to list their combinations, a cage goes by its least and greatest sums.
pub(super) const MOST_BLANKS: usize = 12;
const FUEL: usize = 300;

pub(super) struct CageRule {
    cells: Vec<Cell>,
    sum: u32,
    overlaps: Vec<Overlap>,
}

/// A house that holds several of the cage's cells.
struct Overlap {
    /// The cage's cells outside the house.
    outside: Vec<Cell>,
    /// The house's cells outside the cage.
    beyond: Vec<Cell>,
}

impl CageRule {
    pub(super) fn new(layout: &Layout, cells: Vec<Cell>, sum: u32) -> Self {
        let mut overlaps = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            for slot in layout.slots(cell) {
                let inside = |other: &Cell| layout.slots(*other).iter().any(|its| its.house == slot.house);
                if !cells[..index].iter().any(inside) && cells[index + 1..].iter().any(inside) {
                    let mut beyond = layout.houses()[slot.house].cells.clone();
                    beyond.retain(|cell| !cells.contains(cell));
                    let outside = cells.iter().copied().filter(|cell| !inside(cell));
                    overlaps.push(Overlap { outside: outside.collect(), beyond });
                }
            }
        }
        Self { cells, sum, overlaps }
    }

    /// A digit that the cage must hold, and can hold only within one house, is nowhere else in that house.
    fn claim(&self, required: u64, marks: &mut Marks) -> Result<(), Contradiction> {
        for Overlap { outside, beyond } in &self.overlaps {
            let claimed = outside.iter().fold(required, |claimed, &cell| claimed & !marks[cell].bits());
            if claimed != 0 {
                marks.steps += beyond.len() as u64;
                for &cell in beyond {
                    marks.keep(cell, !claimed)?;
                }
            }
        }
        Ok(())
    }
}

/// Adds to `allowed` what each blank could hold if together they held `set`, and returns whether they could. It looks
/// for singles only, so it may allow too much.
#[inline(always)]
pub(super) fn fit(set: u64, blanks: &[u64], allowed: &mut [u64; MOST_BLANKS]) -> bool {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &blank in blanks {
        let digits = blank & set;
        if digits & digits.wrapping_sub(1) == 0 {
            if digits & !placed == 0 {
                return false;
            }
            placed |= digits;
        }
        twice |= once & digits;
        once |= digits;
    }
    for (allowed, &blank) in allowed.iter_mut().zip(blanks) {
        let digits = blank & set;
        let others = if digits & (digits - 1) == 0 { digits } else { digits & !placed };
        *allowed |= if digits & !twice == 0 { others } else { digits & !twice };
    }
    true
}

impl Rule for CageRule {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        let (mut placed, mut open, mut left) = (0, 0, self.sum);
        let (mut blanks, mut count) = ([0; MOST_BLANKS], 0);
        marks.steps += 8 + 2 * self.cells.len() as u64;
        for &cell in &self.cells {
            let digits = marks[cell].bits();
            if digits & (digits - 1) != 0 {
                open |= digits;
                blanks[count.min(MOST_BLANKS - 1)] = digits;
                count += 1;
            } else if placed & digits == 0 {
                placed |= digits;
                left = left.checked_sub(digits.trailing_zeros() + 1).ok_or(Contradiction)?;
            } else {
                return Err(Contradiction);
            }
        }
        if count == 0 {
            return if left == 0 { Ok(()) } else { Err(Contradiction) };
        }
        open &= !placed;
        let mut allowed = [0; MOST_BLANKS];
        let mut required = u64::MAX;
        let mut fuel = FUEL;
        let listed = blanks.get(..count).and_then(|blanks| {
            combinations(open, count, left, &mut fuel, &mut |set| {
                if fit(set, blanks, &mut allowed) {
                    required &= set;
                }
            })
        });
        marks.steps += ((FUEL - fuel) * 2 * count) as u64;
        if listed.is_none() {
            let open_digits = Digits::from_bits(open);
            if !open_digits.may_add_up_to(count, left as i32) {
                return Err(Contradiction);
            }
            let (least, greatest) = open_digits.sum_range(count - 1).ok_or(Contradiction)?;
            allowed.fill(open & between(left as i32 - greatest as i32, left as i32 - least as i32));
            required = 0;
        }
        let mut index = 0;
        for &cell in &self.cells {
            let digits = marks[cell].bits();
            if digits & (digits - 1) != 0 {
                marks.keep(cell, allowed[index.min(MOST_BLANKS - 1)])?;
                index += 1;
            }
        }
        if required == 0 { Ok(()) } else { self.claim(required, marks) }
    }
}
