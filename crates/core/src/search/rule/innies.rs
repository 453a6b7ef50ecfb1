//! The sums that follow from setting sums against houses.

use super::Rule;
use super::cage::CageRule;
use super::sum::Linear;
use crate::grid::{Area, Cell, Layout, Relation, Takes};

/// The most houses that are taken together.
const MOST_HOUSES: usize = 8;
/// Derived sums of more cells than these seldom strike anything out.
const LONGEST_CAGE: usize = 8;
const LONGEST_SUM: usize = 6;

/// The same as a cage, if the factors are all 1 or all −1, and the cells all see each other.
fn as_cage(layout: &Layout, relation: &Relation) -> Option<CageRule> {
    let (cells, sum) = (&relation.cells, relation.sum()?);
    let sign = sum.factors[0].signum();
    let differ = |index: usize| cells[..index].iter().all(|&other| layout.shared_zone(cells[index], other).is_some());
    (sum.factors.iter().all(|&factor| factor == sign) && (1..cells.len()).all(differ))
        .then(|| CageRule::new(layout, cells.clone(), (sign * sum.total).max(0) as u32))
}

/// The sums of few cells that come from each house, and from each run of houses of one kind.
pub(super) fn derive(layout: &Layout, all: &mut Vec<Box<dyn Rule>>) {
    if !layout.has_sums() {
        return;
    }
    let mut sums: Vec<Relation> = Vec::new();
    for first in 0..layout.houses().len() {
        // Diagonals and extra regions may overlap.
        let is_taken = |cell: Cell, last| layout.slots(cell).iter().any(|slot| (first..last).contains(&slot.house));
        let joins = |&last: &usize| {
            layout.kind(last) == layout.kind(first) && !layout.zone_cells(last).iter().any(|&cell| is_taken(cell, last))
        };
        for last in (first..layout.houses().len()).take(MOST_HOUSES).take_while(joins) {
            let area = Area::new(layout, (first..=last).collect());
            let ways: [Takes; 3] = [|_, _| false, |inside, outside| outside < inside, |_, _| true];
            for (takes, [innies, outies]) in ways.into_iter().zip(area.count_left(ways, <[Cell]>::len)) {
                if innies + outies <= LONGEST_CAGE {
                    let balance = area.balance(layout, takes, <[Cell]>::len);
                    if !balance.sums.is_empty()
                        && !balance.relation.cells.is_empty()
                        && !sums.contains(&balance.relation)
                    {
                        sums.push(balance.relation);
                    }
                }
            }
        }
    }
    let mut loose: Vec<Box<dyn Rule>> = Vec::new();
    for sum in sums {
        match as_cage(layout, &sum) {
            Some(cage) => all.push(Box::new(cage)),
            None if sum.cells.len() > LONGEST_SUM => {}
            None if layout.parts().is_empty() => loose.push(Box::new(Linear::bounds_only(&sum))),
            None => loose.push(Box::new(Linear::new(layout, &sum))),
        }
    }
    all.extend(loose);
}
