//! Candidates, and the rules that narrow them until nothing more follows.

use super::marks::{Contradiction, Marks};
use super::rule::{self, Rule, singles};
use crate::grid::{Cell, Digit, Digits, Layout};

/// Steps, each about a look at one cell, in a unit of work.
const STEPS_PER_WORK: u64 = 4;

/// The houses are the first rules, and come straight from the layout, so that a search costs little to start. The
/// others follow them.
pub(super) struct Propagator {
    pub(super) layout: Layout,
    pub(super) marks: Marks,
    others: Vec<Box<dyn Rule>>,
    /// Those that run only when no other is stale.
    expensive: Vec<Box<dyn Rule>>,
    /// A bit for each rule that has not run since one of its cells changed.
    stale: Vec<u64>,
    /// The words of `stale` from this one on are for the expensive rules.
    cheap_words: usize,
    /// For each cell, as many words again, with a bit for each rule on it.
    rules_of: Vec<u64>,
    /// How much of the trail has been passed on.
    seen: usize,
    last_rule: usize,
}

impl Propagator {
    /// Every cell must have a candidate.
    pub(super) fn new(layout: &Layout, cells: Vec<Digits>) -> Self {
        let mut this = Self {
            layout: layout.clone(),
            marks: Marks::new(cells),
            others: Vec::new(),
            expensive: Vec::new(),
            rules_of: Vec::new(),
            stale: Vec::new(),
            cheap_words: 0,
            seen: 0,
            last_rule: 0,
        };
        this.add(rule::stated(layout));
        this
    }

    /// Adds rules, and lets them all run again. There must be no open guess.
    pub(super) fn add(&mut self, others: Vec<Box<dyn Rule>>) {
        self.marks.steps += 1000 * others.len() as u64;
        for rule in others {
            let list = if rule.is_expensive() { &mut self.expensive } else { &mut self.others };
            list.push(rule);
        }
        let houses = self.layout.houses();
        self.cheap_words = (houses.len() + self.others.len()).div_ceil(64);
        let words = self.cheap_words + self.expensive.len().div_ceil(64);
        self.stale = vec![0; words];
        self.rules_of = vec![0; words * self.marks.len()];
        let cheap = houses.iter().map(|house| &house.cells[..]).chain(self.others.iter().map(|rule| rule.cells()));
        let expensive = self.expensive.iter().map(|rule| rule.cells()).zip(64 * self.cheap_words..);
        for (cells, rule) in cheap.zip(0..).chain(expensive) {
            self.stale[rule / 64] |= 1 << (rule % 64);
            for &cell in cells {
                self.rules_of[cell * words + rule / 64] |= 1 << (rule % 64);
            }
        }
    }

    /// Whether a full grid obeys the rules besides the houses, which not every engine knows.
    pub(super) fn admits(&self, grid: &[Digit]) -> bool {
        if self.others.is_empty() && self.expensive.is_empty() {
            return true;
        }
        let mut marks = Marks::new(grid.iter().map(|&digit| Digits::of(digit)).collect());
        self.others.iter().chain(&self.expensive).all(|rule| rule.narrow(&mut marks).is_ok())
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
        self.marks.undo(checkpoint);
        self.seen = checkpoint;
        self.stale.fill(0);
    }

    /// The cells of the rule that met the last contradiction.
    pub(super) fn conflict_cells(&self) -> &[Cell] {
        let houses = self.layout.houses();
        match (houses.get(self.last_rule), self.last_rule.checked_sub(64 * self.cheap_words)) {
            (Some(house), _) => &house.cells,
            (_, Some(index)) => self.expensive[index].cells(),
            _ => self.others[self.last_rule - houses.len()].cells(),
        }
    }

    /// Draws every conclusion that the rules can.
    pub(super) fn propagate(&mut self) -> Result<(), Contradiction> {
        let first = 64 * self.cheap_words;
        let count = self.expensive.len();
        let mut next = 0;
        loop {
            self.run_cheap_rules()?;
            let is_stale = |index: &usize| self.stale[(first + index) / 64] >> (index % 64) & 1 == 1;
            let Some(index) = (next..count).chain(0..next).find(is_stale) else { return Ok(()) };
            self.stale[(first + index) / 64] ^= 1 << (index % 64);
            self.last_rule = first + index;
            next = index + 1;
            self.expensive[index].narrow(&mut self.marks)?;
        }
    }

    /// Runs the stale ones in rotation, so that each takes in several changes at once.
    fn run_cheap_rules(&mut self) -> Result<(), Contradiction> {
        let houses = self.layout.houses();
        let stale = &mut self.stale[..];
        let words = self.cheap_words;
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
                if idle > words {
                    return Ok(());
                }
                word = if word + 1 == words { 0 } else { word + 1 };
                ahead = u64::MAX;
                idle += 1;
            }
            let bit = (stale[word] & ahead).trailing_zeros();
            stale[word] ^= 1 << bit;
            self.last_rule = word * 64 + bit as usize;
            ahead = !1 << bit;
            idle = 0;
            if let Some(house) = houses.get(self.last_rule) {
                singles(&house.cells, &mut self.marks)?;
            } else {
                self.others[self.last_rule - houses.len()].narrow(&mut self.marks)?;
            }
        }
    }
}
