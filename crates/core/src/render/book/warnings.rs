//! What a publisher should know before a book goes to the printer.

use std::collections::HashMap;

use super::options::BookletOptions;
use super::printed::Printed;
use super::rules::ranges;
use crate::collection::minlex;
use crate::grid::{Digit, Puzzle, Rules};
use crate::language::{Text, ToText};
use crate::rating::canonical::standard;
use crate::render::font::FontSet;
use crate::text;

/// `cramped` has the places of the puzzles that came out too small.
pub(super) fn all(
    puzzles: &[Printed],
    options: &BookletOptions,
    mut cramped: Vec<usize>,
    fonts: &FontSet,
) -> Vec<Text> {
    let repeats =
        |places: Vec<usize>| text!("print-equivalent", places = Text::and(places.iter().map(ToText::to_text)));
    let mut warnings: Vec<Text> = equivalent(puzzles).into_iter().map(repeats).collect();
    let mut unknown = Vec::new();
    for (printed, place) in puzzles.iter().zip(1_usize..) {
        if options.solutions && printed.solution.is_none() {
            warnings.push(text!("print-unanswered", place));
        }
        if printed.puzzle.has_unknown_rules() && !options.is_booklet() {
            unknown.push(place);
        }
        let cause = setter_texts(&printed.puzzle).find_map(|text| fonts.fault(text));
        warnings.extend(cause.map(|cause| text!("print-code-point", place, cause)));
    }
    if !unknown.is_empty() {
        warnings.push(text!("print-unknown-rules", count = unknown.len(), places = ranges(&unknown)));
    }
    cramped.sort_unstable();
    cramped.dedup();
    if !cramped.is_empty() {
        warnings.push(text!("print-cramped", count = cramped.len(), places = ranges(&cramped)));
    }
    warnings
}

fn setter_texts(puzzle: &Puzzle) -> impl Iterator<Item = &str> {
    puzzle.extras().into_iter().flat_map(|extras| {
        let labels = extras.drawings.iter().filter_map(|drawing| drawing.text.as_ref());
        [&extras.author, &extras.prose].into_iter().chain(labels).flat_map(|text| text.lines())
    })
}

/// The groups of puzzles that are one puzzle in disguise, by their places in the input.
fn equivalent(puzzles: &[Printed]) -> Vec<Vec<usize>> {
    let (mut groups, mut by_form) = (Vec::<Vec<usize>>::new(), HashMap::new());
    for (printed, place) in puzzles.iter().zip(1..) {
        let group = *by_form.entry(form(printed)).or_insert(groups.len());
        groups.resize(groups.len().max(group + 1), Vec::new());
        groups[group].push(place);
    }
    groups.retain(|group| group.len() > 1);
    groups
}

/// What is the same for a puzzle and its disguises. For a classic 9x9 those are all that there are. Other puzzles are
/// compared turned, mirrored and relabelled, and those with rules that we don't know only as they stand.
fn form(Printed { puzzle, solution, .. }: &Printed) -> (Rules, Vec<Digit>, String) {
    let (bare, mut unknown_rules) = (puzzle.without_progress(), String::new());
    let standard = if puzzle.has_unknown_rules() {
        unknown_rules = serde_json::to_string(&puzzle.extras()).unwrap_or_default();
        None
    } else {
        minlex(&bare).ok().or_else(|| Some(standard(&bare, solution.as_ref()?).ok()?.0))
    };
    let standard = standard.unwrap_or(bare);
    (standard.layout().rules().clone(), standard.givens().to_vec(), unknown_rules)
}
