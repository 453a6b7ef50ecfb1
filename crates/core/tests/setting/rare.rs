use serde_json::json;
use sudoqed::Budget;
use sudoqed::generate::{Batch, Generated, Generator, Nearest};
use sudoqed::logic::Level;
use sudoqed::rating::rate;

use crate::{changed, clue_cells, is_minimal, is_unique, made, options, oracle};

fn rating(made: &Generated) -> f64 {
    rate(&made.puzzle, &mut Budget::unlimited()).rating.unwrap()
}

#[test]
fn the_fewest_clues_are_reached() {
    for (clues, count) in [(18, 3), (17, 1)] {
        for made in made(count, json!({"seed": 1, "clues": clues})) {
            assert_eq!(clue_cells(&made.puzzle).len(), clues);
            assert_eq!(oracle::solutions(&made.puzzle, 2), [made.solution]);
        }
    }
}

#[test]
fn a_batch_takes_an_equivalent_puzzle_with_17_clues_for_a_repeat() {
    let first = made(1, json!({"seed": 1, "clues": 17})).remove(0);
    let transposed: Vec<_> = (0..81).map(|cell| (cell, first.puzzle.givens()[cell % 9 * 9 + cell / 9])).collect();
    let mut second = first.clone();
    second.puzzle = changed(&first.puzzle, &transposed);
    let mut batch = Batch::default();
    assert_eq!([batch.admit(&first), batch.admit(&second)], [Ok(true), Ok(false)]);
}

#[test]
fn few_clues_combine_with_a_level() {
    let made = made(1, json!({"seed": 1, "clues": 18, "level": "medium", "minimal": true})).remove(0);
    assert_eq!(clue_cells(&made.puzzle).len(), 18);
    assert!(is_unique(&made.puzzle) && is_minimal(&made.puzzle));
    assert_eq!(rate(&made.puzzle, &mut Budget::unlimited()).level, Some(Level::Medium));
}

#[test]
fn a_high_rating_combines_with_a_ceiling_a_symmetry_and_a_pattern() {
    let capped = made(1, json!({"seed": 1, "minRating": 9.3, "maxRating": 9.8})).remove(0);
    assert!(is_unique(&capped.puzzle) && (9.3..=9.8).contains(&rating(&capped)));

    let asked = json!({"seed": 2, "minRating": 9.5, "symmetry": "rotate-180", "minClues": 23, "maxClues": 26});
    let symmetric = made(1, asked).remove(0);
    let cells = clue_cells(&symmetric.puzzle);
    assert!((23..=26).contains(&cells.len()) && cells.iter().all(|cell| cells.contains(&(80 - cell))));
    assert!(is_unique(&symmetric.puzzle) && rating(&symmetric) >= 9.5);

    let pattern: String = (0..81).map(|cell| if cells.contains(&cell) { 'x' } else { '.' }).collect();
    let drawn = made(1, json!({"seed": 1, "minRating": 9.5, "pattern": pattern})).remove(0);
    assert_eq!(clue_cells(&drawn.puzzle), cells);
    assert!(is_unique(&drawn.puzzle) && rating(&drawn) >= 9.5);
}

#[test]
fn progress_comes_ever_nearer_and_ends_at_the_puzzle() {
    let generator = Generator::new(&options(json!({"seed": 3, "clues": 18}))).unwrap();
    let mut reports: Vec<Nearest> = Vec::new();
    let made = generator.puzzle_with_progress(0, &mut Budget::unlimited(), &mut |best| reports.push(best.clone()));
    assert!(reports.is_sorted_by(|earlier, later| earlier.distance > later.distance));
    assert_eq!(reports.pop().unwrap().generated, made.unwrap());
    assert!(reports.len() >= 3);
    for Nearest { generated, clues, .. } in reports {
        assert!(is_unique(&generated.puzzle) && clue_cells(&generated.puzzle).len() == clues);
        assert!(generated.shortfall.unwrap().ends_with(&format!("has {clues} clues, not 18")));
    }
}

#[test]
fn a_search_that_fails_gives_the_nearest_of_its_attempts() {
    let generator = Generator::new(&options(json!({"clues": 17, "level": "extreme", "patience": 2}))).unwrap();
    assert_eq!((generator.is_rare(), generator.attempts()), (true, 2));
    let [first, second] =
        [0, 1].map(|number| generator.attempt(0, number, &mut Budget::unlimited(), &mut |_| {}).unwrap());
    assert_ne!(first.generated, second.generated);
    let nearest = if second.distance < first.distance { second } else { first };
    assert!(nearest.generated.shortfall.is_some());
    assert_eq!(generator.puzzle(0, &mut Budget::unlimited()), Ok(nearest.generated));
}

#[test]
fn a_search_that_is_cut_short_at_any_point_gives_a_proper_puzzle() {
    for asked in [json!({"clues": 17}), json!({"minRating": 11, "symmetry": "full"})] {
        let generator = Generator::new(&options(asked)).unwrap();
        for work in (13..22).map(|power| 1 << power) {
            let made = generator.puzzle(0, &mut Budget::of_work(work)).unwrap();
            assert!(made.shortfall.is_some());
            assert_eq!(oracle::solutions(&made.puzzle, 2), [made.solution]);
        }
    }
}
