//! `docs/techniques.md` stays true.

use sudoqed::logic::{Family, Technique};

use crate::{hint, puzzle};

const PAGE: &str = include_str!("../../../../docs/techniques.md");

/// An example is a command in a code block, and then its step's text as a quotation.
#[test]
fn each_family_has_an_example_whose_words_are_the_hints() {
    let mut families: Vec<Family> = Vec::new();
    for example in PAGE.split("\nsudoqed hint --techniques ").skip(1) {
        let (id, rest) = example.split_once(' ').unwrap();
        let (position, rest) = rest.split_once("\n```\n\n").unwrap();
        let quoted: Vec<&str> = rest.lines().map_while(|line| line.strip_prefix("> ")).collect();
        let technique: Technique = id.parse().unwrap();
        assert_eq!(hint(&puzzle(position.trim_matches('\'')), &[technique], false).steps[0].text, quoted.join(" "));
        families.push(technique.family());
    }
    assert!(Technique::ALL.iter().all(|technique| families.contains(&technique.family())));
}

#[test]
fn the_table_of_levels_lists_the_catalogue_in_order() {
    let rows = PAGE.lines().filter_map(|line| line.strip_prefix("| ")?.split_once(" | `"));
    let rows = rows.filter(|(first, _)| !first.starts_with('`'));
    let listed = rows.flat_map(|(level, ids)| ids.split('`').step_by(2).map(move |id| (level, id)));
    let catalogue = Technique::ALL.iter().map(|technique| (technique.level().id(), technique.id()));
    assert_eq!(listed.collect::<Vec<_>>(), catalogue.collect::<Vec<_>>());
}
