//! The words of reading, writing, rating, diagnosing and judging, in each language.

use sudoqed::collection::minlex;
use sudoqed::diagnose::diagnose;
use sudoqed::format::{Format, ReadOptions, read, read_one, write};
use sudoqed::language::Language;
use sudoqed::logic::{ChainLink, LinkKind, judge_chain};
use sudoqed::rating::rate;
use sudoqed::{Budget, Puzzle};

use crate::assertions::{assert_sentence, assert_translated, translations};

const PUZZLE: &str = "1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5";
const SKYSCRAPER: &str = "26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.";

fn options(language: &Language) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.language = language.clone();
    options
}

fn puzzle(text: &str, language: &Language) -> Puzzle {
    read_one(text.as_bytes(), &options(language)).unwrap()
}

#[test]
fn an_error_keeps_its_place_and_changes_its_words() {
    let two_puzzles = format!("{PUZZLE}\n{PUZZLE}");
    let wrapped = format!("{{\"puzzle\": \"{}\"}}", &PUZZLE[1..]);
    let bad = [
        "",
        "hello",
        &PUZZLE[1..],
        &two_puzzles,
        &wrapped,
        "1 2 3 4\n3 4 1\n2 1 4 3\n4 3 2 1",
        "%PDF-1.7",
        "sudoku2 4x4; thermo r1c1 r1c2 r1c3 r1c4 r2c4",
        "sudoku2 4x4; cage r1c1 r1c2 sum=9",
        "sudokupad.app/v2m1f8gtlp",
        "https://f-puzzles.com/?load=N4Ig",
    ];
    for text in bad {
        let english = read_one(text.as_bytes(), &ReadOptions::default()).unwrap_err();
        assert_eq!(english.to_string(), english.text().to_string());
        for language in translations() {
            let error = read_one(text.as_bytes(), &options(&language)).unwrap_err();
            assert_eq!((error.line, error.column, &error.cells), (english.line, english.column, &english.cells));
            assert_translated(&error.message, &language);
            assert!(language.say(&error.text()).ends_with(&error.message));
        }
    }
}

#[test]
fn notes_and_losses_are_in_the_language_of_the_reader() {
    let text = format!("{}\n\nsudoku2 6x6; thermo r1c1 r1c2\n", ".".repeat(36));
    for language in translations() {
        let all = read(text.as_bytes(), &options(&language));
        let losses = write(&all.puzzles, Format::Sdk).unwrap().losses;
        assert_eq!((all.notes.len(), losses.len()), (1, 2));
        all.notes.iter().chain(&losses).for_each(|note| assert_sentence(note, &language));
        assert_translated(&all.summary, &language);
        assert_translated(&language.say(&write(&all.puzzles, Format::Hodoku).unwrap_err().text()), &language);
    }
}

#[test]
fn a_puzzle_that_is_made_from_another_keeps_its_language() {
    let original = puzzle(PUZZLE, &"fr".parse().unwrap());
    for made in
        [minlex(&original).unwrap(), original.with_other_givens(vec![0; 81]).unwrap(), original.without_extras()]
    {
        assert_eq!(made.language(), original.language());
    }
}

#[test]
fn a_diagnosis_has_its_cause_and_its_miscount_apart() {
    let wrong_clue = format!("16{}", &PUZZLE[2..]);
    let missed_cell = format!("{}{}.", &PUZZLE[..27], &PUZZLE[28..]);
    let english = diagnose(&missed_cell.parse().unwrap(), &mut Budget::unlimited());
    assert_eq!(english.miscount.as_deref(), Some("From row 4 on, everything is one cell early, it seems."));
    assert_eq!(english.summary, format!("No solution: {} {}", english.detail, english.miscount.unwrap()));
    let rules_in_conflict = "sudoku2 4x4; thermo r1c1 r1c2 r1c3 r1c4; even r1c1";
    for text in [PUZZLE, &wrong_clue, &missed_cell, "12..............", rules_in_conflict] {
        for language in translations() {
            let diagnosis = diagnose(&puzzle(text, &language), &mut Budget::unlimited());
            let reasons = diagnosis.fixes.iter().map(|fix| &fix.reason);
            for sentence in reasons.chain([&diagnosis.summary, &diagnosis.detail]).chain(&diagnosis.miscount) {
                assert_sentence(sentence, &language);
            }
        }
    }
}

#[test]
fn ratings_and_judgements_are_in_the_language_of_the_puzzle() {
    let link = |from, to, kind| ChainLink { from: (from, 9), to: (to, 9), kind };
    let chains = [vec![], vec![link(34, 29, LinkKind::Strong)], vec![link(34, 74, LinkKind::Weak)]];
    for language in translations() {
        let puzzle = puzzle(SKYSCRAPER, &language);
        assert_sentence(&rate(&puzzle, &mut Budget::unlimited()).reason, &language);
        for links in &chains {
            assert_sentence(&judge_chain(&puzzle, links, &mut Budget::unlimited()).text, &language);
        }
    }
}
