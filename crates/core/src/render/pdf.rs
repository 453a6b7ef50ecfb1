//! Pictures as the pages of a PDF.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, PageLayout, TextRenderingMode};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::{FontSet, Glyph, Metrics, Subset, Weight};
use super::picture::{Align, Figure, Grey, Item, Lettering, Pen, Picture, Point, turned};
use crate::language::Text;
use crate::text;

const CATALOGUE: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);

/// How much of its size an outline adds to a glyph, where a font has no bold.
const BOLD_STROKE: f32 = 0.03;

/// What a PDF says about itself.
pub(super) struct Metadata<'a> {
    pub(super) title: &'a str,
    pub(super) author: &'a str,
    pub(super) language: &'a str,
    /// Whether a reader should show left and right pages side by side.
    pub(super) has_facing_pages: bool,
    /// Headings, each with the index of its page.
    pub(super) bookmarks: &'a [(String, usize)],
}

/// A PDF whose pages are added in order, and drawn in any order.
pub(super) struct Document<'a> {
    pdf: Pdf,
    size: [f32; 2],
    pages: Vec<Ref>,
    fonts: &'a FontSet<'a>,
    subsets: Vec<Subset>,
    /// Where the 0, 0 of the picture that is being drawn lies on its page.
    origin: Point,
    next: Ref,
}

impl<'a> Document<'a> {
    pub(super) fn new(size: [f32; 2], fonts: &'a FontSet) -> Self {
        Self {
            pdf: Pdf::new(),
            size,
            pages: Vec::new(),
            fonts,
            subsets: Vec::new(),
            origin: [0.0; 2],
            next: Ref::new(3),
        }
    }

    pub(super) fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Gives the new page's index. It must be drawn once.
    pub(super) fn add_page(&mut self) -> usize {
        self.pages.push(self.next.bump());
        self.pages.len() - 1
    }

    pub(super) fn draw_page(&mut self, index: usize, picture: &Picture, origin: Point) -> Result<(), Text> {
        self.origin = origin;
        let mut content = Content::new();
        for item in &picture.items {
            match item {
                Item::Figure { figure, fill, pen } => self.figure(&mut content, figure, *fill, *pen),
                Item::Text { text, at, lettering } => self.text(&mut content, text, *at, *lettering)?,
            }
        }
        let (stream, bounds) = (self.next.bump(), Rect::new(0.0, 0.0, self.size[0], self.size[1]));
        self.pdf.stream(stream, &content.finish());
        self.pdf.page(self.pages[index]).parent(PAGE_TREE).media_box(bounds).trim_box(bounds).contents(stream);
        Ok(())
    }

    /// PDF measures from the bottom. Rounding keeps the numbers short.
    fn place(&self, [x, y]: Point) -> Point {
        [round(self.origin[0] + x), round(self.size[1] - self.origin[1] - y)]
    }

    fn figure(&self, content: &mut Content, figure: &Figure, fill: Option<Grey>, pen: Option<Pen>) {
        let is_round = matches!(figure, Figure::Path(_));
        if is_round {
            content.save_state().set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        }
        if let Some(grey) = fill {
            content.set_fill_gray(level(grey));
        }
        if let Some(pen) = pen {
            content
                .set_stroke_gray(level(pen.grey))
                .set_line_width(round(pen.width))
                .set_dash_pattern(pen.dash.into_iter().flatten().map(round), 0.0);
        }
        let mut through = |points: &[Point]| {
            for (index, &point) in points.iter().enumerate() {
                content.op(if index == 0 { "m" } else { "l" }).operands(self.place(point));
            }
        };
        match *figure {
            Figure::Line(from, to) => through(&[from, to]),
            Figure::Path(ref corners) | Figure::Polygon(ref corners) => through(corners),
            Figure::Circle([x, y], radius) => {
                through(&[[x + radius, y]]);
                // A quarter of a circle is a Bézier curve whose handles are 0.552 of the radius long.
                for [u, v] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
                    let turned =
                        |[a, b]: Point| self.place([x + radius * (a * u - b * v), y + radius * (a * v + b * u)]);
                    content
                        .op("c")
                        .operands([[1.0, 0.552], [0.552, 1.0], [0.0, 1.0]].map(turned).into_iter().flatten());
                }
            }
        }
        content.op(match (figure, pen) {
            (_, None) => "f",
            (Figure::Line(..) | Figure::Path(_), _) => "S",
            _ => "s",
        });
        if is_round {
            content.restore_state();
        }
    }

    fn text(&mut self, content: &mut Content, text: &str, [x, y]: Point, lettering: Lettering) -> Result<(), Text> {
        if let Some(cause) = self.fonts.fault(text) {
            return Err(text!("print-unprintable", text, cause));
        }
        let width = self.fonts.ems(text, lettering.style) * lettering.size;
        let before = match lettering.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        let [cosine, sine] = turned([1.0, 0.0], lettering.angle);
        let [x, y] = self.place([x - before * cosine, y - before * sine]);
        content.set_fill_gray(level(lettering.grey)).begin_text();
        match lettering.angle {
            0 => content.next_line(x, y),
            _ => content.set_text_matrix([cosine, -sine, sine, cosine, x, y].map(round)),
        };
        for run in self.fonts.glyphs(text, lettering.style).chunk_by(|one, next| one.face == next.face) {
            self.run(content, run, lettering);
        }
        content.end_text();
        Ok(())
    }

    /// Shows glyphs of one face.
    fn run(&mut self, content: &mut Content, glyphs: &[Glyph], lettering: Lettering) {
        let face = glyphs[0].face;
        let index = self.subsets.iter().position(|subset| subset.face == face).unwrap_or_else(|| {
            self.subsets.push(Subset::new(face));
            self.subsets.len() - 1
        });
        content.set_font(Name(font_name(index).as_bytes()), round(lettering.size));
        let is_outlined = lettering.style.weight == Weight::Bold && !self.fonts.is_bold(face);
        if is_outlined {
            content.set_stroke_gray(level(lettering.grey)).set_line_width(round(lettering.size * BOLD_STROKE));
            content.set_dash_pattern([], 0.0).set_text_rendering_mode(TextRenderingMode::FillStroke);
        }
        let mut shown = content.show_positioned();
        let mut items = shown.items();
        for unkerned in glyphs.chunk_by(|_, next| next.kern == 0.0) {
            if unkerned[0].kern != 0.0 {
                items.adjust(-unkerned[0].kern);
            }
            let codes: Vec<u8> = unkerned.iter().flat_map(|glyph| self.subsets[index].code(glyph)).collect();
            items.show(Str(&codes));
        }
        items.finish();
        shown.finish();
        if is_outlined {
            content.set_text_rendering_mode(TextRenderingMode::Fill);
        }
    }

    pub(super) fn finish(mut self, metadata: &Metadata) -> Result<Vec<u8>, Text> {
        let embed = |subset: &Subset| subset.embed(self.fonts, &mut self.pdf, &mut self.next);
        let fonts: Vec<Ref> = self.subsets.iter().map(embed).collect::<Result<_, _>>()?;
        let names: Vec<String> = (0..fonts.len()).map(font_name).collect();
        let mut tree = self.pdf.pages(PAGE_TREE);
        tree.kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        tree.resources().fonts().pairs(names.iter().map(|name| Name(name.as_bytes())).zip(fonts));
        tree.finish();

        let outline = self.outline(metadata.bookmarks);
        let mut catalogue = self.pdf.catalog(CATALOGUE);
        catalogue.pages(PAGE_TREE).lang(TextStr(metadata.language));
        if let Some(outline) = outline {
            catalogue.outlines(outline);
        }
        if metadata.has_facing_pages {
            catalogue.page_layout(PageLayout::TwoPageRight);
        }
        catalogue.finish();

        let mut info = self.pdf.document_info(self.next.bump());
        info.title(TextStr(metadata.title)).producer(TextStr("Sudoqed"));
        if !metadata.author.is_empty() {
            info.author(TextStr(metadata.author));
        }
        info.finish();
        Ok(self.pdf.finish())
    }

    /// Writes the bookmarks, if there are any.
    fn outline(&mut self, bookmarks: &[(String, usize)]) -> Option<Ref> {
        let ids: Vec<Ref> = bookmarks.iter().map(|_| self.next.bump()).collect();
        let (&first, &last) = (ids.first()?, ids.last()?);
        let root = self.next.bump();
        self.pdf.outline(root).first(first).last(last).count(ids.len() as i32);
        for (index, (heading, page)) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(ids[index]);
            item.title(TextStr(heading)).parent(root).dest().page(self.pages[*page]).fit();
            if index > 0 {
                item.prev(ids[index - 1]);
            }
            if let Some(&next) = ids.get(index + 1) {
                item.next(next);
            }
        }
        Some(root)
    }
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

fn round(value: f32) -> f32 {
    (value * 100.0 + 0.5).floor() / 100.0
}

fn level(grey: Grey) -> f32 {
    round(f32::from(grey) / 255.0)
}
