//! What is known of each candidate.

use crate::Base;
use crate::geometry::Geometry;
use crate::group::Test;
use crate::path::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Open,
    True,
    False,
}

pub(crate) struct Position(Vec<State>);

impl Position {
    pub(crate) fn new(geometry: &Geometry, puzzle: &Puzzle, base: Base) -> Self {
        let size = geometry.size;
        let mut position = Self(vec![State::Open; size * size * size]);
        let entries = puzzle.entries.iter().filter(|_| base == Base::Start);
        let marks = puzzle.candidates.iter().filter(|_| base == Base::Start);
        for (cell, digits) in marks.flatten().enumerate() {
            position.0[geometry.in_cell(cell)].fill(State::False);
            digits.iter().for_each(|digit| position.0[cell * size + digit - 1] = State::Open);
        }
        let filled = entries.chain([&puzzle.givens]).flat_map(|digits| digits.iter().enumerate());
        let placed =
            filled.filter(|(_, digit)| **digit != 0).map(|(cell, digit)| (cell * size + digit - 1, State::True));
        position.settle(geometry, &placed.collect::<Vec<_>>());
        position
    }

    pub(crate) fn state(&self, candidate: usize) -> State {
        self.0[candidate]
    }

    pub(crate) fn set(&mut self, candidate: usize, state: State) {
        self.0[candidate] = state;
    }

    /// The digit that is true in a cell.
    pub(crate) fn digit(&self, geometry: &Geometry, cell: usize) -> Option<usize> {
        geometry.in_cell(cell).position(|candidate| self.0[candidate] == State::True).map(|index| index + 1)
    }

    /// Whether this is a full grid that keeps every rule.
    pub(crate) fn check_solution(&self, geometry: &Geometry) -> Result<(), String> {
        for group in &geometry.groups {
            let mut digits = Vec::new();
            for &cell in &group.cells {
                let name = || geometry.cell_name(cell);
                let digit = self.digit(geometry, cell).ok_or_else(|| format!("{} is empty", name()))? as i64;
                if group.distinct && digits.contains(&digit) {
                    return Err(format!("{digit} in {} is repeated", name()));
                }
                digits.push(digit);
            }
            let Some(test) = &group.test else { continue };
            let end = digits.iter().enumerate().try_fold([0; 2], |state, (at, &digit)| test.next(state, at, digit));
            if !end.is_some_and(|memory| test.accepts(memory)) {
                let name = geometry.cell_name(group.cells[0]);
                return Err(if group.distinct && matches!(test, Test::Sum { .. }) {
                    format!("the cage at {name} misses its sum")
                } else {
                    format!("a constraint on {name} is broken")
                });
            }
        }
        Ok(())
    }

    /// Applies the effects permanently. A placed digit clears the open candidates of its links.
    pub(crate) fn settle(&mut self, geometry: &Geometry, effects: &[(usize, State)]) {
        for &(candidate, state) in effects {
            let was_true = self.0[candidate] == State::True;
            self.0[candidate] = state;
            if was_true || state != State::True {
                continue;
            }
            let (cell, offset) = (candidate / geometry.size, candidate % geometry.size);
            let peers = geometry.groups_of[cell].iter().flat_map(|&group| &geometry.groups[group].cells);
            for other in peers.map(|peer| peer * geometry.size + offset).chain(geometry.in_cell(cell)) {
                if self.0[other] == State::Open {
                    self.0[other] = State::False;
                }
            }
        }
    }
}
