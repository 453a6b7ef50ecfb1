//! The bindings and the wasm SIMD kernel, in a real browser.
#![cfg(target_arch = "wasm32")]

use js_sys::{Array, Function, JSON, Uint8Array};
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_dedicated_worker);

const PUZZLE: &str = "1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5";

fn json_of(value: &JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(value).unwrap())).unwrap()
}

/// The call's result, and its items.
fn raw(name: &str, input: &str, options: &Value) -> (Result<JsValue, JsValue>, Array) {
    let (options, items) = (JSON::parse(&options.to_string()).unwrap(), Array::new());
    let push: Function = Function::new_with_args("list", "return (item) => list.push(item)")
        .call1(&JsValue::NULL, &items)
        .unwrap()
        .into();
    let on_item = (name == "generate").then_some(push);
    (sudoqed_wasm::call(name, input.as_bytes(), options.unchecked_ref(), &Function::new_no_args(""), on_item), items)
}

fn call(name: &str, input: &str, options: &Value) -> Result<Value, Value> {
    raw(name, input, options).0.map(|value| json_of(&value)).map_err(|failure| json_of(&failure))
}

fn lines(input: &str, options: &Value) -> String {
    String::from_utf8(Uint8Array::from(raw("solveLines", input, options).0.unwrap()).to_vec()).unwrap()
}

/// Minimal puzzles; each with a clue dropped, which is ambiguous; and each with a clue changed, which is mostly impossible.
fn grids(count: usize) -> Vec<String> {
    let made = json_of(&raw("generate", "", &json!({"seed": 11, "count": count, "minimal": true})).1);
    let mut grids = Vec::new();
    for puzzle in made.as_array().unwrap() {
        let mut givens: Vec<u64> = serde_json::from_value(puzzle["givens"].clone()).unwrap();
        let clue = givens.iter().rposition(|&digit| digit != 0).unwrap();
        for digit in [givens[clue], 0, givens[clue] % 9 + 1] {
            givens[clue] = digit;
            grids.push(givens.iter().map(u64::to_string).collect());
        }
    }
    grids
}

#[wasm_bindgen_test]
fn the_kernel_counts_as_dancing_links_does() {
    let mut seen = [false; 3];
    for grid in grids(100) {
        let count =
            |engine| call("count", &grid, &json!({"engine": engine, "limit": 300})).unwrap()["count"].as_u64().unwrap();
        assert_eq!(count("auto"), count("dlx"), "{grid}");
        seen[count("auto").min(2) as usize] = true;
    }
    assert_eq!(seen, [true; 3]);
}

#[wasm_bindgen_test]
fn the_bulk_path_agrees_with_dancing_links() {
    let text = grids(400).join("\n") + "\n";
    let (ours, theirs) = (lines(&text, &json!({})), lines(&text, &json!({"engine": "dlx"})));
    assert_eq!(ours.lines().count(), 1200);
    for ((ours, theirs), grid) in ours.lines().zip(theirs.lines()).zip(text.lines()) {
        match ours.strip_suffix(" multiple") {
            None => assert_eq!(ours, theirs),
            Some(witness) => {
                assert!(theirs.ends_with(" multiple"));
                assert!(grid.bytes().zip(witness.bytes()).all(|(given, digit)| given == b'0' || given == digit));
                assert_eq!(lines(witness, &json!({"engine": "dlx"})).trim_end(), witness);
            }
        }
    }
}

#[wasm_bindgen_test]
fn a_path_survives_the_trip_to_javascript_and_back() {
    let path = call("explain", PUZZLE, &json!({})).unwrap();
    assert_eq!(path["solved"], true);
    assert_eq!(call("verify", &path.to_string(), &json!({})).unwrap()["valid"], true);
}

#[wasm_bindgen_test]
fn the_clock_stops_endless_work() {
    assert_eq!(call("count", &".".repeat(81), &json!({"timeout": 20})).unwrap()["complete"], false);
}

#[wasm_bindgen_test]
fn failures_say_their_kind_and_place() {
    let unreadable = call("solve", &format!("\n{}", &PUZZLE[..80]), &json!({})).unwrap_err();
    assert_eq!((&unreadable["kind"], &unreadable["detail"]["line"]), (&json!("input"), &json!(2)));
    let misused = call("solve", PUZZLE, &json!({"limit": 3, "engine": "magic"})).unwrap_err();
    assert_eq!(misused["kind"], "option");
    assert!(misused["detail"].as_str().unwrap().starts_with("engine: "));
}
