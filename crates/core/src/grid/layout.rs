//! The rules as data: houses, relations, who sees whom, and the properties that follow.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::lowering::Lowering;
use super::{
    Cage, Cell, CellBlock, Constraint, Crossing, GridError, House, HouseId, HouseKind, Kind, Phrase, Places, Relation,
    RelationId, Rules, Slot, Zone, cell_name,
};
use crate::language::Text;
use crate::text;

/// Checked [`Rules`], with the tables that follow from them. Clones share the tables.
///
/// ```
/// use sudoqed::grid::{Layout, Rules};
///
/// let mut rules = Rules::classic(6);
/// rules.diagonals = true;
/// assert_eq!(Layout::new(rules)?.rules().box_shape, [2, 3]);
/// # Ok::<(), sudoqed::grid::GridError>(())
/// ```
#[derive(Clone)]
pub struct Layout(Arc<Tables>);

struct Tables {
    rules: Rules,
    /// The kind of each constraint.
    kinds: Vec<&'static Kind>,
    houses: Vec<House>,
    implied_houses: Vec<Vec<Cell>>,
    relations: Vec<Relation>,
    cells: Vec<CellTables>,
    crossings: OnceLock<Vec<Vec<Crossing>>>,
    /// Megabytes on the largest grids, so built only when asked for.
    peers: OnceLock<Peers>,
    /// Likewise: for each cell and house, the places that the cell sees.
    peer_places: OnceLock<Vec<Places>>,
}

#[derive(Clone, Default)]
struct CellTables {
    slots: Vec<Slot>,
    zones: Vec<Zone>,
    sum: Option<RelationId>,
    /// The parts of constraints that test its digit.
    parts: Vec<RelationId>,
}

struct Peers {
    lists: Vec<Vec<Cell>>,
    /// For each block of cells, and each cell, its peers in that block.
    matrix: Vec<CellBlock>,
}

impl Layout {
    /// Checks the rules.
    pub fn new(rules: Rules) -> Result<Self, GridError> {
        Self::among(rules, None)
    }

    /// With only some of its cages and constraints, which are numbered as one list. Unlike rubbing a constraint out,
    /// this never adds a rule: a dot that is left out still spares its cells the rule that all dots are given.
    pub(crate) fn with_only(&self, kept: &[usize]) -> Self {
        let (all, mut rules) = (self.rules(), self.rules().clone());
        rules.cages = kept.iter().filter_map(|&index| all.cages.get(index).cloned()).collect();
        let constraint = |index: &usize| Some(all.constraints[index.checked_sub(all.cages.len())?].clone());
        rules.constraints = kept.iter().filter_map(constraint).collect();
        Self::among(rules, Some(&all.constraints)).expect("some of the rules are as valid as all")
    }

    fn among(mut rules: Rules, drawn: Option<&[Constraint]>) -> Result<Self, GridError> {
        let kinds = rules.identify()?;
        let Lowering { size, houses, implied_houses, relations, .. } =
            rules.lower(&kinds, drawn.unwrap_or(&rules.constraints))?;
        let mut cells = vec![CellTables::default(); size * size];
        for (house, members) in houses.iter().enumerate() {
            for (&cell, place) in members.cells.iter().zip(0..) {
                cells[cell].slots.push(Slot { house, place });
                cells[cell].zones.push(house);
            }
        }
        for (id, relation) in relations.iter().enumerate() {
            let is_tested_part = relation.test.is_some() && relation.constraint.is_some();
            for &cell in &relation.cells {
                cells[cell].zones.extend(relation.distinct.then_some(houses.len() + id));
                cells[cell].parts.extend(is_tested_part.then_some(id));
            }
            let added = || relation.terms().filter(|&(_, factor)| factor == 1).map(|(cell, _)| cell);
            if added().all(|cell| cells[cell].sum.is_none()) {
                added().for_each(|cell| cells[cell].sum = Some(id));
            }
        }
        let (crossings, peers, peer_places) = Default::default();
        Ok(Self(Arc::new(Tables {
            rules,
            kinds,
            houses,
            implied_houses,
            relations,
            cells,
            crossings,
            peers,
            peer_places,
        })))
    }

    /// The rules that it was made from.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The side of the grid, which is also its largest digit.
    #[inline]
    pub fn size(&self) -> usize {
        self.0.rules.size
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.0.cells.len()
    }

    /// The blocks in a set of cells.
    #[inline]
    pub(crate) fn cell_blocks(&self) -> usize {
        self.cell_count().div_ceil(CellBlock::BITS)
    }

    /// What the digits of a house add up to.
    pub(crate) fn house_total(&self) -> i32 {
        (self.size() * (self.size() + 1) / 2) as i32
    }

    /// Rows, then columns, then boxes or regions, then diagonals, then windows, then those that constraints add.
    #[inline]
    pub(crate) fn houses(&self) -> &[House] {
        &self.0.houses
    }

    #[inline]
    pub(crate) fn kind(&self, house: HouseId) -> HouseKind {
        self.houses()[house].kind
    }

    /// Further sets of cells that hold every digit once, since the houses do. Proofs do not know them.
    pub(crate) fn implied_houses(&self) -> &[Vec<Cell>] {
        &self.0.implied_houses
    }

    /// One for each cage, and then the parts of each constraint.
    #[inline]
    pub(crate) fn relations(&self) -> &[Relation] {
        &self.0.relations
    }

    /// The relations that are parts of constraints.
    pub(crate) fn parts(&self) -> Range<RelationId> {
        self.cages().len()..self.relations().len()
    }

    /// The parts of constraints that test a cell's digit, in rising order.
    pub(crate) fn parts_on(&self, cell: Cell) -> &[RelationId] {
        &self.0.cells[cell].parts
    }

    /// The houses of a cell, in the order of [`Self::houses`].
    #[inline]
    pub(crate) fn slots(&self, cell: Cell) -> &[Slot] {
        &self.0.cells[cell].slots
    }

    /// The zones of a cell, in rising order.
    #[inline]
    pub(crate) fn zones_of(&self, cell: Cell) -> impl Iterator<Item = Zone> + Clone {
        self.0.cells[cell].zones.iter().copied()
    }

    /// The zones of a cell that are no houses.
    #[inline]
    pub(crate) fn distinct_zones_of(&self, cell: Cell) -> &[Zone] {
        &self.0.cells[cell].zones[self.slots(cell).len()..]
    }

    /// The sum that plainly adds this cell in, among some that do not overlap. Every cage is one of those.
    pub(crate) fn sum_over(&self, cell: Cell) -> Option<RelationId> {
        self.0.cells[cell].sum
    }

    pub(crate) fn cages(&self) -> &[Cage] {
        &self.0.rules.cages
    }

    pub(crate) fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.sum_over(cell).filter(|&sum| sum < self.cages().len())
    }

    #[inline]
    pub(crate) fn crossings(&self, house: HouseId) -> &[Crossing] {
        &self.0.crossings.get_or_init(|| (0..self.houses().len()).map(|house| self.find_crossings(house)).collect())
            [house]
    }

    fn find_crossings(&self, house: HouseId) -> Vec<Crossing> {
        let apart = |other| Crossing { other, here: Places::EMPTY, there: Places::EMPTY };
        let mut crossings: Vec<Crossing> = (0..self.houses().len()).map(apart).collect();
        for (&cell, place) in self.houses()[house].cells.iter().zip(0..) {
            for slot in self.slots(cell) {
                crossings[slot.house].here |= Places::of(place);
                crossings[slot.house].there |= Places::of(slot.place);
            }
        }
        crossings.retain(|crossing| crossing.other != house && crossing.here.len() > 1);
        crossings
    }

    /// The other cells that share a zone with this one, in rising order.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peer_tables().lists[cell]
    }

    /// Whether two different cells share a zone.
    #[inline]
    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers_in(b / CellBlock::BITS)[a].contains(b)
    }

    /// For each cell, one block of the set of its peers.
    #[inline]
    pub(crate) fn peers_in(&self, block: usize) -> &[CellBlock] {
        &self.peer_tables().matrix[block * self.cell_count()..]
    }

    /// The places of a zone that a cell sees.
    #[inline]
    pub(crate) fn places_seen(&self, zone: Zone, cell: Cell) -> Places {
        let houses = self.houses().len();
        if zone < houses {
            return self.0.peer_places.get_or_init(|| self.find_peer_places())[cell * houses + zone];
        }
        self.zone_cells(zone)
            .iter()
            .zip(0..)
            .filter(|&(&other, _)| self.sees(cell, other))
            .map(|(_, place)| place)
            .collect()
    }

    fn find_peer_places(&self) -> Vec<Places> {
        let houses = self.houses().len();
        let mut places = vec![Places::EMPTY; self.cell_count() * houses];
        for cell in 0..self.cell_count() {
            for slot in self.peers(cell).iter().flat_map(|&peer| self.slots(peer)) {
                places[cell * houses + slot.house] |= Places::of(slot.place);
            }
        }
        places
    }

    #[inline]
    fn peer_tables(&self) -> &Peers {
        self.0.peers.get_or_init(|| self.find_peers())
    }

    fn find_peers(&self) -> Peers {
        let count = self.cell_count();
        let mut peers =
            Peers { lists: Vec::with_capacity(count), matrix: vec![CellBlock::EMPTY; count * self.cell_blocks()] };
        for cell in 0..count {
            let mut list: Vec<Cell> = self.zones_of(cell).flat_map(|zone| self.zone_cells(zone)).copied().collect();
            list.retain(|&peer| peer != cell);
            list.sort_unstable();
            list.dedup();
            for &peer in &list {
                peers.matrix[peer / CellBlock::BITS * count + cell].insert(peer);
            }
            peers.lists.push(list);
        }
        peers
    }
}

/// Properties. Each is read off the houses and relations, so it is right for any rule that is lowered to those.
impl Layout {
    pub(crate) fn has_house(&self, kind: HouseKind) -> bool {
        self.houses().iter().rev().any(|house| house.kind == kind)
    }

    pub(crate) fn has_sums(&self) -> bool {
        self.relations().iter().any(|relation| relation.sum().is_some())
    }

    /// Whether houses are all the rules that there are.
    pub(crate) fn has_only_houses(&self) -> bool {
        self.relations().is_empty()
    }

    /// Whether rows, columns and any boxes are all the rules that there are.
    pub(crate) fn is_plain(&self) -> bool {
        // Those come first among the houses.
        self.has_only_houses() && self.houses().last().is_some_and(|house| house.kind <= HouseKind::Box)
    }

    /// Whether this is the everyday 9x9.
    pub(crate) fn is_classic_nine(&self) -> bool {
        self.size() == 9 && self.houses().len() == 27 && self.is_plain()
    }

    /// Whether the rules say only which cells differ, so that any solution stays one under other names for its digits.
    pub(crate) fn can_relabel_digits(&self) -> bool {
        self.relations().iter().all(|relation| relation.test.is_none())
    }

    /// Whether a change of this cell's digit keeps every rule, so long as each zone keeps its set of digits.
    pub(crate) fn can_swap(&self, cell: Cell) -> bool {
        self.parts_on(cell).is_empty()
    }
}

/// Constraints, for whoever draws them or speaks of them.
impl Layout {
    /// Each constraint with its kind.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = (&Constraint, &'static Kind)> {
        self.rules().constraints.iter().zip(self.0.kinds.iter().copied())
    }

    /// The kind of constraint that a relation is a part of. None for a cage.
    pub(crate) fn kind_of(&self, relation: RelationId) -> Option<&'static Kind> {
        self.relations()[relation].constraint.map(|index| self.0.kinds[index])
    }

    /// The words for the constraint with this index.
    pub(crate) fn phrase(&self, constraint: usize) -> Phrase<'_> {
        Phrase::new(&self.rules().constraints[constraint], self.0.kinds[constraint], self.size())
    }

    /// The words for a part of a constraint. None for a cage.
    pub(crate) fn phrase_of_part(&self, part: RelationId) -> Option<Phrase<'_>> {
        let Relation { cells, constraint, .. } = &self.relations()[part];
        Some(self.phrase((*constraint)?).of_part(cells))
    }

    /// Such as "the 12 cage at r1c1" or "the arrow at r1c1".
    pub(crate) fn mention(&self, id: RelationId) -> Text {
        self.phrase_of_part(id).map(|phrase| phrase.mention()).unwrap_or_else(|| {
            let first = self.relations()[id].cells.iter().copied().min().unwrap_or(0);
            text!("cage-at", sum = self.cages()[id].sum, cell = cell_name(first, self.size()))
        })
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.rules() == other.rules()
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().fmt(f)
    }
}
