//! Generating and diagnosing, with every kind.

use serde_json::{Value, json};
use sudoqed::diagnose::{Diagnosis, diagnose};
use sudoqed::generate::{Generated, Generator, Variant};
use sudoqed::grid::{Layout, kinds};
use sudoqed::logic::{Level, LogicOptions, explain};
use sudoqed::rating::rate;
use sudoqed::search::Engine;
use sudoqed::{Budget, Puzzle};

use crate::setter::{loosened, minimal_puzzles};
use crate::{json, objection, oracle, solutions};

fn generated(order: Value) -> Generated {
    let made =
        Generator::new(&serde_json::from_value(order.clone()).unwrap()).unwrap().puzzle(0, &mut Budget::unlimited());
    let made = made.unwrap_or_else(|refusal| panic!("{order}: {refusal}"));
    assert!(made.shortfall.is_none() && oracle::solves(&made.puzzle, &made.solution), "{order}: {:?}", made.shortfall);
    assert_eq!(solutions(&made.puzzle, 2, Engine::Backtrack), std::slice::from_ref(&made.solution), "{order}");
    let path = explain(&made.puzzle, &LogicOptions::default(), &mut Budget::unlimited(), &mut |_| {});
    assert_eq!((path.solved, objection(&json(&path))), (true, None), "{order}");
    made
}

fn diagnosed(puzzle: Value) -> Diagnosis {
    diagnose(&serde_json::from_value(puzzle).unwrap(), &mut Budget::unlimited())
}

#[test]
fn every_kind_is_a_variant_to_generate() {
    assert!(
        kinds(6, &Default::default())
            .iter()
            .map(|kind| kind.id)
            .eq(Variant::ALL[4..].iter().map(|variant| variant.id()))
    );
    for kind in kinds(6, &Default::default()) {
        let made = generated(json!({"size": 6, "variant": [kind.id]}));
        let constraints = &made.puzzle.layout().rules().constraints;
        assert!(constraints.iter().any(|constraint| constraint.kind == kind.blank.kind), "{}", kind.id);
    }
}

#[test]
fn mixes_are_generated_at_a_level_with_few_clues() {
    for (variant, level) in [
        (json!(["thermo", "arrow"]), Level::Medium),
        (json!(["negative", "negative-ratio"]), Level::Easy),
        (json!(["negative-xv", "whisper"]), Level::Easy),
        (json!(["killer", "renban", "sandwich"]), Level::Hard),
        (json!(["jigsaw", "region-sum", "quadruple"]), Level::Medium),
    ] {
        let made = generated(json!({"size": 6, "seed": 1, "variant": variant, "level": level}));
        assert_eq!(rate(&made.puzzle, &mut Budget::unlimited()).level, Some(level), "{variant}");
        assert!(made.puzzle.givens().iter().filter(|&&given| given != 0).count() <= 2, "{variant}");
    }
}

#[test]
fn every_fix_of_a_draft_leaves_one_solution() {
    for draft in minimal_puzzles(&[(6, 3)]).filter_map(loosened) {
        let fixes = diagnose(&draft, &mut Budget::unlimited()).fixes;
        assert!(!fixes.is_empty());
        for fix in fixes {
            let mut givens = draft.givens().to_vec();
            fix.remove.iter().for_each(|spot| givens[spot.row * 6 + spot.column - 7] = 0);
            fix.add.iter().for_each(|clue| givens[clue.row * 6 + clue.column - 7] = clue.digit);
            assert_eq!(solutions(&draft.with_other_givens(givens).unwrap(), 2, Engine::Backtrack).len(), 1);
        }
    }
}

#[test]
fn the_few_rules_that_conflict_are_named() {
    let cages = json!([{"sum": 3, "cells": [0, 1]}, {"sum": 5, "cells": [14, 15]}, {"sum": 4, "cells": [2, 3]}]);
    assert_eq!(
        diagnosed(json!({"size": 4, "givens": vec![0; 16], "cages": cages})).summary,
        "No solution, whatever the clues: the 3 cage at r1c1 and the 4 cage at r1c3 cannot both hold."
    );
    let mut givens = vec![0; 36];
    givens[0] = 5;
    let constraints = json!([
        {"type": "renban", "cells": [30, 31]},
        {"type": "thermo", "cells": [0, 1]},
        {"type": "ratio", "cells": [1, 2], "value": 4},
    ]);
    let diagnosis = diagnosed(json!({"size": 6, "givens": givens, "constraints": constraints}));
    assert!(diagnosis.summary.ends_with("The conflict is with the thermometer at r1c1 and the black dot r1c2–r1c3."));
    let rules = diagnosis.rules.unwrap();
    assert_eq!((Vec::from_iter(rules.conflict.iter().map(|rule| rule.index)), rules.complete), (vec![1, 2], true));
}

/// Were a dot rubbed out to see if it is to blame, the rule that all are given would seem to be.
#[test]
fn a_rule_is_not_blamed_for_the_lack_of_a_dot_that_is_there() {
    let mut puzzle = json(&generated(json!({"size": 4, "variant": ["negative"]})).puzzle);
    puzzle["givens"] = json!(vec![0; 16]);
    puzzle["cages"] = json!([{"sum": 1, "cells": [0]}, {"sum": 1, "cells": [3]}]);
    let conflict = diagnosed(puzzle).rules.unwrap().conflict;
    assert!(conflict.iter().any(|rule| rule.list == "cages"), "{conflict:?}");
}

#[test]
fn the_rules_that_could_go_are_those_without_which_the_solution_stays_the_only_one() {
    for variant in [json!(["thermo", "negative"]), json!(["arrow", "odd"])] {
        let made = generated(json!({"size": 4, "variant": variant, "clues": 2}));
        let rules = made.puzzle.layout().rules();
        let can_go = |&index: &usize| {
            let mut rest = rules.clone();
            rest.constraints.remove(index);
            let rest = Puzzle::new(Layout::new(rest).unwrap(), made.puzzle.givens().to_vec()).unwrap();
            oracle::solutions(&rest, 2) == [made.solution.clone()]
        };
        let wanted: Vec<usize> = (0..rules.constraints.len()).filter(can_go).collect();
        let found = diagnosed(json(&made.puzzle)).rules.unwrap().redundant;
        assert!(!wanted.is_empty() && found.iter().map(|rule| rule.index).eq(wanted), "{found:?}");
    }
}
