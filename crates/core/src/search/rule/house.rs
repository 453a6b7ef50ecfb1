//! Cells that hold every digit once.

use super::{Contradiction, Marks, Rule};
use crate::grid::{Cell, Digits};

pub(super) struct HouseRule(pub(super) Vec<Cell>);

impl Rule for HouseRule {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        singles(&self.0, marks)
    }
}

/// Places a house's naked and hidden singles.
#[inline(always)]
pub(in crate::search) fn singles(cells: &[Cell], marks: &mut Marks) -> Result<(), Contradiction> {
    marks.steps += 4 + cells.len() as u64;
    let (mut once, mut twice, mut placed, mut repeated) = (0, 0, 0, 0);
    for &cell in cells {
        let digits = marks[cell].bits();
        let single = if digits & (digits - 1) == 0 { digits } else { 0 };
        twice |= once & digits;
        once |= digits;
        repeated |= placed & single;
        placed |= single;
    }
    if repeated != 0 || once != Digits::all(cells.len()).bits() {
        return Err(Contradiction);
    }
    let hidden = once & !twice & !placed;
    if hidden | (twice & placed) == 0 {
        return Ok(());
    }
    for &cell in cells {
        let digits = marks[cell].bits();
        if digits & (digits - 1) != 0 {
            let own = digits & hidden;
            if own & own.wrapping_sub(1) != 0 {
                return Err(Contradiction);
            }
            marks.keep(cell, if own == 0 { !placed } else { own })?;
        }
    }
    Ok(())
}
