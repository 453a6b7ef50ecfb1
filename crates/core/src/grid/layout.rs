//! Geometry as data: houses, cages, and who sees whom.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{Cage, Cell, GridError, House, HouseKind, Rules, Slot, cage};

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
    houses: Vec<House>,
    slots: Vec<Vec<Slot>>,
    cage_of: Vec<Option<usize>>,
    /// Megabytes on the largest grids, so built only when asked for.
    peers: OnceLock<Peers>,
}

struct Peers {
    lists: Vec<Vec<Cell>>,
    /// Bit `a * cells + b` is set if `a` sees `b`.
    matrix: Vec<u64>,
}

impl Layout {
    /// Checks the rules.
    pub fn new(rules: Rules) -> Result<Self, GridError> {
        let houses = rules.houses()?;
        let cage_of = cage::index(&rules.cages, rules.size)?;
        let mut slots = vec![Vec::new(); rules.size * rules.size];
        for (house, members) in houses.iter().enumerate() {
            for (&cell, place) in members.cells.iter().zip(0..) {
                slots[cell].push(Slot { house, place });
            }
        }
        Ok(Self(Arc::new(Tables { rules, houses, slots, cage_of, peers: OnceLock::new() })))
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
        self.0.slots.len()
    }

    /// Whether this is the everyday 9x9 with nothing added.
    pub(crate) fn is_classic_nine(&self) -> bool {
        self.size() == 9
            && self.houses().len() == 27
            && self.houses()[18].kind == HouseKind::Box
            && self.cages().is_empty()
    }

    /// Rows, then columns, then boxes or regions, then diagonals, then windows.
    #[inline]
    pub(crate) fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// The houses of a cell, in the order of [`Self::houses`].
    #[inline]
    pub(crate) fn slots(&self, cell: Cell) -> &[Slot] {
        &self.0.slots[cell]
    }

    pub(crate) fn cages(&self) -> &[Cage] {
        &self.0.rules.cages
    }

    pub(crate) fn cage_of(&self, cell: Cell) -> Option<usize> {
        self.0.cage_of[cell]
    }

    /// The other cells that share a house or cage with this one, in rising order.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peer_tables().lists[cell]
    }

    /// Whether two different cells share a house or cage.
    #[inline]
    pub(crate) fn sees(&self, a: Cell, b: Cell) -> bool {
        let bit = a * self.cell_count() + b;
        self.peer_tables().matrix[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    fn peer_tables(&self) -> &Peers {
        self.0.peers.get_or_init(|| self.find_peers())
    }

    fn find_peers(&self) -> Peers {
        let count = self.cell_count();
        let mut peers = Peers { lists: Vec::with_capacity(count), matrix: vec![0; (count * count).div_ceil(64)] };
        for cell in 0..count {
            let houses = self.slots(cell).iter().map(|slot| &self.houses()[slot.house].cells);
            let cage = self.cage_of(cell).map(|cage| &self.cages()[cage].cells);
            let mut list: Vec<Cell> = houses.chain(cage).flatten().copied().filter(|&peer| peer != cell).collect();
            list.sort_unstable();
            list.dedup();
            for bit in list.iter().map(|peer| cell * count + peer) {
                peers.matrix[bit / 64] |= 1 << (bit % 64);
            }
            peers.lists.push(list);
        }
        peers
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
