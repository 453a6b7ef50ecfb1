//! The setter's commands.

use serde_json::json;

use crate::{IMPOSSIBLE, PUZZLE, piped, run};

#[test]
fn a_seed_gives_one_batch_on_any_threads() {
    let batch =
        |threads| run(&["generate", "--seed", "5", "--count", "40", "--level", "easy", "--threads", threads]).out;
    assert_eq!(batch("1").lines().count(), 40);
    assert_eq!(batch("1"), batch("3"));
    assert_ne!(run(&["generate"]).out, run(&["generate"]).out);
}

#[test]
fn a_list_of_levels_gives_the_count_of_each_and_no_two_from_one_solution() {
    for (size, levels, count) in [("9", "very-easy,easy,medium,hard", 50), ("4", "very-easy,very-easy", 60)] {
        let order =
            ["generate", "--json", "--seed", "1", "--size", size, "--level", levels, "--count", &count.to_string()];
        let made = run(&order).json();
        let wanted: Vec<&str> = levels.split(',').flat_map(|level| [level].repeat(count)).collect();
        assert_eq!(made.iter().map(|puzzle| puzzle["level"].as_str().unwrap()).collect::<Vec<_>>(), wanted);
        let solutions: std::collections::HashSet<_> = made.iter().map(|puzzle| &puzzle["solution"]).collect();
        assert_eq!(solutions.len(), made.len());
    }
}

#[test]
fn what_generate_prints_is_read_whole_by_the_next_command() {
    for order in [["--variant", "killer"], ["--variant", "jigsaw"], ["--box", "3x2"], ["--size", "16"]] {
        let made = run(&["generate", "--seed", "1", order[0], order[1]]).out;
        assert_eq!(piped(&["solve", "--json"], made).json()[0]["status"], "unique", "{order:?}");
    }
}

#[test]
fn an_impossible_order_is_refused_with_the_reason() {
    let ran = run(&["generate", "--clues", "16"]);
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("17"), "{}", ran.err);
}

#[test]
fn a_kind_that_runs_out_keeps_what_was_made() {
    let ran = run(&["generate", "--size", "1", "--count", "5", "--json"]);
    assert_eq!((ran.status, ran.json().len()), (1, 1));
}

#[test]
fn diagnose_finds_the_bad_clue() {
    let ran = run(&["diagnose", "--json", IMPOSSIBLE]);
    assert_eq!((ran.status, &ran.json()[0]["fixes"][0]["remove"]), (1, &json!([{"row": 1, "column": 2}])));
}

#[test]
fn a_puzzle_is_rated_at_the_level_ordered() {
    let made = run(&["generate", "--seed", "2", "--level", "hard"]).out;
    assert_eq!(piped(&["rate", "--json"], &made).json()[0]["level"], "hard");
    assert!(piped(&["rate"], &made).out.starts_with("hard"));
}

#[test]
fn a_failed_print_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("booklet.pdf");
    let output = path.to_str().unwrap();
    assert_eq!(run(&["print", "--solutions", "--output", output, PUZZLE]).status, 0);
    let booklet = std::fs::read(&path).unwrap();
    assert!(booklet.starts_with(b"%PDF-"));
    assert_eq!(run(&["print", "--output", output, PUZZLE, &PUZZLE[..70]]).status, 2);
    assert_eq!(run(&["print", "--output", output, "--per-page", "7", PUZZLE]).status, 2);
    assert_eq!(std::fs::read(&path).unwrap(), booklet);
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_file_name_chooses_svg() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("step.svg");
    assert_eq!(run(&["print", "--step", "1", "--output", path.to_str().unwrap(), PUZZLE]).status, 0);
    assert!(std::fs::read_to_string(path).unwrap().contains("<svg"));
}

#[test]
fn several_puzzles_get_an_svg_each() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grid.svg");
    let print =
        |extra| run(&["print", extra, "--first-number", "9", "--output", path.to_str().unwrap(), PUZZLE, PUZZLE]);
    assert!(print("--chapters").err.contains("need a .pdf"));
    assert_eq!(print("--solutions").status, 0);
    for name in ["grid-09.svg", "grid-10.svg"] {
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap().matches("<text").count(), 81);
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_book_warns_of_equivalent_puzzles_and_names_a_missing_font() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    let turned: String = PUZZLE.chars().rev().collect();
    let ran = run(&["print", "--paper", "6x9in", "--output", path.to_str().unwrap(), PUZZLE, &turned]);
    assert!(ran.status == 0 && ran.err.starts_with("warning: puzzles 1 and 2 "), "{}", ran.err);
    let ran = run(&["print", "--font", "absent.ttf", "--output", path.to_str().unwrap(), PUZZLE]);
    assert!(ran.status == 2 && ran.err.contains("cannot read absent.ttf"), "{}", ran.err);
}

#[test]
fn a_long_fix_lists_its_clues() {
    let grid = ".".repeat(36);
    let added = run(&["diagnose", "--json", &grid]).json()[0]["fixes"][0]["add"].as_array().unwrap().len();
    let ran = run(&["diagnose", &grid]);
    let mut lines = ran.lines().into_iter().skip_while(|line| !line.starts_with("  Fix 1: "));
    assert_eq!(lines.nth(1).map(|clues| clues.matches('=').count()), Some(added), "{}", ran.out);
}

#[test]
fn a_rare_puzzle_is_the_same_on_any_number_of_threads() {
    let on = |threads| run(&["generate", "--seed", "1", "--clues", "18", "--count", "2", "--threads", threads]).out;
    let made = on("1");
    assert_eq!(made.lines().map(|line| line.replace('.', "").len()).collect::<Vec<_>>(), [18, 18]);
    assert_eq!([on("2"), on("6")], [made.clone(), made]);
}

#[test]
fn a_timeout_gives_the_nearest_rare_puzzle_with_a_warning() {
    let ran = run(&["generate", "--min-rating", "11.9", "--timeout", "0.2", "--lang", "de"]);
    assert!(ran.status == 1 && ran.err.contains("das nächstbeste Rätsel"), "{}", ran.err);
    assert_eq!(piped(&["solve", "--json"], ran.out).json()[0]["status"], "unique");
}

#[test]
fn clues_may_be_a_range() {
    let made = run(&["generate", "--seed", "1", "--count", "40", "--clues", "28-30"]);
    let counts: std::collections::BTreeSet<_> = made.out.lines().map(|line| line.replace('.', "").len()).collect();
    assert_eq!(counts, [28, 29, 30].into());
    let refused = run(&["generate", "--clues", "28-"]);
    assert!(refused.status == 2 && refused.err.contains("such as 28-32"), "{}", refused.err);
}
