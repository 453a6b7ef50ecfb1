//! Houses: the sets of cells that hold every digit once.

use super::{Cell, Places, cell_name};
use crate::language::Text;
use crate::text;

/// A house's index in [`Layout::houses`](super::Layout::houses).
pub(crate) type HouseId = usize;

/// A house's id, or a relation's id plus the number of houses.
pub(crate) type Zone = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    /// A jigsaw piece.
    Region,
    Diagonal,
    Window,
    Extra,
    /// A cage without a sum that is as large as a row.
    Cage,
    /// The cells at one place in their boxes.
    Group,
}

impl HouseKind {
    /// Rows, columns and diagonals, as against boxes and other shapes.
    pub(crate) fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Diagonal)
    }

    /// Whether a player can find one by its number alone.
    pub(crate) fn is_known_by_number(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Box)
    }

    /// What messages select by.
    pub(crate) fn id(self) -> &'static str {
        self.into()
    }

    /// Such as "row".
    pub(crate) fn text(self) -> Text {
        text!("house-kind", kind = self.id())
    }

    /// Such as "row 3", for a kind that is known by number.
    pub(crate) fn numbered(self, number: usize) -> Text {
        text!("house-numbered", kind = self.id(), number)
    }

    /// Its name in an exact-cover problem.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Extra => "extra region",
            Self::Cage => "sumless cage",
            Self::Group => "disjoint group",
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
    /// The index of the constraint that adds it.
    pub(crate) constraint: Option<usize>,
}

impl House {
    /// Such as "row 3" or "the window at r2c2".
    pub(crate) fn mention(&self) -> Text {
        match self.kind {
            kind if kind.is_known_by_number() => kind.numbered(self.number),
            HouseKind::Diagonal => text!("house-diagonal", falling = self.cells[0] == 0),
            kind => text!("house-at", kind = kind.id(), cell = cell_name(self.cells[0], self.cells.len())),
        }
    }
}

/// Where a cell stands in one of its houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub(crate) house: HouseId,
    pub(crate) place: u8,
}

/// Where a house shares two or more cells with another.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub(crate) other: HouseId,
    /// The shared cells, as places in this house.
    pub(crate) here: Places,
    /// The same cells, as places in the other.
    pub(crate) there: Places,
}
