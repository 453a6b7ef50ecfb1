//! Techniques tried in order.

use super::position::Position;
use super::search::{Finding, Scope, Search, Wanted};
use super::{Family, Technique};
use crate::Budget;

/// The work that one technique may spend on one position: far more than a 9x9 needs, so it matters only on large grids.
/// The last resorts set their own limits.
fn allowance(technique: Technique, wanted: Wanted) -> u64 {
    match (technique.family(), wanted) {
        (Family::LastResorts, _) => u64::MAX,
        (_, Wanted::All) => 200_000_000,
        (Family::Constraints, _) => 20_000_000,
        _ => 5_000_000,
    }
}

/// What one technique finds in a position.
pub(super) fn find(
    technique: Technique,
    position: &Position,
    wanted: Wanted,
    scope: Scope,
    budget: &mut Budget,
) -> Vec<Finding> {
    let has_no_pattern = technique.family() == Family::LastResorts;
    if !technique.applies_to(position.board.layout()) || has_no_pattern && scope.cells.is_some() {
        return Vec::new();
    }
    budget.within(allowance(technique, wanted), |budget| {
        let mut search =
            Search { technique, position, board: &position.board, wanted, budget, scope, found: Vec::new() };
        // Why the finder stopped makes no difference: its findings are valid, and the caller can ask the budget.
        let _ = search.spend(50).and_then(|()| technique.finder()(&mut search));
        search.found
    })
}

/// The best finding of the first technique that has one.
pub(super) fn easiest(
    techniques: &[Technique],
    position: &Position,
    scope: Scope,
    budget: &mut Budget,
) -> Option<Finding> {
    techniques.iter().find_map(|&technique| find(technique, position, Wanted::Best, scope, budget).pop())
}
