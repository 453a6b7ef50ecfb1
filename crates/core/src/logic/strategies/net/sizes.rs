//! The size of the net behind each fact of a trial: the number of facts that it rests on, itself included.

use super::graph::{Block, CandidateGraph, Id};
use super::trail::Reason;
use super::trial::{Clash, Method, Reach, Trial};
use crate::{Budget, OutOfBudget};

/// That a candidate is on, or that it is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim(u32);

impl Claim {
    #[inline]
    pub(crate) fn new(id: Id, on: bool) -> Self {
        Self(2 * id + u32::from(on))
    }

    pub(crate) fn id(self) -> Id {
        self.0 / 2
    }

    /// Below twice the number of candidates.
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn is_on(self) -> bool {
        self.0 % 2 == 1
    }
}

/// No size is counted beyond this, so that sums of a few cannot overflow.
const TOO_LARGE: u32 = 1 << 29;

pub(crate) struct Sizes {
    /// For each fact, by its place on the trail: its size, and where its net starts in `nets`. A fact that a placement
    /// turns off shares the net of that.
    facts: Vec<(u32, u32)>,
    measured: usize,
    /// Sets of places on the trail, each of `width` blocks.
    nets: Vec<Block>,
    width: usize,
    /// The places of the facts whose reasons add to a size, and how much.
    extras: Vec<(usize, usize)>,
    pub(super) limit: u32,
}

impl Sizes {
    pub(crate) fn new(graph: &CandidateGraph) -> Self {
        let facts = vec![(0, 0); graph.candidates.len()];
        Self { facts, measured: 0, nets: Vec::new(), width: 0, extras: Vec::new(), limit: 0 }
    }

    /// Starts a trial afresh from a claim, and measures what follows. Gives the [two-sided](Self::two_sided) size of
    /// the contradiction, if there is one within the limit.
    pub(crate) fn follow(
        &mut self,
        trial: &mut Trial,
        claim: Claim,
        method: Method,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<usize>, OutOfBudget> {
        trial.horizon = limit;
        trial.reset();
        let mut clash = None;
        if matches!(method, Method(Reach::Net, [])) {
            // Each round of singles rests on the one before, so once a whole round is too large the rest are too.
            trial.suppose(claim.id(), claim.is_on(), true, budget)?;
            self.restart(trial.graph.candidates.len(), limit);
            while self.measure_new(trial) + 3 <= self.limit && clash.is_none() {
                clash = trial.round_of_singles(true);
            }
        } else {
            clash = trial.assume(claim.id(), claim.is_on(), method, budget)?;
            self.measure(trial, limit);
        }
        Ok(clash.and_then(|clash| self.two_sided(trial, clash)))
    }

    /// Measures the facts of a trial of one assumption. Only nets no larger than `limit` will be of use.
    pub(super) fn measure(&mut self, trial: &mut Trial, limit: usize) {
        self.restart(trial.trail.len(), limit);
        self.measure_new(trial);
    }

    fn restart(&mut self, most_facts: usize, limit: usize) {
        self.nets.clear();
        self.extras.clear();
        (self.measured, self.width) = (0, most_facts.div_ceil(Block::BITS));
        self.limit = limit.min(TOO_LARGE as usize - 1) as u32;
    }

    /// Measures the facts that have come since the last time, and gives the least of their sizes.
    fn measure_new(&mut self, trial: &mut Trial) -> u32 {
        // The facts that a placement turns off come straight after it.
        let (mut least, mut turned_off, blocks) = (TOO_LARGE, (TOO_LARGE, 0), self.nets.len());
        for (place, &reason) in trial.trail.reasons().iter().enumerate().skip(self.measured) {
            if let Reason::Sees(..) = reason {
                self.facts[place] = turned_off;
                continue;
            }
            let (id, net) = (trial.trail[place], self.nets.len() as u32);
            let size = if let Reason::Last(truth) = reason {
                self.add_net(trial, trial.graph.members(truth), id, Some(place))
            } else {
                let mut causes = Vec::new();
                trial.causes(id, &mut |cause| causes.push(cause));
                self.extras.extend(Some((place, trial.extra_size(reason))).filter(|&(_, extra)| extra > 0));
                self.add_net(trial, &causes, id, Some(place))
            };
            (self.facts[place], turned_off, least) = ((size, net), (size + 1, net), least.min(size));
        }
        trial.work += trial.trail.len() - self.measured + self.nets.len() - blocks;
        self.measured = trial.trail.len();
        least
    }

    /// Adds the net of some facts but `except`, with all that they rest on and perhaps one more place. Gives its size.
    #[inline]
    fn add_net(&mut self, trial: &Trial, ids: &[Id], except: Id, own: Option<usize>) -> u32 {
        let mut size = 0;
        for block in 0..self.width {
            let only = |place: usize| Block::only(place.wrapping_sub(block * Block::BITS));
            let mut net = own.map_or(Block::EMPTY, only);
            for place in ids.iter().filter(|&&id| id != except).map(|&id| trial.trail.when(id)) {
                net = net | self.nets[self.facts[place].1 as usize + block] | only(place);
            }
            let extra = |&(place, extra): &(usize, usize)| if (net & only(place)).is_empty() { 0 } else { extra };
            size += net.len() + self.extras.iter().map(extra).sum::<usize>();
            self.nets.push(net);
        }
        size.min(TOO_LARGE as usize) as u32
    }

    /// The sizes of the facts, in the order of the trail.
    #[inline]
    pub(super) fn by_place(&self) -> impl Iterator<Item = u32> {
        self.facts[..self.measured].iter().map(|&(size, _)| size)
    }

    /// The size of a contradiction, seen as two nets that show one candidate both on and off, and counted one after
    /// the other. None if it is over the limit.
    fn two_sided(&mut self, trial: &Trial, clash: Clash) -> Option<usize> {
        let size = match clash {
            Clash::Empty(truth, last) => {
                1 + self.add_net(trial, trial.graph.members(truth), last, None) + self.facts[trial.trail.when(last)].0
            }
            Clash::Table(_) => self.add_net(trial, &trial.clash_causes(clash), Id::MAX, None),
        };
        (size <= self.limit).then_some(size as usize)
    }
}
