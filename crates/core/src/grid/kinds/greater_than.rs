//! Inequality signs.

use super::prelude::*;

pub(super) const GREATER_THAN: Kind = Kind {
    id: "greater-than",
    placement: Placement::Edge,
    look: &[Look::Solid(Spots::Mark, Figure::Circle, 0.3, Ink::Paper), Look::Chevron],
    lower: |sign, out| out.pairs([&sign.cells], |a, b| a > b),
    ..Kind::DEFAULTS
};
