//! One standard form for all the ways of turning, mirroring and relabelling a puzzle.
//!
//! Where equally easy steps compete, the choice depends on the order of cells and digits. Rating the standard form makes
//! that choice, and so the rating, the same for them all.

use crate::grid::{Cage, Cell, Constraint, Digit, Digits, GridError, Layout, Puzzle, Rules, Turning};

/// A puzzle in one orientation. Forms are compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Form {
    box_shape: [usize; 2],
    /// The solution, with the sign of the clues: see [`CLUE`].
    cells: Vec<Digit>,
    candidates: Option<Vec<Digits>>,
    regions: Option<Vec<usize>>,
    /// Each cell's cage, from 1.
    cages: Vec<usize>,
    constraints: Vec<Constraint>,
}

/// Added to a digit of the solution that is given.
const CLUE: Digit = 128;

/// Renames labels from 0, in the order in which they first appear.
fn by_first_sight(labels: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut seen = Vec::new();
    let rename = |label| {
        seen.iter().position(|&known| known == label).unwrap_or_else(|| {
            seen.push(label);
            seen.len() - 1
        })
    };
    labels.map(rename).collect()
}

/// The cells that a turn brings to a row. Its bits flip the rows, flip the columns, and swap the two.
fn turned_row(size: usize, turn: u8, row: usize) -> impl Iterator<Item = Cell> {
    let flip = move |line: usize, bit: u8| if turn & bit == 0 { line } else { size - 1 - line };
    let (down, across) = if turn & 4 == 0 { (size, 1) } else { (1, size) };
    (0..size).map(move |column| flip(row, 1) * down + flip(column, 2) * across)
}

fn turned_box_shape(rules: &Rules, turn: u8) -> [usize; 2] {
    let [tall, wide] = rules.box_shape;
    if turn & 4 == 0 || rules.regions.is_some() { [tall, wide] } else { [wide, tall] }
}

/// How a form begins, which is enough to rule out most turns: its boxes, and if the first row is to become 1, 2, 3 and
/// so on, which cells of that row are given.
fn beginning(puzzle: &Puzzle, turn: u8) -> ([usize; 2], Option<u64>) {
    let first_row = turned_row(puzzle.size(), turn, 0);
    let clues = first_row.fold(0, |clues, cell| clues << 1 | u64::from(puzzle.digit(cell) != 0));
    (turned_box_shape(puzzle.layout().rules(), turn), puzzle.layout().can_relabel_digits().then_some(clues))
}

fn form(puzzle: &Puzzle, solution: &[Digit], turn: u8) -> Form {
    let (layout, rules, size) = (puzzle.layout(), puzzle.layout().rules(), puzzle.size());
    let mut sources = Vec::with_capacity(size * size);
    (0..size).for_each(|row| sources.extend(turned_row(size, turn, row)));
    // The first row becomes 1, 2, 3 and so on, unless the digits have a meaning.
    let mut names: Vec<Digit> = (0..=size as Digit).collect();
    for (&cell, name) in sources[..size].iter().zip(1..).filter(|_| layout.can_relabel_digits()) {
        names[usize::from(solution[cell])] = name;
    }
    let name = |digit: Digit| names[usize::from(digit)];
    let caged = || sources.iter().map(|&cell| layout.cage_of(cell).unwrap_or(usize::MAX));
    Form {
        box_shape: turned_box_shape(rules, turn),
        cells: sources
            .iter()
            .map(|&cell| name(solution[cell]) + if puzzle.digit(cell) == 0 { 0 } else { CLUE })
            .collect(),
        candidates: puzzle
            .candidates()
            .map(|marks| sources.iter().map(|&cell| marks[cell].iter().map(name).collect()).collect()),
        regions: rules.regions.as_ref().map(|regions| by_first_sight(sources.iter().map(|&cell| regions[cell]))),
        cages: if rules.cages.is_empty() {
            Vec::new()
        } else {
            by_first_sight([usize::MAX].into_iter().chain(caged())).split_off(1)
        },
        constraints: turned_constraints(layout, &sources, (turn & 3).count_ones() == 1),
    }
}

/// The constraints in order, with each cell moved to its place in `sources`.
fn turned_constraints(layout: &Layout, sources: &[Cell], swaps_diagonals: bool) -> Vec<Constraint> {
    let moved = |cells: &[Cell]| -> Vec<Cell> {
        cells.iter().filter_map(|cell| sources.iter().position(|source| source == cell)).collect()
    };
    let mut all = Vec::new();
    for (constraint, kind) in layout.constraints() {
        let mut turned = Constraint { cells: moved(&constraint.cells), ..constraint.clone() };
        for field in kind.cell_fields() {
            turned = turned.with(field.id, moved(constraint.list(field.id)));
        }
        if let (Turning::Mirrored(word), Some(form), true) = (kind.turning, kind.form, swaps_diagonals) {
            turned = turned.with(form.field, word);
        }
        all.insert(all.partition_point(|other| *other < turned), turned);
    }
    all
}

/// The standard form of a puzzle and its solution. Entries become givens.
pub(crate) fn standard(puzzle: &Puzzle, solution: &[Digit]) -> Result<(Puzzle, Vec<Digit>), GridError> {
    let is_fixed = puzzle.layout().constraints().any(|(_, kind)| match kind.turning {
        Turning::Free | Turning::Mirrored(_) => false,
        Turning::WithBoxes => puzzle.layout().rules().regions.is_some(),
        Turning::Fixed => true,
    });
    let turns = 0..if is_fixed { 1 } else { 8 };
    let first = turns.clone().map(|turn| beginning(puzzle, turn)).min();
    let forms = turns.filter(|&turn| Some(beginning(puzzle, turn)) == first).map(|turn| form(puzzle, solution, turn));
    let least = forms.min().expect("some turn has the least beginning");
    let solution: Vec<Digit> = least.cells.iter().map(|digit| digit % CLUE).collect();
    let mut rules = puzzle.layout().rules().clone();
    (rules.box_shape, rules.regions, rules.constraints) = (least.box_shape, least.regions, least.constraints);
    rules.cages.fill(Cage { sum: 0, cells: Vec::new() });
    for (cell, &cage) in least.cages.iter().enumerate().filter(|&(_, &cage)| cage > 0) {
        rules.cages[cage - 1].cells.push(cell);
        rules.cages[cage - 1].sum += u32::from(solution[cell]);
    }
    let layout = if rules == *puzzle.layout().rules() { puzzle.layout().clone() } else { Layout::new(rules)? };
    let mut standard = Puzzle::new(layout, least.cells.iter().map(|digit| digit.saturating_sub(CLUE)).collect())?;
    if let Some(candidates) = least.candidates {
        standard = standard.with_candidates(candidates)?;
    }
    Ok((standard, solution))
}
