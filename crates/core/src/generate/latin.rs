//! Large Latin squares. If the solution is made first, singles can recover only a third of it.

use crate::Budget;
use crate::draft::{Draft, Solver};
use crate::grid::{Cell, Digit};
use crate::random::Random;

/// From this size on, a Latin square needs this method to be two fifths blank.
pub(super) const LARGE: usize = 29;

/// Chooses the blanks and their digits first, and the clues around them afterwards.
///
/// In the table of addition modulo the size, singles recover the whole band between two opposite corners, and so any
/// part of it. They go only by which digits each line lacks, so the clues can be any that complete the square.
pub(super) fn planted(solver: Solver, groups: &[Vec<Cell>], random: &mut Random, budget: &mut Budget) -> Option<Draft> {
    let size = solver.layout.size();
    let [rows, columns, digits] = [(); 3].map(|()| {
        let mut order: Vec<usize> = (0..size).collect();
        random.shuffle(&mut order);
        order
    });
    let sum = |cell: Cell| rows[cell / size] + columns[cell % size];
    // A cell of a diagonal stays out, since the table may repeat its digit there.
    let is_in_band =
        |&cell: &Cell| (size / 2..size / 2 + size).contains(&sum(cell)) && solver.layout.slots(cell).len() == 2;
    let mut groups: Vec<&Vec<Cell>> = groups.iter().collect();
    random.shuffle(&mut groups);
    let (mut hidden, mut count) = (vec![0; size * size], 0);
    for group in groups {
        if 5 * count < 2 * hidden.len() && group.iter().all(is_in_band) {
            group.iter().for_each(|&cell| hidden[cell] = 1 + digits[sum(cell) % size] as Digit);
            count += group.len();
        }
    }
    let solution = solver.sample(&hidden, 1, budget).ok().filter(|sample| sample.len() == 1)?.solution(0).to_vec();
    let givens = solution.iter().zip(&hidden).map(|(digit, hidden)| digit - hidden).collect();
    Some(Draft { solver, solution, givens })
}
