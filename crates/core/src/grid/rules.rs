//! The description of a puzzle's rules.

use super::{Cage, Cell, Constraint, MAX_SIZE, box_of};

/// What a grid looks like, not yet checked. [`Layout::new`](super::Layout::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The side of the grid, from 1 to 64.
    pub size: usize,
    /// A box's rows and columns. Boxes one cell thick add nothing, and leave a Latin square.
    pub box_shape: [usize; 2],
    /// Whether the two long diagonals are houses.
    pub diagonals: bool,
    /// Whether the windoku windows are houses.
    pub windows: bool,
    /// For a jigsaw, each cell's region from 0. Regions take the place of boxes.
    pub regions: Option<Vec<usize>>,
    /// For a killer, the cages. They need not cover the grid.
    pub cages: Vec<Cage>,
    /// Thermometers, arrows and the like.
    pub constraints: Vec<Constraint>,
}

impl Rules {
    /// Plain Sudoku with the squarest boxes that are no taller than wide.
    pub fn classic(size: usize) -> Self {
        let tall = (1..=size.min(MAX_SIZE).isqrt()).rev().find(|&tall| size.is_multiple_of(tall)).unwrap_or(1);
        let box_shape = [tall, size / tall];
        Self {
            size,
            box_shape,
            diagonals: false,
            windows: false,
            regions: None,
            cages: Vec::new(),
            constraints: Vec::new(),
        }
    }

    /// A cell's box or jigsaw region. In a Latin square, that is its row or its column.
    pub(crate) fn region_of(&self, cell: Cell) -> usize {
        self.regions.as_ref().map_or_else(|| box_of(cell, self.box_shape), |regions| regions[cell])
    }
}
