//! The shape of a cell's digit, apart from the lines and marks around it.

use super::ink::Ink;
use super::patch::SIDE;
use crate::point::Point;

/// Pixels this near the patch's edge belong to the grid's lines.
const MARGIN: usize = 4;
/// The side of the square in which two glyphs are compared.
const FRAME: usize = 22;

pub(super) struct Glyph {
    /// In pixels of the patch.
    pub(super) centre: Point,
    pub(super) height: f32,
    /// The mean width of its strokes.
    pub(super) weight: f32,
    /// The ink around its centre of mass, with a length of 1.
    shape: Vec<f32>,
}

impl Glyph {
    pub(super) fn of(ink: &Ink) -> Self {
        let inside = MARGIN..SIDE - MARGIN;
        let amount = |x: usize, y: usize| {
            let is_inside = inside.contains(&x) && inside.contains(&y);
            if is_inside { (ink.amounts[y * SIDE + x] / (ink.strength + 1e-3) - 0.2).clamp(0.0, 0.7) } else { 0.0 }
        };
        let rows = span(&std::array::from_fn(|y| (8..SIDE - 8).map(|x| amount(x, y)).fold(0.0, f32::max)));
        let within = |(from, to): (f32, f32)| (from as usize).saturating_sub(1)..(to as usize + 2).min(SIDE);
        let columns = span(&std::array::from_fn(|x| within(rows).map(|y| amount(x, y)).fold(0.0, f32::max)));
        let own = |x: usize, y: usize| {
            if within(columns).contains(&x) && within(rows).contains(&y) { amount(x, y) } else { 0.0 }
        };

        let mut mass = 1e-6;
        let mut outline = 1e-6;
        let mut moment = Point::default();
        for (x, y) in (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE)) {
            (mass, moment) = (mass + own(x, y), moment + Point::new(x as f32, y as f32) * own(x, y));
            outline += Point::new(own(x + 1, y) - own(x, y), own(x, y + 1) - own(x, y)).length();
        }
        // A tent wider than a pixel both moves the glyph and blurs it, so that a part of a pixel makes no difference.
        let tent = |centre: f32, index: usize| {
            let at = centre + index as f32 - FRAME as f32 / 2.0;
            let pixels = (at - 1.0).max(0.0) as usize..(at + 3.0).max(0.0) as usize;
            pixels.map(move |pixel| (pixel, (1.5 - (pixel as f32 - at).abs()).max(0.0)))
        };
        let blurred = |index: usize| {
            let row =
                |y: usize| tent(moment.x / mass, index % FRAME).map(|(x, weight)| own(x, y) * weight).sum::<f32>();
            tent(moment.y / mass, index / FRAME).map(|(y, weight)| row(y) * weight).sum::<f32>()
        };
        let mut shape: Vec<f32> = (0..FRAME * FRAME).map(blurred).collect();
        let length = shape.iter().map(|value| value * value).sum::<f32>().sqrt() + 1e-6;
        shape.iter_mut().for_each(|value| *value /= length);
        let centre = Point::new(columns.0 + columns.1, rows.0 + rows.1) * 0.5;
        Self { centre, height: rows.1 - rows.0, weight: 2.0 * mass / outline, shape }
    }

    /// 0 for the same shape, and up to 1.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        1.0 - self.shape.iter().zip(&other.shape).map(|(one, other)| one * other).sum::<f32>()
    }
}

/// Where the inked stretch of a profile that holds the most ink starts and ends, to a part of a pixel.
fn span(profile: &[f32; SIDE]) -> (f32, f32) {
    const LEVEL: f32 = 0.2;
    let mut best = (0.0, 0.0);
    let mut most = 0.0;
    let mut start = 0.0;
    let mut mass = 0.0;
    for (index, pair) in profile.windows(2).enumerate() {
        let crossing = || index as f32 + (LEVEL - pair[0]) / (pair[1] - pair[0]);
        match (pair[0] > LEVEL, pair[1] > LEVEL) {
            (false, true) => (start, mass) = (crossing(), pair[1]),
            (true, true) => mass += pair[1],
            (true, false) if mass > most => (best, most) = ((start, crossing()), mass),
            _ => {}
        }
    }
    best
}
