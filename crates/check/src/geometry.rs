//! The houses and cages of a puzzle. A candidate is the number `cell * size + digit - 1`.

use crate::path::Puzzle;
use crate::position::Position;

/// Cells whose digits differ and add up to `sum`: a house or a cage.
pub(crate) struct Group {
    pub(crate) cells: Vec<usize>,
    pub(crate) sum: usize,
}

pub(crate) struct Geometry {
    pub(crate) size: usize,
    /// The houses, and then the cages.
    pub(crate) groups: Vec<Group>,
    houses: usize,
    /// For each cell, the groups that hold it.
    pub(crate) groups_of: Vec<Vec<usize>>,
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("the puzzle is not valid: {fault}")) }
}

/// Rows, columns, boxes or regions, diagonals, windows.
fn houses(puzzle: &Puzzle) -> Result<Vec<Vec<usize>>, String> {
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
    if let Some(regions) = &puzzle.regions {
        require(regions.len() == size * size, "regions must list every cell")?;
        add(size, &|house, row, column| regions[row * size + column] == house);
    } else if tall > 1 && wide > 1 {
        add(size, &|house, row, column| row / tall * tall + column / wide == house);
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
    Ok(houses)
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
        let mut groups: Vec<_> =
            houses(puzzle)?.into_iter().map(|cells| Group { cells, sum: size * (size + 1) / 2 }).collect();
        let houses = groups.len();
        let mut caged = vec![false; cells];
        for cage in &puzzle.cages {
            require((1..=size).contains(&cage.cells.len()), "a cage is empty, or has more cells than a row")?;
            for &cell in &cage.cells {
                require(caged.get(cell) == Some(&false), "a cage has a cell that is off the grid or already caged")?;
                caged[cell] = true;
            }
            groups.push(Group { cells: cage.cells.clone(), sum: cage.sum.into() });
        }
        let mut groups_of = vec![Vec::new(); cells];
        for (index, group) in groups.iter().enumerate() {
            group.cells.iter().for_each(|&cell| groups_of[cell].push(index));
        }
        Ok(Self { size, groups, houses, groups_of })
    }

    pub(crate) fn house(&self, index: usize) -> Result<&Group, String> {
        self.groups[..self.houses].get(index).ok_or_else(|| format!("there is no house with the index {index}"))
    }

    pub(crate) fn cage(&self, index: usize) -> Result<&Group, String> {
        self.groups[self.houses..].get(index).ok_or_else(|| format!("there is no cage with the index {index}"))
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

    pub(crate) fn share_a_group(&self, a: usize, b: usize) -> bool {
        self.groups_of[a].iter().any(|group| self.groups_of[b].contains(group))
    }

    pub(crate) fn cell_name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.size + 1, cell % self.size + 1)
    }

    pub(crate) fn name(&self, candidate: usize) -> String {
        format!("{} in {}", candidate % self.size + 1, self.cell_name(candidate / self.size))
    }

    /// Whether the position is a full grid that keeps every rule.
    pub(crate) fn check_solution(&self, position: &Position) -> Result<(), String> {
        for group in &self.groups {
            let mut digits = Vec::new();
            for &cell in &group.cells {
                let digit = position.digit(self, cell).ok_or_else(|| format!("{} is empty", self.cell_name(cell)))?;
                if digits.contains(&digit) {
                    return Err(format!("{digit} in {} is repeated", self.cell_name(cell)));
                }
                digits.push(digit);
            }
            if digits.iter().sum::<usize>() != group.sum {
                return Err(format!("the cage at {} misses its sum", self.cell_name(group.cells[0])));
            }
        }
        Ok(())
    }
}
