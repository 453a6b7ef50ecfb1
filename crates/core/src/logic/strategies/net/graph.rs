//! A position as a graph: its open candidates, numbered, and the truths and links that join them.

use std::rc::Rc;

pub(crate) use super::table::Id;
use super::table::{FillingTable, Numbering};
use crate::Budget;
use crate::grid::{Board, Candidate, Digits};
use crate::logic::Position;
use crate::logic::proof::Unit;

/// A unit's index in [`CandidateGraph::units`].
pub(crate) type UnitId = u32;

/// Many short lists in one allocation.
struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    #[inline]
    fn get(&self, index: u32) -> &[u32] {
        &self.items[self.starts[index as usize] as usize..self.starts[index as usize + 1] as usize]
    }

    /// For each of `count` items, the lists that hold it, in rising order.
    fn inverse(&self, count: usize) -> Self {
        let mut starts = vec![0; count + 1];
        self.items.iter().for_each(|&item| starts[item as usize] += 1);
        (1..=count).for_each(|item| starts[item] += starts[item - 1]);
        let mut items = vec![0; self.items.len()];
        for list in (0..self.starts.len() as u32 - 1).rev() {
            for &item in self.get(list) {
                starts[item as usize] -= 1;
                items[starts[item as usize] as usize] = list;
            }
        }
        Self { starts, items }
    }
}

pub(crate) struct CandidateGraph {
    /// By cell, then by digit.
    pub(crate) candidates: Vec<Candidate>,
    /// Cells, boxes, lines, and last the other zones, which alone are no truths. Players look in that order.
    pub(super) units: Vec<Unit>,
    pub(super) cells: UnitId,
    pub(crate) truths: UnitId,
    pub(super) tables: Vec<FillingTable>,
    members: Lists,
    homes: Lists,
    tables_of: Lists,
}

impl CandidateGraph {
    /// A graph with no tables, for chains.
    pub(super) fn plain(board: &Board) -> Self {
        Self::build(board, &mut |_| Vec::new())
    }

    pub(crate) fn new(position: &Position, budget: &mut Budget) -> Self {
        Self::build(&position.board, &mut |id| FillingTable::all(position, id, budget))
    }

    /// The same, shared by the finders of one position.
    pub(super) fn kept(position: &Position, budget: &mut Budget) -> Rc<Self> {
        position.kept().unwrap_or_else(|| {
            let graph = Self::new(position, budget);
            // Without the work to finish it, it may lack tables that the next finder could afford.
            if budget.is_exhausted() { Rc::new(graph) } else { position.keep(graph) }
        })
    }

    fn build(board: &Board, tables: &mut dyn FnMut(Numbering) -> Vec<FillingTable>) -> Self {
        let layout = board.layout();
        let (mut candidates, mut first) = (Vec::new(), Vec::with_capacity(layout.cell_count()));
        for cell in 0..layout.cell_count() {
            first.push(candidates.len());
            candidates.extend(board.candidates(cell).iter().map(|digit| Candidate { cell, digit }));
        }
        let id = |Candidate { cell, digit }| {
            (first[cell] + (board.candidates(cell) & Digits::all(usize::from(digit) - 1)).len()) as Id
        };
        let mut units: Vec<Unit> = (0..first.len()).filter(|&cell| board.digits()[cell] == 0).map(Unit::Cell).collect();
        let cells = units.len() as UnitId;
        for lines in [false, true] {
            for house in (0..layout.houses().len()).filter(|&house| layout.kind(house).is_line() == lines) {
                units.extend(board.missing(house).iter().map(|digit| Unit::House(house, digit)));
            }
        }
        let truths = units.len() as UnitId;
        for zone in layout.zones().skip(layout.houses().len()) {
            units.extend(board.union(layout.zone_cells(zone)).iter().map(|digit| layout.unit(zone, digit)));
        }
        let mut members = Lists { starts: vec![0], items: Vec::with_capacity(4 * candidates.len()) };
        for &unit in &units {
            board.each_open(unit, &mut |candidate| members.items.push(id(candidate)));
            members.starts.push(members.items.len() as u32);
        }
        let (homes, tables) = (members.inverse(candidates.len()), tables(&id));
        let mut columns = Lists { starts: vec![0], items: Vec::new() };
        for table in &tables {
            columns.items.extend(&table.ids);
            columns.starts.push(columns.items.len() as u32);
        }
        let tables_of = columns.inverse(candidates.len());
        Self { candidates, units, cells, truths, tables, members, homes, tables_of }
    }

    pub(crate) fn ids(&self) -> std::ops::Range<Id> {
        0..self.candidates.len() as Id
    }

    #[inline]
    pub(crate) fn candidate(&self, id: Id) -> Candidate {
        self.candidates[id as usize]
    }

    #[inline]
    pub(crate) fn members(&self, unit: UnitId) -> &[Id] {
        self.members.get(unit)
    }

    /// The units that hold a candidate. Its cell comes first.
    #[inline]
    pub(crate) fn homes(&self, id: Id) -> &[UnitId] {
        self.homes.get(id)
    }

    #[inline]
    pub(super) fn tables_of(&self, id: Id) -> &[u32] {
        self.tables_of.get(id)
    }

    /// The candidates, those of the smallest truths first: assuming one of those tends to lead furthest.
    pub(super) fn by_promise(&self) -> Vec<Id> {
        let truths = |id| self.homes(id).iter().filter(|&&unit| unit < self.truths);
        let key = |id| truths(id).map(|&unit| self.members(unit).len()).min().unwrap_or(0);
        ranked(self.ids().map(|id| (key(id), id)).collect())
    }
}

/// The ids, smallest key first.
pub(super) fn ranked(mut keyed: Vec<(usize, Id)>) -> Vec<Id> {
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, id)| id).collect()
}
