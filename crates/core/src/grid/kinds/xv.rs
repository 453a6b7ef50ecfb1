//! XV sums.

use super::prelude::*;

pub(super) const XV: Kind = Kind {
    id: "xv",
    placement: Placement::Edge,
    fields: &[Field::value(Holds::Clue(|pair| Some(u32::from(pair[0] + pair[1])).filter(|sum| matches!(sum, 5 | 10))))],
    look: &[
        Look::Solid(Spots::Mark, Figure::Circle, 0.32, Ink::Paper),
        Look::Label(Spots::Mark, 0.32, Ink::Text, numeral),
    ],
    lower: |mark, out| out.pairs([&mark.cells], fits(mark)),
    ..Kind::DEFAULTS
};

fn numeral(mark: &Constraint, _: usize) -> String {
    match mark.number("value") {
        5 => "V".into(),
        10 => "X".into(),
        sum => sum.to_string(),
    }
}

pub(super) fn fits(constraint: &Constraint) -> impl Fn(u32, u32) -> bool + use<> {
    let value = constraint.number("value");
    move |a, b| a + b == value
}
