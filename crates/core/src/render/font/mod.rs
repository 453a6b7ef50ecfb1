//! Fonts: how wide text is, where its lines break, and which glyphs draw it.

mod embed;
mod face;
mod helvetica;
mod set;
mod unicode;

pub(super) use embed::Subset;
pub use face::Font;
pub(super) use helvetica::Helvetica;
pub(super) use set::{FontSet, Glyph, built_in};
pub(super) use unicode::normalise;

use super::picture::Lettering;

/// The height of a figure, as a share of the font's size.
pub(super) const FIGURE_HEIGHT: f32 = 0.72;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    Regular,
    Bold,
}

/// What decides the font of a text.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) weight: Weight,
    /// In a grid, our font comes before the user's, which may have no bold to tell clues from answers.
    pub(super) in_grid: bool,
}

/// What a layout needs to know of the fonts that will draw it.
pub(super) trait Metrics {
    /// The width of a line, in units of the font's size.
    fn ems(&self, text: &str, style: Style) -> f32;

    /// The text, with its code point in place of each character that cannot be drawn.
    fn printable(&self, text: &str) -> String;
}

impl dyn Metrics + '_ {
    pub(super) fn width(&self, text: &str, lettering: Lettering) -> f32 {
        self.ems(text, lettering.style) * lettering.size
    }

    /// Breaks text into lines that fit.
    pub(super) fn wrap(&self, text: &str, lettering: Lettering, width: f32) -> Vec<String> {
        let (text, mut lines, mut line) = (normalise(text), Vec::new(), String::new());
        let fits = |text: &str| self.width(text.trim_end_matches(' '), lettering) <= width;
        let mut used = 0.0;
        for word in words(&text) {
            let pieces = if fits(word) { vec![word] } else { word.split_inclusive(|_| true).collect() };
            for piece in pieces {
                if used + self.width(piece.trim_end_matches(' '), lettering) > width && !line.is_empty() {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    used = 0.0;
                }
                line += piece;
                used += self.width(piece, lettering);
            }
        }
        lines.push(line);
        lines.retain(|line| !line.is_empty());
        lines
    }

    /// The same, but what goes beyond the `most` lines is cut off with an ellipsis.
    pub(super) fn wrap_within(&self, text: &str, lettering: Lettering, width: f32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, lettering, width);
        if lines.len() > most.max(1) {
            // The last line takes what it can of the next.
            lines.truncate(most.max(1) + 1);
            let mut last = lines.split_off(lines.len() - 2).join(" ");
            while self.width(&last, lettering) + lettering.size > width && last.pop().is_some() {}
            lines.push(last.trim_end().to_owned() + "…");
        }
        lines
    }

    /// The width of the widest piece that a line cannot break in.
    pub(super) fn widest_word(&self, text: &str, lettering: Lettering) -> f32 {
        words(&normalise(text)).iter().map(|word| self.width(word.trim_end(), lettering)).fold(0.0, f32::max)
    }
}

/// The text, cut at each place where a line may end.
fn words(text: &str) -> Vec<&str> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (before, (at, after)) in text.chars().zip(text.char_indices().skip(1)) {
        if unicode::can_break(before, after) {
            words.push(&text[start..at]);
            start = at;
        }
    }
    words.push(&text[start..]);
    words
}
