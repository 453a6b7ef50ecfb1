//! A picture as SVG.

use serde::Deserialize;

use super::font::{Helvetica, Weight, normalise};
use super::grid::Grid;
use super::notes::Notes;
use super::picture::{Align, BLACK, Figure, Grey, Item, Lettering, Pen, Picture, Point};
use super::step::Illustration;
use crate::format::escape_xml;
use crate::grid::Puzzle;

const MARGIN: f32 = 12.0;

/// What to show besides the puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct SvgOptions {
    /// A step in the puzzle's position, to draw on the grid and explain under it.
    #[cfg_attr(feature = "typescript", ts(as = "Option<crate::logic::Step>", optional))]
    pub step: Option<Illustration>,
}

/// A puzzle with its title, entries and candidates, as an SVG document that needs no other file.
pub fn svg(puzzle: &Puzzle, options: &SvgOptions) -> String {
    let mut picture = Picture::new(&Helvetica);
    let unit = if puzzle.size() > 16 && options.step.is_none() { 32.0 } else { 54.0 };
    let side = (puzzle.size() as f32 * unit).max(240.0);
    let title = puzzle.title().unwrap_or_default();
    let lettering = Lettering::new(18.0, Weight::Bold, Align::Left);
    let lines = picture.metrics.wrap_within(title, lettering, side, 4);
    let mut bottom = MARGIN + picture.lines(lines, [MARGIN, MARGIN], lettering);
    bottom += if title.is_empty() { 0.0 } else { 6.0 };
    Grid::new(puzzle, [MARGIN, bottom], side).draw(&mut picture, None, options.step.as_ref());
    bottom += side + MARGIN;
    let notes = Notes::of(puzzle, true).draw(&mut picture, [MARGIN, bottom], side, 13.0);
    bottom += if notes > 0.0 { notes + MARGIN } else { 0.0 };
    if let Some(step) = &options.step {
        bottom += step.caption(&mut picture, [MARGIN, bottom], [side, f32::MAX], 10.5) + MARGIN;
    }
    let (width, height) = (number(side + 2.0 * MARGIN), number(bottom));
    let name = if title.is_empty() { format!("{0}x{0} Sudoku", puzzle.size()) } else { escape_xml(&normalise(title)) };
    let mut text = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" font-family=\"Helvetica, Arial, sans-serif\">\n<title>{name}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    );
    for item in &picture.items {
        text += &match item {
            Item::Figure { figure, fill, pen } => format!("<{}{}/>\n", shape(figure), paint(*fill, *pen)),
            Item::Text { text, at, lettering } => words(text, *at, *lettering),
        };
    }
    text + "</svg>\n"
}

/// To two places, by way of integers: formatting floats would add much to the wasm.
fn number(value: f32) -> String {
    let hundredths = (value.max(0.0) * 100.0 + 0.5) as u32;
    format!("{}.{:02}", hundredths / 100, hundredths % 100).trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn colour(grey: Grey) -> String {
    format!("#{:06x}", u32::from(grey) * 0x01_0101)
}

fn shape(figure: &Figure) -> String {
    let points = |points: &[Point]| points.iter().flatten().map(|&value| number(value)).collect::<Vec<_>>().join(" ");
    match *figure {
        Figure::Line(from, to) => format!("path d=\"M{}\"", points(&[from, to])),
        Figure::Path(ref corners) => {
            format!("path d=\"M{}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"", points(corners))
        }
        Figure::Polygon(ref corners) => format!("path d=\"M{}z\"", points(corners)),
        Figure::Circle([x, y], radius) => {
            format!("circle cx=\"{}\" cy=\"{}\" r=\"{}\"", number(x), number(y), number(radius))
        }
    }
}

fn paint(fill: Option<Grey>, pen: Option<Pen>) -> String {
    let mut text = format!(" fill=\"{}\"", fill.map_or("none".to_owned(), colour));
    if let Some(pen) = pen {
        text += &format!(" stroke=\"{}\" stroke-width=\"{}\"", colour(pen.grey), number(pen.width));
        text.extend(pen.dash.map(|[dash, gap]| format!(" stroke-dasharray=\"{} {}\"", number(dash), number(gap))));
    }
    text
}

fn words(text: &str, [x, y]: Point, lettering: Lettering) -> String {
    let anchor = match lettering.align {
        Align::Left => "",
        Align::Centre => " text-anchor=\"middle\"",
        Align::Right => " text-anchor=\"end\"",
    };
    let weight = if lettering.style.weight == Weight::Bold { " font-weight=\"bold\"" } else { "" };
    let fill = if lettering.grey == BLACK { String::new() } else { paint(Some(lettering.grey), None) };
    let (x, y, size) = (number(x), number(y), number(lettering.size));
    let turn = if lettering.angle == 0 {
        String::new()
    } else {
        format!(" transform=\"rotate({} {x} {y})\"", lettering.angle)
    };
    format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{anchor}{weight}{fill}{turn}>{}</text>\n", escape_xml(text))
}
