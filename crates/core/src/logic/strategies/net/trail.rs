//! The facts of a trial, in the order in which they were found, each with its reason.

use std::ops::Deref;

use super::graph::{Id, Rival, UnitId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Open,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Assumed,
    /// Off, since it shares this link with a candidate that is on.
    Sees(Id, UnitId),
    /// On, as the last of a truth.
    Last(UnitId),
    /// Off, by an index into the trial's patterns.
    Pattern(u32),
    /// Off, since it is in no filling of a table.
    Table(u32),
    /// Off, by an index into the trial's lemmas.
    Lemma(u32),
}

/// In [`Trail::marks`], a candidate that is neither on nor off. It is even, so it does not read as on.
const OPEN: u32 = u32::MAX - 1;

/// It reads as the list of the candidates that are on or off.
pub(super) struct Trail {
    len: usize,
    /// These two have room for every candidate and one more, so that a fact can be written before it is known to be new.
    ids: Vec<Id>,
    reasons: Vec<Reason>,
    /// For each candidate, twice its place on the trail, plus 1 if it is on.
    marks: Vec<u32>,
}

impl Deref for Trail {
    type Target = [Id];

    #[inline]
    fn deref(&self) -> &[Id] {
        &self.ids[..self.len]
    }
}

impl Trail {
    pub(super) fn new(candidates: usize) -> Self {
        let room = candidates + 1;
        Self { len: 0, ids: vec![0; room], reasons: vec![Reason::Assumed; room], marks: vec![OPEN; candidates] }
    }

    #[inline]
    pub(super) fn state(&self, id: Id) -> State {
        match self.marks[id as usize] {
            OPEN => State::Open,
            mark if mark % 2 == 1 => State::On,
            _ => State::Off,
        }
    }

    #[inline]
    pub(super) fn is_on(&self, id: Id) -> bool {
        self.marks[id as usize] % 2 == 1
    }

    /// A fact's place on the trail. An open candidate comes after them all.
    #[inline]
    pub(super) fn when(&self, id: Id) -> usize {
        self.marks[id as usize] as usize / 2
    }

    #[inline]
    pub(super) fn reason(&self, id: Id) -> Reason {
        self.reasons[self.when(id)]
    }

    #[inline]
    pub(super) fn reasons(&self) -> &[Reason] {
        &self.reasons[..self.len]
    }

    #[inline]
    pub(super) fn push(&mut self, id: Id, state: State, reason: Reason) {
        self.marks[id as usize] = 2 * self.len as u32 + u32::from(state == State::On);
        (self.ids[self.len], self.reasons[self.len]) = (id, reason);
        self.len += 1;
    }

    /// Turns off those rivals of a candidate that are open. Which those are cannot be guessed, so it does not branch.
    #[inline]
    pub(super) fn push_rivals(&mut self, of: Id, rivals: &[Rival]) {
        let (ids, marks, mut len) = (&mut self.ids[..], &mut self.marks[..], self.len);
        let reasons = &mut self.reasons[..ids.len()];
        for &Rival { id, link } in rivals {
            let mark = marks[id as usize];
            marks[id as usize] = mark.min(2 * len as u32);
            (ids[len], reasons[len]) = (id, Reason::Sees(of, link));
            len += usize::from(mark == OPEN);
        }
        self.len = len;
    }

    #[inline]
    pub(super) fn truncate(&mut self, len: usize) {
        self.ids[len..self.len].iter().for_each(|&id| self.marks[id as usize] = OPEN);
        self.len = len;
    }
}
