//! The houses, cages and constraints of a puzzle. A candidate is the number `cell * size + digit - 1`.

use crate::group::Group;
use crate::kinds::{self, Grid};
use crate::path::Puzzle;

/// Far more than any puzzle has. It bounds the memory.
const MOST_GROUPS: usize = 200_000;
const MOST_HOUSES: usize = 2_000;

pub(crate) struct Geometry {
    pub(crate) size: usize,
    /// The houses, the cages, and then the parts of the constraints.
    pub(crate) groups: Vec<Group>,
    houses: usize,
    cages: usize,
    /// For each cell, the distinct groups that hold it.
    pub(crate) groups_of: Vec<Vec<usize>>,
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("the puzzle is not valid: {fault}")) }
}

/// Rows, columns, boxes or regions, diagonals, windows; and each cell's box or region.
fn houses(puzzle: &Puzzle) -> Result<(Vec<Vec<usize>>, Vec<usize>), String> {
    let size = puzzle.size;
    let mut houses = Vec::new();
    let mut add = |count: usize, holds: &dyn Fn(usize, usize, usize) -> bool| {
        let cells = |house| (0..size * size).filter(|cell| holds(house, cell / size, cell % size)).collect::<Vec<_>>();
        houses.extend((0..count).map(cells));
    };
    add(size, &|house, row, _| row == house);
    add(size, &|house, _, column| column == house);
    let squarest = (1..=size.isqrt()).rfind(|&tall| size.is_multiple_of(tall)).unwrap_or(1);
    let [tall, wide] = puzzle.box_shape.unwrap_or([squarest, size / squarest]);
    require(tall.checked_mul(wide) == Some(size), "a box must have as many cells as a row")?;
    let boxes = (0..size * size).map(|cell| cell / size / tall * tall + cell % size / wide);
    let regions = puzzle.regions.clone().unwrap_or_else(|| boxes.collect());
    require(regions.len() == size * size, "regions must list every cell")?;
    if puzzle.regions.is_some() || tall > 1 && wide > 1 {
        add(size, &|house, row, column| regions[row * size + column] == house);
    }
    if puzzle.diagonals {
        add(2, &|house, row, column| column == if house == 0 { row } else { size - 1 - row });
    }
    if puzzle.windows {
        let side = size.isqrt();
        require(side > 1 && side * side == size, "windows need a size that is a square")?;
        let within = |window, line: usize| line / (side + 1) == window && !line.is_multiple_of(side + 1);
        let across = side - 1;
        add(across * across, &|house, row, column| within(house / across, row) && within(house % across, column));
    }
    require(houses.iter().all(|cells| cells.len() == size), "a region must have as many cells as a row")?;
    Ok((houses, regions))
}

impl Geometry {
    /// Also makes sure that every list in the puzzle is of the right length and in range.
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self, String> {
        let size = puzzle.size;
        require((1..=64).contains(&size), "the size must be from 1 to 64")?;
        let cells = size * size;
        let fits = |digits: &Vec<usize>| digits.len() == cells && digits.iter().all(|&digit| digit <= size);
        require(fits(&puzzle.givens), "givens must have a digit or 0 for every cell")?;
        require(puzzle.entries.iter().all(fits), "entries must have a digit or 0 for every cell")?;
        let agree = |(&given, &entry): (&usize, &usize)| given == 0 || entry == 0 || given == entry;
        require(puzzle.givens.iter().zip(puzzle.entries.iter().flatten()).all(agree), "an entry contradicts a given")?;
        if let Some(lists) = &puzzle.candidates {
            let in_range = lists.iter().flatten().all(|digit| (1..=size).contains(digit));
            require(lists.len() == cells && in_range, "candidates must have a list of digits for every cell")?;
        }
        let (mut houses, regions) = houses(puzzle)?;
        let mut parts = Vec::new();
        let grid = Grid { size, regions: &regions, constraints: puzzle.constraints.as_deref().unwrap_or_default() };
        for (constraint, number) in grid.constraints.iter().zip(1..) {
            let own = kinds::parts(constraint, &grid, &mut houses);
            parts.extend(own.map_err(|fault| format!("constraint {number} {fault}"))?);
            require(parts.len() <= MOST_GROUPS && houses.len() <= MOST_HOUSES, "it has too many constraints")?;
        }
        let mut groups: Vec<_> =
            houses.into_iter().map(|cells| Group::cage(cells, (size * (size + 1) / 2) as i64)).collect();
        let houses = groups.len();
        let mut caged = vec![false; cells];
        for cage in &puzzle.cages {
            require((1..=size).contains(&cage.cells.len()), "a cage is empty, or has more cells than a row")?;
            for &cell in &cage.cells {
                require(caged.get(cell) == Some(&false), "a cage has a cell that is off the grid or already caged")?;
                caged[cell] = true;
            }
            groups.push(Group::cage(cage.cells.clone(), cage.sum.into()));
        }
        groups.extend(parts);
        let mut groups_of = vec![Vec::new(); cells];
        for (index, group) in groups.iter().enumerate().filter(|(_, group)| group.distinct) {
            group.cells.iter().for_each(|&cell| groups_of[cell].push(index));
        }
        Ok(Self { size, groups, houses, cages: puzzle.cages.len(), groups_of })
    }

    pub(crate) fn house(&self, index: usize) -> Result<&Group, String> {
        self.groups[..self.houses].get(index).ok_or_else(|| format!("there is no house with the index {index}"))
    }

    pub(crate) fn cage(&self, index: usize) -> Result<&Group, String> {
        let cages = &self.groups[self.houses..][..self.cages];
        cages.get(index).ok_or_else(|| format!("there is no cage with the index {index}"))
    }

    pub(crate) fn parts(&self) -> &[Group] {
        &self.groups[self.houses + self.cages..]
    }

    /// Parts are numbered on from the cages.
    pub(crate) fn part(&self, index: usize) -> Result<&Group, String> {
        let part = index.checked_sub(self.cages).and_then(|index| self.parts().get(index));
        part.ok_or_else(|| format!("there is no part of a constraint with the index {index}"))
    }

    pub(crate) fn candidate(&self, [cell, digit]: [usize; 2]) -> Result<usize, String> {
        if cell >= self.groups_of.len() || !(1..=self.size).contains(&digit) {
            return Err(format!("there is no digit {digit} in a cell with the index {cell}"));
        }
        Ok(cell * self.size + digit - 1)
    }

    pub(crate) fn candidate_at(&self, row: usize, column: usize, digit: usize) -> Result<usize, String> {
        if ![row, column, digit].iter().all(|number| (1..=self.size).contains(number)) {
            return Err(format!("there is no {digit} in r{row}c{column} on this grid"));
        }
        self.candidate([(row - 1) * self.size + column - 1, digit])
    }

    pub(crate) fn in_cell(&self, cell: usize) -> std::ops::Range<usize> {
        cell * self.size..(cell + 1) * self.size
    }

    /// Whether two cells must hold different digits.
    pub(crate) fn sees(&self, a: usize, b: usize) -> bool {
        a != b && self.groups_of[a].iter().any(|group| self.groups_of[b].binary_search(group).is_ok())
    }

    pub(crate) fn cell_name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }

    pub(crate) fn name(&self, candidate: usize) -> String {
        format!("{} in {}", candidate % self.size + 1, self.cell_name(candidate / self.size))
    }
}
