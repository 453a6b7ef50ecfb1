//! What every translated text must be like.

use sudoqed::language::Language;

/// Common in the English messages, and no word of the other languages.
const ENGLISH: &str = "the and is of cannot only must which row column box cell cells digit digits with its";

pub(crate) fn translations() -> impl Iterator<Item = Language> {
    Language::tags().skip(1).map(|tag| tag.parse().unwrap())
}

#[track_caller]
pub(crate) fn assert_translated(text: &str, language: &Language) {
    // An option and a file's extension are the same in every language.
    let text = text.replace("--box", "--").replace(".sdk", "sdk");
    let words = text.split(|c: char| !c.is_alphabetic() || c > 'ÿ');
    let has_english =
        words.into_iter().any(|word| ENGLISH.split(' ').any(|english| word.eq_ignore_ascii_case(english)));
    let has_mark = text.contains(|c: char| c.is_control() || matches!(c, '$' | '\u{2068}' | '\u{2069}'));
    let has_capital_cell = text.as_bytes().windows(2).any(|pair| pair[0] == b'R' && pair[1].is_ascii_digit());
    let has_gap = ["  ", " ,", " .", "..", "。。", "。 ", "{}"].iter().any(|gap| text.contains(gap));
    assert!(!(text.is_empty() || has_english || has_mark || has_capital_cell || has_gap), "{language:?}: {text:?}");
}

#[track_caller]
pub(crate) fn assert_sentence(text: &str, language: &Language) {
    assert_translated(text, language);
    let starts_well = !text.starts_with(char::is_lowercase) || text.starts_with('r');
    // The languages with the other full stop have no capitals.
    assert!(starts_well && text.ends_with('.') || text.ends_with('。'), "{language:?}: {text:?}");
}
