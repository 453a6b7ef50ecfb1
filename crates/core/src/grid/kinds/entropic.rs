//! Entropic lines.

use super::prelude::*;

pub(super) const ENTROPIC: Kind =
    Kind { id: "entropic", look: &[Look::Line(Stroke::dashed(0.22, Ink::Peach, 0.66, 0.34))], lower, ..Kind::DEFAULTS };

fn lower(line: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let size = out.size as u32;
    take_turns(&line.cells, 3, |digit| (digit - 1) * 3 / size, out)
}

/// Digits fall into `period` classes, none of which comes back within so many cells. So each comes back just then.
pub(super) fn take_turns(
    cells: &[Cell],
    period: usize,
    class: impl Fn(u32) -> u32,
    out: &mut Lowering,
) -> Result<(), Fault> {
    out.pairs(cells.windows(period.min(cells.len())), |a, b| class(a) != class(b))?;
    let echoes = cells.iter().zip(cells.iter().skip(period)).map(|(&a, &b)| [a, b]);
    out.pairs(echoes.filter(|[a, b]| a != b), |a, b| class(a) == class(b))
}
