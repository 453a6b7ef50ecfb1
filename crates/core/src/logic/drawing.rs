//! All that a renderer needs to know: four shapes, each with a role and a frame.

use serde::Serialize;

use crate::grid::{Cell, Digit};

/// What a shape means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// Part of the pattern.
    Pattern,
    /// The digit that the step places.
    Placed,
    /// A candidate that the step removes.
    Removed,
    /// A candidate that keeps the pattern from being a simpler one.
    Fin,
    /// True, under the assumption.
    On,
    /// False, under the assumption.
    Off,
    /// The assumption.
    Assumed,
    /// Where the assumption fails.
    Contradiction,
    /// A filled cell that blocks a digit.
    Reason,
    /// A member of a numbered set.
    Set,
    /// A house that must hold the digits.
    Base,
    /// A house that loses them.
    Cover,
    /// A link of which at least one end is true.
    Strong,
    /// A link of which at most one end is true.
    Weak,
}

/// Something on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "shape", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// A whole cell.
    Cell {
        /// Its index.
        cell: Cell,
    },
    /// A digit in a cell.
    Candidate {
        /// The cell's index.
        cell: Cell,
        /// The digit.
        digit: Digit,
    },
    /// A house or a cage.
    House {
        /// Such as `row 3`.
        name: String,
        /// Its cells.
        cells: Vec<Cell>,
    },
    /// An arrow between candidates, or between groups of them.
    Link {
        /// The cells and digits at its tail.
        from: Vec<(Cell, Digit)>,
        /// The cells and digits at its head.
        to: Vec<(Cell, Digit)>,
    },
}

/// A shape to draw, and when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Mark {
    /// What to draw.
    #[serde(flatten)]
    pub shape: Shape,
    /// What it means.
    pub role: Role,
    /// The first frame that shows it, from 0.
    pub frame: usize,
    /// The first frame that no longer shows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub until: Option<usize>,
    /// For the role `set`: which set, from 0. The words call them A, B, C and so on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub set: Option<usize>,
}
