//! Region sum lines.

use super::prelude::*;

pub(super) const REGION_SUM: Kind = Kind {
    id: "region-sum",
    look: &[Look::Line(Stroke::solid(0.28, Ink::Blue)), Look::Line(Stroke::dashed(0.06, Ink::Paper, 0.26, 0.24))],
    lower,
    ..Kind::DEFAULTS
};

fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    out.equal_sums(line.cells.chunk_by(|&a, &b| out.region(a) == out.region(b)).map(<[Cell]>::to_vec).collect())
}
