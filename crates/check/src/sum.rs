//! The rule `sum`: houses and cages added into one equation, which is then solved by trying its fillings.

use std::collections::BTreeMap;

use crate::path::Term;
use crate::position::State;
use crate::rules::{Checker, Stop, fault};

/// These bound the depth of the recursion, and the time and memory of one equation.
const MOST_CELLS: usize = 128;
const MOST_WORK: usize = 20_000_000;

/// The cells that do not cancel. A set of digits is a word whose bit 0 is the digit 1.
struct Equation {
    factors: Vec<i64>,
    /// For each cell, whether each later one must differ from it.
    differs: Vec<Vec<bool>>,
    /// For each cell, the digits seen in a filling that meets the total.
    used: Vec<u64>,
    /// The answers of `fill` so far.
    known: BTreeMap<(i64, Vec<u64>), bool>,
    work: usize,
}

impl Equation {
    /// Whether the last cells, with these digits to choose from, can make `total`. `None` once it is too much work.
    fn fill(&mut self, total: i64, choices: Vec<u64>) -> Option<bool> {
        self.work += 8 + 4 * choices.len();
        if self.work > MOST_WORK {
            return None;
        }
        let at = self.factors.len() - choices.len();
        let (mut least, mut most) = (0, 0);
        for (&digits, factor) in choices.iter().zip(&self.factors[at..]) {
            let ends =
                [digits.trailing_zeros() + 1, 64 - digits.leading_zeros()].map(|digit| factor * i64::from(digit));
            least += ends[0].min(ends[1]);
            most += ends[0].max(ends[1]);
        }
        let in_reach = !choices.contains(&0) && (least..=most).contains(&total);
        if !in_reach || choices.is_empty() {
            return Some(in_reach);
        }
        let key = (total, choices);
        if let Some(&answer) = self.known.get(&key) {
            return Some(answer);
        }
        let (choices, mut found) = (&key.1, false);
        for digit in (1..=64).filter(|digit| choices[0] >> (digit - 1) & 1 == 1) {
            if found && choices.iter().zip(&self.used[at..]).all(|(digits, used)| digits & !used == 0) {
                break;
            }
            let bit = 1 << (digit - 1);
            let rest = choices[1..].iter().zip(&self.differs[at]);
            let rest = rest.map(|(&digits, &differs)| if differs { digits & !bit } else { digits }).collect();
            if self.fill(total - self.factors[at] * digit, rest)? {
                self.used[at] |= bit;
                found = true;
            }
        }
        self.known.insert(key, found);
        Some(found)
    }
}

impl Checker<'_> {
    pub(crate) fn sum(&mut self, houses: &[Term], cages: &[Term]) -> Result<(), Stop> {
        let geometry = self.geometry;
        let (mut factors, mut total) = (vec![0; geometry.groups_of.len()], 0);
        self.spend(factors.len() + (houses.len() + cages.len()) * geometry.size)?;
        let houses = houses.iter().map(|&(house, factor)| (geometry.house(house), factor));
        for (group, factor) in houses.chain(cages.iter().map(|&(cage, factor)| (geometry.cage(cage), factor))) {
            let (group, factor) = (group?, i64::from(factor));
            total += factor * group.sum as i64;
            group.cells.iter().for_each(|&cell| factors[cell] += factor);
        }
        let cells: Vec<usize> = (0..factors.len()).filter(|&cell| factors[cell] != 0).collect();
        if cells.len() > MOST_CELLS {
            return fault("sum: too many cells are left in the equation");
        }
        factors.retain(|&factor| factor != 0);
        let differs =
            |at: usize| cells[at + 1..].iter().map(|&later| geometry.share_a_group(cells[at], later)).collect();
        let differs = (0..cells.len()).map(differs).collect();
        let mut equation = Equation { factors, differs, used: vec![0; cells.len()], known: BTreeMap::new(), work: 0 };
        let choices = cells.iter().map(|&cell| match self.position.digit(geometry, cell) {
            Some(digit) => 1 << (digit - 1),
            None => {
                geometry.in_cell(cell).rfold(0, |set, c| set << 1 | u64::from(self.position.state(c) == State::Open))
            }
        });
        let Some(possible) = equation.fill(total, choices.collect()) else {
            return fault("sum: the equation has too many fillings to try");
        };
        self.spend(equation.work + cells.len() * (cells.len() + geometry.size))?;
        if !possible {
            return Err(Stop::Contradiction);
        }
        for (&cell, used) in cells.iter().zip(equation.used) {
            for (_, candidate) in geometry.in_cell(cell).enumerate().filter(|(bit, _)| used >> bit & 1 == 0) {
                self.derive(candidate, State::False)?;
            }
        }
        Ok(())
    }
}
