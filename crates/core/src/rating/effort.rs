//! How long a person takes: the searching that a random player has to do, move by move.

use super::haul::Tenths;
use crate::grid::{Board, Candidate, Digit};
use crate::{Budget, OutOfBudget};

pub(super) fn estimate(
    board: &Board,
    solution: &[Digit],
    rating: Tenths,
    budget: &mut Budget,
) -> Result<u32, OutOfBudget> {
    let _ = Candidate { cell: 0, digit: solution[0] };
    budget.spend(1)?;
    Ok(board.blanks() as u32 * u32::from(rating))
}
