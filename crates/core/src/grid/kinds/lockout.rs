//! Lockout lines.

use super::prelude::*;

pub(super) const LOCKOUT: Kind = Kind {
    id: "lockout",
    fields: &[Field::value(Holds::Setting(usual))],
    look: &[
        Look::Frame(Spots::Ends, Figure::Diamond, 0.92, Stroke::THIN),
        Look::Line(Stroke::solid(0.12, Ink::Blue)),
        Look::Label(Spots::Mark, 0.24, Ink::Text, |line, size| unusual(line, usual(size as u32))),
    ],
    lower,
    ..Kind::DEFAULTS
};

fn usual(size: u32) -> u32 {
    size / 2
}

fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let (cells, least) = (&line.cells, line.number("value"));
    out.pairs([[cells[0], cells[cells.len() - 1]]], |a, b| a.abs_diff(b) >= least)?;
    super::between::around_ends(
        cells,
        out,
        |distance| distance >= least,
        |low, digit, high| digit < low || high < digit,
    )
}
