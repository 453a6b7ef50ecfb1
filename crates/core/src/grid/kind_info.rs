//! The catalogue of constraints as callers see it.

use serde::Serialize;

use super::kinds::CATALOGUE;
use super::{Constraint, Holds, Kind, Phrase, Placement};
use crate::language::{Language, Text};

/// What the catalogue says of a kind of constraint. It is all that an editor needs to know to place one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct KindInfo {
    /// Its name as a variant to generate. A few kinds share a `type`, but none an id.
    pub id: &'static str,
    /// What players call it.
    pub name: String,
    /// The rule, in a sentence.
    pub rule: String,
    /// Where its `cells` may lie.
    pub placement: Placement,
    /// A constraint to start from. It lacks its cells, and the fields that have no usual value.
    pub blank: Constraint,
    /// The fields that a setter chooses.
    pub fields: Vec<FieldInfo>,
}

/// A field of a constraint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FieldInfo {
    /// Its name in JSON.
    pub id: &'static str,
    /// Its label in an editor.
    pub name: String,
    /// What it holds.
    pub holds: Content,
}

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Content {
    /// One or more cells, which lie on the line before its `cells`.
    Head,
    /// As many cells as it has in `cells`.
    Copy,
    /// A whole number.
    Number,
    /// One or more digits.
    Digits,
}

/// Every kind of constraint, with the rule as it usually is on a grid of this size.
///
/// ```
/// let all = sudoqed::grid::kinds(9, &Default::default());
/// let whisper = all.iter().find(|kind| kind.id == "whisper").unwrap();
/// assert_eq!(whisper.rule, "Neighbours on a whisper line differ by 5 or more.");
/// ```
pub fn kinds(size: usize, language: &Language) -> Vec<KindInfo> {
    let size = size.clamp(1, super::MAX_SIZE);
    CATALOGUE.iter().map(|kind| kind.info(&kind.on(Vec::new(), size), size, language)).collect()
}

impl Kind {
    /// With the rule as it is for one such constraint.
    pub(crate) fn info(&self, constraint: &Constraint, size: usize, language: &Language) -> KindInfo {
        let content = |holds| match holds {
            Holds::Head => Content::Head,
            Holds::Copy => Content::Copy,
            Holds::Setting(_) | Holds::Clue(_) => Content::Number,
            Holds::Digits => Content::Digits,
        };
        let fields = self.fields.iter().map(|field| FieldInfo {
            id: field.id,
            name: language.say(&Text::of_id(format!("kind-{}.{}", self.id, field.id).into(), &[])),
            holds: content(field.holds),
        });
        KindInfo {
            id: self.id,
            name: language.say(&self.name()),
            rule: language.sentences(&Phrase::new(constraint, self, size).rule()),
            placement: self.placement,
            blank: self.on(Vec::new(), size),
            fields: fields.collect(),
        }
    }
}
