//! Cells whose digits differ and, in any order, make one of a few sets.

use super::cage::{MOST_BLANKS, fit};
use super::claims::Claims;
use super::{Contradiction, Marks, Rule};
use crate::grid::{Cell, Digits, Layout};

/// With more sets than this, or more steps to list them, it is quicker to take the cells two by two.
const MOST_SETS: usize = 256;
const FUEL: usize = 10_000;

pub(super) struct Sets {
    cells: Vec<Cell>,
    sets: Vec<u64>,
    claims: Claims,
}

impl Sets {
    /// For three or more cells of which every two hold partners, if their order makes no difference.
    pub(super) fn new(layout: &Layout, cells: &[Cell], partners: &[Digits]) -> Option<Self> {
        let is_mutual = |(own, digit): (&Digits, u8)| {
            own.iter().all(|other| other != digit && partners[usize::from(other) - 1].contains(digit))
        };
        if !(3..=MOST_BLANKS).contains(&cells.len()) || !partners.iter().zip(1..).all(is_mutual) {
            return None;
        }
        let mut sets = Vec::new();
        let mut open = vec![(Digits::EMPTY, Digits::all(layout.size()))];
        let mut fuel = FUEL;
        while let Some((chosen, mut rest)) = open.pop() {
            fuel = fuel.checked_sub(1).filter(|_| sets.len() <= MOST_SETS)?;
            if chosen.len() == cells.len() {
                sets.push(chosen.bits());
                continue;
            }
            while let Some(digit) = rest.first().filter(|_| chosen.len() + rest.len() >= cells.len()) {
                rest -= Digits::of(digit);
                open.push((chosen | Digits::of(digit), rest & partners[usize::from(digit) - 1]));
            }
        }
        Some(Self { cells: cells.to_vec(), sets, claims: Claims::new(layout, cells) })
    }
}

impl Rule for Sets {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        let (mut choices, mut allowed) = ([0; MOST_BLANKS], [0; MOST_BLANKS]);
        let (mut union, mut placed, mut required) = (0, 0, u64::MAX);
        for (choice, &cell) in choices.iter_mut().zip(&self.cells) {
            *choice = marks[cell].bits();
            union |= *choice;
            placed |= if *choice & (*choice - 1) == 0 { *choice } else { 0 };
        }
        marks.steps += (8 + self.sets.len() / 2 + 2 * self.cells.len()) as u64;
        for &set in &self.sets {
            if set & !union == 0 && placed & !set == 0 {
                marks.steps += 2 * self.cells.len() as u64;
                if fit(set, &choices[..self.cells.len()], &mut allowed) {
                    required &= set;
                }
            }
        }
        self.cells.iter().zip(allowed).try_for_each(|(&cell, digits)| marks.keep(cell, digits))?;
        self.claims.apply(&self.cells, required & !placed, marks)
    }
}
