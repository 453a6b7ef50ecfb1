//! A position as an exact-cover problem.
//!
//! The items are the cells, and each digit in each house. An option puts a digit in a cell. A cage adds an item for
//! itself and one for each digit, and an option for each combination, which covers the digits that it leaves out.

use sudoqed_exact_cover::{Matrix, Problem};

use super::constraint::combinations;
use super::propagator::Propagator;
use super::run::{Run, digits};
use crate::Puzzle;
use crate::grid::{Board, Candidate, Digit, Digits, Layout, cell_name};

/// Over the grid's size, the steps allowed for listing all the cages' combinations. It bounds the matrix.
const COMBINATION_FUEL: usize = 8_000_000;

/// A killer has too many combinations to be written as an exact-cover problem.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("with the cage at {0}, the puzzle has too many combinations to list as options")]
pub struct CageTooLarge(String);

#[derive(Clone, Copy)]
enum Choice {
    Place(Candidate),
    Combination { cage: usize, digits: Digits },
}

/// Items are numbered cells first, then houses' digits, then cages' digits, then cages.
fn item_count(layout: &Layout) -> usize {
    layout.cell_count() + (layout.houses().len() + layout.cages().len()) * layout.size() + layout.cages().len()
}

fn item_name(layout: &Layout, item: usize) -> String {
    let (size, houses, cages) = (layout.size(), layout.houses(), layout.cages().len());
    let Some(index) = item.checked_sub(layout.cell_count()) else { return cell_name(item, size) };
    let (group, digit) = (index / size, index % size + 1);
    match houses.get(group) {
        Some(house) => format!("{digit} in {} {}", house.kind.name(), house.number),
        None if group < houses.len() + cages => format!("{digit} in cage {}", group - houses.len() + 1),
        None => format!("cage {}", item + cages + 1 - item_count(layout)),
    }
}

impl Choice {
    fn items(self, layout: &Layout, items: &mut Vec<usize>) {
        let digit_in =
            |group: usize, digit: Digit| layout.cell_count() + group * layout.size() + usize::from(digit) - 1;
        let houses = layout.houses().len();
        items.clear();
        match self {
            Self::Place(Candidate { cell, digit }) => {
                items.push(cell);
                items.extend(layout.slots(cell).iter().map(|slot| digit_in(slot.house, digit)));
                items.extend(layout.cage_of(cell).map(|cage| digit_in(houses + cage, digit)));
            }
            Self::Combination { cage, digits } => {
                items.push(item_count(layout) - layout.cages().len() + cage);
                items.extend((Digits::all(layout.size()) - digits).iter().map(|digit| digit_in(houses + cage, digit)));
            }
        }
    }

    fn is_in(self, solution: &[Digit], layout: &Layout) -> bool {
        match self {
            Self::Place(Candidate { cell, digit }) => solution[cell] == digit,
            Self::Combination { cage, digits } => {
                layout.cages()[cage].cells.iter().all(|&cell| digits.contains(solution[cell]))
            }
        }
    }

    fn name(self, size: usize) -> String {
        match self {
            Self::Place(Candidate { cell, digit }) => format!("{}={digit}", cell_name(cell, size)),
            Self::Combination { cage, digits } => {
                let terms: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
                format!("cage {}={}", cage + 1, terms.join("+"))
            }
        }
    }
}

fn choices(layout: &Layout, marks: &[Digits]) -> Result<Vec<Choice>, CageTooLarge> {
    let mut choices = Vec::new();
    for (cell, digits) in marks.iter().enumerate() {
        choices.extend(digits.iter().map(|digit| Choice::Place(Candidate { cell, digit })));
    }
    let mut fuel = COMBINATION_FUEL / layout.size();
    for (index, cage) in layout.cages().iter().enumerate() {
        let from = cage.cells.iter().fold(0, |all, &cell| all | marks[cell].bits());
        let mut add = |set| choices.push(Choice::Combination { cage: index, digits: Digits::from_bits(set) });
        if combinations(from, cage.cells.len(), cage.sum, &mut fuel, &mut add).is_none() {
            return Err(CageTooLarge(cell_name(cage.cells[0], layout.size())));
        }
    }
    Ok(choices)
}

/// The puzzle, with its entries and candidates, as an exact-cover problem that has the same solutions.
///
/// Items have names such as `r1c2` and `5 in row 1`, and options such as `r1c2=5`.
pub fn cover_problem(puzzle: &Puzzle) -> Result<Problem, CageTooLarge> {
    let (layout, board) = (puzzle.layout(), Board::new(puzzle));
    let names: Vec<String> = (0..item_count(layout)).map(|item| item_name(layout, item)).collect();
    let mut problem = Problem::new(names.clone(), Vec::<String>::new()).expect("the items' names differ");
    let mut items = Vec::new();
    for choice in choices(layout, &super::board_marks(&board))? {
        choice.items(layout, &mut items);
        let items: Vec<String> = items.iter().map(|&item| names[item].clone()).collect();
        problem.add_option(choice.name(layout.size()), items).expect("the options' names differ");
    }
    Ok(problem)
}

/// In place of an item's number, if it is left out.
const SETTLED: usize = usize::MAX;

/// A position as a matrix.
pub(super) struct Encoding {
    pub(super) matrix: Matrix,
    choices: Vec<Choice>,
    filled: Vec<Digit>,
}

impl Encoding {
    /// Engines try options in order, so those of a known solution come first, and otherwise a random run shuffles them.
    pub(super) fn new(root: &Propagator, run: &mut Run) -> Result<Self, CageTooLarge> {
        let layout = &root.layout;
        let mut choices = choices(layout, &root.marks)?;
        if let Some(known) = run.newest() {
            let mut front = 0;
            for index in 0..choices.len() {
                if choices[index].is_in(known, layout) {
                    choices.swap(front, index);
                    front += 1;
                }
            }
        } else if let Some(random) = &mut run.random {
            random.shuffle(&mut choices);
        }
        // Filled cells would only slow the engines down, so items that have them are left out.
        let (mut numbers, mut items) = (vec![0; item_count(layout)], Vec::new());
        let is_settled = |choice: &Choice| matches!(choice, Choice::Place(Candidate { cell, .. }) if root.marks[*cell].len() == 1 && layout.cage_of(*cell).is_none());
        for choice in choices.iter().filter(|choice| is_settled(choice)) {
            choice.items(layout, &mut items);
            items.iter().for_each(|&item| numbers[item] = SETTLED);
        }
        choices.retain(|choice| !is_settled(choice));
        let mut count = 0;
        for number in numbers.iter_mut().filter(|number| **number != SETTLED) {
            *number = count;
            count += 1;
        }
        let mut matrix = Matrix::new(count, 0);
        for choice in &choices {
            choice.items(layout, &mut items);
            items.iter_mut().for_each(|item| *item = numbers[*item]);
            matrix.add_option(&items);
        }
        run.spend(10 * choices.len() as u64);
        Ok(Self { matrix, choices, filled: digits(&root.marks) })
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
