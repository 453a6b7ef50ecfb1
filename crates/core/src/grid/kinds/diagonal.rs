//! One long diagonal.

use super::prelude::*;

const PEN: Stroke = Stroke::solid(0.04, Ink::Blue);

pub(super) const RISING: Kind = Kind {
    id: "rising-diagonal",
    form: Some(Form { of: "diagonal", field: "direction", word: Some("rising") }),
    placement: Placement::Grid,
    look: &[Look::Across([[0.0, 1.0], [1.0, 0.0]], PEN)],
    turning: Turning::Mirrored("falling"),
    lower: |_, out| lower(out, |row, size| size - 1 - row),
    ..Kind::DEFAULTS
};

pub(super) const FALLING: Kind = Kind {
    id: "falling-diagonal",
    form: Some(Form { of: "diagonal", field: "direction", word: Some("falling") }),
    look: &[Look::Across([[0.0, 0.0], [1.0, 1.0]], PEN)],
    turning: Turning::Mirrored("rising"),
    lower: |_, out| lower(out, |row, _| row),
    ..RISING
};

fn lower(out: &mut Lowering, column: fn(usize, usize) -> usize) -> Result<(), Fault> {
    out.houses(HouseKind::Diagonal, vec![(0..out.size).map(|row| row * out.size + column(row, out.size)).collect()]);
    Ok(())
}
