//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.

use crate::format::read::MAX_BYTES;
use crate::format::read::cells::Contents;
use crate::format::read::line::{Line, Word, find};
use crate::format::read::options::Context;
use crate::format::read::single::{Results, check_count, read_run};
use crate::format::{Format, Found, ReadError};
use crate::grid::{Digit, Puzzle};

pub(crate) const HEAD: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoqed</name>\n";
pub(crate) const FOOT: &str = "</opensudoku>\n";

const ENTITIES: [(&str, char); 5] = [("&amp;", '&'), ("&lt;", '<'), ("&gt;", '>'), ("&quot;", '"'), ("&apos;", '\'')];

/// Reads a tag at a time, so a file of any length streams. It knows no entities but XML's own five.
#[derive(Default)]
pub(crate) struct Xml {
    is_in_root: bool,
    /// The tag that is being read, from its `<`, or else the text since the last one.
    pending: String,
    quote: Option<char>,
    /// Where the tag starts.
    line: usize,
    column: usize,
    /// The collection's name, and how many games it has had.
    name: String,
    games: usize,
}

impl Xml {
    pub(crate) fn opens(line: &Line) -> bool {
        line.text.trim_ascii_start().starts_with(b"<")
            && (find(&line.text, b"<opensudoku").is_some() || find(&line.text, b"<game ").is_some())
    }

    pub(crate) fn is_open(&self) -> bool {
        self.is_in_root || self.pending.starts_with('<')
    }

    /// Ends the file, which is an error in the middle of a tag.
    pub(crate) fn close(&mut self) -> Option<ReadError> {
        let ended = std::mem::take(self);
        ended.pending.starts_with('<').then(|| ReadError::new(ended.line, ended.column, "this tag is never closed"))
    }

    pub(crate) fn feed(&mut self, line: &Line, context: &mut Context) -> Results {
        let mut results = Vec::new();
        for (index, character) in line.raw.chars().chain([' ']).enumerate() {
            let is_in_tag = self.pending.starts_with('<');
            let terminator =
                [("<!--", "--"), ("<![", "]]")].into_iter().find(|(start, _)| self.pending.starts_with(start));
            match character {
                '<' if !is_in_tag => {
                    let text = std::mem::replace(&mut self.pending, "<".to_owned());
                    if self.name == "<" {
                        self.name = short(&unescape(&text));
                    }
                    (self.line, self.column) = (line.number, index + 1);
                }
                '>' if is_in_tag
                    && self.quote.is_none()
                    && terminator.is_none_or(|(_, end)| self.pending.ends_with(end)) =>
                {
                    let tag = std::mem::take(&mut self.pending);
                    results.extend(self.read_tag(&tag, context));
                }
                _ if self.pending.len() > MAX_BYTES => {
                    let message = format!("the tag is larger than the limit of {} MB", MAX_BYTES >> 20);
                    results.push(Err(ReadError::new(self.line, self.column, message)));
                    *self = Self::default();
                    break;
                }
                _ => {
                    if is_in_tag && terminator.is_none() && matches!(character, '"' | '\'') {
                        self.quote = self.quote.map_or(Some(character), |open| (open != character).then_some(open));
                    }
                    self.pending.push(character);
                }
            }
        }
        results
    }

    fn read_tag(&mut self, tag: &str, context: &mut Context) -> Option<Result<Found, ReadError>> {
        match tag[1..].split(char::is_whitespace).next()? {
            "opensudoku" => self.is_in_root = true,
            "/opensudoku" => self.is_in_root = false,
            // No name can be this, so it marks that the next text is one.
            "name" => "<".clone_into(&mut self.name),
            "folder" => {
                (self.name, self.games) = (attribute(tag, "name").map(|(_, name)| short(&name)).unwrap_or_default(), 0)
            }
            "game" | "game/" => return Some(self.read_game(tag, context)),
            _ => {}
        }
        None
    }

    fn read_game(&mut self, tag: &str, context: &mut Context) -> Result<Found, ReadError> {
        self.games += 1;
        let missing = || ReadError::new(self.line, self.column, "this game has no data");
        let (offset, data) = attribute(tag, "data").ok_or_else(missing)?;
        let column = self.column + tag[..offset].chars().count();
        let word = Word { text: data.trim().as_bytes(), line: self.line, column };
        let mut found = if data.contains('|') { read_saved(word, context) } else { read_run(word, context) }?;
        found.format = Format::Opensudoku;
        let numbered = || (!self.name.is_empty()).then(|| format!("{} {}", self.name, self.games));
        found.entitle(attribute(tag, "note").map(|(_, note)| note).or_else(numbered));
        Ok(found)
    }
}

/// A name as it is repeated in each title.
fn short(name: &str) -> String {
    name.trim().chars().take(200).collect()
}

/// A game in progress: after a line with a version, `value|notes|editable|` for each cell.
fn read_saved(data: Word, context: &mut Context) -> Result<Found, ReadError> {
    let cells = data.text.rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
    let fields: Vec<&[u8]> = cells.split(|&byte| byte == b'|').collect();
    let (mut contents, mut entries): (_, Vec<Digit>) = (Contents::default(), Vec::new());
    for cell in fields.as_chunks().0 {
        let &[&[value @ b'0'..=b'9'], notes, &[editable @ (b'0' | b'1')]] = cell else {
            return Err(
                data.error(0, format!("cell {} of this saved game is not value|notes|editable", entries.len() + 1))
            );
        };
        contents.givens.push(if editable == b'0' { value - b'0' } else { 0 });
        entries.push(value - b'0');
        if !matches!(notes, b"-" | b"0" | b"") {
            contents.notes =
                vec!["The player's notes in a saved game are passed over, since they may be partial.".to_owned()];
        }
    }
    check_count(entries.len(), data, context)?;
    Contents { entries: Some(entries), ..contents }.into_found(context, Format::Opensudoku, None, data)
}

/// Where in a tag an attribute's value starts, and what it says.
fn attribute(tag: &str, wanted: &str) -> Option<(usize, String)> {
    let mut rest = tag;
    loop {
        let (before, after) = rest.split_once('=')?;
        let after = after.trim_start();
        let quote = after.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let value;
        (value, rest) = after[1..].split_once(quote)?;
        if before.split_whitespace().next_back() == Some(wanted) {
            return Some((tag.len() - after.len() + 1, unescape(value)));
        }
    }
}

fn unescape(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(start) = rest.find('&') {
        plain += &rest[..start];
        rest = &rest[start..];
        let entity = rest.bytes().take(10).position(|byte| byte == b';').map_or("&", |end| &rest[..=end]);
        let named = ENTITIES.iter().find(|(name, _)| *name == entity).map(|&(_, character)| character);
        let number = entity.strip_prefix("&#").map(|number| number.trim_end_matches(';'));
        let code = number.and_then(|number| {
            number.strip_prefix('x').map_or(number.parse(), |hex| u32::from_str_radix(hex, 16)).ok()
        });
        let (character, length) =
            named.or(code.and_then(char::from_u32)).map_or(('&', 1), |known| (known, entity.len()));
        plain.push(character);
        rest = &rest[length..];
    }
    plain + rest
}

/// Text that stays text in XML. Characters that XML forbids become spaces.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match ENTITIES.iter().find(|&&(_, special)| special == character) {
            Some((entity, _)) => escaped += entity,
            None if character.is_control() || matches!(character, '\u{FFFE}' | '\u{FFFF}') => escaped.push(' '),
            None => escaped.push(character),
        }
    }
    escaped
}

/// `puzzle` is a 9x9.
pub(crate) fn write(puzzle: &Puzzle, title: &str) -> String {
    let data: String = puzzle.givens().iter().map(|&digit| char::from(b'0' + digit)).collect();
    format!("  <game data=\"{data}\" note=\"{}\" />\n", escape(title))
}
