//! How many puzzles to put in one job.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// Long enough to hide the hand-over between threads, and short enough to keep them all busy to the end.
const JOB_TIME: Duration = Duration::from_millis(4);

/// A puzzle takes from a tenth of a microsecond to minutes, so the size of a job follows the time of the last one.
pub(crate) struct Pace {
    puzzles: AtomicUsize,
    least: usize,
    most: usize,
}

impl Pace {
    pub(crate) fn between(least: usize, most: usize) -> Self {
        Self { puzzles: AtomicUsize::new(least), least, most }
    }

    pub(crate) fn puzzles(&self) -> usize {
        self.puzzles.load(Relaxed)
    }

    pub(crate) fn record(&self, puzzles: usize, time: Duration) {
        let fitting = puzzles as u128 * JOB_TIME.as_nanos() / time.as_nanos().max(1);
        self.puzzles.store(fitting.clamp(self.least as u128, self.most as u128) as usize, Relaxed);
    }
}
