//! What follows from every case of a truth. Each truth keeps the claims that all its cases so far have shown.

use super::graph::{CandidateGraph, UnitId};
use super::sizes::{Claim, Sizes};
use super::trial::Trial;

/// How many neighbouring claims are kept together, so that their sizes are added all at once.
const RUN: usize = 16;

/// The size of a claim that does not follow, or not by nets small enough to matter.
const ABSENT: u16 = u16::MAX;

/// A set of cases, one of which must hold.
#[derive(Clone, Copy)]
struct Split {
    /// Its cases that are still to come.
    waiting: u16,
    /// Its part of [`Survey::shown`], once a case has come.
    part: Option<(usize, usize)>,
}

pub(crate) struct Survey<'g> {
    graph: &'g CandidateGraph,
    /// The truths; and then, if they are wanted, each candidate's being on or off.
    splits: Vec<Split>,
    /// Runs of claims, each by its number, with the sums of the sizes of the nets that show them.
    shown: Vec<(usize, [u16; RUN])>,
    /// The claims that are wanted, and for each claim its index among those, or else their number.
    wanted: Vec<Claim>,
    indices: Vec<u32>,
    /// Their sizes in the latest case.
    latest: Vec<[u16; RUN]>,
}

impl<'g> Survey<'g> {
    /// `both_ways` adds a candidate's being on or off as cases.
    pub(crate) fn new(graph: &'g CandidateGraph, both_ways: bool, wanted: Vec<Claim>) -> Self {
        let truths = (0..graph.truths).map(|truth| graph.members(truth).len() as u16);
        let cases = truths.chain(graph.ids().filter(|_| both_ways).map(|_| 2));
        let splits = cases.map(|waiting| Split { waiting, part: None }).collect();
        let mut indices = vec![wanted.len() as u32; 2 * graph.candidates.len()];
        wanted.iter().zip(0..).for_each(|(claim, index)| indices[claim.index()] = index);
        let latest = vec![[ABSENT; RUN]; wanted.len() / RUN + 1];
        Self { graph, splits, shown: Vec::with_capacity(16 * graph.candidates.len()), wanted, indices, latest }
    }

    /// Takes in what follows from a case, whose trial has just been measured. Forgets claims whose nets would come to
    /// more than the limit of that measure. It is quickest if the cases that show least come first.
    pub(crate) fn note(&mut self, case: Claim, trial: &mut Trial, sizes: &Sizes) {
        let (graph, limit) = (self.graph, sizes.limit.min((ABSENT - 1).into()) as u16);
        let latest = self.latest.as_flattened_mut();
        latest.fill(ABSENT);
        for (&id, size) in trial.trail.iter().zip(sizes.by_place()) {
            let claim = Claim::new(id, trial.is_on(id));
            latest[self.indices[claim.index()] as usize] = size.min(ABSENT.into()) as u16;
        }
        latest[self.wanted.len()] = ABSENT;
        let truths = graph.homes(case.id()).iter().copied().filter(|&unit| case.is_on() && unit < graph.truths);
        for index in truths.chain([graph.truths + case.id()]) {
            let Some(split) = self.splits.get_mut(index as usize) else { continue };
            split.waiting -= 1;
            let room = limit.saturating_sub(split.waiting);
            let has_room = |sizes: &[u16; RUN]| sizes.iter().fold(false, |any, &size| any | (size <= room));
            let Some((start, end)) = &mut split.part else {
                let start = self.shown.len();
                for (run, sizes) in self.latest.iter().enumerate().filter(|(_, sizes)| has_room(sizes)) {
                    self.shown.push((run, *sizes));
                }
                split.part = Some((start, self.shown.len()));
                trial.work += 4 * (self.shown.len() - start);
                continue;
            };
            let (part, mut kept) = (&mut self.shown[*start..*end], 0);
            for at in 0..part.len() {
                let ((run, before), latest) = (part[at], &self.latest[part[at].0]);
                let totals = std::array::from_fn(|claim| before[claim].saturating_add(latest[claim]));
                part[kept] = (run, totals);
                kept += usize::from(has_room(&totals));
            }
            *end = *start + kept;
        }
    }

    /// Visits what follows from every case of a truth, with that truth and the sum of the sizes of the nets. Some may
    /// be over the limit. A candidate's being on or off has a number after those of the truths.
    pub(crate) fn each_common(&self, mut visit: impl FnMut(UnitId, Claim, usize)) {
        for (split, truth) in self.splits.iter().zip(0..).filter(|(split, _)| split.waiting == 0) {
            let (start, end) = split.part.unwrap_or_default();
            for (run, sizes) in &self.shown[start..end] {
                for (index, &size) in (run * RUN..).zip(sizes).filter(|&(_, &size)| size != ABSENT) {
                    visit(truth, self.wanted[index], size.into());
                }
            }
        }
    }
}
