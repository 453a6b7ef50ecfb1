//! Finds the puzzles in a JSON value.

use serde_ignored::Path;

use super::node::JsonNode;
use super::objects::{self, field, rule_refusal};
use crate::format::json::PuzzleObject;
use crate::format::read::cells::Cells;
use crate::format::read::context::Context;
use crate::format::read::single::check_count;
use crate::format::read::{Found, Results};
use crate::format::{Format, ReadError, add_once};
use crate::grid::MAX_SIZE;
use crate::text;

/// What `generate` and `scan` write beside a puzzle, and is no part of it.
const OUR_ANSWERS: [&str; 6] = ["solution", "level", "shortfall", "unsure", "status", "outline"];

pub(super) fn read(value: JsonNode, context: &mut Context) -> Results {
    // Our own objects come by the million, so they are tried first and read in one pass.
    if value.text.starts_with('{')
        && let Ok(result) = read_ours(value, context)
    {
        return vec![result];
    }
    let results = search(value, context);
    if results.is_empty() { vec![Err(no_puzzle(value))] } else { results }
}

fn no_puzzle(node: JsonNode) -> ReadError {
    node.word().error(0, text!("json-no-puzzle"))
}

pub(super) fn search(node: JsonNode, context: &mut Context) -> Results {
    if node.is_quoted() {
        return context.read_within(&node.string(), node.word(), Format::Json);
    }
    let items = match node.items() {
        Ok(items) => items,
        Err(error) => return vec![Err(error)],
    };
    let Some(first) = items.first() else { return Vec::new() };
    let is_text = first.is_quoted() && first.text.len() > 4;
    if field(&items, "givens").is_some_and(|givens| givens.is_bracketed() || field(&items, "size").is_some()) {
        vec![read_ours(node, context).unwrap_or_else(|error| Err(syntax_error(&error, node)))]
    } else if !first.key.is_empty() {
        objects::read(node, &items, context)
    } else if is_text && first.string().len() <= MAX_SIZE {
        let lines: Vec<String> = items.iter().map(JsonNode::string).collect();
        context.read_within(&lines.join("\n"), first.word(), Format::Json)
    } else if !first.is_bracketed() && !is_text {
        let cells = Cells::new(items.iter().map(JsonNode::word).collect(), Format::Json);
        vec![check_count(items.len(), node.word(), context).and_then(|()| read_cells(&cells, context))]
    } else if first.items().is_ok_and(|cells| is_row(&cells)) {
        vec![read_rows(node, &items, context)]
    } else {
        search_list(&items, context)
    }
}

/// In a list of puzzles, an item that holds none is an error.
fn search_list(items: &[JsonNode], context: &mut Context) -> Results {
    let mut each: Vec<Results> = items.iter().map(|&item| search(item, context)).collect();
    if each.iter().flatten().any(Result::is_ok) {
        for (results, &item) in each.iter_mut().zip(items) {
            if results.is_empty() {
                results.push(Err(no_puzzle(item)));
            }
        }
    }
    each.concat()
}

fn is_row(cells: &[JsonNode]) -> bool {
    cells.len() <= MAX_SIZE + 1
        && cells.first().is_some_and(|cell| cell.key.is_empty() && !cell.is_bracketed() && cell.text.len() <= 4)
}

fn read_rows(node: JsonNode, rows: &[JsonNode], context: &mut Context) -> Result<Found, ReadError> {
    if rows.len() > MAX_SIZE {
        return Err(node.word().error(0, text!("json-too-many-rows", count = rows.len(), limit = MAX_SIZE)));
    }
    let mut words = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = row.items()?;
        if cells.len() != rows.len() {
            let message = text!("read-row-length", row = index + 1, cells = cells.len(), rows = rows.len());
            return Err(row.word().error(0, message));
        }
        words.extend(cells.iter().map(JsonNode::word));
    }
    read_cells(&Cells::new(words, Format::Json), context)
}

fn read_cells(cells: &Cells, context: &mut Context) -> Result<Found, ReadError> {
    Ok(Found { format: Format::Json, ..cells.read(context)? })
}

/// Reads our own object, unless the text is not of its shape.
fn read_ours(node: JsonNode, context: &mut Context) -> serde_json::Result<Result<Found, ReadError>> {
    let mut unknown = Vec::new();
    let object = serde_ignored::deserialize(&mut serde_json::Deserializer::from_str(node.text), |path| match path {
        Path::Map { key, .. } if !OUR_ANSWERS.contains(&&key[..]) => add_once(&mut unknown, key),
        _ => {}
    })?;
    let fields = if unknown.is_empty() { Vec::new() } else { node.items().unwrap_or_default() };
    if let Some(error) = unknown.iter().find_map(|key| rule_refusal(&field(&fields, key)?)) {
        return Ok(Err(error));
    }
    unknown.iter().for_each(|key| context.unused.part("field", key));
    Ok(from_object(object, node, context))
}

fn from_object(mut object: PuzzleObject, node: JsonNode, context: &mut Context) -> Result<Found, ReadError> {
    object.default_to(context.options.box_shape, &context.symbols);
    match object.into_puzzle(&mut context.layouts) {
        Ok(puzzle) => Ok(Found::new(puzzle, Format::Json, node.line)),
        Err(error) => {
            let at = field_at_fault(&error, node).unwrap_or(node);
            Err(ReadError { line: at.line, column: at.column, ..error })
        }
    }
}

/// The field that a message speaks of first, or the cell in it.
fn field_at_fault<'a>(error: &ReadError, object: JsonNode<'a>) -> Option<JsonNode<'a>> {
    let english = error.cause.to_string();
    // A constraint's own name may have another field's in it, as "the region sum line" does.
    let message = english.find("(constraint ").map_or(&english[..], |at| &english[at..]);
    let mention = |field: &JsonNode| message.find(field.key.trim_end_matches('s')).filter(|_| field.key.len() > 2);
    let fields = object.items().ok()?;
    let field = *fields.iter().filter(|field| mention(field).is_some()).min_by_key(|field| mention(field))?;
    let cell = error.cells.first().filter(|_| field.key != "cages" && field.key != "constraints");
    Some(cell.and_then(|&cell| field.items().ok()?.get(cell).copied()).unwrap_or(field))
}

/// `serde_json`'s error, at its place in the whole text.
fn syntax_error(error: &serde_json::Error, node: JsonNode) -> ReadError {
    let error = ReadError::of_json(node.text, error);
    let indent = if error.line == 1 { node.column - 1 } else { 0 };
    ReadError::at(node.line + error.line - 1, indent + error.column, text!("json-syntax", cause = error.cause))
}
