//! What follows from each assumption on its own, kept so that the cases of a truth can be compared.

use super::graph::Id;
use super::trial::{Bookmark, Reason, Trial};

/// That a candidate is on, or that it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim(u32);

impl Claim {
    pub(crate) fn new(id: Id, on: bool) -> Self {
        Self(2 * id + u32::from(on))
    }

    pub(crate) fn id(self) -> Id {
        self.0 / 2
    }

    pub(crate) fn is_on(self) -> bool {
        self.0 % 2 == 1
    }
}

pub(crate) struct Survey {
    /// Consequences, each with the size of the net that shows it.
    found: Vec<(Claim, u32)>,
    /// For each assumption, its part of `found`.
    parts: Vec<(usize, usize)>,
    /// Scratch for each claim: how many cases reach it, and their sizes in all.
    tally: Vec<(u32, u32)>,
    sizes: Vec<u32>,
}

impl Survey {
    pub(crate) fn new(trial: &Trial) -> Self {
        let count = trial.graph.candidates.len();
        Self {
            found: Vec::new(),
            parts: vec![(0, 0); 2 * count],
            tally: vec![(0, 0); 2 * count],
            sizes: vec![0; count],
        }
    }

    /// Keeps the consequences of the trial's one assumption whose nets are no larger than `limit`.
    pub(crate) fn note(&mut self, trial: &mut Trial, limit: usize) {
        let start = self.found.len();
        for index in 0..trial.trail.len() {
            let id = trial.trail[index];
            let (mut causes, mut largest) = (0, 0);
            trial.causes(id, &mut |cause| (causes, largest) = (causes + 1, largest.max(self.sizes[cause as usize])));
            let is_plain = causes <= 1 && matches!(trial.reason[id as usize], Reason::Sees(..) | Reason::Last(_));
            let size = if is_plain || largest as usize >= limit {
                largest + 1
            } else {
                trial.gather(&[id], Bookmark::default()) as u32
            };
            self.sizes[id as usize] = size;
            if size as usize <= limit {
                self.found.push((Claim::new(id, trial.is_on(id)), size));
            }
        }
        trial.work += 2 * trial.trail.len();
        let assumed = Claim::new(trial.trail[0], trial.is_on(trial.trail[0]));
        self.parts[assumed.0 as usize] = (start, self.found.len());
    }

    /// Visits what follows from every one of the cases, with the sum of the sizes of their nets.
    pub(crate) fn common(&mut self, cases: &[Claim], visit: &mut dyn FnMut(Claim, usize)) {
        let part = |case: &Claim| &self.found[self.parts[case.0 as usize].0..self.parts[case.0 as usize].1];
        let Some(shortest) = cases.iter().map(part).min_by_key(|part| part.len()) else { return };
        shortest.iter().for_each(|(claim, _)| self.tally[claim.0 as usize] = (0, 0));
        for &(claim, size) in cases.iter().flat_map(part) {
            let (count, total) = &mut self.tally[claim.0 as usize];
            (*count, *total) = (count.wrapping_add(1), total.wrapping_add(size));
        }
        for &(claim, _) in shortest {
            let (count, total) = self.tally[claim.0 as usize];
            if count as usize == cases.len() {
                visit(claim, total as usize);
            }
        }
    }
}
