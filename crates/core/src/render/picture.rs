//! The drawing model. Lengths are in points, from the top left.

use super::font::{FIGURE_HEIGHT, Metrics, Style, Weight};

pub(super) type Point = [f32; 2];

/// From 0 for black to 255 for white.
pub(super) type Grey = u8;

pub(super) const BLACK: Grey = 0;
pub(super) const WHITE: Grey = 255;

/// A vector turned clockwise, a degree at a time: sines would add much to the wasm.
pub(super) fn turned(vector: Point, degrees: i32) -> Point {
    const COSINE: f32 = 0.999_847_7;
    const SINE: f32 = 0.017_452_406;
    (0..degrees.rem_euclid(360)).fold(vector, |[x, y], _| [x * COSINE - y * SINE, x * SINE + y * COSINE])
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) width: f32,
    pub(super) grey: Grey,
    /// The length of a dash, and of the gap after it.
    pub(super) dash: Option<[f32; 2]>,
}

impl Pen {
    pub(super) fn new(width: f32) -> Self {
        Self { width, grey: BLACK, dash: None }
    }

    pub(super) fn dashed(self, dash: f32) -> Self {
        Self { dash: Some([dash; 2]), ..self }
    }
}

pub(super) enum Figure {
    Line(Point, Point),
    /// Open, with round ends and corners.
    Path(Vec<Point>),
    Polygon(Vec<Point>),
    Circle(Point, f32),
}

impl Figure {
    pub(super) fn rectangle([left, top]: Point, [width, height]: [f32; 2]) -> Self {
        Self::Polygon(vec![[left, top], [left + width, top], [left + width, top + height], [left, top + height]])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub(super) size: f32,
    pub(super) style: Style,
    pub(super) grey: Grey,
    pub(super) align: Align,
    /// In degrees clockwise.
    pub(super) angle: i32,
}

impl Lettering {
    pub(super) fn new(size: f32, weight: Weight, align: Align) -> Self {
        Self { size, style: Style { weight, in_grid: false }, grey: BLACK, align, angle: 0 }
    }

    pub(super) fn in_grid(size: f32, weight: Weight, align: Align) -> Self {
        Self { style: Style { weight, in_grid: true }, ..Self::new(size, weight, align) }
    }

    pub(super) fn leading(self) -> f32 {
        self.size * 1.3
    }
}

pub(super) enum Item {
    Figure {
        figure: Figure,
        fill: Option<Grey>,
        pen: Option<Pen>,
    },
    /// `at` is on the baseline.
    Text {
        text: String,
        at: Point,
        lettering: Lettering,
    },
}

pub(super) struct Picture<'a> {
    /// In the order of painting.
    pub(super) items: Vec<Item>,
    pub(super) metrics: &'a dyn Metrics,
}

impl<'a> Picture<'a> {
    pub(super) fn new(metrics: &'a dyn Metrics) -> Self {
        Self { items: Vec::new(), metrics }
    }

    pub(super) fn stroke(&mut self, figure: Figure, pen: Pen) {
        self.items.push(Item::Figure { figure, fill: None, pen: Some(pen) });
    }

    pub(super) fn fill(&mut self, figure: Figure, grey: Grey) {
        self.items.push(Item::Figure { figure, fill: Some(grey), pen: None });
    }

    pub(super) fn text(&mut self, text: String, at: Point, lettering: Lettering) {
        self.items.push(Item::Text { text, at, lettering });
    }

    /// Text whose figures are centred on `y`.
    pub(super) fn label(&mut self, text: String, [x, y]: Point, lettering: Lettering) {
        let [right, down] = turned([0.0, lettering.size * FIGURE_HEIGHT / 2.0], lettering.angle);
        self.text(text, [x + right, y + down], lettering);
    }

    /// Lines of text under `top`. Gives the height that they take.
    pub(super) fn lines(&mut self, lines: Vec<String>, [x, top]: Point, lettering: Lettering) -> f32 {
        let mut height = 0.0;
        for line in lines {
            self.text(line, [x, top + height + lettering.size], lettering);
            height += lettering.leading();
        }
        height
    }
}
