//! Growing a net by its cheapest single first, which finds smaller contradictions than breadth first does.
//!
//! A fact's *cone* has a bit for each placement that it rests on. A single costs as many as the union of its causes'
//! cones holds, so one that reuses earlier placements is cheap.

use super::graph::UnitId;
use super::trail::{Reason, State};
use super::trial::{Bookmark, Clash, Trial};

impl Trial<'_> {
    pub(super) fn set_cheapest_first(&mut self, cheapest_first: bool) {
        self.cones = vec![0; if cheapest_first { self.graph.candidates.len() } else { 0 }];
    }

    /// Placements made before `start` are free: they belong to an outer assumption.
    pub(super) fn cheapest_singles(&mut self, start: Bookmark) -> Option<Clash> {
        let graph = self.graph;
        let mut tight: Vec<(u32, UnitId, u32)> = Vec::new();
        loop {
            while let Some(&id) = self.trail.get(self.counted) {
                let mut cone = 0;
                self.causes(id, &mut |cause| cone |= self.cones[cause as usize]);
                if self.is_on(id) {
                    cone |= 1 << (self.placements % 128);
                    self.placements += 1;
                }
                self.cones[id as usize] = cone;
                if self.count_up_to(self.counted + 1) > 0 {
                    for &unit in graph.homes(id) {
                        let (count, last) = self.left(unit);
                        if count == 0 || count == 1 && self.state(last) == State::Open {
                            let causes = graph.members(unit).iter().filter(|&&other| count == 0 || other != last);
                            let cone = causes.fold(0, |cone, &cause| cone | self.cones[cause as usize]);
                            let cost = (cone >> (start.placements % 128)).count_ones() + count;
                            tight.push((2 * cost + count, unit, if count == 0 { id } else { last }));
                        }
                    }
                }
            }
            self.work += 10 + tight.len() / 2;
            tight.retain(|&(cost, _, last)| cost % 2 == 0 || self.state(last) == State::Open);
            let &(cost, unit, last) = tight.iter().min_by_key(|&&(cost, ..)| cost)?;
            if cost % 2 == 0 {
                return Some(Clash::Empty(unit, last));
            }
            self.turn_on(last, Reason::Last(unit), true);
        }
    }
}
