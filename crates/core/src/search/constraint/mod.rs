//! The rules, as the search applies them.

mod cage;
mod combinations;
mod house;
mod leftovers;
mod sum;

pub(super) use combinations::combinations;
pub(super) use house::{hidden_windows, singles};

use super::propagator::Marks;
use crate::grid::{Cell, Layout};

/// The candidates allow no solution.
pub(super) struct Contradiction;

/// A rule over some cells.
pub(super) trait Constraint {
    /// The cells whose changes it must hear of.
    fn cells(&self) -> &[Cell];

    /// Strikes out candidates that the rule forbids. It may miss some, but once each of its cells has one candidate, it
    /// must fail if they break the rule. It adds its work to `marks.steps`.
    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction>;
}

/// What a solution must obey besides the houses, cheapest first.
pub(super) fn stated(layout: &Layout) -> Vec<Box<dyn Constraint>> {
    let mut all: Vec<Box<dyn Constraint>> = Vec::new();
    for cage in layout.cages() {
        all.push(Box::new(cage::Cage::new(layout, cage.cells.clone(), cage.sum)));
    }
    all
}

/// Constraints that follow from the rules. They change no answer, but cut a long search short.
pub(super) fn derived(layout: &Layout) -> Vec<Box<dyn Constraint>> {
    let mut all = Vec::new();
    house::derive(layout, &mut all);
    leftovers::derive(layout, &mut all);
    sum::derive(layout, &mut all);
    all
}
