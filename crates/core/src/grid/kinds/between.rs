//! Between lines.

use super::prelude::*;

pub(super) const BETWEEN: Kind = Kind {
    id: "between",
    opening: Some(Opening::OfKind),
    look: &[Look::Frame(Spots::Ends, Figure::Circle, 0.8, Stroke::THIN), Look::Line(Stroke::solid(0.12, Ink::Pale))],
    lower: |line, out| around_ends(&line.cells, out, |_| true, |low, digit, high| low < digit && digit < high),
    ..Kind::DEFAULTS
};

/// A rule on the distance between the ends, and on each other digit with the lower end and the higher. Each other cell
/// makes a part with the ends; if there are several, so do they all together.
pub(super) fn around_ends(
    cells: &[Cell],
    out: &mut Lowering,
    allows_distance: impl Fn(u32) -> bool,
    allows: impl Fn(u32, u32, u32) -> bool,
) -> Result<(), Fault> {
    let (ends, rest) = ([cells[0], cells[cells.len() - 1]], &cells[1..cells.len() - 1]);
    let groups = rest.chunks(1).chain((rest.len() > 1).then_some(rest));
    let next = |state: [u32; 2], digit: u32| match state {
        [0, _] => Some([digit, 0]),
        [first, 0] => allows_distance(digit.abs_diff(first)).then_some([digit.min(first), digit.max(first)]),
        [low, high] => allows(low, digit, high).then_some(state),
    };
    out.scan(groups.map(|group| [&ends, group].concat()), [0, 0], next, |_| true)
}
