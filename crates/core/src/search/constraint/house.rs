//! Cells that hold every digit once.

use super::{Constraint, Contradiction, Marks};
use crate::grid::{Cell, Digits, Layout};

struct House(Vec<Cell>);

impl Constraint for House {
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

/// The houses that a windoku has without saying so.
///
/// The rows of a band of windows hold each digit once more than its windows do, so the cells between those are a house.
/// Likewise for columns; and then the cells in no such row or column are one too.
pub(in crate::search) fn hidden_windows(layout: &Layout) -> Vec<Vec<Cell>> {
    if !layout.rules().windows {
        return Vec::new();
    }
    let (size, side) = (layout.size(), layout.size().isqrt());
    let band = |line: usize| if line.is_multiple_of(side + 1) { 0 } else { 1 + line / (side + 1) };
    let mut houses = vec![Vec::new(); 2 * side - 1];
    for cell in 0..size * size {
        match (band(cell / size), band(cell % size)) {
            (across, 0) => houses[across].push(cell),
            (0, down) => houses[side - 1 + down].push(cell),
            _ => {}
        }
    }
    houses
}

pub(super) fn derive(layout: &Layout, all: &mut Vec<Box<dyn Constraint>>) {
    for cells in hidden_windows(layout) {
        all.push(Box::new(House(cells)));
    }
}
