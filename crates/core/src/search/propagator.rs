//! Candidates, and the constraints that narrow them until nothing more follows.

use std::ops::Deref;

use super::constraint::{self, Constraint, Contradiction, singles};
use crate::grid::{Cell, Digit, Digits, Layout};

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
    /// The work done, which each rule adds to.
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

/// The houses are the first rules, and come straight from the layout, so that a search costs little to start. The
/// constraints follow them.
pub(super) struct Propagator {
    pub(super) layout: Layout,
    pub(super) marks: Marks,
    constraints: Vec<Box<dyn Constraint>>,
    /// A bit for each rule that has not run since one of its cells changed.
    stale: Vec<u64>,
    /// For each cell, as many words again, with a bit for each rule on it.
    rules_of: Vec<u64>,
    /// How much of the trail has been passed on.
    seen: usize,
    last_rule: usize,
}

impl Propagator {
    /// Every cell must have a candidate.
    pub(super) fn new(layout: &Layout, cells: Vec<Digits>) -> Self {
        let count = cells.len();
        let mut this = Self {
            layout: layout.clone(),
            marks: Marks { cells, trail: Vec::with_capacity(4 * count), steps: 4 * count as u64 },
            constraints: Vec::new(),
            rules_of: Vec::new(),
            stale: Vec::new(),
            seen: 0,
            last_rule: 0,
        };
        this.add(constraint::stated(layout));
        this
    }

    /// Adds constraints, and lets every rule run again. No guess may be standing.
    pub(super) fn add(&mut self, constraints: Vec<Box<dyn Constraint>>) {
        self.marks.steps += 1000 * constraints.len() as u64;
        self.constraints.extend(constraints);
        let houses = self.layout.houses();
        let words = (houses.len() + self.constraints.len()).div_ceil(64);
        (self.stale, self.rules_of) = (vec![0; words], vec![0; words * self.marks.len()]);
        let rules = houses.iter().map(|house| &house.cells[..]).chain(self.constraints.iter().map(|rule| rule.cells()));
        for (rule, cells) in rules.enumerate() {
            self.stale[rule / 64] |= 1 << (rule % 64);
            for &cell in cells {
                self.rules_of[cell * words + rule / 64] |= 1 << (rule % 64);
            }
        }
    }

    /// Whether a full grid obeys the constraints, which not every engine knows.
    pub(super) fn admits(&self, grid: &[Digit]) -> bool {
        self.constraints.is_empty() || {
            let cells = grid.iter().map(|&digit| Digits::of(digit)).collect();
            let mut marks = Marks { cells, trail: Vec::new(), steps: 0 };
            self.constraints.iter().all(|constraint| constraint.narrow(&mut marks).is_ok())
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

    /// The cells of the rule that met the last contradiction.
    pub(super) fn culprits(&self) -> &[Cell] {
        let houses = self.layout.houses();
        match houses.get(self.last_rule) {
            Some(house) => &house.cells,
            None => self.constraints[self.last_rule - houses.len()].cells(),
        }
    }

    /// Runs the stale rules in turn, round and round, so that each takes in several changes at once.
    pub(super) fn propagate(&mut self) -> Result<(), Contradiction> {
        let (houses, stale) = (self.layout.houses(), &mut self.stale[..]);
        let (mut word, mut ahead, mut idle) = (0, u64::MAX, 0);
        loop {
            for change in &self.marks.trail[self.seen..] {
                let rules = &self.rules_of[change.cell as usize * stale.len()..];
                for index in 0..stale.len() {
                    stale[index] |= rules[index];
                }
                self.marks.steps += 6 + stale.len() as u64 / 4;
            }
            self.seen = self.marks.trail.len();
            while stale[word] & ahead == 0 {
                if idle > stale.len() {
                    return Ok(());
                }
                (word, ahead, idle) = (if word + 1 == stale.len() { 0 } else { word + 1 }, u64::MAX, idle + 1);
            }
            let bit = (stale[word] & ahead).trailing_zeros();
            stale[word] ^= 1 << bit;
            (self.last_rule, ahead, idle) = (word * 64 + bit as usize, !1 << bit, 0);
            if let Some(house) = houses.get(self.last_rule) {
                singles(&house.cells, &mut self.marks)?;
            } else {
                self.constraints[self.last_rule - houses.len()].narrow(&mut self.marks)?;
            }
        }
    }
}
