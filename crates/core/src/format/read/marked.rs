//! Words that show their form by a mark: game IDs, killer strings, and links.

use super::context::Context;
use super::{Found, Results};
use crate::format::forms::{killer, link, packed, setters, solo};
use crate::format::word::{Span, Word};
use crate::format::{Format, ReadError};

/// The puzzles in a word, or nothing if it has no mark. It may end a sentence.
pub(super) fn read(word: Word, context: &mut Context) -> Results {
    let bare = word.part(0..link::bare_length(word.text));
    let result = if let Some(raw) = killer::read(bare) {
        raw.and_then(|raw| context.found(raw, Format::Line, word))
    } else if let Some(puzzle) = solo::read(bare, &mut context.layouts) {
        puzzle.map(|puzzle| Found::new(puzzle, Format::Solo, word.line))
    } else if packed::is_marked(word.text) {
        packed::read(bare, &mut context.layouts).map(|puzzle| Found::new(puzzle, Format::Link, word.line))
    } else {
        return read_link(word, context);
    };
    vec![result]
}

fn read_link(word: Word, context: &mut Context) -> Results {
    let parts = link::parts(word);
    for part in parts.iter().filter(|part| part.is_known || part.value.text.len() >= 16) {
        let results = context.read_within(&part.text(), part.value, Format::Link);
        if part.is_known || results.iter().all(Result::is_ok) {
            for other in parts.iter().filter(|other| !other.key.is_empty() && other.value.column != part.value.column) {
                context.unused.part("parameter", &String::from_utf8_lossy(other.key));
            }
            let with_variant = |found: Found| -> Result<Found, ReadError> {
                let rules = link::with_variant(found.puzzle.layout().rules().clone(), word)?;
                found.with_rules(rules).map_err(|error| word.fault(&error))
            };
            return if part.key == b"bd" {
                results.into_iter().map(|found| with_variant(found?)).collect()
            } else {
                results
            };
        }
    }
    let refusal = parts.first().and_then(|_| setters::short_link(word.text));
    refusal.map(|cause| Err(word.error(0, cause))).into_iter().collect()
}

/// The links to f-puzzles and SudokuPad in a line, and where they stand. They may have spaces in them.
pub(super) fn read_setters_links(line: Word, context: &mut Context) -> (Results, Vec<Span>) {
    let mut results = Vec::new();
    let mut spans = Vec::new();
    let mut from = 0;
    while results.last().is_none_or(Result::is_ok)
        && let Some(link) = setters::find_link(line.part(from..line.text.len()))
    {
        results.push(link.imported.map(|imported| context.imported(imported, link.format, line.line)));
        spans.push(from + link.span.start..from + link.span.end);
        from += link.span.end;
    }
    (results, spans)
}
