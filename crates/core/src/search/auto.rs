//! The choice between the engines.

use sudoqed_exact_cover::{DancingLinks, Event, Search};

use super::backtrack::Backtracker;
use super::encoding::Encoding;
use super::propagator::Propagator;
use super::run::{Run, TURN};

pub(super) fn search(root: Propagator, run: &mut Run) {
    if root.layout.cages().is_empty() { enumerate(root, run) } else { Backtracker::new(root).finish(run) }
}

/// Dancing links, or backtracking if the cages have too many combinations to list.
pub(super) fn enumerate(root: Propagator, run: &mut Run) {
    let Ok(encoding) = Encoding::new(&root.layout, &root.marks) else { return Backtracker::new(root).finish(run) };
    let mut links = DancingLinks::new(&encoding.matrix);
    while !run.is_over() {
        let before = links.work();
        match links.advance(before + TURN) {
            Event::Solution(options) => run.accept(&encoding.grid(&options)),
            Event::Exhausted => run.complete = true,
            Event::Paused => {}
        }
        run.spend(links.work() - before);
    }
    run.guesses += links.guesses();
}
