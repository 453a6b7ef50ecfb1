//! Each rule accepts a true use, and refuses it once spoiled.

use serde_json::{Value, json};
use sudoqed_check::Base;

use crate::{expect, grid, judge, places, removes, with};

const EMPTY: &str = ".... .... .... ....";

/// An empty 4x4 in which the first cells have only these candidates.
fn marked(first: &[&[u8]]) -> Value {
    let marks: Vec<&[u8]> = (0..16).map(|cell| first.get(cell).copied().unwrap_or(&[1, 2, 3, 4])).collect();
    with(grid(EMPTY), "candidates", json!(marks))
}

#[test]
fn last_needs_one_candidate_left_in_a_truth() {
    let puzzle = grid("123. .... .... ....");
    expect(&puzzle, places([1, 4, 4], json!([{"last": {"cell": 3}}])), "accepted");
    expect(&puzzle, places([1, 4, 4], json!([{"last": {"house": [0, 4]}}])), "accepted");
    expect(&puzzle, places([1, 4, 4], json!([{"last": {"house": [7, 4]}}])), "are left");
    expect(&puzzle, places([2, 1, 4], json!([{"last": {"cell": 3}}])), "does not show that 4 in r2c1 is true");
    expect(&puzzle, places([1, 4, 4], json!([])), "does not show");
    let caged = with(grid(EMPTY), "cages", json!([{"sum": 2, "cells": [0]}]));
    expect(&caged, places([1, 1, 1], json!([{"last": {"cage": [0, 1]}}])), "need not hold");
}

#[test]
fn sees_needs_a_true_candidate_and_clears_only_its_link() {
    let puzzle = grid("123. .... .... ....");
    let proof = json!([{"last": {"cell": 3}}, {"sees": {"house": [7, 4]}}]);
    expect(&puzzle, removes([3, 4, 4], proof.clone()), "accepted");
    expect(&puzzle, removes([2, 3, 4], proof), "does not show");
    expect(&puzzle, removes([3, 4, 4], json!([{"sees": {"house": [7, 4]}}])), "no true candidate");
}

#[test]
fn count_proves_a_naked_pair_and_no_more() {
    let count = |truths: &[usize], digits: &[usize]| {
        let truths: Vec<Value> = truths.iter().map(|cell| json!({"cell": cell})).collect();
        let links: Vec<Value> = digits.iter().map(|digit| json!({"house": [0, digit]})).collect();
        json!([{"count": {"truths": truths, "links": links}}])
    };
    let pair = marked(&[&[1, 2], &[1, 2]]);
    expect(&pair, removes([1, 3, 1], count(&[0, 1], &[1, 2])), "accepted");
    expect(&pair, removes([1, 1, 1], count(&[0, 1], &[1, 2])), "does not show");
    expect(&pair, removes([1, 3, 1], count(&[0], &[1, 2])), "does not show");
    expect(&pair, removes([1, 3, 1], count(&[0, 0], &[1, 2])), "does not show");
    expect(&pair, removes([1, 3, 1], count(&[0, 1], &[1])), "does not show");
    expect(&marked(&[&[1, 2], &[1, 2, 3]]), removes([1, 3, 1], count(&[0, 1], &[1, 2])), "does not show");
}

#[test]
fn overlapping_truths_may_share_their_true_candidate() {
    let truths = json!([{"house": [0, 1]}, {"house": [8, 1]}]);
    let fish = json!([{"count": {"truths": truths, "links": [{"house": [4, 1]}, {"house": [5, 1]}]}}]);
    for column in [1, 2] {
        expect(&grid("...4 .... .... ..1."), removes([3, column, 1], fish.clone()), "does not show");
    }
}

#[test]
fn suppose_needs_a_contradiction_and_keeps_nothing_else() {
    let pair = marked(&[&[1, 2], &[1, 2]]);
    let then = [
        json!({"sees": {"house": [0, 1]}}),
        json!({"last": {"cell": 0}}),
        json!({"sees": {"house": [0, 2]}}),
        json!({"last": {"cell": 1}}),
    ];
    let suppose = |then: &[Value]| json!([{"suppose": {"assume": [2, 1], "then": then}}]);
    expect(&pair, removes([1, 3, 1], suppose(&then)), "accepted");
    expect(&pair, removes([1, 3, 1], suppose(&then[..3])), "no contradiction");
    expect(&pair, removes([1, 3, 1], suppose(&then[1..])), "are left");
    expect(&pair, places([1, 1, 2], suppose(&then)), "does not show");
}

#[test]
fn a_denied_set_is_a_truth_but_no_link_and_stays_in_scope() {
    let puzzle = with(grid(EMPTY), "cages", json!([{"sum": 3, "cells": [0, 1]}]));
    let sum = json!({"sum": {"houses": [], "cages": [[0, 1]]}});
    let deny = |candidates| json!({"deny": {"candidates": candidates, "then": [sum]}});
    let ones = deny(json!([[0, 1], [1, 1]]));
    let pointing = json!({"count": {"truths": [{"derived": 0}], "links": [{"house": [0, 1]}]}});
    expect(&puzzle, removes([1, 3, 1], json!([ones, pointing])), "accepted");
    expect(&puzzle, removes([1, 3, 1], json!([deny(json!([[0, 1]])), pointing])), "no contradiction");
    expect(&puzzle, removes([1, 3, 1], json!([ones, {"sees": {"derived": 0}}])), "no link");
    let inside = json!({"suppose": {"assume": [0, 4], "then": [ones, sum]}});
    expect(&puzzle, removes([1, 3, 1], json!([inside, pointing])), "no truth 0 is in scope");
}

#[test]
fn cases_need_every_branch_and_keep_only_what_all_derive() {
    let pair = marked(&[&[1, 2], &[1, 2]]);
    let one = json!({"assume": [0, 1], "then": [{"sees": {"house": [0, 1]}}, {"sees": {"house": [4, 1]}}]});
    let two = json!({"assume": [0, 2], "then": [{"sees": {"house": [0, 2]}}, {"last": {"cell": 1}}, {"sees": {"house": [0, 1]}}]});
    let cases = |branches| json!([{"cases": {"truth": {"cell": 0}, "branches": branches}}]);
    expect(&pair, removes([1, 3, 1], cases(json!([one, two]))), "accepted");
    expect(&pair, removes([1, 3, 1], cases(json!([one, one]))), "no branch for 2 in r1c1");
    expect(&pair, removes([3, 1, 1], cases(json!([one, two]))), "does not show");
    expect(&pair, removes([1, 3, 2], cases(json!([one, two]))), "does not show");
}

fn rectangle(pairs: Value) -> Value {
    places([1, 1, 3], json!([{"deadly": pairs}, {"last": {"derived": 0}}]))
}

fn corners() -> Value {
    json!([[0, 1, 2], [1, 1, 2], [8, 1, 2], [9, 1, 2]])
}

#[test]
fn deadly_needs_its_premise_and_a_pattern_that_can_be_swapped() {
    let puzzle =
        marked(&[&[1, 2, 3], &[1, 2], &[3, 4], &[1, 2, 3, 4], &[4], &[3, 4], &[1, 2], &[1, 2], &[1, 2], &[1, 2]]);
    expect(&puzzle, rectangle(corners()), "accepted");
    assert!(judge(&puzzle, rectangle(corners()), None).contains("not known to have exactly one solution"));
    expect(&puzzle, rectangle(json!([])), "it needs cells");
    expect(&puzzle, rectangle(json!([[0, 1, 2], [0, 1, 2]])), "listed once");
    expect(&puzzle, rectangle(json!([[0, 1, 1]])), "two different digits");
    expect(&puzzle, rectangle(json!([[0, 1, 2], [1, 1, 2], [8, 1, 2]])), "none or two");
    expect(&puzzle, rectangle(json!([[0, 1, 2], [2, 1, 2], [8, 1, 2], [10, 1, 2]])), "none or two");
    expect(&with(puzzle.clone(), "diagonals", json!(true)), rectangle(corners()), "none or two");
    let given = with(puzzle, "givens", grid(".... .... .1.. ....")["givens"].clone());
    expect(&given, rectangle(corners()), "does not leave");
}

#[test]
fn a_rectangle_may_be_the_only_solution_of_a_sukaku_or_a_killer() {
    let step = || places([1, 1, 2], json!([{"deadly": corners()}, {"last": {"derived": 0}}]));
    let puzzle = grid("..34 3412 ..43 4321");
    let killer = with(puzzle.clone(), "cages", json!([{"sum": 4, "cells": [0, 4]}]));
    expect(&killer, step(), "none or two");
    let sukaku = with(puzzle, "candidates", marked(&[&[1, 3]])["candidates"].clone());
    let step = removes([1, 1, 1], step()["proof"].clone());
    assert!(judge(&sukaku, step, Some(Base::Start)).contains("does not leave 2 in r1c1 open"));
}

#[test]
fn sum_removes_only_what_is_in_no_filling() {
    let puzzle = with(grid(EMPTY), "cages", json!([{"sum": 4, "cells": [0, 1]}]));
    let sum = |houses, factor: i32| json!([{"sum": {"houses": houses, "cages": [[0, factor]]}}]);
    expect(&puzzle, removes([1, 1, 2], sum(json!([]), 1)), "accepted");
    expect(&puzzle, removes([1, 1, 3], sum(json!([]), 1)), "does not show");
    expect(&puzzle, removes([1, 1, 2], sum(json!([]), 0)), "does not show");
    expect(&puzzle, removes([1, 3, 3], sum(json!([[0, 1]]), -1)), "accepted");
    expect(&puzzle, removes([1, 3, 2], sum(json!([[0, 1]]), -1)), "does not show");
}

#[test]
fn innies_are_no_cage_and_may_repeat_a_digit() {
    // Rows 1 and 2 less these cages leave r1c1 + r2c3 = 4, as in 2134 3421.
    let cages = json!([{"sum": 8, "cells": [1, 2, 3]}, {"sum": 8, "cells": [4, 5, 7]}]);
    let innies = json!([{"sum": {"houses": [[0, 1], [1, 1]], "cages": [[0, -1], [1, -1]]}}]);
    let puzzle = with(grid(EMPTY), "cages", cages);
    expect(&puzzle, removes([1, 1, 4], innies.clone()), "accepted");
    expect(&puzzle, removes([1, 1, 2], innies), "does not show");
}
