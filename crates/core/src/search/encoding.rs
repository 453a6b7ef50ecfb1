//! A position as a matrix for the exact-cover engines.

use std::ops::Range;

use sudoqed_exact_cover::Matrix;

use super::cover::{CageTooLarge, Choice, Cover};
use super::propagator::Propagator;
use super::run::{Run, digits};
use crate::grid::{Candidate, Digit};

/// In place of an item's number, if it is left out.
const SETTLED: usize = usize::MAX;

pub(super) struct Encoding {
    pub(super) matrix: Matrix,
    /// What is left of [`Cover::box_items`].
    pub(super) box_items: Range<usize>,
    choices: Vec<Choice>,
    filled: Vec<Digit>,
}

impl Encoding {
    /// Engines try options in order, so those of a known solution come first, and otherwise a random run shuffles them.
    pub(super) fn new(root: &Propagator, run: &mut Run) -> Result<Self, CageTooLarge> {
        let mut cover = Cover::new(&root.layout, &root.marks)?;
        let mut choices = std::mem::take(&mut cover.choices);
        if let Some(known) = run.newest() {
            let mut front = 0;
            for index in 0..choices.len() {
                if cover.is_in(choices[index], known) {
                    choices.swap(front, index);
                    front += 1;
                }
            }
        } else if let Some(random) = &mut run.random {
            random.shuffle(&mut choices);
        }
        // Filled cells would only slow the engines down, so those that only houses bear on are left out.
        let (mut numbers, mut items) = (vec![0; cover.item_count], Vec::new());
        let is_settled = |choice: &Choice| match *choice {
            Choice::Place(Candidate { cell, .. }) => root.marks[cell].len() == 1 && cover.is_free(cell),
            _ => false,
        };
        for &choice in choices.iter().filter(|choice| is_settled(choice)) {
            cover.items(choice, &mut items);
            items.iter().for_each(|&item| numbers[item] = SETTLED);
        }
        choices.retain(|choice| !is_settled(choice));
        let mut count = 0;
        for number in numbers.iter_mut().filter(|number| **number != SETTLED) {
            *number = count;
            count += 1;
        }
        let unsettled_before = |item: usize| numbers[..item].iter().filter(|&&number| number != SETTLED).count();
        let Range { start, end } = cover.box_items();
        let box_items = unsettled_before(start)..unsettled_before(end);
        let mut matrix = Matrix::new(count, 0);
        for &choice in &choices {
            cover.items(choice, &mut items);
            items.iter_mut().for_each(|item| *item = numbers[*item]);
            matrix.add_option(&items);
        }
        run.spend(10 * choices.len() as u64);
        Ok(Self { matrix, box_items, choices, filled: digits(&root.marks) })
    }

    /// The position with these options' digits placed.
    pub(super) fn grid(&self, options: &[usize]) -> Vec<Digit> {
        let mut grid = self.filled.clone();
        for &option in options {
            if let Choice::Place(Candidate { cell, digit }) = self.choices[option] {
                grid[cell] = digit;
            }
        }
        grid
    }
}
