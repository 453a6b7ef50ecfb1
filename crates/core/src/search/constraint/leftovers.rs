//! The law of leftovers: where some lines nearly match as many jigsaw regions, the cells that only the lines have hold
//! the same digits as those that only the regions have.

use super::{Constraint, Contradiction, Marks};
use crate::grid::{Cell, Layout};

/// Two halves that hold the same digits.
struct Leftovers(Vec<Cell>);

impl Constraint for Leftovers {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        marks.steps += 2 * self.0.len() as u64;
        let union = |cells: &[Cell]| cells.iter().fold(0, |all, &cell| all | marks[cell].bits());
        let (innies, outies) = self.0.split_at(self.0.len() / 2);
        let common = union(innies) & union(outies);
        self.0.iter().try_for_each(|&cell| marks.keep(cell, common))
    }
}

/// One for each straight cut across the grid that leaves few cells over.
pub(super) fn derive(layout: &Layout, all: &mut Vec<Box<dyn Constraint>>) {
    let (Some(regions), size) = (&layout.rules().regions, layout.size()) else { return };
    for step in [size, 1] {
        for lines in 1..size {
            let is_before_cut = |cell: Cell| cell / step % size < lines;
            let mut inside = vec![0; size];
            for (cell, &region) in regions.iter().enumerate() {
                inside[region] += usize::from(is_before_cut(cell));
            }
            let is_taken = |cell: Cell| 2 * inside[regions[cell]] > size;
            let only = |before| {
                (0..size * size).filter(move |&cell| is_before_cut(cell) == before && is_taken(cell) != before)
            };
            let (mut cells, outies): (Vec<Cell>, Vec<Cell>) = (only(true).collect(), only(false).collect());
            if cells.len() == outies.len() && (1..=size).contains(&cells.len()) {
                cells.extend(outies);
                all.push(Box::new(Leftovers(cells)));
            }
        }
    }
}
