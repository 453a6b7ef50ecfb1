//! Each kind leaves its trace on paper, and can be put into words.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudoqed::Puzzle;
use sudoqed::render::{BookletOptions, Printed, Sign, SvgOptions, booklet, describe, legend, svg};

use crate::json;
use crate::setter::{Setter, mixes};

/// Lines of text, joined.
fn words<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ").replace("&apos;", "'").replace("&#39;", "'")
}

#[test]
fn every_kind_is_drawn_within_its_margins_and_its_rule_is_printed() {
    for kinds in mixes(6) {
        let mut setter = Setter::new(6, 0);
        let (rules, grid) = setter.rules(&kinds, 2).unwrap();
        let puzzle = setter.with_clues(&rules, &grid, 0);
        let description = describe(&puzzle);
        let [top, right, bottom, left] = description.margins;
        let is_inside = |&[x, y]: &[f32; 2]| (-left..=6.0 + right).contains(&x) && (-top..=6.0 + bottom).contains(&y);
        let shown = BTreeSet::from_iter(description.legend.iter().map(|entry| entry.kind.id));
        assert_eq!((shown.len(), description.constraints.len()), (kinds.len(), rules.constraints.len()));
        for described in &description.constraints {
            assert!(described.statement.ends_with('.') && described.mention.starts_with("the "));
            assert!(!described.signs.is_empty() || described.cells.is_empty());
            let is_within = |sign: &Sign| match sign {
                Sign::Path { points, .. } | Sign::Polygon { points, .. } => points.iter().all(is_inside),
                Sign::Label { at, .. } | Sign::Circle { at, .. } => is_inside(at),
                unknown => panic!("{unknown:?}"),
            };
            assert!(described.signs.iter().all(is_within), "{described:?}");
        }
        let picture = svg(&puzzle, &SvgOptions::default());
        let pdf = booklet(&[Printed::new(puzzle)], &BookletOptions::default()).unwrap();
        let page = lopdf::Document::load_mem(&pdf).unwrap().extract_text(&[1]).unwrap();
        let in_picture = picture.split('>').filter_map(|piece| Some(piece.split_once('<')?.0));
        let printed = [words(in_picture), words(page.lines())];
        for entry in description.legend {
            assert!(printed.iter().all(|words| words.contains(&entry.kind.rule)), "{printed:?}");
        }
    }
}

#[test]
fn no_two_kinds_differ_by_their_colours_alone() {
    fn bleach(value: &mut Value) {
        match value {
            Value::String(ink) if !["black", "white", "paper"].contains(&ink.as_str()) && ink.len() > 2 => ink.clear(),
            Value::Array(items) => items.iter_mut().for_each(bleach),
            Value::Object(fields) => fields.values_mut().for_each(bleach),
            _ => {}
        }
    }
    let mut seen = BTreeSet::new();
    for entry in legend(9, &Default::default()).into_iter().filter(|entry| !entry.sample.is_empty()) {
        let mut sample = json(&entry.sample);
        bleach(&mut sample);
        assert!(seen.insert(sample.to_string()), "{}", entry.kind.id);
    }
}

#[test]
fn two_clues_at_one_place_in_the_margin_stand_apart() {
    let clue = |kind: &str| json!({"type": kind, "cells": [0, 1, 2, 3], "value": 3});
    let puzzle = json!({"size": 4, "givens": vec![0; 16], "constraints": [clue("sandwich"), clue("skyscraper")]});
    assert_eq!(
        describe(&serde_json::from_value::<Puzzle>(puzzle).unwrap()).margins.map(|side| side > 1.5),
        [false, false, false, true]
    );
}
