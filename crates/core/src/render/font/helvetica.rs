//! The widths of Helvetica and Arial. An SVG names those fonts, and leaves it to its viewer to find one.

use super::unicode::{base_letter, is_cjk};
use super::{Metrics, Style};

/// The widths of ASCII from the space on, in thousandths of the font's size, for each weight.
const WIDTHS: [[u16; 95]; 2] = [
    [
        278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556,
        556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667,
        556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556,
        556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722,
        500, 500, 500, 334, 260, 334, 584,
    ],
    [
        278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556,
        556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722,
        611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556,
        611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778,
        556, 556, 500, 389, 280, 389, 584,
    ],
];

pub(in crate::render) struct Helvetica;

impl Metrics for Helvetica {
    /// Beyond ASCII, this is an estimate.
    fn ems(&self, text: &str, style: Style) -> f32 {
        let width = |character| {
            let like = match base_letter(character) {
                ascii @ ' '..='~' => ascii,
                '\u{370}'..='\u{52F}' => 'S',
                wide if is_cjk(wide) => '@',
                _ => '0',
            };
            f32::from(WIDTHS[style.weight as usize][like as usize - 32])
        };
        text.chars().map(width).sum::<f32>() / 1000.0
    }

    fn printable(&self, text: &str) -> String {
        text.to_owned()
    }
}
