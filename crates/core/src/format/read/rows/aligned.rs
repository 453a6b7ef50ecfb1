//! Grids whose blanks are spaces, or were lost with the frame, so that only its column tells which cell a digit is in.

use super::row::{Row, RowKind};
use crate::format::Format;
use crate::format::read::cells::Cells;
use crate::format::read::split;
use crate::format::symbols::is_symbol;
use crate::format::word::{LOST, Span, spans};
use crate::grid::MAX_SIZE;

/// The grid in the first paragraph of `lines`, and how many lines it takes up.
pub(super) fn grid(lines: &[Row]) -> Option<(Cells<'_>, usize)> {
    let is_gap = |row: &&Row| row.text().len() < 4 && row.is_blank();
    let skipped = lines.iter().take_while(is_gap).count();
    let count = skipped + lines[skipped..].iter().take_while(|row| !is_gap(row)).count();
    let is_lost = |row: &Row| matches!(row.text().trim_ascii(), text @ [LOST, ..] if !text.contains(&b' '));
    let is_rule =
        |row: &&Row| row.kind == RowKind::Bare && (is_lost(row) || row.text().iter().any(|b| b"-=".contains(b)));
    let rows: Vec<&Row> = lines[skipped..count].iter().filter(|row| !is_rule(row)).collect();
    let size = rows.len();
    let is_plain = |&byte: &u8| byte == b' ' || split::is_bar(byte) || is_symbol(byte) && byte != b'0';
    let is_drawn = rows.iter().all(|row| row.text().iter().all(is_plain));
    if !(4..=MAX_SIZE).contains(&size) || !is_drawn || !rows.iter().any(|row| row.kind == RowKind::Cells) {
        return None;
    }
    let stacks = stacks(&rows)?;
    let across = size / stacks.len();
    let pitch = (stacks.iter().map(Span::len).max()? + 1).checked_div(across).filter(|&pitch| pitch > 0)?;
    let mut columns = vec![None; size];
    let mut words = Vec::new();
    for row in &rows {
        let mut cells = vec![row.line.word(0..0); size];
        for (stack, span) in stacks.iter().enumerate() {
            let text = row.text().get(span.start..span.end.min(row.end)).unwrap_or_default();
            let mut marks = spans(text, &|byte| byte == b' ' || byte == LOST);
            if pitch == 1 {
                marks = marks.into_iter().flatten().map(|index| index..index + 1).collect();
            }
            for mark in marks {
                let place = Some((mark.end - 1) / pitch).filter(|&place| place < across)? + stack * across;
                // Every digit of a column must end at the same character, or the text is not lined up.
                if *columns[place].get_or_insert(mark.end) != mark.end || size <= 9 && mark.len() > 1 {
                    return None;
                }
                cells[place] = row.line.word(span.start + mark.start..span.start + mark.end);
            }
        }
        words.extend(cells);
    }
    let blanks = words.iter().filter(|word| word.text.is_empty()).count();
    let has_every_column = stacks.len() > 1 || columns[0].is_some() && columns[size - 1].is_some() || pitch == 1;
    let is_ragged = rows.iter().any(|row| row.text().trim_ascii().iter().any(|&byte| byte == b' ' || byte == LOST));
    let format = if stacks.len() > 1 { Format::Grid } else { Format::Rows };
    let is_sure = across * stacks.len() == size && blanks > size * 2 && has_every_column && is_ragged;
    is_sure.then(|| (Cells::new(words, format), count))
}

/// The stretches between bars, which must stand in the same places in every row.
fn stacks(rows: &[&Row]) -> Option<Vec<Span>> {
    let has_bar = |row: &&Row, index: usize| row.text().get(index).is_some_and(|&byte| split::is_bar(byte));
    let first: Vec<usize> = (0..rows[0].end).filter(|&index| rows.iter().all(|row| has_bar(row, index))).collect();
    let is_stray = |row: &&Row, index| has_bar(row, index) && row.text()[index] != LOST && !first.contains(&index);
    if rows.iter().any(|row| (0..row.end).any(|index| is_stray(row, index))) {
        return None;
    }
    let width = rows.iter().map(|row| row.text().trim_ascii_end().len()).max()?;
    let starts = [0].into_iter().chain(first.iter().map(|bar| bar + 1));
    let mut stacks: Vec<Span> =
        starts.zip(first.iter().copied().chain([width])).map(|(start, end)| start..end).collect();
    if first.last().is_some_and(|&bar| bar + 1 == width) {
        stacks.remove(0);
    }
    stacks.retain(|stack| !Span::is_empty(stack));
    (!stacks.is_empty()).then_some(stacks)
}
