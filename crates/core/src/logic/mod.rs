//! Solving by named techniques, a step at a time.
//!
//! A [`Technique`] is a row of the catalogue, which names a finder in `strategies`. A finder reads the position and
//! offers *findings* to a search. Only a finding that is kept becomes a [`Step`], with a proof, words and a drawing.

mod argument;
pub(crate) mod basics;
mod catalogue;
mod drawing;
mod explain;
mod filler;
mod forum;
mod grade;
mod hint;
mod judge;
mod level;
pub(crate) mod mistakes;
mod narration;
mod notation;
mod pipeline;
mod position;
mod proof;
mod prune;
mod ranking;
mod search;
mod shortest;
pub(crate) mod spread;
mod step;
mod strategies;
mod unknown;

pub use catalogue::{Family, Technique, TechniqueInfo, techniques, techniques_in};
pub use drawing::{Mark, Role, Shape};
pub(crate) use explain::explain_without_words;
pub use explain::{Explanation, LogicOptions, StopReason, explain};
pub use forum::{Post, PostError, PostedStep, forum};
pub(crate) use grade::{Grade, advance, grade, grade_solved};
pub use hint::{Hint, HintOptions, hint};
pub use judge::{ChainJudgement, ChainLink, ChainStatus, LinkKind, judge_chain};
pub use level::Level;
pub use mistakes::{Mistake, MistakeKind};
pub(crate) use position::Position;
pub use proof::Proof;
pub use step::{Effect, Step};
pub(crate) use strategies::{als, locked, net};
pub use unknown::UnknownName;

pub use crate::language::{Word, WordKind};

/// The version of the JSON of [`Explanation`] and [`Hint`]. A checker of version 1 would overlook constraints.
fn version(puzzle: &crate::Puzzle) -> u32 {
    if puzzle.layout().rules().constraints.is_empty() { 1 } else { 2 }
}
