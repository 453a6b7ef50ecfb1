//! Extra regions.

use super::prelude::*;

pub(super) const EXTRA_REGION: Kind = Kind {
    id: "extra-region",
    placement: Placement::Cells,
    extent: |size| [size, size],
    look: &[
        Look::Solid(Spots::Each, Figure::Square, 1.0, Ink::Shade),
        Look::Border(0.05, Stroke::solid(0.03, Ink::Strong)),
    ],
    lower,
    ..Kind::DEFAULTS
};

fn lower(region: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    if region.cells.len() != out.size {
        return Err(text!("fault-region-size", count = region.cells.len(), size = out.size));
    }
    out.houses(HouseKind::Extra, vec![region.cells.clone()]);
    Ok(())
}
