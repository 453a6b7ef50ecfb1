//! Modular lines.

use super::prelude::*;

const USUAL: u32 = 3;

pub(super) const MODULAR: Kind = Kind {
    id: "modular",
    fields: &[Field::value(Holds::Setting(|_| USUAL))],
    look: &[
        Look::Line(Stroke::dashed(0.18, Ink::Teal, 0.1, 0.235)),
        Look::Label(Spots::Mark, 0.24, Ink::Text, |line, _| unusual(line, USUAL)),
    ],
    lower,
    ..Kind::DEFAULTS
};

fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    match line.number("value") {
        0 | 1 => Err(text!("fault-small-divisor")),
        divisor => super::entropic::cycle_classes(&line.cells, divisor as usize, |digit| digit % divisor, out),
    }
}
