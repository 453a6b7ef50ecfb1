//! A search that is stopped says "unknown", and nothing false.

use serde_json::json;
use sudoqed::Budget;
use sudoqed::search::{Engine, Status};

use crate::large::random_grid;
use crate::{generated, solve_within};

#[test]
fn at_any_budget_the_answer_is_right_or_unknown() {
    for order in [json!({"size": 16, "minimal": true}), json!({"variant": ["killer"], "level": "expert"})] {
        let made = generated(order, 0);
        for &engine in Engine::ALL {
            let mut unknown = 0;
            for work in (0..22).map(|power| 1 << power) {
                let outcome = solve_within(&made.puzzle, 2, engine, &mut Budget::of_work(work));
                assert!([Status::Unique, Status::Unknown].contains(&outcome.status));
                assert!(outcome.solutions.iter().all(|solution| *solution == made.solution));
                let mut certain = outcome.certain.iter().flatten().zip(&made.solution);
                assert!(certain.all(|(&digit, &truth)| digit == 0 || digit == truth));
                unknown += usize::from(outcome.status == Status::Unknown);
            }
            assert!(unknown > 5, "{engine:?}");
        }
    }
}

#[test]
fn a_watcher_stops_a_hopeless_grid_and_the_certain_cells_are_kept() {
    let puzzle = random_grid(64, 55, 0);
    for &engine in Engine::ALL {
        let mut calls = 0;
        let mut go_on = || {
            calls += 1;
            calls < 300
        };
        let outcome = solve_within(&puzzle, 2, engine, &mut Budget::watched(&mut go_on));
        assert_eq!((outcome.status, outcome.complete, calls), (Status::Unknown, false, 300));
        let certain = outcome.certain.unwrap();
        assert!(puzzle.givens().iter().zip(certain).all(|(&given, digit)| given == 0 || given == digit));
    }
}
