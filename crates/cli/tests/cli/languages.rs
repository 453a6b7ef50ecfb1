//! `--lang`.

use crate::{IMPOSSIBLE, PUZZLE, SKYSCRAPER, run};

#[test]
fn each_command_has_its_labels_in_the_language() {
    for (arguments, words) in [
        (["solve", PUZZLE], "Eine Lösung."),
        (["explain", PUZZLE], "Ohne Raten gelöst"),
        (["hint", SKYSCRAPER], "Wolkenkratzer: In "),
        (["rate", SKYSCRAPER], "schwer       Wertung  4.0"),
        (["diagnose", IMPOSSIBLE], "Korrektur 1: "),
        (["backdoors", PUZZLE], "Hintertür"),
        (["techniques", "--json"], r#""name":"Nackter Einer""#),
    ] {
        let ran = run(&[&arguments[..], &["--lang", "de-AT"]].concat());
        assert!(ran.out.contains(words), "{}", ran.out);
    }
}

#[test]
fn errors_are_in_the_language_too() {
    let ran = run(&["--lang", "zh", "solve", &PUZZLE[1..]]);
    assert_eq!((ran.status, ran.err.as_str()), (2, "错误：第1行第1列：题目有80格，但9x9盘面有81格\n"));
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let ran = run(&["explain", "--lang", "tlh", PUZZLE]);
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("choose from en, de, es, fr, ja, zh-Hans"), "{}", ran.err);
}
