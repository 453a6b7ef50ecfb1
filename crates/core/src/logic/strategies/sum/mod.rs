//! The arithmetic of killer cages: equations on a few empty cells, and the fillings that meet them.

pub(in crate::logic) mod cage;
pub(in crate::logic) mod innies;

use crate::grid::{Board, Candidate, Cell, Digit, Digits};
use crate::logic::argument::{Argument, Effects};
use crate::logic::hunt::{Enough, Hunt};
use crate::logic::proof::{Inference, Proof, Unit};

/// The checker tries every filling of an equation, so there must not be too many.
const MOST_FILLINGS: usize = 200_000;
const MOST_CELLS: usize = 12;

/// Empty cells, each added or subtracted, and what they must come to.
#[derive(Clone)]
struct Equation {
    cells: Vec<Cell>,
    /// The first this many cells are added, and the rest subtracted.
    added: usize,
    total: i32,
    /// For each cell, a bit for each cell that it sees.
    sees: Vec<u16>,
}

/// The digits that each cell may take.
type Choices = [Digits; MOST_CELLS];

/// The sum of the `count` smallest digits, and of the `count` largest.
fn extremes(digits: Digits, count: usize) -> (i32, i32) {
    let sum = |skip: usize| digits.iter().skip(skip).take(count).map(i32::from).sum();
    (sum(0), sum(digits.len().saturating_sub(count)))
}

impl Equation {
    /// `plus` less `minus` makes `total`. Filled cells are taken into the total. None if there is too much to try.
    fn new(board: &Board, plus: &[Cell], minus: &[Cell], mut total: i32) -> Option<Self> {
        let (mut cells, mut added) = (Vec::new(), 0);
        for (side, sign) in [(plus, 1), (minus, -1)] {
            added = cells.len();
            total -= sign * side.iter().map(|&cell| i32::from(board.digits()[cell])).sum::<i32>();
            cells.extend(side.iter().filter(|&&cell| board.digits()[cell] == 0));
        }
        if !(1..=MOST_CELLS).contains(&cells.len()) || plus.len() + minus.len() > 128 {
            return None;
        }
        let seen_by = |a: Cell| cells.iter().rev().fold(0, |seen, &b| seen << 1 | u16::from(board.layout().sees(a, b)));
        let equation = Self { sees: cells.iter().map(|&cell| seen_by(cell)).collect(), cells, added, total };
        let counts = equation.cells.iter().rev().skip(1).map(|&cell| board.candidates(cell).len());
        let few_digits = equation.all_differ() && board.union(&equation.cells).len() <= MOST_CELLS;
        (few_digits || counts.fold(1, usize::saturating_mul) <= MOST_FILLINGS).then_some(equation)
    }

    /// Whether it is like a cage: a plain sum of different digits.
    fn all_differ(&self) -> bool {
        self.added == self.cells.len()
            && self.sees.iter().all(|seen| seen.count_ones() as usize == self.cells.len() - 1)
    }

    fn choices(&self, board: &Board, allowed: Digits) -> Choices {
        std::array::from_fn(|at| self.cells.get(at).map_or(Digits::EMPTY, |&cell| board.candidates(cell) & allowed))
    }

    /// A filling from these choices, as sets of one.
    fn fill(&self, choices: Choices, work: &mut usize) -> Option<Choices> {
        self.fill_from(0, self.total, choices, self.all_differ(), work)
    }

    fn fill_from(&self, at: usize, total: i32, choices: Choices, differ: bool, work: &mut usize) -> Option<Choices> {
        let count = self.cells.len();
        *work += 1 + count - at;
        let (mut least, mut most, mut union) = (0, 0, Digits::EMPTY);
        for (index, digits) in choices.iter().enumerate().take(count).skip(at) {
            let (low, high) = (i32::from(digits.first()?), 64 - digits.bits().leading_zeros() as i32);
            (least, most) = if index < self.added { (least + low, most + high) } else { (least - high, most - low) };
            union |= *digits;
        }
        if differ && count - at > 2 {
            let (low, high) = Some(extremes(union, count - at)).filter(|_| union.len() >= count - at)?;
            (least, most) = (least.max(low), most.min(high));
        }
        if !(least..=most).contains(&total) || at == count {
            return (at == count && total == 0).then_some(choices);
        }
        choices[at].iter().find_map(|digit| {
            let mut next = choices;
            (at + 1..count)
                .filter(|later| self.sees[at] >> later & 1 == 1)
                .for_each(|later| next[later] -= Digits::of(digit));
            next[at] = Digits::of(digit);
            let term = if at < self.added { i32::from(digit) } else { -i32::from(digit) };
            self.fill_from(at + 1, total - term, next, differ, work)
        })
    }

    /// The candidates that are in no filling.
    fn unusable(&self, hunt: &mut Hunt) -> Result<Vec<Candidate>, Enough> {
        let all = self.choices(hunt.board, Digits::all(64));
        let (mut unproven, mut unusable) = (all, Vec::new());
        for (at, &cell) in self.cells.iter().enumerate() {
            while let Some(digit) = unproven[at].first() {
                let (mut choices, mut work) = (all, 0);
                (0..self.cells.len())
                    .filter(|other| self.sees[at] >> other & 1 == 1)
                    .for_each(|other| choices[other] -= Digits::of(digit));
                choices[at] = Digits::of(digit);
                match self.fill(choices, &mut work) {
                    Some(filling) => unproven.iter_mut().zip(filling).for_each(|(unproven, used)| *unproven -= used),
                    None => unusable.push(Candidate { cell, digit }),
                }
                unproven[at] -= Digits::of(digit);
                hunt.spend(work)?;
            }
        }
        Ok(unusable)
    }

    /// What the equation shows, with `sum` as its proof: the digit of its only cell, or the candidates it cannot use.
    fn argument(&self, hunt: &mut Hunt, sum: impl FnOnce() -> Inference) -> Result<Option<Argument>, Enough> {
        if !self.cells.iter().all(|&cell| hunt.allows(cell)) {
            return Ok(None);
        }
        if let [cell] = self.cells[..] {
            let digit = Digit::try_from(if self.added == 1 { self.total } else { -self.total }).unwrap_or(0);
            let placed = Some(Candidate { cell, digit }).filter(|&placed| hunt.board.has(placed));
            let proof = || Proof::new(vec![sum(), Inference::Last(Unit::Cell(cell))]);
            return Ok(placed.map(|placed| Argument::Proved(Effects::placing(placed), proof())));
        }
        let unusable = self.unusable(hunt)?;
        Ok((!unusable.is_empty()).then(|| Argument::Proved(Effects::removing(unusable), sum().into())))
    }
}
