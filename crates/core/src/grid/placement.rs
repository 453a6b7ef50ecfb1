//! Where a constraint's cells may lie.

use serde::Serialize;

use super::lowering::Fault;
use super::{Cell, cell_name};
use crate::text;

/// The most cells on one line, which may visit a cell twice.
const LONGEST_LINE: usize = 128;

/// Where a constraint's cells may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Placement {
    /// Along a line of two or more cells, counting any head.
    Line,
    /// On two cells that touch.
    Edge,
    /// On the cells around a corner.
    Corner,
    /// On any cells, each listed once.
    Cells,
    /// Along a whole row or column, from the end where its clue stands.
    Outside,
    /// Along a whole diagonal of any length, from the end where its clue stands.
    Diagonal,
    /// It has no cells, and holds everywhere.
    Grid,
}

/// A move, in rows down and columns to the right.
pub(crate) type Step = [isize; 2];

/// To the right and down.
pub(crate) const SIDES: [Step; 2] = [[0, 1], [1, 0]];

/// The cell that a move leads to, if that is on the grid.
pub(crate) fn moved(cell: Cell, [down, right]: Step, size: usize) -> Option<Cell> {
    let row = (cell / size).wrapping_add_signed(down);
    let column = (cell % size).wrapping_add_signed(right);
    (row < size && column < size).then(|| row * size + column)
}

/// Each pair of cells that one of the moves joins, by the first cell and then by the move.
pub(crate) fn pairs_apart(moves: &[Step], size: usize) -> impl Iterator<Item = [Cell; 2]> {
    (0..size * size).flat_map(move |cell| moves.iter().filter_map(move |&step| Some([cell, moved(cell, step, size)?])))
}

/// The straight runs from one side of the grid to another, by each of the moves and by its opposite.
pub(crate) fn runs(moves: [Step; 2], size: usize) -> impl Iterator<Item = Vec<Cell>> {
    moves.into_iter().flat_map(|[down, right]| [[down, right], [-down, -right]]).flat_map(move |[down, right]| {
        let starts = (0..size * size).filter(move |&cell| moved(cell, [-down, -right], size).is_none());
        starts.map(move |start| run_from(start, [down, right], size).collect())
    })
}

fn run_from(start: Cell, step: Step, size: usize) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(start), move |&cell| moved(cell, step, size))
}

/// A cell that is listed twice.
pub(super) fn repeated(cells: &[Cell]) -> Option<Cell> {
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0])
}

impl Placement {
    /// The moves along which an outside clue reads, besides their opposites.
    pub(crate) fn moves(self) -> [Step; 2] {
        if self == Self::Diagonal { [[1, 1], [1, -1]] } else { SIDES }
    }

    pub(super) fn check(self, cells: &[Cell], size: usize) -> Result<(), Fault> {
        let twice = match self {
            Self::Line => cells.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]),
            _ => repeated(cells),
        };
        if let Some(cell) = twice {
            return Err(text!("fault-cell-twice", cell = cell_name(cell, size), running = self == Self::Line));
        }
        let touch = |a: Cell, b: Cell| (a / size).abs_diff(b / size) < 2 && (a % size).abs_diff(b % size) < 2;
        let all_touch = || cells.iter().all(|&a| cells.iter().all(|&b| touch(a, b)));
        let is_run = || {
            let runs_by = |[down, right]: Step| {
                moved(cells[0], [-down, -right], size).is_none()
                    && run_from(cells[0], [down, right], size).eq(cells.iter().copied())
            };
            self.moves().into_iter().any(|[down, right]| runs_by([down, right]) || runs_by([-down, -right]))
        };
        Err(match self {
            Self::Line if !(2..=LONGEST_LINE).contains(&cells.len()) => {
                text!("fault-line-length", limit = LONGEST_LINE)
            }
            Self::Edge if cells.len() != 2 || !all_touch() => text!("fault-not-edge"),
            Self::Corner if !all_touch() => text!("fault-not-corner"),
            Self::Outside if !is_run() => text!("fault-not-line"),
            Self::Diagonal if !is_run() => text!("fault-not-diagonal"),
            Self::Grid if !cells.is_empty() => text!("fault-takes-no-cells"),
            _ => return Ok(()),
        })
    }
}
