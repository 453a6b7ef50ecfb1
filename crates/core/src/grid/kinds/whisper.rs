//! Whisper lines: German at a difference of 5, Dutch at 4.

use super::prelude::*;

pub(super) const WHISPER: Kind = Kind {
    id: "whisper",
    opening: Some(Opening::OfKind),
    fields: &[Field::value(Holds::Setting(usual))],
    look: &[
        Look::Line(Stroke::solid(0.26, Ink::Green)),
        Look::Label(Spots::Mark, 0.24, Ink::Text, |line, size| unusual(line, usual(size as u32))),
    ],
    lower,
    ..Kind::DEFAULTS
};

fn usual(size: u32) -> u32 {
    size.div_ceil(2)
}

fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let least = line.number("value");
    out.pairs(line.cells.windows(2), |a, b| a.abs_diff(b) >= least)
}
