//! The options chosen and dropped so far, and what follows from them by the items alone.

use super::items::Items;
use super::rivals::Rivals;
use crate::Matrix;
use crate::lists::Lists;

/// Twice an option's number if it is chosen, and one more if it is dropped.
pub(super) type Literal = u32;

/// A literal's values.
const FALSE: u8 = 0;
const OPEN: u8 = 1;
const TRUE: u8 = 2;

/// Why a literal is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Decision,
    /// It shares an item with this chosen option.
    Rival(u32),
    /// It is this item's last option.
    Item(u32),
    /// A learned clause, by its place in the store.
    Clause(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) level: u32,
    /// Its place on the trail.
    pub(super) time: u32,
    pub(super) reason: Reason,
}

pub(super) struct State {
    pub(super) items: Items,
    pub(super) columns: Lists,
    rivals: Rivals,
    /// By option, the values of its two literals.
    values: Vec<[u8; 2]>,
    pub(super) origins: Vec<Origin>,
    /// The true literals, in order.
    pub(super) trail: Vec<Literal>,
    /// Where each decision stands on the trail.
    pub(super) decisions: Vec<u32>,
    pub(super) steps: u64,
}

impl State {
    pub(super) fn new(matrix: &Matrix) -> Self {
        let (options, columns) = (matrix.option_count(), matrix.columns());
        Self {
            items: Items::new(matrix, &columns),
            columns,
            rivals: Rivals::new(options),
            values: vec![[OPEN; 2]; options],
            origins: vec![Origin { level: 0, time: 0, reason: Reason::Decision }; options],
            trail: Vec::with_capacity(options),
            decisions: Vec::new(),
            steps: 0,
        }
    }

    #[inline]
    pub(super) fn is_true(&self, literal: Literal) -> bool {
        self.values.as_flattened()[literal as usize] == TRUE
    }

    #[inline]
    pub(super) fn is_false(&self, literal: Literal) -> bool {
        self.values.as_flattened()[literal as usize] == FALSE
    }

    #[inline]
    pub(super) fn is_chosen(&self, option: usize) -> bool {
        self.values[option][0] == TRUE
    }

    #[inline]
    pub(super) fn is_open(&self, option: usize) -> bool {
        self.values[option][0] == OPEN
    }

    /// The false literal of an option that is not open.
    #[inline]
    pub(super) fn false_literal(&self, option: usize) -> Literal {
        2 * option as u32 + u32::from(self.is_chosen(option))
    }

    /// An item's options that are neither chosen nor dropped.
    #[inline]
    pub(super) fn open(&self, item: usize) -> impl Iterator<Item = u32> {
        self.columns[item].iter().copied().filter(|&option| self.is_open(option as usize))
    }

    #[inline]
    pub(super) fn level(&self) -> u32 {
        self.decisions.len() as u32
    }

    /// How much of the trail comes before any decision.
    pub(super) fn root_length(&self) -> usize {
        self.decisions.first().map_or(self.trail.len(), |&time| time as usize)
    }

    pub(super) fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.trail.len() as u32);
        self.assign(literal, Reason::Decision);
    }

    /// Makes an open literal true.
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        if literal & 1 == 0 { self.choose(literal / 2, reason) } else { self.drop(literal / 2, reason) }
    }

    /// Its rivals are dropped at once, so two chosen options never clash.
    #[inline(always)]
    fn choose(&mut self, option: u32, reason: Reason) {
        self.record(2 * option, reason);
        self.items.choose(option);
        if !self.rivals.has_list(option as usize) {
            self.list_rivals(option as usize);
        }
        for index in 0..self.rivals.groups(option as usize).len() {
            let group = self.rivals.groups(option as usize)[index];
            let mut open = 0_u32;
            for &rival in group.iter().rev() {
                open = 2 * open + u32::from(self.values[rival as usize][0] & OPEN);
            }
            while open != 0 {
                self.drop(group[open.trailing_zeros() as usize], Reason::Rival(option));
                open &= open - 1;
            }
        }
    }

    #[inline(always)]
    fn drop(&mut self, option: u32, reason: Reason) {
        self.record(2 * option + 1, reason);
        self.items.drop(option);
    }

    #[inline(always)]
    fn record(&mut self, literal: Literal, reason: Reason) {
        let option = literal as usize / 2;
        self.values[option] = if literal & 1 == 0 { [TRUE, FALSE] } else { [FALSE, TRUE] };
        self.origins[option] = Origin { level: self.level(), time: self.trail.len() as u32, reason };
        self.trail.push(literal);
    }

    #[cold]
    fn list_rivals(&mut self, option: usize) {
        let rivals = self.items.of(option).flat_map(|item| &self.columns[item]);
        self.rivals.add_list(option, rivals.copied());
    }

    /// Chooses the last option of each item that is down to one, or returns an item that has none.
    pub(super) fn propagate(&mut self) -> Result<(), u32> {
        while let Some((item, option)) = self.items.next_single()? {
            self.choose(option, Reason::Item(item));
        }
        Ok(())
    }

    /// Takes back every decision after the first `level`.
    pub(super) fn backjump(&mut self, level: u32) {
        let Some(&start) = self.decisions.get(level as usize) else { return };
        for &literal in &self.trail[start as usize..] {
            self.values[literal as usize / 2] = [OPEN; 2];
            self.items.reopen(literal / 2, literal & 1 == 0);
        }
        self.items.forget_singles();
        self.steps += (self.trail.len() - start as usize) as u64;
        self.trail.truncate(start as usize);
        self.decisions.truncate(level as usize);
    }
}
