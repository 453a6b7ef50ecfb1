//! What a booklet says about a puzzle.

use super::Printed;
use crate::logic::{Level, LogicOptions, grade};
use crate::search::{SolveOptions, Status, solve};
use crate::{Budget, Puzzle};

/// About ten seconds: a booklet is printed even if a puzzle in it defeats the solver.
const WORK: u64 = 1_000_000_000;

impl Printed {
    /// A puzzle with its answer and level, if it is found to have one solution.
    pub fn solved(puzzle: Puzzle, budget: &mut Budget) -> Self {
        let mut printed = Self::new(puzzle);
        budget.within(WORK, |budget| {
            let mut outcome = solve(&printed.puzzle, &SolveOptions::default(), budget);
            if outcome.status == Status::Unique {
                printed.solution = outcome.solutions.pop();
                let graded = grade(&printed.puzzle, &LogicOptions::default(), Level::Extreme, budget);
                printed.level = graded.ok().and_then(|graded| graded.level);
            }
        });
        printed
    }
}
