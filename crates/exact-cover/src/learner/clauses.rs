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
/// The clauses learned between two reductions: this many, and so many more for the square root of the conflicts.
const BATCH: usize = 2000;
const BATCH_GROWTH: usize = 10;
/// Or fewer, if they fill this many words.
const BATCH_WORDS: usize = 3_000_000;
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
    /// The number of clauses, or of words, at which to forget some.
    most_clauses: usize,
    most_words: usize,
    /// The number of conflicts so far.
    pub(super) now: u64,
    pub(super) steps: u64,
}

impl Clauses {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            words: Vec::new(),
            watches: vec![Vec::new(); 2 * variables],
            count: 0,
            most_clauses: BATCH,
            most_words: BATCH_WORDS,
            now: 0,
            steps: 0,
        }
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

    /// Whether it is time to forget some.
    pub(super) fn is_full(&self) -> bool {
        self.count >= self.most_clauses || self.words.len() >= self.most_words
    }

    /// Forgets the worse half of the clauses, but none that is permanent or is the reason for a literal.
    pub(super) fn reduce(&mut self, state: &mut State) {
        let (old, now) = (std::mem::take(&mut self.words), self.now as u32);
        let end = |place: usize| place + HEADER + old[place + LENGTH] as usize;
        let places = || std::iter::successors(Some(0), |&place| Some(end(place)).filter(|&next| next < old.len()));
        let badness = |place: usize| {
            let idle = u64::from(now.wrapping_sub(old[place + USED]));
            u64::from(2 * old[place + GLUE] + old[place + LENGTH]) * (SHELF_LIFE + idle)
        };
        let worst = median(&places().map(badness).collect::<Vec<_>>());
        self.watches.iter_mut().for_each(Vec::clear);
        self.count = 0;
        self.steps += (old.len() + self.watches.len()) as u64 / 2;
        for place in places() {
            let literals = &old[place + HEADER..end(place)];
            let is_forced = |literal: &&Literal| {
                state.is_true(**literal) && state.origins[**literal as usize / 2].reason == Reason::Clause(place as u32)
            };
            let forced = literals[..2].iter().find(is_forced);
            if forced.is_some() || old[place + GLUE] == PERMANENT || badness(place) <= worst {
                let clause = self.add(literals, old[place + GLUE]);
                self.words[clause as usize + USED] = old[place + USED];
                if let Some(&literal) = forced {
                    state.origins[literal as usize / 2].reason = Reason::Clause(clause);
                }
            }
        }
        self.most_clauses = self.count + BATCH + BATCH_GROWTH * self.now.isqrt() as usize;
        self.most_words = self.words.len() + BATCH_WORDS;
    }
}

/// By halving the range, which is quick enough and saves the browser a sorting routine.
fn median(values: &[u64]) -> u64 {
    let is_low = |bound: u64| values.iter().filter(|&&value| value <= bound).count() <= values.len() / 2;
    (0..48).rev().fold(0, |bound, bit| if is_low(bound | 1 << bit) { bound | 1 << bit } else { bound })
}
