//! Random full grids.

use sudoqed_kernel::Kernel;

use super::propagator::Propagator;
use super::run::Run;
use super::{Engine, Outcome, Status, collect, search};
use crate::Budget;
use crate::grid::{Digit, Digits, HouseKind, Layout};
use crate::random::Random;

/// The work after which a layout is given up: about ten seconds.
const MOST_WORK: u64 = 1_000_000_000;
/// The work spent on checking that a layout has any solution, before a puzzle on it is searched.
const QUICK_CHECK_WORK: u64 = 30_000_000;

/// A random solution of the empty layout. `None` if it has none, if the budget runs out, or if far more work than
/// usual finds none, as happens with large jigsaws.
pub(crate) fn fill(layout: &Layout, random: &mut Random, budget: &mut Budget) -> Option<Vec<Digit>> {
    if layout.is_classic_nine() {
        budget.spend(500).ok()?;
        return Some(Kernel::new().random_grid(&mut || random.word()).to_vec());
    }
    search_empty(layout, Random::new(random.word()), MOST_WORK, budget).solutions.into_iter().next()
}

/// Whether a nearly empty position is on a jigsaw that has no solution at all. A search of the position itself would
/// have to refute each relabelling of its digits in turn.
pub(super) fn is_unfillable(root: &Propagator, budget: &mut Budget) -> bool {
    let layout = &root.layout;
    layout.has_house(HouseKind::Region)
        && layout.can_relabel_digits()
        && root.marks.iter().filter(|marks| marks.len() == 1).count() < layout.size()
        && search_empty(layout, Random::new(0), QUICK_CHECK_WORK, budget).status == Status::None
}

fn search_empty(layout: &Layout, mut random: Random, work: u64, budget: &mut Budget) -> Outcome {
    let size = layout.size();
    let mut marks = vec![Digits::all(size); size * size];
    if layout.can_relabel_digits() {
        // Any one house can be filled freely. One in the middle crosses the most others.
        let mut digits: Vec<Digit> = Digits::all(size).iter().collect();
        random.shuffle(&mut digits);
        let slots = layout.slots(size / 2 * (size + 1));
        for (&cell, digit) in layout.houses()[slots[slots.len() - 1].house].cells.iter().zip(digits) {
            marks[cell] = Digits::of(digit);
        }
    }
    budget.within(work, |budget| {
        collect(|found| {
            let mut run = Run::new(1, budget, Some(found));
            run.random = Some(random);
            search(layout, marks, Engine::Auto, &mut run);
            run.outcome()
        })
    })
}
