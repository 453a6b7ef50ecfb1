//! How long a person takes. Most of a player's time goes on looking, so this counts the looking that model players do.

use super::findings::Tenths;
use crate::grid::{Board, Candidate, Cell, Crossing, Digit, Digits, House, HouseId, HouseKind, Places};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// The ways in which a single may show, as bits: in its box, in its box once another box has pointed along a line,
/// in a line, in a line that is more than half full, and as its cell's last digit.
const IN_BOX: u8 = 1;
const POINTED: u8 = 2;
const IN_LINE: u8 = 4;
const IN_FULL_LINE: u8 = 8;
const NAKED: u8 = 16;

/// For each model player, the chance in a hundred of noticing each of those ways at a first look.
const PLAYERS: [[usize; 5]; 3] = [[100, 10, 10, 30, 3], [100, 70, 10, 30, 3], [100, 0, 40, 30, 0]];
const GAMES: usize = 9;

/// Makes the estimate about the mean seconds that the players took.
const SECONDS: f64 = 5.9;

struct Game<'a> {
    solution: &'a [Digit],
    /// For each house, whether it is a box. Without boxes, rows take their part.
    boxes: &'a [bool],
    board: Board,
}

impl Game<'_> {
    /// The ways in which an empty cell shows as a single.
    fn ways(&self, cell: Cell) -> u8 {
        let (board, digit) = (&self.board, self.solution[cell]);
        let mut ways = if board.candidates(cell).single().is_some() { NAKED } else { 0 };
        for slot in board.layout().slots(cell) {
            let others = board.places(slot.house, digit) - Places::of(slot.place);
            ways |= match (others.is_empty(), self.boxes[slot.house]) {
                (true, true) => return IN_BOX,
                (true, false) if 2 * board.placed(slot.house).len() > board.layout().size() => IN_LINE | IN_FULL_LINE,
                (true, false) => IN_LINE,
                (false, true) if self.are_pointed_out(slot.house, digit, others, slot.place) => POINTED,
                (false, _) => 0,
            };
        }
        ways
    }

    fn are_pointed_out(&self, house: HouseId, digit: Digit, mut places: Places, own: u8) -> bool {
        let crossings = |house| self.board.layout().crossings(house).iter();
        let points = |line: &&Crossing| {
            crossings(line.other).any(|other| {
                let spots = self.board.places(other.other, digit);
                other.other != house && !spots.is_empty() && (spots - other.there).is_empty()
            })
        };
        while let Some(place) = places.first() {
            match crossings(house).filter(|line| line.here.contains(place) && !line.here.contains(own)).find(points) {
                Some(line) => places -= line.here,
                None => return false,
            }
        }
        true
    }

    fn fill(&mut self, cell: Cell) {
        self.board.place(Candidate { cell, digit: self.solution[cell] });
    }

    fn blanks(&self) -> impl Iterator<Item = Cell> {
        (0..self.solution.len()).filter(|&cell| self.board.digits()[cell] == 0)
    }

    /// With no single in sight, some harder technique settles the cell with the fewest candidates.
    fn break_through(&mut self) {
        if let Some(cell) = self.blanks().min_by_key(|&cell| self.board.candidates(cell).len()) {
            self.fill(cell);
        }
    }

    /// Looks over the whole grid again and again, taking all the easiest singles. Counts the empty cells looked at.
    fn rounds(mut self, budget: &mut Budget) -> Result<u64, OutOfBudget> {
        let mut looks = 0;
        while self.board.blanks() > 0 {
            budget.spend(self.solution.len() as u64)?;
            let ways: Vec<(Cell, u8)> = self.blanks().map(|cell| (cell, self.ways(cell))).collect();
            let (wanted, passes) = match ways.iter().fold(0, |all, (_, ways)| all | ways) {
                0 => (0, 4),
                all if all & (IN_BOX | POINTED) == 0 => (all, 2),
                _ => (IN_BOX | POINTED, 1),
            };
            looks += passes * ways.len() as u64;
            ways.iter().filter(|(_, ways)| ways & wanted != 0).for_each(|&(cell, _)| self.fill(cell));
            if wanted == 0 {
                self.break_through();
            }
        }
        Ok(looks)
    }

    /// Goes round the digits, with more care after each fruitless round. Counts the missing copies looked for.
    fn sweeps(mut self, chances: [usize; 5], random: &mut Random, budget: &mut Budget) -> Result<u64, OutOfBudget> {
        let size = self.board.layout().size();
        // For each digit, its empty cells, with the ways that the player has overlooked in this visit.
        let homes = |digit| self.blanks().filter(|&cell| self.solution[cell] == digit).map(|cell| (cell, 0)).collect();
        let mut digits: Vec<Vec<(Cell, u8)>> = Digits::all(size).iter().map(homes).collect();
        random.shuffle(&mut digits);
        let (mut looks, mut idle, mut turn, mut bare) = (0, 0, 0, vec![0; size]);
        while self.board.blanks() > 0 {
            (turn, idle) = ((turn + 1) % size, idle + 1);
            let cells = &mut digits[turn];
            cells.retain_mut(|(cell, overlooked)| {
                *overlooked = 0;
                self.board.digits()[*cell] == 0
            });
            looks += cells.len() as u64;
            budget.spend(1 + 4 * cells.len() as u64)?;
            // A digit that showed nothing still shows nothing, if no cell has been filled since.
            let mut shows = false;
            let unchanged = bare[turn] == self.board.blanks();
            while !unchanged
                && let Some(found) = cells.iter_mut().position(|(cell, overlooked)| {
                    let fresh = self.ways(*cell) & !*overlooked;
                    *overlooked |= fresh;
                    shows |= fresh != 0;
                    let mut notices = |chance: usize| idle > 3 * size || random.below(100) < chance * (1 + idle / size);
                    fresh != 0 && (0..5).any(|way| fresh >> way & 1 == 1 && notices(chances[way]))
                })
            {
                self.fill(cells.swap_remove(found).0);
                idle = 0;
            }
            bare[turn] = if shows { 0 } else { self.board.blanks() };
            if idle > 4 * size {
                self.break_through();
                idle = 0;
            }
        }
        Ok(looks)
    }
}

pub(super) fn estimate(
    board: &Board,
    solution: &[Digit],
    rating: Tenths,
    budget: &mut Budget,
) -> Result<u32, OutOfBudget> {
    let houses = board.layout().houses();
    let has_boxes = houses.iter().any(|house| !house.kind.is_line());
    let is_box = |house: &House| if has_boxes { !house.kind.is_line() } else { house.kind == HouseKind::Row };
    let boxes: &[bool] = &houses.iter().map(is_box).collect::<Vec<_>>();
    let game = || Game { solution, boxes, board: board.clone() };
    let (mut random, mut sweeps) = (Random::new(0), 0);
    for &chances in PLAYERS.iter().cycle().take(GAMES) {
        sweeps += game().sweeps(chances, &mut random, budget)?;
    }
    let looking = sweeps as f64 / GAMES as f64 * game().rounds(budget)? as f64;
    // The second factor is a judgement, not a fit: too few timed puzzles were hard enough to show it.
    let thinking = f64::from(rating).sqrt() * (1.0 + (f64::from(rating) / 60.0).powi(4));
    Ok((SECONDS * (looking * thinking).cbrt()).round() as u32)
}
