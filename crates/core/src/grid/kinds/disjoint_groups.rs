//! Disjoint groups.

use super::prelude::*;

pub(super) const DISJOINT_GROUPS: Kind =
    Kind { id: "disjoint-groups", placement: Placement::Grid, turning: Turning::WithBoxes, lower, ..Kind::DEFAULTS };

fn lower(_: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let (mut groups, mut met) = (vec![Vec::new(); out.size], vec![0; out.size]);
    for cell in 0..out.size * out.size {
        let place = &mut met[out.rules.region_of(cell)];
        groups[*place].push(cell);
        *place += 1;
    }
    out.houses(HouseKind::Group, groups);
    Ok(())
}
