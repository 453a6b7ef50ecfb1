//! Levels of difficulty.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::UnknownName;

/// How hard a technique or a puzzle is. A puzzle's level is the first whose techniques, with the easier ones, solve it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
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
    pub const ALL: [Self; 6] = [Self::VeryEasy, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Its name in JSON and on the command line, such as `very-easy`.
    pub fn id(self) -> &'static str {
        ["very-easy", "easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        let known = Self::ALL.into_iter().find(|level| level.id() == id);
        known.ok_or_else(|| UnknownName::new("level", id, &Self::ALL.map(Self::id)))
    }
}
