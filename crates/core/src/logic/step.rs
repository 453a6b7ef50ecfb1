//! A step, as callers get it.

use serde::Serialize;

use super::narration::Narration;
use super::search::Finding;
use super::{Level, Mark, Proof, Technique, Word};
use crate::grid::{Board, Candidate, Cell, Digit, Puzzle};
use crate::language::Text;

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

impl Effect {
    pub(crate) fn new(cell: Cell, digit: Digit, size: usize) -> Self {
        Self { row: cell / size + 1, column: cell % size + 1, digit }
    }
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
    /// The text in no language, so that paths are compared by the same length in all.
    #[serde(skip)]
    pub(super) reasoning: Text,
}

impl Step {
    pub(super) fn new(finding: &Finding, puzzle: &Puzzle, board: &Board) -> Self {
        let (narration, language) = (Narration::told(finding, puzzle, board), puzzle.language());
        let reasoning = Text::sentences(narration.text);
        let words = language.words(&reasoning);
        Self {
            name: language.say(&narration.name),
            text: words.iter().map(|word| word.text.as_str()).collect(),
            words,
            nudge: language.sentences(&narration.nudge),
            focus: narration.focus,
            notation: narration.notation.map(|notation| language.say(&notation)),
            captions: narration.captions.iter().map(|caption| language.sentences(caption)).collect(),
            drawing: narration.drawing,
            reasoning,
            ..Self::without_words(finding, puzzle, board)
        }
    }

    /// Its technique, effects and proof alone.
    pub(super) fn without_words(finding: &Finding, puzzle: &Puzzle, board: &Board) -> Self {
        let Finding { technique, effects, .. } = finding;
        let effect = |&Candidate { cell, digit }| Effect::new(cell, digit, puzzle.size());
        Self {
            technique: *technique,
            name: String::new(),
            level: technique.level(),
            placements: effects.placements.iter().map(effect).collect(),
            eliminations: effects.eliminations.iter().map(effect).collect(),
            text: String::new(),
            proof: finding.argument.proof(board),
            words: Vec::new(),
            nudge: String::new(),
            focus: Vec::new(),
            notation: None,
            captions: Vec::new(),
            drawing: Vec::new(),
            unlocks: None,
            cracks: None,
            reasoning: Text::default(),
        }
    }
}
