//! The progress bar on a terminal.

use std::io::IsTerminal;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use sudoqed::text;

use crate::language::say;

/// Quick work shows no bar.
const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// A bar on standard error, if that is a terminal. It is cleared when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    puzzles: u64,
    /// Dropping the sender ends the thread.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

/// Words on the bar that any thread can change.
pub(crate) struct Status(ProgressBar);

impl Status {
    pub(crate) fn set(&self, words: &str) {
        self.0.set_prefix(if words.is_empty() { String::new() } else { format!("{words} ") });
    }
}

impl Progress {
    pub(crate) fn new(total: Option<u64>) -> Self {
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        // With no known end and a keyboard for input, a spinner would only get in the way of typing.
        let is_shown = std::io::stderr().is_terminal() && (total.is_some() || !std::io::stdin().is_terminal());
        let ticker = is_shown.then(|| tick(bar.clone()));
        Self { bar, puzzles: 0, ticker }
    }

    pub(crate) fn advance(&mut self, puzzles: u64, share: u64) {
        if self.ticker.is_some() && puzzles > 0 {
            self.puzzles += puzzles;
            self.bar.set_message(say(&text!("cli-done", count = self.puzzles)));
            self.bar.inc(share);
        }
    }

    pub(crate) fn status(&self) -> Status {
        Status(self.bar.clone())
    }

    /// Takes the bar off the screen while `print` runs.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub(crate) fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

fn tick(bar: ProgressBar) -> (Sender<()>, JoinHandle<()>) {
    let template = if bar.length().is_some() {
        "{spinner} {elapsed} {prefix}{wide_bar} {msg}"
    } else {
        "{spinner} {elapsed} {prefix}{msg}"
    };
    bar.set_style(ProgressStyle::with_template(template).expect("both templates are well formed"));
    let (alive, ended) = channel();
    let thread = std::thread::spawn(move || {
        let waited = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        if waited(DELAY) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            while waited(TICK) {
                bar.tick();
            }
            bar.finish_and_clear();
        }
    });
    (alive, thread)
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.ticker.take() {
            drop(alive);
            let _ = thread.join();
        }
    }
}
