//! Exact cover: choose options so that each required item is in exactly one of them, and each optional item in at most
//! one.
//!
//! A [`Problem`] has names, and reads and writes JSON:
//!
//! ```
//! use sudoqed_exact_cover::Problem;
//!
//! let mut problem = Problem::new(["soup", "bread", "cheese"], ["oven"])?;
//! problem.add_option("Ann", ["soup", "oven"])?;
//! problem.add_option("Bo", ["bread", "oven"])?;
//! problem.add_option("Cy", ["bread", "cheese"])?;
//! assert_eq!(problem.solve(None, &mut |_work| true).solutions, [["Ann", "Cy"]]);
//! # Ok::<(), sudoqed_exact_cover::ProblemError>(())
//! ```
//!
//! A [`Matrix`] has numbers in their place, and is what a [`Search`] works on.

mod annealer;
mod belief;
mod learner;
mod links;
mod lists;
mod matrix;
mod problem;

pub use annealer::Annealer;
pub use learner::Learner;
pub use links::DancingLinks;
pub use matrix::Matrix;
pub use problem::{Answer, Problem, ProblemError};

/// Why [`Search::advance`] returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// It found a solution: these options, in no particular order.
    Solution(Vec<usize>),
    /// It did the work that it was allowed, and can go on.
    Paused,
    /// It proved that there is no further solution.
    Exhausted,
}

/// A search that runs a little at a time, so that its caller can stop it or let another take a turn. The same matrix
/// gives the same solutions in the same order on every platform.
pub trait Search {
    /// Goes on to the next solution, or until [`Self::work`] reaches `until`.
    fn advance(&mut self, until: u64) -> Event;

    /// The work done so far, in units of roughly ten nanoseconds.
    fn work(&self) -> u64;

    /// How many choices it has made that were not forced.
    fn guesses(&self) -> u64;
}
