//! The description of a grid's geometry, and the houses that follow from it.

use super::{Cage, Cell, GridError, House, HouseKind, MAX_SIZE, cell_name};

/// What a grid looks like, not yet checked. [`Layout::new`](super::Layout::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

impl Rules {
    /// Plain Sudoku with the squarest boxes that are no taller than wide.
    pub fn classic(size: usize) -> Self {
        let tall = (1..=size.min(MAX_SIZE).isqrt()).rev().find(|&tall| size.is_multiple_of(tall)).unwrap_or(1);
        let box_shape = [tall, size / tall];
        Self { size, box_shape, diagonals: false, windows: false, regions: None, cages: Vec::new() }
    }

    /// Rows, then columns, then boxes or regions, then diagonals, then windows.
    pub(super) fn houses(&self) -> Result<Vec<House>, GridError> {
        let size = self.size;
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(GridError::new(format!("the size is {size}, but must be from 1 to {MAX_SIZE}")));
        }
        let [tall, wide] = self.box_shape;
        if tall.checked_mul(wide) != Some(size) {
            let message =
                format!("a box of {tall}x{wide} does not have the {size} cells that a {size}x{size} grid needs");
            return Err(GridError::new(message));
        }
        let mut houses = Vec::new();
        let mut add = |kind, all: Vec<Vec<Cell>>| {
            houses.extend(all.into_iter().zip(1..).map(|(cells, number)| House { kind, number, cells }));
        };
        add(HouseKind::Row, self.tiles([1, size]));
        add(HouseKind::Column, self.tiles([size, 1]));
        if let Some(regions) = &self.regions {
            add(HouseKind::Region, self.region_cells(regions)?);
        } else if tall > 1 && wide > 1 {
            add(HouseKind::Box, self.tiles(self.box_shape));
        }
        if self.diagonals {
            let falling = (0..size).map(|row| row * size + row).collect();
            let rising = (0..size).map(|row| row * size + size - 1 - row).collect();
            add(HouseKind::Diagonal, vec![falling, rising]);
        }
        if self.windows {
            add(HouseKind::Window, self.window_cells()?);
        }
        Ok(houses)
    }

    fn rectangle(&self, top: usize, left: usize, [tall, wide]: [usize; 2]) -> Vec<Cell> {
        (0..tall * wide).map(|place| (top + place / wide) * self.size + left + place % wide).collect()
    }

    fn tiles(&self, shape @ [tall, wide]: [usize; 2]) -> Vec<Vec<Cell>> {
        (0..self.size).map(|tile| self.rectangle(tile / tall * tall, tile % tall * wide, shape)).collect()
    }

    /// Windows are square, with a gap of one cell between them and around them.
    fn window_cells(&self) -> Result<Vec<Vec<Cell>>, GridError> {
        let (size, side) = (self.size, self.size.isqrt());
        if side * side != size || side == 1 {
            return Err(GridError::new(format!("windows need a size of 4, 9, 16, 25, 36, 49 or 64, not {size}")));
        }
        let (across, start) = (side - 1, |index: usize| 1 + index * (side + 1));
        Ok((0..across * across).map(|k| self.rectangle(start(k / across), start(k % across), [side, side])).collect())
    }

    fn region_cells(&self, regions: &[usize]) -> Result<Vec<Vec<Cell>>, GridError> {
        let size = self.size;
        if regions.len() != size * size {
            let message = format!("regions lists {} cells, but the grid has {}", regions.len(), size * size);
            return Err(GridError::new(message));
        }
        let mut cells = vec![Vec::new(); size];
        for (cell, &region) in regions.iter().enumerate() {
            let Some(members) = cells.get_mut(region) else {
                let name = cell_name(cell, size);
                let message = format!("{name} is in region {region}, but regions run from 0 to {}", size - 1);
                return Err(GridError::at(&[cell], message));
            };
            members.push(cell);
        }
        // If any region is the wrong size then one is too large, and that one has a cell to be named by.
        match cells.iter().find(|members| members.len() > size) {
            None => Ok(cells),
            Some(large) => {
                let (name, count) = (cell_name(large[0], size), large.len());
                let mut message = format!("the region at {name} has {count} cells, but each must have {size}");
                if let Some(small) = cells.iter().find(|members| (1..size).contains(&members.len())) {
                    message += &format!("; the one at {} has {}", cell_name(small[0], size), small.len());
                }
                Err(GridError::at(large, message))
            }
        }
    }
}
