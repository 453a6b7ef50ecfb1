//! Other programs' JSON objects. Each field is used, refused as a rule, or named as passed over.

use super::node::JsonNode;
use super::puzzles::search;
use crate::format::forms::setters;
use crate::format::read::columns::is_title_key;
use crate::format::read::context::Context;
use crate::format::read::unused::quoted;
use crate::format::read::{Found, Results, foreign};
use crate::format::{Format, ReadError};
use crate::text;

/// What other programs call the puzzle, best first.
const PUZZLE_KEYS: &str = "puzzle quiz quizzes question mission initial initialBoard grid board sudoku value cells";

/// What the names of a player's position contain.
const PROGRESS_KEYS: [&str; 5] = ["saved", "current", "progress", "state", "entries"];

pub(super) fn field<'a>(fields: &[JsonNode<'a>], key: &str) -> Option<JsonNode<'a>> {
    fields.iter().find(|field| field.key.eq_ignore_ascii_case(key)).copied()
}

pub(super) fn read(node: JsonNode, fields: &[JsonNode], context: &mut Context) -> Results {
    if let Some(format) = setters_format(fields) {
        return vec![
            setters::read(node.text, node.word()).map(|imported| context.imported(imported, format, node.line)),
        ];
    } else if let Some(error) = fields.iter().find_map(rule_refusal) {
        return vec![Err(error)];
    }
    let mut used = Vec::new();
    let mut results = match field(fields, "backupSchemeVersion") {
        Some(_) => libresudoku(fields, &mut used, context),
        None => grids(fields, &mut used, context),
    };
    if let [Ok(found)] = &mut results[..] {
        let mut positions = fields.iter().filter(|field| is_progress(field) && !used.contains(&field.key));
        if let Some(added) = positions.find(|&&position| add_progress(found, position, context)) {
            used.push(added.key);
        }
        if let Some(title) = fields.iter().find(|field| is_title_key(field.key) && field.is_quoted()) {
            found.set_default_title(Some(title.string()));
            used.push(title.key);
        }
    }
    if results.iter().any(Result::is_ok) {
        report_unused(fields, &used, context);
    }
    results
}

fn report_unused(fields: &[JsonNode], used: &[&str], context: &mut Context) {
    for field in fields.iter().filter(|field| !field.is_nothing() && !used.contains(&field.key)) {
        context.unused.part("field", field.key);
    }
}

/// The error for a field that holds or names a rule, since the puzzle would be another without it.
pub(super) fn rule_refusal(field: &JsonNode) -> Option<ReadError> {
    let is_list =
        field.is_bracketed() || is_large(field) && field.text.contains(['1', ',']) && !field.text.contains("://");
    let is_set = is_list || field.text.eq_ignore_ascii_case("true") || field.text == "1";
    let is_kind = ["kind", "type", "variant", "rules"].contains(&field.key) && !field.text.contains('{');
    let (_, rule) = [(is_set, field.key), (is_kind, field.text.trim_matches(['[', ']', '"', '\'']))]
        .into_iter()
        .find(|&(is_said, name)| is_said && !field.is_nothing() && foreign::is_rule(name))?;
    Some(field.word().error(0, text!("json-unread-rule", rule = quoted(rule))))
}

/// Both programs write a grid as rows of objects.
fn setters_format(fields: &[JsonNode]) -> Option<Format> {
    let has_rows_of_objects = |key| {
        let opening =
            field(fields, key).into_iter().flat_map(|grid| grid.text.bytes().filter(|byte| !b" \n".contains(byte)));
        opening.take(3).eq(*b"[[{")
    };
    let has_any = |keys: &[&str]| keys.iter().any(|key| field(fields, key).is_some());
    if has_rows_of_objects("grid") && has_any(&["size"]) {
        Some(Format::Fpuzzles)
    } else {
        (has_rows_of_objects("cells") && has_any(&["regions", "cellSize", "metadata"])).then_some(Format::Sudokupad)
    }
}

fn is_large(field: &JsonNode) -> bool {
    field.is_bracketed() || field.is_quoted() && field.text.len() > 16
}

fn is_progress(field: &JsonNode) -> bool {
    is_large(field) && PROGRESS_KEYS.iter().any(|key| field.key.to_ascii_lowercase().contains(key))
}

/// The puzzles among the fields. Full grids count only where there is no other, since they are solutions.
fn grids<'a>(fields: &[JsonNode<'a>], used: &mut Vec<&'a str>, context: &mut Context) -> Results {
    let is_full = |result: &Result<Found, _>| {
        result.as_ref().is_ok_and(|found| found.is_full() && found.puzzle.candidates().is_none())
    };
    let is_puzzle = |result: &Result<Found, _>| result.as_ref().is_ok_and(|found| found.puzzle.size() > 3);
    let named: Vec<JsonNode> = PUZZLE_KEYS.split(' ').filter_map(|key| field(fields, key)).collect();
    let is_named = |other: &JsonNode| field(&named, other.key).is_some();
    let others = |progress| fields.iter().filter(move |field| is_progress(field) == progress && !is_named(field));
    let mut open = Vec::new();
    let mut full = None;
    let mut broken = None;
    for &field in named.iter().chain(others(false)).chain(others(true)).filter(|field| is_large(field)) {
        if is_progress(&field) && !open.is_empty() {
            break;
        }
        let (results, is_named) = (search(field, context), is_named(&field));
        if results.is_empty() {
            continue;
        } else if !(is_named || field.key.starts_with("puzzle") || results.iter().any(is_puzzle)) {
            // Under any other name, only what proves to be a puzzle counts.
            if broken.is_none() && field.text.len() > 70 && field.is_bracketed() {
                broken = Some((field.key, results));
            }
        } else if results.iter().all(is_full) {
            full = full.or(Some((field.key, results)));
        } else {
            open.push((field.key, results));
            if is_named {
                break;
            }
        }
    }
    if open.is_empty() {
        open.extend(full.or(broken));
    }
    used.extend(open.iter().map(|(key, _)| *key));
    open.into_iter().flat_map(|(_, results)| results).collect()
}

/// Adds a player's digits, if `position` is a grid that agrees with the clues.
fn add_progress(found: &mut Found, position: JsonNode, context: &mut Context) -> bool {
    let [Ok(later)] = &search(position, context)[..] else { return false };
    let Ok(puzzle) = found.puzzle.clone().with_entries(later.puzzle.givens().to_vec()) else { return false };
    found.puzzle = puzzle;
    true
}

/// A backup of LibreSudoku lists its boards and its saved games apart, with a `uid` to match them.
fn libresudoku<'a>(fields: &[JsonNode<'a>], used: &mut Vec<&'a str>, context: &mut Context) -> Results {
    let mut list = |key| {
        let list = field(fields, key).inspect(|list| used.push(list.key));
        let items = list.and_then(|list| list.items().ok()).unwrap_or_default();
        items.into_iter().map(|item| (item, item.items().unwrap_or_default())).collect::<Vec<_>>()
    };
    let boards = list("boards");
    let games = list("savedGames");
    let mut all = Vec::new();
    let uid = |fields: &[JsonNode<'a>]| field(fields, "uid").map(|uid| uid.text);
    let uids: Vec<_> = games.iter().map(|(_, game)| uid(game)).collect();
    for (board, fields) in boards {
        let mut results = read(board, &fields, context);
        let wanted = uid(&fields);
        if let ([Ok(found)], Some(game)) = (&mut results[..], uids.iter().position(|&uid| uid == wanted)) {
            let game = &games[game].1;
            let position = field(game, "currentBoard").filter(|&position| add_progress(found, position, context));
            report_unused(game, &["uid", position.map_or("", |position| position.key)], context);
        }
        all.extend(results);
    }
    all
}
