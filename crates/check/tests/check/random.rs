//! Random proofs on small boards: whatever the checker accepts must hold in every solution found by brute force.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sudoqed_check::{Base, Path};

use crate::{Told, judge, removes};

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    fn several(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> Value) -> Vec<Value> {
        (0..=self.below(most)).map(|_| make(self)).collect()
    }

    fn unit(&mut self, digit: usize) -> Value {
        let digit = if self.below(4) == 0 { self.below(4) + 1 } else { digit };
        match self.below(12) {
            0 => json!({"cage": [self.below(2), digit]}),
            1 => json!({"derived": self.below(2)}),
            2..5 => json!({"cell": self.below(16)}),
            _ => json!({"house": [self.below(12), digit]}),
        }
    }

    fn plain_inference(&mut self, digit: usize) -> Value {
        let term = |bound| move |dice: &mut Self| json!([dice.below(bound), dice.below(4) as i32 - 2]);
        match self.below(8) {
            0..2 => json!({"sees": self.unit(digit)}),
            2..4 => json!({"last": self.unit(digit)}),
            4 => json!({"sum": {"houses": self.several(2, term(12)), "cages": self.several(2, term(2))}}),
            _ => {
                json!({"count": {"truths": self.several(2, |d| d.unit(digit)), "links": self.several(2, |d| d.unit(digit))}})
            }
        }
    }
}

/// Every 4x4 grid in which these groups have different digits, and any sums that they are given.
fn solve(
    groups: &[(Vec<usize>, Option<usize>)],
    marks: &[Vec<usize>],
    grid: &mut Vec<usize>,
    all: &mut Vec<Vec<usize>>,
) {
    let cell = grid.len();
    if cell == 16 {
        let adds_up = |(cells, sum): &(Vec<usize>, Option<usize>)| {
            sum.is_none_or(|sum| sum == cells.iter().map(|&c| grid[c]).sum::<usize>())
        };
        return all.extend(groups.iter().all(adds_up).then(|| grid.clone()));
    }
    for &digit in &marks[cell] {
        let mut peers = groups.iter().filter(|(cells, _)| cells.contains(&cell)).flat_map(|(cells, _)| cells);
        if peers.all(|&peer| grid.get(peer) != Some(&digit)) {
            grid.push(digit);
            solve(groups, marks, grid, all);
            grid.pop();
        }
    }
}

struct Case {
    puzzle: Value,
    solutions: Vec<Vec<usize>>,
    base: Option<Base>,
}

impl Case {
    fn new(dice: &mut Dice) -> Self {
        let regions: Vec<usize> = match dice.below(4) {
            0 => vec![0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3],
            _ => (0..16).map(|cell| cell / 8 * 2 + cell % 4 / 2).collect(),
        };
        let group = |holds: &dyn Fn(usize) -> bool| ((0..16).filter(|&cell| holds(cell)).collect(), None);
        let houses =
            |k| [group(&|cell| cell / 4 == k), group(&|cell| cell % 4 == k), group(&|cell| regions[cell] == k)];
        let mut groups: Vec<(Vec<usize>, Option<usize>)> = (0..4).flat_map(houses).collect();
        let diagonals = dice.below(6) == 0;
        groups.extend([(vec![0, 5, 10, 15], None), (vec![3, 6, 9, 12], None)].into_iter().filter(|_| diagonals));
        let cages = [vec![dice.below(4), 4 + dice.below(4)], vec![8, 9 + dice.below(3), 12 + dice.below(4)]];
        let cages: Vec<_> = cages.into_iter().map(|cells| (3 * cells.len() - 2 + dice.below(3), cells)).collect();
        let cages = &cages[..dice.below(2) * 2];
        groups.extend(cages.iter().map(|(sum, cells)| (cells.clone(), Some(*sum))));
        let givens: Vec<usize> = (0..16).map(|_| if dice.below(6) == 0 { dice.below(4) + 1 } else { 0 }).collect();
        let rarity = 3 + dice.below(6);
        let marks: Vec<Vec<usize>> = (0..16).map(|_| (1..=4).filter(|_| dice.below(rarity) > 0).collect()).collect();
        let solutions = |marks: &[Vec<usize>]| {
            let marks: Vec<_> = marks
                .iter()
                .zip(&givens)
                .map(|(marks, &given)| if given == 0 { marks.clone() } else { vec![given] })
                .collect();
            let mut all = Vec::new();
            solve(&groups, &marks, &mut Vec::new(), &mut all);
            all
        };
        let (of_givens, solutions) = (solutions(&vec![vec![1, 2, 3, 4]; 16]), solutions(&marks));
        let base =
            if of_givens.len() == 1 { Some(Base::Givens) } else { (solutions.len() == 1).then_some(Base::Start) };
        let cages: Vec<Value> = cages.iter().map(|(sum, cells)| json!({"sum": sum, "cells": cells})).collect();
        let puzzle = json!({"size": 4, "givens": givens, "candidates": marks, "regions": regions, "diagonals": diagonals, "cages": cages});
        Self { puzzle, solutions, base }
    }

    /// The verdict on a proof, offered for removing a digit that some solution has. So it can never be accepted.
    fn verdict(&self, proof: &[Value]) -> String {
        let cell = (0..16).find(|&cell| self.puzzle["givens"][cell] == 0).unwrap();
        let verdict = judge(
            &self.puzzle,
            removes([cell / 4 + 1, cell % 4 + 1, self.solutions[0][cell]], json!(proof)),
            self.base,
        );
        assert_ne!(verdict, "accepted", "{} {}", self.puzzle, json!(proof));
        verdict
    }

    /// Counts the effects that a proof is accepted for, after holding each to every solution.
    fn effects(&self, proof: &[Value]) -> usize {
        let (puzzle, proof, mut accepted) = (self.puzzle.to_string(), json!(proof).to_string(), 0);
        for (cell, digit, placed) in (0..128).map(|index| (index / 8, index % 4 + 1, index % 8 < 4)) {
            let (kind, row, column) = (if placed { "placements" } else { "eliminations" }, cell / 4 + 1, cell % 4 + 1);
            let effect = format!(r#""{kind}": [{{"row": {row}, "column": {column}, "digit": {digit}}}]"#);
            let path = format!(r#"{{"puzzle": {puzzle}, "steps": [{{{effect}, "proof": {proof}}}]}}"#);
            if Path::parse(&path).unwrap().check(&mut Told(self.base)).is_ok() {
                assert!(self.solutions.iter().all(|grid| (grid[cell] == digit) == placed), "{path}");
                accepted += 1;
            }
        }
        accepted
    }

    /// Fills the list at `pointer` in the last inference with random ones that the checker does not fault.
    fn grow(&self, dice: &mut Dice, proof: &mut [Value], pointer: &str, digit: usize) {
        fn list<'a>(proof: &'a mut [Value], pointer: &str) -> &'a mut Vec<Value> {
            proof.last_mut().unwrap().pointer_mut(pointer).unwrap().as_array_mut().unwrap()
        }
        for _ in 0..12 {
            list(proof, pointer).push(dice.plain_inference(digit));
            if !["does not show", "no contradiction"].iter().any(|words| self.verdict(proof).contains(words)) {
                list(proof, pointer).pop();
            }
        }
    }

    fn add_inference(&self, dice: &mut Dice, proof: &mut Vec<Value>) -> &'static str {
        let (cell, digit) = (dice.below(16), dice.below(4) + 1);
        let clears = |digit| json!([{"sees": {"house": [cell / 4, digit]}}, {"sees": {"cell": cell}}]);
        match dice.below(10) {
            0 => {
                proof.push(json!({"suppose": {"assume": [cell, digit], "then": clears(digit)}}));
                self.grow(dice, proof, "/suppose/then", digit);
                "suppose"
            }
            1 => {
                proof.push(
                    json!({"deny": {"candidates": dice.several(2, |d| json!([cell ^ d.below(2), digit])), "then": []}}),
                );
                self.grow(dice, proof, "/deny/then", digit);
                "deny"
            }
            2 => {
                let branches: Vec<Value> =
                    (1..=4).map(|digit| json!({"assume": [cell, digit], "then": clears(digit)})).collect();
                proof.push(json!({"cases": {"truth": {"cell": cell}, "branches": branches}}));
                self.grow(dice, proof, &format!("/cases/branches/{}/then", digit - 1), digit);
                "cases"
            }

            3..6 => {
                proof.push(json!({"sees": {"house": [cell / 4, self.solutions[0][cell]]}}));
                "sees"
            }
            _ => {
                proof.push(dice.plain_inference(digit));
                ["sees", "last", "count", "sum"]
                    .into_iter()
                    .find(|rule| proof[proof.len() - 1].get(rule).is_some())
                    .unwrap()
            }
        }
    }
}

#[test]
fn accepted_effects_hold_in_every_solution() {
    let mut dice = Dice(1);
    let mut fruitful: BTreeMap<&str, usize> = BTreeMap::new();
    let mut cases = 0;
    while cases < 100 {
        let case = Case::new(&mut dice);
        if case.solutions.is_empty() {
            continue;
        }
        cases += 1;
        let (mut proof, mut known) = (Vec::new(), 0);
        for _ in 0..40 {
            let length = proof.len();
            let rule = case.add_inference(&mut dice, &mut proof);
            let shown = if case.verdict(&proof).contains("does not show") { case.effects(&proof) } else { 0 };
            if shown > known {
                *fruitful.entry(rule).or_default() += 1;
                known = shown;
            } else {
                proof.truncate(length);
            }
        }
    }
    assert_eq!(fruitful.len(), 7, "every rule must have derived something: {fruitful:?}");
}

#[test]
fn no_accepted_deadly_pattern_is_the_solution() {
    let mut dice = Dice(2);
    let (mut accepted, mut traps) = (0, 0);
    let cases: Vec<Case> = (0..1500).map(|_| Case::new(&mut dice)).collect();
    for case in cases.iter().filter(|case| case.base.is_some() && case.solutions.len() == 1) {
        for _ in 0..30 {
            let (corner, across, down) = (dice.below(16), dice.below(3) + 1, 4 * (dice.below(3) + 1));
            let cells = [0, across, down, across + down].map(|step| corner ^ step);
            let digits = cells.map(|cell| case.solutions[0][cell]);
            let is_solution = digits.iter().all(|digit| digits[..2].contains(digit));
            let pairs = cells.map(|cell| [cell, digits[0], digits[1]]);
            let is_accepted = case.verdict(&[json!({"deadly": pairs})]).contains("does not show");
            assert!(!(is_accepted && is_solution), "{} {pairs:?}", case.puzzle);
            accepted += usize::from(is_accepted);
            traps += usize::from(is_solution);
        }
    }
    assert!(accepted > 10 && traps > 100, "{accepted} patterns were accepted, and {traps} were traps");
}
