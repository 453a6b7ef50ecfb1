//! Says why the lines at the front of a run make no grid.

use super::fit::{self, GridAttempt};
use super::row::Row;
use super::table::{Empty, Table};
use crate::format::read::context::Context;
use crate::format::read::single::check_count;
use crate::format::read::split::Style;
use crate::text;

/// A way to see the lines as a grid with faults.
struct FaultyGrid<'a> {
    table: Table<'a>,
    /// The cells in each of its rows.
    widths: Vec<usize>,
}

impl<'a> FaultyGrid<'a> {
    fn new(lines: &'a [Row], style: Style) -> Option<Self> {
        let sample: Vec<&Row> = lines.iter().filter(|row| row.may_hold_cells()).take(7).collect();
        let width = |row: &&Row| row.spans(style).len();
        let votes = |&size: &usize| sample.iter().filter(|row| width(row) == size).count();
        let size = sample.iter().rev().map(width).max_by_key(votes).filter(|&size| size > 0)?;
        let table = Table::new(lines, style, Empty::Rows, size);
        let mut count = 0;
        // Paragraphs are taken while they fit, since bands may stand apart.
        while count < size.min(table.rows.len()) {
            let paragraph = 1 + table.run_from(count + 1);
            let is_alike = table.row(count).spans(style).len().abs_diff(size) <= size / 3 + 1;
            let is_apart = count > 0 && table.is_after_gap(count);
            if is_apart && (count + paragraph > size + 1 || !is_alike) {
                break;
            }
            count += paragraph;
        }
        if count > size && count.is_multiple_of(size) {
            count = size;
        }
        let are_labelled = table.is_labelled(0, count.min(4));
        let spans = |row: &'a Row| if are_labelled { row.labelled_spans(style) } else { row.spans(style) };
        let widths: Vec<usize> = (0..count).map(|index| spans(table.row(index)).len()).collect();
        (count > 0).then_some(Self { table, widths })
    }

    /// The width that most rows have.
    fn usual(&self) -> usize {
        let votes =
            |&width: &usize| (self.widths.iter().filter(|&&other| other == width).count(), width == self.widths.len());
        self.widths.iter().copied().max_by_key(votes).unwrap_or(0)
    }

    fn faults(&self) -> usize {
        let usual = self.usual();
        let cells: usize = self.widths.iter().sum();
        let is_band = self.table.row(0).width() > usual * 2;
        let strays = self.widths.iter().filter(|&&width| width != usual).count();
        let penalty = if is_band || cells == self.widths.len() { 1000 } else { 0 };
        strays + self.widths.len().abs_diff(usual) + penalty
    }
}

/// How many lines at the front are a list of clues, each three digits apart, if that is too large for 3x3 grids.
pub(super) fn triples(lines: &[Row]) -> Option<usize> {
    let is_triple = |row: &&Row| {
        let words = row.spans(Style::Words);
        words.len() == 3
            && row.width() == 3
            && words.iter().all(|word| matches!(row.text()[word.clone()], [b'0'..=b'9']))
    };
    let is_large = |row: &Row| row.text().iter().any(|byte| matches!(byte, b'4'..=b'9'));
    let count = || lines.iter().take_while(is_triple).count();
    (lines.iter().take(8).take_while(is_triple).count() == 8 && lines[..count()].iter().any(is_large)).then(count)
}

/// The error for the lines at the front, whose first row is `first`, and how many lines it covers.
pub(super) fn explain(lines: &[Row], first: usize, context: &Context) -> GridAttempt {
    let grids = fit::styles(lines).into_iter().filter_map(|style| FaultyGrid::new(lines, style));
    let Some(grid) = grids.min_by_key(FaultyGrid::faults).filter(|grid| grid.widths.len() > 1) else {
        let row = &lines[first];
        let at = row.line.word(0..row.end);
        let error = check_count(row.width(), at, context).err().filter(|_| row.width() > 12);
        let message = text!("read-lone-row", count = row.width());
        return (Err(error.unwrap_or_else(|| at.error(0, message))), first + 1);
    };
    let table = &grid.table;
    let usual = grid.usual();
    let count = grid.widths.len();
    let error = if let Some(index) = grid.widths.iter().position(|&width| width != usual) {
        let (row, width) = (table.row(index), grid.widths[index]);
        let spans = row.spans(table.style);
        let at =
            if width > usual { spans[spans.len() - (width - usual)].start } else { row.text().trim_ascii_end().len() };
        row.line.error(at, text!("read-odd-row", line = row.line.number, cells = width, others = count - 1, usual))
    } else {
        let (from, to) = (table.row(0).line.number, table.row(count - 1).line.number);
        let message = text!("read-rows-no-grid", from, to, rows = count, cells = usual, square = count == usual);
        table.row(0).line.error(0, message)
    };
    (Err(error), (table.rows[count - 1] + 1).max(first + 1))
}
