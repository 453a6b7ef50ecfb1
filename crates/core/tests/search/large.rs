//! Grids on which clause learning, annealing and local search do the work.

use std::collections::BTreeSet;

use serde_json::json;
use sudoqed::grid::Digits;
use sudoqed::search::{Engine, Status};
use sudoqed::{Budget, Puzzle};

use crate::{empty, generated, oracle, solve, solve_within};

pub(crate) fn random_grid(size: usize, given: usize, index: u64) -> Puzzle {
    generated(json!({"size": size, "remove": 100 - given, "allowMultiple": true}), index).puzzle
}

#[test]
fn an_empty_grid_of_any_size_is_filled() {
    for size in 1..=64 {
        let outcome = solve(&empty(size), 1, Engine::Auto);
        assert!(outcome.status == Status::Solved && oracle::solves(&empty(size), &outcome.solutions[0]), "{size}");
    }
}

#[test]
fn random_grids_are_solved_the_same_way_each_time() {
    for (size, given, index) in [(25, 45, 0), (25, 45, 1), (25, 45, 2), (36, 40, 0), (36, 60, 0), (49, 35, 0)] {
        let puzzle = random_grid(size, given, index);
        let outcome = solve(&puzzle, 2, Engine::Auto);
        assert_eq!(outcome.status, Status::Multiple, "{size} {given}");
        assert!(outcome.solutions.iter().all(|solution| oracle::solves(&puzzle, solution)));
        assert_ne!(outcome.solutions[0], outcome.solutions[1]);
        assert_eq!(solve(&puzzle, 2, Engine::Auto), outcome);
    }
}

/// Only annealing solves these so soon.
#[test]
fn random_grids_with_half_their_cells_given_are_solved() {
    let orders = [json!({"size": 36}), json!({"size": 49}), json!({"size": 36, "variant": ["diagonal"]})];
    for mut order in orders {
        (order["remove"], order["allowMultiple"]) = (json!(50), json!(true));
        for index in 0..2 {
            let puzzle = generated(order.clone(), index).puzzle;
            let outcome = solve_within(&puzzle, 1, Engine::Auto, &mut Budget::of_work(100_000_000));
            assert_eq!(outcome.status, Status::Solved, "{order} {index}");
            assert!(oracle::solves(&puzzle, &outcome.solutions[0]));
        }
    }
}

/// Several engines take turns here, and each may come upon a solution that another has found.
#[test]
fn no_solution_is_given_twice() {
    let outcome = solve(&random_grid(25, 45, 3), 1200, Engine::Auto);
    assert_eq!(outcome.solutions.iter().collect::<BTreeSet<_>>().len(), 1200);
}

#[test]
fn minimal_16x16_puzzles_and_their_neighbours_get_the_verdict_of_dancing_links() {
    for index in 0..3 {
        let made = generated(json!({"size": 16, "minimal": true}), index);
        let (clue, blank) = [true, false]
            .map(|is_clue| made.puzzle.givens().iter().position(|&given| (given != 0) == is_clue).unwrap())
            .into();
        let wrong_digits = (1..=16).filter(|&digit| digit != made.solution[blank]);
        let changes = [(blank, 0, Status::Unique), (clue, 0, Status::Multiple)];
        for (cell, digit, status) in changes.into_iter().chain(wrong_digits.map(|digit| (blank, digit, Status::None))) {
            let mut givens = made.puzzle.givens().to_vec();
            givens[cell] = digit;
            let puzzle = made.puzzle.with_other_givens(givens).unwrap();
            assert_eq!([Engine::Auto, Engine::Dlx].map(|engine| solve(&puzzle, 2, engine).status), [status; 2]);
        }
    }
}

/// Nine digits have eight cells in the first row. Guessing would try their orders one by one.
#[test]
fn a_sparse_grid_with_too_few_places_for_its_digits_is_refuted() {
    let mut marks = vec![Digits::all(25); 625];
    marks[8..25].iter_mut().for_each(|marks| *marks -= Digits::all(9));
    let puzzle = empty(25).with_candidates(marks).unwrap();
    let outcome = solve_within(&puzzle, 2, Engine::Auto, &mut Budget::of_work(50_000_000));
    assert_eq!(outcome.status, Status::None);
}
