//! What a caller may ask for.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Refusal, Symmetry};
use crate::grid::with_kinds;
use crate::language::{Language, Text};
use crate::logic::{Level, Technique};
use crate::text;

/// What puzzles to make. The default is a classic 9x9 with one solution, of any level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct GenerateOptions {
    /// The side of the grid: by default that of the box or the pattern, or else 9.
    pub size: Option<usize>,
    /// A box's rows and columns.
    #[serde(rename = "box")]
    pub box_shape: Option<[usize; 2]>,
    /// The same seed and options give the same puzzles on every platform. JSON holds seeds up to 2⁵³.
    #[cfg_attr(feature = "typescript", ts(as = "Option<f64>"))]
    pub seed: u64,
    /// The level that the puzzles are rated at.
    pub level: Option<Level>,
    /// The lowest rating, on Sukaku Explainer's scale.
    pub min_rating: Option<f64>,
    /// The highest rating, on Sukaku Explainer's scale.
    pub max_rating: Option<f64>,
    /// The symmetry of the clues, and of a killer's cages.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Symmetry>"))]
    pub symmetry: Symmetry,
    /// The exact number of clues.
    pub clues: Option<usize>,
    /// The fewest clues, for a range in place of `clues`.
    pub min_clues: Option<usize>,
    /// The most clues, for a range in place of `clues`.
    pub max_clues: Option<usize>,
    /// Where the clues stand: a character for each cell, with `.`, `0`, `-` or `_` for a blank. Spaces are skipped.
    pub pattern: Option<String>,
    /// Whether every clue must be needed.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub minimal: bool,
    /// The percentage of cells to leave blank.
    pub remove: Option<f64>,
    /// Blanks cells without asking whether one solution is left.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub allow_multiple: bool,
    /// A technique that the puzzles must need, with nothing harder.
    pub technique: Option<Technique>,
    /// The variants, which combine.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Variant>>"))]
    pub variant: Vec<Variant>,
    /// Roughly how many seconds to look for each puzzle before settling for the nearest. It is counted in work, so it
    /// ends at the same point on every machine. The default is 10 on a 9x9, and up to 60 on larger grids. For a
    /// rare puzzle it is 60, or 600 for a rating above 10, and all threads share it.
    pub patience: Option<u32>,
    /// The language of the puzzles, and of each `shortfall`.
    #[serde(skip)]
    pub language: Language,
}

macro_rules! variants {
    ($($kind:ident $row:path,)*) => {
        /// A change to the classic rules. After the first four, there is one for each of the [`kinds`](crate::grid::kinds).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case", parse_err_ty = Refusal, parse_err_fn = unknown)]
        #[non_exhaustive]
        pub enum Variant {
            /// The two long diagonals are houses.
            Diagonal,
            /// The shaded windows are houses.
            Windoku,
            /// Irregular regions take the place of boxes.
            Jigsaw,
            /// Cages with sums take the place of clues.
            Killer,
            $(
                /// The kind of constraint with this id.
                $kind,
            )*
        }
    };
}
with_kinds!(variants);

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in options and JSON.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

fn unknown(id: &str) -> Refusal {
    let known = Text::commas(Variant::ALL.iter().map(|known| known.id().into()));
    Refusal::new(text!("generate-unknown-variant", name = format!("{id:?}"), known))
}
