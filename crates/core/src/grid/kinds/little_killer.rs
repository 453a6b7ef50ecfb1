//! Little killer sums.

use super::prelude::*;

pub(super) const LITTLE_KILLER: Kind = Kind {
    id: "little-killer",
    placement: Placement::Diagonal,
    fields: &[Field::value(Holds::Clue(|digits| Some(total(digits))))],
    look: &[Look::CLUE, Look::Pointer],
    lower: |clue, out| out.sum(clue.cells.iter().map(|&cell| (cell, 1)), clue.number("value")),
    ..Kind::DEFAULTS
};

pub(super) fn total(digits: &[Digit]) -> u32 {
    digits.iter().map(|&digit| u32::from(digit)).sum()
}
