//! Chooses a reading: the likeliest whose givens have one solution, if there is a plausible one.

use crate::Status;
use crate::read::CellProbabilities;
use crate::solutions::{Houses, Solutions};
use crate::stats::best;

/// No cell is read as something that is over `e^MOST_COST` times less likely than what it looks like.
const MOST_COST: f32 = 6.0;
/// The same for all the changed cells together.
const MOST_TOTAL_COST: f32 = 11.0;
/// Another reading with one solution leaves doubt, if its cost is within this of the best.
const RUNNER_UP_COST: f32 = 2.5;
/// The solver's work over all readings: about a tenth of a second.
const MOST_WORK: u64 = 8_000_000;

pub(crate) struct Decision {
    pub(crate) givens: Vec<u8>,
    pub(crate) entries: Vec<u8>,
    pub(crate) unsure: Vec<usize>,
    pub(crate) status: Status,
}

impl CellProbabilities {
    /// The chance that this is the cell's given, where 0 is none.
    fn of_given(&self, digit: u8) -> f32 {
        if digit == 0 {
            1.0 - (1.0 - self.digits[0]) * self.given
        } else {
            self.digits[usize::from(digit)] * self.given
        }
    }

    /// The chance that this is the cell's entry, where 0 is none, if it has no given.
    fn of_entry(&self, digit: u8) -> f32 {
        let not_given = if digit == 0 { 1.0 } else { 1.0 - self.given };
        self.digits[usize::from(digit)] * not_given / self.of_given(0)
    }

    fn likeliest(&self, chance: fn(&Self, u8) -> f32) -> u8 {
        best(0..self.digits.len() as u8, |&digit| chance(self, digit)).unwrap_or(0)
    }
}

pub(crate) fn decide(cells: &[CellProbabilities], houses: Houses) -> Decision {
    let plain: Vec<u8> =
        cells.iter().map(|probabilities| probabilities.likeliest(CellProbabilities::of_given)).collect();
    let readings = unique_readings(cells, &plain, houses);
    let (givens, solution) = readings.first().map_or((&plain, None), |(givens, solution)| (givens, Some(solution)));
    let status = match houses.solve(givens, &mut 0) {
        Solutions::None => Status::None,
        Solutions::One(_) => Status::Unique,
        Solutions::Several => Status::Multiple,
        Solutions::Unknown => Status::Unknown,
    };
    let clashes = houses.clashes(givens);
    let (mut entries, mut unsure) = (vec![0; cells.len()], Vec::new());
    for (cell, probabilities) in cells.iter().enumerate() {
        let (given, right) = (givens[cell], solution.map(|solution| solution[cell]));
        let mut is_unsure = given != plain[cell] || clashes.contains(&cell);
        is_unsure |= readings.iter().any(|(runner_up, _)| runner_up[cell] != given);
        // A solution confirms the digits, but not whether each is a given.
        let least_chance = if right.is_some() { 0.6 } else { 0.97 };
        is_unsure |= probabilities.of_given(given) < least_chance;
        is_unsure |= given > 0 && probabilities.given < 0.97;
        if given == 0 {
            let (entry, is_doubtful) = entry(probabilities, right);
            entries[cell] = entry;
            is_unsure |= is_doubtful;
        }
        if is_unsure {
            unsure.push(cell);
        }
    }
    Decision { givens: givens.clone(), entries, unsure, status }
}

/// The entry in a cell with no given, and whether it is in doubt. `right` is the solution's digit.
fn entry(probabilities: &CellProbabilities, right: Option<u8>) -> (u8, bool) {
    let seen = probabilities.likeliest(CellProbabilities::of_entry);
    let chance = probabilities.of_entry(seen);
    match right {
        _ if seen == 0 => (0, chance < 0.95),
        Some(right) if right == seen => (seen, probabilities.of_entry(0) > 0.03 || probabilities.given > 0.03),
        // Only a scrawl that could as well be the right digit is read as that. A legible mistake stays.
        Some(right) if probabilities.of_entry(right) > chance / 4.0 => (right, true),
        // A wrong digit in handwriting is as often misread as mistaken.
        Some(_) => (seen, probabilities.written > 0.5 || chance < 0.99),
        None => (seen, chance < 0.95 || probabilities.given > 0.01),
    }
}

/// A cell's given read otherwise, and the logarithm of how much less likely that is.
#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    digit: u8,
    cost: f32,
}

/// The givens and solution of the likeliest reading that has one solution, and then of those nearly as likely.
fn unique_readings(cells: &[CellProbabilities], plain: &[u8], houses: Houses) -> Vec<(Vec<u8>, Vec<u8>)> {
    let mut changes = Vec::new();
    for (cell, probabilities) in cells.iter().enumerate() {
        for digit in (0..probabilities.digits.len() as u8).filter(|&digit| digit != plain[cell]) {
            let cost = (probabilities.of_given(plain[cell]) / probabilities.of_given(digit)).ln();
            // A clue is never made out of a cell that looks empty.
            if cost < MOST_COST && (digit == 0 || probabilities.digits[0] < 0.95) {
                changes.push(Change { cell, digit, cost });
            }
        }
    }
    changes.sort_by(|one, other| one.cost.total_cmp(&other.cost));

    // Sets of changes, as rising indices. Each leads to two costlier ones, and so every set comes up once, in order.
    let mut open = std::collections::BinaryHeap::from([std::cmp::Reverse((0, Vec::<usize>::new()))]);
    let cost_of = |set: &[usize]| set.iter().map(|&index| changes[index].cost).sum::<f32>();
    let mut readings = Vec::new();
    let mut limit = MOST_TOTAL_COST;
    let mut work = 0;
    while let Some(std::cmp::Reverse((_, set))) = open.pop() {
        if cost_of(&set) > limit || work > MOST_WORK {
            break;
        }
        let mut givens = plain.to_vec();
        set.iter().for_each(|&index| givens[changes[index].cell] = changes[index].digit);
        if let Solutions::One(solution) = houses.solve(&givens, &mut work) {
            limit = limit.min(cost_of(&set) + RUNNER_UP_COST);
            readings.push((givens, solution));
        }
        work += 200;
        let next = set.last().map_or(0, |last| last + 1);
        if next < changes.len() {
            for kept in (set.len().saturating_sub(1)..=set.len()).map(|length| &set[..length]) {
                let costlier = [kept, &[next]].concat();
                open.push(std::cmp::Reverse(((cost_of(&costlier) * 1000.0) as u32, costlier)));
            }
        }
    }
    readings
}
