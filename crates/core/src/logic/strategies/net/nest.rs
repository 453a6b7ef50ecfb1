//! Assumptions inside an assumption.

use std::rc::Rc;

use super::graph::{Id, ranked};
use super::trial::{Bookmark, Clash, Lemma, Method, Reason, State, Trial};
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
                    self.record(id, State::Off, Reason::Lemma(first as u32 + index));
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
        // Whatever follows from an assumption that does not fail cannot fail either.
        let mut harmless = vec![false; self.graph.candidates.len()];
        let mut failed = Vec::new();
        self.work += ids.len() / 4;
        for id in ids {
            if self.state(id) != State::Open || harmless[id as usize] {
                continue;
            }
            let start = self.bookmark();
            let lemma = self.assume(id, true, method, budget)?.map(|clash| self.lemma(clash, start));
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

    fn lemma(&mut self, clash: Clash, start: Bookmark) -> Lemma {
        let size = self.clash_size(clash, start);
        let premises = self.met.iter().copied().filter(|&id| (self.when[id as usize] as usize) < start.facts).collect();
        Lemma { premises, size, line: self.keeps_lines.then(|| Rc::new(self.line_to_clash(clash, start))) }
    }
}
