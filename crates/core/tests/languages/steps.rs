//! Real steps and descriptions of constraints, in each language.

use std::collections::BTreeSet;

use serde_json::json;
use sudoqed::generate::Generator;
use sudoqed::grid::kinds;
use sudoqed::language::Language;
use sudoqed::logic::{self, HintOptions, LogicOptions, Shape, Step, Technique, WordKind};
use sudoqed::render::describe;
use sudoqed::{Budget, Puzzle};

use crate::assertions::{assert_sentence, assert_translated, translations};
use crate::examples::examples;

/// What the typed pieces name. A language may name a thing more or less often than another.
fn named(step: &Step) -> BTreeSet<String> {
    let typed = step.words.iter().filter(|word| word.kind != WordKind::Text);
    typed.map(|word| format!("{:?} {:?}", word.cells, (word.kind != WordKind::House).then_some(&word.text))).collect()
}

/// The steps that `find` gives in each language are those that it gives in English, in other words.
fn assert_same_steps(puzzle: &Puzzle, find: &dyn Fn(&Puzzle) -> Vec<Step>) -> Vec<Step> {
    let english = find(puzzle);
    for language in translations() {
        let steps = find(&puzzle.clone().with_language(language.clone()));
        assert_eq!(steps.len(), english.len());
        for (step, original) in steps.iter().zip(&english) {
            assert_eq!((&step.proof, named(step)), (&original.proof, named(original)), "{}", step.text);
            assert_eq!(step.words.iter().map(|word| word.text.as_str()).collect::<String>(), step.text);
            [&step.text, &step.nudge]
                .into_iter()
                .chain(&step.captions)
                .for_each(|text| assert_sentence(text, &language));
            let houses = step.drawing.iter().filter_map(|mark| match &mark.shape {
                Shape::House { name, .. } => Some(name),
                _ => None,
            });
            houses.chain([&step.name]).chain(&step.notation).for_each(|text| assert_translated(text, &language));
        }
    }
    english
}

fn hint(puzzle: &Puzzle, technique: Technique) -> Vec<Step> {
    let mut options = HintOptions::default();
    options.techniques = Some(vec![technique]);
    logic::hint(puzzle, &options, &mut Budget::unlimited()).steps
}

fn path(puzzle: &Puzzle) -> Vec<Step> {
    logic::explain(puzzle, &LogicOptions::default(), &mut Budget::unlimited(), &mut |_| {}).steps
}

#[test]
fn every_technique_is_told_in_every_language() {
    let mut told = BTreeSet::new();
    for (technique, position) in examples() {
        told.extend(assert_same_steps(&position, &|puzzle| hint(puzzle, technique)).iter().map(|step| step.technique));
    }
    assert_eq!(Vec::from_iter(told), Technique::ALL);
    for language in translations() {
        for technique in logic::techniques_in(&language) {
            assert_translated(&technique.name, &language);
            assert_sentence(&technique.summary, &language);
        }
    }
}

#[test]
fn every_kind_is_described_and_solved_in_every_language() {
    let variants = kinds(6, &Language::ENGLISH).into_iter().map(|kind| kind.id);
    for variant in variants.chain(["killer", "jigsaw"]) {
        let options = serde_json::from_value(json!({ "size": 6, "seed": 1, "variant": [variant] })).unwrap();
        let puzzle = Generator::new(&options).unwrap().puzzle(0, &mut Budget::unlimited()).unwrap().puzzle;
        assert!(!assert_same_steps(&puzzle, &path).is_empty());
        for language in translations() {
            let description = describe(&puzzle.clone().with_language(language.clone()));
            for constraint in description.constraints {
                assert_translated(&constraint.mention, &language);
                assert_sentence(&constraint.statement, &language);
            }
            for kind in description.legend.into_iter().map(|entry| entry.kind) {
                assert_sentence(&kind.rule, &language);
                let labels = kind.fields.iter().map(|field| &field.name);
                labels.chain([&kind.name]).for_each(|name| assert_translated(name, &language));
            }
        }
    }
}

#[test]
fn names_take_the_case_that_their_sentence_needs() {
    let in_language = |tag: &str, id: &str| {
        let (technique, puzzle) = examples().into_iter().find(|(technique, _)| technique.id() == id).unwrap();
        hint(&puzzle.with_language(tag.parse().unwrap()), technique).remove(0)
    };
    assert!(in_language("de", "x-wing").text.contains("liegen in den "));
    assert!(in_language("de", "last-in-cage").nudge.starts_with("Sieh dir den "));
    assert!(in_language("fr", "box-line-reduction").text.contains(" du bloc "));
    assert!(in_language("es", "box-line-reduction").text.contains(" de la caja "));
}

#[test]
fn spanish_has_u_before_eight() {
    let spanish: Language = "es".parse().unwrap();
    let or = |last: &str| spanish.say(&sudoqed::language::Text::or(["7".into(), last.into()]));
    assert_eq!([or("8"), or("9")], ["7 u 8", "7 o 9"]);
}
