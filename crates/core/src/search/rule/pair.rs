//! Two cells whose digits must suit each other.

use std::sync::Arc;

use super::claims::Claims;
use super::{Contradiction, Marks, Rule};
use crate::grid::{Cell, Digits, Layout};

pub(super) struct Pair {
    cells: [Cell; 2],
    partners: Arc<[Digits]>,
    claims: Option<Claims>,
}

impl Pair {
    pub(super) fn new(layout: &Layout, cells: [Cell; 2], partners: &Arc<[Digits]>) -> Self {
        // Only where digits have few partners is one of them often in every pair.
        let is_tight = partners.iter().all(|digits| digits.len() <= 2) && !partners[0].contains(1);
        Self { cells, partners: Arc::clone(partners), claims: is_tight.then(|| Claims::new(layout, &cells)) }
    }
}

impl Rule for Pair {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        let [first, second] = self.cells;
        let (mut left, choices) = (marks[first].bits(), marks[second].bits());
        let mut firsts = 0;
        let mut seconds = 0;
        let mut required = u64::MAX;
        while left != 0 {
            let digit = left & left.wrapping_neg();
            let partners = self.partners[left.trailing_zeros() as usize].bits() & choices;
            if partners != 0 {
                (firsts, seconds) = (firsts | digit, seconds | partners);
                required &= digit | if partners & (partners - 1) == 0 { partners } else { 0 };
            }
            left ^= digit;
            marks.steps += 1;
        }
        marks.steps += 4;
        marks.keep(first, firsts)?;
        marks.keep(second, seconds)?;
        match &self.claims {
            Some(claims) if required & firsts & seconds != 0 => claims.apply(&self.cells, required, marks),
            _ => Ok(()),
        }
    }
}
