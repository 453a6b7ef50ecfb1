//! Assumptions inside an assumption.

use std::rc::Rc;

use super::graph::{Block, Id, UnitId, ranked};
use super::trail::{Reason, State};
use super::trial::{Bookmark, Clash, Lemma, Method, Reach, SATISFIED, Trial};
use crate::{Budget, OutOfBudget};

impl Trial<'_> {
    /// Goes on from a net that has run dry, by rounds of inner assumptions. Those that fail are used smallest first.
    pub(super) fn nest(
        &mut self,
        Method(reach, inner): Method,
        start: Bookmark,
        budget: &mut Budget,
    ) -> Result<Option<Clash>, OutOfBudget> {
        let mut stage = 0;
        while let Some(&method) = inner.get(stage) {
            let first = self.lemmas.len();
            let failed = self.round(method, start.facts == 0, budget)?;
            stage = if failed.is_empty() { stage + 1 } else { 0 };
            for index in
                ranked(self.lemmas[first..].iter().zip(0..).map(|(lemma, index)| (lemma.size, index)).collect())
            {
                let id = failed[index as usize];
                if self.state(id) == State::Open {
                    self.trail.push(id, State::Off, Reason::Lemma(first as u32 + index));
                    if let Some(clash) = self.spread(reach, start) {
                        return Ok(Some(clash));
                    }
                }
            }
        }
        Ok(None)
    }

    /// Tries each open candidate. Gives those that fail, and adds a lemma for each.
    fn round(&mut self, method: Method, is_outermost: bool, budget: &mut Budget) -> Result<Vec<Id>, OutOfBudget> {
        let ids = self.shortlist.clone().filter(|_| is_outermost).unwrap_or_else(|| self.graph.ids().collect());
        let mut harmless = vec![false; self.graph.candidates.len()];
        if matches!(method.0, Reach::Chains | Reach::Forks) {
            self.find_harmless(method.0, &mut harmless);
        }
        let mut failed = Vec::new();
        self.work += ids.len() / 4;
        for id in ids {
            if self.state(id) != State::Open || harmless[id as usize] {
                continue;
            }
            let start = self.bookmark();
            let lemma = self.assume(id, true, method, budget)?.map(|clash| self.lemma(clash, start));
            // Whatever follows from an assumption that does not fail cannot fail either.
            if lemma.is_none() {
                self.trail[start.facts..].iter().for_each(|&fact| harmless[fact as usize] |= self.is_on(fact));
            }
            self.rewind(start);
            if let Some(lemma) = lemma {
                self.lemmas.push(lemma);
                failed.push(id);
                // Nested lemmas are dear, so each is put to use at once.
                if !method.1.is_empty() {
                    break;
                }
            }
        }
        Ok(failed)
    }

    /// Marks the open candidates whose chains cannot fail. It follows many at once, each by a bit, and keeps no reasons.
    fn find_harmless(&mut self, reach: Reach, harmless: &mut [bool]) {
        let graph = self.graph;
        let open: Vec<Id> = graph.ids().filter(|&id| self.state(id) == State::Open).collect();
        // For each strong link, each way round, the candidate that is on if the other is off.
        let mut links = Vec::with_capacity(2 * open.len());
        for &id in &open {
            for (_, sum) in graph.homes(id).iter().map(|&unit| self.left(unit)).filter(|&(count, _)| count == 2) {
                links.push((id, sum - id));
            }
        }
        let sizes = 2..if reach == Reach::Forks { SATISFIED } else { 3 };
        let truths: Vec<UnitId> = (0..graph.truths).filter(|&truth| sizes.contains(&self.left(truth).0)).collect();
        for batch in open.chunks(Block::BITS) {
            let mut on = vec![Block::EMPTY; graph.candidates.len()];
            let mut off = vec![Block::ALL; graph.candidates.len()];
            open.iter().for_each(|&id| off[id as usize] = Block::EMPTY);
            let mut turn_on = |id: Id, by: Block, off: &mut [Block]| {
                let fresh = by - on[id as usize];
                if !fresh.is_empty() {
                    on[id as usize] = on[id as usize] | fresh;
                    graph
                        .rivals(id, true)
                        .iter()
                        .for_each(|rival| off[rival.id as usize] = off[rival.id as usize] | fresh);
                }
                !fresh.is_empty()
            };
            for (place, &id) in batch.iter().enumerate() {
                turn_on(id, Block::only(place), &mut off);
            }
            let mut is_growing = true;
            while is_growing {
                is_growing = false;
                links.iter().for_each(|&(id, other)| is_growing |= turn_on(id, off[other as usize], &mut off));
                self.work += 2 * links.len();
            }
            let emptying =
                |&truth: &UnitId| graph.members(truth).iter().fold(Block::ALL, |all, &id| all & off[id as usize]);
            let failing = truths.iter().map(emptying).fold(Block::EMPTY, |all, some| all | some);
            batch.iter().enumerate().for_each(|(place, &id)| harmless[id as usize] = !failing.contains(place));
            self.work += 2 * graph.candidates.len();
        }
    }

    fn lemma(&mut self, clash: Clash, start: Bookmark) -> Lemma {
        let size = self.clash_size(clash, start);
        let premises = self.met.iter().copied().filter(|&id| self.trail.when(id) < start.facts).collect();
        Lemma { premises, size, line: self.keeps_lines.then(|| Rc::new(self.line_to_clash(clash, start))) }
    }
}
