//! A font file, and the faces in it.

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{GlyphId, Permissions, Tag, name_id};

use crate::language::Text;
use crate::text;

/// A TrueType or OpenType file (`.ttf` or `.otf`), or a collection of them (`.ttc`).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    name: String,
    bytes: Vec<u8>,
}

impl Font {
    /// `name` is what an error calls the file.
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, bytes }
    }

    pub(super) fn faces(&self) -> Result<Vec<Face<'_>>, Text> {
        let count = ttf_parser::fonts_in_collection(&self.bytes).unwrap_or(1).max(1);
        (0..count).map(|index| Face::new(&self.name, &self.bytes, index)).collect()
    }
}

/// One weight and style of a font.
pub(super) struct Face<'a> {
    pub(super) file: &'a str,
    pub(super) bytes: &'a [u8],
    /// Its place in a collection.
    pub(super) index: u32,
    pub(super) tables: ttf_parser::Face<'a>,
    /// For each lookup of its `kern` feature, the tables of pairs.
    kerning: Vec<Vec<PairAdjustment<'a>>>,
}

impl<'a> Face<'a> {
    pub(super) fn new(file: &'a str, bytes: &'a [u8], index: u32) -> Result<Self, Text> {
        let tables = ttf_parser::Face::parse(bytes, index).map_err(|_| text!("print-font-unreadable", file))?;
        let has_table = |tag| tables.raw_face().table(Tag::from_bytes(tag)).is_some();
        // Only a variable font's default weight can be embedded, and that is often its thinnest.
        if has_table(b"CFF2") || has_table(b"fvar") && tables.weight().to_number() < 400 {
            return Err(text!("print-font-variable", file));
        }
        if has_table(b"CBDT") || has_table(b"sbix") || has_table(b"COLR") {
            return Err(text!("print-font-colour", file));
        }
        if tables.tables().cmap.is_none() || tables.tables().glyf.is_none() && tables.tables().cff.is_none() {
            return Err(text!("print-font-unreadable", file));
        }
        if tables.permissions() == Some(Permissions::Restricted) {
            return Err(text!("print-font-restricted", file));
        }
        Ok(Self { file, bytes, index, kerning: kerning(&tables).unwrap_or_default(), tables })
    }

    pub(super) fn glyph(&self, character: char) -> Option<GlyphId> {
        self.tables.glyph_index(character).filter(|glyph| (1..self.tables.number_of_glyphs()).contains(&glyph.0))
    }

    /// A length in the font's units, in thousandths of its size.
    pub(super) fn thousandths(&self, units: impl Into<f32>) -> f32 {
        (units.into() * 1000.0 / f32::from(self.tables.units_per_em())).round()
    }

    pub(super) fn advance(&self, glyph: GlyphId) -> f32 {
        self.thousandths(self.tables.glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// What to add to the advance of the first of two glyphs.
    pub(super) fn kern(&self, first: GlyphId, second: GlyphId) -> f32 {
        let adjustment = |table: &PairAdjustment<'a>| match table {
            PairAdjustment::Format1 { coverage, sets } => sets.get(coverage.get(first)?)?.get(second),
            PairAdjustment::Format2 { coverage, classes, matrix } => {
                coverage.get(first)?;
                matrix.get((classes.0.get(first), classes.1.get(second)))
            }
        };
        let adjustments = self.kerning.iter().filter_map(|lookup| lookup.iter().find_map(adjustment));
        adjustments.map(|(first, _)| self.thousandths(first.x_advance)).sum()
    }

    pub(super) fn is_bold(&self) -> bool {
        self.tables.weight().to_number() >= 600
    }

    /// Such as `Inter-Bold`.
    pub(super) fn postscript_name(&self) -> String {
        let record = self.tables.names().into_iter().find(|record| record.name_id == name_id::POST_SCRIPT_NAME);
        // The name is ASCII, in one byte a character or in two.
        let bytes = record.map_or(&b"Font"[..], |record| record.name).iter().copied();
        bytes.filter(|&byte| byte.is_ascii_alphanumeric() || byte == b'-').map(char::from).take(63).collect()
    }
}

fn kerning<'a>(tables: &ttf_parser::Face<'a>) -> Option<Vec<Vec<PairAdjustment<'a>>>> {
    let positioning = tables.tables().gpos?;
    let feature = positioning.features.into_iter().find(|feature| feature.tag == Tag::from_bytes(b"kern"))?;
    let pairs = |table| if let PositioningSubtable::Pair(pairs) = table { Some(pairs) } else { None };
    let lookups = feature.lookup_indices.into_iter().filter_map(|index| positioning.lookups.get(index));
    Some(lookups.map(|lookup| lookup.subtables.into_iter().filter_map(pairs).collect()).collect())
}
