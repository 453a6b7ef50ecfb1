//! Finding digits for a drawn pattern of clues.

use crate::draft::{Draft, QUERY_WORK};
use crate::grid::{Candidate, Cell};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// Changes of a digit that are tried for each clue of the pattern, before settling for extra clues.
const CHANGES: usize = 30;

/// A draft with clues in the pattern's cells, on other digits than `start` has there. If no digits were found that
/// leave one solution, it has a few more clues.
pub(super) fn fit(
    start: &Draft,
    pattern: &[Cell],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Draft, OutOfBudget> {
    // Unlike other drafts, this one may have several solutions until the end.
    let mut loose = Draft { givens: vec![0; start.givens.len()], ..start.clone() };
    loose.give(pattern);
    let mut looseness = measure(&loose, budget)?.max(2);
    // Half the work at most, so that there is some left for the extra clues.
    let _ = budget.within(25 * QUERY_WORK, |budget| -> Result<(), OutOfBudget> {
        for _ in 0..CHANGES * pattern.len() {
            let Some(next) = changed(&loose, pattern, random, budget)? else { continue };
            let measured = measure(&next, budget)?;
            // Now and then a step back, to get out of a dead end.
            if measured <= looseness || (measured <= looseness + looseness / 2 + 2 && random.below(24) == 0) {
                (loose, looseness) = (next, measured);
            }
            if looseness == 1 {
                break;
            }
        }
        Ok(())
    });
    if looseness == 1 {
        return Ok(loose);
    }
    let others: Vec<Vec<Cell>> = (0..loose.givens.len()).filter(|&c| loose.givens[c] == 0).map(|c| vec![c]).collect();
    let mut draft = Draft::full(loose.solver, loose.solution);
    draft.thin(&draft.shuffled(&others, true, random), 0, budget)?;
    Ok(draft)
}

/// The clues with one digit changed, and up to two others free to follow it.
fn changed(
    loose: &Draft,
    pattern: &[Cell],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Draft>, OutOfBudget> {
    let cells: Vec<Cell> = (0..1 + random.below(3)).map(|_| pattern[random.below(pattern.len())]).collect();
    let mut next = loose.clone();
    next.blank(&cells);
    let banned = Candidate { cell: cells[0], digit: loose.solution[cells[0]] };
    // The search prefers some digits, so most of the time it is told which to take.
    let wanted = 1 + random.below(loose.solver.layout.size()) as u8;
    let peers = loose.solver.layout.peers(banned.cell);
    let solution = if wanted != banned.digit && peers.iter().all(|&peer| next.givens[peer] != wanted) {
        next.givens[banned.cell] = wanted;
        let sample = next.solver.sample(&next.givens, 1, budget)?;
        (sample.len() == 1).then(|| sample.solution(0).to_vec())
    } else {
        next.solver.solution_without(&next.givens, banned, budget)?
    };
    Ok(solution.map(|solution| {
        next.solution = solution;
        next.give(&cells);
        next
    }))
}

/// The number of solutions while they are few. Beyond that, the candidates that singles leave stand in for it.
fn measure(loose: &Draft, budget: &mut Budget) -> Result<usize, OutOfBudget> {
    let limit = if loose.solver.uses_kernel() { 300 } else { 20 };
    match budget.within(QUERY_WORK, |budget| loose.solver.count(&loose.givens, limit, budget)) {
        Ok(count) if count < limit => Ok(count),
        _ => Ok(limit + loose.candidates_left(budget)?),
    }
}
