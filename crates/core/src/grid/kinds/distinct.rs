//! Cages without a sum.

use super::prelude::*;

pub(super) const DISTINCT: Kind = Kind {
    id: "distinct",
    placement: Placement::Cells,
    extent: |size| [size.div_ceil(2), size - size.div_ceil(4).min(size / 2)],
    look: &[Look::Border(0.09, Stroke::dashed(0.02, Ink::Text, 0.05, 0.07))],
    lower,
    ..Kind::DEFAULTS
};

fn lower(cage: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    match cage.cells.len() {
        count if count > out.size => Err(text!("fault-cage-too-large", count, size = out.size)),
        count if count == out.size => {
            out.houses(HouseKind::Cage, vec![cage.cells.clone()]);
            Ok(())
        }
        _ => out.distinct(&cage.cells),
    }
}
