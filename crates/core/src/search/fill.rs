//! Random full grids.

use sudoqed_kernel::Kernel;

use super::run::Run;
use super::{Engine, collect, search};
use crate::Budget;
use crate::grid::{Digit, Digits, Layout};
use crate::random::Random;

/// A random solution of the empty layout. `None` if it has none, if the budget runs out, or if far more work than
/// usual finds none, as happens with some jigsaws.
pub(crate) fn fill(layout: &Layout, random: &mut Random, budget: &mut Budget) -> Option<Vec<Digit>> {
    if layout.is_classic_nine() {
        budget.spend(500).ok()?;
        return Some(Kernel::new().random_grid(&mut || random.word()).to_vec());
    }
    let size = layout.size();
    let mut marks = vec![Digits::all(size); size * size];
    if layout.cages().is_empty() {
        marks.splice(..size, Digits::all(size).iter().map(Digits::of));
        random.shuffle(&mut marks[..size]);
    }
    let outcome = budget.within(100_000_000, |budget| {
        collect(|found| {
            let mut run = Run::new(1, budget, Some(found));
            search(layout, marks, Engine::Auto, &mut run);
            run.outcome()
        })
    });
    outcome.solutions.into_iter().next()
}
