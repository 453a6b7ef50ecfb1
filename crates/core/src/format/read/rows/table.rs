//! The lines at the front of a run, seen as a table that is cut in one style.

use super::row::{Row, RowKind, is_counting, label_number};
use crate::format::read::cells::{Cells, Token};
use crate::format::read::split::Style;
use crate::format::symbols::is_blank;
use crate::format::word::{Span, Word};
use crate::format::{Format, is_square};

/// More empty columns than this on the left of a grid are its own.
const MAX_MARGIN: usize = 3;

/// What rows with nothing in them mean.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Empty {
    /// They are rows of blanks.
    Rows,
    /// They only space the others out.
    Padding,
    /// They are rows inside the grid, but may be padding before and after it.
    RowsWithin,
    /// The same, and so are empty lines, since trailing empty fields were cut off.
    LinesWithin,
}

pub(super) struct Table<'a> {
    pub(super) lines: &'a [Row],
    pub(super) style: Style,
    pub(super) empty: Empty,
    pub(super) size: usize,
    /// Which lines are rows.
    pub(super) rows: Vec<usize>,
}

impl<'a> Table<'a> {
    pub(super) fn new(lines: &'a [Row], style: Style, empty: Empty, size: usize) -> Self {
        let mut blanks = vec![b'.'];
        for row in lines.iter().filter(|row| row.has_symbols()).take(size) {
            let marks = row.spans(style).iter().filter(|span| span.len() <= 2).map(|span| &row.text()[span.clone()]);
            for &mark in marks.flatten().filter(|&&byte| is_blank(byte)) {
                if !blanks.contains(&mark) {
                    blanks.push(mark);
                }
            }
        }
        let mut table = Self { lines, style, empty, size, rows: Vec::new() };
        table.rows = (0..lines.len()).filter(|&index| table.is_row(&lines[index], &blanks)).collect();
        table
    }

    /// Tells a row of blanks from a rule, given the blanks that the other rows use.
    fn is_row(&self, row: &Row, blanks: &[u8]) -> bool {
        if row.kind != RowKind::Bare {
            return row.has_symbols() || self.empty == Empty::LinesWithin;
        }
        let spans = row.spans(self.style);
        if self.is_empty(row) {
            return self.style.is_fields() && self.empty != Empty::Padding && spans.len() > 1;
        }
        let is_blank =
            |span: &Span| span.len() <= 2 && row.text()[span.clone()].iter().all(|byte| blanks.contains(byte));
        let slack = if row.is_dots() { 2 } else { 0 };
        let is_wide_enough = self.style.is_fields() || spans.len().abs_diff(self.size) <= slack;
        (row.is_dots() || self.empty != Empty::Padding) && is_wide_enough && spans.iter().all(is_blank)
    }

    pub(super) fn is_empty(&self, row: &Row) -> bool {
        row.spans(self.style).iter().all(Span::is_empty)
    }

    pub(super) fn row(&self, index: usize) -> &'a Row {
        &self.lines[self.rows[index]]
    }

    /// Whether a grid could end before this row: at an empty line, or where two frames meet.
    pub(super) fn is_after_gap(&self, index: usize) -> bool {
        let between = &self.lines[self.rows[index - 1] + 1..self.rows[index]];
        between.len() > 1 || between.iter().any(|line| self.is_empty(line))
    }

    /// How many rows from `start` on follow the one before without a break, and look like it.
    pub(super) fn run_from(&self, start: usize) -> usize {
        let continues = |&index: &usize| {
            let row = self.row(index);
            let width = row.spans(self.style).len();
            let is_alike = match self.style {
                Style::Fields(_) | Style::Bars if self.is_empty(row) => self.empty == Empty::Rows,
                Style::Fields(_) | Style::Bars => width > 1 || row.width() <= 2,
                _ => width.abs_diff(self.size) <= self.size / 3 + 1,
            };
            let is_title =
                row.kind == RowKind::Letters && self.row(index - 1).kind != RowKind::Letters && width != self.size;
            is_alike && !is_title && !self.is_after_gap(index)
        };
        (start..self.rows.len()).take_while(continues).count()
    }

    /// Whether the rows from `start` on are numbered or lettered in order.
    pub(super) fn is_labelled(&self, start: usize, count: usize) -> bool {
        let label = |index: usize| self.row(index).label().map(|(number, _)| number);
        start + count <= self.rows.len() && is_counting(&(start..start + count).map(label).collect::<Vec<_>>())
    }

    /// Whether what follows the grid that ends before row `end` is nothing, labels, or more whole grids.
    fn ends_well(&self, end: usize, is_open: bool) -> bool {
        let run = self.run_from(end);
        let to_header = (end..end + run).position(|index| self.row(index).is_header());
        run.is_multiple_of(self.size) || to_header == Some(0) || is_open && end + run + 2 >= self.rows.len()
    }

    /// The grids that the rows from `start` on could be, the likeliest last.
    pub(super) fn grids(&self, start: usize, is_open: bool) -> Vec<Cells<'a>> {
        let size = self.size;
        if start + size > self.rows.len() {
            return Vec::new();
        }
        let rows: Vec<&Row> = (start..start + size).map(|index| self.row(index)).collect();
        let labelled = self.is_labelled(start, size).then(|| self.squares(&rows, true)).flatten();
        let Some(squares) = labelled.or_else(|| self.squares(&rows, false)) else { return Vec::new() };
        if !self.ends_well(start + size, is_open) {
            return Vec::new();
        }
        let is_framed = rows[0].stacks(Style::Words) > 1;
        let format = match self.style {
            Style::Fields(separator) if separator != b'|' => Format::Csv,
            _ if is_framed => Format::Grid,
            _ => Format::Rows,
        };
        let (are_packed, box_shape) = (self.style.is_packed(), self.box_shape(start));
        squares.into_iter().map(|words| Cells { words, format, are_packed, box_shape }).collect()
    }

    fn squares(&self, rows: &[&'a Row], are_labelled: bool) -> Option<Vec<Vec<Word<'a>>>> {
        let size = self.size;
        let spans = |row: &&'a Row| if are_labelled { row.labelled_spans(self.style) } else { row.spans(self.style) };
        let mut spans: Vec<&[Span]> = rows.iter().map(spans).collect();
        let last_labels =
            rows.iter().zip(&spans).map(|(row, spans)| match Token::of(&row.text()[spans.last()?.clone()]) {
                Token::Symbol(byte) => label_number(&[byte]),
                Token::Number(number) => Some(usize::from(number)),
                _ => None,
            });
        if spans.iter().all(|spans| spans.len() == size + 1) && is_counting(&last_labels.collect::<Vec<_>>()) {
            spans.iter_mut().for_each(|spans| *spans = &spans[..size]);
        }
        let columns: Vec<usize> = if spans.iter().all(|spans| spans.len() == size) {
            (0..size).collect()
        } else if self.style.is_fields() {
            grid_columns(&spans, size)?
        } else {
            return None;
        };
        let cell = |row: &'a Row, span: Option<&Span>| row.line.word(span.cloned().unwrap_or(row.end..row.end));
        // A sheet may have a margin, which looks like an empty first column, and lack an empty last one.
        let is_empty = |at: &&usize| spans.iter().all(|spans| spans.get(**at).is_none_or(Span::is_empty));
        let may_have_margin = matches!(self.style, Style::Fields(b',' | b';' | b'\t')) && !are_labelled;
        let margin = if may_have_margin { columns.iter().take_while(is_empty).count() % size } else { 0 };
        let square = |shift: usize| {
            let row = |(&row, &spans): (&&'a Row, &&'a [Span])| {
                columns.iter().map(move |&at| cell(row, spans.get(at + shift)))
            };
            rows.iter().zip(&spans).flat_map(row).collect()
        };
        Some((0..=margin.min(MAX_MARGIN)).rev().map(square).collect())
    }

    /// The boxes that rules and bars mark out, if they agree.
    fn box_shape(&self, start: usize) -> Option<[usize; 2]> {
        let size = self.size;
        let is_break = |row: usize| self.rows[start + row] > self.rows[start + row - 1] + 1;
        let tall = (1..size).find(|&row| is_break(row)).filter(|&tall| tall > 1 && size.is_multiple_of(tall))?;
        let stacks = self.row(start).stacks(self.style);
        let is_regular = (1..size).all(|row| is_break(row) == row.is_multiple_of(tall));
        let is_near_square = tall * tall * 2 >= size && tall * tall <= size * 2;
        (is_regular && (stacks == tall || stacks == 1 && is_near_square)).then_some([tall, size / tall])
    }
}

/// Which columns of a spreadsheet hold the grid, when there are empty ones to spare or trailing ones were cut off.
fn grid_columns(rows: &[&[Span]], size: usize) -> Option<Vec<usize>> {
    let width = rows.iter().map(|row| row.len()).max()?;
    let short: Vec<usize> = (0..rows.len()).filter(|&row| rows[row].len() < width).collect();
    let ends_empty = |row: &&[Span]| row.len() > 1 && row.last().is_some_and(Span::is_empty);
    let has_empty = rows.iter().any(|row| row.iter().take(row.len().saturating_sub(1)).any(Span::is_empty));
    let is_cut = !rows.iter().any(ends_empty) || short == [size - 1] || short.len() > 2;
    let is_spare = short.iter().all(|&row| rows[row].len() >= size);
    let is_sheet = is_spare || has_empty && is_cut;
    if !is_sheet || width < size && (short.is_empty() || !is_square(size)) {
        return None;
    }
    let is_used = |&column: &usize| rows.iter().any(|row| row.get(column).is_some_and(|span| !span.is_empty()));
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    let (first, end) = (*used.first()?, used.last()? + 1);
    if used.len() == size {
        Some(used)
    } else if end - first <= size {
        Some((end.max(size) - size..end.max(size)).collect())
    } else {
        None
    }
}
