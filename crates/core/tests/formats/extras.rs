//! Written rules and drawings: kept, drawn, and never the ground for calling a puzzle broken or ambiguous.

use serde_json::{Value, json};
use sudoqed::format::{Format, write};
use sudoqed::render::{BookletOptions, Printed, SvgOptions, booklet, describe, svg};
use sudoqed::{Budget, Puzzle, diagnose, logic, rating, search};

use crate::{digits, error, one};

fn with_extras(line: &str, extras: Value) -> String {
    json!({"size": 4, "givens": digits(line), "extras": extras}).to_string()
}

fn illustrated() -> Puzzle {
    let drawings = json!([
        {"shape": "arrow", "points": [[50, 50], [150, 150]], "stroke": "#ff8800", "thickness": 10},
        {"shape": "text", "points": [[-50, 50]], "text": "<b>", "angle": 90},
        {"shape": "cage", "points": [[350, 350]], "stroke": "#000000", "text": "?"},
    ]);
    one(with_extras(
        "1...............",
        json!({"author": "Zoë", "prose": "Orange is odd.\nFog lifts ◯", "drawings": drawings, "unread": ["fog"]}),
    ))
}

#[test]
fn json_and_links_keep_extras_in_a_version_that_older_readers_refuse() {
    let puzzle = illustrated();
    let mut noted = serde_json::to_value(&puzzle).unwrap();
    noted["pencil"] = json!({"colours": vec![1; 16]});
    for puzzle in [one(noted.to_string()), puzzle.clone()] {
        for (format, start) in [(Format::Json, "{\"version\":2,"), (Format::Link, "#p=sq2")] {
            let text = write(std::slice::from_ref(&puzzle), format).unwrap().text;
            assert!(text.starts_with(start) && one(&text) == puzzle, "{text}");
        }
    }
    let losses = write(&[puzzle], Format::Notation).unwrap().losses.join(" ");
    assert!(losses.contains("the written rules and drawings") && losses.contains("the author"), "{losses}");
}

/// The status in each answer, and why the steps stop.
fn verdicts(puzzle: &Puzzle) -> (Vec<search::Status>, Vec<Option<logic::StopReason>>, String) {
    let budget = &mut Budget::unlimited();
    let (path, diagnosis) =
        (logic::explain(puzzle, &Default::default(), budget, &mut |_| {}), diagnose::diagnose(puzzle, budget));
    let (outcome, rating) = (search::solve(puzzle, &Default::default(), budget), rating::rate(puzzle, budget));
    assert_eq!(
        outcome.solutions.is_empty(),
        outcome.status != search::Status::Unique && outcome.status != search::Status::Multiple
    );
    let statuses =
        vec![outcome.status, path.status, diagnosis.status, rating.status, search::candidates(puzzle, budget).status];
    (
        statuses,
        vec![path.stop, logic::hint(puzzle, &Default::default(), budget).stop],
        diagnosis.summary + &rating.reason,
    )
}

#[test]
fn unknown_rules_leave_only_a_single_solution_certain() {
    use search::Status::{Multiple, None, Unique, Unknown};
    let drawing = json!({"drawings": [{"shape": "line", "points": [[0, 0], [9, 9]]}]});
    for (line, status) in [("1...............", Multiple), ("11..............", None), ("1..4..1..1..4.3.", Unique)] {
        assert_eq!(verdicts(&one(with_extras(line, json!({"author": "A"})))).0, [status; 5]);
        for extras in [json!({"prose": "Some rule."}), json!({"unread": ["fog"]}), drawing.clone()] {
            let puzzle = one(with_extras(line, extras));
            let (statuses, stops, words) = verdicts(&puzzle);
            let outcome = search::solve(&puzzle, &Default::default(), &mut Budget::unlimited());
            if status == Unique {
                assert_eq!((statuses, outcome.solutions), (vec![Unique; 5], vec![digits("1324241331424231")]));
            } else {
                assert_eq!((statuses, stops), (vec![Unknown; 5], vec![Some(logic::StopReason::UnknownRules); 2]));
                assert_eq!(outcome.by_known_rules, Some(status));
                assert!(
                    words.contains("do not settle") && !words.contains("solution") && !words.contains("Time"),
                    "{words}"
                );
            }
        }
    }
}

#[test]
fn extras_are_drawn_and_printed() {
    let puzzle = illustrated();
    let described = serde_json::to_value(describe(&puzzle)).unwrap();
    assert_eq!(described["drawings"][0]["signs"][1]["stroke"]["ink"], json!({"colour": [255, 136, 0]}));
    assert!(described["margins"][3].as_f64().unwrap() > 0.5 && described["margins"][1] == 0.0);
    let picture = svg(&puzzle, &SvgOptions::default());
    for words in ["By Zoë", "Orange is odd.", "Sudoqed does not know", "&lt;b&gt;", "rotate(90 ", "stroke-dasharray"] {
        assert!(picture.contains(words), "{words}");
    }
    let pdf = booklet(&[Printed::new(puzzle)], &BookletOptions::default()).unwrap();
    assert!(lopdf::Document::load_mem(&pdf).unwrap().extract_text(&[1]).unwrap().contains("Fog lifts ◯"));
}

#[test]
fn a_text_on_a_white_dot_is_black_in_every_theme() {
    let dot = json!({"shape": "circle", "points": [[100, 50]], "size": [50, 50], "fill": "#ffffff"});
    let text = |x: i32| json!({"shape": "text", "points": [[x, 50]], "text": "V"});
    let puzzle = one(with_extras("................", json!({"drawings": [dot, text(100), text(200)]})));
    let drawn = serde_json::to_value(describe(&puzzle).drawings).unwrap();
    assert_eq!([&drawn[1]["signs"][0]["ink"], &drawn[2]["signs"][0]["ink"]], ["black", "text"]);
}

#[test]
fn a_drawing_that_cannot_be_drawn_is_named() {
    for (drawing, words) in [
        (json!({"shape": "line", "points": []}), "drawing 1 has no points"),
        (json!({"shape": "line", "points": [[0, 2_000_000_000]]}), "far off the grid"),
        (json!({"shape": "circle", "points": [[0, 0]], "size": [-1, 5]}), "below 0"),
        (json!({"shape": "circle", "points": [[0, 0]], "fill": "url(x)"}), "#rrggbb"),
        (json!({"shape": "star", "points": [[0, 0]]}), "star"),
    ] {
        let message = error(with_extras("................", json!({"drawings": [drawing]}))).message;
        assert!(message.contains(words), "{message}");
    }
}
