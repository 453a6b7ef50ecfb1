//! Constraints on paper: their signs in shades of grey.

use super::font::{Weight, normalise};
use super::picture::{Align, BLACK, Figure, Grey, Lettering, Pen, Picture, Point, WHITE};
use super::sketch::{Paint, Sign};
use crate::grid::{Ink, Stroke};

fn grey(ink: Ink) -> Grey {
    match ink {
        Ink::Paper | Ink::White => WHITE,
        // A printing press may lose a tint of less than a tenth.
        Ink::WarmShade => 229,
        Ink::CoolShade => 222,
        Ink::Shade => 214,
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
                let text = normalise(text);
                let printable = picture.metrics.printable(&text);
                let mut lettering = Lettering::in_grid(height * unit, Weight::Regular, Align::Centre);
                if printable != text {
                    // A code point is wider than its character, and must not cover the next cell.
                    let room = unit * 0.8 * text.chars().count() as f32;
                    lettering.size *= (room / picture.metrics.width(&printable, lettering)).min(1.0);
                }
                let grey = if let Ink::Colour(_) | Ink::Strong = ink { grey(ink) / 2 } else { grey(ink) };
                picture.label(printable, at(centre), Lettering { grey, angle, ..lettering });
                continue;
            }
        };
        match paint {
            Paint::Fill(ink) => picture.fill(figure, grey(ink)),
            Paint::Stroke(stroke) => picture.stroke(figure, pen(stroke)),
        }
    }
}
