//! The messages that the code asks for, read from its source.

use std::fs;

use sudoqed::grid::kinds;
use sudoqed::language::Language;
use sudoqed::logic::Technique;

use crate::files::{Names, files_under, root};

/// The attributes that a kind of constraint may have or lack.
pub(crate) const OPTIONAL: [&str; 4] = ["statement", "part-mention", "part-statement", "opening"];

const KIND_SLOTS: &str = "lowest highest first last line cells count one other place row column least most lost";

fn names(names: &str) -> Names {
    names.split_whitespace().map(str::to_owned).collect()
}

/// Each id that is asked for, with the slots that it is given there.
pub(crate) fn calls() -> Vec<(String, Names)> {
    let mut calls = Vec::new();
    for file in ["core", "cli", "wasm"].iter().flat_map(|name| files_under(&root().join(format!("crates/{name}/src"))))
    {
        let source = fs::read_to_string(file).unwrap();
        calls.extend(source.match_indices("text!(").filter_map(|(at, start)| call(&source[at + start.len()..])));
        for (id, _) in source.split("::list(").skip(1).filter_map(call) {
            calls.extend([(format!("{id}.separator"), Names::new()), (id, names("others last count"))]);
        }
    }
    for technique in Technique::ALL {
        calls.extend(["", ".summary"].map(|part| (format!("technique-{technique}{part}"), Names::new())));
    }
    for kind in kinds(9, &Language::ENGLISH) {
        let fields = || kind.fields.iter().map(|field| field.id);
        let with_fields = |slots| Names::from_iter(names(slots).into_iter().chain(fields().map(str::to_owned)));
        let id = |attribute: &str| format!("kind-{}.{attribute}", kind.id);
        calls.extend([(format!("kind-{}", kind.id), Names::new()), (id("rule"), with_fields("lowest highest"))]);
        calls.extend(fields().map(|field| (id(field), Names::new())));
        calls.extend(OPTIONAL.into_iter().chain(["mention"]).map(|attribute| (id(attribute), with_fields(KIND_SLOTS))));
    }
    calls.iter_mut().for_each(|(_, slots)| slots.extend(names("case")));
    calls
}

/// The id and the slots in what follows `text!(`.
fn call(source: &str) -> Option<(String, Names)> {
    let (id, rest) = source.trim_start().strip_prefix('"')?.split_once('"')?;
    let (mut slots, mut depth, mut is_quoted) = (Names::new(), 0, false);
    for (at, character) in rest.char_indices() {
        match character {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
                slots.extend(name.filter(|name| !name.is_empty()).map(str::to_owned));
            }
            _ => {}
        }
    }
    Some((id.to_owned(), slots))
}
