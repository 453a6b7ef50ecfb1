//! A step on paper. Roles differ in shape and not in colour, so that they survive a photocopy.

use serde::Deserialize;

use super::font::Weight;
use super::grid::Grid;
use super::picture::{Align, BLACK, Figure, Grey, Lettering, Pen, Picture, Point, WHITE};
use crate::grid::{Board, Cell, Digit, Digits, Puzzle};
use crate::logic::Step;

const HOUSE: Grey = 238;
const CELL: Grey = 212;

/// Candidates that play no part.
const BYSTANDER: Grey = 105;

/// What is drawn of a step. It comes from a [`Step`], or is deserialised from a step's JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Illustration {
    name: String,
    text: String,
    drawing: Vec<DrawnMark>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
struct DrawnMark {
    shape: String,
    role: String,
    cell: Cell,
    digit: Digit,
    cells: Vec<Cell>,
    from: Vec<(Cell, Digit)>,
    to: Vec<(Cell, Digit)>,
    until: Option<usize>,
    set: Option<usize>,
}

impl From<&Step> for Illustration {
    fn from(step: &Step) -> Self {
        let marks = serde_json::to_string(&step.drawing).and_then(|json| serde_json::from_str(&json));
        Self {
            name: step.name.clone(),
            text: step.text.clone(),
            drawing: marks.expect("marks read back from their own JSON"),
        }
    }
}

fn is_on(puzzle: &Puzzle, cell: Cell, digit: Digit) -> bool {
    cell < puzzle.givens().len() && Digits::all(puzzle.size()).contains(digit)
}

impl Illustration {
    /// The marks of one shape that the last frame shows.
    fn marks(&self, shape: &'static str) -> impl Iterator<Item = &DrawnMark> {
        self.drawing.iter().filter(move |mark| mark.shape == shape && mark.until.is_none())
    }

    fn marks_on(&self, puzzle: &Puzzle) -> impl Iterator<Item = &DrawnMark> {
        self.marks("candidate").filter(|mark| is_on(puzzle, mark.cell, mark.digit) && puzzle.digit(mark.cell) == 0)
    }

    /// All the candidates, if the step removes any or the player has marked them. A single needs only its own.
    pub(super) fn candidates(&self, puzzle: &Puzzle) -> Vec<Digits> {
        let shows_all = puzzle.candidates().is_some() || self.marks("candidate").any(|mark| mark.role != "placed");
        let board = Board::new(puzzle);
        let open = |cell| if shows_all { board.candidates(cell) } else { Digits::EMPTY };
        let mut candidates: Vec<Digits> = (0..puzzle.givens().len()).map(open).collect();
        self.marks_on(puzzle).for_each(|mark| candidates[mark.cell] |= Digits::of(mark.digit));
        candidates
    }

    pub(super) fn ink(&self, cell: Cell, digit: Digit) -> (Weight, Grey) {
        let roles = || self.marks("candidate").filter(|mark| (mark.cell, mark.digit) == (cell, digit));
        match roles().next() {
            Some(_) => (Weight::Bold, if roles().any(|mark| mark.role == "placed") { WHITE } else { BLACK }),
            None => (Weight::Regular, BYSTANDER),
        }
    }

    pub(super) fn shade(&self, shades: &mut [Grey]) {
        let houses = self.marks("house").filter(|mark| mark.role != "cover").flat_map(|mark| &mark.cells);
        let cells = self.marks("cell").map(|mark| (mark.cell, CELL));
        for (cell, grey) in houses.map(|&cell| (cell, HOUSE)).chain(cells) {
            if let Some(shade) = shades.get_mut(cell) {
                *shade = grey.min(*shade);
            }
        }
    }

    /// Draws everything that lies under the digits.
    pub(super) fn draw_beneath(&self, grid: &Grid, picture: &mut Picture) {
        let pen = Pen::new(grid.hairline() * 1.3);
        for house in self.marks("house") {
            let is_cover = house.role == "cover";
            let pen = Pen { grey: 90, dash: is_cover.then_some([grid.unit * 0.12; 2]), ..Pen::new(pen.width * 1.4) };
            grid.outline(picture, &house.cells, 0.045, pen);
        }
        for link in self.marks("link") {
            draw_link(link, grid, picture, pen);
        }
        let (placed, others): (Vec<&DrawnMark>, _) = self.marks_on(grid.puzzle).partition(|mark| mark.role == "placed");
        for mark in others.into_iter().chain(placed) {
            let (centre, room) = grid.slot(mark.cell, mark.digit);
            draw_role(&mark.role, centre, room / 2.0, picture, pen);
        }
        let mut lettered = Vec::new();
        for mark in self.marks("cell").chain(self.marks("candidate")).filter(|mark| is_on(grid.puzzle, mark.cell, 1)) {
            if let Some(set) = mark.set.filter(|&set| !lettered.contains(&(mark.cell, set))) {
                let before = lettered.iter().filter(|&&(cell, _)| cell == mark.cell).count();
                draw_letter(set, grid.within(mark.cell, [0.97 - 0.2 * before as f32, 0.03]), grid.unit * 0.1, picture);
                lettered.push((mark.cell, set));
            }
        }
    }

    /// Its name and reasoning, in type of about this size and in at most `height`. Gives the height that they take.
    pub(super) fn caption(
        &self,
        picture: &mut Picture,
        [left, top]: Point,
        [width, height]: [f32; 2],
        size: f32,
    ) -> f32 {
        let heading = Lettering::new(size * 1.15, Weight::Bold, Align::Left);
        let name = picture.metrics.wrap_within(&self.name, heading, width, 1);
        let used = picture.lines(name, [left, top], heading) + 2.0;
        let body = Lettering::new(if self.text.len() > 900 { size * 0.8 } else { size }, Weight::Regular, Align::Left);
        let lines = picture.metrics.wrap_within(&self.text, body, width, ((height - used) / body.leading()) as usize);
        used + picture.lines(lines, [left, top + used], body)
    }
}

fn draw_role(role: &str, centre @ [x, y]: Point, radius: f32, picture: &mut Picture, pen: Pen) {
    let circle = || Figure::Circle(centre, radius);
    let square = || Figure::rectangle([x - radius, y - radius], [radius * 2.0; 2]);
    let reach = radius * 1.3;
    let diamond = || Figure::Polygon(vec![[x, y - reach], [x + reach, y], [x, y + reach], [x - reach, y]]);
    let (figure, fill, pen): (&dyn Fn() -> Figure, _, _) = match role {
        "removed" => {
            let pen = Pen { grey: 70, ..pen };
            picture.stroke(Figure::Line([x - radius, y - radius], [x + radius, y + radius]), pen);
            return picture.stroke(Figure::Line([x + radius, y - radius], [x - radius, y + radius]), pen);
        }
        "placed" => (&circle, BLACK, pen),
        "on" => (&circle, 190, pen),
        "off" => (&circle, WHITE, pen.dashed(radius / 3.0)),
        "fin" => (&diamond, WHITE, pen),
        "assumed" => (&square, WHITE, pen),
        "contradiction" => (&square, 190, Pen::new(pen.width * 2.0)),
        _ => (&circle, WHITE, pen),
    };
    picture.fill(figure(), fill);
    picture.stroke(figure(), pen);
}

/// The letter by which the words call a set.
fn draw_letter(set: usize, centre: Point, radius: f32, picture: &mut Picture) {
    picture.fill(Figure::rectangle(centre.map(|at| at - radius), [radius * 2.0; 2]), 70);
    let lettering = Lettering { grey: WHITE, ..Lettering::in_grid(radius * 1.8, Weight::Bold, Align::Centre) };
    picture.label(char::from(b'A' + (set % 26) as u8).to_string(), centre, lettering);
}

/// An arrow between the nearest candidates of two groups: solid for a strong link, and dashed for a weak one.
fn draw_link(link: &DrawnMark, grid: &Grid, picture: &mut Picture, pen: Pen) -> Option<()> {
    let slots = |group: &[(Cell, Digit)]| -> Vec<(Point, f32)> {
        let on_grid = group.iter().filter(|&&(cell, digit)| is_on(grid.puzzle, cell, digit));
        on_grid.map(|&(cell, digit)| grid.slot(cell, digit)).take(64).collect()
    };
    let (tails, heads) = (slots(&link.from), slots(&link.to));
    let distance = |[x, y]: Point, [to_x, to_y]: Point| ((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)).sqrt();
    let pairs = tails.iter().flat_map(|&(tail, room)| heads.iter().map(move |&(head, _)| (tail, head, room)));
    let (tail, head, room) = pairs.min_by(|a, b| distance(a.0, a.1).total_cmp(&distance(b.0, b.1)))?;
    // Neighbours in a cell touch, and leave no room for an arrow.
    let length = Some(distance(tail, head)).filter(|&length| length > room * 1.5)?;
    let [x, y] = [0, 1].map(|axis| (head[axis] - tail[axis]) / length * room);
    let before_head = |back: f32, aside: f32| [head[0] - x * back - y * aside, head[1] - y * back + x * aside];
    let pen = if link.role == "weak" { pen.dashed(room / 4.0) } else { Pen::new(pen.width * 1.3) };
    picture.stroke(Figure::Line(tail, before_head(0.8, 0.0)), pen);
    picture
        .fill(Figure::Polygon(vec![before_head(0.5, 0.0), before_head(0.95, 0.17), before_head(0.95, -0.17)]), BLACK);
    Some(())
}
