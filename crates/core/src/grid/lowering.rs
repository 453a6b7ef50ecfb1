//! Lowering: each rule of a puzzle is translated into houses and relations.

use std::sync::Arc;

use super::machine::{Machine, Memory};
use super::relation::{Relation, Sum, Test};
use super::{Cell, Constraint, Digits, House, HouseKind, Rules};
use crate::language::Text;
use crate::text;

/// Far more than any real puzzle's relations take.
const MOST_BYTES: usize = 64 << 20;

/// With more groups of equal sum than this, each is set against one other only.
const MOST_COMPARED: usize = 8;

/// Why a constraint is invalid, as words to follow its name.
pub(super) type Fault = Text;

/// The houses and relations so far. Proofs number both in the order in which they are added.
pub(super) struct Lowering<'a> {
    pub(super) size: usize,
    pub(super) rules: &'a Rules,
    /// The constraints that are drawn on the grid, for those rules that depend on others.
    pub(super) drawn: &'a [Constraint],
    pub(super) houses: Vec<House>,
    /// Houses that follow from the others, but that no player is told of.
    pub(super) implied_houses: Vec<Vec<Cell>>,
    pub(super) relations: Vec<Relation>,
    /// The index of the constraint that is being lowered.
    pub(super) constraint: Option<usize>,
    /// Roughly the bytes that the constraints take.
    bytes: usize,
}

impl<'a> Lowering<'a> {
    pub(super) fn new(rules: &'a Rules, drawn: &'a [Constraint]) -> Self {
        Self {
            size: rules.size,
            rules,
            drawn,
            houses: Vec::new(),
            implied_houses: Vec::new(),
            relations: Vec::new(),
            constraint: None,
            bytes: 0,
        }
    }

    /// Each of these lists of cells holds every digit once.
    pub(super) fn houses(&mut self, kind: HouseKind, all: Vec<Vec<Cell>>) {
        let known = self.houses.iter().rfind(|house| house.kind == kind).map_or(0, |house| house.number);
        for (mut cells, number) in all.into_iter().zip(known + 1..) {
            cells.sort_unstable();
            // Logic keeps tables of pairs of houses.
            self.bytes += 64 * (self.houses.len() + self.size);
            self.houses.push(House { kind, number, cells, constraint: self.constraint });
        }
    }

    /// The digits of these cells differ, and add up to `total`.
    pub(super) fn cage(&mut self, cells: &[Cell], total: u32) {
        let test = Some(Test::Sum(Sum { factors: vec![1; cells.len()], total: total as i32 }));
        self.relations.push(Relation { cells: cells.to_vec(), distinct: true, test, constraint: None });
    }

    /// The digits of these cells differ.
    pub(super) fn distinct(&mut self, cells: &[Cell]) -> Result<(), Fault> {
        self.add(cells, true, None)
    }

    /// In each list, the digit of each cell and that of every later one are such that `holds`.
    pub(super) fn pairs(
        &mut self,
        lists: impl IntoIterator<Item = impl AsRef<[Cell]>>,
        holds: impl Fn(u32, u32) -> bool,
    ) -> Result<(), Fault> {
        let all = Digits::all(self.size);
        let row = |a: u8| all.iter().filter(|&b| holds(a.into(), b.into())).collect();
        let partners: Arc<[Digits]> = all.iter().map(row).collect();
        // Making the table takes longer than its bytes would suggest.
        self.bytes += self.size * self.size;
        lists.into_iter().try_for_each(|cells| self.add_pairs(cells.as_ref(), &partners))
    }

    fn add_pairs(&mut self, cells: &[Cell], partners: &Arc<[Digits]>) -> Result<(), Fault> {
        let size = self.size;
        if partners.iter().all(|digits| digits.is_empty()) {
            return Err(self.impossible());
        }
        let differ = partners.iter().zip(1..).all(|(digits, own)| !digits.contains(own));
        if differ && cells.len() > size {
            return Err(text!("fault-too-few-digits", count = cells.len(), size));
        }
        if differ && super::placement::repeated(cells).is_some() {
            return Err(text!("fault-differs-from-itself"));
        }
        // Cells in one row or column differ already, so they need no zone of their own.
        let is_straight = cells.iter().all(|cell| cell / size == cells[0] / size)
            || cells.iter().all(|cell| cell % size == cells[0] % size);
        self.add(cells, differ && !is_straight, Some(Test::Pair(Arc::clone(partners))))
    }

    /// The digits, each times its factor, add up to `total`. They may repeat, and so may the cells.
    pub(super) fn sum(&mut self, terms: impl Iterator<Item = (Cell, i32)>, total: u32) -> Result<(), Fault> {
        let total = total as i32;
        let relation = Relation::of_terms(terms, total);
        let choices = vec![Digits::all(self.size); relation.cells.len()];
        if relation.sum().is_some_and(|sum| !sum.reach(0, &choices).contains(&total.into())) {
            return Err(text!("fault-cannot-add-up", size = self.size));
        }
        if relation.cells.is_empty() { Ok(()) } else { self.add(&relation.cells, false, relation.test) }
    }

    /// The groups all have one sum. There is a part for each two groups. But if the shortest is one cell, or the
    /// groups are many, only the shortest is compared with the others.
    pub(super) fn equal_sums(&mut self, mut groups: Vec<Vec<Cell>>) -> Result<(), Fault> {
        let shortest = (0..groups.len()).min_by_key(|&index| groups[index].len()).unwrap_or(0);
        groups[..=shortest].rotate_right(1);
        let bases = if groups[0].len() == 1 || groups.len() > MOST_COMPARED { 1 } else { groups.len() };
        for (index, base) in groups.iter().enumerate().take(bases) {
            for group in &groups[index + 1..] {
                self.sum(group.iter().map(|&cell| (cell, 1)).chain(base.iter().map(|&cell| (cell, -1))), 0)?;
            }
        }
        Ok(())
    }

    /// A state machine must accept each list's digits, read in order. It begins in `start` and moves by `next`.
    pub(super) fn scan(
        &mut self,
        lists: impl IntoIterator<Item = impl AsRef<[Cell]>>,
        start: Memory,
        next: impl Fn(Memory, u32) -> Option<Memory>,
        accepts: impl Fn(Memory) -> bool,
    ) -> Result<(), Fault> {
        let machine = Machine::new(self.size, start, &next, &accepts).ok_or_else(|| text!("fault-too-many-cases"))?;
        self.bytes += machine.bytes();
        let machine = Arc::new(machine);
        lists.into_iter().try_for_each(|cells| self.add_scan(cells.as_ref(), &machine))
    }

    fn add_scan(&mut self, cells: &[Cell], machine: &Arc<Machine>) -> Result<(), Fault> {
        if machine.required(cells.len()).is_none() {
            return Err(self.impossible());
        }
        // Search keeps a mark for each state.
        self.bytes += 4 * machine.state_count();
        self.add(cells, false, Some(Test::Scan(Arc::clone(machine))))
    }

    fn impossible(&self) -> Fault {
        text!("fault-impossible", size = self.size)
    }

    fn add(&mut self, cells: &[Cell], distinct: bool, test: Option<Test>) -> Result<(), Fault> {
        // Search keeps a bit for each relation in each cell.
        self.bytes += 128 + 16 * cells.len() + self.size * self.size / 8;
        self.relations.push(Relation { cells: cells.to_vec(), distinct, test, constraint: self.constraint });
        self.check_room()
    }

    pub(super) fn check_room(&self) -> Result<(), Fault> {
        if self.bytes > MOST_BYTES { Err(text!("fault-no-room")) } else { Ok(()) }
    }
}
