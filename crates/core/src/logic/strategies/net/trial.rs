//! Assumptions and their consequences, on a trail that can be wound back. Each fact keeps its reason.

use std::rc::Rc;

use super::derivation::Derivation;
use super::graph::{CandidateGraph, Id, UnitId};
use crate::{Budget, OutOfBudget};

/// In [`Trial::left`], a unit's count of candidates sits above the sum of their ids, which names the last one.
const ONE: u32 = 1 << 24;

/// Added to the count of a zone that is no house, so that it never seems to be down to its last candidate.
const NO_TRUTH: u32 = 128 * ONE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Open,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Assumed,
    /// Off, since it shares this link with a candidate that is on.
    Sees(Id, UnitId),
    /// On, as the last of a truth.
    Last(UnitId),
    /// Off, by an index into [`Trial::patterns`].
    Pattern(u32),
    /// Off, since it is in no filling of a table.
    Table(u32),
    /// Off, by an index into [`Trial::lemmas`].
    Lemma(u32),
}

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
    /// with the strong links of cells alone,
    CellChains,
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
    pub(super) state: Vec<State>,
    pub(super) reason: Vec<Reason>,
    /// Each fact's place on the trail.
    pub(super) when: Vec<u32>,
    pub(super) trail: Vec<Id>,
    /// The facts before this place have been taken out of `left`.
    pub(super) counted: usize,
    left: Vec<u32>,
    pub(super) patterns: Vec<Pattern>,
    pub(super) lemmas: Vec<Lemma>,
    /// If given, the only assumptions to try directly inside the outermost one.
    pub(super) shortlist: Option<Vec<Id>>,
    /// The most candidates in a chain.
    pub(crate) horizon: usize,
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

impl<'w> Trial<'w> {
    pub(crate) fn new(graph: &'w CandidateGraph) -> Self {
        let count = graph.candidates.len();
        let left = |unit| {
            graph.members(unit).iter().fold(if unit < graph.truths { 0 } else { NO_TRUTH }, |sum, id| sum + ONE + id)
        };
        Self {
            graph,
            state: vec![State::Open; count],
            reason: vec![Reason::Assumed; count],
            when: vec![0; count],
            trail: Vec::with_capacity(count),
            counted: 0,
            left: (0..graph.units.len() as UnitId).map(left).collect(),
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
        for &id in self.trail.get(to.facts..self.counted).unwrap_or_default() {
            if self.state[id as usize] == State::Off {
                self.graph.homes(id).iter().for_each(|&unit| self.left[unit as usize] += ONE + id);
            }
        }
        self.trail.drain(to.facts..).for_each(|id| self.state[id as usize] = State::Open);
        self.counted = self.counted.min(to.facts);
        self.patterns.truncate(to.patterns);
        self.lemmas.truncate(to.lemmas);
        self.placements = to.placements;
    }

    /// Takes back every assumption.
    pub(crate) fn reset(&mut self) {
        self.rewind(Bookmark::default());
    }

    #[inline]
    pub(super) fn state(&self, id: Id) -> State {
        self.state[id as usize]
    }

    pub(crate) fn is_on(&self, id: Id) -> bool {
        self.state(id) == State::On
    }

    /// The facts so far, in order.
    pub(crate) fn facts(&self) -> &[Id] {
        &self.trail
    }

    /// How many candidates of a unit have not been counted out, and the sum of their ids.
    #[inline]
    pub(super) fn left(&self, unit: UnitId) -> (u32, u32) {
        let left = self.left[unit as usize];
        (left / ONE, left % ONE)
    }

    #[inline]
    pub(super) fn record(&mut self, id: Id, state: State, reason: Reason) {
        self.state[id as usize] = state;
        self.reason[id as usize] = reason;
        self.when[id as usize] = self.trail.len() as u32;
        self.trail.push(id);
    }

    /// Also turns its rivals off, so two rivals are never both on. `skip` is 1 to leave out its own cell.
    #[inline]
    pub(super) fn turn_on(&mut self, id: Id, reason: Reason, skip: usize) {
        let graph = self.graph;
        self.record(id, State::On, reason);
        for &link in &graph.homes(id)[skip..] {
            for &rival in graph.members(link) {
                if self.state(rival) == State::Open {
                    self.record(rival, State::Off, Reason::Sees(id, link));
                }
            }
        }
    }

    /// Takes a fact that is off out of its units, and says whether a truth is down to one candidate or none.
    #[inline]
    pub(super) fn count_out(&mut self, id: Id) -> bool {
        let mut tight = false;
        for &unit in self.graph.homes(id) {
            let left = &mut self.left[unit as usize];
            *left -= ONE + id;
            tight |= *left < 2 * ONE;
        }
        tight
    }

    /// Assumes an open candidate on or off, and follows that until it clashes or runs dry.
    pub(crate) fn assume(
        &mut self,
        id: Id,
        on: bool,
        method: Method,
        budget: &mut Budget,
    ) -> Result<Option<Clash>, OutOfBudget> {
        let Method(reach, inner) = method;
        let work = std::mem::take(&mut self.work) as u64;
        self.spent += work;
        budget.spend(work)?;
        let start = self.bookmark();
        let skip = usize::from(matches!(reach, Reach::DigitChains | Reach::DigitNet));
        if on {
            self.turn_on(id, Reason::Assumed, skip);
        } else {
            self.record(id, State::Off, Reason::Assumed);
        }
        match reach {
            Reach::DigitNet => Ok(self.singles(skip)),
            Reach::Net | Reach::PatternNet => match self.spread(reach, start) {
                None if !inner.is_empty() => self.nest(method, start, budget),
                clash => Ok(clash),
            },
            _ => Ok(self.chains(start.facts, reach, skip)),
        }
    }

    /// Breadth first, through the truths that had two candidates when the assumption was made.
    fn chains(&mut self, mut next: usize, reach: Reach, skip: usize) -> Option<Clash> {
        let graph = self.graph;
        let (mut length, mut longer_from) = (2, self.trail.len());
        while let Some(&id) = self.trail.get(next) {
            if next == longer_from {
                (length, longer_from) = (length + 2, self.trail.len());
            }
            if length > self.horizon {
                break;
            }
            next += 1;
            if self.is_on(id) {
                continue;
            }
            for &unit in if reach == Reach::CellChains { &graph.homes(id)[..1] } else { &graph.homes(id)[skip..] } {
                let (count, sum) = self.left(unit);
                if count == 2 && self.state(sum - id) == State::Open {
                    self.turn_on(sum - id, Reason::Last(unit), skip);
                } else if (count <= 2 || reach == Reach::Forks && unit < graph.truths)
                    && graph.members(unit).iter().all(|&member| self.state(member) == State::Off)
                {
                    return Some(Clash::Empty(unit, if count == 2 { sum - id } else { id }));
                }
            }
        }
        None
    }

    /// Breadth first, placing the last candidate of each truth.
    fn singles(&mut self, skip: usize) -> Option<Clash> {
        let graph = self.graph;
        while let Some(&id) = self.trail.get(self.counted) {
            self.counted += 1;
            if self.is_on(id) || !self.count_out(id) {
                continue;
            }
            for &unit in &graph.homes(id)[skip..] {
                match self.left(unit) {
                    (0, _) => return Some(Clash::Empty(unit, id)),
                    (1, last) if self.state(last) == State::Off => return Some(Clash::Empty(unit, last)),
                    (1, last) if self.state(last) == State::Open => self.turn_on(last, Reason::Last(unit), skip),
                    _ => {}
                }
            }
        }
        None
    }

    /// Draws the consequences of the facts not yet counted, by singles as far as they go, then tables, then patterns.
    pub(super) fn spread(&mut self, reach: Reach, start: Bookmark) -> Option<Clash> {
        let (mut summed, mut scanned) = (self.counted, self.counted);
        loop {
            let clash = if self.cones.is_empty() { self.singles(0) } else { self.cheapest_singles(start) };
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
