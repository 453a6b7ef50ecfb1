//! The exact-cover engines at work on a position.

use sudoqed_exact_cover::{Annealer, DancingLinks, Event, Learner, Search};

use super::encoding::Encoding;
use super::propagator::Propagator;
use super::run::{Run, TURN};

pub(super) trait CoverEngine: Search {
    fn start(encoding: &Encoding) -> Self;

    /// Options that it has proved to be in every solution, if it proves any.
    fn proved(&self) -> Option<Vec<usize>> {
        None
    }
}

impl CoverEngine for DancingLinks {
    fn start(encoding: &Encoding) -> Self {
        Self::new(&encoding.matrix)
    }
}

impl CoverEngine for Learner {
    fn start(encoding: &Encoding) -> Self {
        Self::new(&encoding.matrix)
    }

    fn proved(&self) -> Option<Vec<usize>> {
        Some(self.certain())
    }
}

/// Only for a position with no rules but houses, where every option is in a box.
impl CoverEngine for Annealer {
    fn start(encoding: &Encoding) -> Self {
        Self::new(&encoding.matrix, encoding.box_items.clone())
    }
}

/// An engine, and the encoding that it searches.
pub(super) struct Encoded<E> {
    encoding: Encoding,
    engine: E,
}

impl<E: CoverEngine> Encoded<E> {
    /// `None` if the relations have too many combinations to list.
    pub(super) fn new(root: &Propagator, run: &mut Run) -> Option<Self> {
        let encoding = Encoding::new(root, run).ok()?;
        let engine = E::start(&encoding);
        run.spend(engine.work());
        Some(Self { encoding, engine })
    }

    /// Searches until the run is over, or `patience` is spent with no new solution.
    pub(super) fn run(&mut self, root: &Propagator, run: &mut Run, patience: u64) {
        let mut last_find = self.engine.work();
        while !run.is_over() && self.engine.work() - last_find < patience {
            if advance(&mut self.engine, &self.encoding, root, run) {
                last_find = self.engine.work();
            }
        }
    }
}

/// An engine that is set up at its first turn, which many searches never come to.
pub(super) enum Deferred<E> {
    NotBegun,
    Begun(Encoded<E>),
    TooLarge,
}

impl<E: CoverEngine> Deferred<E> {
    /// Searches until the run is over or no longer remembers, `work` is spent, or it finds the run's first solution.
    pub(super) fn take_turn(&mut self, root: &Propagator, run: &mut Run, work: u64) {
        if run.is_over() || work == 0 {
            return;
        }
        if matches!(self, Self::NotBegun) {
            *self = Encoded::new(root, run).map_or(Self::TooLarge, Self::Begun);
        }
        let Self::Begun(Encoded { encoding, engine }) = self else { return };
        let end = engine.work() + work;
        while engine.work() < end && !run.is_over() && run.remembers() {
            if advance(engine, encoding, root, run) && run.count == 1 {
                break;
            }
        }
        if let Some(options) = engine.proved() {
            run.certain = Some(encoding.grid(&options));
        }
    }
}

/// Lets an engine work for a moment, and returns whether it found a new solution.
fn advance(engine: &mut dyn Search, encoding: &Encoding, root: &Propagator, run: &mut Run) -> bool {
    let (work, guesses) = (engine.work(), engine.guesses());
    let event = engine.advance(work + TURN);
    run.guesses += engine.guesses() - guesses;
    run.complete = event == Event::Exhausted;
    let found = match event {
        Event::Solution(options) => Some(encoding.grid(&options)),
        Event::Paused | Event::Exhausted => None,
    };
    let is_new = found.is_some_and(|grid| root.admits(&grid) && run.offer(grid));
    run.spend(engine.work() - work);
    is_new
}
