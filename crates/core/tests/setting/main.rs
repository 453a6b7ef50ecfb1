//! Generating and diagnosing, judged by the plain solver.

mod diagnosis;
mod generating;
#[path = "../oracle/mod.rs"]
mod oracle;
mod rare;
mod refusals;
mod variants;

use serde_json::Value;
use sudoqed::generate::{GenerateOptions, Generated, Generator};
use sudoqed::{Budget, Puzzle};

fn options(asked: Value) -> GenerateOptions {
    serde_json::from_value(asked).unwrap()
}

/// The first puzzles for some options, each of which must meet them and hold its solution.
fn made(count: u64, asked: Value) -> Vec<Generated> {
    let generator = Generator::new(&options(asked.clone())).unwrap();
    let make = |index| {
        let made = generator.puzzle(index, &mut Budget::unlimited()).unwrap();
        assert_eq!(made.shortfall, None, "{asked}");
        assert!(oracle::solves(&made.puzzle, &made.solution), "{asked}");
        made
    };
    (0..count).map(make).collect()
}

fn is_unique(puzzle: &Puzzle) -> bool {
    oracle::solutions(puzzle, 2).len() == 1
}

fn clue_cells(puzzle: &Puzzle) -> Vec<usize> {
    (0..puzzle.givens().len()).filter(|&cell| puzzle.givens()[cell] != 0).collect()
}

/// The puzzle with some cells overwritten.
fn changed(puzzle: &Puzzle, changes: &[(usize, u8)]) -> Puzzle {
    let mut givens = puzzle.givens().to_vec();
    changes.iter().for_each(|&(cell, digit)| givens[cell] = digit);
    Puzzle::new(puzzle.layout().clone(), givens).unwrap()
}

fn is_minimal(puzzle: &Puzzle) -> bool {
    clue_cells(puzzle).into_iter().all(|cell| !is_unique(&changed(puzzle, &[(cell, 0)])))
}
