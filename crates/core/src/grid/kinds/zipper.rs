//! Zipper lines.

use super::prelude::*;

pub(super) const ZIPPER: Kind = Kind {
    id: "zipper",
    look: &[Look::Line(Stroke::solid(0.12, Ink::Lilac)), Look::Line(Stroke::dashed(0.28, Ink::Lilac, 0.01, 0.32))],
    lower,
    ..Kind::DEFAULTS
};

fn lower(Constraint { cells, .. }: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let middle = (cells.len() % 2 == 1).then(|| vec![cells[cells.len() / 2]]);
    out.equal_sums(super::palindrome::mirrored(cells).map(Vec::from).chain(middle).collect())
}
