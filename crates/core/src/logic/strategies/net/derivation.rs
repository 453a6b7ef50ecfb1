//! A line of reasoning, trimmed to what it uses and free of the trial that found it. Proof and words both come from it.

use std::rc::Rc;

use super::graph::{Id, ranked};
use super::table::Subject;
use super::trail::{Reason, State};
use super::trial::{Bookmark, Clash, Trial};
use crate::grid::Candidate;
use crate::logic::proof::{Branch, Inference, Unit};

/// An assumption and what follows from it.
pub(super) struct Derivation {
    pub(super) assumed: Candidate,
    pub(super) moves: Vec<Deduction>,
}

/// A candidate that a move needs to be off.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Loss {
    pub(super) lost: Candidate,
    /// The placement that takes it away, and their link. Otherwise an earlier move has removed it.
    pub(super) to: Option<(Candidate, Unit)>,
}

pub(super) struct Deduction {
    pub(super) losses: Vec<Loss>,
    pub(super) kind: DeductionKind,
}

pub(super) enum DeductionKind {
    /// The last candidate of a truth is on.
    Single(Unit, Candidate),
    /// An intersection, pair or X-Wing.
    Pattern { truths: Vec<Unit>, links: Vec<Unit>, held: Vec<Candidate>, removes: Vec<Candidate> },
    /// If it removes nothing, it cannot be met at all.
    Table { subject: Rc<Subject>, removes: Vec<Candidate> },
    /// An inner assumption fails.
    Inner(Rc<Derivation>),
    /// A truth has no candidate left.
    Empty(Unit),
    /// The losses themselves are what the line set out to show.
    Goal,
}

impl Derivation {
    pub(super) fn branch(&self) -> Branch {
        let mut then = Vec::new();
        for Deduction { losses, kind } in &self.moves {
            for sees in losses.iter().filter_map(|loss| Some(Inference::Sees(loss.to?.1))) {
                if !then.contains(&sees) {
                    then.push(sees);
                }
            }
            then.extend(match kind {
                DeductionKind::Single(truth, _) | DeductionKind::Empty(truth) => Some(Inference::Last(*truth)),
                DeductionKind::Pattern { truths, links, .. } => Some(Inference::count(truths.clone(), links.clone())),
                DeductionKind::Table { subject, .. } => Some(subject.inference.clone()),
                DeductionKind::Inner(line) => Some(Inference::Suppose(line.branch())),
                DeductionKind::Goal => None,
            });
        }
        Branch { assume: self.assumed, then }
    }
}

impl Trial<'_> {
    pub(super) fn line_to_clash(&mut self, clash: Clash, start: Bookmark) -> Derivation {
        let kind = match clash {
            Clash::Empty(truth, _) => DeductionKind::Empty(self.graph.units[truth as usize]),
            Clash::Table(table) => self.table(table, Vec::new()),
        };
        self.line(&self.clash_causes(clash), kind, start)
    }

    /// The line from the assumption at `start` to a last move that needs `roots`.
    pub(super) fn line(&mut self, roots: &[Id], last: DeductionKind, start: Bookmark) -> Derivation {
        self.gather(roots, start);
        let own = self.met.iter().map(|&id| (self.trail.when(id), id)).filter(|&(when, _)| when > start.facts);
        let facts = ranked(own.collect());
        let mut moves = Vec::new();
        // One pattern or sum may remove several candidates, which then stand together on the trail.
        for group in facts.chunk_by(|&a, &b| self.trail.reason(a) == self.trail.reason(b)) {
            let mut causes = Vec::new();
            group.iter().for_each(|&id| self.causes(id, &mut |cause| causes.push(cause)));
            moves.extend(self.kind(group).map(|kind| Deduction { losses: self.losses(&causes), kind }));
        }
        moves.push(Deduction { losses: self.losses(roots), kind: last });
        Derivation { assumed: self.graph.candidate(self.trail[start.facts]), moves }
    }

    fn losses(&self, causes: &[Id]) -> Vec<Loss> {
        let mut losses = Vec::new();
        for &id in causes.iter().filter(|&&id| !self.is_on(id)) {
            let to = match self.trail.reason(id) {
                Reason::Sees(by, link) => Some((self.graph.candidate(by), self.graph.units[link as usize])),
                _ => None,
            };
            let loss = Loss { lost: self.graph.candidate(id), to };
            if !losses.contains(&loss) {
                losses.push(loss);
            }
        }
        losses
    }

    fn kind(&self, group: &[Id]) -> Option<DeductionKind> {
        let (graph, id) = (self.graph, group[0]);
        let removes = group.iter().map(|&id| graph.candidate(id)).collect();
        match self.trail.reason(id) {
            Reason::Assumed | Reason::Sees(..) => None,
            Reason::Last(truth) => Some(DeductionKind::Single(graph.units[truth as usize], graph.candidate(id))),
            Reason::Lemma(index) => self.lemmas[index as usize].line.clone().map(DeductionKind::Inner),
            Reason::Table(table) => Some(self.table(table, removes)),
            Reason::Pattern(index) => {
                let pattern = self.patterns[index as usize];
                let count = if pattern.truths[0] == pattern.truths[1] { 1 } else { 2 };
                let units = |ids: [u32; 2]| ids[..count].iter().map(|&unit| graph.units[unit as usize]).collect();
                let stood =
                    |&&other: &&Id| self.state(other) != State::Off || self.trail.when(other) > self.trail.when(id);
                let held = pattern.truths[..count].iter().flat_map(|&truth| graph.members(truth)).filter(stood);
                let held = held.map(|&other| graph.candidate(other)).collect();
                Some(DeductionKind::Pattern {
                    truths: units(pattern.truths),
                    links: units(pattern.links),
                    held,
                    removes,
                })
            }
        }
    }

    fn table(&self, table: u32, removes: Vec<Candidate>) -> DeductionKind {
        DeductionKind::Table { subject: self.graph.tables[table as usize].subject.clone(), removes }
    }
}
