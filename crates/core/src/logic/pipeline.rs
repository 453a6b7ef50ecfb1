//! Techniques tried in order.

use super::hunt::{Finding, Hunt, Wanted};
use super::position::Position;
use super::{Family, Technique};
use crate::Budget;
use crate::grid::Cell;

/// The work that one technique may spend on one position: far more than a 9x9 needs, so it matters only on large grids.
/// The last resorts set their own limits.
fn allowance(technique: Technique, wanted: Wanted) -> u64 {
    match (technique.family(), wanted) {
        (Family::LastResorts, _) => u64::MAX,
        (_, Wanted::All) => 200_000_000,
        _ => 5_000_000,
    }
}

/// What one technique finds in a position.
pub(super) fn find(
    technique: Technique,
    position: &Position,
    wanted: Wanted,
    within: Option<&[Cell]>,
    budget: &mut Budget,
) -> Vec<Finding> {
    budget.within(allowance(technique, wanted), |budget| {
        let mut hunt = Hunt { technique, position, board: &position.board, wanted, budget, within, found: Vec::new() };
        // Why the finder stopped makes no difference: what it found stands, and the budget tells of itself.
        let _ = hunt.spend(50).and_then(|()| technique.finder()(&mut hunt));
        hunt.found
    })
}

/// The best finding of the first technique that has one.
pub(super) fn easiest(
    techniques: &[Technique],
    position: &Position,
    within: Option<&[Cell]>,
    budget: &mut Budget,
) -> Option<Finding> {
    techniques.iter().find_map(|&technique| find(technique, position, Wanted::Best, within, budget).pop())
}
