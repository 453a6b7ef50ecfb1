//! What to decide next: an option of an item that has few, all of them involved in recent conflicts.

use super::items::{SATISFIED, Tally};
use super::state::State;
use crate::belief::shares;

/// Items are scanned in blocks, with an item's place in the low bits of its score, so that the scan runs in SIMD.
const BLOCK: usize = 64;
/// How much more each conflict counts than the one before.
const GROWTH: f32 = 1.015;
/// How many items are worth a look ahead.
const SHORTLIST: usize = 20;

pub(super) struct Order {
    /// By option, roughly the share of solutions that hold it.
    shares: Vec<f32>,
    /// By item, how often the option that covered it was a cause of a conflict.
    weights: Vec<f32>,
    /// By option, how often it was met in tracing a conflict.
    activity: Vec<f32>,
    increment: f32,
}

impl Order {
    pub(super) fn new(state: &State, required: usize) -> Self {
        let shares = shares(&state.columns, required, state.origins.len());
        let likeliest = |column: &[u32]| column.iter().map(|&option| shares[option as usize]).fold(0.01, f32::max);
        let weights = state.columns.iter().map(likeliest).chain([0.0]).collect();
        Self { activity: shares.clone(), shares, weights, increment: 1.0 }
    }

    #[inline]
    pub(super) fn note_option(&mut self, option: usize) {
        self.activity[option] += self.increment;
    }

    #[inline]
    pub(super) fn note_cause(&mut self, option: usize, state: &State) {
        for item in state.items.heads[option] {
            self.weights[item as usize] += self.increment;
        }
    }

    /// Makes later conflicts count for more.
    pub(super) fn age(&mut self) {
        self.increment *= GROWTH;
        if self.increment > 1e12 {
            // The floor keeps clear of subnormal numbers, which are slow.
            self.weights.iter_mut().chain(&mut self.activity).for_each(|weight| *weight = weight.max(1e-3) * 1e-12);
            self.increment *= 1e-12;
        }
    }

    /// The item's likeliest option if `seeks_solution`, and otherwise its least active, which makes for shorter proofs.
    /// `None` once every required item is covered.
    pub(super) fn choose(&self, state: &State, seeks_solution: bool) -> Option<u32> {
        let (mut best, mut chosen) = (-1.0, None);
        // The weights name one item of each block. Its open options' activity is the better guide, but slower to add up.
        for (block, (tallies, weights)) in state.items.tallies.chunks(BLOCK).zip(self.weights.chunks(BLOCK)).enumerate()
        {
            let Some(place) = heaviest(tallies, weights) else { continue };
            let item = block * BLOCK + place;
            let score = per_choice(self.activity_of(item, state), tallies[place].count());
            if score > best {
                (best, chosen) = (score, Some(item));
            }
        }
        let options = state.open(chosen?);
        if seeks_solution {
            options.max_by_key(|&option| self.shares[option as usize].to_bits())
        } else {
            options.min_by_key(|&option| self.activity[option as usize].to_bits())
        }
    }

    /// The most active of the items that have two options left, each as its activity and those options.
    pub(super) fn busiest_pairs(&self, state: &State) -> Vec<(f32, [u32; 2])> {
        let mut pairs: Vec<(f32, [u32; 2])> = Vec::new();
        for item in (0..state.columns.len()).filter(|&item| state.items.tallies[item].count() == 2) {
            let activity = self.activity_of(item, state);
            if pairs.get(SHORTLIST - 1).is_some_and(|last| last.0 >= activity) {
                continue;
            }
            let mut open = state.open(item);
            let (Some(first), Some(second)) = (open.next(), open.next()) else { continue };
            pairs.insert(pairs.partition_point(|pair| pair.0 >= activity), (activity, [first, second]));
            pairs.truncate(SHORTLIST);
        }
        pairs
    }

    #[inline]
    fn activity_of(&self, item: usize, state: &State) -> f32 {
        // A product and not a filter, whose branches could not be predicted.
        let if_open = |option: usize| self.activity[option] * f32::from(state.is_open(option));
        state.columns[item].iter().map(|&option| if_open(option as usize)).sum()
    }
}

#[inline(always)]
fn per_choice(weight: f32, count: u32) -> f32 {
    let others = (count as i32).wrapping_sub(1) as f32;
    weight / (others * others)
}

#[inline(always)]
fn heaviest(tallies: &[Tally], weights: &[f32]) -> Option<usize> {
    // Copied out first, or the scan would take only two items at a time.
    let mut counts = [0; BLOCK];
    counts.iter_mut().zip(tallies).for_each(|(count, tally)| *count = tally.count());
    let mut top = -1;
    for ((&count, &weight), place) in counts.iter().zip(weights).zip(0..BLOCK as i32) {
        let score = per_choice(weight, count).to_bits() as i32 & -(BLOCK as i32) | place;
        top = top.max(if count < SATISFIED { score } else { -1 });
    }
    usize::try_from(top).ok().map(|top| top % BLOCK)
}
