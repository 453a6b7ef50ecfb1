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
mod fingerprints;
mod first_draft;
mod fit;
mod latin;
mod local_search;
mod options;
mod pattern;
mod rare;
mod regions;
mod scored;
mod spec;

use serde::Serialize;

pub use batch::Batch;
use local_search::LocalSearch;
pub use options::{GenerateOptions, Variant};
use rare::RareSearch;
use scored::Scored;
use spec::Spec;

use crate::draft::refuse;
pub use crate::draft::{Refusal, Symmetry};
use crate::grid::Digit;
use crate::language::Language;
use crate::logic::Level;
use crate::random::Random;
use crate::text;
use crate::{Budget, Puzzle};

/// Makes the puzzles for one set of options. Threads can share it.
#[derive(Clone, Debug)]
pub struct Generator {
    spec: Spec,
    seed: u64,
    language: Language,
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

/// The nearest puzzle that a search has found: a report of its progress, or the result of an attempt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Nearest {
    /// The puzzle, with its `shortfall` unless it meets the options.
    pub generated: Generated,
    /// Its number of clues.
    pub clues: usize,
    /// Its rating, if the options have a range of ratings and it is not above that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    /// 0 if it meets the options. Of two puzzles for the same options, the one with less is the nearer.
    #[cfg_attr(feature = "typescript", ts(as = "f64"))]
    pub distance: u64,
}

impl Generator {
    /// Checks the options.
    ///
    /// # Errors
    /// If it is known that no puzzle can meet them.
    pub fn new(options: &GenerateOptions) -> Result<Self, Refusal> {
        Ok(Self {
            spec: Spec::new(options)?,
            seed: Random::new(options.seed).word(),
            language: options.language.clone(),
        })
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
        self.puzzle_with_progress(index, budget, &mut |_| {})
    }

    /// The same puzzle. If it [is rare](Self::is_rare), `on_nearer` gets each puzzle that is the nearest so far.
    ///
    /// # Errors
    /// As for [`Self::puzzle`].
    pub fn puzzle_with_progress(
        &self,
        index: u64,
        budget: &mut Budget,
        on_nearer: &mut dyn FnMut(&Nearest),
    ) -> Result<Generated, Refusal> {
        let mut best = self.attempt(index, 0, budget, on_nearer)?;
        for number in 1..self.attempts() {
            if best.distance == 0 || budget.is_exhausted() {
                break;
            }
            let distance = best.distance;
            let mut report = |nearest: &Nearest| {
                if nearest.distance < distance {
                    on_nearer(nearest);
                }
            };
            let next = self.attempt(index, number, budget, &mut report);
            best = next.ok().filter(|next| next.distance < distance).unwrap_or(best);
        }
        Ok(best.generated)
    }

    /// Whether the puzzles are among the rarest: classic 9x9 with 17 or 18 clues, or rated above 9.1. The search for one
    /// may take minutes, so it reports its progress.
    pub fn is_rare(&self) -> bool {
        self.spec.rarity.is_some()
    }

    /// How many attempts each puzzle may take: 1 unless it is rare.
    #[doc(hidden)]
    pub fn attempts(&self) -> u64 {
        self.spec.patience.div_ceil(self.attempt_work())
    }

    fn attempt_work(&self) -> u64 {
        self.spec.rarity.map_or(self.spec.patience, |rarity| rarity.attempt_work())
    }

    /// One attempt at the puzzle with this index, for a `number` below [`Self::attempts`]. Attempts do not depend on each
    /// other, so they can run at the same time. [`Self::puzzle`] gives the result with the least `distance`, and of equal
    /// ones that with the lowest number. So once an attempt has a distance of 0, those after it can be dropped.
    ///
    /// # Errors
    /// As for [`Self::puzzle`].
    #[doc(hidden)]
    pub fn attempt(
        &self,
        index: u64,
        number: u64,
        budget: &mut Budget,
        on_nearer: &mut dyn FnMut(&Nearest),
    ) -> Result<Nearest, Refusal> {
        let spec = &self.spec;
        let work = self.attempt_work().min(spec.patience.saturating_sub(number.saturating_mul(self.attempt_work())));
        let mut random = Random::new(self.seed ^ index);
        let (ended, best) = if let Some(rarity) = spec.rarity {
            let mut report = |best: &Scored| on_nearer(&self.nearest(best.clone()));
            let mut search = RareSearch::new(spec, rarity, Random::new(random.word() ^ number), &mut report);
            (budget.within(work, |budget| search.run(budget)), search.best)
        } else {
            let mut search = LocalSearch::new(spec, random);
            (budget.within(work, |budget| search.run(budget)), search.best)
        };
        match (best, ended) {
            (Some(best), _) => Ok(self.nearest(best)),
            (None, Ok(())) => refuse(text!("generate-no-grid")),
            (None, Err(_)) => refuse(text!("generate-no-time")),
        }
    }

    fn nearest(&self, best: Scored) -> Nearest {
        let distance = best.miss();
        let shortfall = best.shortfall(&self.spec).map(|text| self.language.say(&text));
        let Scored { draft, fit, .. } = best;
        let (clues, level) = (draft.clues(), fit.and_then(|fit| fit.level));
        let puzzle = draft.solver.puzzle(draft.givens).with_language(self.language.clone());
        let generated = Generated { puzzle, solution: draft.solution, level, shortfall };
        Nearest { generated, clues, rating: fit.and_then(|fit| fit.rating()), distance }
    }
}
