//! Region sum lines.

use super::prelude::*;

pub(super) const REGION_SUM: Kind = Kind {
    id: "region-sum",
    look: &[Look::Line(Stroke::solid(0.28, Ink::Blue)), Look::Line(Stroke::dashed(0.06, Ink::Paper, 0.26, 0.24))],
    lower,
    ..Kind::DEFAULTS
};

fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let visits = line.cells.chunk_by(|&a, &b| out.rules.region_of(a) == out.rules.region_of(b));
    out.equal_sums(visits.map(<[Cell]>::to_vec).collect())
}
