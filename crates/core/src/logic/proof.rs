//! Proofs, in the rules that the checker accepts. `docs/proofs.md` defines them.

use serde::{Serialize, Serializer};

use crate::grid::{Balance, Board, Candidate, Cell, Digit, Digits, HouseId, Layout, RelationId, Zone};

/// Why a step holds: inferences that the checker replays in order. It is opaque here; its JSON is the stable form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Proof(#[cfg_attr(feature = "typescript", ts(type = "Array<Record<string, unknown>>"))] Vec<Inference>);

/// Candidates of which at least one holds (a *truth*), at most one holds (a *link*), or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Unit {
    /// A truth and a link.
    Cell(Cell),
    /// A truth and a link.
    House(HouseId, Digit),
    /// Only a link.
    Cage(RelationId, Digit),
    /// Only a link: a part of a constraint, whose digits differ.
    Part(RelationId, Digit),
    /// Only a truth: one made by `Deny` or `Deadly`, numbered from 0 among those still in scope.
    Derived(usize),
}

/// One use of a rule. Nothing follows by itself: a candidate found true clears a link only through `Sees`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Inference {
    /// The link has a true candidate, so its others are false.
    Sees(Unit),
    /// The truth has one candidate that is not false, which is true; or none, a contradiction.
    Last(Unit),
    /// Weighs each candidate by its links less its truths. Repeats count.
    Count { truths: Vec<Unit>, links: Vec<Unit> },
    /// The candidate leads to a contradiction, so it is false.
    Suppose(Branch),
    /// Making all these false leads to a contradiction, so they are a derived truth. A lone candidate becomes true.
    Deny { candidates: Vec<Candidate>, then: Vec<Inference> },
    /// A branch for each candidate of the truth that is not false. What all the surviving branches derive holds.
    Cases { truth: Unit, branches: Vec<Branch> },
    /// Cells with a pair of digits each, which could be swapped. Their other candidates are a derived truth.
    Deadly(Vec<(Cell, Digit, Digit)>),
    /// Houses and sums, each with a factor, added into one equation. Candidates that cannot meet it are false.
    Sum {
        houses: Vec<(HouseId, i32)>,
        cages: Vec<(RelationId, i32)>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        parts: Vec<(RelationId, i32)>,
    },
    /// Candidates that are in no filling of this part of a constraint are false.
    Fit(RelationId),
}

/// What follows from assuming a candidate true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Branch {
    pub(crate) assume: Candidate,
    pub(crate) then: Vec<Inference>,
}

impl Serialize for Candidate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.cell, self.digit).serialize(serializer)
    }
}

impl Unit {
    /// A link that holds two different candidates, if there is one.
    pub(crate) fn linking(layout: &Layout, a: Candidate, b: Candidate) -> Option<Self> {
        if a.cell == b.cell {
            return (a.digit != b.digit).then_some(Self::Cell(a.cell));
        }
        if a.digit != b.digit {
            return None;
        }
        layout.shared_zone(a.cell, b.cell).map(|zone| layout.unit(zone, a.digit))
    }

    /// The zone of a digit in a zone.
    pub(crate) fn zone(self, layout: &Layout) -> Option<Zone> {
        match self {
            Self::House(house, _) => Some(house),
            Self::Cage(id, _) | Self::Part(id, _) => Some(layout.zone_of(id)),
            Self::Cell(_) | Self::Derived(_) => None,
        }
    }

    /// Every candidate of a cell or zone, whether still open or not.
    fn each_candidate(self, layout: &Layout, visit: &mut dyn FnMut(Candidate)) {
        let (cells, digits) = match &self {
            Self::Cell(cell) => (std::slice::from_ref(cell), Digits::all(layout.size())),
            Self::House(house, digit) => (&layout.houses()[*house].cells[..], Digits::of(*digit)),
            Self::Cage(id, digit) | Self::Part(id, digit) => (&layout.relations()[*id].cells[..], Digits::of(*digit)),
            Self::Derived(_) => return,
        };
        for &cell in cells {
            digits.iter().for_each(|digit| visit(Candidate { cell, digit }));
        }
    }
}

impl Layout {
    /// A digit in a zone.
    #[inline]
    pub(crate) fn unit(&self, zone: Zone, digit: Digit) -> Unit {
        match self.relation_of(zone) {
            None => Unit::House(zone, digit),
            Some(id) if id < self.parts().start => Unit::Cage(id, digit),
            Some(id) => Unit::Part(id, digit),
        }
    }
}

impl Board {
    /// Visits the open candidates of a cell or zone.
    #[inline]
    pub(crate) fn each_open(&self, unit: Unit, visit: &mut dyn FnMut(Candidate)) {
        let layout = self.layout();
        match unit {
            Unit::Cell(cell) => self.candidates(cell).iter().for_each(|digit| visit(Candidate { cell, digit })),
            Unit::House(house, digit) => {
                let cells = &layout.houses()[house].cells;
                self.places(house, digit)
                    .iter()
                    .for_each(|at| visit(Candidate { cell: cells[usize::from(at)], digit }));
            }
            Unit::Cage(id, digit) | Unit::Part(id, digit) => {
                let all = layout.relations()[id].cells.iter().map(|&cell| Candidate { cell, digit });
                all.filter(|&candidate| self.has(candidate)).for_each(visit);
            }
            Unit::Derived(_) => {}
        }
    }
}

impl Inference {
    pub(crate) fn count(truths: impl IntoIterator<Item = Unit>, links: impl IntoIterator<Item = Unit>) -> Self {
        Self::Count { truths: truths.into_iter().collect(), links: links.into_iter().collect() }
    }

    /// The test of one relation. A cage's is written as a sum, which every version of the checker knows.
    pub(crate) fn fit(layout: &Layout, id: RelationId) -> Self {
        if layout.parts().contains(&id) {
            Self::Fit(id)
        } else {
            Self::Sum { houses: Vec::new(), cages: vec![(id, 1)], parts: Vec::new() }
        }
    }

    pub(crate) fn sum(layout: &Layout, balance: &Balance) -> Self {
        let (parts, cages) = balance.sums.iter().map(|&id| (id, -1)).partition(|(id, _)| layout.parts().contains(id));
        Self::Sum { houses: balance.houses.iter().map(|&house| (house, 1)).collect(), cages, parts }
    }

    fn premises(&self, board: &Board, need: &mut dyn FnMut(Candidate)) {
        let layout = board.layout();
        let mut truth = |unit: Unit| unit.each_candidate(layout, need);
        let mut inner: Vec<&[Self]> = Vec::new();
        let mut links: &[Unit] = &[];
        match self {
            Self::Sees(link) => links = std::slice::from_ref(link),
            Self::Last(unit) => truth(*unit),
            Self::Count { truths, links: listed } => {
                truths.iter().copied().for_each(truth);
                links = listed;
            }
            Self::Suppose(branch) => inner.push(&branch.then),
            Self::Deny { candidates, then } => {
                candidates.iter().copied().for_each(&mut *need);
                inner.push(then);
            }
            Self::Cases { truth: unit, branches } => {
                truth(*unit);
                inner.extend(branches.iter().map(|branch| &branch.then[..]));
            }
            Self::Deadly(pairs) => {
                for &(cell, a, b) in pairs {
                    let others = Digits::all(layout.size()) - Digits::of(a) - Digits::of(b);
                    others.iter().for_each(|digit| need(Candidate { cell, digit }));
                }
            }
            Self::Fit(id) => layout.relations()[*id].cells.iter().for_each(|&cell| truth(Unit::Cell(cell))),
            Self::Sum { houses, cages, parts } => {
                let mut factors = vec![0; layout.cell_count()];
                for &(house, times) in houses {
                    layout.zone_cells(house).iter().for_each(|&cell| factors[cell] += times);
                }
                for &(id, times) in cages.iter().chain(parts) {
                    layout.relations()[id].terms().for_each(|(cell, factor)| factors[cell] += times * factor);
                }
                (0..factors.len()).filter(|&cell| factors[cell] != 0).for_each(|cell| truth(Unit::Cell(cell)));
            }
        }
        for link in links {
            link.each_candidate(layout, &mut |candidate| {
                if board.digits()[candidate.cell] == candidate.digit {
                    need(candidate);
                }
            });
        }
        inner.into_iter().flatten().for_each(|inference| inference.premises(board, need));
    }
}

impl Proof {
    pub(crate) fn new(inferences: Vec<Inference>) -> Self {
        Self(inferences)
    }

    /// The settled candidates of `board` that the proof rests on, perhaps with repeats. Each is either the digit
    /// placed in its cell, or gone. The proof holds in any position where these are settled in the same way.
    pub(crate) fn premises(&self, board: &Board, need: &mut dyn FnMut(Candidate)) {
        for inference in &self.0 {
            inference.premises(board, &mut |candidate| {
                if !board.candidates(candidate.cell).contains(candidate.digit) {
                    need(candidate);
                }
            });
        }
    }
}

impl From<Inference> for Proof {
    fn from(inference: Inference) -> Self {
        Self(vec![inference])
    }
}
