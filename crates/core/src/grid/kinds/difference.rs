//! White Kropki dots.

use super::prelude::*;

pub(super) const DIFFERENCE: Kind = Kind {
    id: "difference",
    opening: Some(Opening::OfKind),
    placement: Placement::Edge,
    fields: &[Field::value(Holds::Setting(|_| 1))],
    look: &[
        Look::Solid(Spots::Mark, Figure::Circle, 0.28, Ink::White),
        Look::Frame(Spots::Mark, Figure::Circle, 0.28, Stroke::solid(0.03, Ink::Black)),
        Look::Label(Spots::Mark, 0.22, Ink::Black, |dot, _| unusual(dot, 1)),
    ],
    lower: |dot, out| out.pairs([&dot.cells], fits(dot)),
    ..Kind::DEFAULTS
};

pub(super) fn fits(constraint: &Constraint) -> impl Fn(u32, u32) -> bool + use<> {
    let value = constraint.number("value");
    move |a, b| a.abs_diff(b) == value
}
