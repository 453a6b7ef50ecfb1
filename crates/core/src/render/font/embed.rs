//! The used glyphs of a face, as a font inside a PDF.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, RawFace, Tag};

use super::face::Face;
use super::set::{FontSet, Glyph};
use crate::language::Text;
use crate::text;

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// The glyphs of one face that a document has used so far.
pub(in crate::render) struct Subset {
    /// An index into the faces.
    pub(in crate::render) face: usize,
    codes: GlyphRemapper,
    /// The character of each code from 1, so that text can be searched and copied.
    characters: Vec<char>,
}

impl Subset {
    pub(in crate::render) fn new(face: usize) -> Self {
        Self { face, codes: GlyphRemapper::new(), characters: Vec::new() }
    }

    /// What stands for the glyph in a page's text.
    pub(in crate::render) fn code(&mut self, glyph: &Glyph) -> [u8; 2] {
        let code = self.codes.remap(glyph.id.0);
        if usize::from(code) > self.characters.len() {
            self.characters.push(glyph.character);
        }
        code.to_be_bytes()
    }

    /// Writes the font, and gives its object.
    pub(in crate::render) fn embed(&self, fonts: &FontSet, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, Text> {
        let face = &fonts.faces[self.face];
        let subset = subsetter::subset(face.bytes, face.index, &self.codes)
            .map_err(|_| text!("print-font-unreadable", file = face.file))?;
        let cff = RawFace::parse(&subset, 0).ok().and_then(|tables| tables.table(Tag::from_bytes(b"CFF ")));
        let name = format!("{}+{}", tag(&subset), face.postscript_name());
        let name = Name(name.as_bytes());
        let [font, descendant, descriptor, file, to_unicode] = [(); 5].map(|()| next.bump());

        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let mut glyphs = pdf.cid_font(descendant);
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        glyphs.widths().consecutive(0, self.codes.remapped_gids().map(|id| face.advance(GlyphId(id))));
        match cff {
            Some(_) => glyphs.subtype(CidFontType::Type0),
            None => glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        glyphs.finish();

        let mut description = pdf.font_descriptor(descriptor);
        describe(face, description.name(name));
        match cff {
            Some(_) => description.font_file3(file),
            None => description.font_file2(file),
        };
        description.finish();

        match cff {
            Some(outlines) => pdf.stream(file, outlines).pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => pdf.stream(file, &subset).pair(Name(b"Length1"), subset.len() as i32),
        };

        let mut map = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().zip(1..=u16::MAX).for_each(|(&character, code)| map.pair(code, character));
        pdf.cmap(to_unicode, &map.finish());
        Ok(font)
    }
}

fn describe(face: &Face, description: &mut pdf_writer::writers::FontDescriptor) {
    let (tables, bounds) = (&face.tables, face.tables.global_bounding_box());
    let [left, bottom, right, top] =
        [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|side| face.thousandths(side));
    description
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(tables.italic_angle())
        .ascent(face.thousandths(tables.ascender()))
        .descent(face.thousandths(tables.descender()))
        .cap_height(face.thousandths(tables.capital_height().unwrap_or(tables.ascender())))
        // PDF asks for the width of a stem, which OpenType does not record.
        .stem_v(f32::from(tables.weight().to_number() / 5));
}

/// Six capitals that tell this subset from others of its font, should two PDFs be joined.
fn tag(subset: &[u8]) -> String {
    let hash = subset.iter().fold(0_u32, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    (0..6).map(|place| char::from(b'A' + (hash / 26_u32.pow(place) % 26) as u8)).collect()
}
