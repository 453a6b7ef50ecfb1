//! Black Kropki dots.

use super::prelude::*;

pub(super) const RATIO: Kind = Kind {
    id: "ratio",
    opening: Some(Opening::OfKind),
    placement: Placement::Edge,
    fields: &[Field::value(Holds::Setting(|_| 2))],
    look: &[
        Look::Solid(Spots::Mark, Figure::Circle, 0.28, Ink::Black),
        Look::Frame(Spots::Mark, Figure::Circle, 0.28, Stroke::solid(0.03, Ink::Text)),
        Look::Label(Spots::Mark, 0.22, Ink::White, |dot, _| unusual(dot, 2)),
    ],
    lower: |dot, out| out.pairs([&dot.cells], fits(dot)),
    ..Kind::DEFAULTS
};

pub(super) fn fits(constraint: &Constraint) -> impl Fn(u32, u32) -> bool + use<> {
    let value = constraint.number("value");
    move |a, b| a.min(b) * value == a.max(b)
}
