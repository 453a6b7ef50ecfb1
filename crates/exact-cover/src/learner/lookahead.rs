//! The first decisions shape all that follows, so they are tried before they are made.

use super::Learner;

/// How many decisions deep it pays.
const LEVELS: u32 = 3;
/// Easy problems end within this many conflicts, and would only be slowed.
const WARM_UP: u64 = 500;

impl Learner {
    /// An option of the two-way item that splits the problem best: one that is active in conflicts, and whose
    /// options force much. It is the one that forces more, which is refuted sooner. `None` where looking ahead does not pay.
    pub(super) fn look_ahead(&mut self) -> Option<u32> {
        if self.state.level() >= LEVELS || self.conflicts < WARM_UP {
            return None;
        }
        self.steps += 4 * self.state.columns.len() as u64;
        let (mut best, mut chosen) = (-1.0, None);
        for (activity, [first, second]) in self.order.busiest_pairs(&self.state) {
            // An option that fails at once is the best of all, since it teaches a short clause.
            let Some(first_forces) = self.probe(first) else { return Some(first) };
            let Some(second_forces) = self.probe(second) else { return Some(second) };
            let (more, fewer) = (first_forces.max(second_forces) as f32, first_forces.min(second_forces) as f32);
            let score = activity * more * fewer.sqrt().sqrt();
            if score > best {
                (best, chosen) = (score, Some(if first_forces > second_forces { first } else { second }));
            }
        }
        chosen
    }

    /// How many options the choice of this one settles, or `None` if it leads to a conflict.
    fn probe(&mut self, option: u32) -> Option<usize> {
        let (level, before) = (self.state.level(), self.state.trail.len());
        self.state.decide(2 * option);
        let settled = self.propagate().ok().map(|()| self.state.trail.len() - before);
        self.backjump(level);
        settled
    }
}
