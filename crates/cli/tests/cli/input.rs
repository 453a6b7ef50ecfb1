//! Where input comes from, and what bad input gets.

use std::io::Write;

use serde_json::json;

use crate::{PUZZLE, SOLUTION, command, piped, run};

#[test]
fn files_arguments_and_standard_input_are_answered_in_order() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1.34341221434321\n").unwrap();
    let ran = piped(&["solve", "--to", "line", file.path().to_str().unwrap(), "-", PUZZLE], "2.43341212344321\n");
    assert_eq!(ran.lines(), ["1234341221434321", "2143341212344321", SOLUTION]);
}

#[test]
fn a_bad_line_costs_no_other() {
    let input = format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[..70]);
    let ran = piped(&["solve", "--to", "line"], &input);
    assert_eq!((ran.status, ran.lines()), (2, vec![SOLUTION, SOLUTION]));
    assert!(ran.err.starts_with("error: line 2, column "), "{}", ran.err);
    let answers = piped(&["solve", "--json"], &input).json();
    assert_eq!((&answers[1]["error"]["line"], &answers[2]["status"]), (&json!(2), &json!("unique")));
}

#[test]
fn what_a_file_holds_besides_is_named_with_the_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{PUZZLE}\nNo knight's moves\n")).unwrap();
    let path = file.path().to_str().unwrap();
    let ran = run(&["solve", "--to", "line", path]);
    assert_eq!((ran.status, ran.lines()), (0, vec![SOLUTION]));
    assert_eq!(ran.err, format!("note: {path}: Passed over: \"No knight's moves\" (line 2).\n"));
}

#[test]
fn a_missing_file_is_not_taken_for_a_puzzle() {
    let ran = run(&["solve", "--to", "line", "no-such-file.txt", PUZZLE]);
    assert_eq!((ran.status, ran.lines()), (2, vec![SOLUTION]));
    assert_eq!(ran.err, "error: no-such-file.txt: there is no such file\n");
    assert_eq!(run(&["solve", "puzzle1"]).err, "error: puzzle1: there is no such file\n");
}

#[test]
fn a_short_puzzle_in_our_notation_is_not_taken_for_a_file() {
    assert_eq!(run(&["count", "sudoku2 4x4"]).lines(), ["288"]);
}

#[test]
fn y_wing_is_another_name_for_xy_wing() {
    let [usual, other] = ["xy-wing", "y-wing"].map(|name| run(&["hint", "--json", "--techniques", name, PUZZLE]));
    assert_eq!(other.json(), usual.json());
    assert!(other.json()[0]["steps"].is_array());
}

#[test]
fn text_for_people_gets_one_error_from_verify() {
    let ran = piped(&["verify"], run(&["explain", PUZZLE]).out);
    assert_eq!(ran.err, "error: line 1, column 1: expected a JSON object, as `sudoqed explain --json` prints\n");
}

#[test]
fn a_broken_document_is_placed_within_its_file() {
    let good = r#"{"items": ["a"], "options": {"A": ["a"]}}"#;
    let ran = piped(&["cover", "--json"], format!("{good}\n\n{{\"items\": [\"a\"\n{good}\n{{\n \"items\": 7\n}}\n"));
    let places: Vec<_> = ran.json().iter().map(|answer| answer["error"]["line"].as_u64()).collect();
    assert_eq!((ran.status, places), (2, vec![None, Some(3), None, Some(6)]));
}

#[test]
fn documents_may_share_a_line_and_be_saved_as_utf_16() {
    let good = r#"{"items": ["é}"], "options": {"A": ["é}"]}}"#;
    let saved: Vec<u8> = format!("\u{FEFF}{good}{good}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        piped(&["cover", "--json"], saved).json(),
        vec![json!({"solutions": [["A"]], "count": 1, "complete": true}); 2]
    );
}

#[test]
fn a_document_without_end_meets_a_limit() {
    let mut child = command(&["verify"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"{\"steps\": [").unwrap();
    let more = b"0,".repeat(1 << 16);
    while stdin.write_all(&more).is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.code() == Some(2) && String::from_utf8_lossy(&ended.stderr).contains("limit of 256 MB"));
}

#[test]
fn nothing_at_all_is_an_error() {
    for command in ["solve", "verify", "cover"] {
        let ran = run(&[command]);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{command}");
        assert!(ran.err.starts_with("error: line 1"), "{}", ran.err);
    }
}

#[test]
fn wrong_usage_names_the_option() {
    for (option, value) in [("--engine", "magic"), ("--limit", "0"), ("--threads", "0"), ("--timeout", "soon")] {
        let ran = run(&["solve", option, value, PUZZLE]);
        assert_eq!(ran.status, 2);
        assert!(ran.err.contains(option), "{}", ran.err);
    }
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    let ran = run(&["solve", r#"{"size": 1, "givens": [0], "title": "a\u001b[2Jb"}"#]);
    assert!(ran.out.starts_with('a') && !ran.out.contains('\u{1b}'), "{:?}", ran.out);
}

#[test]
fn a_link_without_its_scheme_is_no_file_name() {
    let written = run(&["convert", "--to", "sudokupad", PUZZLE]);
    for start in ["https://", "https://sudokupad.app/", "https://sudokupad.app/fpuzzles"] {
        let link = written.lines()[0].strip_prefix(start).unwrap();
        assert_eq!(run(&["solve", "--to", "line", link]).lines(), [SOLUTION]);
    }
    assert!(run(&["solve", "sudokupad.app/v2m1f8gtlp"]).err.contains("cannot be read offline"));
}
