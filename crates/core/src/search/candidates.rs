//! True candidates: the digits that each cell takes in some solution.

use serde::Serialize;

use super::{Status, marks, solve_marks};
use crate::grid::{Cell, Digit, Digits, Layout};
use crate::{Budget, Puzzle};

/// The work that one candidate gets at first. Those that it does not settle get more in the next round.
const FIRST_WORK: u64 = 200_000;

/// The answer of [`candidates`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Candidates {
    /// How many solutions the puzzle has.
    pub status: Status,
    /// For each cell, the digits that it has in some solution that was found. A filled cell has its digit.
    pub candidates: Vec<Vec<Digit>>,
    /// Whether it was proved that no solution has any other.
    pub complete: bool,
    /// If the budget ran out, each cell's digits that were neither found in a solution nor ruled out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undecided: Option<Vec<Vec<Digit>>>,
}

/// Finds the digits that each cell takes in some solution. Entries and candidates always count, so that a setter can try
/// a digit and see what it leaves.
///
/// ```
/// use sudoqed::grid::{Constraint, Layout, Puzzle, Rules};
///
/// let mut rules = Rules::classic(4);
/// rules.constraints.push(Constraint::new("thermo", vec![0, 1, 2]));
/// let found = sudoqed::search::candidates(&Puzzle::new(Layout::new(rules)?, vec![0; 16])?, &mut sudoqed::Budget::unlimited());
/// assert_eq!(found.candidates[..3], [[1, 2], [2, 3], [3, 4]]);
/// # Ok::<(), sudoqed::grid::GridError>(())
/// ```
pub fn candidates(puzzle: &Puzzle, budget: &mut Budget) -> Candidates {
    let (layout, open) = (puzzle.layout(), marks(puzzle));
    let first = solve_marks(layout, open.clone(), 2, budget);
    let mut search = CandidateSearch { layout, found: vec![Digits::EMPTY; open.len()], open };
    first.solutions.iter().for_each(|solution| search.add(solution));
    if first.complete {
        search.open.clone_from(&search.found);
    }
    let mut work = FIRST_WORK;
    while search.open != search.found && budget.spend(search.open.len() as u64).is_ok() {
        (0..search.open.len()).for_each(|cell| search.settle(cell, work, budget));
        work = work.saturating_mul(4);
    }
    let CandidateSearch { open, found, .. } = search;
    let list = |digits: Digits| digits.iter().collect();
    let undecided =
        (open != found).then(|| open.iter().zip(&found).map(|(&open, &found)| list(open - found)).collect());
    Candidates {
        status: first.status.of_whole(puzzle),
        candidates: found.into_iter().map(list).collect(),
        complete: undecided.is_none(),
        undecided,
    }
}

struct CandidateSearch<'a> {
    layout: &'a Layout,
    /// Each cell's digits that have not been ruled out, and those of them that a solution has.
    open: Vec<Digits>,
    found: Vec<Digits>,
}

impl CandidateSearch<'_> {
    fn add(&mut self, solution: &[Digit]) {
        self.found.iter_mut().zip(solution).for_each(|(found, &digit)| *found |= Digits::of(digit));
    }

    /// Asks for a solution with a new digit in a cell, until there is none or one question takes more than `work`.
    fn settle(&mut self, cell: Cell, work: u64, budget: &mut Budget) {
        while self.open[cell] != self.found[cell] && !budget.is_exhausted() {
            let mut marks = self.open.clone();
            marks[cell] -= self.found[cell];
            let avoided = Some(&self.found[..]);
            let outcome = budget.within(work, |budget| super::solve_avoiding(self.layout, marks, avoided, 1, budget));
            match outcome.solutions.first() {
                Some(solution) => self.add(solution),
                None if outcome.complete => self.open[cell] = self.found[cell],
                None => break,
            }
        }
    }
}
