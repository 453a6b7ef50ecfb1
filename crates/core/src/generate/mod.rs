//! Generating puzzles.
//!
//! ```
//! use sudoqed::generate::{Batch, GenerateOptions, Generator, Symmetry};
//! use sudoqed::{Budget, logic::Level};
//!
//! let mut options = GenerateOptions::default();
//! (options.seed, options.level, options.symmetry) = (7, Some(Level::Medium), Symmetry::Rotate180);
//! let generator = Generator::new(&options)?;
//!
//! let (mut batch, mut puzzles) = (Batch::default(), Vec::new());
//! for index in 0.. {
//!     let generated = generator.puzzle(index, &mut Budget::unlimited())?;
//!     if batch.admit(&generated)? {
//!         puzzles.push(generated);
//!     }
//!     if puzzles.len() == 3 {
//!         break;
//!     }
//! }
//! assert!(puzzles.iter().all(|made| made.level == Some(Level::Medium) && made.shortfall.is_none()));
//! # Ok::<(), sudoqed::generate::Refusal>(())
//! ```

mod batch;
mod cages;
mod clue_range;
mod constraints;
mod difficulty;
mod drawing;
mod first_draft;
mod fit;
mod latin;
mod local_search;
mod options;
mod pattern;
mod regions;
mod spec;

use serde::Serialize;

pub use batch::Batch;
use local_search::LocalSearch;
pub use options::{GenerateOptions, Variant};
use spec::Spec;

pub use crate::draft::{Refusal, Symmetry};
use crate::grid::Digit;
use crate::logic::Level;
use crate::random::Random;
use crate::{Budget, Puzzle};

/// Makes the puzzles for one set of options. Threads can share it.
#[derive(Clone, Debug)]
pub struct Generator {
    spec: Spec,
    seed: u64,
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// Its solution: the only one, unless several were allowed.
    pub solution: Vec<Digit>,
    /// Its level, if the options called for grading it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// If it is only the nearest to the options that was found in time, how it differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortfall: Option<String>,
}

impl Generator {
    /// Checks the options.
    ///
    /// # Errors
    /// If it is known that no puzzle can meet them.
    pub fn new(options: &GenerateOptions) -> Result<Self, Refusal> {
        Ok(Self { spec: Spec::new(options)?, seed: Random::new(options.seed).word() })
    }

    /// A generator for each of `levels`, or for the options as they stand if there are none, and the batch to share among
    /// them. Go on counting indices from one generator to the next, since each index starts from one solution.
    ///
    /// # Errors
    /// If it is known that no puzzle can meet the options at one of the levels.
    pub fn for_levels(options: &GenerateOptions, levels: &[Level]) -> Result<(Vec<Self>, Batch), Refusal> {
        let at = |&level: &Level| Self::new(&GenerateOptions { level: Some(level), ..options.clone() });
        Ok(match levels {
            [] => (vec![Self::new(options)?], Batch::default()),
            [only] => (vec![at(only)?], Batch::default()),
            _ => (levels.iter().map(at).collect::<Result<_, _>>()?, Batch::of_distinct_solutions()),
        })
    }

    /// The puzzle with this index. It depends only on the options and the index, unless the budget cuts it short.
    /// Two indices may give the same puzzle, which a [`Batch`] detects.
    ///
    /// # Errors
    /// If the rules have no solution, or the budget ran out before there was any puzzle.
    pub fn puzzle(&self, index: u64, budget: &mut Budget) -> Result<Generated, Refusal> {
        let mut search = LocalSearch::new(&self.spec, Random::new(self.seed ^ index));
        let ended = budget.within(self.spec.patience, |budget| search.run(budget));
        let shortfall = search.shortfall();
        let Some(best) = search.best else {
            let reason = if ended.is_ok() {
                "no full grid was found that keeps these rules"
            } else {
                "time ran out before a puzzle was found"
            };
            return Err(Refusal::new(reason));
        };
        let (draft, level) = (best.draft, best.fit.and_then(|fit| fit.level));
        Ok(Generated { puzzle: draft.probe.puzzle(draft.givens), solution: draft.solution, level, shortfall })
    }
}
