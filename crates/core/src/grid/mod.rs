//! Digits, cells, houses, constraints and puzzles.
//!
//! [`Rules`] say what a puzzle is. A [`Layout`] lowers them to houses and relations, which are all that an engine sees.

mod assembly;
mod bits;
mod board;
mod cage;
mod clashes;
mod constraint;
mod error;
mod extras;
mod house;
mod innies;
mod kind;
mod kind_info;
mod kinds;
mod layout;
mod leftovers;
mod look;
mod lookup;
mod lowering;
mod machine;
mod notes;
mod phrase;
mod placement;
mod puzzle;
mod relation;
mod rules;
mod set;
mod zone;

pub(crate) use bits::{Bits, CellBlock, set_bits};
pub(crate) use board::{Board, Candidate};
pub use cage::Cage;
pub use constraint::{Argument, Constraint};
pub use error::GridError;
pub(crate) use extras::{CELL, REACH, rgb};
pub use extras::{Drawing, Extras, Shape};
pub(crate) use house::{Crossing, House, HouseId, HouseKind, Slot, Zone};
pub(crate) use innies::{Area, Balance, Takes};
pub(crate) use kind::{Holds, Kind, Opening, Turning};
pub use kind_info::{Content, FieldInfo, KindInfo, kinds};
pub(crate) use kinds::{CATALOGUE, with_kinds};
pub use layout::Layout;
pub(crate) use leftovers::{Side, leftovers};
pub(crate) use look::{Figure, Look, Spots};
#[doc(hidden)]
pub use look::{Ink, Stroke};
pub(crate) use lookup::kind_named;
pub(crate) use machine::Machine;
pub(crate) use notes::COLOURS;
pub use notes::Note;
pub(crate) use phrase::Phrase;
pub use placement::Placement;
pub(crate) use placement::{SIDES, Step, moved, pairs_apart, runs};
pub use puzzle::Puzzle;
pub(crate) use relation::{Relation, RelationId, State, Sum, Test, Transition};
pub use rules::Rules;
pub(crate) use set::Places;
pub use set::{Digits, Set};

use crate::language::{Text, WordKind};

/// The largest side of a grid: a cell's digits must fit a `u64`.
pub const MAX_SIZE: usize = 64;

/// A cell's index, row by row from 0.
pub type Cell = usize;

/// A digit from 1 to the size of the grid. In a list of cells, 0 is a blank.
pub type Digit = u8;

/// A cell's name as a typed piece of text.
pub(crate) fn cell_text(cell: Cell, size: usize) -> Text {
    Text::from(cell_name(cell, size)).typed(WordKind::Cell, &[cell])
}

/// A cell as players name it, such as `r3c2`.
pub(crate) fn cell_name(cell: Cell, size: usize) -> String {
    format!("r{}c{}", cell / size + 1, cell % size + 1)
}

/// The number of a cell's box, from 0, where boxes have these rows and columns.
pub(crate) fn box_of(cell: Cell, [tall, wide]: [usize; 2]) -> usize {
    let size = tall * wide;
    cell / size / tall * tall + cell % size / wide
}

/// Whether two cells share a side.
pub(crate) fn are_adjacent(a: Cell, b: Cell, size: usize) -> bool {
    (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1
}
