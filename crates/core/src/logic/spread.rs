//! One digit's candidates, as bits.

use crate::grid::{Board, Candidate, Digit};

/// How many placements may be tried in clearing one candidate of suspicion.
const MOST_TRIES: usize = 5_000;

/// Where a digit may go, if that is at most 128 cells.
pub(crate) struct Spread {
    /// Bit `i` of a set stands for candidate `i`.
    pub(crate) candidates: Vec<Candidate>,
    /// For each house, its candidates.
    pub(crate) houses: Vec<u128>,
    /// For each candidate, itself and those that it sees.
    pub(crate) reach: Vec<u128>,
    /// The candidates that are in no complete placement of the digit. No pattern on one digit can remove any other.
    pub(crate) suspects: u128,
}

#[inline]
pub(crate) fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

impl Spread {
    pub(super) fn new(board: &Board, digit: Digit) -> Option<Self> {
        let (layout, mut candidates) = (board.layout(), Vec::with_capacity(48));
        candidates.extend(board.everywhere(digit));
        if candidates.len() > 128 {
            return None;
        }
        let mut houses = vec![0; layout.zone_limit()];
        for (index, candidate) in candidates.iter().enumerate() {
            layout.zones_of(candidate.cell).for_each(|zone| houses[zone] |= 1 << index);
        }
        let reach =
            candidates.iter().map(|own| layout.zones_of(own.cell).fold(0, |all, zone| all | houses[zone])).collect();
        houses.truncate(layout.houses().len());
        let (mut spread, mut cleared) = (Self { candidates, houses, reach, suspects: 0 }, 0);
        for index in 0..spread.candidates.len() {
            if cleared >> index & 1 == 0 {
                let open = !(spread.reach[index] | spread.suspects);
                match spread.complete(&spread.houses, 1 << index, open, cleared, &mut { MOST_TRIES }) {
                    Some(placement) => cleared |= placement,
                    None => spread.suspects |= 1 << index,
                }
            }
        }
        Some(spread)
    }

    /// Extends `chosen`, from `open`, until each of the houses has its digit. Tries the `cleared` candidates last.
    fn complete(&self, houses: &[u128], chosen: u128, open: u128, cleared: u128, tries: &mut usize) -> Option<u128> {
        let Some(first) = houses.iter().position(|&house| house != 0 && house & chosen == 0) else {
            return Some(chosen);
        };
        *tries = tries.checked_sub(1)?;
        let mut choices = houses[first] & open;
        while choices != 0 {
            let next = if choices & !cleared == 0 { choices } else { choices & !cleared }.trailing_zeros() as usize;
            choices ^= 1 << next;
            let found =
                self.complete(&houses[first + 1..], chosen | 1 << next, open & !self.reach[next], cleared, tries);
            if found.is_some() {
                return found;
            }
        }
        None
    }
}
