//! Techniques, hints and paths, judged by the proof checker and by a plain independent solver.

mod docs;
mod hints;
#[path = "../oracle/mod.rs"]
mod oracle;
mod paths;
mod techniques;

use sudoqed::generate::Generator;
use sudoqed::logic::{Explanation, Hint, HintOptions, Level, LogicOptions, Step, Technique};
use sudoqed::{Budget, Puzzle, logic, verify};

/// No single is left, and one Skyscraper opens it.
const SKYSCRAPER: &str = "26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// Puzzles made to an order in JSON.
fn generated(order: &str, count: u64) -> Vec<Puzzle> {
    let generator = Generator::new(&serde_json::from_str(order).unwrap()).unwrap();
    (0..count).map(|index| generator.puzzle(index, &mut Budget::unlimited()).unwrap().puzzle).collect()
}

/// Every technique but the last resorts, which have tests of their own.
fn patterns() -> Vec<Technique> {
    Technique::ALL.iter().copied().filter(|technique| technique.level() < Level::Extreme).collect()
}

fn hint(puzzle: &Puzzle, techniques: &[Technique], all: bool) -> Hint {
    let mut options = HintOptions::default();
    (options.techniques, options.all) = (Some(techniques.to_vec()), all);
    logic::hint(puzzle, &options, &mut Budget::unlimited())
}

fn explain(puzzle: &Puzzle, techniques: &[Technique]) -> Explanation {
    let mut options = LogicOptions::default();
    options.techniques = Some(techniques.to_vec());
    logic::explain(puzzle, &options, &mut Budget::unlimited(), &mut |_| {})
}

#[track_caller]
fn assert_proved(path: &impl serde::Serialize) {
    let json = serde_json::to_string(path).unwrap();
    let verdict = verify::verify(&json, &mut Budget::unlimited()).unwrap();
    assert!(verdict.valid, "{:?} in {json}", verdict.error);
}

fn cell(effect: &logic::Effect, size: usize) -> usize {
    (effect.row - 1) * size + effect.column - 1
}

fn keeps(step: &Step, solution: &[u8]) -> bool {
    let is_true = |effect: &logic::Effect| solution[cell(effect, solution.len().isqrt())] == effect.digit;
    step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true)
}

/// The words and the drawing are whole, and agree with the effects.
#[track_caller]
fn assert_well_told(step: &Step, size: usize) {
    use logic::{Role, Shape};
    assert_eq!(step.words.iter().map(|word| word.text.as_str()).collect::<String>(), step.text);
    for text in [&step.text, &step.nudge].into_iter().chain(&step.captions) {
        let is_garbled =
            text.contains(char::is_control) || ["  ", " ,", " .", "..", "{}"].iter().any(|gap| text.contains(gap));
        assert!(text.ends_with('.') && !is_garbled, "{}: {text:?}", step.name);
    }
    assert!(!step.focus.is_empty());
    for (effects, role) in [(&step.placements, Role::Placed), (&step.eliminations, Role::Removed)] {
        for effect in effects {
            assert!(step.text.contains(&format!("r{}c{}", effect.row, effect.column)), "{}", step.text);
            let shape = Shape::Candidate { cell: cell(effect, size), digit: effect.digit };
            assert!(step.drawing.iter().any(|mark| mark.role == role && mark.shape == shape));
        }
    }
    assert_eq!(step.drawing.iter().map(|mark| mark.frame).max(), Some(step.captions.len().saturating_sub(1)));
}
