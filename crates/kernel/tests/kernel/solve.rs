use crate::oracle;
use crate::puzzles::Dice;
use sudoqed_kernel::{Candidates, GUESSES_PER_CALL, Grid, Kernel, Report, candidates};

/// Up to `limit` solutions in the order found, which with the report must be the same for every kernel.
pub(crate) fn solve(candidates: &Candidates, limit: usize) -> (Vec<Grid>, Report) {
    let mut results = Kernel::all().into_iter().map(|kernel| {
        let mut solutions = Vec::new();
        let mut found = |grid: &Grid| {
            solutions.push(*grid);
            solutions.len() < limit
        };
        let report = kernel.solve(candidates, &mut found, &mut || true);
        assert_eq!(report, kernel.count(candidates, limit as u64, &mut || true));
        assert_eq!(report.solutions, solutions.len() as u64);
        (solutions, report)
    });
    let first = results.next().unwrap();
    results.for_each(|other| assert_eq!(other, first));
    first
}

/// Compares all solutions with the oracle's, and returns how many there are, up to two.
fn compare(candidates: &Candidates) -> usize {
    const LIMIT: usize = 2000;
    let (mut ours, report) = solve(candidates, LIMIT);
    let theirs = oracle::solutions_within(candidates, LIMIT);
    ours.sort();
    assert_eq!(ours.len(), theirs.len(), "{candidates:?}");
    assert!(ours.len() == LIMIT || report.complete && ours == theirs, "{candidates:?}");
    ours.len().min(2)
}

#[test]
fn givens_have_the_solutions_that_dancing_links_finds() {
    let mut dice = Dice::new(1);
    let mut kinds = [0; 3];
    (0..3000).for_each(|_| kinds[compare(&candidates(&dice.puzzle()))] += 1);
    assert!(kinds.iter().all(|&count| count > 300), "{kinds:?}");
}

#[test]
fn candidates_have_the_solutions_that_dancing_links_finds() {
    let mut dice = Dice::new(2);
    let mut kinds = [0; 3];
    for _ in 0..600 {
        let mut marks = candidates(&dice.grid(Kernel::new()));
        if dice.below(3) == 0 {
            marks[dice.below(81)] = 0;
        }
        (0..250 + dice.below(200)).for_each(|_| marks[dice.below(81)] |= 1 << dice.below(9));
        kinds[compare(&marks)] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");
}

#[test]
fn every_clash_is_impossible() {
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut givens = [0; 81];
        (givens[a], givens[b]) = (a as u8 % 9 + 1, a as u8 % 9 + 1);
        let clash = a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
        let (solutions, _) = solve(&candidates(&givens), 1);
        assert_eq!(solutions.is_empty(), clash, "cells {a} and {b}");
        assert!(solutions.iter().all(|grid| oracle::solves(&givens, grid)));
    }
}

#[test]
fn a_cell_without_a_digit_is_impossible() {
    let full = Dice::new(3).grid(Kernel::new());
    for (cell, mut givens) in (0..81).flat_map(|cell| [(cell, [0; 81]), (cell, full)]) {
        givens[cell] = 10;
        assert_eq!(solve(&candidates(&givens), 1).1.solutions, 0);
    }
}

#[test]
fn two_digits_with_the_same_last_cell_are_impossible() {
    let mut marks = [0x1ff; 81];
    for cell in [0, 1, 2, 9, 10, 11, 18, 19, 20] {
        marks[cell] = if cell == 0 { 0b11 } else { 0x1fc };
    }
    assert_eq!(solve(&marks, 1).1.solutions, 0);
}

#[test]
fn bits_above_nine_are_ignored() {
    let marks = candidates(&Dice::new(4).puzzle());
    assert_eq!(solve(&marks.map(|digits| digits | 0xfe00), 10), solve(&marks, 10));
}

#[test]
fn crowded_houses_are_refuted_in_few_guesses() {
    let mut dice = Dice::new(5);
    for _ in 0..200 {
        for givens in [dice.crowded(), dice.crowded_row()] {
            let report = Kernel::new().count(&candidates(&givens), 1, &mut || false);
            assert!(report.complete && report.solutions == 0 && report.guesses < 200, "{report:?} {givens:?}");
        }
    }
}

#[test]
fn a_long_count_is_exact() {
    let mut givens = Dice::new(6).grid(Kernel::new());
    givens[38..].fill(0);
    let want = oracle::solutions(&givens, usize::MAX).len() as u64;
    let report = solve(&candidates(&givens), usize::MAX).1;
    assert_eq!((report.solutions, report.complete), (want, true));
    assert!(report.guesses > 10_000, "{report:?}");
}

#[test]
fn counting_the_empty_grid_can_be_stopped() {
    for kernel in Kernel::all() {
        let mut calls = 0;
        let report = kernel.count(&candidates(&[0; 81]), u64::MAX, &mut || {
            calls += 1;
            calls < 3
        });
        assert_eq!((report.guesses, report.complete), (3 * GUESSES_PER_CALL, false));
        assert!(report.solutions > 0);
    }
}
