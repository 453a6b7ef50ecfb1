//! The puzzles that differ from a given one in a clue or two, and keep its symmetry or pattern.

use sudoqed_kernel::{Explorer, Grid};

use super::spend_steps;
use crate::draft::{QUERY_WORK, Symmetry};
use crate::generate::spec::Spec;
use crate::grid::Cell;
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// How many pairs of clues get new digits, where a pattern or a symmetry is to be kept.
const PAIRS: usize = 24;

/// A classic 9x9 with one solution.
#[derive(Clone, Copy)]
pub(super) struct Solved {
    pub(super) givens: Grid,
    pub(super) solution: Grid,
}

/// A set of cells, with bit `n` for cell `n`.
fn cell_set(cells: impl IntoIterator<Item = Cell>) -> u128 {
    cells.into_iter().fold(0, |set, cell| set | 1 << cell)
}

pub(super) fn clue_set(givens: &Grid) -> u128 {
    cell_set((0..81).filter(|&cell| givens[cell] != 0))
}

/// The pairs of cells that share both a box and a line. The hardest puzzles have next to none among their clues.
pub(super) fn aligned_pairs(cells: u128) -> u32 {
    const FIRST_COLUMNS: u128 = 0o111_111_111_111_111_111_111_111_111;
    const FIRST_ROWS: u128 = 0o777_000_000_777_000_000_777;
    let pairs = |first: u128, step: u32| {
        let [a, b, c] = [0, step, 2 * step].map(|shift| cells >> shift & first);
        (a & b).count_ones() + (a & c).count_ones() + (b & c).count_ones()
    };
    pairs(FIRST_COLUMNS, 1) + pairs(FIRST_ROWS, 9)
}

/// Collects the neighbours of a puzzle. Some come twice, and the puzzle itself may be among them.
pub(super) struct Neighbours<'a> {
    pub(super) spec: &'a Spec,
    pub(super) explorer: &'a mut Explorer,
    /// How many aligned pairs a clue that has moved may form.
    pub(super) most_aligned: u32,
    pub(super) found: Vec<Solved>,
}

impl Neighbours<'_> {
    pub(super) fn of(mut self, givens: &Grid, random: &mut Random, budget: &mut Budget) -> Vec<Solved> {
        let spec = self.spec;
        if spec.pattern.is_none() {
            for group in spec.groups.iter().filter(|group| givens[group[0]] != 0) {
                // A large group has too many fillings to try them all, so those that were found in time must do.
                let _ = budget.within(QUERY_WORK / 4, |budget| self.move_group(givens, group, budget));
            }
        }
        if spec.pattern.is_some() || spec.symmetry != Symmetry::None {
            let clues: Vec<Cell> = (0..81).filter(|&cell| givens[cell] != 0).collect();
            for _ in 0..PAIRS {
                let pair = [(); 2].map(|()| clues[random.below(clues.len())]);
                let _ = self.fill(without(givens, &pair), &pair[usize::from(pair[0] == pair[1])..], budget);
            }
        }
        self.found
    }

    /// Removes a group of clues, and tries each blank group in its place.
    fn move_group(&mut self, givens: &Grid, group: &[Cell], budget: &mut Budget) -> Result<(), OutOfBudget> {
        let rest = without(givens, group);
        let (clues, most_aligned) = (clue_set(&rest), self.most_aligned);
        let aligned = aligned_pairs(clues);
        let is_allowed = |other: &&Vec<Cell>| {
            let added = aligned_pairs(clues | cell_set(other.iter().copied())) - aligned;
            rest[other[0]] == 0 && added <= most_aligned * other.len() as u32
        };
        let allowed = self.spec.groups.iter().filter(is_allowed);
        let (single, larger): (Vec<_>, Vec<_>) = allowed.partition(|other| other.len() == 1);
        self.add_clue(&rest, cell_set(single.iter().map(|other| other[0])), budget)?;
        larger.into_iter().try_for_each(|other| self.fill(rest, other, budget))
    }

    /// Tries all the digits for some blank cells.
    fn fill(&mut self, mut givens: Grid, cells: &[Cell], budget: &mut Budget) -> Result<(), OutOfBudget> {
        let (&cell, others) = cells.split_first().expect("a group has a cell");
        if others.is_empty() {
            return self.add_clue(&givens, 1 << cell, budget);
        }
        budget.spend(10)?;
        let peers = self.spec.layout.peers(cell);
        let seen = peers.iter().fold(0u16, |seen, &peer| seen | 1 << givens[peer]);
        for digit in (1..=9).filter(|digit| seen >> digit & 1 == 0) {
            givens[cell] = digit;
            self.fill(givens, others, budget)?;
        }
        Ok(())
    }

    /// Tries one more clue, in each of a set of cells.
    fn add_clue(&mut self, givens: &Grid, cells: u128, budget: &mut Budget) -> Result<(), OutOfBudget> {
        self.explorer.completing_clues(givens, cells, &mut |cell, &solution| {
            let mut givens = *givens;
            givens[cell] = solution[cell];
            self.found.push(Solved { givens, solution });
        });
        spend_steps(self.explorer, budget)
    }
}

fn without(givens: &Grid, cells: &[Cell]) -> Grid {
    let mut rest = *givens;
    cells.iter().for_each(|&cell| rest[cell] = 0);
    rest
}
