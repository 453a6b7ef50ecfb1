//! Walking back from a conclusion to the facts that it needs.

use super::graph::{Id, ranked};
use super::trail::{Reason, State};
use super::trial::{Bookmark, Clash, Trial};

/// What a pattern or a sum adds to the size of a net, beyond the candidate that it removes.
const PATTERN_SIZE: usize = 2;

impl Trial<'_> {
    /// Visits the facts from which one follows directly.
    #[inline]
    pub(super) fn causes(&self, id: Id, visit: &mut impl FnMut(Id)) {
        let earlier = |other: Id| self.state(other) == State::Off && self.trail.when(other) < self.trail.when(id);
        match self.trail.reason(id) {
            Reason::Assumed => {}
            Reason::Sees(by, _) => visit(by),
            Reason::Last(truth) => {
                self.graph.members(truth).iter().copied().filter(|&other| other != id).for_each(visit)
            }
            Reason::Pattern(index) => {
                let [first, second] = self.patterns[index as usize].truths;
                let second = if second == first { &[] } else { self.graph.members(second) };
                self.graph.members(first).iter().chain(second).copied().filter(|&other| earlier(other)).for_each(visit);
            }
            Reason::Table(table) => self.spoilers(table, Some(id), &earlier, visit),
            Reason::Lemma(index) => self.lemmas[index as usize].premises.iter().copied().for_each(visit),
        }
    }

    pub(super) fn clash_causes(&self, clash: Clash) -> Vec<Id> {
        let mut causes = Vec::new();
        match clash {
            Clash::Empty(truth, _) => causes.extend(self.graph.members(truth)),
            Clash::Table(table) => {
                self.spoilers(table, None, &|id| self.state(id) == State::Off, &mut |id| causes.push(id))
            }
        }
        causes
    }

    /// Visits some lost candidates that between them spoil every filling, or every one that uses `of`. Early losses are
    /// preferred, since they need less to explain them.
    fn spoilers(&self, table: u32, of: Option<Id>, is_lost: &dyn Fn(Id) -> bool, visit: &mut dyn FnMut(Id)) {
        let table = &self.graph.tables[table as usize];
        let lost = table.ids.iter().zip(0..).filter(|&(&id, _)| is_lost(id));
        let lost = ranked(lost.map(|(&id, column)| (self.trail.when(id), column)).collect());
        let own = table.ids.iter().position(|&id| Some(id) == of);
        let mut unspoilt = own.map_or_else(|| vec![u64::MAX; table.words], |column| table.uses(column).to_vec());
        // For each loss, the fillings that it was the first to spoil.
        let mut firsts = Vec::with_capacity(lost.len() * table.words);
        for &column in &lost {
            for (unspoilt, uses) in unspoilt.iter_mut().zip(table.uses(column as usize)) {
                firsts.push(*unspoilt & uses);
                *unspoilt &= !uses;
            }
        }
        unspoilt.fill(u64::MAX);
        for (&column, firsts) in lost.iter().zip(firsts.chunks(table.words)).rev() {
            if firsts.iter().zip(&unspoilt).any(|(firsts, unspoilt)| firsts & unspoilt != 0) {
                unspoilt.iter_mut().zip(table.uses(column as usize)).for_each(|(unspoilt, uses)| *unspoilt &= !uses);
                visit(table.ids[column as usize]);
            }
        }
    }

    /// Leaves in `met` these facts and all that they need, stopping at those from before `since`. Gives the number of
    /// the others, with what their patterns and lemmas add.
    pub(super) fn gather(&mut self, roots: &[Id], since: Bookmark) -> usize {
        let (mut met, mut stamps) = (std::mem::take(&mut self.met), std::mem::take(&mut self.stamps));
        self.clock += 1;
        met.clear();
        let mut meet = |met: &mut Vec<Id>, id: Id| {
            if std::mem::replace(&mut stamps[id as usize], self.clock) != self.clock {
                met.push(id);
            }
        };
        roots.iter().for_each(|&id| meet(&mut met, id));
        let (mut next, mut size) = (0, 0);
        while let Some(&id) = met.get(next) {
            next += 1;
            if self.trail.when(id) >= since.facts {
                self.causes(id, &mut |cause| meet(&mut met, cause));
                size += 1 + self.extra_size(self.trail.reason(id));
            }
        }
        self.work += met.len() * if self.graph.tables.is_empty() { 1 } else { 25 };
        (self.met, self.stamps) = (met, stamps);
        size
    }

    /// What a reason adds to the size of a net, beyond its fact.
    #[inline]
    pub(super) fn extra_size(&self, reason: Reason) -> usize {
        match reason {
            Reason::Lemma(index) => self.lemmas[index as usize].size,
            Reason::Pattern(_) | Reason::Table(_) => PATTERN_SIZE,
            _ => 0,
        }
    }

    /// The number of facts that a contradiction needs.
    pub(super) fn clash_size(&mut self, clash: Clash, since: Bookmark) -> usize {
        match clash {
            Clash::Empty(truth, _) => self.gather(self.graph.members(truth), since),
            Clash::Table(_) => self.gather(&self.clash_causes(clash), since),
        }
    }
}
