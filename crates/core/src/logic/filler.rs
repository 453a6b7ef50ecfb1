//! The ways to fill a relation's empty cells from their candidates, with different digits in cells that see each other.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::grid::{Board, Candidate, Cell, Digit, Digits, Relation, State, Sum, Test};
use crate::{Budget, OutOfBudget};

/// The checker tries every filling, so there must not be too many.
const MOST_FILLINGS: usize = 200_000;
const MOST_CELLS: usize = 12;
const MOST_CELLS_WITH_FILLED: usize = 128;
/// A machine's states multiply the sets of digits to try.
const MOST_SCANNED_DIGITS: usize = 10;

/// The limits of [`Filler::fillings`].
const MOST_LISTED: usize = 2048;
const MOST_TRIES: usize = 40_000;

/// The digits that each cell may take.
pub(super) type Choices = [Digits; MOST_CELLS];

/// What is left of a relation on a board.
#[derive(Clone)]
pub(super) struct Filler {
    /// The empty cells.
    pub(super) cells: Vec<Cell>,
    /// For each, a bit for each that it sees.
    sees: Vec<u16>,
    /// A sum is over the empty cells alone, with the filled ones taken into its total.
    pub(super) test: Test,
    /// For any other test, the digit or 0 in each of the relation's cells.
    placed: Vec<Digit>,
}

/// One search through the fillings.
struct FillingSearch<'a> {
    /// Whether to count on the digits all being different.
    differ: bool,
    tries_left: usize,
    work: usize,
    /// The states and choices from which a machine is known to accept nothing.
    dead: &'a mut BTreeSet<(State, Choices)>,
    visit: &'a mut dyn FnMut(&Choices) -> ControlFlow<()>,
}

impl Filler {
    /// None if the relation has no test, no empty cell, or too many.
    pub(super) fn new(board: &Board, relation: &Relation) -> Option<Self> {
        let digit = |cell: Cell| board.digits()[cell];
        let cells: Vec<Cell> = relation.cells.iter().copied().filter(|&cell| digit(cell) == 0).collect();
        if !(1..=MOST_CELLS).contains(&cells.len()) || relation.cells.len() > MOST_CELLS_WITH_FILLED {
            return None;
        }
        let (test, placed) = match relation.test.as_ref()? {
            Test::Sum(sum) => {
                let factors =
                    relation.terms().filter(|&(cell, _)| digit(cell) == 0).map(|(_, factor)| factor).collect();
                let filled: i32 = relation.terms().map(|(cell, factor)| factor * i32::from(digit(cell))).sum();
                (Test::Sum(Sum { factors, total: sum.total - filled }), Vec::new())
            }
            test => (test.clone(), relation.cells.iter().map(|&cell| digit(cell)).collect()),
        };
        let seen_by = |a: Cell| cells.iter().rev().fold(0, |seen, &b| seen << 1 | u16::from(board.layout().sees(a, b)));
        Some(Self { sees: cells.iter().map(|&cell| seen_by(cell)).collect(), cells, test, placed })
    }

    /// Whether it is sure that the checker can try all its fillings.
    pub(super) fn is_small(&self, board: &Board) -> bool {
        let counts = self.cells.iter().rev().skip(1).map(|&cell| board.candidates(cell).len());
        let most_digits = if self.cage_sum().is_some() { MOST_CELLS } else { MOST_SCANNED_DIGITS };
        let has_few_digits = self.all_differ() && board.union(&self.cells).len() <= most_digits;
        has_few_digits || counts.fold(1, usize::saturating_mul) <= MOST_FILLINGS
    }

    pub(super) fn sum(&self) -> Option<&Sum> {
        if let Test::Sum(sum) = &self.test { Some(sum) } else { None }
    }

    /// If it is a sum, each empty cell with its factor.
    pub(super) fn terms(&self) -> impl Iterator<Item = (Cell, i32)> {
        self.cells.iter().copied().zip(self.sum().into_iter().flat_map(|sum| sum.factors.iter().copied()))
    }

    fn all_differ(&self) -> bool {
        self.sees.iter().all(|seen| seen.count_ones() as usize == self.cells.len() - 1)
    }

    /// The total, if it is like a cage: a plain sum of different digits.
    pub(super) fn cage_sum(&self) -> Option<i32> {
        let is_plain = |sum: &&Sum| sum.factors.iter().all(|&factor| factor == 1) && self.all_differ();
        self.sum().filter(is_plain).map(|sum| sum.total)
    }

    pub(super) fn choices(&self, board: &Board, allowed: Digits) -> Choices {
        std::array::from_fn(|at| self.cells.get(at).map_or(Digits::EMPTY, |&cell| board.candidates(cell) & allowed))
    }

    /// A filling from these choices, as sets of one.
    pub(super) fn fill(&self, choices: Choices, work: &mut usize) -> Option<Choices> {
        self.fill_knowing(choices, &mut BTreeSet::new(), work)
    }

    fn fill_knowing(
        &self,
        choices: Choices,
        dead: &mut BTreeSet<(State, Choices)>,
        work: &mut usize,
    ) -> Option<Choices> {
        let mut found = None;
        let visit = &mut |filling: &Choices| {
            found = Some(*filling);
            ControlFlow::Break(())
        };
        let mut search =
            FillingSearch { differ: self.cage_sum().is_some(), tries_left: usize::MAX, work: 0, dead, visit };
        let _ = self.extend(&mut search, 0, 0, self.test.start(), &choices);
        *work += search.work;
        found
    }

    /// Every filling, one after another. None if they are too many, or too hard to find; otherwise the checker, which
    /// looks for them in the same way, can find them too.
    pub(super) fn fillings(&self, board: &Board, work: &mut usize) -> Option<Vec<Digit>> {
        let mut fillings = Vec::new();
        let count = self.cells.len();
        let visit = &mut |filling: &Choices| {
            fillings.extend(filling[..count].iter().filter_map(|digits| digits.first()));
            if fillings.len() > MOST_LISTED * count { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut search =
            FillingSearch { differ: false, tries_left: MOST_TRIES, work: 0, dead: &mut BTreeSet::new(), visit };
        let flow = self.extend(&mut search, 0, 0, self.test.start(), &self.choices(board, Digits::all(64)));
        *work += search.work;
        flow.is_continue().then_some(fillings)
    }

    /// The candidates that are in no filling.
    pub(super) fn unusable(&self, board: &Board, budget: &mut Budget) -> Result<Vec<Candidate>, OutOfBudget> {
        self.unusable_in(board, &[self.choices(board, Digits::all(64))], budget)
    }

    /// The candidates that are in no filling with a digit in one of some cells, given by their indices.
    pub(super) fn unusable_with(
        &self,
        board: &Board,
        digit: Digit,
        places: &[usize],
        budget: &mut Budget,
    ) -> Result<Vec<Candidate>, OutOfBudget> {
        let all = self.choices(board, Digits::all(64));
        self.unusable_in(board, &Vec::from_iter(places.iter().map(|&at| self.choose(&all, at, digit, 0))), budget)
    }

    fn unusable_in(
        &self,
        board: &Board,
        cases: &[Choices],
        budget: &mut Budget,
    ) -> Result<Vec<Candidate>, OutOfBudget> {
        let mut unproven = self.choices(board, Digits::all(64));
        let mut unusable = Vec::new();
        let mut dead = BTreeSet::new();
        for (at, &cell) in self.cells.iter().enumerate() {
            while let Some(digit) = unproven[at].first() {
                let mut work = 0;
                let fill = |case| self.fill_knowing(self.choose(case, at, digit, 0), &mut dead, &mut work);
                match cases.iter().filter(|case| case[at].contains(digit)).find_map(fill) {
                    Some(filling) => unproven.iter_mut().zip(filling).for_each(|(unproven, used)| *unproven -= used),
                    None => unusable.push(Candidate { cell, digit }),
                }
                unproven[at] -= Digits::of(digit);
                budget.spend(work as u64)?;
            }
        }
        Ok(unusable)
    }

    /// The choices with a digit in one cell, and gone from those that see it from `first` on.
    #[inline]
    fn choose(&self, choices: &Choices, at: usize, digit: Digit, first: usize) -> Choices {
        let mut next = *choices;
        for other in (first..self.cells.len()).filter(|other| self.sees[at] >> other & 1 == 1) {
            next[other] -= Digits::of(digit);
        }
        next[at] = Digits::of(digit);
        next
    }

    /// Visits the fillings of the empty cells from `at` on, where the test is to read its cell `index` next. Tells
    /// whether there was any.
    fn extend(
        &self,
        search: &mut FillingSearch,
        at: usize,
        mut index: usize,
        mut state: State,
        choices: &Choices,
    ) -> ControlFlow<(), bool> {
        let count = self.cells.len();
        search.work += 1 + count - at;
        search.tries_left -= 1;
        if search.tries_left == 0 {
            return ControlFlow::Break(());
        }
        while let Some(&digit) = self.placed.get(index).filter(|&&digit| digit != 0) {
            let Some(next) = self.test.next(state, index, digit) else { return ControlFlow::Continue(false) };
            (state, index) = (next, index + 1);
        }
        if at == count {
            return if self.test.accepts(state) {
                (search.visit)(choices).map_continue(|()| true)
            } else {
                ControlFlow::Continue(false)
            };
        }
        let rest = || (state, std::array::from_fn(|other| if other < at { Digits::EMPTY } else { choices[other] }));
        let is_hopeless = match &self.test {
            Test::Sum(sum) => {
                !sum.reach(at, choices).contains(&state)
                    || search.differ && count - at > 2 && !suits_cage(&choices[at..count], state as i32)
            }
            _ => choices[at..count].contains(&Digits::EMPTY) || count - at > 1 && search.dead.contains(&rest()),
        };
        if is_hopeless {
            return ControlFlow::Continue(false);
        }
        let mut found = false;
        for digit in choices[at] {
            if let Some(next) = self.test.next(state, index, digit) {
                found |= self.extend(search, at + 1, index + 1, next, &self.choose(choices, at, digit, at + 1))?;
            }
        }
        if !found && count - at > 1 && self.sum().is_none() {
            search.dead.insert(rest());
        }
        ControlFlow::Continue(found)
    }
}

/// Whether a total lies between the least and the most that some cells can make with different digits.
fn suits_cage(choices: &[Digits], total: i32) -> bool {
    let union = choices.iter().fold(Digits::EMPTY, |all, &digits| all | digits);
    union.may_add_up_to(choices.len(), total)
}
