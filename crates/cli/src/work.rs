//! The options that say how hard to work.

use std::num::NonZeroU16;
use std::time::{Duration, Instant};

use sudoqed::Budget;

use crate::output::Out;
use crate::values::from_one;

#[derive(clap::Args)]
#[command(next_help_heading = "Work")]
pub(crate) struct Work {
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroU16>)]
    threads: Option<NonZeroU16>,

    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

/// More would only cost memory.
const MOST_THREADS: usize = 256;

/// The threads that were asked for, or else one for each core.
pub(crate) fn thread_count(asked: Option<NonZeroU16>) -> usize {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    asked.map_or_else(cores, |threads| threads.get().into()).min(MOST_THREADS)
}

impl Work {
    pub(crate) fn threads(&self) -> usize {
        thread_count(self.threads)
    }

    /// When the time for a puzzle that starts now is over.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.timeout.and_then(|timeout| Instant::now().checked_add(timeout))
    }

    /// Runs one puzzle's work against the clock.
    pub(crate) fn timed<T>(&self, task: impl FnOnce(&mut Budget) -> T) -> T {
        task(&mut Budget::watched(&mut self.clock(|| {})))
    }

    /// The same, in a job whose earlier answers must not wait for this one.
    pub(crate) fn answering<T>(&self, out: &mut Out, task: impl FnOnce(&mut Budget) -> T) -> T {
        task(&mut Budget::watched(&mut self.clock(|| out.flush_if_stale())))
    }

    /// Starts the clock. The result does `meanwhile`, whose time is not counted, and says whether there is still time.
    pub(crate) fn clock(&self, mut meanwhile: impl FnMut()) -> impl FnMut() -> bool {
        let mut deadline = self.deadline();
        move || {
            let now = Instant::now();
            meanwhile();
            let is_in_time = deadline.is_none_or(|deadline| now < deadline);
            deadline = deadline.and_then(|deadline| deadline.checked_add(now.elapsed()));
            is_in_time
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("give a number of seconds, such as 10 or 0.5")
}
