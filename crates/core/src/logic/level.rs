//! Levels of difficulty.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::UnknownName;
use crate::language::Text;
use crate::text;

/// How hard a technique or a puzzle is. A puzzle's level is the first whose techniques, with the easier ones, solve it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", parse_err_ty = UnknownName, parse_err_fn = unknown)]
pub enum Level {
    /// Singles, with several easy ones on offer at nearly every move.
    VeryEasy,
    /// Singles.
    Easy,
    /// Intersections, pairs and triples.
    Medium,
    /// Quads, basic and finned fish, short one-digit patterns, wings, unique rectangles and BUG.
    Hard,
    /// Colouring, chains, almost locked sets and complex fish.
    Expert,
    /// Forcing chains and nets.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 6] = *Self::VARIANTS.first_chunk().unwrap();

    /// Its name in JSON and on the command line, such as `very-easy`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// What players call it, such as `very easy`.
    pub fn text(self) -> Text {
        text!("level", level = self.id())
    }
}

fn unknown(id: &str) -> UnknownName {
    UnknownName::new("level", id, &Level::ALL.map(Level::id))
}
