//! Quadruple circles.

use super::prelude::*;

pub(super) const QUADRUPLE: Kind = Kind {
    id: "quadruple",
    placement: Placement::Corner,
    fields: &[Field { id: "digits", holds: Holds::Digits }],
    look: &[
        Look::Solid(Spots::Mark, Figure::Circle, 0.6, Ink::Paper),
        Look::Frame(Spots::Mark, Figure::Circle, 0.6, Stroke::solid(0.03, Ink::Text)),
        Look::Label(Spots::Mark, 0.22, Ink::Text, label),
    ],
    lower,
    ..Kind::DEFAULTS
};

/// Two digits to a line.
fn label(circle: &Constraint, _: usize) -> String {
    let line = |digits: &[usize]| digits.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
    circle.list("digits").chunks(2).map(line).collect::<Vec<_>>().join("\n")
}

fn lower(circle: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let digits = circle.list("digits");
    if digits.len() > circle.cells.len() {
        return Err(text!("fault-too-many-digits", digits = digits.len(), cells = circle.cells.len()));
    }
    // A bit for each listed digit that has not turned up yet.
    let next = |[missing, _]: [u32; 2], digit: u32| {
        let found = (0..digits.len()).find(|&index| missing >> index & 1 == 1 && digits[index] as u32 == digit);
        Some([found.map_or(missing, |index| missing ^ 1 << index), 0])
    };
    out.scan([&circle.cells], [(1 << digits.len()) - 1, 0], next, |[missing, _]| missing == 0)
}
