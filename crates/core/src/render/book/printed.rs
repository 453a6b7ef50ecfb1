//! A puzzle with its answer and level.

use crate::grid::Digit;
use crate::logic::{Level, LogicOptions, grade};
use crate::search::{SolveOptions, Status, solve};
use crate::{Budget, Puzzle};

/// About ten seconds: a booklet is printed even if a puzzle in it defeats the solver.
const WORK: u64 = 1_000_000_000;

/// A puzzle, and what is printed with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed {
    /// The puzzle, with any entries and candidates.
    pub puzzle: Puzzle,
    /// Its answer. Without one, the back of the booklet says that none is known.
    pub solution: Option<Vec<Digit>>,
    /// Its level.
    pub level: Option<Level>,
}

impl Printed {
    /// A puzzle alone.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, solution: None, level: None }
    }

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

    /// Whether it has a solution that does not fill its grid and keep its clues.
    pub(super) fn has_wrong_solution(&self) -> bool {
        let (size, givens) = (self.puzzle.size(), self.puzzle.givens());
        let fits =
            |(&digit, &given): (&Digit, &Digit)| (1..=size).contains(&digit.into()) && [0, digit].contains(&given);
        self.solution
            .as_ref()
            .is_some_and(|digits| digits.len() != givens.len() || !digits.iter().zip(givens).all(fits))
    }
}
