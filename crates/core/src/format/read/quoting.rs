//! A table's row whose quoted title goes on over several lines.

use super::context::Context;
use super::line::Line;
use super::rows::is_cell_text;
use super::{nested, split};

/// A quote that stays open for longer was only a stray one.
const MOST_LINES: usize = 20;

/// The lines since a quoted field opened.
#[derive(Default)]
pub(super) struct OpenQuote(Vec<Line>);

impl OpenQuote {
    pub(super) fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether a line leaves a quoted field of words open. Quoted cells are a grid, whose lines must stay apart.
    pub(super) fn opens(line: &Line) -> bool {
        line.text.contains(&b'"') && split::open_field(&line.text).is_some_and(|field| !is_cell_text(field))
    }

    /// Takes a line, and gives those that are ready: none, the row as one line, or the lines as they came.
    pub(super) fn push(&mut self, line: Line, context: &Context) -> Vec<Line> {
        let has_quote = line.text.contains(&b'"');
        let is_cells = line.text.len() > 8 && is_cell_text(&line.text);
        let is_json = nested::opening(&line).is_some();
        self.0.push(line);
        if has_quote && !is_json && self.0.len() > 1 {
            let raw: Vec<&str> = self.0.iter().map(|line| line.raw.as_str()).collect();
            let row = context.line(self.0[0].number, raw.join("\n"));
            if split::open_field(&row.text).is_none() {
                self.0.clear();
                return vec![row];
            }
        }
        if (is_json || is_cells) && self.0.len() > 1 || self.0.len() > MOST_LINES { self.release() } else { Vec::new() }
    }

    pub(super) fn release(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.0)
    }
}
