//! The search, through its public functions and against the oracle.

mod budgets;
mod engines;
mod large;
#[path = "../oracle/mod.rs"]
mod oracle;

use serde_json::Value;
use sudoqed::generate::{Generated, Generator};
use sudoqed::grid::{Layout, Rules};
use sudoqed::search::{self, Engine, Outcome, SolveOptions};
use sudoqed::{Budget, Puzzle};

fn empty(size: usize) -> Puzzle {
    Puzzle::new(Layout::new(Rules::classic(size)).unwrap(), vec![0; size * size]).unwrap()
}

fn generated(order: Value, index: u64) -> Generated {
    let generator = Generator::new(&serde_json::from_value(order).unwrap()).unwrap();
    generator.puzzle(index, &mut Budget::unlimited()).unwrap()
}

fn solve_within(puzzle: &Puzzle, limit: u64, engine: Engine, budget: &mut Budget) -> Outcome {
    let mut options = SolveOptions::default();
    (options.limit, options.engine) = (limit, engine);
    search::solve(puzzle, &options, budget)
}

fn solve(puzzle: &Puzzle, limit: u64, engine: Engine) -> Outcome {
    solve_within(puzzle, limit, engine, &mut Budget::unlimited())
}
