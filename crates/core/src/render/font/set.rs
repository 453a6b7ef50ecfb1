//! The fonts of one booklet, and which of them draws each character.

use ttf_parser::GlyphId;

use super::face::{Face, Font};
use super::unicode::{is_no_break_space, needs_shaping, normalise};
use super::{Metrics, Style, Weight};
use crate::language::{Language, Text};
use crate::text;

/// Regular and bold: see `fonts/subset.py`.
static INTER: [&[u8]; 2] =
    [include_bytes!("../../../fonts/inter-regular.otf"), include_bytes!("../../../fonts/inter-bold.otf")];
static JAPANESE: [&[u8]; 2] =
    [include_bytes!("../../../fonts/noto-ja-regular.otf"), include_bytes!("../../../fonts/noto-ja-bold.otf")];
static CHINESE: [&[u8]; 2] =
    [include_bytes!("../../../fonts/noto-zh-Hans-regular.otf"), include_bytes!("../../../fonts/noto-zh-Hans-bold.otf")];

/// Japanese and Chinese draw many a character differently, so a book in one never borrows from the other. The browser's
/// build does not call this, and so the fonts stay out of the wasm.
pub(in crate::render) fn built_in(language: &Language) -> Vec<&'static [u8]> {
    match language.tag() {
        "ja" => [INTER, JAPANESE].concat(),
        "zh-Hans" => [INTER, CHINESE].concat(),
        _ => [INTER, JAPANESE, CHINESE].concat(),
    }
}

/// A glyph in a line of text. Lengths are in thousandths of the font's size.
pub(in crate::render) struct Glyph {
    /// An index into the faces.
    pub(in crate::render) face: usize,
    pub(super) id: GlyphId,
    pub(super) character: char,
    /// The kerning before it.
    pub(in crate::render) kern: f32,
}

pub(in crate::render) struct FontSet<'a> {
    /// The user's, and then ours.
    pub(super) faces: Vec<Face<'a>>,
    /// The faces in the order in which they are tried: outside a grid and in one, for each weight.
    fallbacks: [[Vec<usize>; 2]; 2],
}

impl<'a> FontSet<'a> {
    pub(in crate::render) fn new(own: &'a [Font], built_in: &[&'a [u8]], language: &Language) -> Result<Self, Text> {
        let mut faces = Vec::new();
        for font in own {
            faces.extend(font.faces()?);
        }
        let own_count = faces.len();
        for bytes in built_in {
            faces.push(Face::new("built-in", bytes, 0)?);
        }
        // The faces of a collection for all of East Asia say in their names which language they are for.
        let region = if language.tag().starts_with("zh") { "sc-" } else { "jp-" };
        let fallback = |in_grid: bool, weight: Weight| {
            let mut order: Vec<usize> = (0..faces.len()).collect();
            order.sort_by_cached_key(|&index| {
                let (face, is_ours) = (&faces[index], index >= own_count);
                // A font of symbols may have digits, which are not meant for text.
                let has_letters = face.glyph('a').is_some();
                let is_first_choice = has_letters && is_ours == in_grid;
                let fits_weight = face.is_bold() == (weight == Weight::Bold);
                let fits_language = face.postscript_name().to_ascii_lowercase().contains(region);
                let is_upright = !face.tables.is_italic();
                [is_first_choice, has_letters, !is_ours, fits_weight, is_upright, fits_language].map(|merit| !merit)
            });
            order
        };
        let fallbacks =
            [false, true].map(|in_grid| [Weight::Regular, Weight::Bold].map(|weight| fallback(in_grid, weight)));
        Ok(Self { faces, fallbacks })
    }

    pub(in crate::render) fn is_bold(&self, face: usize) -> bool {
        self.faces[face].is_bold()
    }

    fn glyph(&self, character: char, style: Style) -> Option<Glyph> {
        // Both kinds of space often share a glyph, which could then be copied as the wrong one.
        let character = if is_no_break_space(character) { ' ' } else { character };
        let fallback = &self.fallbacks[usize::from(style.in_grid)][style.weight as usize];
        fallback
            .iter()
            .find_map(|&face| Some(Glyph { face, id: self.faces[face].glyph(character)?, character, kern: 0.0 }))
    }

    fn can_draw(&self, character: char) -> bool {
        self.glyph(character, Style { weight: Weight::Regular, in_grid: false }).is_some()
    }

    /// Why a text cannot be printed, if it cannot.
    pub(in crate::render) fn fault(&self, text: &str) -> Option<Text> {
        let text = normalise(text);
        let character = text.chars().find(|&character| !self.can_print(character, &text))?;
        let (is_shaped, code, character) = (needs_shaping(character), code_point(character), character.to_string());
        Some(match is_shaped {
            true if text != character => text!("print-needs-shaping", character, code),
            _ => text!("print-no-glyph", character, code),
        })
    }

    /// A letter alone, such as a puzzle's symbol, needs no shaping.
    fn can_print(&self, character: char, text: &str) -> bool {
        self.can_draw(character) && (!needs_shaping(character) || text.len() == character.len_utf8())
    }

    /// The glyphs of a line. A character that no font has is left out: see [`Self::fault`].
    pub(in crate::render) fn glyphs(&self, text: &str, style: Style) -> Vec<Glyph> {
        let mut glyphs: Vec<Glyph> = Vec::new();
        for mut glyph in text.chars().filter_map(|character| self.glyph(character, style)) {
            if let Some(before) = glyphs.last().filter(|before| before.face == glyph.face) {
                glyph.kern = self.faces[glyph.face].kern(before.id, glyph.id);
            }
            glyphs.push(glyph);
        }
        glyphs
    }
}

impl Metrics for FontSet<'_> {
    fn ems(&self, text: &str, style: Style) -> f32 {
        let width = |glyph: &Glyph| glyph.kern + self.faces[glyph.face].advance(glyph.id);
        self.glyphs(text, style).iter().map(width).sum::<f32>() / 1000.0
    }

    fn printable(&self, text: &str) -> String {
        let text = normalise(text);
        let spell = |character| match self.can_print(character, &text) {
            true => character.to_string(),
            false => format!("[{}]", code_point(character)),
        };
        text.chars().map(spell).collect()
    }
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}
