//! The language of the run, which `--lang` chooses.

use std::sync::{LazyLock, OnceLock};

use sudoqed::language::{Language, Text};
use sudoqed::logic::Level;
use sudoqed::text;

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// Called once, before any command runs.
pub(crate) fn choose(language: Language) {
    CHOSEN.get_or_init(|| language);
}

pub(crate) fn language() -> &'static Language {
    CHOSEN.get_or_init(Language::default)
}

pub(crate) fn say(text: &Text) -> String {
    language().say(text)
}

pub(crate) fn help() -> String {
    format!("The language of steps, notes and errors: {} [default: en]", Vec::from_iter(Language::tags()).join(", "))
}

/// A level's name, padded to the width of the longest.
pub(crate) fn level_column(level: Option<Level>) -> String {
    static NAMES: LazyLock<[String; 6]> =
        LazyLock::new(|| Level::ALL.map(|level| say(&text!("cli-level", level = level.id()))));
    let width = NAMES.iter().map(|name| name.chars().count()).max().unwrap_or_default();
    format!("{:width$}", level.map_or("-", |level| &NAMES[level as usize]))
}

/// Something about the puzzle that starts on a line of the input.
pub(crate) fn at_line(line: usize, message: &Text) -> String {
    say(&text!("cli-at-line", line, message))
}
