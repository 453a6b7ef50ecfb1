//! The names of the forms.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::UnknownFormat;
use crate::language::Text;
use crate::text;

/// A way to write a puzzle down. Each can be read and written.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", parse_err_ty = UnknownFormat, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Format {
    /// Every cell on one line.
    #[default]
    Line,
    /// A line for each row.
    Rows,
    /// Rows in a frame.
    Grid,
    /// A group of candidates for each cell.
    PencilMarks,
    /// A spreadsheet with a field for each cell.
    Csv,
    /// The `.sdk` files of SadMan Sudoku and SudoCue.
    Sdk,
    /// A place for each candidate of each cell.
    Sukaku,
    /// A line of HoDoKu's library.
    Hodoku,
    /// OpenSudoku's XML.
    Opensudoku,
    /// A game ID of Simon Tatham's Solo.
    Solo,
    /// SudokuWiki's two characters a cell.
    Sudokuwiki,
    /// Our JSON, which holds everything. Nested arrays are read too.
    Json,
    /// Our links, which hold everything. Those of other sites are read too.
    Link,
    /// A line of digits with zeros for blanks, and no title. It is read as a line.
    Sdm,
    /// Our notation, which holds the clues and every rule on one line.
    Notation,
    /// A link to f-puzzles. Its JSON is read too.
    Fpuzzles,
    /// A link to SudokuPad that holds its puzzle. Its JSON is read too.
    Sudokupad,
}

impl Format {
    /// Every form.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in options and in JSON, such as `pencil-marks`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The name in an English sentence, such as `pencil marks`.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| Format::ALL.iter().map(|format| format.text().to_string()).collect());
        &NAMES[self as usize]
    }

    pub(super) fn text(self) -> Text {
        text!("format-name", format = self.id())
    }

    /// Whether it is a link to one site or another.
    pub(super) fn is_link(self) -> bool {
        matches!(self, Self::Link | Self::Fpuzzles | Self::Sudokupad)
    }

    /// The form in which to answer a puzzle that came in this one: a line for a line, rows for rows.
    #[doc(hidden)]
    pub fn for_answer(self) -> Self {
        match self {
            Self::Rows | Self::Sdk => Self::Rows,
            Self::Grid | Self::PencilMarks => Self::Grid,
            Self::Csv => Self::Csv,
            _ => Self::Line,
        }
    }
}

fn unknown(id: &str) -> UnknownFormat {
    UnknownFormat(id.to_owned())
}
