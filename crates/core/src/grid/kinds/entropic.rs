//! Entropic lines.

use super::prelude::*;

pub(super) const ENTROPIC: Kind =
    Kind { id: "entropic", look: &[Look::Line(Stroke::dashed(0.22, Ink::Peach, 0.66, 0.34))], lower, ..Kind::DEFAULTS };

fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let size = out.size as u32;
    cycle_classes(&line.cells, 3, |digit| (digit - 1) * 3 / size, out)
}

/// Digits fall into `period` classes, and any `period` cells in a row hold one of each. So cells that are `period`
/// apart hold the same class.
pub(super) fn cycle_classes(
    cells: &[Cell],
    period: usize,
    class: impl Fn(u32) -> u32,
    out: &mut Lowering,
) -> Result<(), Fault> {
    out.pairs(cells.windows(period.min(cells.len())), |a, b| class(a) != class(b))?;
    let period_apart = cells.iter().zip(cells.iter().skip(period)).map(|(&a, &b)| [a, b]);
    out.pairs(period_apart.filter(|[a, b]| a != b), |a, b| class(a) == class(b))
}
