//! The rules, as the search applies them.

mod cage;
mod house;

pub(super) use cage::combinations;

use super::propagator::Marks;
use crate::grid::{Cell, Layout};

/// The candidates allow no solution.
pub(super) struct Contradiction;

/// A rule over some cells.
pub(super) trait Constraint {
    /// The cells whose changes it must hear of.
    fn cells(&self) -> &[Cell];

    /// Strikes out candidates that the rule forbids. It may miss some, but once each of its cells has one candidate, it
    /// must fail if they break the rule.
    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction>;
}

/// The layout's own rules, cheapest first.
pub(super) fn stated(layout: &Layout) -> Vec<Box<dyn Constraint>> {
    let mut all: Vec<Box<dyn Constraint>> = Vec::new();
    for house in layout.houses() {
        all.push(Box::new(house::House(house.cells.clone())));
    }
    for cage in layout.cages() {
        all.push(Box::new(cage::Cage::new(cage.cells.clone(), cage.sum, layout.size())));
    }
    all
}
