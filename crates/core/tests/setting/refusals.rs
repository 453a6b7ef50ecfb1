use serde_json::json;
use sudoqed::Budget;
use sudoqed::generate::Generator;

use crate::options;

#[test]
fn impossible_options_are_refused_with_the_reason() {
    let two_empty_rows = ".".repeat(18) + &"x".repeat(63);
    for (asked, reason) in [
        (json!({"clues": 16}), "it takes 17"),
        (json!({"remove": 90}), "it takes 17"),
        (json!({"size": 6, "clues": 7}), "it takes 8"),
        (json!({"clues": 7, "variant": ["jigsaw"]}), "it takes 8"),
        (json!({"clues": 82}), "only 81 cells"),
        (json!({"clues": 30, "symmetry": "rotate-90"}), "no pattern of 30 clues"),
        (json!({"clues": 30, "remove": 50}), "cannot be combined"),
        (json!({"minClues": 10, "maxClues": 16}), "it takes 17"),
        (json!({"minClues": 32, "maxClues": 28}), "greater than the most"),
        (json!({"minClues": 30, "maxClues": 31, "symmetry": "rotate-90"}), "no pattern of 30–31 clues"),
        (json!({"clues": 30, "maxClues": 32}), "either a number of clues or a range"),
        (json!({"remove": 101}), "from 0 to 100"),
        (json!({"size": 4, "level": "extreme"}), "singles solve every 4x4"),
        (json!({"size": 0}), "from 1 to 64"),
        (json!({"size": 65}), "from 1 to 64"),
        (json!({"size": 9, "box": [2, 4]}), "a box of 2x4"),
        (json!({"size": 6, "variant": ["windoku"]}), "windows need"),
        (json!({"size": 3, "variant": ["diagonal"]}), "both diagonals"),
        (json!({"size": 2, "variant": ["jigsaw"]}), "at least 4x4"),
        (json!({"technique": "x-wing", "level": "easy"}), "is hard, not easy"),
        (json!({"technique": "cage-combination"}), "cannot occur"),
        (json!({"minRating": 5, "maxRating": 4}), "no rating lies between"),
        (json!({"minRating": 13}), "ratings run from"),
        (json!({"minRating": 3, "level": "easy"}), "2.3 at most"),
        (json!({"allowMultiple": true, "level": "easy"}), "only a puzzle with one solution"),
        (json!({"pattern": "x.x"}), "the pattern has 3 cells"),
        (json!({"pattern": two_empty_rows}), "rows 1 and 2 have no clue"),
        (json!({"pattern": "xx.. .x.. ..x. ...x", "symmetry": "rotate-180"}), "does not have the symmetry"),
        (json!({"pattern": "xx.. .x.. ..x. ...x", "clues": 6}), "has 5 clues, not 6"),
    ] {
        let refusal = Generator::new(&options(asked.clone())).expect_err(reason).to_string();
        assert!(refusal.contains(reason), "{asked}: {refusal}");
    }
}

#[test]
fn a_search_that_is_not_known_to_be_impossible_ends_by_itself() {
    let generator = Generator::new(&options(json!({"size": 4, "variant": ["diagonal"], "level": "extreme"}))).unwrap();
    assert!(generator.puzzle(0, &mut Budget::unlimited()).unwrap().shortfall.is_some());
}
