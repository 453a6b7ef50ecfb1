//! Nabner lines.

use super::prelude::*;

pub(super) const NABNER: Kind = Kind {
    id: "nabner",
    look: &[Look::Line(Stroke::solid(0.28, Ink::Yellow)), Look::Line(Stroke::dashed(0.11, Ink::Paper, 0.01, 0.24))],
    lower,
    ..Kind::DEFAULTS
};

fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let (cells, most) = (line.cells_once(), out.size.div_ceil(2));
    if cells.len() > most {
        return Err(text!("fault-nabner-too-long", count = cells.len(), most));
    }
    out.pairs([cells], |a, b| a.abs_diff(b) > 1)
}
