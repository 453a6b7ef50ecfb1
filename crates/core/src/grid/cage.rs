//! Killer cages.

use serde::{Deserialize, Serialize};

use super::lowering::Lowering;
use super::{Cell, Digits, GridError, cell_name};
use crate::text;

/// Cells whose digits differ and add up to a sum. Unlike a house, it need not hold any particular digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cage {
    /// What the digits add up to.
    pub sum: u32,
    /// The cells, as indices from 0.
    pub cells: Vec<Cell>,
}

/// The sum of the digits from 1 to `last`.
fn triangle(last: usize) -> u32 {
    (last * (last + 1) / 2) as u32
}

impl Cage {
    pub(crate) fn check(&self, number: usize, size: usize) -> Result<(), GridError> {
        let Some(&first) = self.cells.first() else {
            return Err(GridError::new(text!("cage-no-cells", number)));
        };
        if let Some(cell) = self.cells.iter().find(|&&cell| cell >= size * size) {
            let message = text!("cage-off-grid", number, cell, last = size * size - 1);
            return Err(GridError::new(message));
        }
        let count = self.cells.len();
        let cell = cell_name(first, size);
        if count > size {
            return Err(GridError::at(&self.cells, text!("cage-too-large", cell, count, size)));
        }
        let (least, most) = (triangle(count), triangle(size) - triangle(size - count));
        if !(least..=most).contains(&self.sum) {
            return Err(GridError::at(&self.cells, text!("cage-bad-sum", cell, sum = self.sum, count, least, most)));
        }
        Ok(())
    }
}

/// Checks the cages, and adds a relation for each.
pub(super) fn lower(cages: &[Cage], out: &mut Lowering) -> Result<(), GridError> {
    let size = out.size;
    let mut owners: Vec<Option<usize>> = vec![None; size * size];
    for (index, cage) in cages.iter().enumerate() {
        cage.check(index + 1, size)?;
        out.cage(&cage.cells, cage.sum);
        for &cell in &cage.cells {
            if let Some(other) = owners[cell].replace(index) {
                let name = cell_name(cell, size);
                let message = if other == index {
                    text!("cage-cell-twice", number = index + 1, cell = name)
                } else {
                    text!("cage-overlap", cell = name, first = other + 1, second = index + 1)
                };
                return Err(GridError::at(&[cell], message));
            }
        }
    }
    let total = cages.iter().map(|cage| cage.sum).sum::<u32>();
    let wanted = triangle(size) * size as u32;
    if owners.iter().all(Option::is_some) && total != wanted {
        let message = text!("cage-bad-total", total, wanted);
        return Err(GridError::new(message));
    }
    Ok(())
}

impl Digits {
    /// The least and the greatest sum of `count` of these digits, if there are so many.
    #[inline]
    pub(crate) fn sum_range(self, count: usize) -> Option<(u32, u32)> {
        let (mut low, mut high) = (self.bits(), self.bits());
        let (mut least, mut greatest) = (0, 0);
        for _ in 0..count {
            let top = high.checked_ilog2()?;
            least += low.trailing_zeros() + 1;
            greatest += top + 1;
            low &= low - 1;
            high ^= 1 << top;
        }
        Some((least, greatest))
    }

    /// Whether `total` is within that range.
    #[inline]
    pub(crate) fn may_add_up_to(self, count: usize, total: i32) -> bool {
        self.sum_range(count).is_some_and(|(least, greatest)| (least as i32..=greatest as i32).contains(&total))
    }
}
