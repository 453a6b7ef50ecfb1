//! No language lacks a message or a slot, or has one too many.

use sudoqed::language::Language;

use crate::calls::{OPTIONAL, calls};
use crate::files::{Names, messages, root};

fn public_ids(tag: &str) -> Names {
    messages(tag).into_iter().filter(|(_, message)| !message.is_private).map(|(id, _)| id).collect()
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_folder_is_a_language() {
    let entries = root().join("locales").read_dir().unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name().into_string().unwrap());
    assert_eq!(Names::from_iter(folders), Language::tags().map(str::to_owned).collect());
}

#[test]
fn every_language_has_the_messages_of_english_and_no_others() {
    let (english, mut faults) = (public_ids("en"), Vec::new());
    for tag in Language::tags() {
        let own = public_ids(tag);
        faults.extend(english.difference(&own).map(|id| format!("{tag} lacks {id}")));
        faults.extend(own.difference(&english).map(|id| format!("{tag} has {id}, which English lacks")));
    }
    assert_none(faults);
}

#[test]
fn the_code_asks_for_every_message_and_for_no_other() {
    let (english, asked) = (public_ids("en"), Names::from_iter(calls().into_iter().map(|(id, _)| id)));
    let is_optional = |id: &&String| id.split_once('.').is_some_and(|(_, attribute)| OPTIONAL.contains(&attribute));
    let missing = asked.difference(&english).filter(|id| !is_optional(id)).map(|id| format!("{id} is missing"));
    assert_none(missing.chain(english.difference(&asked).map(|id| format!("{id} is never used"))).collect());
}

#[test]
fn every_message_has_the_slots_that_english_shows_and_none_that_the_code_leaves_empty() {
    let (english, calls, mut faults) = (messages("en"), calls(), Vec::new());
    for tag in Language::tags() {
        let own = messages(tag);
        for (id, given) in calls.iter().filter(|(id, _)| own.contains_key(id) && english.contains_key(id)) {
            let slots = &own[id].slots;
            faults.extend(english[id].shown.difference(slots).map(|slot| format!("{tag}: {id} lacks ${slot}")));
            faults.extend(slots.difference(given).map(|slot| format!("{tag}: {id} has the unknown ${slot}")));
        }
    }
    assert_none(faults);
}

#[test]
fn a_language_offers_each_case_that_it_asks_for_and_uses_all_its_grammar() {
    let mut faults = Vec::new();
    for tag in Language::tags() {
        let own = messages(tag);
        for (id, message) in &own {
            let is_offered = |case: &&String| own.values().any(|other| other.cases_offered.contains(*case));
            let unknown = message.cases_asked.iter().filter(|case| !is_offered(case));
            faults.extend(unknown.map(|case| format!("{tag}: {id} asks for the unknown case {case}")));
            if message.is_private && !own.values().any(|other| other.references.contains(id)) {
                faults.push(format!("{tag}: {id} is never used"));
            }
        }
    }
    assert_none(faults);
}
