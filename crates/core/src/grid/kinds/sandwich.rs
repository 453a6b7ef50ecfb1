//! Sandwich sums.

use super::prelude::*;

pub(super) const SANDWICH: Kind = Kind {
    id: "sandwich",
    placement: Placement::Outside,
    fields: &[Field::value(Holds::Clue(measure))],
    look: &[Look::CLUE],
    lower,
    ..Kind::DEFAULTS
};

/// Where the state machine is: before, between or after the lowest and the highest digit.
const BEFORE: u32 = 0;
const BETWEEN: u32 = 1;
const AFTER: u32 = 2;

fn measure(line: &[Digit]) -> Option<u32> {
    line.split(|&digit| digit == 1 || usize::from(digit) == line.len()).nth(1).map(super::little_killer::total)
}

fn lower(sandwich: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let (size, sum) = (out.size as u32, sandwich.number("value"));
    let most: u32 = (2..size).sum();
    // Without the digit 1, neither the filling nor the rest can make 1.
    if size < 2 || sum > most || sum == 1 || sum + 1 == most {
        return Err(text!("fault-sandwich-sum", sum, size));
    }
    let next = |state: [u32; 2], digit| match (state, digit == 1 || digit == size) {
        ([BEFORE, _], true) => Some([BETWEEN, sum]),
        ([BETWEEN, left], false) => Some([BETWEEN, left.checked_sub(digit)?]),
        ([BETWEEN, 0], true) => Some([AFTER, 0]),
        (_, true) => None,
        (_, false) => Some(state),
    };
    out.scan([&sandwich.cells], [BEFORE, 0], next, |[stage, _]| stage == AFTER)
}
