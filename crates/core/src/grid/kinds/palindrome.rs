//! Palindrome lines.

use super::prelude::*;

pub(super) const PALINDROME: Kind =
    Kind { id: "palindrome", look: &[Look::Line(Stroke::solid(0.14, Ink::Pale))], lower, ..Kind::DEFAULTS };

fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    out.pairs(mirrored(&line.cells).filter(|[a, b]| a != b), |a, b| a == b)
}

/// The cells that are equally far from the two ends, from the outside in.
pub(super) fn mirrored(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.iter().zip(cells.iter().rev()).take(cells.len() / 2).map(|(&a, &b)| [a, b])
}
