//! Candidates, and the constraints that narrow them until nothing more follows.

use std::ops::Deref;

use super::constraint::{self, Constraint, Contradiction};
use crate::grid::{Cell, Digits, Layout};

/// Steps, each about a look at one cell, in a unit of work.
const STEPS_PER_WORK: u64 = 4;

struct Change {
    cell: u32,
    before: Digits,
}

/// Each cell's candidates, with the changes that led to them. A filled cell has its digit as its only candidate.
pub(super) struct Marks {
    cells: Vec<Digits>,
    trail: Vec<Change>,
    /// The work done, which a constraint adds to if it does more than look at each of its cells.
    pub(super) steps: u64,
}

impl Deref for Marks {
    type Target = [Digits];

    #[inline(always)]
    fn deref(&self) -> &[Digits] {
        &self.cells
    }
}

impl Marks {
    /// Strikes out a cell's candidates other than `allowed`.
    #[inline(always)]
    pub(super) fn keep(&mut self, cell: Cell, allowed: u64) -> Result<(), Contradiction> {
        if self.cells[cell].bits() & !allowed == 0 { Ok(()) } else { self.narrow(cell, allowed) }
    }

    fn narrow(&mut self, cell: Cell, allowed: u64) -> Result<(), Contradiction> {
        let before = self.cells[cell];
        let after = before.bits() & allowed;
        if after == 0 {
            return Err(Contradiction);
        }
        self.cells[cell] = Digits::from_bits(after);
        self.trail.push(Change { cell: cell as u32, before });
        Ok(())
    }
}

pub(super) struct Propagator {
    pub(super) layout: Layout,
    pub(super) marks: Marks,
    /// The cheapest come first, and run first.
    constraints: Vec<Box<dyn Constraint>>,
    /// For each cell, the constraints on it.
    watchers: Vec<Vec<u32>>,
    /// A bit for each constraint that has not run since one of its cells changed.
    stale: Vec<u64>,
    /// How much of the trail has been passed on.
    seen: usize,
    /// Whether some cell began with no candidate.
    is_void: bool,
}

impl Propagator {
    pub(super) fn new(layout: &Layout, cells: Vec<Digits>) -> Self {
        let count = cells.len();
        let mut this = Self {
            layout: layout.clone(),
            is_void: cells.contains(&Digits::EMPTY),
            marks: Marks { cells, trail: Vec::with_capacity(4 * count), steps: 40 * count as u64 },
            constraints: Vec::new(),
            watchers: (0..count).map(|_| Vec::with_capacity(6)).collect(),
            stale: Vec::new(),
            seen: 0,
        };
        this.add(constraint::stated(layout));
        this
    }

    /// Adds constraints. No guess may be standing.
    pub(super) fn add(&mut self, constraints: Vec<Box<dyn Constraint>>) {
        for constraint in constraints {
            let index = self.constraints.len();
            for &cell in constraint.cells() {
                self.watchers[cell].push(index as u32);
            }
            self.stale.resize(index / 64 + 1, 0);
            self.stale[index / 64] |= 1 << (index % 64);
            self.constraints.push(constraint);
        }
    }

    /// The work done since this was last asked.
    pub(super) fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.marks.steps) / STEPS_PER_WORK + 1
    }

    /// A point to come back to, once [`Self::propagate`] has succeeded.
    pub(super) fn checkpoint(&self) -> usize {
        self.marks.trail.len()
    }

    pub(super) fn undo(&mut self, checkpoint: usize) {
        let Marks { cells, trail, .. } = &mut self.marks;
        for change in trail[checkpoint..].iter().rev() {
            cells[change.cell as usize] = change.before;
        }
        trail.truncate(checkpoint);
        self.seen = checkpoint;
        self.stale.fill(0);
    }

    pub(super) fn propagate(&mut self) -> Result<(), Contradiction> {
        if self.is_void {
            return Err(Contradiction);
        }
        loop {
            while let Some(&Change { cell, .. }) = self.marks.trail.get(self.seen) {
                self.seen += 1;
                for &index in &self.watchers[cell as usize] {
                    self.stale[index as usize / 64] |= 1 << (index % 64);
                }
                self.marks.steps += 4;
            }
            let Some(word) = self.stale.iter().position(|&word| word != 0) else { return Ok(()) };
            let constraint = &self.constraints[word * 64 + self.stale[word].trailing_zeros() as usize];
            self.stale[word] &= self.stale[word] - 1;
            self.marks.steps += 2 * constraint.cells().len() as u64;
            constraint.narrow(&mut self.marks)?;
        }
    }
}
