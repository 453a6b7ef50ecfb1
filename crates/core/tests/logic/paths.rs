//! Whole paths.

use sudoqed::logic::{self, Level, LogicOptions, StopReason, Technique};
use sudoqed::search::Status;
use sudoqed::{Budget, rating};

use crate::{SKYSCRAPER, assert_proved, assert_well_told, cell, explain, generated, oracle, patterns, puzzle};

fn filled(path: &logic::Explanation) -> Vec<u8> {
    let mut grid = path.puzzle.givens().to_vec();
    for placed in path.steps.iter().flat_map(|step| &step.placements) {
        grid[cell(placed, path.puzzle.size())] = placed.digit;
    }
    grid
}

#[test]
fn paths_on_every_layout_solve_are_proved_and_have_the_rated_level() {
    let orders = [
        (r#""minimal": true"#, 150),
        (r#""size": 1"#, 1),
        (r#""size": 4"#, 3),
        (r#""size": 7, "minimal": true"#, 5),
        (r#""box": [4, 2], "minimal": true"#, 5),
        (r#""size": 12"#, 2),
        (r#""variant": ["diagonal"], "minimal": true"#, 3),
        (r#""variant": ["windoku"], "minimal": true"#, 3),
        (r#""variant": ["jigsaw"], "minimal": true"#, 3),
        (r#""variant": ["killer"]"#, 3),
        (r#""size": 6, "variant": ["killer", "jigsaw"]"#, 5),
    ];
    for (order, count) in orders {
        for puzzle in generated(&format!(r#"{{"seed": 1, {order}}}"#), count) {
            let path = logic::explain(&puzzle, &LogicOptions::default(), &mut Budget::unlimited(), &mut |_| {});
            assert!(path.solved && path.stop.is_none() && oracle::solves(&puzzle, &filled(&path)), "{puzzle:?}");
            assert_proved(&path);
            path.steps
                .iter()
                .filter(|step| step.level < Level::Extreme)
                .for_each(|step| assert_well_told(step, puzzle.size()));
            let hardest = path.hardest.map_or(Level::VeryEasy, |index| path.steps[index].level);
            assert!(path.steps.iter().all(|step| step.level <= hardest));
            // Box singles alone are easy if few are on offer at a time, and without boxes, line singles may be very easy.
            let level = rating::rate(&puzzle, &mut Budget::unlimited()).level.unwrap();
            assert_eq!(level.max(Level::Easy), hardest.max(Level::Easy), "{puzzle:?}");
        }
    }
}

#[test]
fn one_skyscraper_opens_the_grid() {
    let path = explain(&puzzle(SKYSCRAPER), Technique::ALL);
    assert_eq!((path.steps[0].technique, path.hardest), (Technique::Skyscraper, Some(0)));
    assert!(path.solved && path.steps[1..].iter().all(|step| step.level <= Level::Easy));
}

/// With all the removals but the last step's, singles stop short.
#[test]
fn the_last_elimination_is_needed_and_needless_ones_are_dropped() {
    let (singles, mut dropped) = (&patterns()[..5], 0);
    for puzzle in generated(r#"{"seed": 2, "level": "hard"}"#, 10) {
        let mut seen = 0;
        let path = logic::explain(&puzzle, &LogicOptions::default(), &mut Budget::unlimited(), &mut |_| seen += 1);
        dropped += seen - path.steps.len();
        let removals: Vec<_> = path.steps.iter().filter(|step| step.level > Level::Easy).collect();
        let mut marks = vec![sudoqed::grid::Digits::all(9); 81];
        for step in &removals[..removals.len() - 1] {
            step.eliminations.iter().for_each(|gone| marks[cell(gone, 9)] -= sudoqed::grid::Digits::of(gone.digit));
        }
        assert!(!explain(&puzzle.with_candidates(marks).unwrap(), singles).solved);
    }
    assert!(dropped > 0);
}

#[test]
fn where_the_techniques_run_out_search_finishes_the_grid() {
    let start = puzzle(SKYSCRAPER);
    let path = explain(&start, &[Technique::NakedSingle, Technique::Pointing]);
    assert_eq!((path.solved, path.stop, path.status), (false, Some(StopReason::Techniques), Status::Unique));
    assert!(oracle::solves(&start, &path.solution.unwrap()));
}

#[test]
fn techniques_are_tried_in_the_order_given() {
    let start = &generated(r#"{"seed": 3, "level": "very-easy"}"#, 1)[0];
    for order in [
        [Technique::HiddenSingleLine, Technique::HiddenSingleBox],
        [Technique::HiddenSingleBox, Technique::HiddenSingleLine],
    ] {
        assert_eq!(explain(start, &order).steps[0].technique, order[0]);
    }
}

#[test]
fn a_budget_that_runs_out_leaves_the_steps_so_far() {
    let start = &generated(r#"{"seed": 3, "level": "expert"}"#, 1)[0];
    let path = logic::explain(start, &LogicOptions::default(), &mut Budget::of_work(5_000), &mut |_| {});
    assert_eq!((path.solved, path.stop), (false, Some(StopReason::Time)));
    assert_proved(&path);
}

#[test]
fn empty_full_and_clashing_grids() {
    let outcome = |text: &str| {
        let path = explain(&puzzle(text), Technique::ALL);
        (path.steps.len(), path.solved, path.stop, path.status)
    };
    assert_eq!(outcome(&".".repeat(81)), (0, false, Some(StopReason::Techniques), Status::Multiple));
    assert_eq!(outcome("1234341221434321"), (0, true, None, Status::Unique));
    assert_eq!(outcome("11.............."), (0, false, Some(StopReason::Contradiction), Status::None));
    assert_eq!(outcome("1134341221434321"), (0, false, Some(StopReason::Contradiction), Status::None));
}

#[test]
fn the_largest_grid_is_explained() {
    let start = generated(r#"{"size": 64, "remove": 30}"#, 1).remove(0);
    let path = explain(&start, &patterns());
    assert!(path.solved && oracle::solves(&start, &filled(&path)));
    assert_proved(&path);
}

#[test]
fn the_digits_that_a_cage_claims_are_one_step() {
    let mut killer = serde_json::json!({"size": 9, "givens": vec![0; 81]});
    killer["cages"] = serde_json::json!([{"sum": 23, "cells": [0, 1, 2]}]);
    let path = explain(&serde_json::from_value(killer).unwrap(), &[Technique::CageDigit]);
    // 6, 8 and 9 each leave the other six cells of the row, and of the box.
    assert_eq!(path.steps.iter().map(|step| step.eliminations.len()).collect::<Vec<_>>(), [3 * 12]);
    assert_proved(&path);
}
