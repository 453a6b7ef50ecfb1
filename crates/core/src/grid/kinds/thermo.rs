//! Thermometers.

use super::prelude::*;

const BULB: Look = Look::Solid(Spots::First, Figure::Circle, 0.76, Ink::Pale);

pub(super) const THERMO: Kind = Kind {
    id: "thermo",
    opening: Some(Opening::OfEachCell),
    look: &[Look::Line(Stroke::solid(0.3, Ink::Pale)), BULB],
    lower,
    ..Kind::DEFAULTS
};

pub(super) const SLOW_THERMO: Kind = Kind {
    id: "slow-thermo",
    form: Some(Form { of: "thermo", field: "slow", word: None }),
    look: &[Look::Line(Stroke::dashed(0.22, Ink::Pale, 0.01, 0.24)), BULB],
    lower: |thermo, out| out.pairs(thermo.cells.windows(2), |a, b| a <= b),
    ..Kind::DEFAULTS
};

fn lower(Constraint { cells, .. }: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    if cells.len() > out.size {
        return Err(text!("fault-thermo-too-long", count = cells.len(), size = out.size));
    }
    if repeated(cells).is_some() {
        return Err(text!("fault-thermo-loops"));
    }
    out.pairs(cells.windows(2), |a, b| a < b)?;
    out.distinct(cells)
}
