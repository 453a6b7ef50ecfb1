//! The symmetries of a pattern of clues.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Refusal;
use crate::grid::{Cell, Digit};
use crate::language::Text;
use crate::text;

/// How the places of the clues mirror each other.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", parse_err_ty = Refusal, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues stand anywhere.
    #[default]
    None,
    /// The same after a half turn, as in most newspapers.
    #[serde(rename = "rotate-180")]
    #[strum(serialize = "rotate-180")]
    Rotate180,
    /// The same after a quarter turn.
    #[serde(rename = "rotate-90")]
    #[strum(serialize = "rotate-90")]
    Rotate90,
    /// Left mirrors right.
    Mirror,
    /// Top mirrors bottom.
    Flip,
    /// Mirrored in the diagonal that runs down from r1c1.
    Diagonal,
    /// Mirrored in the other diagonal.
    AntiDiagonal,
    /// Left mirrors right, and top mirrors bottom.
    DoubleMirror,
    /// All of the others at once.
    Full,
}

/// A turn or reflection of the grid, as the reflections that make it up, in this order.
type Motion = u8;
const TRANSPOSE: Motion = 4;
const FLIP: Motion = 2;
const MIRROR: Motion = 1;

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in options and JSON.
    pub fn id(self) -> &'static str {
        self.into()
    }

    fn motions(self) -> &'static [Motion] {
        match self {
            Self::None => &[0],
            Self::Rotate180 => &[0, FLIP | MIRROR],
            Self::Rotate90 => &[0, TRANSPOSE | MIRROR, FLIP | MIRROR, TRANSPOSE | FLIP],
            Self::Mirror => &[0, MIRROR],
            Self::Flip => &[0, FLIP],
            Self::Diagonal => &[0, TRANSPOSE],
            Self::AntiDiagonal => &[0, TRANSPOSE | FLIP | MIRROR],
            Self::DoubleMirror => &[0, MIRROR, FLIP, FLIP | MIRROR],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        }
    }

    /// Where each of its motions takes a cell, starting with the cell itself. A cell on an axis is listed again.
    pub(crate) fn images(self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        self.motions().iter().map(move |motion| {
            let (row, column) = (cell / size, cell % size);
            let (row, column) = if motion & TRANSPOSE == 0 { (row, column) } else { (column, row) };
            let row = if motion & FLIP == 0 { row } else { size - 1 - row };
            let column = if motion & MIRROR == 0 { column } else { size - 1 - column };
            row * size + column
        })
    }

    /// The sets of cells that are all clues or all blank.
    pub(crate) fn groups(self, size: usize) -> Vec<Vec<Cell>> {
        let leads = |&cell: &Cell| self.images(cell, size).all(|image| image >= cell);
        let group = |cell| {
            let mut group: Vec<Cell> = self.images(cell, size).collect();
            group.sort_unstable();
            group.dedup();
            group
        };
        (0..size * size).filter(leads).map(group).collect()
    }

    /// The blanks that would have to be clues for a grid to have this symmetry.
    pub(crate) fn gaps(self, givens: &[Digit], size: usize) -> impl Iterator<Item = Cell> {
        (0..givens.len())
            .filter(move |&cell| givens[cell] == 0 && self.images(cell, size).any(|image| givens[image] != 0))
    }
}

fn unknown(id: &str) -> Refusal {
    let known = Text::commas(Symmetry::ALL.iter().map(|known| known.id().into()));
    Refusal::new(text!("generate-unknown-symmetry", name = format!("{id:?}"), known))
}
