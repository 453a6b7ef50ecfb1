//! Finds the puzzles in a JSON value.

use super::node::Node;
use crate::format::json::PuzzleObject;
use crate::format::read::Found;
use crate::format::read::cells::Cells;
use crate::format::read::heading::is_title_key;
use crate::format::read::options::Context;
use crate::format::read::single::{Results, check_count};
use crate::format::read::summary::counted;
use crate::format::{Format, ReadError};
use crate::grid::MAX_SIZE;

/// What other programs call the puzzle, best first.
const PUZZLE_KEYS: [&str; 10] =
    ["puzzle", "quiz", "quizzes", "question", "mission", "grid", "board", "sudoku", "value", "cells"];

/// Fields that would change the puzzle, and so cannot be passed over.
const RULE_KEYS: [&str; 6] = ["cages", "regions", "diagonals", "diagonal", "windows", "windoku"];

pub(super) fn read(value: Node, context: &mut Context) -> Results {
    // Our own objects come by the million, so they are tried first and read in one pass.
    if value.text.starts_with('{')
        && let Ok(object) = serde_json::from_str(value.text)
    {
        return vec![from_object(object, value, context)];
    }
    let mut results = Vec::new();
    search(value, context, &mut results);
    if results.is_empty() {
        let message = "this JSON holds no puzzle: expected an object with \"size\" and \"givens\", or a list of rows";
        results.push(Err(value.word().error(0, message)));
    }
    results
}

fn search(node: Node, context: &mut Context, results: &mut Results) {
    if node.is_quoted() {
        return results.extend(context.read_within(&node.string(), node.word(), Format::Json));
    }
    let items = match node.items() {
        Ok(items) => items,
        Err(error) => return results.push(Err(error)),
    };
    let Some(first) = items.first() else { return };
    if !first.key.is_empty() {
        search_object(node, &items, context, results);
    } else if first.is_quoted() && first.text.len() > 4 {
        let lines: Vec<String> = items.iter().map(Node::string).collect();
        if lines[0].len() > MAX_SIZE {
            items.iter().for_each(|&item| search(item, context, results));
        } else {
            results.extend(context.read_within(&lines.join("\n"), first.word(), Format::Json));
        }
    } else if !first.is_bracketed() {
        let cells = Cells::new(items.iter().map(Node::word).collect(), Format::Json);
        results.push(check_count(items.len(), node.word(), context).and_then(|()| read_cells(&cells, context)));
    } else if first.items().is_ok_and(|cells| is_row(&cells)) {
        results.push(read_rows(node, &items, context));
    } else {
        items.iter().for_each(|&item| search(item, context, results));
    }
}

fn is_row(cells: &[Node]) -> bool {
    cells.len() <= MAX_SIZE + 1
        && cells.first().is_some_and(|cell| cell.key.is_empty() && !cell.is_bracketed() && cell.text.len() <= 4)
}

fn search_object(node: Node, fields: &[Node], context: &mut Context, results: &mut Results) {
    let field = |key: &str| fields.iter().find(|field| field.key.eq_ignore_ascii_case(key));
    if field("givens").is_some() || RULE_KEYS.iter().any(|key| field(key).is_some()) {
        let object = serde_json::from_str(node.text).map_err(|error| syntax_error(&error, node));
        return results.push(object.and_then(|object| from_object(object, node, context)));
    }
    let before = results.len();
    let is_large = |field: &&Node| field.is_bracketed() || field.is_quoted() && field.text.len() > 16;
    if let Some(&puzzle) = PUZZLE_KEYS.iter().find_map(|key| field(key).filter(is_large)) {
        search(puzzle, context, results);
    } else {
        // Under any other name, only what proves to be a puzzle counts, unless it is a list of them.
        for &field in fields.iter().filter(is_large).filter(|field| !field.key.to_ascii_lowercase().contains("sol")) {
            let mut found = Vec::new();
            search(field, context, &mut found);
            let is_puzzle = |result: &Result<Found, _>| result.as_ref().is_ok_and(|found| found.puzzle.size() > 3);
            if found.iter().any(is_puzzle)
                || field.key.starts_with("puzzle")
                || field.text.len() > 70 && field.is_bracketed()
            {
                results.extend(found);
            }
        }
    }
    if let [Ok(found)] = &mut results[before..] {
        let title = fields.iter().find(|field| is_title_key(field.key.as_bytes()) && field.is_quoted());
        found.entitle(title.map(Node::string));
    }
}

fn read_rows(node: Node, rows: &[Node], context: &mut Context) -> Result<Found, ReadError> {
    if rows.len() > MAX_SIZE {
        return Err(node.word().error(0, format!("there are {} rows, but the most is {MAX_SIZE}", rows.len())));
    }
    let mut words = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = row.items()?;
        if cells.len() != rows.len() {
            let (cells, rows) = (counted(cells.len(), "cell"), counted(rows.len(), "row"));
            return Err(row.word().error(0, format!("row {} has {cells}, but the grid has {rows}", index + 1)));
        }
        words.extend(cells.iter().map(Node::word));
    }
    read_cells(&Cells::new(words, Format::Json), context)
}

fn read_cells(cells: &Cells, context: &mut Context) -> Result<Found, ReadError> {
    Ok(Found { format: Format::Json, ..cells.read(context)? })
}

fn from_object(mut object: PuzzleObject, node: Node, context: &mut Context) -> Result<Found, ReadError> {
    object.default_to(context.options.box_shape, &context.symbols);
    match object.into_puzzle(&mut context.layouts) {
        Ok(puzzle) => Ok(Found { puzzle, format: Format::Json, line: node.line, notes: Vec::new() }),
        Err(error) => {
            let at = culprit(&error, node).unwrap_or(node);
            Err(ReadError { line: at.line, column: at.column, ..error })
        }
    }
}

/// The field that a message speaks of first, or the cell in it.
fn culprit<'a>(error: &ReadError, object: Node<'a>) -> Option<Node<'a>> {
    let mention = |field: &Node| error.message.find(field.key.trim_end_matches('s')).filter(|_| field.key.len() > 2);
    let fields = object.items().ok()?;
    let field = *fields.iter().filter(|field| mention(field).is_some()).min_by_key(|field| mention(field))?;
    let cell = error.cells.first().filter(|_| field.key != "cages");
    Some(cell.and_then(|&cell| field.items().ok()?.get(cell).copied()).unwrap_or(field))
}

/// `serde_json`'s error, at its place in the whole text.
fn syntax_error(error: &serde_json::Error, node: Node) -> ReadError {
    let error = ReadError::of_json(node.text, error);
    let indent = if error.line == 1 { node.column - 1 } else { 0 };
    ReadError::new(node.line + error.line - 1, indent + error.column, format!("bad JSON: {}", error.message))
}
