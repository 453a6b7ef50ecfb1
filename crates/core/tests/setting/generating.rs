use std::collections::BTreeSet;

use serde_json::json;
use sudoqed::Budget;
use sudoqed::generate::{Batch, Generator, Symmetry};
use sudoqed::logic::{Level, LogicOptions, Technique, explain};
use sudoqed::rating::rate;
use sudoqed::search::{SolveOptions, Status, solve};

use crate::{clue_cells, is_minimal, is_unique, made, options, oracle};

#[test]
fn a_puzzle_is_rated_at_the_level_that_was_asked_for() {
    for level in Level::ALL {
        for made in made(2, json!({"seed": 1, "level": level, "symmetry": "rotate-180"})) {
            assert!(is_unique(&made.puzzle));
            assert_eq!((made.level, rate(&made.puzzle, &mut Budget::unlimited()).level), (Some(level), Some(level)));
        }
    }
}

#[test]
fn the_easy_levels_have_as_many_clues_as_in_newspapers() {
    for (level, symmetry) in [("very-easy", "none"), ("very-easy", "full"), ("easy", "rotate-180"), ("easy", "full")] {
        for made in made(10, json!({"seed": 1, "level": level, "symmetry": symmetry})) {
            assert!((34..=40).contains(&clue_cells(&made.puzzle).len()), "{level} {symmetry}");
            assert_eq!(made.level.map(Level::id), Some(level));
        }
    }
}

#[test]
fn a_rating_falls_in_its_range() {
    for (least, most) in [(1.0, 1.2), (2.6, 2.8), (4.2, 4.2), (7.2, 8.4)] {
        for made in made(2, json!({"minRating": least, "maxRating": most})) {
            let rated = serde_json::to_value(rate(&made.puzzle, &mut Budget::unlimited())).unwrap();
            assert!((least - 0.01..most + 0.01).contains(&rated["rating"].as_f64().unwrap()), "{rated}");
        }
    }
}

#[test]
fn a_technique_is_needed_and_nothing_harder() {
    for id in ["full-house", "naked-single", "naked-triple", "x-wing", "swordfish", "unique-rectangle", "forcing-chain"]
    {
        let technique: Technique = id.parse().unwrap();
        for made in made(1, json!({"technique": id})) {
            let path = explain(&made.puzzle, &LogicOptions::default(), &mut Budget::unlimited(), &mut |_| {});
            assert!(path.solved && is_unique(&made.puzzle));
            assert_eq!(path.steps.iter().map(|step| step.technique).max(), Some(technique));
        }
    }
}

#[test]
fn clues_have_the_symmetry_that_was_asked_for() {
    type Motion = fn(usize, usize, usize) -> (usize, usize);
    let [half, quarter, mirror, flip, falling, rising]: [Motion; 6] = [
        |row, column, last| (last - row, last - column),
        |row, column, last| (column, last - row),
        |row, column, last| (row, last - column),
        |row, column, last| (last - row, column),
        |row, column, _| (column, row),
        |row, column, last| (last - column, last - row),
    ];
    let motions: [&[Motion]; 9] =
        [&[], &[half], &[quarter], &[mirror], &[flip], &[falling], &[rising], &[mirror, flip], &[quarter, mirror]];
    for (symmetry, motions) in Symmetry::ALL.iter().zip(motions) {
        assert_eq!(symmetry.id().parse(), Ok(*symmetry));
        for size in [6, 9, 12] {
            let puzzle = made(1, json!({"size": size, "symmetry": symmetry.id()})).remove(0).puzzle;
            let clues = clue_cells(&puzzle);
            assert!(is_unique(&puzzle) && clues.len() < size * size * 3 / 5);
            for (row, column) in
                motions.iter().flat_map(|motion| clues.iter().map(|c| motion(c / size, c % size, size - 1)))
            {
                assert!(clues.contains(&(row * size + column)), "{symmetry:?}");
            }
        }
    }
}

#[test]
fn a_minimal_puzzle_needs_every_clue_even_if_it_is_symmetric() {
    for asked in [
        json!({"minimal": true}),
        json!({"minimal": true, "symmetry": "rotate-180"}),
        json!({"minimal": true, "level": "medium", "clues": 26}),
        json!({"minimal": true, "size": 6, "variant": ["diagonal"]}),
    ] {
        for made in made(2, asked) {
            assert!(is_unique(&made.puzzle) && is_minimal(&made.puzzle));
        }
    }
}

#[test]
fn the_number_of_clues_is_exact() {
    for (size, symmetry, clues) in [
        (9, "none", 20),
        (9, "none", 81),
        (9, "rotate-90", 29),
        (9, "mirror", 40),
        (4, "none", 4),
        (16, "diagonal", 151),
    ] {
        for made in made(2, json!({"size": size, "symmetry": symmetry, "clues": clues})) {
            assert_eq!(clue_cells(&made.puzzle).len(), clues);
            assert!(is_unique(&made.puzzle));
        }
    }
}

#[test]
fn the_numbers_of_clues_spread_over_a_range() {
    let counts = |asked| -> BTreeSet<usize> {
        let puzzles = made(30, asked).into_iter().map(|made| made.puzzle);
        puzzles.inspect(|puzzle| assert!(is_unique(puzzle))).map(|puzzle| clue_cells(&puzzle).len()).collect()
    };
    assert_eq!(counts(json!({"minClues": 28, "maxClues": 32})), (28..=32).collect());
    assert_eq!(counts(json!({"minClues": 30, "maxClues": 35, "symmetry": "rotate-90"})), [32, 33].into());
    assert_eq!(counts(json!({"minClues": 40})), [40].into());
    for (asked, least, most) in [
        (json!({"maxClues": 23}), 17, 23),
        (json!({"minClues": 28, "maxClues": 32, "level": "medium", "symmetry": "rotate-180"}), 28, 32),
        (json!({"minClues": 25, "maxClues": 27, "minimal": true}), 25, 27),
        (json!({"minClues": 12, "maxClues": 15, "size": 6}), 12, 15),
    ] {
        assert!(counts(asked.clone()).is_subset(&(least..=most).collect()), "{asked}");
    }
}

#[test]
fn a_percentage_is_met_as_nearly_as_the_symmetry_allows() {
    let blanks = |asked| 81 - clue_cells(&made(1, asked)[0].puzzle).len();
    assert_eq!(blanks(json!({"remove": 40})), 32);
    assert_eq!(blanks(json!({"remove": 43.5, "symmetry": "rotate-90"})), 36);
    assert_eq!(blanks(json!({"remove": 100, "allowMultiple": true})), 81);
    assert!(!is_unique(&made(1, json!({"remove": 85, "allowMultiple": true}))[0].puzzle));
}

#[test]
fn clues_stand_in_the_drawn_pattern() {
    let heart = ".xx...xx. x..x.x..x x...x...x x.......x x...x...x .x.....x. ..x...x.. x..x.x..x ....x....";
    for (pattern, level) in [(heart, None), (heart, Some("medium")), ("x..x .x.. ..x. x..x", None)] {
        let drawn: Vec<usize> = pattern.replace(' ', "").match_indices('x').map(|(cell, _)| cell).collect();
        for made in made(2, json!({"pattern": pattern, "level": level})) {
            assert_eq!((clue_cells(&made.puzzle), made.level.map(Level::id)), (drawn.clone(), level));
            assert!(is_unique(&made.puzzle));
        }
    }
}

#[test]
fn every_kind_of_size_is_unique_and_two_fifths_blank() {
    for size in (1..=16).chain([25, 29, 36]) {
        let made = made(1, json!({"size": size})).remove(0);
        assert!(5 * clue_cells(&made.puzzle).len() <= 3 * size * size, "{size}");
        let outcome = solve(&made.puzzle, &SolveOptions::default(), &mut Budget::unlimited());
        assert_eq!((outcome.status, outcome.solutions), (Status::Unique, vec![made.solution]));
    }
    assert_eq!(made(1, json!({"box": [3, 2]}))[0].puzzle.layout().rules().box_shape, [3, 2]);
}

#[test]
fn a_puzzle_depends_on_its_seed_and_index_alone() {
    let asked = json!({"seed": (1u64 << 53) - 1, "level": "medium"});
    let generator = Generator::new(&options(asked.clone())).unwrap();
    let batch = made(4, asked);
    for index in [3, 0, 2] {
        assert_eq!(generator.puzzle(index, &mut Budget::unlimited()).unwrap(), batch[index as usize]);
    }
    assert!(made(4, json!({"seed": (1u64 << 53) - 2, "level": "medium"})).iter().all(|other| !batch.contains(other)));
}

/// Relabelling a grid or shuffling its lines does not change how many swappable rectangles it has.
#[test]
fn solutions_are_not_relabellings_of_a_few() {
    for size in [8usize, 9, 12] {
        let rectangles = |grid: &[u8]| {
            let pairs = || (0..size).flat_map(|a| (0..a).map(move |b| (a, b)));
            let at = |row, column| grid[row * size + column];
            pairs()
                .flat_map(|rows| pairs().map(move |columns| (rows, columns)))
                .filter(|&((a, b), (c, d))| at(a, c) == at(b, d) && at(a, d) == at(b, c))
                .count()
        };
        let counts: BTreeSet<usize> =
            made(30, json!({"size": size})).iter().map(|made| rectangles(&made.solution)).collect();
        assert!(counts.len() >= 8, "{size}: {counts:?}");
    }
}

#[test]
fn a_batch_has_no_repeats_and_says_when_the_puzzles_run_out() {
    // A 2x2 has two solutions, and any one of its four cells settles which.
    let generator = Generator::new(&options(json!({"size": 2}))).unwrap();
    let (mut batch, mut kept) = (Batch::default(), Vec::new());
    let end = (0..).find_map(|index| {
        let made = generator.puzzle(index, &mut Budget::unlimited()).unwrap();
        batch.admit(&made).map(|is_new| kept.extend(is_new.then(|| made.puzzle.givens().to_vec()))).err()
    });
    assert_eq!((kept.len(), kept.iter().collect::<BTreeSet<_>>().len()), (8, 8));
    assert!(end.unwrap().to_string().contains("ran out after 8"));
}

#[test]
fn out_of_time_gives_the_nearest_and_says_how_it_differs() {
    let sparse = "xxx...... ...x..... ......x.. .x....... ....x.... .......xx ..x....x. x....x... ..xx.xx.x";
    for (asked, words) in [
        (json!({"clues": 17, "symmetry": "rotate-180"}), "clues, not 17"),
        (json!({"pattern": sparse}), "clues, not the pattern's 18"),
        (json!({"technique": "jellyfish", "clues": 70}), "does not need Jellyfish"),
        (json!({"level": "hard", "clues": 75}), "is very easy, not hard"),
        (json!({"minRating": 11}), "below 11.0"),
    ] {
        let made = Generator::new(&options(asked)).unwrap().puzzle(0, &mut Budget::of_work(20_000_000)).unwrap();
        assert!(made.shortfall.as_ref().unwrap().contains(words), "{:?}", made.shortfall);
        assert_eq!(oracle::solutions(&made.puzzle, 2), [made.solution]);
    }
}

#[test]
fn a_puzzle_cut_short_at_any_point_is_still_unique() {
    for asked in [
        json!({"size": 10, "minimal": true}),
        json!({"size": 6, "variant": ["killer", "jigsaw"], "level": "hard"}),
        json!({"pattern": "x..x.. .x..x. ..x..x x..... ...x.. ..x...", "level": "medium"}),
    ] {
        let generator = Generator::new(&options(asked)).unwrap();
        for work in (0..18).map(|power| 3 << power) {
            match generator.puzzle(0, &mut Budget::of_work(work)) {
                Ok(made) => assert_eq!(oracle::solutions(&made.puzzle, 2), [made.solution]),
                Err(refusal) => assert!(refusal.to_string().contains("time ran out"), "{refusal}"),
            }
        }
    }
}
