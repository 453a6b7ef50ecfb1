//! Cells that a machine reads in order. A pass each way keeps just the digits on a path that it accepts.

use std::cell::RefCell;
use std::sync::Arc;

use super::claims::Claims;
use super::{Contradiction, Marks, Rule};
use crate::grid::{Cell, Digits, Layout, Machine};

pub(super) struct Scan {
    cells: Vec<Cell>,
    machine: Arc<Machine>,
    /// The digits that every accepted filling has.
    required: u64,
    claims: Claims,
    scratch: RefCell<Scratch>,
}

#[derive(Default)]
struct Scratch {
    /// The states that can be reached before each cell and after the last, one layer after another.
    reached: Vec<u32>,
    /// Where each layer starts.
    starts: Vec<usize>,
    /// For each state, the last layer to list it. The backward pass counts on.
    stamps: Vec<u32>,
    /// What the last passes left of each cell. Passing over the same again would change nothing.
    kept: Vec<u64>,
}

impl Scan {
    pub(super) fn new(layout: &Layout, cells: &[Cell], machine: &Arc<Machine>) -> Self {
        // A whole house needs every digit, which the house rule knows already.
        let is_partial = (2..layout.size()).contains(&cells.len());
        let required = if is_partial { machine.required(cells.len()).unwrap_or_default() } else { Digits::EMPTY };
        let claims = if required.is_empty() { Claims::default() } else { Claims::new(layout, cells) };
        let (cells, machine) = (cells.to_vec(), Arc::clone(machine));
        Self { cells, machine, required: required.bits(), claims, scratch: RefCell::default() }
    }
}

impl Rule for Scan {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        let machine = &*self.machine;
        let Scratch { reached, starts, stamps, kept } = &mut *self.scratch.borrow_mut();
        if self.cells.iter().rev().map(|&cell| marks[cell].bits()).eq(kept.iter().copied()) {
            return self.claims.apply(&self.cells, self.required, marks);
        }
        kept.clear();
        reached.clear();
        reached.push(0);
        starts.clear();
        starts.extend([0, 1]);
        stamps.clear();
        stamps.resize(machine.state_count(), 0);
        let mut stamp = 0;
        for (layer, &cell) in self.cells.iter().enumerate() {
            let choices = marks[cell].bits();
            stamp += 1;
            for index in starts[layer]..starts[layer + 1] {
                let edges = machine.edges(reached[index]);
                marks.steps += 2 + edges.len() as u64;
                for edge in edges {
                    if edge.digits.bits() & choices != 0 && stamps[edge.to as usize] != stamp {
                        stamps[edge.to as usize] = stamp;
                        reached.push(edge.to);
                    }
                }
            }
            starts.push(reached.len());
        }
        stamp += 1;
        for &state in &reached[starts[self.cells.len()]..] {
            stamps[state as usize] = if machine.accepts(state) { stamp } else { 0 };
        }
        for (layer, &cell) in self.cells.iter().enumerate().rev() {
            let choices = marks[cell].bits();
            let mut used = 0;
            let mut live = starts[layer];
            for index in starts[layer]..starts[layer + 1] {
                let mut digits = 0;
                for edge in machine.edges(reached[index]) {
                    digits |= if stamps[edge.to as usize] == stamp { edge.digits.bits() & choices } else { 0 };
                }
                reached[live] = reached[index];
                (used, live) = (used | digits, live + usize::from(digits != 0));
            }
            stamp += 1;
            reached[starts[layer]..live].iter().for_each(|&state| stamps[state as usize] = stamp);
            marks.keep(cell, used)?;
            kept.push(used);
        }
        self.claims.apply(&self.cells, self.required, marks)
    }
}
