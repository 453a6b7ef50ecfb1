//! Killer cages: grown over a solution, and redrawn wherever a second solution is left.

use super::Symmetry;
use super::regions::neighbours;
use crate::draft::{Draft, QUERY_WORK, Solver};
use crate::grid::{Cage, Cell, Digit, Digits, Layout};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// The most cells in a cage.
const LARGEST: usize = 6;

/// Redrawings after which a cell that is still ambiguous gets a cage of its own.
const REDRAWINGS: usize = 30;

/// How large cages grow, from 0 (pairs, and lone cells between them) to [`MOST_GROWTH`] (four or five cells).
pub(super) type Growth = usize;
pub(super) const MOST_GROWTH: Growth = 6;

/// Cages that cover a solution. They are connected and symmetric, and none repeats a digit.
pub(super) struct Cages<'a> {
    draft: &'a Draft,
    symmetry: Symmetry,
    /// For each cell, the first cell of its cage.
    leader: Vec<Cell>,
}

impl<'a> Cages<'a> {
    /// The draft's cages; where it has none, each cell stands alone.
    pub(super) fn of(draft: &'a Draft, symmetry: Symmetry) -> Self {
        let layout = &draft.solver.layout;
        let leader = |cell| layout.cage_of(cell).map_or(cell, |cage| layout.cages()[cage].cells[0]);
        Self { draft, symmetry, leader: (0..layout.cell_count()).map(leader).collect() }
    }

    fn size(&self) -> usize {
        self.draft.solver.layout.size()
    }

    fn members(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        // A cage starts at its leader, and is no taller than it has cells.
        let leader = self.leader[cell];
        (leader..self.leader.len()).take(LARGEST * self.size()).filter(move |&other| self.leader[other] == leader)
    }

    /// Joins the cages of two neighbours, and those of their images, if that makes none too large or repeats a digit.
    fn join(&mut self, a: Cell, b: Cell) -> bool {
        let (size, mut undo) = (self.size(), Vec::new());
        for (a, b) in self.symmetry.images(a, size).zip(self.symmetry.images(b, size)) {
            if self.leader[a] == self.leader[b] {
                continue;
            }
            let cells: Vec<Cell> = self.members(a).chain(self.members(b)).collect();
            let digits: Digits = cells.iter().map(|&cell| self.draft.solution[cell]).collect();
            if digits.len() < cells.len() || cells.len() > LARGEST.min(size - 1) {
                undo.into_iter().rev().for_each(|(cell, leader)| self.leader[cell] = leader);
                return false;
            }
            let leader = self.leader[a].min(self.leader[b]);
            undo.extend(cells.into_iter().map(|cell| (cell, std::mem::replace(&mut self.leader[cell], leader))));
        }
        true
    }

    /// Grows cages from those of `cells` that stand alone, leaving out `spared`.
    pub(super) fn grow(&mut self, mut cells: Vec<Cell>, spared: &[Cell], growth: Growth, random: &mut Random) {
        cells.retain(|cell| !spared.contains(cell));
        random.shuffle(&mut cells);
        // First among lone cells; then those left over join the smallest cage beside them.
        for leftovers in [false, true] {
            for &cell in &cells {
                if self.members(cell).count() > 1 || (leftovers && growth == 0) {
                    continue;
                }
                let extra = (0..3).filter(|_| !leftovers && random.below(MOST_GROWTH + 2) < growth).count();
                while self.members(cell).count() < 2 + extra {
                    let edges = self.members(cell).flat_map(|a| neighbours(a, self.size()).map(move |b| (a, b)));
                    let mut edges: Vec<_> = edges.filter(|&(a, b)| self.leader[a] != self.leader[b]).collect();
                    edges.retain(|(_, b)| !spared.contains(b));
                    random.shuffle(&mut edges);
                    let mut join_one_of =
                        |count| edges.iter().any(|&(a, b)| self.members(b).count() == count && self.join(a, b));
                    if !(1..if leftovers { LARGEST } else { 2 }).any(&mut join_one_of) {
                        break;
                    }
                }
            }
        }
    }

    /// Redraws the cage of a cell and one beside it. With `alone`, the cell gets a cage of its own.
    pub(super) fn redraw(&mut self, cell: Cell, alone: bool, growth: Growth, random: &mut Random) {
        let size = self.size();
        let mut beside: Vec<Cell> = self.members(cell).flat_map(|member| neighbours(member, size)).collect();
        beside.retain(|&other| self.leader[other] != self.leader[cell]);
        random.shuffle(&mut beside);
        let mut freed = Vec::new();
        for image in beside.iter().take(2).chain([&cell]).flat_map(|&cell| self.symmetry.images(cell, size)) {
            freed.extend(self.members(image));
        }
        freed.iter().for_each(|&cell| self.leader[cell] = cell);
        let spared: Vec<Cell> = self.symmetry.images(cell, size).filter(|_| alone).collect();
        self.grow(freed, &spared, growth, random);
    }

    /// The draft's layout with these cages.
    pub(super) fn solver(&self) -> Solver {
        let mut rules = self.draft.solver.layout.rules().clone();
        let cage = |leader| {
            let cells: Vec<Cell> = self.members(leader).collect();
            Cage { sum: cells.iter().map(|&cell| u32::from(self.draft.solution[cell])).sum(), cells }
        };
        rules.cages = (0..self.leader.len()).filter(|&cell| self.leader[cell] == cell).map(cage).collect();
        Solver::new(Layout::new(rules).expect("cages drawn over a solution are valid"))
    }

    /// Redraws cages until they and the clues `givens` leave one solution.
    pub(super) fn settle(
        mut self,
        givens: Vec<Digit>,
        mut growth: Growth,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Draft, OutOfBudget> {
        let solution = &self.draft.solution;
        for attempt in 0.. {
            budget.spend(40 * givens.len() as u64)?;
            let solver = self.solver();
            let Ok(sample) = budget.within(QUERY_WORK, |budget| solver.sample(&givens, 2, budget)) else {
                // Too loose to decide quickly: smaller cages say more.
                growth = growth.saturating_sub(1);
                for _ in 0..self.size() {
                    self.redraw(random.below(givens.len()), false, growth, random);
                }
                continue;
            };
            if sample.is_complete() {
                return Ok(Draft { solver, solution: solution.clone(), givens });
            }
            let open: Vec<Cell> = (0..givens.len()).filter(|&cell| sample.differ_in(cell)).collect();
            self.redraw(open[random.below(open.len())], attempt >= REDRAWINGS && attempt % 4 == 0, growth, random);
        }
        Err(OutOfBudget)
    }
}
