//! How long work may go on. The core has no clock, so it counts work and asks its caller.

/// Work between two calls of the watcher: about a millisecond.
const WATCH_INTERVAL: u64 = 100_000;

/// The work was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before an answer was found")]
pub struct OutOfBudget;

/// Counts work, in units of roughly ten nanoseconds, and stops it at a limit or when a watcher says so.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(5);
/// let mut in_time = || Instant::now() < deadline;
/// let budget = sudoqed::Budget::watched(&mut in_time);
/// assert!(!budget.is_exhausted());
/// ```
pub struct Budget<'a> {
    spent: u64,
    limit: u64,
    next_watch: u64,
    watcher: Option<&'a mut dyn FnMut() -> bool>,
    stopped: bool,
}

impl<'a> Budget<'a> {
    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::of_work(u64::MAX)
    }

    /// A fixed amount of work, which runs out at the same point on every platform.
    pub fn of_work(limit: u64) -> Self {
        Self { spent: 0, limit, next_watch: WATCH_INTERVAL, watcher: None, stopped: false }
    }

    /// Calls `go_on` about every millisecond, and runs out once that returns false.
    pub fn watched(go_on: &'a mut dyn FnMut() -> bool) -> Self {
        Self { watcher: Some(go_on), ..Self::unlimited() }
    }

    /// Whether work has been refused.
    pub fn is_exhausted(&self) -> bool {
        self.stopped || self.spent > self.limit
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub(crate) fn spend(&mut self, work: u64) -> Result<(), OutOfBudget> {
        self.spent = self.spent.saturating_add(work);
        if self.spent >= self.next_watch {
            self.watch();
        }
        if self.is_exhausted() { Err(OutOfBudget) } else { Ok(()) }
    }

    /// Lets `task` spend at most `work` of this budget. Afterwards, `is_exhausted` tells whether all of it is gone.
    pub(crate) fn within<T>(&mut self, work: u64, task: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        self.limit = outer.min(self.spent.saturating_add(work));
        let result = task(self);
        self.limit = outer;
        result
    }

    #[cold]
    fn watch(&mut self) {
        self.next_watch = self.spent.saturating_add(WATCH_INTERVAL);
        if let Some(go_on) = &mut self.watcher {
            self.stopped = self.stopped || !go_on();
        }
    }
}
