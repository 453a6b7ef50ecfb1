//! What a setter gives a puzzle beside the rules that the engine knows: words and drawings.

use serde::{Deserialize, Serialize};

use super::GridError;
use crate::language::Text;
use crate::text;

/// The side of a cell, in the lengths of a [`Drawing`].
pub(crate) const CELL: i32 = 100;
/// How far a drawing may lie outside the grid.
pub(crate) const REACH: i32 = 4 * CELL;

/// Far more than any real puzzle has.
const MOST_BYTES_OF_TEXT: usize = 40_000;
const MOST_POINTS: usize = 20_000;

/// What is kept and shown with a puzzle, though no engine reads it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Extras {
    /// Who set the puzzle.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub author: String,
    /// The rules in the setter's words.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub prose: String,
    /// Drawings that carry no rule that the engine knows, from the bottom up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Drawing>>", optional))]
    pub drawings: Vec<Drawing>,
    /// The names of the rules that its source had, and that could not be read, such as "fog".
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
    pub unread: Vec<String>,
}

/// A setter's own drawing. Lengths are in hundredths of a cell's side, and colours are written `#rrggbb`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Drawing {
    /// What it is.
    pub shape: Shape,
    /// Each as x and y from the grid's top left: a line's corners, a point in each cell of a cage, or else the centre.
    pub points: Vec<[i32; 2]>,
    /// The width and height of a rectangle or a circle. A circle that is longer one way is a pill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<[i32; 2]>,
    /// How many degrees it and its text are turned clockwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub angle: Option<i32>,
    /// The colour inside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<String>,
    /// The colour of its line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stroke: Option<String>,
    /// The width of its line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thickness: Option<i32>,
    /// What is written on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The size of the text's type.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub font: Option<i32>,
    /// The text's colour.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<String>,
    /// Whether it lies under every line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub under: Option<bool>,
}

/// What a [`Drawing`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// A line.
    #[default]
    Line,
    /// A line with a head at its end.
    Arrow,
    /// A rectangle.
    Rectangle,
    /// A circle or a pill.
    Circle,
    /// Text alone.
    Text,
    /// A dashed border inside some cells, with any text in its corner.
    Cage,
    /// A solid border around some cells.
    Region,
}

/// The red, green and blue of a colour that is written `#rrggbb`.
pub(crate) fn rgb(colour: &str) -> Option<[u8; 3]> {
    let figures = colour.strip_prefix('#').filter(|rest| rest.len() == 6 && !rest.starts_with('+'))?;
    let [_, channels @ ..] = u32::from_str_radix(figures, 16).ok()?.to_be_bytes();
    Some(channels)
}

impl Drawing {
    /// Why it cannot be drawn with a grid of this size, as words to follow its name.
    pub(crate) fn fault(&self, size: usize) -> Option<Text> {
        let side = size as i32 * CELL;
        let mut lengths = self.size.iter().flatten().chain(&self.thickness).chain(&self.font);
        if self.points.is_empty() {
            Some(text!("drawing-no-points"))
        } else if self.points.iter().flatten().any(|at| !(-REACH..=side + REACH).contains(at)) {
            Some(text!("drawing-off-grid"))
        } else if lengths.any(|length| !(0..=side + 2 * REACH).contains(length)) {
            Some(text!("drawing-bad-length"))
        } else if [&self.fill, &self.stroke, &self.colour].into_iter().flatten().any(|colour| rgb(colour).is_none()) {
            Some(text!("drawing-bad-colour"))
        } else {
            None
        }
    }
}

impl Extras {
    /// What is said in place of "no solution" or "several solutions", where extras may hold rules.
    #[doc(hidden)]
    pub fn unsettled() -> Text {
        text!("extras-unsettled")
    }

    /// Whether any of it may be a rule.
    pub(crate) fn may_hold_rules(&self) -> bool {
        !(self.prose.is_empty() && self.drawings.is_empty() && self.unread.is_empty())
    }

    /// Tells a player what the engine does not know, if any of it may be a rule.
    pub fn warning(&self) -> Option<Text> {
        let own = match (self.prose.is_empty(), self.drawings.is_empty()) {
            (false, false) => Some(text!("extras-prose-and-drawings")),
            (false, true) => Some(text!("extras-prose")),
            (true, false) => Some(text!("extras-drawings")),
            (true, true) => None,
        };
        let unknown = Text::or(own.into_iter().chain(self.unread.iter().cloned().map(Text::from)));
        self.may_hold_rules().then(|| text!("extras-warning", unknown))
    }

    pub(super) fn check(&self, size: usize) -> Result<(), GridError> {
        let labels = self.drawings.iter().filter_map(|drawing| drawing.text.as_ref());
        let bytes: usize = labels.chain([&self.author, &self.prose]).chain(&self.unread).map(String::len).sum();
        let points: usize = self.drawings.iter().map(|drawing| drawing.points.len()).sum();
        let fault =
            |(drawing, number): (&Drawing, usize)| Some(text!("drawing-fault", number, fault = drawing.fault(size)?));
        let fault = if bytes > MOST_BYTES_OF_TEXT {
            Some(text!("extras-too-much-text", limit = MOST_BYTES_OF_TEXT))
        } else if points > MOST_POINTS {
            Some(text!("extras-too-many-points", limit = MOST_POINTS))
        } else {
            self.drawings.iter().zip(1..).find_map(fault)
        };
        fault.map_or(Ok(()), |fault| Err(GridError::new(fault)))
    }
}
