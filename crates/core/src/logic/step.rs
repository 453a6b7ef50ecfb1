//! A step, as the world sees it.

use serde::Serialize;

use super::narration::Narration;
use super::search::Finding;
use super::{Level, Mark, Proof, Technique, Word, words};
use crate::grid::{Board, Candidate, Cell, Digit, Puzzle};

/// A digit placed in a cell, or removed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Effect {
    /// From 1.
    pub row: usize,
    /// From 1.
    pub column: usize,
    /// From 1.
    pub digit: Digit,
}

/// One use of a technique: what it does, why in words, a proof for the checker, and a drawing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    pub technique: Technique,
    /// What players call this form of it, such as `Unique Rectangle, type 2`.
    pub name: String,
    /// The technique's level.
    pub level: Level,
    /// The digits placed. Each also leaves the cells that see it.
    pub placements: Vec<Effect>,
    /// The candidates removed.
    pub eliminations: Vec<Effect>,
    /// The reasoning, in plain text.
    pub text: String,
    /// The reasoning, for the checker.
    pub proof: Proof,
    /// The text again, in typed pieces.
    pub words: Vec<Word>,
    /// Where to look, giving nothing else away.
    #[serde(rename = "where")]
    pub nudge: String,
    /// The cells that the nudge speaks of.
    pub focus: Vec<Cell>,
    /// Eureka notation for a chain, or set arithmetic for a single.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub notation: Option<String>,
    /// One for each frame, if the proof unfolds; otherwise none.
    pub captions: Vec<String>,
    /// What to draw on the candidates as they stood before the step.
    pub drawing: Vec<Mark>,
    /// In a ranked hint: how many cells the step and the basics, which are the levels up to medium, then solve.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub unlocks: Option<usize>,
    /// In a ranked hint: whether those are all the empty cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub cracks: Option<bool>,
}

impl Step {
    pub(super) fn new(finding: &Finding, puzzle: &Puzzle, board: &Board) -> Self {
        let Finding { technique, effects, .. } = finding;
        let narration = Narration::told(finding, puzzle, board);
        let size = puzzle.size();
        let effect = |&Candidate { cell, digit }| Effect { row: cell / size + 1, column: cell % size + 1, digit };
        let words = words::parse(&narration.text);
        Self {
            technique: *technique,
            name: narration.name,
            level: technique.level(),
            placements: effects.placements.iter().map(effect).collect(),
            eliminations: effects.eliminations.iter().map(effect).collect(),
            text: words::join(&words),
            proof: finding.argument.proof(board),
            words,
            nudge: words::plain(&narration.nudge),
            focus: narration.focus,
            notation: narration.notation.as_deref().map(words::plain),
            captions: narration.captions.iter().map(|caption| words::plain(caption)).collect(),
            drawing: narration.drawing,
            unlocks: None,
            cracks: None,
        }
    }
}
