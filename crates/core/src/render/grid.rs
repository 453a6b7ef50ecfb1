//! A puzzle as newspapers draw it.

use super::drawings::{Drawn, drawings};
use super::font::{FIGURE_HEIGHT, Weight};
use super::picture::{Align, BLACK, Figure, Grey, Lettering, Pen, Picture, Point, WHITE};
use super::sketch::{self, Layer, Sign};
use super::step::Illustration;
use super::{constraints, outline};
use crate::grid::{Cell, Digit, Digits, HouseKind, Puzzle};

const WINDOW: Grey = 222;
const DIAGONAL: Grey = 165;

/// How far inside its cells a cage's border runs, as a share of a cell.
const CAGE_INSET: f32 = 0.09;
/// The size of its sum, likewise.
const CAGE_SUM: f32 = 0.27;

/// A puzzle at its place in a picture.
pub(super) struct Grid<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) origin: Point,
    /// The side of a cell.
    pub(super) unit: f32,
    pub(super) has_large_digits: bool,
    /// Those of each constraint.
    signs: Vec<Vec<Sign>>,
    drawings: Vec<Drawn>,
}

impl<'a> Grid<'a> {
    /// The grid and its margins fill a square, from its top left.
    pub(super) fn new(puzzle: &'a Puzzle, [x, y]: Point, side: f32) -> Self {
        let (signs, mut margins) = sketch::drawing(puzzle.layout());
        let drawings = drawings(puzzle, &mut margins);
        let [top, right, bottom, left] = margins;
        let unit = side / (puzzle.size() as f32 + (top + bottom).max(left + right));
        Self { puzzle, origin: [x + left * unit, y + top * unit], unit, has_large_digits: false, signs, drawings }
    }

    /// Draws the puzzle with the player's progress, or else with a solution.
    pub(super) fn draw(&self, picture: &mut Picture, solution: Option<&[Digit]>, step: Option<&Illustration>) {
        let shades = self.shades(step);
        for (cell, &shade) in shades.iter().enumerate().filter(|&(_, &shade)| shade != WHITE) {
            picture.fill(Figure::rectangle(self.within(cell, [0.0, 0.0]), [self.unit; 2]), shade);
        }
        self.constraints(picture, Layer::Shading);
        self.constraints(picture, Layer::Lines);
        self.lines(picture);
        self.cages(picture, &shades);
        self.constraints(picture, Layer::Marks);
        if let Some(step) = step {
            step.draw_beneath(self, picture);
        }
        let candidates =
            step.map_or_else(|| self.puzzle.candidates().map(<[_]>::to_vec), |step| Some(step.candidates(self.puzzle)));
        for cell in 0..shades.len() {
            match solution.map_or(self.puzzle.digit(cell), |solution| solution[cell]) {
                0 => self.candidates(picture, cell, candidates.as_ref().map_or(Digits::EMPTY, |all| all[cell]), step),
                digit => self.digit(picture, cell, digit),
            }
        }
    }

    /// A point given in cells from the top left of the grid.
    fn at(&self, [x, y]: Point) -> Point {
        [self.origin[0] + x * self.unit, self.origin[1] + y * self.unit]
    }

    /// A point given in shares of a cell from its top left.
    pub(super) fn within(&self, cell: Cell, [x, y]: Point) -> Point {
        let size = self.puzzle.size();
        self.at([(cell % size) as f32 + x, (cell / size) as f32 + y])
    }

    /// The width of a line between cells. It grows with them, but not without end.
    pub(super) fn hairline(&self) -> f32 {
        (self.unit / 60.0).clamp(0.3, 0.7)
    }

    pub(super) fn outline(&self, picture: &mut Picture, cells: &[Cell], inset: f32, pen: Pen) {
        for corners in outline::trace(cells, self.puzzle.size(), inset) {
            picture.stroke(Figure::Polygon(corners.into_iter().map(|corner| self.at(corner)).collect()), pen);
        }
    }

    fn shades(&self, step: Option<&Illustration>) -> Vec<Grey> {
        let mut shades = vec![WHITE; self.puzzle.givens().len()];
        let windows = self.puzzle.layout().houses().iter().filter(|house| house.kind == HouseKind::Window);
        windows.flat_map(|window| &window.cells).for_each(|&cell| shades[cell] = WINDOW);
        if let Some(step) = step {
            step.shade(&mut shades);
        }
        shades
    }

    fn lines(&self, picture: &mut Picture) {
        let (size, thin) = (self.puzzle.size(), Pen::new(self.hairline()));
        let side = size as f32;
        if self.puzzle.layout().rules().diagonals {
            let pen = Pen { grey: DIAGONAL, ..Pen::new(thin.width * 2.0) };
            picture.stroke(Figure::Line(self.at([0.0, 0.0]), self.at([side, side])), pen);
            picture.stroke(Figure::Line(self.at([side, 0.0]), self.at([0.0, side])), pen);
        }
        for line in (1..size).map(|line| line as f32) {
            picture.stroke(Figure::Line(self.at([line, 0.0]), self.at([line, side])), thin);
            picture.stroke(Figure::Line(self.at([0.0, line]), self.at([side, line])), thin);
        }
        let thick = Pen::new(thin.width * 3.6);
        for house in self.puzzle.layout().houses() {
            if matches!(house.kind, HouseKind::Box | HouseKind::Region) {
                self.outline(picture, &house.cells, 0.0, thick);
            }
        }
        picture.stroke(Figure::rectangle(self.origin, [side * self.unit; 2]), thick);
    }

    fn constraints(&self, picture: &mut Picture, layer: Layer) {
        for drawn in self.drawings.iter().filter(|drawn| drawn.layer == layer) {
            constraints::draw(picture, &drawn.signs, self.origin, self.unit);
        }
        for ((_, kind), signs) in self.puzzle.layout().constraints().zip(&self.signs) {
            if Layer::of(kind) == layer {
                constraints::draw(picture, signs, self.origin, self.unit);
            }
        }
    }

    fn cages(&self, picture: &mut Picture, shades: &[Grey]) {
        let lettering = Lettering::in_grid(self.unit * CAGE_SUM, Weight::Regular, Align::Left);
        for cage in self.puzzle.layout().cages() {
            self.outline(picture, &cage.cells, CAGE_INSET, Pen::new(self.hairline()).dashed(self.unit * 0.06));
            let (first, sum) = (cage.cells.iter().copied().min().unwrap_or(0), cage.sum.to_string());
            // The sum sits in a gap in the border.
            let width = picture.metrics.width(&sum, lettering);
            let gap = [width + self.unit * 0.04, lettering.size * FIGURE_HEIGHT + self.unit * 0.05];
            picture.fill(Figure::rectangle(self.within(first, [0.06, 0.06]), gap), shades[first]);
            picture.text(sum, self.within(first, [0.07, 0.075 + CAGE_SUM * FIGURE_HEIGHT]), lettering);
        }
    }

    fn is_caged(&self) -> bool {
        !self.puzzle.layout().cages().is_empty()
    }

    fn has_wide_digits(&self) -> bool {
        self.puzzle.size() > 9 && self.puzzle.symbols().is_none()
    }

    /// Clues are bold, and other digits are not, so that they differ in any copy.
    fn digit(&self, picture: &mut Picture, cell: Cell, digit: Digit) {
        let weight = if self.puzzle.givens()[cell] == 0 { Weight::Regular } else { Weight::Bold };
        let (share, y) = match (self.is_caged(), self.has_large_digits && !self.has_wide_digits()) {
            (true, _) => (0.52, 0.55),
            (false, true) => (0.72, 0.5),
            (false, false) => (0.62, 0.5),
        };
        let lettering = Lettering::in_grid(self.unit * share, weight, Align::Centre);
        picture.label(self.puzzle.symbol(digit), self.within(cell, [0.5, y]), lettering);
    }

    /// Where a candidate stands, and the side of the square that it has to itself.
    pub(super) fn slot(&self, cell: Cell, digit: Digit) -> (Point, f32) {
        let (size, index) = (self.puzzle.size(), usize::from(digit) - 1);
        let across = (size - 1).isqrt() + 1;
        let down = size.div_ceil(across);
        let ([left, top], [width, height]) =
            if self.is_caged() { ([0.14, 0.29], [0.72, 0.6]) } else { ([0.06; 2], [0.88; 2]) };
        let [wide, tall] = [width / across as f32, height / down as f32];
        let centre = [left + wide * ((index % across) as f32 + 0.5), top + tall * ((index / across) as f32 + 0.5)];
        (self.within(cell, centre), wide.min(tall).min(0.33) * self.unit)
    }

    fn candidates(&self, picture: &mut Picture, cell: Cell, digits: Digits, step: Option<&Illustration>) {
        for digit in digits {
            let (centre, room) = self.slot(cell, digit);
            let (weight, grey) = step.map_or((Weight::Regular, BLACK), |step| step.ink(cell, digit));
            let size = room * if self.has_wide_digits() { 0.68 } else { 0.82 };
            picture.label(
                self.puzzle.symbol(digit),
                centre,
                Lettering { grey, ..Lettering::in_grid(size, weight, Align::Centre) },
            );
        }
    }
}
