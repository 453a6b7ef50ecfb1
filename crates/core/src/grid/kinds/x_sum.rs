//! X-sums.

use super::prelude::*;

pub(super) const X_SUM: Kind = Kind {
    id: "x-sum",
    placement: Placement::Outside,
    fields: &[Field::value(Holds::Clue(|line| Some(super::little_killer::total(&line[..line[0].into()]))))],
    look: &[Look::Frame(Spots::Mark, Figure::Circle, 0.64, Stroke::solid(0.025, Ink::Strong)), Look::CLUE],
    lower,
    ..Kind::DEFAULTS
};

const START: [u32; 2] = [u32::MAX, 0];

fn lower(clue: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let (size, sum) = (out.size as u32, clue.number("value"));
    // A first digit of 1 makes 1, and one of 2 needs another digit.
    if matches!(sum, 0 | 2 | 4) || sum > size * (size + 1) / 2 {
        return Err(text!("fault-x-sum", sum));
    }
    // A state is how many digits are still to be added, and what they must make. The digits of a line differ.
    let wanting = |count: u32, left: u32| {
        let least = count * (count + 1) / 2;
        (least..=least + count * (size - count)).contains(&left).then_some([count, left])
    };
    let next = |state: [u32; 2], digit: u32| match state {
        START => wanting(digit - 1, sum.checked_sub(digit)?),
        [0, _] => Some(state),
        [count, left] => wanting(count - 1, left.checked_sub(digit)?),
    };
    out.scan([&clue.cells], START, next, |state| state == [0, 0])
}
