//! Grids drawn for a person at a terminal.

use std::io::IsTerminal;
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use sudoqed::Puzzle;
use sudoqed::format::{Format, write_solution};
use sudoqed::grid::{Cell, Digit};
use sudoqed::logic::Effect;
use sudoqed::text;

use crate::language::say;
use crate::output::printable;

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const FRAME: Style = Style::new().dimmed();

/// By the arms that meet: 1 up, 2 down, 4 left, 8 right.
const JOINTS: [char; 16] = [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// anstream knows the conventions: `NO_COLOR`, `CLICOLOR_FORCE` and dumb terminals.
static COLOURED: LazyLock<bool> =
    LazyLock::new(|| anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never);
static FRAMED: LazyLock<bool> = LazyLock::new(|| std::io::stdout().is_terminal() || *COLOURED);

pub(crate) fn is_coloured() -> bool {
    *COLOURED
}

/// `text` in a style, if the output takes colour.
pub(crate) fn styled(style: Style, text: &str) -> String {
    if *COLOURED { format!("{style}{text}{style:#}") } else { text.to_owned() }
}

/// A puzzle's grid holding `digits`: framed on a terminal, and elsewhere in the form that the puzzle came in.
pub(crate) fn grid(puzzle: &Puzzle, digits: &[Digit], came_in: Format) -> String {
    if *FRAMED { Frame::new(puzzle).draw(digits) } else { write_solution(puzzle, digits, came_in) }
}

/// The lines of the puzzle's title, author and written rules, if it has any.
pub(crate) fn title(puzzle: &Puzzle) -> String {
    let mut lines = Vec::from_iter(puzzle.title().map(|title| styled(GIVEN, &printable(title))));
    if let Some(extras) = puzzle.extras() {
        lines
            .extend((!extras.author.is_empty()).then(|| say(&text!("cli-author", author = printable(&extras.author)))));
        lines.extend(extras.prose.lines().map(|line| printable(line).to_string()));
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// A cell as players name it.
pub(crate) fn cell_name(puzzle: &Puzzle, cell: Cell) -> String {
    format!("r{}c{}", cell / puzzle.size() + 1, cell % puzzle.size() + 1)
}

/// An effect in the usual notation, such as `r1c2=5` or, with the sign `<>`, `r1c2<>5`.
pub(crate) fn effect_text(puzzle: &Puzzle, effect: &Effect, sign: &str) -> String {
    format!("r{}c{}{sign}{}", effect.row, effect.column, puzzle.symbol(effect.digit))
}

/// The walls around boxes or regions. Line `k` runs above row `k`, or to the left of column `k`.
struct Frame<'a> {
    puzzle: &'a Puzzle,
    size: usize,
    width: usize,
}

impl<'a> Frame<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let size = puzzle.size();
        Self { puzzle, size, width: if size > 9 && puzzle.symbols().is_none() { 2 } else { 1 } }
    }

    /// The box or region at a place, or `None` beyond the edge.
    fn area(&self, row: usize, column: usize) -> Option<usize> {
        let rules = self.puzzle.layout().rules();
        (row < self.size && column < self.size).then(|| match (&rules.regions, rules.box_shape) {
            (Some(regions), _) => regions[row * self.size + column],
            (None, [1, _] | [_, 1]) => 0,
            (None, [tall, wide]) => row / tall * tall + column / wide,
        })
    }

    fn wall_above(&self, row: usize, column: usize) -> bool {
        self.area(row.wrapping_sub(1), column) != self.area(row, column)
    }

    fn wall_left(&self, row: usize, column: usize) -> bool {
        self.area(row, column.wrapping_sub(1)) != self.area(row, column)
    }

    fn draw(&self, digits: &[Digit]) -> String {
        let walled: Vec<bool> = (0..=self.size).map(|c| (0..self.size).any(|row| self.wall_left(row, c))).collect();
        let mut text = String::new();
        for row in 0..=self.size {
            if (0..self.size).any(|column| self.wall_above(row, column)) {
                text += &(styled(FRAME, &self.rule(row, &walled)) + "\n");
            }
            if row < self.size {
                text += &self.row(row, &walled, digits);
            }
        }
        text
    }

    fn rule(&self, row: usize, walled: &[bool]) -> String {
        let mut text = String::new();
        for (column, &is_walled) in walled.iter().enumerate() {
            let left = self.wall_above(row, column.wrapping_sub(1));
            let right = self.wall_above(row, column);
            let stroke = if right { "─" } else { " " };
            if is_walled {
                let up = self.wall_left(row.wrapping_sub(1), column);
                let down = self.wall_left(row, column);
                let arms = usize::from(up) + 2 * usize::from(down) + 4 * usize::from(left) + 8 * usize::from(right);
                text.push(JOINTS[arms]);
            }
            if column < self.size {
                text += &stroke.repeat(self.width + 1 + usize::from(is_walled));
            }
        }
        text
    }

    fn row(&self, row: usize, walled: &[bool], digits: &[Digit]) -> String {
        let mut text = String::new();
        for (column, &is_walled) in walled.iter().enumerate().take(self.size) {
            if is_walled {
                text += &styled(FRAME, if self.wall_left(row, column) { "│ " } else { "  " });
            }
            let cell = row * self.size + column;
            let (style, symbol) = match digits[cell] {
                0 => (FRAME, "·".to_owned()),
                digit => (if self.puzzle.givens()[cell] == 0 { FOUND } else { GIVEN }, self.puzzle.symbol(digit)),
            };
            text += &styled(style, &format!("{symbol:>0$} ", self.width));
        }
        text + &styled(FRAME, "│") + "\n"
    }
}
