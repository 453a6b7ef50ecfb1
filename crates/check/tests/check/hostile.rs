//! Input that is meant to crash or stall the checker gets a refusal.

use serde_json::{Value, json};
use sudoqed_check::{Host, Path};

use crate::{expect, grid, places, removes, with};

#[test]
fn bad_puzzles_are_refused() {
    let puzzle = grid(".... .... .... ....");
    for (field, content) in [
        ("size", json!(0)),
        ("size", json!(u32::MAX)),
        ("size", json!(3)),
        ("givens", json!(vec![5; 16])),
        ("entries", json!([1])),
        ("box", json!([u32::MAX, 2])),
        ("box", json!([0, 4])),
        ("candidates", json!(vec![[0]; 16])),
        ("regions", json!(vec![0; 16])),
        ("regions", json!([0])),
        ("cages", json!([{"sum": 0, "cells": []}])),
        ("cages", json!([{"sum": 3, "cells": [0, 0]}])),
        ("cages", json!([{"sum": 3, "cells": [0, 16]}])),
    ] {
        expect(&with(puzzle.clone(), field, content), places([1, 1, 1], json!([])), "the puzzle is not valid");
    }
    expect(&with(grid("."), "windows", json!(true)), places([1, 1, 1], json!([])), "the puzzle is not valid");
}

#[test]
fn numbers_off_the_grid_are_refused() {
    let (puzzle, huge) = (grid(".... .... .... ...."), usize::MAX);
    for inference in [
        json!({"last": {"cell": huge}}),
        json!({"last": {"house": [12, 1]}}),
        json!({"sees": {"house": [0, 0]}}),
        json!({"sees": {"cage": [huge, 1]}}),
        json!({"suppose": {"assume": [0, huge], "then": []}}),
        json!({"deny": {"candidates": [[16, 1]], "then": []}}),
        json!({"deadly": [[huge, 1, 2]]}),
        json!({"sum": {"houses": [[huge, 1]], "cages": []}}),
    ] {
        expect(&puzzle, places([1, 1, 1], json!([inference])), "there is no");
    }
    for effect in [[0, 1, 1], [1, 5, 1], [huge, huge, 1], [1, 1, 0]] {
        expect(&puzzle, removes(effect, json!([])), "there is no");
    }
}

#[test]
fn endless_nesting_is_not_read() {
    let proof = r#"[{"suppose": {"assume": [0, 1], "then": "#.repeat(100_000);
    let error = Path::parse(&format!(r#"{{"puzzle": {}, "steps": [{{"proof": {proof}"#, grid("."))).unwrap_err();
    assert!(error.to_string().contains("recursion limit"));
}

#[test]
fn sums_are_bounded() {
    let puzzle = json!({"size": 64, "givens": vec![0; 4096]});
    let rows = |count: usize| {
        let houses: Vec<Value> = (0..count).map(|row| json!([row, i16::MAX])).collect();
        removes([1, 1, 1], json!([{"sum": {"houses": houses, "cages": []}}]))
    };
    expect(&puzzle, rows(64), "too many cells");
    let cage = json!([{"sum": 500, "cells": (0..32).collect::<Vec<_>>()}]);
    let impossible = removes([1, 1, 1], json!([{"sum": {"houses": [], "cages": [[0, 1]]}}]));
    expect(&with(puzzle, "cages", cage), impossible, "too many fillings");
}

#[test]
fn the_host_can_stop_it() {
    struct Impatient;
    impl Host for Impatient {
        fn unique_base(&mut self) -> Option<sudoqed_check::Base> {
            None
        }

        fn go_on(&mut self, _: u64) -> bool {
            false
        }
    }
    let path = json!({"puzzle": grid("."), "steps": [places([1, 1, 1], json!([{"last": {"cell": 0}}]))]});
    assert!(Path::parse(&path.to_string()).unwrap().check(&mut Impatient).unwrap_err().message.contains("too long"));
}
