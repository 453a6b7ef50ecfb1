//! Learned clauses, each watched by two of its literals.

use super::state::{Literal, Reason, State};

/// A clause is stored as these words, and then its literals.
const LENGTH: usize = 0;
/// How many decision levels it spanned.
const GLUE: usize = 1;
/// The last conflict in which it took part.
const USED: usize = 2;
/// Where the last search for a literal to watch ended.
const RESUME: usize = 3;
const HEADER: usize = 4;

/// The glue of a clause that must never be forgotten.
pub(super) const PERMANENT: u32 = 0;
/// Half the clauses are forgotten once they fill this many words, whatever their number.
const MOST_WORDS: usize = 6_000_000;
/// A clause that has not helped for this many conflicts counts as twice as bad.
const SHELF_LIFE: u64 = 10_000;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. While that is true, the clause need not be read.
    blocker: Literal,
}

pub(super) struct Clauses {
    words: Vec<u32>,
    /// By literal.
    watches: Vec<Vec<Watch>>,
    count: usize,
    /// The number of conflicts so far.
    pub(super) now: u64,
    pub(super) steps: u64,
}

impl Clauses {
    pub(super) fn new(variables: usize) -> Self {
        Self { words: Vec::new(), watches: vec![Vec::new(); 2 * variables], count: 0, now: 0, steps: 0 }
    }

    #[inline]
    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        let words = &self.words[clause as usize..];
        &words[HEADER..HEADER + words[LENGTH] as usize]
    }

    pub(super) fn touch(&mut self, clause: u32) {
        self.words[clause as usize + USED] = self.now as u32;
    }

    /// Returns its place. The first two literals are watched.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32) -> u32 {
        let clause = self.words.len() as u32;
        self.words.extend([literals.len() as u32, glue, self.now as u32, 2]);
        self.words.extend_from_slice(literals);
        self.watches[literals[0] as usize].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1] as usize].push(Watch { clause, blocker: literals[0] });
        self.count += 1;
        clause
    }

    #[inline]
    pub(super) fn is_watched(&self, literal: Literal) -> bool {
        !self.watches[literal as usize].is_empty()
    }

    /// Takes in that `literal` is false, and returns a clause that is false as a whole, if it meets one.
    pub(super) fn propagate(&mut self, literal: Literal, state: &mut State) -> Option<u32> {
        let mut watches = std::mem::take(&mut self.watches[literal as usize]);
        let (mut index, mut conflict) = (0, None);
        self.steps += watches.len() as u64;
        while let Some(watch) = watches.get_mut(index) {
            index += 1;
            if state.is_true(watch.blocker) {
                continue;
            }
            self.steps += 4;
            let clause = watch.clause;
            let (header, rest) = self.words[clause as usize..].split_at_mut(HEADER);
            let literals = &mut rest[..header[LENGTH] as usize];
            let other = literals[0] ^ literals[1] ^ literal;
            watch.blocker = other;
            if state.is_true(other) {
                continue;
            }
            let resume = header[RESUME] as usize;
            let alive = |from: usize, to: usize| {
                literals[from..to].iter().position(|&l| !state.is_false(l)).map(|at| from + at)
            };
            if let Some(at) = alive(resume, literals.len()).or_else(|| alive(2, resume)) {
                header[RESUME] = at as u32;
                let next = literals[at];
                if state.is_true(next) {
                    watch.blocker = next;
                    continue;
                }
                (literals[0], literals[1], literals[at]) = (other, next, literal);
                self.watches[next as usize].push(*watch);
                index -= 1;
                watches.swap_remove(index);
            } else if state.is_false(other) {
                conflict = Some(clause);
                break;
            } else {
                state.assign(other, Reason::Clause(clause));
            }
        }
        self.watches[literal as usize] = watches;
        conflict
    }

    /// Forgets the worse half of the clauses, if there are too many. No decision may be standing, and propagation must
    /// be finished.
    pub(super) fn tidy(&mut self, state: &State) {
        if (self.count as u64) < 10_000 + 40 * self.now.isqrt() && self.words.len() < MOST_WORDS {
            return;
        }
        let (old, now) = (std::mem::take(&mut self.words), self.now as u32);
        let mut rest = &old[..];
        let split = || rest.split_off(..HEADER + *rest.get(LENGTH)? as usize);
        let all: Vec<&[u32]> = std::iter::from_fn(split).collect();
        let badness = |clause: &&[u32]| match clause[GLUE] {
            PERMANENT => 0,
            glue => u64::from(2 * glue + clause[LENGTH]) * (SHELF_LIFE + u64::from(now.wrapping_sub(clause[USED]))),
        };
        // The median, by halving the range, which is quick enough and saves the browser a sorting routine.
        let ranks: Vec<u64> = all.iter().map(badness).collect();
        let is_low = |bound: u64| ranks.iter().filter(|&&rank| rank <= bound).count() <= ranks.len() / 2;
        let worst = (0..40).rev().fold(0, |bound, bit| if is_low(bound | 1 << bit) { bound | 1 << bit } else { bound });
        self.watches.iter_mut().for_each(Vec::clear);
        self.count = 0;
        self.steps += (old.len() + self.watches.len()) as u64;
        let mut open = Vec::new();
        for clause in all.iter().filter(|clause| badness(clause) <= worst) {
            if !clause[HEADER..].iter().any(|&literal| state.is_true(literal)) {
                open.clear();
                open.extend(clause[HEADER..].iter().filter(|&&literal| !state.is_false(literal)));
                let place = self.add(&open, clause[GLUE]);
                self.words[place as usize + USED] = clause[USED];
            }
        }
    }
}
