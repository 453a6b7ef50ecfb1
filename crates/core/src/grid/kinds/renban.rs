//! Renban lines.

use super::prelude::*;

pub(super) const RENBAN: Kind = Kind {
    id: "renban",
    look: &[Look::Line(Stroke::solid(0.3, Ink::Purple)), Look::Line(Stroke::solid(0.07, Ink::Paper))],
    lower,
    ..Kind::DEFAULTS
};

/// Different digits are a run if no two are as far apart as there are cells.
fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let cells = line.cells_once();
    out.pairs([&cells], |a, b| (1..cells.len() as u32).contains(&a.abs_diff(b)))
}
