//! The last resorts, left with nothing but singles so that they do all the work.

use sudoqed::Budget;
use sudoqed::grid::Puzzle;
use sudoqed::logic::{Explanation, HintOptions, Level, LogicOptions, Role, Step, StopReason, Technique, explain, hint};

use crate::{EXTREME, SKYSCRAPER, generated, oracle, path, puzzle, verdict};

const SINGLES: &str = "hidden-single-box hidden-single-line naked-single";
const LAST_RESORTS: &str = "forcing-chain forcing-net nested-forcing-net";

fn proved(puzzle: &Puzzle, techniques: &str) -> Explanation {
    let path = path(puzzle, Some(&format!("{SINGLES} {techniques}")));
    assert_eq!(verdict(&path).error, None, "{puzzle:?}");
    path
}

fn last_resorts(path: &Explanation) -> impl Iterator<Item = &Step> {
    path.steps.iter().filter(|step| step.level == Level::Extreme)
}

/// How deeply assumptions lie inside each other.
fn depth(proof: &serde_json::Value) -> usize {
    match proof {
        serde_json::Value::Array(items) => items.iter().map(depth).max().unwrap_or(0),
        serde_json::Value::Object(fields) => {
            fields.values().map(depth).max().unwrap_or(0) + usize::from(fields.contains_key("assume"))
        }
        _ => 0,
    }
}

#[test]
fn each_kind_is_proved_and_fits_its_name() {
    for (order, wanted) in [
        (LAST_RESORTS, Technique::ForcingChain),
        ("forcing-net", Technique::ForcingNet),
        ("nested-forcing-net forcing-net", Technique::NestedForcingNet),
    ] {
        let path = proved(&puzzle(EXTREME), order);
        assert!(path.solved && path.steps.iter().any(|step| step.technique == wanted));
        for step in last_resorts(&path) {
            assert_eq!(
                depth(&serde_json::json!(step.proof)) > 1,
                step.technique == Technique::NestedForcingNet,
                "{}",
                step.text
            );
            assert_eq!(step.notation.is_some(), step.technique == Technique::ForcingChain);
        }
    }
}

#[test]
fn the_drawing_unfolds_with_a_caption_for_each_frame() {
    for order in [LAST_RESORTS, "nested-forcing-net forcing-net"] {
        for step in last_resorts(&proved(&puzzle(EXTREME), order)) {
            let last = step.captions.len() - 1;
            assert!((0..=last).all(|frame| step.drawing.iter().any(|mark| mark.frame == frame)), "{:?}", step.captions);
            assert!(
                step.drawing.iter().all(|mark| mark.frame <= last && mark.until.is_none_or(|until| until > mark.frame))
            );
            let is_effect = |role| matches!(role, Role::Placed | Role::Removed);
            assert!(step.drawing.iter().all(|mark| !is_effect(mark.role) || mark.frame == last));
            assert!(step.drawing.iter().any(|mark| mark.role == Role::Assumed));
        }
    }
}

#[test]
fn the_net_is_the_smallest_and_its_proof_is_trimmed() {
    // The Skyscraper needs two placements, in any form.
    let skyscraper = proved(&puzzle(SKYSCRAPER), "forcing-net");
    assert!(skyscraper.steps[0].drawing.iter().filter(|mark| mark.role == Role::On).count() <= 2);

    let mut path = serde_json::json!(proved(&puzzle(EXTREME), "forcing-net"));
    let steps = path["steps"].as_array_mut().unwrap();
    let net = steps.iter().position(|step| step["proof"][0].get("suppose").is_some()).unwrap();
    steps.truncate(net + 1);
    path["solved"] = false.into();
    for dropped in 0..path["steps"][net]["proof"][0]["suppose"]["then"].as_array().unwrap().len() {
        let mut path = path.clone();
        let removed = path["steps"][net]["proof"][0]["suppose"]["then"].as_array_mut().unwrap().remove(dropped);
        // Two links may happen to clear the same candidate.
        assert!(removed.get("sees").is_some() || !verdict(&path).valid, "{removed} is not needed");
    }
}

#[test]
fn they_finish_other_sizes_and_every_variant() {
    for options in [
        r#"{"size": 12}"#,
        r#"{"size": 7, "level": "hard"}"#,
        r#"{"variant": ["diagonal"]}"#,
        r#"{"variant": ["windoku"]}"#,
        r#"{"variant": ["jigsaw"]}"#,
        r#"{"variant": ["killer"], "size": 6}"#,
    ] {
        let options = options.replacen('{', r#"{"seed": 1, "minimal": true, "#, 1);
        let paths: Vec<_> = generated(&options, 4).iter().map(|puzzle| proved(puzzle, LAST_RESORTS)).collect();
        assert!(paths.iter().all(|path| path.solved), "{options}");
        assert!(paths.iter().any(|path| last_resorts(path).next().is_some()), "{options}");
    }
}

#[test]
fn with_several_solutions_none_is_lost() {
    for (index, _) in EXTREME.match_indices(|symbol| symbol != '.').step_by(8) {
        let puzzle = puzzle(&format!("{}.{}", &EXTREME[..index], &EXTREME[index + 1..]));
        let (solutions, path) = (oracle::solutions(&puzzle, 200), proved(&puzzle, LAST_RESORTS));
        assert_eq!(path.stop, (solutions.len() > 1).then_some(StopReason::Techniques));
        for (step, solution) in
            path.steps.iter().flat_map(|step| solutions.iter().map(move |solution| (step, solution)))
        {
            let holds =
                |effect: &sudoqed::logic::Effect| solution[(effect.row - 1) * 9 + effect.column - 1] == effect.digit;
            assert!(step.placements.iter().all(holds) && !step.eliminations.iter().any(holds), "{}", step.text);
        }
    }
}

#[test]
fn all_of_them_in_one_position_are_proved() {
    for technique in [Technique::ForcingChain, Technique::ForcingNet] {
        let mut options = HintOptions::default();
        (options.all, options.techniques) = (true, Some(vec![technique]));
        let hints = hint(&puzzle(EXTREME), &options, &mut Budget::unlimited());
        assert!(hints.steps.len() > 1 && verdict(&hints).valid);
    }
}

#[test]
fn a_path_that_runs_out_of_work_says_so_and_holds() {
    let path = explain(&puzzle(EXTREME), &LogicOptions::default(), &mut Budget::of_work(300_000), &mut |_| {});
    assert!(path.stop == Some(StopReason::Time) && verdict(&path).valid);
}
