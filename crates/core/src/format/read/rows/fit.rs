//! Finds the grid at the front of a run of lines, by trying each way to cut them.

use super::aligned;
use super::row::{Row, RowKind};
use super::table::{Empty, Table};
use crate::format::read::Found;
use crate::format::read::cells::Cells;
use crate::format::read::context::Context;
use crate::format::read::split::Style;
use crate::format::word::{LOST, Span};
use crate::format::{Format, ReadError};
use crate::grid::MAX_SIZE;
use crate::text;

/// A result, and how many lines it takes up.
pub(super) type GridAttempt = (Result<Found, ReadError>, usize);

/// The styles that these lines could be cut in.
pub(super) fn styles(lines: &[Row]) -> Vec<Style> {
    let sample = || lines.iter().filter(|row| row.kind != RowKind::Blank).take(6);
    let has_empty_fields =
        sample().any(|row| row.has_symbols() && matches!(row.own_style(), Style::Fields(b',' | b';')));
    let is_barred = |row: &Row| matches!(row.text().trim_ascii(), [b'|', .., b'|']);
    let applies = |style: &Style| match *style {
        Style::Fields(b'|') => sample().any(|row| row.has_symbols() && row.text().contains(&b'|') && !is_barred(row)),
        Style::Bars => sample().any(|row| row.text().contains(&b'|')),
        Style::Lossy => sample().any(|row| row.text().contains(&LOST)),
        Style::Fields(separator) => sample().any(|row| row.text().contains(&separator)),
        Style::Framed => sample().any(|row| row.has_symbols() && row.text().iter().any(|byte| b".0_".contains(byte))),
        _ => !has_empty_fields,
    };
    Style::ALL.into_iter().filter(applies).collect()
}

/// The sizes worth trying, likeliest first.
fn sizes(lines: &[Row], style: Style, context: &Context) -> Vec<usize> {
    let mut sizes = Vec::new();
    if let Some(size) = context.size {
        sizes.push(size);
    }
    if style.is_fields() {
        let paragraph = || lines.iter().skip_while(|row| row.is_blank()).take_while(|row| !row.is_blank());
        let width = paragraph().take(MAX_SIZE).map(|row| row.spans(style).len()).max().unwrap_or(0);
        let filled = |row: &Row| row.spans(style).iter().filter(|span| !Span::is_empty(span)).count();
        // A 9x9 with an empty row and column beside it is no 10x10.
        if paragraph().map(filled).sum::<usize>() >= 17 && width > 9 {
            sizes.push(9);
        }
        let with_symbols = paragraph().filter(|row| row.has_symbols()).count();
        sizes.extend([width, width.saturating_sub(1), width.saturating_sub(2), with_symbols, paragraph().count(), 9]);
    } else if let Some(row) = lines.iter().find(|row| row.may_hold_cells()) {
        let labelled = row.labelled_spans(style).len();
        sizes.extend([row.spans(style).len(), labelled, labelled.saturating_sub(1)]);
    }
    let least = if context.size == Some(1) { 1 } else { 2 };
    let is_new = |&index: &usize| (least..=MAX_SIZE).contains(&sizes[index]) && !sizes[..index].contains(&sizes[index]);
    (0..sizes.len()).filter(is_new).map(|index| sizes[index]).collect()
}

/// The grid at the front of `lines`. It is an error if lines have a grid's shape, but hold something else.
pub(super) fn grid(lines: &[Row], is_open: bool, context: &mut Context) -> Option<GridAttempt> {
    let mut failure: Option<(usize, GridAttempt)> = None;
    for style in styles(lines) {
        let meanings: &[Empty] = if style.is_fields() {
            &[Empty::Rows, Empty::Padding, Empty::RowsWithin, Empty::LinesWithin]
        } else {
            &[Empty::Rows, Empty::Padding]
        };
        for size in sizes(lines, style, context) {
            for &empty in meanings {
                match placed(&Table::new(lines, style, empty, size), is_open, context) {
                    Some(taken @ (Ok(_), _)) => return Some(taken),
                    // A band of a larger grid is square too, so the largest failure is the one to report.
                    Some(taken) if failure.as_ref().is_none_or(|(other, _)| size > *other) => {
                        failure = Some((size, taken));
                    }
                    _ => {}
                }
            }
        }
    }
    let other = aligned::grid(lines).or_else(|| wrapped(lines));
    let other = other.and_then(|(cells, count)| Some((Ok(cells.read(context).ok()?), count)));
    let has_cells = |count: usize| lines[..count].iter().any(|row| row.kind == RowKind::Cells);
    let is_band = |size: usize| lines.iter().any(|row| row.has_symbols() && row.width() >= size * size);
    other.or(failure.filter(|(size, (_, count))| has_cells(*count) && !is_band(*size)).map(|(_, taken)| taken))
}

/// The grid in a table. Empty rows and columns before it may be its own or padding: the boxes tell which.
fn placed(table: &Table, is_open: bool, context: &mut Context) -> Option<GridAttempt> {
    let may_be_padding = matches!(table.empty, Empty::RowsWithin | Empty::LinesWithin);
    let leading = (0..table.rows.len()).take_while(|&row| may_be_padding && table.is_empty(table.row(row))).count();
    if leading == table.rows.len() {
        return None;
    }
    let (mut readings, mut is_shifted) = (Vec::new(), false);
    let is_consistent = |result: &Result<Found, _>| result.as_ref().is_ok_and(Found::is_consistent);
    for start in leading.saturating_sub(table.size - 1)..=leading {
        let mut results: Vec<_> = table.grids(start, is_open).iter().map(|cells| cells.read(context)).collect();
        let is_overruled = results.len() > 1 && !results.last().is_some_and(is_consistent);
        keep_consistent(&mut results, &is_consistent);
        is_shifted |= is_overruled || results.len() > 1;
        readings.extend(results.pop().map(|result| (result, table.rows[start + table.size - 1] + 1)));
    }
    keep_consistent(&mut readings, &|(result, _)| is_consistent(result));
    let is_doubtful = readings.len() > 1;
    let (mut result, count) = readings.pop()?;
    if let Ok(found) = &mut result {
        if is_doubtful {
            found.note(text!("note-spare-rows", size = table.size, line = found.line));
        }
        if is_shifted {
            let is_empty = found.puzzle.givens().iter().step_by(table.size).all(|&digit| digit == 0);
            found.note(text!("note-empty-column", margin = !is_empty));
        }
        if table.row(leading).is_header() && !found.is_consistent() {
            found.note(text!("note-labels"));
        }
        // Empty lines are weak evidence for rows, so they must not make digits clash.
        if table.empty == Empty::LinesWithin && !(is_cut_off(table) && found.is_consistent()) {
            return None;
        }
    }
    Some((result, count))
}

/// Drops the readings whose digits clash, unless all do.
fn keep_consistent<T>(readings: &mut Vec<T>, is_consistent: &dyn Fn(&T) -> bool) {
    if readings.len() > 1 && readings.iter().any(is_consistent) {
        readings.retain(is_consistent);
    }
}

fn is_cut_off(table: &Table) -> bool {
    let rows = || {
        table.lines.iter().filter(|row| row.has_symbols()).take(table.size / 2 + 1).map(|row| row.spans(table.style))
    };
    rows().all(|spans| !spans.last().is_some_and(Span::is_empty))
        && rows().any(|spans| spans.iter().any(Span::is_empty))
}

/// Cells that run on over lines of one length which are not rows: 3 lines of 27, say, or a number a line.
fn wrapped(lines: &[Row]) -> Option<(Cells<'_>, usize)> {
    let skipped = lines.iter().take_while(|row| row.is_blank()).count();
    let count = lines[skipped..].iter().take_while(|row| row.kind == RowKind::Cells || row.is_dots()).count();
    let rows = &lines[skipped..skipped + count];
    let (last, full) = rows.split_last()?;
    [Style::Words, Style::Characters].into_iter().find_map(|style| {
        let width = full.first()?.spans(style).len();
        let total = width * full.len() + last.spans(style).len();
        let size = total.isqrt();
        let is_even = full.iter().all(|row| row.spans(style).len() == width) && last.spans(style).len() <= width;
        let is_grid = size * size == total && matches!(size, 9 | 16 | 25) && (width == 1 || width >= size * 2);
        let words = || rows.iter().flat_map(|row| row.words(row.spans(style))).collect();
        let cells = || Cells { are_packed: style.is_packed(), ..Cells::new(words(), Format::Rows) };
        (is_even && is_grid).then(|| (cells(), skipped + count))
    })
}
