//! The forms in which setters share variants: f-puzzles' JSON, SudokuPad's own, and the links that hold them.

mod cosmetics;
mod fpuzzles;
mod import;
mod keys;
mod loose;
mod sudokupad;
mod values;
mod write;

pub(crate) use import::Imported;
use percent_encoding::percent_decode;
use serde_json::Value;
pub(crate) use write::{link, losses};

use super::lz;
use crate::format::word::{Span, Word, find, indent};
use crate::format::{Format, ReadError};
use crate::language::Text;
use crate::text;

/// How JSON starts once it is packed.
const OPENING: &[u8] = b"N4";

/// What stands before the packed text.
const PREFIXES: [(&str, Format); 5] = [
    ("load=", Format::Fpuzzles),
    ("fpuzzles", Format::Sudokupad),
    ("fpuz", Format::Sudokupad),
    ("scl", Format::Sudokupad),
    ("ctc", Format::Sudokupad),
];

/// A short name is less than this, and the smallest puzzle more.
const SHORTEST: usize = 40;

/// In one list of constraints or drawings.
const MOST_ITEMS: usize = 10_000;

/// A link's puzzle, or why it has none.
pub(crate) struct Link {
    pub(crate) imported: Result<Imported, ReadError>,
    pub(crate) format: Format,
    /// Where the link stands in its line.
    pub(crate) span: Span,
}

/// The first link in a line that holds its puzzle. The address may be left out.
pub(crate) fn find_link(line: Word) -> Option<Link> {
    let text = line.text;
    if !text.contains(&OPENING[0]) {
        return None;
    }
    let prefix = |at: usize| PREFIXES.iter().find(|(prefix, _)| text[..at].ends_with(prefix.as_bytes()));
    let indent = indent(text);
    let opens = |&at: &usize| text[at..].starts_with(OPENING);
    (0..text.len().saturating_sub(SHORTEST)).filter(opens).find_map(|at| {
        let format = prefix(at).map(|&(_, format)| format);
        if format.is_none() && at != indent {
            return None;
        }
        let (unpacked, length) = unpack(&text[at..]);
        let start = text[..at].iter().rposition(|byte| b" \t\"<>(".contains(byte)).map_or(0, |gap| gap + 1);
        let word = line.part(start..at);
        let imported = match unpacked {
            Ok(json) => read(&json, word),
            // Without a prefix, it may be a large grid in letters.
            Err(_) if format.is_none() => return None,
            Err(cause) => Err(word.error(0, cause)),
        };
        Some(Link { imported, format: format.unwrap_or(Format::Fpuzzles), span: start..at + length })
    })
}

/// What the start of a text unpacks to, and how many bytes that takes. On its way a link may have gained percent
/// escapes, and each `+` may have become a space.
fn unpack(text: &[u8]) -> (Result<String, Text>, usize) {
    let mut length = 0;
    let unpacked = lz::unpack(&mut percent_decode(text).map_while(|byte| {
        let value = lz::value(if byte == b' ' { b'+' } else { byte })?;
        length += if text[length] == b'%' { 3 } else { 1 };
        Some(value)
    }));
    let is_padding = |byte: &&u8| lz::value(**byte).is_some() || b"=%".contains(byte);
    (unpacked, length + text[length..].iter().take_while(is_padding).count())
}

/// Reads the JSON of either program. Errors are placed at `at`.
pub(crate) fn read(json: &str, at: Word) -> Result<Imported, ReadError> {
    let root: Value = serde_json::from_str(json)
        .or_else(|error| serde_json::from_str(&loose::to_json(json)).map_err(|_| error))
        .map_err(|error| at.error(0, text!("json-syntax", cause = ReadError::of_json(json, &error).cause)))?;
    if let Some((name, _)) = values::fields(&root).find(|(_, value)| values::list(value).len() > MOST_ITEMS) {
        return Err(at.error(0, text!("setter-list-too-long", name = format!("\"{name:.30}\""), limit = MOST_ITEMS)));
    }
    let import = match (&root["grid"], &root["cells"]) {
        (Value::Array(_), _) => fpuzzles::read(&root),
        (_, Value::Array(_)) => sudokupad::read(&root),
        _ => Err(text!("setter-no-grid")),
    };
    import.map_err(|cause| at.error(0, cause))?.finish().map_err(|error| at.fault(&error))
}

/// Why a link to one of these sites cannot be read, and how to get one that can.
pub(crate) fn short_link(link: &[u8]) -> Option<Text> {
    let after = |host: &str| find(link, host.as_bytes()).map(|at| &link[at + host.len()..]);
    let advice = if let Some(path) = after("f-puzzles.com/") {
        if find(path, b"load=").is_some() {
            return Some(lz::broken());
        }
        text!("link-advice-fpuzzles")
    } else {
        let path = after("sudokupad.app/").or_else(|| after("crackingthecryptic.com/"))?;
        let path = after("puzzleid=").or_else(|| path.strip_prefix(b"sudoku/")).unwrap_or(path);
        if path.starts_with(b"fpuz") {
            return Some(lz::broken());
        } else if path.starts_with(b"scf") && path.len() > 12 {
            return Some(text!("link-scf"));
        }
        let name = path.iter().take(60).take_while(|byte| byte.is_ascii_alphanumeric() || b"-_/".contains(byte));
        let name: String = name.map(|&byte| char::from(byte)).collect();
        text!("link-advice-sudokupad", address = format!("https://sudokupad.app/api/puzzle/{name}"))
    };
    Some(text!("link-on-server", advice))
}
