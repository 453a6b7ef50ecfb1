//! Relations: what every rule other than a house is translated into. The engines know only these.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Cell, Digit, Digits, Machine};

/// The most transitions that are listed for one test.
const MOST_TRANSITIONS: usize = 1_000_000;

/// What a test remembers of the digits so far.
pub(crate) type State = i64;

/// An index into [`Layout::relations`](super::Layout::relations).
pub(crate) type RelationId = usize;

/// A rule over a few cells. A killer cage is one that is distinct and has a sum.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Relation {
    pub(crate) cells: Vec<Cell>,
    /// Whether its digits must differ, which makes it a zone.
    pub(crate) distinct: bool,
    pub(crate) test: Option<Test>,
    /// The index of the constraint that it is a part of.
    pub(crate) constraint: Option<usize>,
}

/// What the digits of a relation must meet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Test {
    /// For each digit of a cell, those that every later cell may hold. Most such relations have two cells.
    Pair(Arc<[Digits]>),
    Sum(Sum),
    /// A machine must accept the digits, read in order.
    Scan(Arc<Machine>),
}

/// The digits, each times its cell's factor, add up to the total. No factor is 0, and no cell is listed twice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sum {
    pub(crate) factors: Vec<i32>,
    pub(crate) total: i32,
}

/// A digit that takes a test from one state to the next.
#[derive(Clone, Copy)]
pub(crate) struct Transition {
    pub(crate) from: State,
    pub(crate) digit: Digit,
    pub(crate) to: State,
}

impl Relation {
    /// The sum of some terms, each a cell and its factor. Those of one cell are gathered, and may cancel.
    pub(crate) fn of_terms(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut gathered: Vec<(Cell, i32)> = Vec::new();
        for (cell, factor) in terms {
            match gathered.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += factor,
                None => gathered.push((cell, factor)),
            }
        }
        let (cells, factors) = gathered.into_iter().filter(|&(_, factor)| factor != 0).unzip();
        Self { cells, distinct: false, test: Some(Test::Sum(Sum { factors, total })), constraint: None }
    }

    pub(crate) fn sum(&self) -> Option<&Sum> {
        match &self.test {
            Some(Test::Sum(sum)) => Some(sum),
            _ => None,
        }
    }

    /// The total of its sum, or 0 if it is no sum.
    pub(crate) fn total(&self) -> i32 {
        self.sum().map_or(0, |sum| sum.total)
    }

    /// The table, if it is a test of just two cells.
    pub(crate) fn as_pair(&self) -> Option<&[Digits]> {
        match &self.test {
            Some(Test::Pair(partners)) if self.cells.len() == 2 => Some(partners),
            _ => None,
        }
    }

    /// If it is a sum, each cell with its factor.
    pub(crate) fn terms(&self) -> impl Iterator<Item = (Cell, i32)> + Clone {
        self.cells.iter().copied().zip(self.sum().map_or(&[][..], |sum| &sum.factors).iter().copied())
    }

    /// Whether the digits of a full grid meet it.
    pub(crate) fn holds(&self, grid: &[Digit]) -> bool {
        let digits = || self.cells.iter().map(|&cell| grid[cell]);
        let meets = |test: &Test| {
            let end = digits().enumerate().try_fold(test.start(), |state, (at, digit)| test.next(state, at, digit));
            end.is_some_and(|state| test.accepts(state))
        };
        self.test.as_ref().is_none_or(meets)
            && (!self.distinct || digits().collect::<Digits>().len() == self.cells.len())
    }

    /// The total, if it is a cage: different digits, plainly added up.
    pub(crate) fn cage_sum(&self) -> Option<u32> {
        let is_plain = |sum: &&Sum| self.distinct && sum.factors.iter().all(|&factor| factor == 1);
        self.sum().filter(is_plain).map(|sum| sum.total as u32)
    }
}

impl Sum {
    /// From the least to the most that the cells from `index` on can add. It is empty if one of them has no choice.
    #[inline]
    pub(crate) fn reach(&self, index: usize, choices: &[Digits]) -> RangeInclusive<State> {
        let (mut least, mut most) = (0, 0);
        for (&factor, digits) in self.factors[index..].iter().zip(&choices[index..]) {
            let Some((low, high)) = digits.first().zip(digits.last()) else { return RangeInclusive::new(1, 0) };
            let (low, high) = (factor * i32::from(low), factor * i32::from(high));
            (least, most) = (least + low.min(high), most + low.max(high));
        }
        least.into()..=most.into()
    }
}

/// Every test can be run as a machine over the relation's cells, so most code need not tell them apart.
impl Test {
    pub(crate) fn start(&self) -> State {
        match self {
            Self::Sum(sum) => sum.total.into(),
            // The digits that the later cells may hold.
            Self::Pair(_) => !0,
            Self::Scan(_) => 0,
        }
    }

    /// The state after `digit` in the cell with this index, unless that breaks the test.
    #[inline]
    pub(crate) fn next(&self, state: State, index: usize, digit: Digit) -> Option<State> {
        match self {
            Self::Pair(partners) => {
                (state >> (digit - 1) & 1 == 1).then(|| state & partners[usize::from(digit) - 1].bits() as State)
            }
            Self::Sum(sum) => Some(state - State::from(sum.factors[index] * i32::from(digit))),
            Self::Scan(machine) => machine.next(state as u32, digit).map(State::from),
        }
    }

    /// Whether the test is met, if the last cell leaves it in this state.
    #[inline]
    pub(crate) fn accepts(&self, state: State) -> bool {
        match self {
            Self::Pair(_) => true,
            Self::Sum(_) => state == 0,
            Self::Scan(machine) => machine.accepts(state as u32),
        }
    }

    /// Bounds on the states from which the cells from `index` on can meet the test.
    fn reach(&self, index: usize, choices: &[Digits]) -> RangeInclusive<State> {
        match self {
            Self::Sum(sum) => sum.reach(index, choices),
            Self::Pair(_) | Self::Scan(_) => State::MIN..=State::MAX,
        }
    }

    /// For each cell, the transitions by which some filling from `choices` meets the test. Digits may repeat.
    /// None if they are too many.
    pub(crate) fn transitions(&self, choices: &[Digits]) -> Option<Vec<Vec<Transition>>> {
        let ends = |layer: &[Transition], end: fn(&Transition) -> State| {
            let mut states: Vec<State> = layer.iter().map(end).collect();
            states.sort_unstable();
            states.dedup();
            states
        };
        let mut layers = Vec::new();
        let mut states = vec![self.start()];
        let mut room = MOST_TRANSITIONS;
        for (index, &digits) in choices.iter().enumerate() {
            room = room.checked_sub(states.len() * digits.len())?;
            let reach = self.reach(index + 1, choices);
            let next = |from, digit| self.next(from, index, digit).filter(|to| reach.contains(to));
            let step = |from, digit| Some(Transition { from, digit, to: next(from, digit)? });
            let from_each = |&from: &State| digits.iter().filter_map(move |digit| step(from, digit));
            let layer: Vec<Transition> = states.iter().flat_map(from_each).collect();
            states = ends(&layer, |transition| transition.to);
            layers.push(layer);
        }
        states.retain(|&state| self.accepts(state));
        for layer in layers.iter_mut().rev() {
            layer.retain(|transition| states.binary_search(&transition.to).is_ok());
            states = ends(layer, |transition| transition.from);
        }
        Some(layers)
    }
}
