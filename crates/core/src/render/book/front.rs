//! The pages that have no grids: the title, the copyright, the contents and the start of each chapter.

use super::options::trimmed;
use super::pages::{Page, Pages};
use crate::language::Text;
use crate::logic::Level;
use crate::render::font::Weight;
use crate::render::picture::{Align, BLACK, Figure, Lettering, Pen, Picture, Point};
use crate::text;

/// The fewest lines, of about equal length so that no word is left alone on the last. A blank line stays.
fn balanced(pages: &Pages, paragraph: &str, lettering: Lettering) -> Vec<String> {
    let wrap = |width| pages.metrics.wrap(paragraph, lettering, width);
    let (lines, widest_word) = (wrap(pages.width), pages.metrics.widest_word(paragraph, lettering));
    if lines.is_empty() {
        return vec![String::new()];
    }
    let widths = (10..20).map(|twentieths| pages.width * twentieths as f32 / 20.0);
    widths.filter(|&width| width >= widest_word).map(wrap).find(|other| other.len() == lines.len()).unwrap_or(lines)
}

/// The lines of a text, in type that is made smaller until they fit and no word is cut.
fn fitted(pages: &Pages, text: &str, mut lettering: Lettering, height: f32) -> (Vec<String>, Lettering) {
    loop {
        let lines: Vec<String> = text.lines().flat_map(|paragraph| balanced(pages, paragraph, lettering)).collect();
        let cuts_word = pages.metrics.widest_word(text, lettering) > pages.width && lettering.size > 12.0;
        if lines.len() as f32 * lettering.leading() <= height && !cuts_word {
            return (lines, lettering);
        }
        lettering.size *= 0.95;
    }
}

/// Writes at the top of a page's free room, in the middle, and in at most a share of the page's height.
fn write_centred(pages: &Pages, page: &mut Page, text: &str, (size, weight): (f32, Weight), share: f32) {
    let (lines, lettering) = fitted(pages, text, pages.lettering(size, weight, Align::Centre), pages.height * share);
    page.top += page.picture.lines(lines, [pages.width / 2.0, page.top], lettering) + lettering.size * 0.3;
}

/// The size of a title, which grows with the page.
fn display_size(pages: &Pages) -> f32 {
    pages.width.min(pages.height * 0.7) / 11.0
}

/// Adds the title page, and any copyright on its back.
pub(super) fn add_title(pages: &mut Pages) -> Result<(), Text> {
    let (options, size, mut page) = (pages.options, display_size(pages), pages.add_bare());
    page.top = pages.height * 0.14;
    write_centred(pages, &mut page, &options.title_or_default(), (size, Weight::Bold), 0.28);
    write_centred(pages, &mut page, trimmed(&options.subtitle), (size * 0.48, Weight::Regular), 0.13);
    page.top = page.top.max(pages.height * 0.42) + size;
    draw_ornament(&mut page.picture, [pages.width / 2.0, page.top], size * 0.8);
    page.top = pages.height * 0.84;
    write_centred(pages, &mut page, trimmed(&options.author), (size * 0.48, Weight::Regular), 0.15);
    pages.draw(&page)?;

    let copyright = trimmed(&options.copyright);
    if !copyright.is_empty() {
        let (lines, lettering) =
            fitted(pages, copyright, pages.lettering(8.5, Weight::Regular, Align::Left), pages.height);
        let mut back = pages.add_bare();
        let top = pages.height - lines.len() as f32 * lettering.leading();
        back.picture.lines(lines, [0.0, top], lettering);
        pages.draw(&back)?;
    }
    Ok(())
}

/// An empty box of a grid, with its diagonal shaded.
fn draw_ornament(picture: &mut Picture, [middle, top]: Point, cell: f32) {
    let left = middle - 1.5 * cell;
    for index in 0..9 {
        let (row, column) = (index / 3, index % 3);
        let square = || Figure::rectangle([left + column as f32 * cell, top + row as f32 * cell], [cell; 2]);
        if row == column {
            picture.fill(square(), 200);
        }
        picture.stroke(square(), Pen::new(0.6));
    }
    picture.stroke(Figure::rectangle([left, top], [3.0 * cell; 2]), Pen::new(2.0));
}

/// Writes the heading of the contents or the rules.
pub(super) fn write_heading(pages: &Pages, page: &mut Page, heading: &str) {
    let (lines, lettering) =
        fitted(pages, heading, pages.lettering(22.0, Weight::Bold, Align::Left), pages.height * 0.15);
    page.top = pages.height * 0.08;
    page.top += page.picture.lines(lines, [0.0, page.top], lettering) + lettering.size * 0.7;
}

pub(super) fn draw_contents(pages: &mut Pages, mut page: Page) -> Result<(), Text> {
    write_heading(pages, &mut page, &pages.say(&text!("print-contents")));
    let size = pages.options.type_size(12.0);
    let pitch = (size * 2.2).min((page.bottom - page.top) / pages.parts.len() as f32);
    let [left, right] =
        [Align::Left, Align::Right].map(|align| Lettering::new(size.min(pitch), Weight::Regular, align));
    for (row, (name, index)) in pages.parts.iter().enumerate() {
        let (number, y) = ((index + 1).to_string(), page.top + row as f32 * pitch + left.size);
        let start = pages.metrics.width(name, left) + 6.0;
        let end = pages.width - pages.metrics.width(&number, right) - 6.0;
        page.picture.text(name.clone(), [0.0, y], left);
        // Drawn from the right, so that the dots of all rows line up.
        let dots = Pen { dash: Some([0.01, 4.0]), ..Pen::new(1.0) };
        page.picture.stroke(Figure::Path(vec![[end - end % 4.01, y - 0.5], [start, y - 0.5]]), dots);
        page.picture.text(number, [pages.width, y], right);
    }
    pages.draw(&page)
}

/// Adds the page that opens a chapter, with a row of squares for its level if it has one.
pub(super) fn add_opening(pages: &mut Pages, name: &str, numbers: &str, level: Option<Level>) -> Result<(), Text> {
    let (size, mut page) = (display_size(pages), pages.add_bare());
    page.top = pages.height * 0.3;
    write_centred(pages, &mut page, name, (size, Weight::Bold), 0.25);
    write_centred(pages, &mut page, numbers, (size * 0.42, Weight::Regular), 0.15);
    if let Some(level) = level {
        let (side, pitch) = (size * 0.36, size * 0.54);
        let left = (pages.width - pitch * Level::ALL.len() as f32 + pitch - side) / 2.0;
        for (index, other) in Level::ALL.into_iter().enumerate() {
            let square = || Figure::rectangle([left + index as f32 * pitch, page.top + size * 0.6], [side; 2]);
            if other <= level {
                page.picture.fill(square(), BLACK);
            }
            page.picture.stroke(square(), Pen::new(0.8));
        }
    }
    pages.draw(&page)
}
