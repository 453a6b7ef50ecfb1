//! The small searches that generating and diagnosing run, thousands of times over.

use sudoqed_kernel::{GUESSES_PER_CALL, Kernel};

use super::sample::Sample;
use crate::grid::{Board, Candidate, Digit, Digits, Layout, Puzzle};
use crate::search::solve_board;
use crate::{Budget, OutOfBudget};

/// The work of a call of the kernel, and of each guess in it.
const KERNEL_CALL: u64 = 150;
const KERNEL_GUESS: u64 = 30;

/// Solves grids that share their rules and differ in their clues.
#[derive(Clone)]
pub(crate) struct Solver {
    pub(crate) layout: Layout,
    /// A sukaku's candidates.
    pub(crate) marks: Option<Vec<Digits>>,
}

impl Solver {
    pub(crate) fn new(layout: Layout) -> Self {
        Self { layout, marks: None }
    }

    /// The kernel's searches take microseconds, so many more can be afforded.
    pub(crate) fn uses_kernel(&self) -> bool {
        self.layout.is_classic_nine()
    }

    /// The puzzle with these clues, without marks.
    pub(crate) fn puzzle(&self, givens: Vec<Digit>) -> Puzzle {
        Puzzle::new(self.layout.clone(), givens).expect("the clues are digits of this layout")
    }

    /// The number of solutions, up to `limit`.
    pub(crate) fn count(&self, givens: &[Digit], limit: usize, budget: &mut Budget) -> Result<usize, OutOfBudget> {
        let mut count = 0;
        self.search(givens, None, limit, budget, &mut |_| count += 1)?;
        Ok(count)
    }

    /// The first `limit` solutions.
    pub(crate) fn sample(&self, givens: &[Digit], limit: usize, budget: &mut Budget) -> Result<Sample, OutOfBudget> {
        let mut grids = Vec::new();
        self.search(givens, None, limit, budget, &mut |grid| grids.extend_from_slice(grid))?;
        Ok(Sample::new(self.layout.size(), grids, limit))
    }

    /// A solution that does not have `banned`, a candidate of a blank cell.
    pub(crate) fn solution_without(
        &self,
        givens: &[Digit],
        banned: Candidate,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Digit>>, OutOfBudget> {
        let mut other = None;
        self.search(givens, Some(banned), 1, budget, &mut |grid| other = Some(grid.to_vec()))?;
        Ok(other)
    }

    fn search(
        &self,
        givens: &[Digit],
        banned: Option<Candidate>,
        limit: usize,
        budget: &mut Budget,
        found: &mut dyn FnMut(&[Digit]),
    ) -> Result<(), OutOfBudget> {
        let all = Digits::all(self.layout.size());
        let allowed = |cell: usize| match (givens[cell], banned) {
            (0, Some(banned)) if banned.cell == cell => {
                self.marks.as_ref().map_or(all, |marks| marks[cell]) - Digits::of(banned.digit)
            }
            (0, _) => self.marks.as_ref().map_or(all, |marks| marks[cell]),
            (digit, _) => Digits::of(digit),
        };
        if self.uses_kernel() {
            let mut left = limit;
            let mut take = |grid: &[Digit; 81]| {
                found(grid);
                left -= 1;
                left > 0
            };
            let candidates = std::array::from_fn(|cell| allowed(cell).bits() as u16);
            let mut go_on = || budget.spend(GUESSES_PER_CALL * KERNEL_GUESS).is_ok();
            let report = Kernel::new().solve(&candidates, &mut take, &mut go_on);
            return budget.spend(KERNEL_CALL + report.guesses % GUESSES_PER_CALL * KERNEL_GUESS);
        }
        let marks = (0..givens.len()).map(allowed).collect();
        let position = self.puzzle(vec![0; givens.len()]).with_candidates(marks).expect("marks of this layout");
        let outcome = solve_board(&Board::new(&position), limit as u64, budget);
        outcome.solutions.iter().for_each(|solution| found(solution));
        if outcome.complete || outcome.solutions.len() == limit { Ok(()) } else { Err(OutOfBudget) }
    }
}
