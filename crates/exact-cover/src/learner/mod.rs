//! Conflict-driven clause learning.

mod analysis;
mod clauses;
mod items;
mod lookahead;
mod order;
mod rivals;
mod state;

use analysis::Analysis;
use clauses::{Clauses, PERMANENT};
use order::Order;
use state::{Literal, Reason, State};

use crate::{Event, Matrix, Search};

/// Conflicts before the first restart.
const FIRST_RESTART: u64 = 400;
/// Each later wait is longer by one part in this many of the conflicts so far. Restarts help a short search out of a bad
/// start, but set back a long proof.
const RESTART_SHARE: u64 = 2;
/// If so many conflicts bring no solution, most of the work is a proof that there is none elsewhere.
const SEEKING_CONFLICTS: u64 = 2000;

/// Clause learning, as in a SAT solver, but with the items propagated by counting and not as clauses.
///
/// It settles problems that are far beyond [`DancingLinks`](crate::DancingLinks). It is the worse way to list many
/// solutions, since it keeps a clause for each.
pub struct Learner {
    state: State,
    clauses: Clauses,
    analysis: Analysis,
    order: Order,
    /// How much of the trail has been propagated through the clauses.
    propagated: usize,
    conflicts: u64,
    guesses: u64,
    next_restart: u64,
    steps: u64,
    /// How much of the trail needed no decision when the first solution was found. The rest holds only for the others.
    proved: Option<usize>,
    exhausted: bool,
}

impl Learner {
    /// A search of `matrix`, not yet begun.
    pub fn new(matrix: &Matrix) -> Self {
        let (state, options) = (State::new(matrix), matrix.option_count());
        Self {
            order: Order::new(&state, matrix.required_count()),
            state,
            clauses: Clauses::new(options),
            analysis: Analysis::new(options, matrix.item_count()),
            propagated: 0,
            conflicts: 0,
            guesses: 0,
            next_restart: 0,
            steps: 100 * options as u64,
            proved: None,
            exhausted: false,
        }
    }

    /// Options that it has proved to be in every solution.
    pub fn certain(&self) -> Vec<usize> {
        chosen(&self.state.trail[..self.proved.unwrap_or(self.state.root_length())])
    }

    fn propagate(&mut self) -> Result<(), Reason> {
        loop {
            self.state.propagate().map_err(Reason::Item)?;
            let pending = &self.state.trail[self.propagated..];
            let Some(at) = pending.iter().position(|&literal| self.clauses.is_watched(literal ^ 1)) else {
                self.propagated = self.state.trail.len();
                return Ok(());
            };
            self.propagated += at + 1;
            if let Some(clause) = self.clauses.propagate(pending[at] ^ 1, &mut self.state) {
                return Err(Reason::Clause(clause));
            }
        }
    }

    fn backjump(&mut self, level: u32) {
        self.state.backjump(level);
        self.propagated = self.propagated.min(self.state.trail.len());
    }

    /// Stores the analysis's clause, and goes back to where it forces its first literal.
    fn assert_clause(&mut self, glue: u32) {
        self.backjump(self.analysis.level);
        match self.analysis.clause[..] {
            [] => self.exhausted = true,
            [only] => self.state.assign(only, Reason::Decision),
            [first, ..] => self.state.assign(first, Reason::Clause(self.clauses.add(&self.analysis.clause, glue))),
        }
    }

    fn resolve(&mut self, conflict: Reason) {
        if self.state.level() == 0 {
            self.exhausted = true;
            return;
        }
        self.conflicts += 1;
        self.clauses.now = self.conflicts;
        self.analysis.learn(conflict, &self.state, &mut self.clauses, &mut self.order);
        self.assert_clause(self.analysis.glue);
        self.order.age();
    }

    fn seeks_solution(&self) -> bool {
        self.proved.is_none() && self.conflicts < SEEKING_CONFLICTS
    }

    fn restart(&mut self) {
        self.backjump(0);
        self.next_restart = self.conflicts + FIRST_RESTART + self.conflicts / RESTART_SHARE;
    }

    /// Takes the solution, and forbids the decisions that led to it.
    fn take_solution(&mut self) -> Vec<usize> {
        self.proved.get_or_insert(self.state.root_length());
        let State { trail, decisions, .. } = &self.state;
        let solution = chosen(trail);
        let negated: Vec<Literal> = decisions.iter().rev().map(|&time| trail[time as usize] ^ 1).collect();
        (self.analysis.clause, self.analysis.level) = (negated, self.state.level().saturating_sub(1));
        self.steps += trail.len() as u64;
        self.assert_clause(PERMANENT);
        solution
    }
}

/// The options that some literals choose.
fn chosen(literals: &[Literal]) -> Vec<usize> {
    literals.iter().filter(|&literal| literal & 1 == 0).map(|&literal| literal as usize / 2).collect()
}

impl Search for Learner {
    fn advance(&mut self, until: u64) -> Event {
        while !self.exhausted {
            if self.work() >= until {
                return Event::Paused;
            } else if let Err(conflict) = self.propagate() {
                self.resolve(conflict);
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if self.clauses.is_full() {
                self.clauses.reduce(&mut self.state);
            } else if let Some(option) =
                self.look_ahead().or_else(|| self.order.choose(&self.state, self.seeks_solution()))
            {
                self.guesses += 1;
                self.steps += self.state.columns.len() as u64 / 2;
                self.state.decide(2 * option);
            } else {
                return Event::Solution(self.take_solution());
            }
        }
        Event::Exhausted
    }

    fn work(&self) -> u64 {
        (self.steps + 2 * self.clauses.steps + 5 * self.analysis.steps + 14 * self.state.steps) / 4
    }

    fn guesses(&self) -> u64 {
        self.guesses
    }
}
