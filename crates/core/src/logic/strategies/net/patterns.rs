//! What a net may use besides singles: sums, and intersections, pairs and X-Wings.
//!
//! The last three are one idea: one or two truths whose candidates lie in as many links clear the rest of those links.

use super::trial::{Clash, Pattern, Reason, State, Trial};
use super::web::{Id, UnitId};

impl Trial<'_> {
    /// Applies the tables that have lost a candidate from this place of the trail on.
    pub(super) fn use_sums(&mut self, from: usize) -> Option<Clash> {
        let known = self.trail.len();
        let mut alive = Vec::new();
        for (table, index) in self.web.tables.iter().zip(0..) {
            self.work += table.columns.len() / 8;
            let is_new =
                |id: Id| self.state(id) == State::Off && (from..known).contains(&(self.when[id as usize] as usize));
            if !table.columns.iter().any(|&(id, _)| is_new(id)) {
                continue;
            }
            self.work += table.columns.len() * (2 + table.words) / 4;
            alive.clear();
            alive.resize(table.words, u64::MAX);
            for (_, uses) in table.columns.iter().filter(|&&(id, _)| self.state(id) == State::Off) {
                alive.iter_mut().zip(uses).for_each(|(alive, uses)| *alive &= !uses);
            }
            let is_used = |uses: &[u64]| alive.iter().zip(uses).any(|(alive, uses)| alive & uses != 0);
            if !table.columns.iter().any(|(_, uses)| is_used(uses)) {
                return Some(Clash::Sum(index));
            }
            for (id, uses) in &table.columns {
                if self.state(*id) == State::Open && !is_used(uses) {
                    self.record(*id, State::Off, Reason::Sum(index));
                }
            }
        }
        None
    }

    /// Applies the patterns of the truths that have lost a candidate from this place of the trail on.
    pub(super) fn use_patterns(&mut self, from: usize) {
        let web = self.web;
        let (mut confined, mut pairs) = (Vec::new(), Vec::new());
        for &id in self.trail[from..].iter().filter(|&&id| !self.is_on(id)) {
            for &truth in web.homes(id).iter().filter(|&&unit| unit < web.truths && self.left(unit).0 > 1) {
                let members = web.members(truth);
                // Look at each truth once, for the last candidate that it lost.
                let later =
                    |&other: &Id| self.state(other) == State::Off && self.when[other as usize] > self.when[id as usize];
                if !members.iter().any(later) {
                    self.find_confined(truth, &mut confined);
                    self.find_pairs(truth, &mut pairs);
                }
            }
        }
        self.work += 8 * (self.trail.len() - from);
        for pattern in confined.into_iter().chain(pairs) {
            // An earlier one of these may have broken it up.
            if pattern.truths.iter().any(|&truth| self.open(truth).count() < 2) {
                continue;
            }
            let reason = Reason::Pattern(self.patterns.len() as u32);
            self.patterns.push(pattern);
            for &id in pattern.links.iter().flat_map(|&link| web.members(link)) {
                if self.state(id) == State::Open && !pattern.truths.iter().any(|truth| web.homes(id).contains(truth)) {
                    self.record(id, State::Off, reason);
                }
            }
        }
    }

    fn open(&self, unit: UnitId) -> impl Iterator<Item = Id> {
        self.web.members(unit).iter().copied().filter(|&id| self.state(id) == State::Open)
    }

    fn find_confined(&self, truth: UnitId, found: &mut Vec<Pattern>) {
        let web = self.web;
        let Some(first) = self.open(truth).next().filter(|_| truth >= web.cells) else { return };
        for &link in &web.homes(first)[1..] {
            if self.left(link).0 > self.left(truth).0 && self.open(truth).all(|id| web.homes(id).contains(&link)) {
                found.push(Pattern { truths: [truth; 2], links: [link; 2] });
            }
        }
    }

    fn find_pairs(&self, truth: UnitId, found: &mut Vec<Pattern>) {
        let web = self.web;
        let (count, sum) = self.left(truth);
        let Some(a) = self.open(truth).next().filter(|_| count == 2) else { return };
        let b = sum - a;
        for &first in web.homes(a).iter().filter(|link| !web.homes(b).contains(link)) {
            for c in self.open(first).filter(|&c| c != a) {
                for &other in web.homes(c).iter().filter(|&&other| other != first && self.left(other).0 == 2) {
                    let d = self.left(other).1 - c;
                    for &second in web.homes(b).iter().filter(|link| d != b && web.homes(d).contains(link)) {
                        if d != a && self.left(first).0 + self.left(second).0 > 4 {
                            found.push(Pattern { truths: [truth, other], links: [first, second] });
                        }
                    }
                }
            }
        }
    }
}
