//! Backdoors: the fewest cells whose digits, once given, let easy techniques solve a puzzle.

use serde::{Deserialize, Serialize};

use crate::grid::{Board, Candidate, Cell, Digit, Puzzle};
use crate::logic::basics::{exhaust, up_to};
use crate::logic::{Effect, Level, Position, Technique};
use crate::rating::proper;
use crate::search::Status;
use crate::{Budget, OutOfBudget};

/// Enough for three cells of a 9x9, the most that any is known to need, several times over.
const SEARCH_WORK: u64 = 1_000_000_000;

/// What a backdoor must leave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct BackdoorOptions {
    /// The techniques up to this level must then solve the puzzle, without uniqueness. By default `easy`: the singles.
    pub level: Level,
}

impl Default for BackdoorOptions {
    fn default() -> Self {
        Self { level: Level::Easy }
    }
}

/// A puzzle's smallest backdoors. Only a puzzle with exactly one solution has any.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Backdoors {
    /// How many solutions the puzzle has.
    pub status: Status,
    /// The number of cells in each: 0 if the techniques need no help. Absent if none was found.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub size: Option<usize>,
    /// Each backdoor's cells, with their digits.
    pub backdoors: Vec<Vec<Effect>>,
    /// Whether those are all of that size. If not, the work ran out.
    pub complete: bool,
}

/// Finds every smallest set of cells whose true digits would let the techniques up to a level solve the puzzle.
///
/// ```
/// use sudoqed::collection::{BackdoorOptions, backdoors};
///
/// let puzzle = "26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.".parse()?;
/// assert_eq!(backdoors(&puzzle, &BackdoorOptions::default(), &mut sudoqed::Budget::unlimited()).size, Some(1));
/// # Ok::<(), sudoqed::format::ReadError>(())
/// ```
pub fn backdoors(puzzle: &Puzzle, options: &BackdoorOptions, budget: &mut Budget) -> Backdoors {
    let (puzzle, solution) = match proper(puzzle, budget) {
        Ok(proper) => proper,
        Err(status) => {
            let status = status.of_whole(puzzle);
            return Backdoors { status, size: None, backdoors: Vec::new(), complete: status != Status::Unknown };
        }
    };
    let techniques = up_to(options.level, Technique::ALL);
    let mut search =
        BackdoorSearch { techniques: &techniques, solution: &solution, chosen: Vec::new(), found: Vec::new() };
    let complete = budget.within(SEARCH_WORK, |budget| search.run(Board::new(&puzzle), budget)).is_ok();

    let effect = |&cell: &Cell| Effect::new(cell, solution[cell], puzzle.size());
    let size = search.found.first().map(Vec::len);
    let backdoors =
        search.found.iter().filter(|cells| !cells.is_empty()).map(|cells| cells.iter().map(effect).collect());
    Backdoors { status: Status::Unique, size, backdoors: backdoors.collect(), complete }
}

struct BackdoorSearch<'a> {
    techniques: &'a [Technique],
    solution: &'a [Digit],
    /// In rising order.
    chosen: Vec<Cell>,
    found: Vec<Vec<Cell>>,
}

impl BackdoorSearch<'_> {
    fn run(&mut self, start: Board, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut size = 0;
        while self.found.is_empty() {
            self.extend(start.clone(), size, budget)?;
            size += 1;
        }
        Ok(())
    }

    /// Tries each way to give `more` further cells. Cells that the techniques fill are skipped: giving one adds nothing.
    fn extend(&mut self, board: Board, more: usize, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut position = Position::new(board, None);
        budget.spend(4 * self.solution.len() as u64)?;
        exhaust(self.techniques, &mut position, budget)?;
        let board = position.board;
        if board.blanks() == 0 {
            self.found.push(self.chosen.clone());
        }
        let first = self.chosen.last().map_or(0, |last| last + 1);
        for cell in (first..self.solution.len()).filter(|&cell| more > 0 && board.digits()[cell] == 0) {
            let mut helped = board.clone();
            helped.place(Candidate { cell, digit: self.solution[cell] });
            self.chosen.push(cell);
            self.extend(helped, more - 1, budget)?;
            self.chosen.pop();
        }
        Ok(())
    }
}
