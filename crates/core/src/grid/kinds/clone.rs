//! Clones.

use super::prelude::*;

pub(super) const CLONE: Kind = Kind {
    id: "clone",
    placement: Placement::Cells,
    extent: |_| [2, 4],
    fields: &[Field { id: "copy", holds: Holds::Copy }],
    look: &[
        Look::Solid(Spots::Each, Figure::Square, 1.0, Ink::WarmShade),
        Look::Border(0.05, Stroke::dashed(0.04, Ink::Strong, 0.01, 0.09)),
        Look::Letter,
    ],
    lower,
    ..Kind::DEFAULTS
};

fn lower(clone: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let twins = clone.cells.iter().zip(clone.list("copy")).map(|(&cell, &copy)| [cell, copy]);
    out.pairs(twins.filter(|[a, b]| a != b), |a, b| a == b)
}
