//! From a conflict to a clause that forbids its cause.

use std::hint::select_unpredictable;

use super::clauses::Clauses;
use super::order::Order;
use super::state::{Literal, Origin, Reason, State};

const UNSEEN: u32 = u32::MAX;
const UNCOVERED: u64 = u64::MAX;

pub(super) struct Analysis {
    /// The clause learned. Its first literal is the one that it forces, and its second the latest of the rest.
    pub(super) clause: Vec<Literal>,
    /// The number of decision levels in it.
    pub(super) glue: u32,
    /// The level at which it forces its first literal.
    pub(super) level: u32,
    pub(super) steps: u64,
    /// For each cause of the conflict, the option that the clause would name for it. That is the cause itself, unless it
    /// was needed only to drop one rival. Naming the rival makes the clause hold however that comes to be dropped.
    stand_ins: Vec<u32>,
    causes: Vec<u32>,
    /// For each item that a cause covers, the cause's time in the high half, and the cause in the low half.
    covered_by: Vec<u64>,
    /// By level, whether the clause has a literal of it.
    has_level: Vec<bool>,
}

/// The options whose values make up a reason, each as `entry >> shift`. The one that it forced may be among them.
#[inline(always)]
fn premises<'a>(reason: &'a Reason, state: &'a State, clauses: &'a Clauses) -> (&'a [u32], u32) {
    match reason {
        Reason::Decision => (&[], 0),
        Reason::Rival(option) => (std::slice::from_ref(option), 0),
        Reason::Item(item) => (&state.columns[*item as usize], 0),
        Reason::Clause(clause) => (clauses.literals(*clause), 1),
    }
}

impl Analysis {
    pub(super) fn new(options: usize, items: usize) -> Self {
        Self {
            clause: Vec::new(),
            glue: 0,
            level: 0,
            steps: 0,
            stand_ins: vec![UNSEEN; options],
            causes: Vec::new(),
            covered_by: vec![UNCOVERED; items + 1],
            has_level: vec![false; options + 1],
        }
    }

    /// Resolves the conflict back until one literal of the last level is left.
    ///
    /// A dropped option's cause is the rival that dropped it, so clauses are mostly sets of choices that cannot stand
    /// together. They come out far shorter so, since one choice drops many options.
    pub(super) fn learn(&mut self, conflict: Reason, state: &State, clauses: &mut Clauses, order: &mut Order) {
        self.clause.clear();
        self.clause.push(0);
        let (mut reason, mut unresolved, mut time) = (conflict, 0, state.trail.len());
        loop {
            if let Reason::Clause(clause) = reason {
                clauses.touch(clause);
            }
            let (entries, shift) = premises(&reason, state, clauses);
            self.steps += entries.len() as u64;
            for premise in entries.iter().map(|entry| entry >> shift) {
                order.note_option(premise as usize);
                let Some(cause) = self.cause(premise, time as u32, state) else { continue };
                if self.is_seen(cause) {
                    self.reuse(cause, premise);
                    continue;
                }
                self.add_cause(cause, premise, state);
                order.note_cause(cause, state);
                if state.origins[cause].level == state.level() {
                    unresolved += 1;
                } else {
                    self.clause.push(state.false_literal(cause));
                }
            }
            time -= 1;
            while !self.is_seen(state.trail[time] as usize / 2) {
                time -= 1;
            }
            unresolved -= 1;
            if unresolved == 0 {
                break;
            }
            reason = state.origins[state.trail[time] as usize / 2].reason;
        }
        self.clause[0] = state.trail[time] ^ 1;
        self.minimise(state, clauses);
        self.finish(state);
    }

    /// The option that accounts for a premise's value as of `time`, or `None` if the value needed no decision. Any rival
    /// chosen in time accounts for a dropped option, so one that is a cause already is preferred.
    #[inline(always)]
    fn cause(&self, premise: u32, time: u32, state: &State) -> Option<usize> {
        let Origin { level, reason, .. } = state.origins[premise as usize];
        let [a, b, c, d] = state.items.heads[premise as usize].map(|item| self.covered_by[item as usize]);
        let earliest = a.min(b).min(c.min(d));
        let direct = if let Reason::Rival(rival) = reason { rival } else { premise };
        let cause = select_unpredictable(earliest >> 32 < u64::from(time), earliest as u32, direct);
        (level > 0).then_some(cause as usize)
    }

    #[inline(always)]
    fn is_seen(&self, option: usize) -> bool {
        self.stand_ins[option] != UNSEEN
    }

    #[inline(always)]
    fn add_cause(&mut self, cause: usize, premise: u32, state: &State) {
        self.stand_ins[cause] = premise;
        self.causes.push(cause as u32);
        if state.is_chosen(cause) {
            for item in state.items.heads[cause] {
                self.covered_by[item as usize] = u64::from(state.origins[cause].time) << 32 | cause as u64;
            }
            self.covered_by[state.columns.len()] = UNCOVERED;
        }
    }

    /// Notes that a cause that was seen before also accounts for this premise.
    #[inline(always)]
    fn reuse(&mut self, cause: usize, premise: u32) {
        self.stand_ins[cause] = select_unpredictable(self.stand_ins[cause] == premise, premise, cause as u32);
    }

    fn minimise(&mut self, state: &State, clauses: &Clauses) {
        let mut kept = 1;
        for index in 1..self.clause.len() {
            if !self.absorb(self.clause[index] as usize / 2, state, clauses) {
                self.clause[kept] = self.clause[index];
                kept += 1;
            }
        }
        self.clause.truncate(kept);
    }

    /// Lets earlier causes account for this one, if they can. Following reasons further back costs more than it saves.
    fn absorb(&mut self, option: usize, state: &State, clauses: &Clauses) -> bool {
        let Origin { reason, time, .. } = state.origins[option];
        let (entries, shift) = premises(&reason, state, clauses);
        self.steps += entries.len() as u64 / 2;
        let is_accounted_for = |entry: &u32| self.cause(entry >> shift, time, state).is_none_or(|it| self.is_seen(it));
        if reason == Reason::Decision || !entries.iter().all(is_accounted_for) {
            return false;
        }
        for premise in entries.iter().map(|entry| entry >> shift) {
            if let Some(cause) = self.cause(premise, time, state) {
                self.reuse(cause, premise);
            }
        }
        true
    }

    /// Puts the stand-ins in, finds the glue and the level, and forgets the causes.
    fn finish(&mut self, state: &State) {
        for literal in &mut self.clause {
            *literal = state.false_literal(self.stand_ins[*literal as usize / 2] as usize);
        }
        (self.glue, self.level) = (1, 0);
        for index in 1..self.clause.len() {
            let level = state.origins[self.clause[index] as usize / 2].level;
            self.glue += u32::from(!std::mem::replace(&mut self.has_level[level as usize], true));
            if level > self.level {
                self.level = level;
                self.clause.swap(1, index);
            }
        }
        self.has_level[..=self.level as usize].fill(false);
        for cause in self.causes.drain(..).map(|cause| cause as usize) {
            self.stand_ins[cause] = UNSEEN;
            state.items.heads[cause].iter().for_each(|&item| self.covered_by[item as usize] = UNCOVERED);
        }
    }
}
