//! The names of the forms.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::UnknownFormat;

/// A way to write a puzzle down. Each can be read and written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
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
}

impl Format {
    /// Every form.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Rows,
        Self::Grid,
        Self::PencilMarks,
        Self::Csv,
        Self::Sdk,
        Self::Sukaku,
        Self::Hodoku,
        Self::Opensudoku,
        Self::Solo,
        Self::Sudokuwiki,
        Self::Json,
        Self::Link,
    ];

    /// The name in options and in JSON, such as `pencil-marks`.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    /// The name in a sentence, such as `pencil marks`.
    pub fn name(self) -> &'static str {
        self.names().1
    }

    /// The form in which to answer a puzzle that came in this one: a line for a line, rows for rows.
    pub fn for_answer(self) -> Self {
        match self {
            Self::Rows | Self::Sdk => Self::Rows,
            Self::Grid | Self::PencilMarks => Self::Grid,
            Self::Csv => Self::Csv,
            _ => Self::Line,
        }
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Line => ("line", "one line"),
            Self::Rows => ("rows", "rows"),
            Self::Grid => ("grid", "framed grid"),
            Self::PencilMarks => ("pencil-marks", "pencil marks"),
            Self::Csv => ("csv", "spreadsheet"),
            Self::Sdk => ("sdk", ".sdk"),
            Self::Sukaku => ("sukaku", "sukaku"),
            Self::Hodoku => ("hodoku", "HoDoKu line"),
            Self::Opensudoku => ("opensudoku", "OpenSudoku"),
            Self::Solo => ("solo", "Solo game ID"),
            Self::Sudokuwiki => ("sudokuwiki", "SudokuWiki packed"),
            Self::Json => ("json", "JSON"),
            Self::Link => ("link", "link"),
        }
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(id: &str) -> Result<Self, UnknownFormat> {
        Self::ALL.iter().copied().find(|format| format.id() == id).ok_or_else(|| UnknownFormat(id.to_owned()))
    }
}
