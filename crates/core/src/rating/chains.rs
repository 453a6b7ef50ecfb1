//! Chains, in which each link follows from the one before: those that fail, and those from every case of a truth.
//!
//! The scale counts the chain that a [`Trial`] meets first, which is nearly always a shortest one. So the lengths come
//! from [`Distances`], and a trial is run only where the two could differ in a way that matters.

use super::cycles::{self, Links};
use super::distances::Distances;
use super::findings::{Done, Findings, Tenths};
use super::length::{most_nodes, with_length};
use crate::OutOfBudget;
use crate::logic::locked::Searcher;
use crate::logic::net::{Block, CandidateGraph, Claim, Id, Method, Reach, Sizes, Trial};

struct Trials<'g> {
    graph: &'g CandidateGraph,
    /// Built when first needed.
    tools: Option<(Trial<'g>, Sizes)>,
}

impl Trials<'_> {
    /// Assumes a candidate on. Gives the size of any contradiction, up to `limit`.
    fn run(
        &mut self,
        findings: &mut Findings,
        id: Id,
        reach: Reach,
        limit: usize,
    ) -> Result<Option<usize>, OutOfBudget> {
        let (trial, sizes) = self.tools.get_or_insert_with(|| (Trial::new(self.graph), Sizes::new(self.graph)));
        sizes.follow(trial, Claim::new(id, true), Method(reach, &[]), limit, findings.budget)
    }

    /// Whether chains from a case show a claim within `limit` nodes, before they fail.
    fn shows(&mut self, findings: &mut Findings, case: Id, claim: Claim, limit: usize) -> Result<bool, OutOfBudget> {
        self.run(findings, case, Reach::Chains, limit)?;
        Ok(self.tools.as_ref().is_some_and(|(trial, _)| trial.shows(claim)))
    }

    /// Removes a candidate whose shortest chain to a contradiction has `nodes`, if that is within the limit,
    /// and gives its rating. `rating` is given the nodes of the chain that counts.
    fn refute(
        &mut self,
        findings: &mut Findings,
        id: Id,
        nodes: usize,
        rating: impl Fn(usize) -> Tenths,
    ) -> Result<Tenths, OutOfBudget> {
        // A trial finds a chain from its middle, so of two whose halves end at one depth it may meet the longer first.
        let (least, mut most) = (rating(nodes), rating(nodes / 4 * 4 + 2));
        if least <= findings.limit() && least < most && most > findings.floor {
            most = self.run(findings, id, Reach::Chains, nodes + 3)?.map_or(most, |size| rating(size - 1));
        }
        findings.settle(most, self.graph.candidate(id), false);
        Ok(most)
    }
}

/// Chains that fail, and cycles.
pub(super) fn simple(findings: &mut Findings) -> Done {
    let (graph, lengths) = (findings.graph(), findings.refutations());
    let mut trials = Trials { graph, tools: None };
    // Each candidate that a chain removes, the nodes of that, and its easiest rating so far.
    let mut targets = Vec::new();
    for (id, nodes) in graph.ids().zip(lengths).filter_map(|(id, &nodes)| Some((id, nodes?))) {
        targets.push((id, nodes, trials.refute(findings, id, nodes, |nodes| with_length(70, nodes))?));
    }
    let may_gain = |findings: &Findings, least: Tenths, so_far: Tenths| {
        least <= findings.limit() && least < so_far && so_far > findings.floor
    };
    for (id, nodes, so_far) in &mut targets {
        if may_gain(findings, with_length(66, *nodes), *so_far) && findings.is_in_doubt(graph.candidate(*id)) {
            let limit = most_nodes(findings.limit() - 66) + 1;
            if let Some(size) = trials.run(findings, *id, Reach::DigitChains, limit)? {
                *so_far = with_length(66, size - 1).min(*so_far);
                findings.settle(*so_far, graph.candidate(*id), false);
            }
        }
    }
    for (links, base) in [(Links::Digit, 65), (Links::Cells, 65), (Links::Any, 70)] {
        // A cycle is no shorter than the chain for one of its targets, less that target at each end.
        let open =
            targets.iter().filter(|&&(_, nodes, so_far)| may_gain(findings, with_length(base, nodes - 2), so_far));
        let open: Vec<Id> = open.map(|&(id, ..)| id).collect();
        cycles::find(findings, links, base, &open)?;
    }
    Ok(())
}

/// Chains that fail, and what follows by chains from every case of a truth.
pub(super) fn forcing(findings: &mut Findings, base: Tenths) -> Done {
    let (graph, lengths) = (findings.graph(), findings.refutations());
    let (mut trials, mut distances) = (Trials { graph, tools: None }, Distances::new(graph));
    for (id, nodes) in graph.ids().zip(lengths).filter_map(|(id, &nodes)| Some((id, nodes?))) {
        trials.refute(findings, id, nodes, |nodes| with_length(base, nodes + 1))?;
    }
    let limit = |findings: &Findings| most_nodes(findings.limit().saturating_sub(base));
    let ids: Vec<Id> = graph.ids().collect();
    // Read backwards, chains from every case to a conclusion lead from its opposite to every case being off.
    for batch in ids.chunks(Block::BITS) {
        distances.start(findings, batch)?;
        while 2 * distances.depth() + 4 <= limit(findings) && distances.advance(findings, Block::ALL)? {}
        let mut best = vec![Tenths::MAX; batch.len()];
        for truth in 0..graph.truths {
            let cases = graph.members(truth);
            let depth = limit(findings).saturating_sub(cases.len()) / 2;
            let emptying = cases.iter().fold(Block::ALL, |all, &case| all & distances.turning_off(case, depth));
            for place in emptying.members() {
                findings.spend(cases.len())?;
                let (goal, is_true) = (graph.candidate(batch[place]), findings.is_true(graph.candidate(batch[place])));
                let nodes = |case: Id| 2 * distances.links_to(place, case) + 2 - usize::from(is_true);
                let rating = with_length(base, cases.iter().map(|&case| nodes(case)).sum());
                if rating > findings.limit() || rating >= best[place] || best[place] <= findings.floor {
                    continue;
                }
                // A case that fails shows nothing beyond the middle of its own chain, and there it depends on the order.
                let mut all_show = true;
                for &case in cases {
                    let middle = lengths[case as usize].map_or(usize::MAX, |length| length / 4 * 2);
                    if all_show && nodes(case) > middle {
                        all_show = nodes(case) <= middle + 2
                            && trials.shows(findings, case, Claim::new(batch[place], is_true), middle + 2)?;
                    }
                }
                if all_show {
                    best[place] = rating;
                    findings.settle(rating, goal, is_true);
                }
            }
        }
    }
    Ok(())
}
