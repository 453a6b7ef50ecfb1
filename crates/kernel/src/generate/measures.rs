//! Cheap measures of a puzzle, which guide the search for rare ones.

use super::steps::Steps;
use crate::board::{Board, DIGITS, PLACES, Place};
use crate::propagate::Rest;
use crate::search::{Plain, lowest};
use crate::simd::V128;
use crate::{Grid, candidates};

/// The weights of the first rounds of trial and error. The first counts for little, since a puzzle in which few
/// candidates fail may still fall apart without them.
const ROUND_WEIGHTS: [u64; 4] = [10, 30, 30, 30];

/// The weight of each guess that it takes to refute a false candidate.
const GUESS_WEIGHT: u64 = 2500;

/// The candidates beyond one for each cell, on a board with no empty cell.
fn spare_candidates(board: &Board) -> u64 {
    let count_of = |vector: &V128| {
        let two_bands = u64::from(vector.lane(0)) << 32 | u64::from(vector.lane(1));
        two_bands.count_ones() + vector.lane(2).count_ones()
    };
    let count: u32 = board.0.iter().map(count_of).sum();
    u64::from(count) - 81
}

/// Gives `visit` each false candidate, and the board on which it is assumed.
fn each_false_candidate(board: &Board, solution: &Board, visit: &mut dyn FnMut(Place, u32, &mut Board)) {
    for place in PLACES {
        let digits = board.at(place);
        let mut wrong = digits & !solution.at(place);
        while wrong != 0 {
            let digit = lowest(wrong);
            wrong ^= digit;
            let mut trial = *board;
            trial.toggle(place, digits ^ digit);
            visit(place, digit, &mut trial);
        }
    }
}

pub(super) fn slack(steps: &mut Steps, givens: &Grid) -> u64 {
    let board = Board::new(&candidates(givens));
    let mut total = 0;
    for place in (0..81).filter(|&cell| givens[cell] != 0).map(|cell| PLACES[cell]) {
        let mut without = board;
        without.toggle(place, DIGITS ^ board.at(place));
        if steps.propagate(&mut without) == Rest::Stuck {
            total += spare_candidates(&without);
        }
    }
    total
}

pub(super) fn hardness(steps: &mut Steps, givens: &Grid, solution: &Grid) -> u64 {
    let (mut board, solution) = (Board::new(&candidates(givens)), Board::new(&candidates(solution)));
    let (mut score, mut weights) = (0, ROUND_WEIGHTS.into_iter());
    while steps.propagate(&mut board) == Rest::Stuck {
        let before = spare_candidates(&board);
        // Each candidate that survives its trial counts, and counts more the less that follows from it.
        let (mut next, mut survivors) = (board, 0);
        each_false_candidate(&board, &solution, &mut |place, digit, trial| match steps.propagate(trial) {
            Rest::Impossible => next.toggle(place, digit),
            _ => survivors += spare_candidates(trial).pow(3),
        });
        let is_stuck = spare_candidates(&next) == before;
        let weight = if is_stuck { weights.by_ref().sum() } else { weights.next().unwrap_or(0) };
        score += weight * survivors / before.pow(3).max(1);
        if is_stuck {
            return score + refutation_score(steps, &board, &solution);
        }
        board = next;
    }
    score
}

/// The guesses that it takes to refute a false candidate. The mean is harmonic, since a solver takes the easiest.
fn refutation_score(steps: &mut Steps, board: &Board, solution: &Board) -> u64 {
    const ONE: u64 = 1 << 16;
    let (mut count, mut reciprocals) = (0, 1);
    each_false_candidate(board, solution, &mut |_, _, trial| {
        let guesses = steps.search(trial, &mut Plain { found: |_: &Board| false, go_on: &mut || true }).guesses;
        count += 1;
        reciprocals += 2 * ONE / (2 * guesses + 1);
    });
    GUESS_WEIGHT * ONE * count / reciprocals
}
