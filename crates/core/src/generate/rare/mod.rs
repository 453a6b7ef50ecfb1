//! The search for the rarest classic 9x9 puzzles: those with 17 or 18 clues, and those rated above 9.1.
//!
//! It is a best-first search among neighbours. A pool holds each puzzle that has been met, with a cheap score. The best
//! that is not yet expanded adds its neighbours to the pool, and now and then the best is compared with the options.

mod invariant;
mod neighbours;

use std::collections::BinaryHeap;

use invariant::invariant;
use neighbours::{Neighbours, Solved, aligned_pairs, clue_set};
use sudoqed_kernel::{Explorer, Grid, Kernel};

use super::fingerprints::Fingerprints;
use super::scored::Scored;
use super::spec::{SECOND, Spec};
use crate::draft::{Draft, QUERY_WORK, Solver, Symmetry, clue_count};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// Local search does not reach this many clues in good time.
const FEW_CLUES: usize = 18;

/// With more clues than this, some must share a box and a line.
const MOST_UNALIGNED_CLUES: usize = 26;

/// From about this hardness on, trial and error with singles does not solve a puzzle.
const VERY_HARD: u64 = 15_000;

/// The search gets this many times the work that the comparisons with the options get, ratings above all.
const SEARCH_SHARE: u64 = 3;

/// The work of one of the kernel's steps, and of looking up a neighbour.
const STEP_WORK: u64 = 20;
const LOOKUP_WORK: u64 = 150;

/// What makes the puzzles rare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rarity {
    FewClues,
    Hardness,
}

impl Rarity {
    /// None if the options are for local search.
    pub(super) fn of(spec: &Spec) -> Option<Self> {
        if !spec.layout.is_classic_nine() || !spec.is_plain() || spec.allow_multiple {
            return None;
        }
        if spec.difficulty.is_rare() {
            return Some(Self::Hardness);
        }
        let is_free = spec.symmetry == Symmetry::None && spec.pattern.is_none();
        spec.clues.filter(|clues| is_free && clues.most <= FEW_CLUES).map(|_| Self::FewClues)
    }

    /// The work of one attempt. By then the best of a pool is used up, and a new start does better.
    pub(super) fn attempt_work(self) -> u64 {
        match self {
            Self::FewClues => SECOND,
            Self::Hardness => 5 * SECOND,
        }
    }
}

/// A puzzle of the pool, as the queues hold it. The greatest is the most promising.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The number of cells, less the clues that it has too many or too few.
    clue_fit: u8,
    score: u32,
    index: u32,
}

/// One attempt at a rare puzzle.
pub(super) struct RareSearch<'a> {
    spec: &'a Spec,
    rarity: Rarity,
    random: Random,
    explorer: Explorer,
    pool: Vec<Solved>,
    seen: Fingerprints,
    /// The puzzles whose neighbours are not yet in the pool.
    unexpanded: BinaryHeap<Rank>,
    /// The puzzles that have not been compared with the options.
    unjudged: BinaryHeap<Rank>,
    /// A puzzle that scores more than this is probably harder than was asked for.
    highest_score: u32,
    on_nearer: &'a mut dyn FnMut(&Scored),
    pub(super) best: Option<Scored>,
}

impl<'a> RareSearch<'a> {
    pub(super) fn new(spec: &'a Spec, rarity: Rarity, random: Random, on_nearer: &'a mut dyn FnMut(&Scored)) -> Self {
        Self {
            spec,
            rarity,
            random,
            explorer: Explorer::new(Kernel::new()),
            pool: Vec::new(),
            seen: Fingerprints::default(),
            unexpanded: BinaryHeap::new(),
            unjudged: BinaryHeap::new(),
            highest_score: u32::MAX,
            on_nearer,
            best: None,
        }
    }

    /// Goes on until `best` is a match.
    pub(super) fn run(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut next_judgement = 0;
        while !self.best.as_ref().is_some_and(Scored::is_match) {
            if budget.spent() >= next_judgement
                && let Some(rank) = self.unjudged.pop()
            {
                let start = budget.spent();
                self.judge(rank, budget)?;
                next_judgement = budget.spent() + SEARCH_SHARE * (budget.spent() - start);
            } else if let Some(rank) = self.unexpanded.pop() {
                self.expand(rank, budget)?;
            } else {
                self.start(budget)?;
            }
        }
        Ok(())
    }

    /// Adds a random puzzle to the pool.
    fn start(&mut self, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut draft = self.spec.solved(&mut self.random, budget).ok_or(OutOfBudget)?;
        let removed = self.spec.remove_clues(&mut draft, &mut self.random, budget);
        self.note(Scored::new(self.spec, draft.clone()));
        removed?;
        self.add(Solved { givens: grid(&draft.givens), solution: grid(&draft.solution) }, budget)
    }

    /// Adds the neighbours of a puzzle to the pool, each without the clues that it does not need.
    fn expand(&mut self, rank: Rank, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let (spec, givens) = (self.spec, self.pool[rank.index as usize].givens);
        // Keeping the clues apart leads to hard puzzles sooner. The very hardest are next to those, with a pair or two.
        let most_aligned = match self.is_scored_by_hardness(&givens) {
            true if u64::from(rank.score) < VERY_HARD && clue_count(&givens) <= MOST_UNALIGNED_CLUES => 0,
            true => 1,
            false => 4,
        };
        let neighbours = Neighbours { spec, explorer: &mut self.explorer, most_aligned, found: Vec::new() };
        for mut neighbour in neighbours.of(&givens, &mut self.random, budget) {
            budget.spend(LOOKUP_WORK)?;
            if !self.seen.insert(invariant(&neighbour.givens)) {
                continue;
            }
            let mut draft = self.draft(&neighbour);
            if spec.pattern.is_none() {
                let floor = spec.clues.filter(|_| !spec.minimal).map_or(0, |clues| clues.least);
                draft.dig(&draft.shuffled(&spec.groups, true, &mut self.random), floor, QUERY_WORK, budget)?;
            }
            let is_unchanged = draft.givens == neighbour.givens;
            neighbour.givens = grid(&draft.givens);
            if is_unchanged || self.seen.insert(invariant(&neighbour.givens)) {
                self.add(neighbour, budget)?;
            }
        }
        budget.spend(0)
    }

    fn add(&mut self, puzzle: Solved, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let miscount = self.spec.clues.map_or(0, |clues| clues.distance(clue_count(&puzzle.givens)));
        let rank = Rank { clue_fit: 81 - miscount as u8, score: self.score(&puzzle), index: self.pool.len() as u32 };
        self.pool.push(puzzle);
        // Nothing would rid its neighbours of the clues outside the pattern.
        if miscount == 0 || self.spec.pattern.is_none() {
            self.unexpanded.push(rank);
        }
        self.unjudged.push(rank);
        spend_steps(&mut self.explorer, budget)
    }

    /// Until a puzzle has few enough clues, it is scored by its chance of losing one.
    fn is_scored_by_hardness(&self, givens: &Grid) -> bool {
        self.rarity == Rarity::Hardness && self.spec.clues.is_none_or(|clues| clue_count(givens) <= clues.most)
    }

    fn score(&mut self, Solved { givens, solution }: &Solved) -> u32 {
        if !self.is_scored_by_hardness(givens) {
            return u32::MAX - self.explorer.slack(givens) as u32;
        }
        let hardness = self.explorer.hardness(givens, solution);
        let percent = if hardness < VERY_HARD { 90 } else { 98 };
        let aligned = if self.spec.pattern.is_none() { aligned_pairs(clue_set(givens)) } else { 0 };
        (0..aligned).fold(hardness, |score, _| score * percent / 100) as u32
    }

    /// Compares a puzzle with the options, unless it has no chance of being the nearest.
    fn judge(&mut self, rank: Rank, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let puzzle = self.pool[rank.index as usize];
        let is_by_hardness = self.is_scored_by_hardness(&puzzle.givens);
        let mut scored = Scored::new(self.spec, self.draft(&puzzle));
        let is_hopeless = self.best.as_ref().is_some_and(|best| !scored.may_be_nearer_than(best));
        if is_hopeless || is_by_hardness && rank.score > self.highest_score {
            return Ok(());
        }
        scored.judge(self.spec, None, false, budget)?;
        if is_by_hardness {
            self.highest_score = match scored.is_too_hard() {
                true => rank.score - rank.score / 16,
                false => self.highest_score.saturating_add(self.highest_score / 32 + 1),
            };
        }
        self.note(scored);
        Ok(())
    }

    fn note(&mut self, scored: Scored) {
        if self.best.as_ref().is_none_or(|best| scored.miss() < best.miss()) {
            (self.on_nearer)(self.best.insert(scored));
        }
    }

    fn draft(&self, Solved { givens, solution }: &Solved) -> Draft {
        Draft { solver: Solver::new(self.spec.layout.clone()), solution: solution.to_vec(), givens: givens.to_vec() }
    }
}

fn grid(digits: &[u8]) -> Grid {
    digits.try_into().expect("a 9x9 has 81 cells")
}

fn spend_steps(explorer: &mut Explorer, budget: &mut Budget) -> Result<(), OutOfBudget> {
    budget.spend(STEP_WORK * explorer.take_steps())
}
