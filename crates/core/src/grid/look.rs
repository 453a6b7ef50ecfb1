//! How a kind of constraint is drawn, as data. Lengths are shares of a cell's side.

use serde::Serialize;

use super::Constraint;

/// One part of a constraint's drawing.
#[derive(Clone, Copy)]
pub(crate) enum Look {
    /// Through the middles of the cells, from the rim of any ring before it.
    Line(Stroke),
    /// Across the grid, between two corners that are given in shares of its side.
    Across([[f32; 2]; 2], Stroke),
    /// Around the cells of the head: a circle for one, a pill for more.
    Ring(Stroke),
    /// On the last cell.
    Arrowhead(Stroke),
    /// A figure of this width, filled.
    Solid(Spots, Figure, f32, Ink),
    /// A figure of this width, in outline.
    Frame(Spots, Figure, f32, Stroke),
    /// A text of this height, unless it is empty.
    Label(Spots, f32, Ink, fn(&Constraint, usize) -> String),
    /// At the top right of the first cell and of its copy, a letter that no other such constraint has.
    Letter,
    /// Along the border of the cells, this far inside.
    Border(f32, Stroke),
    /// Inside each side of the border.
    Chevrons { outwards: bool },
    /// On the mark, to the last cell.
    Chevron,
    /// From the mark to the first cell.
    Pointer,
}

/// Where a figure or a label stands.
#[derive(Clone, Copy)]
pub(crate) enum Spots {
    /// In the first cell.
    First,
    /// In the first cell and the last.
    Ends,
    /// In every cell.
    Each,
    /// At the top right of every cell.
    Corners,
    /// Where the placement puts its mark: between two cells, on a corner, or in the margin.
    Mark,
}

#[derive(Clone, Copy)]
pub(crate) enum Figure {
    Circle,
    Square,
    Diamond,
}

/// A line's style. Its ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Stroke {
    /// As a share of a cell's side.
    pub width: f32,
    /// The length of a dash and of the gap after it, before the round ends are added.
    pub dash: Option<[f32; 2]>,
    /// Its colour.
    pub ink: Ink,
}

/// A colour by its part in a drawing. Paper and each theme choose their own. No kind is told by its colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ink {
    /// The colour of an empty cell.
    Paper,
    /// A grey that fills whole cells.
    Shade,
    /// A warm colour that fills whole cells.
    WarmShade,
    /// A cool colour that fills whole cells.
    CoolShade,
    /// A grey light enough to write on, as the seven colours are.
    Pale,
    /// For thin lines.
    Strong,
    /// The colour of a clue.
    Text,
    /// Black in every theme, since rules name it.
    Black,
    /// White in every theme.
    White,
    /// Green.
    Green,
    /// Purple.
    Purple,
    /// Yellow.
    Yellow,
    /// Blue.
    Blue,
    /// Lilac.
    Lilac,
    /// Peach.
    Peach,
    /// Teal.
    Teal,
    /// A setter's own red, green and blue.
    Colour([u8; 3]),
}

impl Stroke {
    /// For arrows and frames.
    pub(crate) const THIN: Self = Self::solid(0.045, Ink::Strong);

    pub(crate) const fn solid(width: f32, ink: Ink) -> Self {
        Self { width, dash: None, ink }
    }

    pub(crate) const fn dashed(width: f32, ink: Ink, dash: f32, gap: f32) -> Self {
        Self { width, dash: Some([dash, gap]), ink }
    }
}

impl Look {
    /// The `value`, in the margin.
    pub(super) const CLUE: Self = Self::Label(Spots::Mark, 0.42, Ink::Text, |clue, _| clue.number("value").to_string());
}

/// A label for a `value`, which is empty if that is the usual one.
pub(super) fn unusual(constraint: &Constraint, usual: u32) -> String {
    let value = constraint.number("value");
    if value == usual { String::new() } else { value.to_string() }
}
