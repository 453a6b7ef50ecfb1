//! Odd and even cells.

use super::prelude::*;

pub(super) const ODD: Kind = Kind {
    id: "odd",
    opening: Some(Opening::OfKind),
    placement: Placement::Cells,
    extent: |_| [1, 1],
    look: &[Look::Solid(Spots::Each, Figure::Circle, 0.76, Ink::Pale)],
    lower: |marking, out| lower(marking, 1, out),
    ..Kind::DEFAULTS
};

pub(super) const EVEN: Kind = Kind {
    id: "even",
    opening: Some(Opening::OfKind),
    look: &[Look::Solid(Spots::Each, Figure::Square, 0.72, Ink::Pale)],
    lower: |marking, out| lower(marking, 0, out),
    ..ODD
};

fn lower(marking: &Constraint, remainder: u32, out: &mut Lowering) -> Result<(), Fault> {
    out.scan(marking.cells.chunks(1), [0, 0], |state, digit| (digit % 2 == remainder).then_some(state), |_| true)
}
