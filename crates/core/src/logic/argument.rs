//! Why a finding holds, in a form from which both its effects and its proof follow.
//!
//! Nearly every pattern is a [`Cover`]: some *truths*, each of which holds a true candidate, and some *links*, each of
//! which holds at most one. A candidate's weight is its links less its truths. One of negative weight is a *fin*.
//! If every fin is false, the links must serve all the truths, and have only `links - truths` to spare. So a candidate
//! that makes every fin false and weighs more than that is itself false.

use super::proof::{Inference, Proof, Unit};
use crate::grid::{Board, Candidate, Cell, Digits};

/// What a step does to the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effects {
    pub(super) placements: Vec<Candidate>,
    pub(super) eliminations: Vec<Candidate>,
}

impl Effects {
    pub(super) fn placing(candidate: Candidate) -> Self {
        Self { placements: vec![candidate], eliminations: Vec::new() }
    }

    pub(super) fn removing(eliminations: Vec<Candidate>) -> Self {
        Self { placements: Vec::new(), eliminations }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.placements.is_empty() && self.eliminations.is_empty()
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        distinct(self.placements.iter().chain(&self.eliminations).map(|candidate| candidate.cell).collect())
    }

    /// Those that are still to be had on a board.
    pub(super) fn open_on(&self, board: &Board) -> Self {
        let open = |effects: &[Candidate]| effects.iter().copied().filter(|&effect| board.has(effect)).collect();
        Self { placements: open(&self.placements), eliminations: open(&self.eliminations) }
    }

    pub(super) fn apply(&self, board: &mut Board) {
        self.eliminations.iter().for_each(|&candidate| board.eliminate(candidate));
        self.placements.iter().for_each(|&candidate| board.place(candidate));
    }
}

/// Sorted, without repeats.
pub(super) fn distinct<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}

/// Truths and links. Repeats count.
#[derive(Clone, Debug, Default)]
pub(super) struct Cover {
    pub(super) truths: Vec<Unit>,
    pub(super) links: Vec<Unit>,
    /// Candidates that a target must see even if the links happen to cover them, so that the words stay true.
    pub(super) ends: Vec<Candidate>,
}

/// A truth that has to be derived first. Covers refer to it as [`Unit::Derived`], by its place in their list.
#[derive(Clone, Debug)]
pub(super) struct Lemma {
    pub(super) inference: Inference,
    pub(super) candidates: Vec<Candidate>,
}

#[derive(Clone, Debug)]
pub(super) enum Argument {
    /// Counting arguments, whose eliminations add up. One that stands alone may place a digit instead.
    Covers(Vec<Lemma>, Vec<Cover>),
    /// Any other proof, with what it shows.
    Proved(Effects, Proof),
}

impl From<Cover> for Argument {
    fn from(cover: Cover) -> Self {
        Self::Covers(Vec::new(), vec![cover])
    }
}

/// A cover on a board.
struct Weighed<'a> {
    cover: &'a Cover,
    board: &'a Board,
    /// The open candidates of the truths, with repeats.
    held: Vec<Candidate>,
    /// Each as often as its weight is below zero.
    fins: Vec<Candidate>,
}

impl Cover {
    pub(super) fn new(truths: impl IntoIterator<Item = Unit>, links: impl IntoIterator<Item = Unit>) -> Self {
        Self { truths: truths.into_iter().collect(), links: links.into_iter().collect(), ends: Vec::new() }
    }

    /// Its candidates that lie in more truths than links.
    pub(super) fn fins(&self, board: &Board) -> Vec<Candidate> {
        distinct(self.weigh(board, &[]).fins)
    }

    fn weigh<'a>(&'a self, board: &'a Board, lemmas: &[Lemma]) -> Weighed<'a> {
        let mut held = Vec::with_capacity(32);
        for &truth in &self.truths {
            match truth {
                Unit::Derived(lemma) => held.extend(&lemmas[lemma].candidates),
                _ => board.each_open(truth, &mut |candidate| held.push(candidate)),
            }
        }
        let mut fins = held.clone();
        for &link in &self.links {
            remove_covered(&mut fins, link, board);
        }
        Weighed { cover: self, board, held, fins }
    }
}

/// Takes one copy of each of a link's candidates out of `fins`.
#[inline]
fn remove_covered(fins: &mut Vec<Candidate>, link: Unit, board: &Board) {
    board.each_open(link, &mut |candidate| {
        if let Some(index) = fins.iter().position(|&fin| fin == candidate) {
            fins.swap_remove(index);
        }
    });
}

impl Weighed<'_> {
    fn spare(&self) -> isize {
        self.cover.links.len() as isize - self.cover.truths.len() as isize
    }

    /// The only fin, where the links are too few without it.
    fn placement(&self) -> Option<Candidate> {
        let first = *self.fins.first()?;
        let alone = self.fins.iter().chain(&self.cover.ends).all(|&fin| fin == first);
        (alone && self.spare() < 0).then_some(first)
    }

    /// The candidates of `marks` that the cover shows false.
    fn targets(&self, marks: &Board) -> Vec<Candidate> {
        let layout = self.board.layout();
        let mut linked = Vec::with_capacity(32);
        for &link in &self.cover.links {
            marks.each_open(link, &mut |candidate| linked.push(candidate));
        }
        let count = |list: &[Candidate], wanted| list.iter().filter(|&&other| other == wanted).count() as isize;
        let mut targets = Vec::new();
        let mut judge = |target: Candidate| {
            if self.fins.iter().chain(&self.cover.ends).all(|&fin| layout.conflict(target, fin))
                && count(&linked, target) - count(&self.held, target) > self.spare()
            {
                targets.push(target);
            }
        };
        match self.fins.first() {
            Some(&Candidate { cell, digit }) if self.spare() < 0 => {
                marks.each_open(Unit::Cell(cell), &mut judge);
                layout.zones_of(cell).for_each(|zone| marks.each_open(layout.unit(zone, digit), &mut judge));
            }
            _ => linked.iter().copied().for_each(judge),
        }
        targets
    }

    /// The cover's links, and enough more through `target` to take in the fins.
    fn links_through(&self, target: Candidate) -> Vec<Unit> {
        let (mut links, mut fins) = (self.cover.links.clone(), self.fins.clone());
        while let Some(link) = fins.last().and_then(|&fin| Unit::linking(self.board.layout(), fin, target)) {
            links.push(link);
            remove_covered(&mut fins, link, self.board);
        }
        links
    }
}

impl Argument {
    /// What it shows on `board`. Eliminations are taken from `marks`, which may have more candidates than `board`.
    pub(super) fn effects(&self, board: &Board, marks: &Board) -> Effects {
        let (lemmas, covers) = match self {
            Self::Proved(effects, _) => return effects.clone(),
            Self::Covers(lemmas, covers) => (lemmas, covers),
        };
        let mut eliminations = Vec::new();
        for cover in covers {
            let weighed = cover.weigh(board, lemmas);
            match weighed.placement().filter(|_| covers.len() == 1) {
                Some(candidate) => return Effects::placing(candidate),
                None => eliminations.extend(weighed.targets(marks)),
            }
        }
        Effects::removing(distinct(eliminations))
    }

    /// The cells of the pattern, as far as they can be told from its covers.
    pub(super) fn cells(&self, board: &Board) -> Vec<Cell> {
        match self {
            Self::Proved(..) => Vec::new(),
            Self::Covers(lemmas, covers) => {
                let held = covers.iter().flat_map(|cover| cover.weigh(board, lemmas).held);
                distinct(held.map(|candidate| candidate.cell).collect())
            }
        }
    }

    pub(super) fn proof(&self, board: &Board) -> Proof {
        let (lemmas, covers) = match self {
            Self::Proved(_, proof) => return proof.clone(),
            Self::Covers(lemmas, covers) => (lemmas, covers),
        };
        let mut inferences: Vec<Inference> = lemmas.iter().map(|lemma| lemma.inference.clone()).collect();
        for cover in covers {
            let weighed = cover.weigh(board, lemmas);
            let counts = match weighed.placement().filter(|_| covers.len() == 1) {
                Some(_) => vec![cover.links.clone()],
                None => weighed.targets(board).into_iter().map(|target| weighed.links_through(target)).collect(),
            };
            for links in counts {
                let count = Inference::Count { truths: cover.truths.clone(), links };
                if !inferences.contains(&count) {
                    inferences.push(count);
                }
            }
        }
        Proof::new(inferences)
    }
}

/// The truths that each of `cells` holds a digit.
pub(super) fn cell_units(cells: &[Cell]) -> impl Iterator<Item = Unit> {
    cells.iter().map(|&cell| Unit::Cell(cell))
}

/// The digits of some candidates.
pub(super) fn digits_of(candidates: &[Candidate]) -> Digits {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

/// The cells of some candidates.
pub(super) fn cells_of(candidates: &[Candidate]) -> Vec<Cell> {
    distinct(candidates.iter().map(|candidate| candidate.cell).collect())
}

/// The cells of some candidates, grouped by the digits that they have among those.
pub(super) fn grouped_by_digits(candidates: &[Candidate]) -> Vec<(Digits, Vec<Cell>)> {
    grouped(cells_of(candidates).into_iter().map(|cell| (digits_in(candidates, cell), cell)))
}

/// The digits that some candidates have in one cell.
pub(super) fn digits_in(candidates: &[Candidate], cell: Cell) -> Digits {
    candidates.iter().filter(|candidate| candidate.cell == cell).map(|candidate| candidate.digit).collect()
}

/// Cells by their keys, in the order in which each key first comes.
pub(super) fn grouped<Key: PartialEq>(cells: impl Iterator<Item = (Key, Cell)>) -> Vec<(Key, Vec<Cell>)> {
    let mut groups: Vec<(Key, Vec<Cell>)> = Vec::new();
    for (key, cell) in cells {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, group)) => group.push(cell),
            None => groups.push((key, vec![cell])),
        }
    }
    groups
}
