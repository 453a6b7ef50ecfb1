//! Rules, each beside a sample of its drawing.

use serde::Serialize;

use super::sketch::{self, Sign};
use crate::grid::{CATALOGUE, Constraint, Kind, KindInfo, MAX_SIZE, Phrase, Puzzle};
use crate::language::Language;

/// A kind of constraint, and how it looks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Legend {
    /// What the catalogue says of it.
    #[serde(flatten)]
    pub kind: KindInfo,
    /// Its drawing, on a strip two cells wide and one tall. It is empty for a rule that is only told in words.
    pub sample: Vec<Sign>,
}

impl Legend {
    fn new(kind: &Kind, constraint: &Constraint, size: usize, language: &Language) -> Self {
        Self { kind: kind.info(constraint, size, language), sample: sketch::sample(constraint, kind, size) }
    }
}

/// Every kind of constraint as [`kinds`](crate::grid::kinds) lists them, each with a sample of its drawing.
pub fn legend(size: usize, language: &Language) -> Vec<Legend> {
    let size = size.clamp(1, MAX_SIZE);
    CATALOGUE.iter().map(|kind| Legend::new(kind, &kind.on(Vec::new(), size), size, language)).collect()
}

/// Each different rule of a puzzle's constraints.
pub(super) fn legend_of(puzzle: &Puzzle) -> Vec<Legend> {
    let (layout, size, language) = (puzzle.layout(), puzzle.size(), puzzle.language());
    let mut all: Vec<Legend> = Vec::new();
    for kind in CATALOGUE {
        let rule_of = |constraint: &Constraint| language.sentences(&Phrase::new(constraint, kind, size).rule());
        for (constraint, _) in layout.constraints().filter(|(_, own)| own.id == kind.id) {
            let rule = rule_of(constraint);
            if !all.iter().any(|known| known.kind.rule == rule) {
                // A sample shows no number of one constraint's own, unless the rule has it.
                let usual = kind.on(Vec::new(), size);
                all.push(Legend::new(kind, if rule_of(&usual) == rule { &usual } else { constraint }, size, language));
            }
        }
    }
    all
}
