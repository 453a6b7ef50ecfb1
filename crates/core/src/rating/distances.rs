//! How far chains reach from many assumptions at once, each of which has a bit in every [`Block`].
//!
//! The assumptions are the wrong ones: a false candidate on, or a true one off.

use super::findings::{Done, Findings};
use crate::OutOfBudget;
use crate::logic::locked::Searcher;
use crate::logic::net::{Block, CandidateGraph, Id, Rival};

/// The most sets that a search keeps: 16 MB. On a large grid, this ends the longest chains.
const MOST_SETS: usize = 1 << 19;

/// A candidate that is at one end of some strong links.
struct Linked<'g> {
    id: Id,
    partners: &'g [Id],
    rivals: &'g [Rival],
}

pub(super) struct Distances<'g> {
    graph: &'g CandidateGraph,
    links: Vec<Linked<'g>>,
    /// For each number of strong links from 0, and each candidate, the assumptions that turn it off within that many.
    off: Vec<Block>,
    /// For each candidate, the assumptions that have turned it on.
    on: Vec<Block>,
    depth: usize,
}

impl<'g> Distances<'g> {
    pub(super) fn new(graph: &'g CandidateGraph) -> Self {
        let linked = graph.ids().map(|id| (id, graph.partners(id))).filter(|(_, partners)| !partners.is_empty());
        let mut links = Vec::with_capacity(graph.candidates.len());
        links.extend(linked.map(|(id, partners)| Linked { id, partners, rivals: graph.rivals(id, true) }));
        Self { graph, links, off: Vec::with_capacity(12 * graph.candidates.len()), on: Vec::new(), depth: 0 }
    }

    /// Begins again, with the wrong assumptions about some candidates.
    pub(super) fn start(&mut self, findings: &mut Findings, batch: &[Id]) -> Done {
        for sets in [&mut self.off, &mut self.on] {
            sets.clear();
            sets.resize(self.graph.candidates.len(), Block::EMPTY);
        }
        self.depth = 0;
        for (place, &id) in batch.iter().enumerate() {
            let mut turn_off = |id: Id| self.off[id as usize] = self.off[id as usize] | Block::only(place);
            if findings.is_true(self.graph.candidate(id)) {
                turn_off(id);
            } else {
                self.graph.rivals(id, true).iter().for_each(|rival| turn_off(rival.id));
            }
        }
        findings.spend(self.off.len() + batch.len() * findings.board.layout().size() / 4)
    }

    /// Follows one more strong link from some of the assumptions, and tells whether any of them got further.
    pub(super) fn advance(&mut self, findings: &mut Findings, followed: Block) -> Result<bool, OutOfBudget> {
        let (count, mut work) = (self.on.len(), 0);
        if self.off.len() + count > MOST_SETS {
            return Ok(false);
        }
        self.off.extend_from_within(self.depth * count..);
        let (before, after) = self.off[self.depth * count..].split_at_mut(count);
        for &Linked { id, partners, rivals } in &self.links {
            let forcing = partners.iter().fold(Block::EMPTY, |all, &partner| all | before[partner as usize]);
            let fresh = (forcing & followed) - self.on[id as usize];
            if !fresh.is_empty() {
                self.on[id as usize] = self.on[id as usize] | fresh;
                rivals.iter().for_each(|rival| after[rival.id as usize] = after[rival.id as usize] | fresh);
                work += rivals.len();
            }
        }
        self.depth += 1;
        findings.spend((count + self.links.len() + work) / 4)?;
        Ok(work > 0)
    }

    /// The most strong links that have been followed.
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// The assumptions that turn a candidate off within some strong links.
    #[inline]
    pub(super) fn turning_off(&self, id: Id, depth: usize) -> Block {
        self.off[depth.min(self.depth) * self.on.len() + id as usize]
    }

    /// The fewest strong links by which an assumption turns a candidate off, or more than were followed.
    #[inline]
    pub(super) fn links_to(&self, place: usize, id: Id) -> usize {
        self.off[id as usize..].iter().step_by(self.on.len()).filter(|set| !set.contains(place)).count()
    }
}

/// For each false candidate, the nodes of the shortest chain from its being on to its being off, if there is one.
pub(super) fn refutations(findings: &mut Findings, graph: &CandidateGraph) -> Vec<Option<usize>> {
    let (mut lengths, mut distances) = (vec![None; graph.candidates.len()], Distances::new(graph));
    let ids: Vec<Id> = graph.ids().filter(|&id| !findings.is_true(graph.candidate(id))).collect();
    // What was found before the work ran out still stands.
    let _ = ids.chunks(Block::BITS).try_for_each(|batch| {
        distances.start(findings, batch)?;
        let mut refuted = Block::EMPTY;
        while distances.advance(findings, Block::ALL - refuted)? {
            let last = &distances.off[distances.depth * graph.candidates.len()..];
            for (place, &id) in batch.iter().enumerate() {
                if last[id as usize].contains(place) & !refuted.contains(place) {
                    refuted = refuted | Block::only(place);
                    lengths[id as usize] = Some(2 * distances.depth + 2);
                }
            }
        }
        Done::Ok(())
    });
    lengths
}
