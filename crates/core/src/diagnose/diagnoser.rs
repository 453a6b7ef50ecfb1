//! A draft that is being diagnosed, and the repairs found for it so far.

use super::Slip;
use super::fix::Repair;
use crate::draft::{QUERY_WORK, Singles, Solver, Symmetry, clue_count};
use crate::grid::{Cell, Digit, Digits};
use crate::language::Language;
use crate::random::Random;
use crate::{Budget, OutOfBudget, Puzzle};

/// The most clues that a draft may lack of a symmetry, and still be taken to have meant it.
const MOST_GAPS: usize = 4;

/// The symmetries to look for, those that say the most first.
const SYMMETRIES: [Symmetry; 8] = [
    Symmetry::Full,
    Symmetry::Rotate90,
    Symmetry::DoubleMirror,
    Symmetry::Rotate180,
    Symmetry::Mirror,
    Symmetry::Flip,
    Symmetry::Diagonal,
    Symmetry::AntiDiagonal,
];

pub(super) struct Diagnoser {
    pub(super) solver: Solver,
    pub(super) givens: Vec<Digit>,
    pub(super) symmetry: Symmetry,
    pub(super) repairs: Vec<Repair>,
    /// Whether every test of a cell was finished within its work.
    pub(super) complete: bool,
    /// Always seeded alike, so that a draft always gets the same answer.
    pub(super) random: Random,
    pub(super) language: Language,
}

impl Diagnoser {
    pub(super) fn new(puzzle: &Puzzle, is_sukaku: bool) -> Self {
        let (size, givens) = (puzzle.size(), puzzle.givens().to_vec());
        let mark = |cell| match (puzzle.digit(cell), puzzle.candidates()) {
            (0, Some(candidates)) => candidates[cell],
            (entry, _) if entry != givens[cell] => Digits::of(entry),
            _ => Digits::all(size),
        };
        let marks = is_sukaku.then(|| (0..givens.len()).map(mark).collect());
        let gaps = |symmetry: &Symmetry| symmetry.gaps(&givens, size).count();
        // A handful of clues is nearly symmetric by chance.
        let is_meant = |symmetry: &Symmetry| gaps(symmetry) <= MOST_GAPS.min(clue_count(&givens) / 6);
        let symmetry = SYMMETRIES.into_iter().filter(is_meant).min_by_key(gaps).unwrap_or_default();
        let symmetry = if clue_count(&givens) < size { Symmetry::None } else { symmetry };
        let solver = Solver { layout: puzzle.layout().clone(), marks };
        let language = puzzle.language().clone();
        Self { solver, givens, symmetry, repairs: Vec::new(), complete: true, random: Random::new(0), language }
    }

    pub(super) fn size(&self) -> usize {
        self.solver.layout.size()
    }

    /// The work that one stage of the diagnosis may take, so that the others get their turn: from a fifth of a second
    /// on a 9x9 to a few seconds.
    pub(super) fn stage_work(&self) -> u64 {
        10 * QUERY_WORK * (self.givens.len() as u64 / 81).clamp(1, 20)
    }

    /// Runs one stage of the diagnosis, and says whether it came to its end.
    pub(super) fn run_stage(
        &mut self,
        budget: &mut Budget,
        task: &mut dyn FnMut(&mut Self, &mut Budget) -> Result<(), OutOfBudget>,
    ) -> bool {
        budget.within(self.stage_work(), |budget| task(self, budget)).is_ok()
    }

    /// The cells that pass a test.
    pub(super) fn cells_where(
        &mut self,
        budget: &mut Budget,
        test: &mut dyn FnMut(Cell, &mut Budget) -> Result<bool, OutOfBudget>,
    ) -> Vec<Cell> {
        let mut cells = Vec::new();
        let work = self.stage_work() / 10;
        self.complete &= self.run_stage(budget, &mut |diagnoser, budget| {
            for cell in 0..diagnoser.givens.len() {
                match budget.within(work, |budget| test(cell, budget)) {
                    Ok(holds) => cells.extend(holds.then_some(cell)),
                    Err(OutOfBudget) => diagnoser.complete = false,
                }
                budget.spend(0)?;
            }
            Ok(())
        });
        cells
    }

    /// The draft without some of its clues.
    pub(super) fn without(&self, cells: &[Cell]) -> Vec<Digit> {
        let mut givens = self.givens.clone();
        cells.iter().for_each(|&cell| givens[cell] = 0);
        givens
    }

    /// Keeps the draft with these cells overwritten as a repair, if that leaves it one solution. Gives the number of
    /// solutions found, up to two.
    pub(super) fn try_changes(
        &mut self,
        changes: &[(Cell, Digit)],
        slip: Slip,
        budget: &mut Budget,
    ) -> Result<usize, OutOfBudget> {
        budget.spend(self.size().max(changes.len()) as u64)?;
        let mut givens = self.givens.clone();
        changes.iter().for_each(|&(cell, digit)| givens[cell] = digit);
        let clashes = |&(cell, digit): &(Cell, Digit)| {
            let is_marked = digit == 0 || self.solver.marks.as_ref().is_none_or(|marks| marks[cell].contains(digit));
            !is_marked || digit != 0 && self.solver.layout.peers(cell).iter().any(|&peer| givens[peer] == digit)
        };
        if givens == self.givens || changes.iter().any(clashes) {
            return Ok(0);
        }
        let Ok(sample) = budget.within(self.stage_work() / 10, |budget| self.solver.sample(&givens, 2, budget)) else {
            return budget.spend(0).map(|()| 0);
        };
        if sample.len() == 1 {
            self.keep(givens, sample.solution(0), slip, budget)?;
        }
        Ok(sample.len())
    }

    /// Keeps clues that are known to have one solution as a repair.
    pub(super) fn keep(
        &mut self,
        givens: Vec<Digit>,
        solution: &[Digit],
        slip: Slip,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        if self.repairs.iter().any(|repair| repair.givens == givens) {
            return Ok(());
        }
        let left = Singles::new(&self.solver.layout, solution, &givens).candidates_left(budget);
        let gaps = self.symmetry.gaps(&givens, self.size()).count();
        self.repairs.push(Repair {
            gaps,
            needs_only_singles: left == Ok(0),
            givens,
            solution: solution.to_vec(),
            slip,
        });
        left.map(drop)
    }
}
