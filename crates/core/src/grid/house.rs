//! Houses: the sets of cells that hold every digit once.

use super::Cell;

/// A house's index in [`Layout::houses`](super::Layout::houses).
pub(crate) type HouseId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    /// A jigsaw piece.
    Region,
    /// The first runs down from r1c1, the second down from the end of row 1.
    Diagonal,
    Window,
}

impl HouseKind {
    /// Whether a player can find one by its number alone.
    pub(crate) fn is_known_by_number(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Box)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct House {
    pub(crate) kind: HouseKind,
    /// Among the houses of its kind, from 1.
    pub(crate) number: usize,
    /// In rising order. A *place* is an index into this list.
    pub(crate) cells: Vec<Cell>,
}

/// Where a cell stands in one of its houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub(crate) house: HouseId,
    pub(crate) place: u8,
}
