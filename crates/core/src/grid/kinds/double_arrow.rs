//! Double arrows.

use super::prelude::*;

pub(super) const DOUBLE_ARROW: Kind = Kind {
    id: "double-arrow",
    look: &[
        Look::Frame(Spots::Ends, Figure::Circle, 0.84, Stroke::solid(0.03, Ink::Strong)),
        Look::Line(Stroke::THIN),
        Look::Frame(Spots::Ends, Figure::Circle, 0.72, Stroke::solid(0.03, Ink::Strong)),
    ],
    lower,
    ..Kind::DEFAULTS
};

fn lower(Constraint { cells, .. }: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let is_end = |index| index == 0 || index == cells.len() - 1;
    out.sum(cells.iter().enumerate().map(|(index, &cell)| (cell, if is_end(index) { -1 } else { 1 })), 0)
}
