//! The reason for a level, in a player's words.

use crate::Puzzle;
use crate::language::Text;
use crate::logic::{Grade, Level, Technique};
use crate::search::Status;
use crate::text;

/// The most techniques that a reason names.
const NAMED: usize = 3;

pub(super) fn unrated(status: Status, puzzle: &Puzzle) -> Text {
    match status {
        Status::None | Status::Multiple if puzzle.has_unknown_rules() => text!("reason-unknown-rules"),
        Status::None => text!("reason-no-solution"),
        Status::Multiple => text!("reason-several-solutions"),
        Status::Unique => text!("reason-no-time-for-level"),
        _ => text!("reason-no-time"),
    }
}

pub(super) fn rated(grade: &Grade) -> Text {
    let at_level = grade.techniques.iter().rev().filter(|technique| Some(technique.level()) == grade.level);
    let techniques = Text::and(at_level.take(NAMED).map(|technique| technique.text()));
    match grade.level {
        _ if grade.techniques.is_empty() && grade.blanks == 0 => text!("reason-full"),
        Some(Level::VeryEasy) => text!("reason-very-easy"),
        Some(Level::Easy) if grade.techniques.contains(&Technique::ConstraintFit) => text!("reason-easy-constraints"),
        Some(Level::Easy) if grade.techniques.contains(&Technique::CageCombination) => text!("reason-easy-cages"),
        Some(Level::Easy) => text!("reason-easy"),
        Some(Level::Medium) => text!("reason-medium", techniques),
        Some(Level::Hard) => text!("reason-hard", techniques),
        Some(Level::Expert) => text!("reason-expert", techniques),
        Some(Level::Extreme) | None => text!("reason-extreme", count = grade.blanks),
    }
}
