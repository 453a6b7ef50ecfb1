//! What the user knows about a text.

use serde::{Deserialize, Serialize};

use crate::format::Format;
use crate::language::Language;

/// What the user knows about the text. Whatever is left out is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The form.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Format>,
    /// The side of the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    /// A box's rows and columns, for forms that don't carry them.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub box_shape: Option<[usize; 2]>,
    /// The symbols of the digits in order, in full or as ranges such as `0-9A-F`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbols: Option<String>,
    /// The language of the errors and notes, which the puzzles get too.
    #[serde(skip)]
    pub language: Language,
}
