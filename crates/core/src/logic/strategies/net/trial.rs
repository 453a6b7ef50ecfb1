//! Assumptions and their consequences, on a trail that can be wound back. Each fact keeps its reason.

use std::rc::Rc;

use super::derivation::Derivation;
use super::graph::{CandidateGraph, Id, UnitId};
use super::sizes::Claim;
use super::trail::{Reason, State, Trail};
use crate::{Budget, OutOfBudget};

/// In [`Trial::left`], a unit's count of candidates sits above the sum of their ids, which names the last one.
const ONE: u32 = 1 << 24;

/// Added to the count of a unit that needs no candidate, so that it never seems to be down to its last: a zone that is
/// no house, or a unit with a candidate that is on.
pub(super) const SATISFIED: u32 = 65;

/// One or two truths whose candidates lie in as many links. With one, each pair repeats itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pattern {
    pub(super) truths: [UnitId; 2],
    pub(super) links: [UnitId; 2],
}

/// An inner assumption that failed.
pub(super) struct Lemma {
    /// The outer facts that it rests on.
    pub(super) premises: Vec<Id>,
    pub(super) size: usize,
    pub(super) line: Option<Rc<Derivation>>,
}

/// A contradiction.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Clash {
    /// A truth has lost every candidate, this one last.
    Empty(UnitId, Id),
    /// A table has lost every filling.
    Table(u32),
}

/// How consequences are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Chains, in which each fact has one cause: on one digit,
    DigitChains,
    /// of any kind,
    Chains,
    /// or several at once, which between them empty a truth.
    Forks,
    /// Nets, in which facts combine: singles of one digit,
    DigitNet,
    /// all singles, and tables,
    Net,
    /// or also intersections, pairs and X-Wings.
    PatternNet,
}

/// A reach, and the inner assumptions to try, in order, whenever it runs dry.
#[derive(Clone, Copy)]
pub(crate) struct Method(pub(crate) Reach, pub(crate) &'static [Method]);

/// A point to wind back to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bookmark {
    pub(super) facts: usize,
    patterns: usize,
    lemmas: usize,
    pub(super) placements: u32,
}

pub(crate) struct Trial<'w> {
    pub(crate) graph: &'w CandidateGraph,
    pub(super) trail: Trail,
    /// The facts before this place have been taken out of `left`.
    pub(super) counted: usize,
    left: Vec<u32>,
    /// `left` before any fact.
    full: Vec<u32>,
    /// Room for the units that a batch of facts has left short of candidates, each with what else its step needs.
    short: Vec<(UnitId, u32)>,
    pub(super) patterns: Vec<Pattern>,
    pub(super) lemmas: Vec<Lemma>,
    /// If given, the only assumptions to try directly inside the outermost one.
    pub(super) shortlist: Option<Vec<Id>>,
    /// The most candidates in a chain.
    pub(super) horizon: usize,
    /// Whether lemmas keep their lines, to be told.
    pub(super) keeps_lines: bool,
    /// If not empty, nets grow by their cheapest single first: see `cheapest_first`.
    pub(super) cones: Vec<u128>,
    pub(super) placements: u32,
    /// For walks back through the reasons: a fact has been met if its stamp is the clock.
    pub(super) stamps: Vec<u32>,
    pub(super) clock: u32,
    pub(super) met: Vec<Id>,
    /// Room for applying a table.
    pub(super) scratch: (Vec<u64>, Vec<Id>),
    /// Room for a bit for each table.
    pub(super) touched: Vec<u64>,
    /// Work done and not yet charged to a budget.
    pub(super) work: usize,
    /// Work charged.
    pub(super) spent: u64,
}

/// What a fact adds to [`Trial::left`] in each of its units.
#[inline]
fn change(trail: &Trail, id: Id) -> u32 {
    std::hint::select_unpredictable(trail.is_on(id), SATISFIED * ONE, (ONE + id).wrapping_neg())
}

/// Visits a candidate's units. Most have four, a cell and three houses, for which the loop is unrolled.
#[inline]
fn each_unit(homes: &[UnitId], mut visit: impl FnMut(UnitId)) {
    match <&[UnitId; 4]>::try_from(homes) {
        Ok(four) => four.iter().for_each(|&unit| visit(unit)),
        Err(_) => homes.iter().for_each(|&unit| visit(unit)),
    }
}

impl<'w> Trial<'w> {
    pub(crate) fn new(graph: &'w CandidateGraph) -> Self {
        let count = graph.candidates.len();
        let tally = |unit| {
            let extra = if unit < graph.truths { 0 } else { SATISFIED * ONE };
            graph.members(unit).iter().fold(extra, |sum, id| sum + ONE + id)
        };
        let full: Vec<u32> = (0..graph.units.len() as UnitId).map(tally).collect();
        Self {
            graph,
            trail: Trail::new(count),
            counted: 0,
            left: full.clone(),
            full,
            short: vec![(0, 0); graph.memberships() + 1],
            patterns: Vec::new(),
            lemmas: Vec::new(),
            shortlist: None,
            horizon: usize::MAX,
            keeps_lines: false,
            cones: Vec::new(),
            placements: 0,
            stamps: vec![0; count],
            clock: 0,
            met: Vec::new(),
            scratch: Default::default(),
            touched: vec![0; graph.tables.len().div_ceil(64)],
            work: 4 * count,
            spent: 0,
        }
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        let (facts, patterns, lemmas) = (self.trail.len(), self.patterns.len(), self.lemmas.len());
        Bookmark { facts, patterns, lemmas, placements: self.placements }
    }

    pub(super) fn rewind(&mut self, to: Bookmark) {
        self.work += 2 * (self.trail.len() - to.facts);
        if to.facts == 0 && 64 * self.counted > self.left.len() {
            self.left.copy_from_slice(&self.full);
        } else {
            for &id in self.trail.get(to.facts..self.counted).unwrap_or_default() {
                let (change, left) = (change(&self.trail, id), &mut self.left[..]);
                each_unit(self.graph.homes(id), |unit| left[unit as usize] = left[unit as usize].wrapping_sub(change));
            }
        }
        self.trail.truncate(to.facts);
        self.counted = self.counted.min(to.facts);
        self.patterns.truncate(to.patterns);
        self.lemmas.truncate(to.lemmas);
        self.placements = to.placements;
    }

    /// Takes back every assumption.
    pub(super) fn reset(&mut self) {
        self.rewind(Bookmark::default());
    }

    #[inline]
    pub(super) fn state(&self, id: Id) -> State {
        self.trail.state(id)
    }

    #[inline]
    pub(super) fn is_on(&self, id: Id) -> bool {
        self.trail.is_on(id)
    }

    pub(crate) fn shows(&self, claim: Claim) -> bool {
        self.state(claim.id()) == if claim.is_on() { State::On } else { State::Off }
    }

    /// How many candidates of a unit have not been counted out, and the sum of their ids.
    #[inline]
    pub(super) fn left(&self, unit: UnitId) -> (u32, u32) {
        let left = self.left[unit as usize];
        (left / ONE, left % ONE)
    }

    /// Also turns its rivals off, so two rivals are never both on. Without `in_cells`, those of its own cell stay.
    #[inline]
    pub(super) fn turn_on(&mut self, id: Id, reason: Reason, in_cells: bool) {
        self.trail.push(id, State::On, reason);
        self.trail.push_rivals(id, self.graph.rivals(id, in_cells));
    }

    /// Counts the facts before this place of the trail. Lists in `short` each truth that is down to one candidate or
    /// none, with what it has left at that moment, and gives their number.
    #[inline]
    pub(super) fn count_up_to(&mut self, end: usize) -> usize {
        let (graph, left, short) = (self.graph, &mut self.left[..], &mut self.short[..]);
        let mut found = 0;
        for &id in &self.trail[self.counted..end] {
            let change = change(&self.trail, id);
            each_unit(graph.homes(id), |unit| {
                let now = left[unit as usize].wrapping_add(change);
                left[unit as usize] = now;
                short[found] = (unit, now);
                found += usize::from(now < 2 * ONE);
            });
        }
        self.counted = end;
        found
    }

    /// Assumes an open candidate on or off, and charges the work so far.
    #[inline]
    pub(super) fn suppose(&mut self, id: Id, on: bool, in_cells: bool, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let work = std::mem::take(&mut self.work) as u64;
        self.spent += work;
        budget.spend(work)?;
        if on {
            self.turn_on(id, Reason::Assumed, in_cells);
        } else {
            self.trail.push(id, State::Off, Reason::Assumed);
        }
        Ok(())
    }

    /// The same, and follows that until it clashes or runs dry.
    pub(super) fn assume(
        &mut self,
        id: Id,
        on: bool,
        method: Method,
        budget: &mut Budget,
    ) -> Result<Option<Clash>, OutOfBudget> {
        let (Method(reach, inner), start) = (method, self.bookmark());
        let in_cells = !matches!(reach, Reach::DigitChains | Reach::DigitNet);
        self.suppose(id, on, in_cells, budget)?;
        match reach {
            Reach::DigitNet => Ok(self.singles(in_cells)),
            Reach::Net | Reach::PatternNet => match self.spread(reach, start) {
                None if !inner.is_empty() => self.nest(method, start, budget),
                clash => Ok(clash),
            },
            _ => Ok(self.chains(start.facts, reach, in_cells)),
        }
    }

    /// Breadth first, through the truths that had two candidates when the assumption was made.
    fn chains(&mut self, mut next: usize, reach: Reach, in_cells: bool) -> Option<Clash> {
        let graph = self.graph;
        let first_unit = if in_cells { 0 } else { graph.cells };
        let too_full = if reach == Reach::Forks { SATISFIED } else { 3 } * ONE;
        for _length in (2..=self.horizon).step_by(2) {
            let (level, mut found) = (&self.trail[next..], 0);
            if level.is_empty() {
                break;
            }
            next += level.len();
            let (left, short) = (&self.left[..], &mut self.short[..]);
            for &id in level {
                let limit = if self.trail.is_on(id) { 0 } else { too_full };
                each_unit(graph.homes(id), |unit| {
                    short[found] = (unit, id);
                    found += usize::from((left[unit as usize] < limit) & (unit >= first_unit));
                });
            }
            for index in 0..found {
                let (unit, id) = self.short[index];
                let (count, sum) = self.left(unit);
                if count == 2 {
                    match self.state(sum - id) {
                        State::Open => self.turn_on(sum - id, Reason::Last(unit), in_cells),
                        State::Off => return Some(Clash::Empty(unit, sum - id)),
                        State::On => {}
                    }
                } else if graph.members(unit).iter().all(|&member| self.state(member) == State::Off) {
                    return Some(Clash::Empty(unit, id));
                }
            }
        }
        None
    }

    /// Breadth first, placing the last candidate of each truth.
    fn singles(&mut self, in_cells: bool) -> Option<Clash> {
        let mut clash = None;
        while clash.is_none() && self.counted < self.trail.len() {
            clash = self.round_of_singles(in_cells);
        }
        clash
    }

    /// Counts the latest facts, and places the singles that they leave.
    pub(super) fn round_of_singles(&mut self, in_cells: bool) -> Option<Clash> {
        let graph = self.graph;
        for index in 0..self.count_up_to(self.trail.len()) {
            let (unit, left) = self.short[index];
            if !in_cells && unit < graph.cells {
                continue;
            }
            let Some(last) = left.checked_sub(ONE) else {
                let latest = graph.members(unit).iter().max_by_key(|&&id| self.trail.when(id));
                return latest.map(|&id| Clash::Empty(unit, id));
            };
            match self.state(last) {
                State::Open => self.turn_on(last, Reason::Last(unit), in_cells),
                State::Off => return Some(Clash::Empty(unit, last)),
                State::On => {}
            }
        }
        None
    }

    /// Draws the consequences of the facts not yet counted, by singles as far as they go, then tables, then patterns.
    pub(super) fn spread(&mut self, reach: Reach, start: Bookmark) -> Option<Clash> {
        let (mut summed, mut scanned) = (self.counted, self.counted);
        loop {
            let clash = if self.cones.is_empty() { self.singles(true) } else { self.cheapest_singles(start) };
            let known = self.trail.len();
            if let Some(clash) = clash.or_else(|| self.use_tables(std::mem::replace(&mut summed, known))) {
                return Some(clash);
            }
            if reach == Reach::PatternNet && self.trail.len() == known {
                self.use_patterns(std::mem::replace(&mut scanned, known));
            }
            if self.trail.len() == known {
                return None;
            }
        }
    }
}
