//! Checks the rules as a whole, and lowers each in turn.

use super::lowering::Lowering;
use super::{Cell, Constraint, GridError, HouseKind, Kind, MAX_SIZE, Rules, cage, cell_name, lookup};
use crate::language::Text;
use crate::text;

impl Rules {
    /// Checks the size, finds the kind of each constraint, and fills in the settings that were left out.
    pub(super) fn identify(&mut self) -> Result<Vec<&'static Kind>, GridError> {
        let size = self.size;
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(GridError::new(text!("grid-bad-size", size, limit = MAX_SIZE)));
        }
        self.constraints.iter_mut().enumerate().map(|(index, each)| lookup::identify(index, each, size)).collect()
    }

    /// Checks the rest, and gives the houses and relations.
    pub(super) fn lower<'a>(&'a self, kinds: &[&Kind], drawn: &'a [Constraint]) -> Result<Lowering<'a>, GridError> {
        // Every field is named, so that a new one cannot be left out.
        let Self { size, box_shape: [tall, wide], diagonals, windows, ref regions, ref cages, ref constraints } = *self;
        if tall.checked_mul(wide) != Some(size) {
            return Err(GridError::new(text!("grid-bad-box", tall, wide, size)));
        }
        let mut out = Lowering::new(self, drawn);
        out.houses(HouseKind::Row, self.tiles([1, size]));
        out.houses(HouseKind::Column, self.tiles([size, 1]));
        if let Some(regions) = regions {
            out.houses(HouseKind::Region, self.region_cells(regions)?);
        } else if tall > 1 && wide > 1 {
            out.houses(HouseKind::Box, self.tiles(self.box_shape));
        }
        if diagonals {
            let falling = (0..size).map(|row| row * size + row).collect();
            let rising = (0..size).map(|row| row * size + size - 1 - row).collect();
            out.houses(HouseKind::Diagonal, vec![falling, rising]);
        }
        if windows {
            out.houses(HouseKind::Window, self.window_cells()?);
            out.implied_houses = self.hidden_windows();
        }
        cage::lower(cages, &mut out)?;
        for (index, (constraint, kind)) in constraints.iter().zip(kinds).enumerate() {
            lookup::lower(index, constraint, kind, &mut out)?;
        }
        Ok(out)
    }

    /// The invalid constraints, each with its index. The size must be valid.
    pub(crate) fn faults(&self) -> Vec<(usize, GridError)> {
        let (mut out, mut faults) = (Lowering::new(self, &self.constraints), Vec::new());
        for (index, mut constraint) in self.constraints.iter().cloned().enumerate() {
            let kind = lookup::identify(index, &mut constraint, self.size);
            let lowered = kind.and_then(|kind| lookup::lower(index, &constraint, kind, &mut out));
            // Lack of room is a fault of the whole puzzle.
            if out.check_room().is_err() {
                break;
            }
            faults.extend(lowered.err().map(|error| (index, error)));
        }
        faults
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
            return Err(GridError::new(text!("grid-bad-windows", size)));
        }
        let (across, start) = (side - 1, |index: usize| 1 + index * (side + 1));
        Ok((0..across * across).map(|k| self.rectangle(start(k / across), start(k % across), [side, side])).collect())
    }

    /// The houses that a windoku's rules imply.
    ///
    /// A band of windows has one row more than it has windows, so its cells outside the windows form a house. The same
    /// goes for columns. The cells that are left over then form one too.
    fn hidden_windows(&self) -> Vec<Vec<Cell>> {
        let (size, side) = (self.size, self.size.isqrt());
        let band = |line: usize| if line.is_multiple_of(side + 1) { 0 } else { 1 + line / (side + 1) };
        let mut houses = vec![Vec::new(); 2 * side - 1];
        for cell in 0..size * size {
            match (band(cell / size), band(cell % size)) {
                (across, 0) => houses[across].push(cell),
                (0, down) => houses[side - 1 + down].push(cell),
                _ => {}
            }
        }
        houses
    }

    fn region_cells(&self, regions: &[usize]) -> Result<Vec<Vec<Cell>>, GridError> {
        let size = self.size;
        if regions.len() != size * size {
            let message = text!("grid-regions-length", length = regions.len(), cells = size * size);
            return Err(GridError::new(message));
        }
        let mut cells = vec![Vec::new(); size];
        for (cell, &region) in regions.iter().enumerate() {
            let Some(members) = cells.get_mut(region) else {
                let name = cell_name(cell, size);
                let message = text!("grid-bad-region", cell = name, region, last = size - 1);
                return Err(GridError::at(&[cell], message));
            };
            members.push(cell);
        }
        // If any region is the wrong size then one is too large, and that one has a cell to be named by.
        match cells.iter().find(|members| members.len() > size) {
            None => Ok(cells),
            Some(large) => {
                let too_large =
                    text!("grid-region-too-large", cell = cell_name(large[0], size), count = large.len(), size);
                let small = cells.iter().find(|members| (1..size).contains(&members.len()));
                let too_small = small
                    .map(|small| text!("grid-region-too-small", cell = cell_name(small[0], size), count = small.len()));
                Err(GridError::at(large, Text::clauses([too_large].into_iter().chain(too_small))))
            }
        }
    }
}
