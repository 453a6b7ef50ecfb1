//! A relation as the list of its fillings, so that a net can strike candidates from it with a few word operations.

use std::rc::Rc;

use crate::Budget;
use crate::grid::{Board, Candidate, Digits, HouseId, Relation, RelationId};
use crate::logic::filler::Filler;
use crate::logic::proof::Inference;
use crate::logic::search::{Scope, Search, Wanted};
use crate::logic::strategies::relation::innies::short_balances;
use crate::logic::{Position, Technique};

/// The most sums of innies and outies. Those of the smallest areas are taken.
const MOST_BALANCES: usize = 48;

/// A candidate's index among those that are open.
pub(crate) type Id = u32;

/// Gives a candidate's id.
pub(super) type Numbering<'a> = &'a dyn Fn(Candidate) -> Id;

/// What a table lists the fillings of.
pub(super) struct Subject {
    pub(super) origin: Origin,
    pub(super) inference: Inference,
    pub(super) filler: Filler,
}

pub(super) enum Origin {
    Relation(RelationId),
    /// The innies and outies of these houses.
    Balance(Vec<HouseId>),
}

pub(super) struct FillingTable {
    pub(super) subject: Rc<Subject>,
    /// The cells' candidates.
    pub(super) ids: Vec<Id>,
    /// For each of those, `words` words with a bit for every filling that uses it.
    uses: Vec<u64>,
    pub(super) words: usize,
}

impl FillingTable {
    /// The tables of the relations, and of the innies and outies that leave only a few cells. One with many fillings
    /// says little, and is left out.
    pub(super) fn all(position: &Position, id: Numbering, budget: &mut Budget) -> Vec<Self> {
        let (board, layout) = (&position.board, position.board.layout());
        let technique = Technique::ForcingNet;
        let wanted = Wanted::All;
        let scope = Scope::default();
        let mut search = Search { technique, position, board, wanted, budget, scope, found: Vec::new() };
        let balances = if layout.has_sums() { short_balances(&mut search).unwrap_or_default() } else { Vec::new() };
        let mut tables = Vec::<Self>::new();
        let most = layout.relations().len() + MOST_BALANCES;
        let mut add = |relation: &Relation, origin, inference| {
            let Some(filler) = Filler::new(board, relation) else { return };
            let has_same_cells = |table: &Self| {
                let cells = &table.subject.filler.cells;
                cells.len() == filler.cells.len() && cells.iter().all(|cell| filler.cells.contains(cell))
            };
            let is_known = matches!(origin, Origin::Balance(_)) && tables.iter().any(has_same_cells);
            if tables.len() < most && !is_known && search.spend(2_000).is_ok() {
                tables.extend(Self::new(board, Subject { origin, inference, filler }, id));
            }
        };
        for (id, relation) in layout.relations().iter().enumerate().filter(|(_, relation)| relation.test.is_some()) {
            add(relation, Origin::Relation(id), Inference::fit(layout, id));
        }
        for balance in balances {
            add(&balance.relation, Origin::Balance(balance.houses.clone()), Inference::sum(layout, &balance));
        }
        tables
    }

    /// The fillings that use the candidate with this index in `ids`.
    #[inline]
    pub(super) fn uses(&self, column: usize) -> &[u64] {
        &self.uses[column * self.words..][..self.words]
    }

    /// Lists the candidates that are in no filling without those that are off. Gives whether there is any such filling.
    #[inline]
    pub(super) fn find_unused(&self, is_off: impl Fn(Id) -> bool, alive: &mut Vec<u64>, unused: &mut Vec<Id>) -> bool {
        unused.clear();
        // Most tables are of two cells.
        if self.words == 1 {
            let columns = || self.ids.iter().zip(&self.uses);
            let dead = columns().fold(0, |dead, (&id, &uses)| dead | if is_off(id) { uses } else { 0 });
            unused.extend(columns().filter(|&(_, uses)| uses & !dead == 0).map(|(&id, _)| id));
        } else {
            let columns = || self.ids.iter().copied().zip(self.uses.chunks_exact(self.words));
            alive.clear();
            alive.resize(self.words, u64::MAX);
            for (_, uses) in columns().filter(|&(id, _)| is_off(id)) {
                alive.iter_mut().zip(uses).for_each(|(alive, uses)| *alive &= !uses);
            }
            let is_dead = |uses: &[u64]| alive.iter().zip(uses).all(|(alive, uses)| alive & uses == 0);
            unused.extend(columns().filter(|&(id, uses)| is_off(id) || is_dead(uses)).map(|(id, _)| id));
        }
        unused.len() < self.ids.len()
    }

    fn new(board: &Board, subject: Subject, id: Numbering) -> Option<Self> {
        let (cells, fillings) = (&subject.filler.cells, subject.filler.fillings(board, &mut 0)?);
        let words = (fillings.len() / cells.len()).div_ceil(64).max(1);
        let (mut ids, mut uses) = (Vec::new(), Vec::new());
        for (at, &cell) in cells.iter().enumerate() {
            let (first, digits) = (ids.len(), board.candidates(cell));
            ids.extend(digits.iter().map(|digit| id(Candidate { cell, digit })));
            uses.resize(ids.len() * words, 0);
            for (index, filling) in fillings.chunks(cells.len()).enumerate() {
                let column = first + (digits & Digits::all(usize::from(filling[at]) - 1)).len();
                uses[column * words + index / 64] |= 1 << (index % 64);
            }
        }
        Some(Self { subject: Rc::new(subject), ids, uses, words })
    }
}
