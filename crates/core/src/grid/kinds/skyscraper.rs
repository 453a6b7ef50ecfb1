//! Skyscraper clues.

use super::prelude::*;

pub(super) const SKYSCRAPER: Kind = Kind {
    id: "skyscraper",
    placement: Placement::Outside,
    fields: &[Field::value(Holds::Clue(measure))],
    look: &[Look::Frame(Spots::Mark, Figure::Square, 0.56, Stroke::solid(0.025, Ink::Strong)), Look::CLUE],
    lower,
    ..Kind::DEFAULTS
};

fn measure(line: &[Digit]) -> Option<u32> {
    Some((0..line.len()).filter(|&index| line[..index].iter().all(|&before| before < line[index])).count() as u32)
}

fn lower(clue: &Constraint, out: &mut Lowering) -> Result<(), Fault> {
    let size = out.size as u32;
    // A line holds the highest digit, which is the last to be seen.
    let next = |[highest, unseen]: [u32; 2], digit: u32| match digit.cmp(&highest) {
        std::cmp::Ordering::Less => Some([highest, unseen]),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some([digit, unseen.checked_sub(1)?]),
    };
    out.scan([&clue.cells], [0, clue.number("value")], next, |state| state == [size, 0])
}
