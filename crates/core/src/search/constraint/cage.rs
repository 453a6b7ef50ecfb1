//! Cells whose digits differ and add up to a sum.

use super::{Constraint, Contradiction, Marks};
use crate::grid::{Cell, Digits};

/// A cage with more combinations than this goes by its least and greatest sums.
const MOST_LISTED: usize = 600;

pub(super) struct Cage {
    cells: Vec<Cell>,
    sum: u32,
    combinations: Option<Vec<u64>>,
}

/// The sets of `count` digits out of `from` that make `sum`, unless there are more than `most`.
pub(in crate::search) fn combinations(from: u64, count: usize, sum: u32, most: usize) -> Option<Vec<u64>> {
    fn extend(chosen: u64, from: u64, count: usize, sum: u32, list: &mut Vec<u64>, fuel: &mut usize) -> Option<()> {
        let Some((least, greatest)) = extremes(from, count) else { return Some(()) };
        if !(least..=greatest).contains(&sum) {
            return Some(());
        }
        *fuel = fuel.checked_sub(1)?;
        if count == 0 {
            list.push(chosen);
            return Some(());
        }
        let (lowest, digit) = (from & from.wrapping_neg(), from.trailing_zeros() + 1);
        extend(chosen | lowest, from ^ lowest, count - 1, sum - digit, list, fuel)?;
        extend(chosen, from ^ lowest, count, sum, list, fuel)
    }
    let mut list = Vec::new();
    extend(0, from, count, sum, &mut list, &mut (most * 64))?;
    (list.len() <= most).then_some(list)
}

/// The least and the greatest sum of `count` digits out of `from`, if it has so many.
fn extremes(from: u64, count: usize) -> Option<(u32, u32)> {
    let (mut low, mut high, mut least, mut greatest) = (from, from, 0, 0);
    for _ in 0..count {
        let top = high.checked_ilog2()?;
        least += low.trailing_zeros() + 1;
        greatest += top + 1;
        low &= low - 1;
        high ^= 1 << top;
    }
    Some((least, greatest))
}

impl Cage {
    pub(super) fn new(cells: Vec<Cell>, sum: u32, size: usize) -> Self {
        Self { combinations: combinations(Digits::all(size).bits(), cells.len(), sum, MOST_LISTED), cells, sum }
    }
}

impl Constraint for Cage {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        let (mut placed, mut open, mut left, mut blanks) = (0, 0, self.sum, 0);
        for &cell in &self.cells {
            let digits = marks[cell].bits();
            if digits & (digits - 1) != 0 {
                open |= digits;
                blanks += 1;
            } else if placed & digits == 0 {
                placed |= digits;
                left = left.checked_sub(digits.trailing_zeros() + 1).ok_or(Contradiction)?;
            } else {
                return Err(Contradiction);
            }
        }
        open &= !placed;
        if !extremes(open, blanks).is_some_and(|(least, greatest)| (least..=greatest).contains(&left)) {
            return Err(Contradiction);
        }
        let mut allowed = open;
        if let Some(list) = &self.combinations {
            allowed &= list.iter().filter(|&&set| set & !open == placed).fold(0, |all, set| all | set);
        }
        for &cell in &self.cells {
            if marks[cell].single().is_none() {
                marks.keep(cell, allowed)?;
            }
        }
        Ok(())
    }
}
