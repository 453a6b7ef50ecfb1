//! Every engine gives the oracle's solutions.

use std::ops::ControlFlow;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde_json::json;
use sudoqed::grid::Digits;
use sudoqed::search::{self, CountOptions, CoverOptions, Engine, SolveOptions, Status};
use sudoqed::{Budget, Puzzle};

use crate::{empty, generated, oracle, solve};

fn count(puzzle: &Puzzle, engine: Engine) -> u64 {
    let mut options = CountOptions::default();
    options.engine = engine;
    let counted = search::count(puzzle, &options, &mut Budget::unlimited());
    assert!(counted.complete);
    counted.count
}

#[test]
fn empty_grids_have_their_known_counts() {
    for (size, known) in [(1, 1), (2, 2), (3, 12), (4, 288), (5, 161_280)] {
        for &engine in Engine::ALL {
            assert_eq!(count(&empty(size), engine), known);
        }
    }
}

/// Each puzzle is tried whole, with clues taken out, and with a clue changed.
#[test]
fn every_engine_finds_the_oracles_solutions_on_every_layout() {
    let orders = [
        json!({"size": 4}),
        json!({"size": 6}),
        json!({"size": 7}),
        json!({"box": [4, 2]}),
        json!({"size": 9}),
        json!({"variant": ["diagonal"]}),
        json!({"variant": ["windoku"]}),
        json!({"size": 7, "variant": ["jigsaw"]}),
        json!({"size": 6, "variant": ["killer"]}),
        json!({"size": 6, "variant": ["killer", "jigsaw"]}),
        json!({"size": 6, "variant": ["killer", "diagonal"]}),
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut verdicts = [0; 3];
    for (order, index) in orders.iter().flat_map(|order| (0..12).map(move |index| (order, index))) {
        let made = generated(order.clone(), index).puzzle;
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let mut givens = made.givens().to_vec();
        let cells = givens.len();
        match index % 3 {
            0 => (0..6).for_each(|_| givens[below(cells)] = 0),
            1 => givens[below(cells)] = 1 + below(made.size()) as u8,
            _ => {}
        }
        let puzzle = made.with_other_givens(givens).unwrap();
        let expected = oracle::solutions(&puzzle, usize::MAX);
        let verdict = expected.len().min(2);
        verdicts[verdict] += 1;
        for &engine in Engine::ALL {
            let mut all = solve(&puzzle, u64::MAX, engine);
            all.solutions.sort();
            assert_eq!((&all.solutions, all.complete), (&expected, true), "{engine:?} {puzzle:?}");
            assert_eq!(count(&puzzle, engine), expected.len() as u64);
            assert_eq!(solve(&puzzle, 2, engine).status, [Status::None, Status::Unique, Status::Multiple][verdict]);
        }
        let problem = search::cover_problem(&puzzle).unwrap();
        let covers = search::cover(&problem, &CoverOptions::default(), &mut Budget::unlimited());
        assert_eq!(covers.count, expected.len() as u64);
    }
    assert!(verdicts.iter().all(|&count| count > 15), "{verdicts:?}");
}

/// These take enough search for the derived sums and the learner to join in. The engines share neither.
#[test]
fn killers_without_clues_get_the_same_answer_from_cover_and_from_sums() {
    for index in 0..6 {
        let made = generated(json!({"variant": ["killer"], "level": "expert"}), index);
        assert!(oracle::solves(&made.puzzle, &made.solution));
        for engine in [Engine::Auto, Engine::Dlx] {
            let outcome = solve(&made.puzzle, 2, engine);
            assert_eq!((outcome.status, &outcome.solutions[0]), (Status::Unique, &made.solution));
        }
    }
}

#[test]
fn marks_are_progress_if_the_givens_are_unique_and_otherwise_part_of_the_puzzle() {
    let marked = |text: &str| {
        let mut marks = vec![Digits::all(2); 4];
        marks[1] = Digits::of(1);
        solve(&text.parse::<Puzzle>().unwrap().with_candidates(marks).unwrap(), 2, Engine::Auto).solutions
    };
    assert_eq!(marked(r#"{"size": 2, "givens": [1, 0, 0, 0]}"#), [[1, 2, 2, 1]]);
    assert_eq!(marked(r#"{"size": 2, "givens": [0, 0, 0, 0]}"#), [[2, 1, 1, 2]]);
}

#[test]
fn clashing_clues_are_named() {
    let outcome = solve(&"1..1............".parse().unwrap(), 2, Engine::Auto);
    assert_eq!((outcome.status, outcome.clashes), (Status::None, Some(vec![0, 3])));
}

#[test]
fn a_stream_of_solutions_can_be_broken_off() {
    for (size, &engine) in [6, 9].into_iter().flat_map(|size| Engine::ALL.iter().map(move |engine| (size, engine))) {
        let (mut options, mut seen) = (SolveOptions::default(), 0);
        (options.limit, options.engine) = (u64::MAX, engine);
        let outcome = search::each_solution(&empty(size), &options, &mut Budget::unlimited(), &mut |_| {
            seen += 1;
            if seen == 5 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!((seen, outcome.status, outcome.complete), (5, Status::Multiple, false));
    }
}

#[test]
fn an_empty_2x2_is_a_cover_problem_of_12_items_and_8_options() {
    let problem = json!(search::cover_problem(&empty(2)).unwrap());
    assert_eq!((problem["items"].as_array().unwrap().len(), problem["options"].as_object().unwrap().len()), (12, 8));
}
