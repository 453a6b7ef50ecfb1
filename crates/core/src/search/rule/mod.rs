//! Houses and relations, as the search applies them.

mod cage;
mod claims;
mod combinations;
mod distinct;
mod house;
mod house_scan;
mod innies;
mod leftovers;
mod merged;
mod pair;
mod scan;
mod sets;
mod sum;

pub(super) use combinations::combinations;
pub(super) use house::singles;
pub(super) use merged::merged;

use super::marks::{Contradiction, Marks};
use crate::grid::{Cell, Layout, Relation, Test};

/// A rule over some cells.
pub(super) trait Rule {
    /// The cells whose changes make it run again.
    fn cells(&self) -> &[Cell];

    /// Whether it takes so long that it should wait until the others have done all they can.
    fn is_expensive(&self) -> bool {
        false
    }

    /// Strikes out candidates that the rule forbids. It may miss some, but once each of its cells has one candidate, it
    /// must fail if they break the rule. It adds its work to `marks.steps`.
    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction>;
}

/// What a solution must obey besides the houses.
pub(super) fn stated(layout: &Layout) -> Vec<Box<dyn Rule>> {
    let mut all = distinct::rules(layout);
    layout.relations().iter().for_each(|relation| add_test(layout, relation, &mut all));
    all
}

fn add_test(layout: &Layout, relation: &Relation, all: &mut Vec<Box<dyn Rule>>) {
    let cells = &relation.cells;
    match (&relation.test, relation.cage_sum()) {
        (None, _) => {}
        (_, Some(total)) => all.push(Box::new(cage::CageRule::new(layout, cells.clone(), total))),
        (Some(Test::Sum(_)), _) => all.push(Box::new(sum::Linear::new(layout, relation))),
        (Some(Test::Scan(machine)), _) => match house_scan::HouseScan::new(layout, cells, machine) {
            Some(house_scan) => all.push(Box::new(house_scan)),
            None => all.push(Box::new(scan::Scan::new(layout, cells, machine))),
        },
        (Some(Test::Pair(partners)), _) => match sets::Sets::new(layout, cells, partners) {
            Some(sets) => all.push(Box::new(sets)),
            None => {
                for (index, &first) in cells.iter().enumerate() {
                    let pair = |&later| Box::new(pair::Pair::new(layout, [first, later], partners)) as Box<dyn Rule>;
                    all.extend(cells[index + 1..].iter().map(pair));
                }
            }
        },
    }
}

/// Rules that follow from those. They change no answer, but cut a long search short.
pub(super) fn derived(layout: &Layout) -> Vec<Box<dyn Rule>> {
    let mut all: Vec<Box<dyn Rule>> = Vec::new();
    for cells in layout.implied_houses() {
        all.push(Box::new(house::HouseRule(cells.clone())));
    }
    leftovers::derive(layout, &mut all);
    innies::derive(layout, &mut all);
    all
}
