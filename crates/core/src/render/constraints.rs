//! Constraints on paper: their signs in shades of grey, and their rules under the grid.

use super::font::{Weight, compose};
use super::legend::legend_of;
use super::picture::{Align, BLACK, Figure, Grey, Lettering, Pen, Picture, Point, WHITE};
use super::sketch::{Paint, Sign};
use crate::grid::{Ink, Puzzle, Stroke};

fn grey(ink: Ink) -> Grey {
    match ink {
        Ink::Paper | Ink::White => WHITE,
        Ink::WarmShade => 236,
        Ink::CoolShade => 228,
        Ink::Shade => 220,
        Ink::Pale | Ink::Yellow | Ink::Lilac | Ink::Peach => 200,
        Ink::Purple | Ink::Blue | Ink::Teal => 185,
        Ink::Green => 172,
        Ink::Strong => 110,
        // Light enough to write on, and dark enough to see.
        Ink::Colour([red, green, blue]) => 130 + (red / 32 * 4 + green / 32 * 9 + blue / 32 * 2),
        Ink::Text | Ink::Black => BLACK,
    }
}

/// Draws signs, with their 0, 0 at `origin` and their cells `unit` wide.
pub(super) fn draw(picture: &mut Picture, signs: &[Sign], origin: Point, unit: f32) {
    let at = |[x, y]: Point| [origin[0] + x * unit, origin[1] + y * unit];
    let through = |points: &[Point]| points.iter().copied().map(at).collect();
    let pen = |Stroke { width, dash, ink }| Pen {
        width: width * unit,
        grey: grey(ink),
        dash: dash.map(|dash| dash.map(|part| part * unit)),
    };
    for sign in signs {
        let (figure, paint) = match *sign {
            Sign::Path { ref points, stroke } => (Figure::Path(through(points)), Paint::Stroke(stroke)),
            Sign::Polygon { ref points, paint: paint @ Paint::Fill(_) } => (Figure::Polygon(through(points)), paint),
            Sign::Polygon { ref points, paint } => (Figure::Path(through(&[points, &points[..1]].concat())), paint),
            Sign::Circle { at: centre, radius, paint } => (Figure::Circle(at(centre), radius * unit), paint),
            Sign::Label { at: centre, ref text, height, ink, angle } => {
                let lettering = Lettering::new(height * unit, Weight::Regular, Align::Centre);
                let grey = if let Ink::Colour(_) = ink { grey(ink) / 2 } else { grey(ink) };
                picture.label(compose(text), at(centre), Lettering { grey, angle, ..lettering });
                continue;
            }
        };
        match paint {
            Paint::Fill(ink) => picture.fill(figure, grey(ink)),
            Paint::Stroke(stroke) => picture.stroke(figure, pen(stroke)),
        }
    }
}

/// The setter's words, and the rules of the constraints, each beside a sample. Some kinds have no other trace on paper.
pub(super) struct Rules {
    rows: Vec<(Vec<Sign>, Vec<String>)>,
    /// The lines of the setter's own words.
    prose: Vec<String>,
    lettering: Lettering,
}

impl Rules {
    /// In type of this size, or smaller if that would take more than `most` height. The setter's words go through
    /// `spell`, since a player cannot change them to suit a font.
    pub(super) fn new(puzzle: &Puzzle, mut size: f32, width: f32, most: f32, spell: fn(&str) -> String) -> Self {
        let legend = legend_of(puzzle);
        let prose = puzzle.extras().map_or_else(String::new, |extras| {
            let credit = if extras.author.is_empty() { String::new() } else { format!("By {}", extras.author) };
            [credit, extras.prose.clone(), puzzle.language().say(&extras.warning().unwrap_or_default())].join("\n")
        });
        loop {
            let mut rules = Self {
                rows: Vec::new(),
                prose: Vec::new(),
                lettering: Lettering::new(size, Weight::Regular, Align::Left),
            };
            rules.prose = prose
                .lines()
                .flat_map(|paragraph| rules.lettering.wrap(&spell(paragraph), width, usize::MAX))
                .collect();
            let lines = |rule| rules.lettering.wrap(rule, width - rules.indent(), usize::MAX);
            rules.rows = legend.iter().map(|entry| (entry.sample.clone(), lines(&entry.kind.rule))).collect();
            if rules.height() <= most {
                return rules;
            }
            size *= 0.9;
        }
    }

    /// The side of a sample's cell.
    fn unit(&self) -> f32 {
        self.lettering.size * 1.7
    }

    fn indent(&self) -> f32 {
        self.unit() * 2.3
    }

    fn row_height(&self, lines: &[String]) -> f32 {
        self.unit().max(lines.len() as f32 * self.lettering.leading()) + self.lettering.size * 0.2
    }

    pub(super) fn height(&self) -> f32 {
        self.rows.iter().map(|(_, lines)| self.row_height(lines)).sum::<f32>()
            + self.prose.len() as f32 * self.lettering.leading()
    }

    pub(super) fn draw(&self, picture: &mut Picture, [left, mut top]: Point) {
        top += picture.lines(self.prose.clone(), [left, top], self.lettering);
        for (sample, lines) in &self.rows {
            let drop = (self.unit() - lines.len() as f32 * self.lettering.leading()).max(0.0) / 2.0;
            draw(picture, sample, [left, top], self.unit());
            picture.lines(lines.clone(), [left + self.indent(), top + drop], self.lettering);
            top += self.row_height(lines);
        }
    }
}
