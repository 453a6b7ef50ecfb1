//! Grids that take a line for each row. Lines wait here until it is clear where each grid starts and ends.

mod aligned;
mod errors;
mod fit;
mod row;
mod table;

use fit::GridAttempt;
use row::RowKind;
pub(super) use row::{Row, is_cell_text};

use super::Found;
use super::cells::Cells;
use super::context::Context;
use super::line::Line;
use super::related::is_drawn;
use super::single::{LONG_RUN, check_count};
use super::split::{self, Style};
use crate::format::word::{Span, count_bytes};
use crate::format::{Format, ReadError};
use crate::text;

/// Enough lines for the largest grid, with a rule under each row and labels.
const WINDOW: usize = 140;

/// What the lines at the front turned out to be.
pub(super) enum Piece {
    /// A puzzle, and whether it stands in Simple Sudoku's frame of stars.
    Puzzle(Result<Found, ReadError>, bool),
    Text(Line),
    Gap,
}

/// Why no more lines will join those that wait.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    /// More will.
    Open,
    OtherLine,
    Text,
}

#[derive(Default)]
pub(super) struct Rows(Vec<Row>);

impl Rows {
    pub(super) fn push(&mut self, row: Row) {
        self.0.push(row);
    }

    /// Whether nothing but empty lines waits.
    pub(super) fn is_idle(&self) -> bool {
        self.0.iter().all(Row::is_blank)
    }

    /// Whether 36 characters, which are mostly a 6x6, are here a row of a 36x36: they follow one, or have many symbols.
    pub(super) fn takes_as_longest_row(&self, row: &Row) -> bool {
        let is_long = |row: &Row| matches!(row.spans(Style::Words), [only] if only.len() == LONG_RUN);
        let symbols = row.text().iter().filter(|byte| byte.is_ascii_alphanumeric());
        let has_many = || symbols.fold(0_u128, |seen, byte| seen | 1 << byte).count_ones() > 10;
        is_long(row) && (self.0.last().is_some_and(is_long) || has_many())
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// The next piece that later lines cannot change.
    pub(super) fn next(&mut self, end: End, context: &mut Context) -> Option<Piece> {
        if self.0.is_empty() || end == End::Open && self.0.len() <= WINDOW {
            return None;
        }
        let (taken, first) = self.front(end, context);
        let is_starred = self.0[..first].last().is_some_and(|rule| rule.text().trim_ascii().starts_with(b"*-"));
        let is_grid = matches!(&taken, Some((Ok(found), _)) if found.format != Format::Line);
        // In a list, only a whole grid may take up several lines.
        let is_cut = context.is_list && !is_grid;
        let is_of_first = |(result, _): &GridAttempt| {
            result.as_ref().map_or_else(|error| error.line, |found| found.line) == self.0[0].line.number
        };
        match taken.filter(|taken| !is_cut || is_of_first(taken)) {
            Some((result, count)) => {
                let count = if is_cut { 1 } else { count };
                for row in self.0.drain(..count) {
                    if is_grid {
                        context.unused.text(row.line.number, row.beside());
                    }
                }
                Some(Piece::Puzzle(result, is_starred))
            }
            None if first > 0 && !is_cut => {
                self.0.drain(..first);
                Some(Piece::Gap)
            }
            None => {
                let row = self.0.remove(0);
                let is_gap = row.text().trim_ascii().is_empty() || row.is_header() && !is_cut;
                Some(if is_gap { Piece::Gap } else { Piece::Text(row.line) })
            }
        }
    }

    /// The puzzle at the front, if there is one, and how many lines there have no cells.
    fn front(&self, end: End, context: &mut Context) -> (Option<GridAttempt>, usize) {
        let (lines, is_open) = (&self.0[..self.0.len().min(WINDOW)], self.0.len() > WINDOW);
        let Some(first) = lines.iter().position(|row| row.may_hold_cells()) else {
            // Among puzzles on a line each, bare commas are only a table's empty rows.
            let is_table = context.is_list || context.columns.of_puzzles().is_some() || context.follows_line();
            let is_padding = is_table && lines.iter().all(|row| row.spans(Style::Words).is_empty());
            let taken = fit::grid(lines, is_open, context).filter(|(result, _)| result.is_ok() && !is_padding);
            return (taken, if is_open { WINDOW / 2 } else { lines.len() });
        };
        let (row, rest) = (&lines[first], &lines[first..]);
        let may_be_tiny = end != End::OtherLine && context.previous.is_none_or(|previous| previous.size <= 3);
        let small = OneLineChance::of(rest, may_be_tiny, context);
        let is_line = row.small().is_some() || is_broken(row) || has_asked_length(row, context);
        let as_line = |context: &mut Context| (read_small(row, context), first + 1);
        let taken = if let Some(count) = errors::triples(&self.0[first..]) {
            let cause = text!("read-triples");
            Some((Err(row.line.error(0, cause)), first + count))
        } else if small == OneLineChance::Sure && is_line {
            Some(as_line(context))
        } else if is_header_of_labels(rest) || is_lone_text(rest) {
            None
        } else if let Some(taken) = fit::grid(lines, is_open, context) {
            Some(taken)
        } else if small == OneLineChance::Likely && is_line {
            Some(as_line(context))
        } else {
            (!is_text(rest) || is_truncated(row, context)).then(|| errors::explain(lines, first, context))
        };
        (taken, first)
    }
}

/// Whether short lines are each a puzzle, as 16 characters are a 4x4, and not rows of a larger one.
#[derive(Clone, Copy, PartialEq)]
enum OneLineChance {
    No,
    /// Unless they make a grid.
    Likely,
    Sure,
}

impl OneLineChance {
    fn of(lines: &[Row], may_be_tiny: bool, context: &Context) -> Self {
        let is_asked_otherwise = context.options.from.is_some_and(|from| is_drawn(from) && from != Format::Csv);
        // The rule that closes a frame of dots is no empty puzzle.
        let is_rule = lines[0].is_dots() && context.previous.is_some_and(|last| is_drawn(last.format));
        if is_asked_otherwise || is_rule {
            return Self::No;
        }
        if context.is_from(Format::Line) || has_asked_length(&lines[0], context) {
            return Self::Sure;
        }
        let rows = || lines.iter().filter(|row| row.may_hold_cells());
        let Some(size) = rows().take(2).find_map(Row::small).map(|small| small.size) else { return Self::No };
        let sample = || rows().take((size * size).max(4));
        let smalls = || sample().filter_map(Row::small).filter(|small| small.size == size);

        let is_most = match size {
            ..=3 => may_be_tiny && smalls().filter(|small| !small.clashes).count() == sample().count(),
            _ => smalls().count() * 2 >= sample().count(),
        };
        let continues = context.previous.is_some_and(|last| last.size == size && last.format == Format::Line);
        if !is_most || context.size.is_some_and(|asked| asked != size) {
            Self::No
        } else if continues || smalls().any(|small| small.is_sure) {
            Self::Sure
        } else {
            Self::Likely
        }
    }
}

fn has_asked_length(row: &Row, context: &Context) -> bool {
    // A row of pencil marks with every candidate is as long.
    context.size.is_some_and(|size| size * size == row.width() && (size == 1 || row.spans(Style::Words).len() != size))
}

/// Whether a line is what is left of one in a list of one-line puzzles.
fn is_truncated(row: &Row, context: &Context) -> bool {
    context.follows_line() && row.kind == RowKind::Cells && matches!(row.spans(Style::Words), [only] if only.len() >= 5)
}

fn read_small(row: &Row, context: &mut Context) -> Result<Found, ReadError> {
    let style = row.own_style();
    check_count(row.width(), row.line.word(0..row.end), context)?;
    let cells = Cells { are_packed: style.is_packed(), ..Cells::new(row.words(row.spans(style)), Format::Line) };
    let mut found = cells.read(context)?;
    found.set_default_title(Some(row.beside().trim_start_matches(['#', '/']).trim().to_owned()));
    Ok(found)
}

/// Whether the first line labels the columns and the next ones label their rows, which would pass for a larger grid.
fn is_header_of_labels(lines: &[Row]) -> bool {
    let rows = || lines[1..].iter().filter(|row| row.has_symbols()).take(4);
    let labels: Vec<Option<usize>> = rows().map(|row| row.label().map(|(number, _)| number)).collect();
    row::is_counting(&labels) && lines[0].is_header()
}

/// Whether the first line is letters that are not laid out like the next line's, so that no grid is worth looking for.
fn is_lone_text(lines: &[Row]) -> bool {
    let Some(next) = lines[1..].iter().find(|row| row.may_hold_cells()) else { return false };
    let differs = |style: Style| lines[0].spans(style).len() != next.spans(style).len();
    let has_fields = split::separator(lines[0].text()).is_some() || lines[0].text().contains(&b'|');
    lines[0].kind == RowKind::Letters
        && !has_fields
        && differs(Style::Words)
        && differs(Style::Characters)
        && is_text(lines)
}

/// Whether a line has too many cells to be a number or a date that stands over a puzzle.
fn is_broken(row: &Row) -> bool {
    let cells = row.spans(Style::Characters).len();
    let fields = split::separator(row.text()).map_or(&[][..], |separator| row.spans(Style::Fields(separator)));
    let is_table = fields.len() > 3 && fields.iter().filter(|field| !Span::is_empty(field)).count() > 1;
    let is_decorated =
        row.text().windows(3).any(|run| run == b"===" || run == b"---") && row.spans(Style::Words).len() <= 4;
    let has_enough =
        cells >= 12 || is_table || cells >= 5 && count_bytes(row.text(), |byte| byte == b'.' || byte == b'_') > 2;
    row.kind == RowKind::Cells && has_enough && !(is_decorated && row.spans(Style::Words).len() > 1)
}

/// Whether the first line, with which no grid starts, is a title or labels, and not a part of a broken grid.
fn is_text(lines: &[Row]) -> bool {
    let row = &lines[0];
    let mut next = lines[1..].iter().filter(|row| row.may_hold_cells());
    if row.is_header() {
        true
    } else if row.kind == RowKind::Letters {
        let is_alike = |next: &&Row| next.kind == row.kind && next.end == row.end && next.width() == row.width();
        next.take(3).filter(is_alike).count() < 3
    } else {
        let is_alike =
            |next: &Row| next.kind != RowKind::Letters && next.width().abs_diff(row.width()) <= next.width() / 3;
        !(is_broken(row) || row.width() > 2 && next.next().is_some_and(is_alike))
    }
}
