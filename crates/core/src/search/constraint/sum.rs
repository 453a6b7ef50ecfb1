//! Innies and outies: the sums that follow from setting cages against the houses that they lie in.

use super::cage::Cage;
use super::combinations::between;
use super::{Constraint, Contradiction, Marks};
use crate::grid::{Cell, Layout};

/// The most houses that are taken together.
const MOST_HOUSES: usize = 8;
/// Sums of more cells than these seldom strike anything out.
const LONGEST_CAGE: usize = 8;
const LONGEST_SUM: usize = 6;

/// Cells whose digits, which may repeat, make a total when some are added and the others taken away.
#[derive(PartialEq)]
struct Sum {
    cells: Vec<Cell>,
    /// How many of the cells, from the first, are added.
    added: usize,
    total: i32,
}

impl Constraint for Sum {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        marks.steps += 8 + 3 * self.cells.len() as u64;
        let ends = |digits: u64| (digits.trailing_zeros() as i32 + 1, 64 - digits.leading_zeros() as i32);
        // How far the total is above the least that the cells can make, and below the greatest.
        let (mut above, mut below, mut widest) = (self.total, -self.total, 0);
        let (mut blanks, mut last_two) = (0, [0; 2]);
        for (index, &cell) in self.cells.iter().enumerate() {
            let (low, high) = ends(marks[cell].bits());
            above -= if index < self.added { low } else { -high };
            below += if index < self.added { high } else { -low };
            widest = widest.max(high - low);
            if low < high {
                (blanks, last_two) = (blanks + 1, [last_two[1], index]);
            }
        }
        if above < 0 || below < 0 {
            return Err(Contradiction);
        }
        if blanks == 2 {
            // Each blank's steps up from its least term must make `above` with the other's.
            let steps = |index: usize, marks: &Marks| {
                let digits = marks[self.cells[index]].bits();
                let terms = if index < self.added { digits } else { digits.reverse_bits() };
                (terms >> terms.trailing_zeros(), terms.trailing_zeros())
            };
            for [index, other] in [last_two, [last_two[1], last_two[0]]] {
                let wanted = (u128::from(steps(other, marks).0).reverse_bits() >> (127 - above)) as u64;
                let terms = wanted << steps(index, marks).1;
                let before = marks[self.cells[index]];
                marks.keep(self.cells[index], if index < self.added { terms } else { terms.reverse_bits() })?;
                if marks[self.cells[index]] != before {
                    // The bounds are out of date, and the change brings this rule round again.
                    break;
                }
            }
        } else if widest > above.min(below) {
            for (index, &cell) in self.cells.iter().enumerate() {
                let (low, high) = ends(marks[cell].bits());
                let (up, down) = if index < self.added { (above, below) } else { (below, above) };
                marks.keep(cell, between(high - down, low + up))?;
            }
        }
        Ok(())
    }
}

impl Sum {
    /// What is left of whole houses' cells once each cage is taken out. `keeps` says, from the number of a cage's cells
    /// inside and outside, whether to add those inside; otherwise those outside are taken away.
    fn of(layout: &Layout, area: &[Cell], keeps: fn(usize, usize) -> bool) -> Self {
        let (size, cages) = (layout.size(), layout.cages());
        let mut inside = vec![0; cages.len()];
        area.iter().filter_map(|&cell| layout.cage_of(cell)).for_each(|cage| inside[cage] += 1);
        let is_kept = |cage: usize| {
            let outside = cages[cage].cells.len() - inside[cage];
            inside[cage] == 0 || outside > 0 && keeps(inside[cage], outside)
        };
        let mut cells: Vec<Cell> =
            area.iter().copied().filter(|&cell| layout.cage_of(cell).is_none_or(is_kept)).collect();
        let (added, mut total) = (cells.len(), (area.len() * (size + 1) / 2) as i32);
        for cage in (0..cages.len()).filter(|&cage| !is_kept(cage)).map(|cage| &cages[cage]) {
            total -= cage.sum as i32;
            cells.extend(cage.cells.iter().filter(|cell| !area.contains(cell)));
        }
        Self { cells, added, total }
    }

    /// The same as a cage, if its cells have one sign and all see each other.
    fn as_cage(&self, layout: &Layout) -> Option<Cage> {
        let sum = if self.added == 0 { -self.total } else { self.total };
        // `Layout::sees` would build its table of all pairs, which search has no other use for.
        let sees = |a: Cell, b: Cell| {
            layout.slots(a).iter().any(|slot| layout.slots(b).iter().any(|other| other.house == slot.house))
                || layout.cage_of(a).is_some() && layout.cage_of(a) == layout.cage_of(b)
        };
        let differ =
            || self.cells.iter().enumerate().all(|(index, &a)| self.cells[..index].iter().all(|&b| sees(a, b)));
        ([0, self.cells.len()].contains(&self.added) && differ())
            .then(|| Cage::new(layout, self.cells.clone(), sum.max(0) as u32))
    }
}

/// The sums of few cells that come from each house, and from each run of houses of one kind.
pub(super) fn derive(layout: &Layout, all: &mut Vec<Box<dyn Constraint>>) {
    if layout.cages().is_empty() {
        return;
    }
    let houses = layout.houses();
    let mut sums: Vec<Sum> = Vec::new();
    for (first, start) in houses.iter().enumerate() {
        let mut area: Vec<Cell> = Vec::new();
        for house in houses[first..].iter().take(MOST_HOUSES).take_while(|house| house.kind == start.kind) {
            // The diagonals may cross.
            if house.cells.iter().any(|cell| area.contains(cell)) {
                break;
            }
            area.extend(&house.cells);
            let ways: [fn(usize, usize) -> bool; 3] = [|_, _| true, |inside, outside| inside <= outside, |_, _| false];
            for keeps in ways {
                let sum = Sum::of(layout, &area, keeps);
                if (1..=LONGEST_CAGE).contains(&sum.cells.len()) && !sums.contains(&sum) {
                    sums.push(sum);
                }
            }
        }
    }
    let mut loose: Vec<Box<dyn Constraint>> = Vec::new();
    for sum in sums {
        match sum.as_cage(layout) {
            Some(cage) => all.push(Box::new(cage)),
            None if sum.cells.len() <= LONGEST_SUM => loose.push(Box::new(sum)),
            None => {}
        }
    }
    all.extend(loose);
}
