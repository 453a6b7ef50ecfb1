//! What a net may use besides singles: sums, and intersections, pairs and X-Wings.
//!
//! The last three are one idea: one or two truths whose candidates lie in as many links clear the rest of those links.

use super::graph::{Id, UnitId};
use super::trail::{Reason, State};
use super::trial::{Clash, Pattern, SATISFIED, Trial};
use crate::grid::Places;

impl Trial<'_> {
    /// Applies the tables that have lost a candidate from this place of the trail on.
    pub(super) fn use_tables(&mut self, from: usize) -> Option<Clash> {
        if self.graph.tables.is_empty() {
            return None;
        }
        self.touched.fill(0);
        for &id in self.trail[from..].iter().filter(|&&id| self.trail.state(id) == State::Off) {
            self.graph.tables_of(id).iter().for_each(|&table| self.touched[table as usize / 64] |= 1 << (table % 64));
        }
        self.work += self.trail.len() - from;
        for word in 0..self.touched.len() {
            for bit in Places::from_bits(self.touched[word]) {
                if let Some(clash) = self.use_table(64 * word as u32 + u32::from(bit)) {
                    return Some(clash);
                }
            }
        }
        None
    }

    pub(super) fn use_table(&mut self, index: u32) -> Option<Clash> {
        let (table, (mut alive, mut unused)) = (&self.graph.tables[index as usize], std::mem::take(&mut self.scratch));
        self.work += table.ids.len() * (2 + table.words) / 4;
        let holds = table.find_unused(|id| self.state(id) == State::Off, &mut alive, &mut unused);
        for &id in unused.iter().filter(|_| holds) {
            if self.state(id) == State::Open {
                self.trail.push(id, State::Off, Reason::Table(index));
            }
        }
        self.scratch = (alive, unused);
        (!holds).then_some(Clash::Table(index))
    }

    /// Applies the patterns of the truths that have lost a candidate from this place of the trail on.
    pub(super) fn use_patterns(&mut self, from: usize) {
        let graph = self.graph;
        let (mut confined, mut pairs) = (Vec::new(), Vec::new());
        for &id in self.trail[from..].iter().filter(|&&id| !self.is_on(id)) {
            for &truth in graph.homes(id).iter().filter(|&&unit| (2..SATISFIED).contains(&self.left(unit).0)) {
                let members = graph.members(truth);
                // Look at each truth once, for the last candidate that it lost.
                let later =
                    |&other: &Id| self.state(other) == State::Off && self.trail.when(other) > self.trail.when(id);
                if !members.iter().any(later) {
                    self.find_confined(truth, &mut confined);
                    self.find_pairs(truth, &mut pairs);
                }
            }
        }
        self.work += 8 * (self.trail.len() - from);
        for pattern in confined.into_iter().chain(pairs) {
            // An earlier one of these may have broken it up.
            if pattern.truths.iter().all(|&truth| self.open(truth).count() > 1) {
                self.use_pattern(pattern);
            }
        }
    }

    pub(super) fn use_pattern(&mut self, pattern: Pattern) {
        let (graph, reason) = (self.graph, Reason::Pattern(self.patterns.len() as u32));
        self.patterns.push(pattern);
        for &id in pattern.links.iter().flat_map(|&link| graph.members(link)) {
            if self.state(id) == State::Open && !pattern.truths.iter().any(|truth| graph.homes(id).contains(truth)) {
                self.trail.push(id, State::Off, reason);
            }
        }
    }

    fn open(&self, unit: UnitId) -> impl Iterator<Item = Id> {
        self.graph.members(unit).iter().copied().filter(|&id| self.state(id) == State::Open)
    }

    fn find_confined(&self, truth: UnitId, found: &mut Vec<Pattern>) {
        let graph = self.graph;
        let Some(first) = self.open(truth).next().filter(|_| truth >= graph.cells) else { return };
        for &link in &graph.homes(first)[1..] {
            if self.left(link).0 > self.left(truth).0 && self.open(truth).all(|id| graph.homes(id).contains(&link)) {
                found.push(Pattern { truths: [truth; 2], links: [link; 2] });
            }
        }
    }

    fn find_pairs(&self, truth: UnitId, found: &mut Vec<Pattern>) {
        let graph = self.graph;
        let (count, sum) = self.left(truth);
        let Some(a) = self.open(truth).next().filter(|_| count == 2) else { return };
        let b = sum - a;
        for &first in graph.homes(a).iter().filter(|link| !graph.homes(b).contains(link)) {
            for c in self.open(first).filter(|&c| c != a) {
                for &other in graph.homes(c).iter().filter(|&&other| other != first && self.left(other).0 == 2) {
                    let d = self.left(other).1 - c;
                    for &second in graph.homes(b).iter().filter(|link| d != b && graph.homes(d).contains(link)) {
                        if d != a && self.left(first).0 + self.left(second).0 > 4 {
                            found.push(Pattern { truths: [truth, other], links: [first, second] });
                        }
                    }
                }
            }
        }
    }
}
