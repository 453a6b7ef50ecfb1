//! Arrows.

use super::prelude::*;

/// No arrow is long enough to make a number of more digits.
const LONGEST_BULB: usize = 4;

pub(super) const ARROW: Kind = Kind {
    id: "arrow",
    fields: &[Field { id: "bulb", holds: Holds::Head }],
    look: &[Look::Ring(Stroke::THIN), Look::Line(Stroke::THIN), Look::Arrowhead(Stroke::THIN)],
    lower,
    ..Kind::DEFAULTS
};

fn lower(arrow: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let bulb = arrow.list("bulb");
    if bulb.len() > LONGEST_BULB {
        return Err(text!("fault-bulb-too-long", limit = LONGEST_BULB));
    }
    if bulb.len() > 1 && out.size > 9 {
        return Err(text!("fault-bulb-on-large-grid"));
    }
    let number = bulb.iter().enumerate().map(|(index, &cell)| (cell, -10_i32.pow((bulb.len() - 1 - index) as u32)));
    out.sum(number.chain(arrow.cells.iter().map(|&cell| (cell, 1))), 0)
}
