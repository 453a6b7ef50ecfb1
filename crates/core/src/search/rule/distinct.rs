//! Cells whose digits differ, and no more than that.

use super::{Contradiction, Marks, Rule};
use crate::grid::{Cell, Layout};

/// A cell, and those that lose its digit once it is filled.
struct Distinct {
    cell: [Cell; 1],
    others: Vec<Cell>,
}

impl Rule for Distinct {
    fn cells(&self) -> &[Cell] {
        &self.cell
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        let digits = marks[self.cell[0]];
        marks.steps += 2;
        if digits.single().is_none() {
            return Ok(());
        }
        marks.steps += self.others.len() as u64;
        self.others.iter().try_for_each(|&other| marks.keep(other, !digits.bits()))
    }
}

/// One for each cell, however many small zones it is in. Houses and cages have rules of their own.
pub(super) fn rules(layout: &Layout) -> Vec<Box<dyn Rule>> {
    let zones = || layout.relations().iter().filter(|relation| relation.distinct && relation.cage_sum().is_none());
    let mut lists = vec![Vec::new(); zones().next().map_or(0, |_| layout.cell_count())];
    for cells in zones().map(|zone| &zone.cells) {
        for &cell in cells {
            let shares_house = |other| layout.slots(cell).iter().any(|slot| layout.holds(slot.house, other));
            lists[cell].extend(cells.iter().filter(|&&other| !shares_house(other)));
        }
    }
    let lists = lists.into_iter().enumerate().filter(|(_, others)| !others.is_empty());
    lists.map(|(cell, others)| Box::new(Distinct { cell: [cell], others }) as Box<dyn Rule>).collect()
}
