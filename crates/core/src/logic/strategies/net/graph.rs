//! A position as a graph: its open candidates, numbered, and the truths and links that join them.

use std::cell::OnceCell;
use std::rc::Rc;

pub(crate) use super::table::Id;
use super::table::{FillingTable, Numbering};
use crate::Budget;
use crate::grid::{Bits, Board, Candidate, Digits};
use crate::logic::Position;
use crate::logic::proof::Unit;

/// A unit's index in [`CandidateGraph::units`].
pub(crate) type UnitId = u32;

/// A set with room for the candidates of nearly any 9x9.
pub(crate) type Block = Bits<4>;

/// How many candidates have their rivals listed together.
const RUN: Id = 256;

/// A candidate that another rules out, and the first link that they share.
#[derive(Clone, Copy)]
pub(crate) struct Rival {
    pub(crate) id: Id,
    pub(super) link: UnitId,
}

/// Many short lists in one allocation.
struct Lists<T = u32> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    #[inline]
    fn get(&self, index: u32) -> &[T] {
        let ends = &self.starts[index as usize..index as usize + 2];
        &self.items[ends[0] as usize..ends[1] as usize]
    }
}

impl Lists {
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
    pub(crate) cells: UnitId,
    pub(crate) truths: UnitId,
    pub(super) tables: Vec<FillingTable>,
    members: Lists,
    homes: Lists,
    tables_of: Lists,
    /// For each run of candidates. They are listed when first needed, since a large grid has too many.
    rivals: Vec<OnceCell<Lists<Rival>>>,
    partners: OnceCell<Lists>,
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
        let mut candidates = Vec::with_capacity(4 * board.blanks());
        let mut first = Vec::with_capacity(layout.cell_count());
        for cell in 0..layout.cell_count() {
            first.push(candidates.len());
            candidates.extend(board.candidates(cell).iter().map(|digit| Candidate { cell, digit }));
        }
        let id = |Candidate { cell, digit }| {
            (first[cell] + (board.candidates(cell) & Digits::all(usize::from(digit) - 1)).len()) as Id
        };
        let mut units = Vec::with_capacity(4 * board.blanks());
        units.extend((0..first.len()).filter(|&cell| board.digits()[cell] == 0).map(Unit::Cell));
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
        let mut members =
            Lists { starts: Vec::with_capacity(units.len() + 1), items: Vec::with_capacity(4 * candidates.len()) };
        members.starts.push(0);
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
        let rivals = (0..candidates.len().div_ceil(RUN as usize)).map(|_| OnceCell::new()).collect();
        Self { candidates, units, cells, truths, tables, members, homes, tables_of, rivals, partners: OnceCell::new() }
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

    /// How many candidates the units have between them.
    pub(super) fn memberships(&self) -> usize {
        self.members.items.len()
    }

    /// The candidates that one rules out, in the order of its homes: with `in_cell`, those of its own cell too.
    #[inline]
    pub(crate) fn rivals(&self, id: Id, in_cell: bool) -> &[Rival] {
        let all = self.rivals[(id / RUN) as usize].get_or_init(|| self.find_rivals(id / RUN)).get(id % RUN);
        if in_cell { all } else { &all[self.members(self.homes(id)[0]).len() - 1..] }
    }

    /// The candidates that are the only other one in some truth of this one, in the order of its homes.
    #[inline]
    pub(crate) fn partners(&self, id: Id) -> &[Id] {
        self.partners.get_or_init(|| self.find_partners()).get(id)
    }

    fn find_partners(&self) -> Lists {
        let sum_of_pair = |unit| match *self.members(unit) {
            [a, b] if unit < self.truths => a + b,
            _ => 0,
        };
        let sums: Vec<Id> = (0..self.units.len() as UnitId).map(sum_of_pair).collect();
        let (mut starts, mut items) = (Vec::with_capacity(self.candidates.len() + 1), vec![0; self.memberships() + 1]);
        let mut count = 0;
        starts.push(0);
        for id in self.ids() {
            for sum in self.homes(id).iter().map(|&unit| sums[unit as usize]) {
                items[count] = sum.wrapping_sub(id);
                count += usize::from(sum != 0);
            }
            starts.push(count as u32);
        }
        Lists { starts, items }
    }

    #[cold]
    fn find_rivals(&self, run: Id) -> Lists<Rival> {
        let ids = run * RUN..self.ids().end.min((run + 1) * RUN);
        let room: usize = ids.clone().flat_map(|id| self.homes(id)).map(|&link| self.members(link).len()).sum();
        let (mut starts, mut items) = (Vec::with_capacity(ids.len() + 1), vec![Rival { id: 0, link: 0 }; room]);
        // For each candidate, the last one in whose list it was met.
        let (mut met_by, mut count) = (vec![Id::MAX; self.candidates.len()], 0);
        starts.push(0);
        for own in ids {
            met_by[own as usize] = own;
            for &link in self.homes(own) {
                for &id in self.members(link) {
                    items[count] = Rival { id, link };
                    count += usize::from(std::mem::replace(&mut met_by[id as usize], own) != own);
                }
            }
            starts.push(count as u32);
        }
        Lists { starts, items }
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
