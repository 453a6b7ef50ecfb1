//! What stands under a grid: the setter's words, and the rules of the constraints, each beside a sample.

use super::constraints;
use super::font::{Metrics, Weight};
use super::legend::{Legend, legend_of};
use super::picture::{Align, Lettering, Picture, Point};
use crate::grid::Puzzle;
use crate::text;

#[derive(Default)]
pub(super) struct Notes {
    pub(super) paragraphs: Vec<String>,
    /// Some kinds of constraint have no other trace on paper.
    pub(super) rules: Vec<Legend>,
}

impl Notes {
    /// `warns` is whether to say that the engine does not know the setter's own rules. A part of the puzzle that could not
    /// be read is always mentioned.
    pub(super) fn of(puzzle: &Puzzle, warns: bool) -> Self {
        let mut paragraphs = Vec::new();
        if let Some(extras) = puzzle.extras() {
            if !extras.author.is_empty() {
                paragraphs.push(puzzle.language().say(&text!("print-by", author = extras.author.as_str())));
            }
            paragraphs.extend(extras.prose.lines().map(str::to_owned));
            let warning = extras.warning().filter(|_| warns || !extras.unread.is_empty());
            paragraphs.extend(warning.map(|warning| puzzle.language().say(&warning)));
        }
        Self { paragraphs, rules: legend_of(puzzle) }
    }

    pub(super) fn height(&self, metrics: &dyn Metrics, width: f32, size: f32) -> f32 {
        self.draw(&mut Picture::new(metrics), [0.0; 2], width, size)
    }

    /// Gives the height that they take.
    pub(super) fn draw(&self, picture: &mut Picture, [left, top]: Point, width: f32, size: f32) -> f32 {
        let (lettering, metrics) = (Lettering::new(size, Weight::Regular, Align::Left), picture.metrics);
        let mut height = 0.0;
        for paragraph in &self.paragraphs {
            // Whoever prints a puzzle cannot change its setter's words to suit a font.
            let lines = metrics.wrap(&metrics.printable(paragraph), lettering, width);
            height += picture.lines(lines, [left, top + height], lettering);
        }
        let cell = size * 1.7;
        let indent = if self.rules.iter().all(|legend| legend.sample.is_empty()) { 0.0 } else { cell * 2.3 };
        for legend in &self.rules {
            let lines = metrics.wrap(&legend.kind.rule, lettering, width - indent);
            let words = lines.len() as f32 * lettering.leading();
            let row = cell.max(words);
            constraints::draw(picture, &legend.sample, [left, top + height], cell);
            picture.lines(lines, [left + indent, top + height + (row - words) / 2.0], lettering);
            height += row + size * 0.2;
        }
        height
    }
}
