//! A table with a puzzle in each row, and perhaps a header that names its columns.

use super::line::Line;
use super::split;
use super::unused::Unused;
use crate::format::word::Span;

/// The header's names.
#[derive(Default)]
pub(crate) struct Columns(Vec<String>);

impl Columns {
    pub(super) fn named_by(line: &Line) -> Self {
        let fields = split::fields(&line.text, split::separator(&line.text).unwrap_or(b','));
        Self(fields.into_iter().map(|field| split::unquoted(line.written(field))).collect())
    }

    /// Whether a line is a header beyond doubt, though it is all letters as a row may be.
    pub(super) fn is_header(line: &Line) -> bool {
        let has_words = line.text.windows(4).any(|run| run.iter().all(u8::is_ascii_alphabetic));
        let columns = if has_words && line.text.len() < 200 { Self::named_by(line) } else { Self::default() };
        let is_known = columns.of_puzzles().is_some() || columns.0.iter().any(|name| is_title_key(name));
        is_known && columns.0.len() > 1 && !line.text.iter().any(u8::is_ascii_digit)
    }

    /// The column that holds the puzzles.
    pub(super) fn of_puzzles(&self) -> Option<usize> {
        self.0.iter().position(|name| {
            ["puzzle", "quiz", "question"]
                .iter()
                .any(|key| name.get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key)))
        })
    }

    /// If a line is a row of the table, where its puzzle should stand.
    pub(super) fn puzzle_field(&self, line: &Line) -> Option<Span> {
        let column = self.of_puzzles()?;
        let fields = split::fields(&line.text, split::separator(&line.text)?);
        let is_data = fields.len() == self.0.len() && line.text.iter().any(u8::is_ascii_digit);
        is_data.then(|| fields[column].clone())
    }

    /// The title among the fields of a row that are not `used`: the one under such a name, or else the first in words.
    /// With `kept`, the fields other than the puzzle and its title go there.
    pub(super) fn title(
        &self,
        line: &Line,
        separator: u8,
        used: &[Span],
        unused: &mut Unused,
        mut kept: Option<&mut Vec<(String, String)>>,
    ) -> Option<String> {
        let is_free = |field: &Span| !used.iter().any(|span| span.start < field.end && field.start < span.end);
        // A solution or a hash may be among those that are used, but has fewer blanks.
        let blanks = |span: &&Span| line.text[(*span).clone()].iter().filter(|byte| b".0".contains(byte)).count();
        let own = kept.as_ref().and_then(|_| used.iter().rev().max_by_key(blanks));
        let mut title = None;
        for (index, field) in split::fields(&line.text, separator).into_iter().enumerate() {
            let (text, name) = (line.written(field.clone()), self.0.get(index));
            let is_words = || self.0.is_empty() && text.contains(|c: char| c.is_alphabetic() || c == '#');
            let has_text = !field.is_empty() && is_free(&field);
            let is_title = title.is_none() && name.map_or_else(|| has_text && is_words(), |name| is_title_key(name));
            match (name, &mut kept) {
                _ if is_title => title = has_text.then(|| split::field_text(line, separator, index)),
                _ if own.is_some_and(|own| field.start < own.end && own.start < field.end) => {}
                (_, Some(kept)) => {
                    let name = name.filter(|name| !name.is_empty()).cloned().unwrap_or_else(|| unnamed(index));
                    kept.push((name, split::field_text(line, separator, index)));
                }
                _ if !has_text => {}
                (Some(name), None) => unused.part("column", &name.to_ascii_lowercase()),
                (None, None) => unused.text(line.number, text),
            }
        }
        title
    }
}

/// A column with no name goes by its letters, as in a spreadsheet.
fn unnamed(index: usize) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
    let before = (index / 26).checked_sub(1).map_or_else(|| "column ".to_owned(), unnamed);
    format!("{before}{}", letter(index))
}

pub(super) fn is_title_key(key: &str) -> bool {
    ["title", "name", "label", "description"].iter().any(|name| key.eq_ignore_ascii_case(name))
}
