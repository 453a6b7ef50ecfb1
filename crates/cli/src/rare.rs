//! The search for a rare puzzle: on several threads, with its progress shown, until Ctrl+C at the latest.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use signal_hook::consts::SIGINT;
use signal_hook::flag;
use sudoqed::generate::{Generated, Generator, Nearest, Refusal};
use sudoqed::{Budget, text};

use crate::language::say;
use crate::ordered::in_order;
use crate::progress::Status;

pub(crate) struct RareSearch {
    status: Status,
    interrupted: Arc<AtomicBool>,
}

impl RareSearch {
    /// From now on, the first Ctrl+C ends the search and the second ends the program.
    pub(crate) fn new(status: Status) -> Self {
        let interrupted = Arc::new(AtomicBool::new(false));
        // Where no handler can be set, Ctrl+C ends the program as usual.
        let _ = flag::register_conditional_default(SIGINT, interrupted.clone())
            .and_then(|_| flag::register(SIGINT, interrupted.clone()));
        Self { status, interrupted }
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }

    /// What [`Generator::puzzle`] gives, with its attempts shared among threads.
    pub(crate) fn puzzle(
        &self,
        generator: &Generator,
        index: u64,
        threads: usize,
        deadline: Option<Instant>,
    ) -> Result<Generated, Refusal> {
        let (first_match, least_shown) = (AtomicU64::new(u64::MAX), AtomicU64::new(u64::MAX));
        let is_wanted = |number: u64| {
            let is_in_time = deadline.is_none_or(|deadline| Instant::now() < deadline);
            number < first_match.load(Relaxed) && is_in_time && !self.is_interrupted()
        };
        // The first always starts, so that there is a puzzle to give.
        let should_start = |number: u64| number == 0 || is_wanted(number);
        let attempt = |number: u64| {
            let mut show = |nearest: &Nearest| {
                if nearest.distance == 0 {
                    first_match.fetch_min(number, Relaxed);
                } else if nearest.distance < least_shown.fetch_min(nearest.distance, Relaxed) {
                    self.status.set(&describe(nearest));
                }
            };
            generator.attempt(index, number, &mut Budget::watched(&mut || is_wanted(number)), &mut show)
        };
        let mut results = Vec::new();
        in_order(
            threads,
            |hand_out| (0..generator.attempts()).take_while(|&number| should_start(number)).for_each(hand_out),
            |number, send| should_start(number).then(|| attempt(number)).into_iter().for_each(send),
            |result| results.push(result),
        );
        self.status.set("");
        let distance = |result: &Result<Nearest, Refusal>| result.as_ref().map_or(u64::MAX, |found| found.distance);
        let nearest = results.into_iter().min_by_key(distance).expect("the first attempt always starts");
        nearest.map(|nearest| nearest.generated)
    }
}

fn describe(nearest: &Nearest) -> String {
    let clues = nearest.clues;
    say(&match nearest.rating {
        Some(rating) => text!("cli-best-rated", clues, rating = format!("{rating:.1}")),
        None => text!("cli-best", clues),
    })
}
