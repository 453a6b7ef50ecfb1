//! From a conflict to a clause that forbids its cause.

use super::clauses::Clauses;
use super::order::Order;
use super::state::{CHOSEN, Literal, Origin, Reason, State};

/// How far back a literal's reasons are followed to show that the clause can do without it.
const DEEPEST: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visited {
    Unseen,
    /// It is in the clause, or follows from it.
    Implied,
    /// It does not follow from the clause.
    Needed,
}

pub(super) struct Analysis {
    /// The clause learned. Its first literal is the one that it forces, and its second the latest of the rest.
    pub(super) clause: Vec<Literal>,
    /// The number of decision levels in it.
    pub(super) glue: u32,
    /// The level at which it forces its first literal.
    pub(super) level: u32,
    pub(super) steps: u64,
    marks: Vec<Visited>,
    marked: Vec<u32>,
    /// For each item covered by an implied option, when that was chosen.
    covered_at: Vec<u32>,
    /// By level, whether the clause has a literal of it.
    has_level: Vec<bool>,
}

/// The options whose values make up a reason, each as `entry >> shift`. The one that it forced may be among them.
#[inline]
fn causes<'a>(reason: &'a Reason, state: &'a State, clauses: &'a Clauses) -> (&'a [u32], u32) {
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
            marks: vec![Visited::Unseen; options],
            marked: Vec::new(),
            covered_at: vec![u32::MAX; items + 1],
            has_level: vec![false; options + 1],
        }
    }

    /// Resolves the conflict back until one literal of the last level is left.
    ///
    /// An option dropped for a rival gives way to that rival, so clauses are mostly sets of choices that cannot stand
    /// together. They come out far shorter so, since one choice drops many options.
    pub(super) fn learn(&mut self, conflict: Reason, state: &State, clauses: &mut Clauses, order: &mut Order) {
        self.clause.clear();
        self.clause.push(0);
        let (mut reason, mut unresolved, mut time) = (conflict, 0, state.length);
        loop {
            if let Reason::Clause(clause) = reason {
                clauses.touch(clause);
            }
            let (entries, shift) = causes(&reason, state, clauses);
            self.steps += entries.len() as u64;
            for &entry in entries {
                order.note_option((entry >> shift) as usize);
                let Some(option) = self.new_cause((entry >> shift) as usize, time as u32, state) else { continue };
                self.mark(option, Visited::Implied, state);
                order.note_cause(option, state);
                let level = state.origins[option].level;
                if level == state.level() {
                    unresolved += 1;
                } else {
                    self.clause.push(state.denial(option));
                    self.has_level[level as usize] = true;
                }
            }
            time -= 1;
            while self.marks[state.trail[time] as usize / 2] == Visited::Unseen {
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

    /// The option that must answer for `option`'s value as of `time`, unless that is accounted for already.
    #[inline(always)]
    fn new_cause(&self, option: usize, time: u32, state: &State) -> Option<usize> {
        let Origin { level, reason, .. } = state.origins[option];
        if (level == 0) | (self.marks[option] == Visited::Implied) | self.has_implied_rival(option, time, state) {
            return None;
        }
        let cause = if let Reason::Rival(rival) = reason { rival as usize } else { option };
        (self.marks[cause] != Visited::Implied).then_some(cause)
    }

    /// Any rival chosen in time explains a dropped option, not only the first.
    #[inline(always)]
    fn has_implied_rival(&self, option: usize, time: u32, state: &State) -> bool {
        let [a, b, c, d] = state.heads[option].map(|item| self.covered_at[item as usize]);
        a.min(b).min(c.min(d)) < time
    }

    #[inline(always)]
    fn mark(&mut self, option: usize, mark: Visited, state: &State) {
        self.marks[option] = mark;
        self.marked.push(option as u32);
        if mark == Visited::Implied && state.values[option] == CHOSEN {
            for item in state.heads[option] {
                self.covered_at[item as usize] = state.origins[option].time;
            }
            self.covered_at[state.columns.len()] = u32::MAX;
        }
    }

    fn minimise(&mut self, state: &State, clauses: &Clauses) {
        let mut kept = 1;
        for index in 1..self.clause.len() {
            if !self.follows(self.clause[index] as usize / 2, 0, state, clauses) {
                self.clause[kept] = self.clause[index];
                kept += 1;
            }
        }
        self.clause.truncate(kept);
    }

    /// Whether an option's value follows from earlier literals of the clause.
    fn follows(&mut self, option: usize, depth: u32, state: &State, clauses: &Clauses) -> bool {
        let Origin { reason, time, .. } = state.origins[option];
        if reason == Reason::Decision || depth > DEEPEST {
            return false;
        }
        let (entries, shift) = causes(&reason, state, clauses);
        for other in entries.iter().map(|entry| (entry >> shift) as usize).filter(|&other| other != option) {
            self.steps += 1;
            let Some(cause) = self.new_cause(other, time, state) else { continue };
            if self.marks[cause] == Visited::Needed || !self.has_level[state.origins[cause].level as usize] {
                return false;
            }
            let follows = self.follows(cause, depth + 1, state, clauses);
            self.mark(cause, if follows { Visited::Implied } else { Visited::Needed }, state);
            if !follows {
                return false;
            }
        }
        true
    }

    fn finish(&mut self, state: &State) {
        (self.glue, self.level) = (1, 0);
        for index in 1..self.clause.len() {
            let level = state.origins[self.clause[index] as usize / 2].level;
            self.glue += u32::from(std::mem::take(&mut self.has_level[level as usize]));
            if level > self.level {
                self.level = level;
                self.clause.swap(1, index);
            }
        }
        for option in self.marked.drain(..).map(|option| option as usize) {
            self.marks[option] = Visited::Unseen;
            state.heads[option].iter().for_each(|&item| self.covered_at[item as usize] = u32::MAX);
        }
    }
}
