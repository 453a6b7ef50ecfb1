//! The pages of a booklet: their margins, headings and numbers.

use super::options::{BookletOptions, trimmed};
use crate::language::Text;
use crate::render::font::{FontSet, Metrics, Weight, normalise};
use crate::render::pdf::{Document, Metadata};
use crate::render::picture::{Align, Figure, Lettering, Pen, Picture};
use crate::text;

/// Keeps the outer half of a grid's thick border, and the tails of letters, out of the margin.
const INSET: f32 = 2.0;

/// A page that is being filled. Its picture starts at the top left corner inside the margins.
pub(super) struct Page<'a> {
    pub(super) picture: Picture<'a>,
    index: usize,
    /// The heights between which it is still free.
    pub(super) top: f32,
    pub(super) bottom: f32,
}

pub(super) struct Pages<'a> {
    pub(super) options: &'a BookletOptions,
    pub(super) metrics: &'a dyn Metrics,
    /// Inside the margins.
    pub(super) width: f32,
    pub(super) height: f32,
    /// The name of each part so far, and the index of its first page.
    pub(super) parts: Vec<(String, usize)>,
    are_numbered: bool,
    document: Document<'a>,
}

impl<'a> Pages<'a> {
    pub(super) fn new(options: &'a BookletOptions, fonts: &'a FontSet, are_numbered: bool) -> Self {
        let [width, height] = options.room().map(|side| side - 2.0 * INSET);
        let document = Document::new(options.paper.size(), fonts);
        Self { options, metrics: fonts, width, height, parts: Vec::new(), are_numbered, document }
    }

    pub(super) fn say(&self, text: &Text) -> String {
        self.options.language.say(text)
    }

    pub(super) fn lettering(&self, usual_size: f32, weight: Weight, align: Align) -> Lettering {
        Lettering::new(self.options.type_size(usual_size), weight, align)
    }

    fn is_bound(&self) -> bool {
        self.options.gutter.is_some()
    }

    fn is_left(&self, index: usize) -> bool {
        self.is_bound() && index % 2 == 1
    }

    /// Adds a page with nothing on it yet.
    pub(super) fn add_bare(&mut self) -> Page<'a> {
        Page { picture: Picture::new(self.metrics), index: self.document.add_page(), top: 0.0, bottom: self.height }
    }

    /// Adds a blank page if the next would be on the left.
    pub(super) fn turn_to_right(&mut self) -> Result<(), Text> {
        if self.is_left(self.document.page_count()) {
            let blank = self.add_bare();
            self.draw(&blank)?;
        }
        Ok(())
    }

    /// Adds a page on the right, to be filled later.
    pub(super) fn reserve_right(&mut self) -> Result<Page<'a>, Text> {
        self.turn_to_right()?;
        Ok(self.add_bare())
    }

    /// Notes that a part starts on the next page.
    pub(super) fn start_part(&mut self, name: &str) {
        self.parts.push((name.to_owned(), self.document.page_count()));
    }

    /// Adds a page with its number.
    pub(super) fn add_numbered(&mut self) -> Page<'a> {
        let mut page = self.add_bare();
        let (x, align) = if self.is_bound() { self.outer_side(&page) } else { (self.width / 2.0, Align::Centre) };
        let lettering = self.lettering(9.0, Weight::Regular, align);
        if self.are_numbered {
            page.picture.text((page.index + 1).to_string(), [x, self.height], lettering);
        }
        page.bottom -= lettering.size + 9.0;
        page
    }

    /// Adds a page with its number, and over it the title and the name of its part, which may be empty.
    pub(super) fn add_headed(&mut self, part: &str) -> Page<'a> {
        let mut page = self.add_numbered();
        page.top =
            if self.options.is_booklet() { self.heading(&mut page, part) } else { self.running_head(&mut page, part) };
        page
    }

    fn outer_side(&self, page: &Page) -> (f32, Align) {
        if self.is_left(page.index) { (0.0, Align::Left) } else { (self.width, Align::Right) }
    }

    /// Gives the height that it takes.
    fn heading(&self, page: &mut Page, part: &str) -> f32 {
        let heading = match (trimmed(&self.options.title), part) {
            (only, "") | ("", only) => only.to_owned(),
            (title, part) => self.say(&text!("print-part-and-title", part, title)),
        };
        let lettering = self.lettering(18.0, Weight::Bold, Align::Centre);
        let lines = self.metrics.wrap_within(&heading, lettering, self.width, 3);
        page.picture.lines(lines, [self.width / 2.0, -INSET], lettering) + 4.0
    }

    /// The part on the outer side, where a thumb finds it, and the title on the inner. Gives the height that they take.
    fn running_head(&self, page: &mut Page, part: &str) -> f32 {
        let (outer, align) = self.outer_side(page);
        let part_lettering = self.lettering(8.5, Weight::Bold, align);
        let inward = if align == Align::Left { Align::Right } else { Align::Left };
        let title_lettering = self.lettering(8.5, Weight::Regular, inward);
        let room = self.width - self.metrics.width(part, part_lettering) - 2.0 * part_lettering.size;
        let title = self.metrics.wrap_within(&self.options.title_or_default(), title_lettering, room, 1);
        page.picture.lines(title, [self.width - outer, -INSET], title_lettering);
        page.picture.lines(
            self.metrics.wrap_within(part, part_lettering, self.width, 1),
            [outer, -INSET],
            part_lettering,
        );
        let under = part_lettering.leading() + 1.0;
        page.picture.stroke(Figure::Line([0.0, under], [self.width, under]), Pen::new(0.5));
        under + 12.0
    }

    pub(super) fn draw(&mut self, page: &Page) -> Result<(), Text> {
        let margin = self.options.margin.in_points() + INSET;
        let gutter = self.options.gutter.filter(|_| !self.is_left(page.index)).map_or(0.0, |gutter| gutter.in_points());
        self.document.draw_page(page.index, &page.picture, [margin + gutter, margin])
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>, Text> {
        // A printer wants both sides of the last leaf.
        self.turn_to_right()?;
        let metadata = Metadata {
            title: &normalise(&self.options.title_or_default()),
            author: &normalise(trimmed(&self.options.author)),
            language: self.options.language.tag(),
            has_facing_pages: self.is_bound(),
            bookmarks: if self.options.is_booklet() { &[] } else { &self.parts },
        };
        self.document.finish(&metadata)
    }
}
