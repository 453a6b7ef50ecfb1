//! How long a person takes. Most of a player's time goes on looking, so this counts the looking that model players do.

use super::findings::Tenths;
use super::game::{self, Blank, BlankSet, Game, IN_BOX, IN_LINE, POINTED};
use crate::grid::{Board, Digit, Digits, Places};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// For each model player, the chance in a hundred of noticing at a first look each way in which a single shows.
const PLAYERS: [[usize; 5]; 3] = [[100, 10, 10, 30, 3], [100, 70, 10, 30, 3], [100, 0, 40, 30, 0]];
const GAMES: usize = 9;

/// Makes the estimate about the mean seconds that the players took.
const SECONDS: f64 = 5.9;

/// An empty cell that a player looks at.
struct Look<'a, S> {
    blank: &'a Blank<'a, S>,
    hidden_ways: u8,
    /// The ways that the player has missed in this visit to the cell's digit.
    overlooked: u8,
}

/// The empty cells of one digit.
struct DigitLooks<'a, S> {
    looks: Vec<Look<'a, S>>,
    /// Those cells as they were at the start.
    cells: S,
    /// The rivals that the digit had when the hidden ways were found, and all those ways.
    rivals: Option<S>,
    hidden_ways: u8,
}

impl<'a, S: BlankSet> DigitLooks<'a, S> {
    #[inline]
    fn update(&mut self, game: &Game<S>, digit: Digit) {
        let rivals = game.rivals_of(digit);
        if self.rivals.as_ref() != Some(&rivals) {
            let mut scratch = rivals.clone();
            self.hidden_ways = self.looks.iter_mut().fold(0, |all, look| {
                look.hidden_ways = game.hidden_ways(look.blank, &rivals, &mut scratch);
                all | look.hidden_ways
            });
            self.rivals = Some(rivals);
        }
    }

    /// Which looks show a single. The first look of a visit forgets what was overlooked before.
    #[inline]
    fn showing(&mut self, game: &Game<S>, is_first_look: bool) -> Places {
        if (self.hidden_ways == 0) & !game.has_naked(&self.cells) {
            return Places::EMPTY;
        }
        let (remembered, mut showing) = (if is_first_look { 0 } else { u8::MAX }, 0);
        for look in self.looks.iter_mut().rev() {
            look.overlooked &= remembered;
            showing = showing << 1 | u64::from(game.with_naked(look.blank.index, look.hidden_ways) != 0);
        }
        Places::from_bits(showing)
    }

    /// Gives the player one chance at each way in which some looks show, and takes out the first that is noticed.
    #[inline]
    fn first_noticed(
        &mut self,
        game: &Game<S>,
        showing: Places,
        mut notices: impl FnMut(u8) -> bool,
    ) -> Option<&'a Blank<'a, S>> {
        for index in showing.iter().map(usize::from) {
            let look = &mut self.looks[index];
            let mut ways = game.with_naked(look.blank.index, look.hidden_ways);
            if ways & IN_LINE != 0 {
                ways = game.with_full_line(look.blank, ways);
            }
            let fresh = Places::from_bits((ways & !look.overlooked).into());
            look.overlooked |= ways;
            if fresh.iter().any(&mut notices) {
                return Some(self.looks.swap_remove(index).blank);
            }
        }
        None
    }
}

struct Player<'a, S> {
    game: Game<'a, S>,
    /// For each digit from 1.
    digits: Vec<DigitLooks<'a, S>>,
    all_blanks: &'a [Blank<'a, S>],
    blanks: usize,
}

impl<'a, S: BlankSet> Player<'a, S> {
    fn start(&mut self, game: &Game<'a, S>) {
        (self.game, self.blanks) = (game.clone(), self.all_blanks.len());
        self.digits.iter_mut().for_each(|digit| digit.rivals = None);
        for blank in self.all_blanks {
            self.digits[usize::from(blank.digit) - 1].looks.push(Look { blank, hidden_ways: 0, overlooked: 0 });
        }
    }

    #[inline]
    fn fill(&mut self, blank: &Blank<S>) {
        self.game.fill(blank);
        self.blanks -= 1;
    }

    /// With no single in sight, some harder technique settles the cell with the fewest candidates.
    fn break_through(&mut self) {
        if let Some(blank) = self.game.most_constrained().map(|index| &self.all_blanks[index]) {
            self.digits[usize::from(blank.digit) - 1].looks.retain(|look| look.blank.index != blank.index);
            self.fill(blank);
        }
    }

    /// Looks over the whole grid again and again, taking all the easiest singles. Counts the empty cells looked at.
    fn rounds(&mut self, budget: &mut Budget) -> Result<u64, OutOfBudget> {
        let (mut count, mut taken) = (0, Vec::new());
        while self.blanks > 0 {
            budget.spend(self.blanks as u64)?;
            self.digits.iter_mut().zip(1..).for_each(|(looks, digit)| looks.update(&self.game, digit));
            let ways = |look: &Look<S>| self.game.with_naked(look.blank.index, look.hidden_ways);
            let looks = self.digits.iter().flat_map(|digit| &digit.looks);
            let (wanted, passes) = match looks.fold(0, |all, look| all | ways(look)) {
                0 => (0, 4),
                all if all & (IN_BOX | POINTED) == 0 => (all, 2),
                _ => (IN_BOX | POINTED, 1),
            };
            count += passes * self.blanks as u64;
            for digit in &mut self.digits {
                digit.looks.extract_if(.., |look| ways(look) & wanted != 0).for_each(|look| taken.push(look.blank));
            }
            taken.drain(..).for_each(|blank| self.fill(blank));
            if wanted == 0 {
                self.break_through();
            }
        }
        Ok(count)
    }

    /// Goes round the digits, with more care after each fruitless round. Counts the missing copies looked for.
    fn sweeps(&mut self, chances: [usize; 5], random: &mut Random, budget: &mut Budget) -> Result<u64, OutOfBudget> {
        let size = self.digits.len();
        let mut order: Vec<Digit> = Digits::all(size).iter().collect();
        random.shuffle(&mut order);
        // `bare` has the digits that have shown nothing since a cell was last filled.
        let (mut count, mut idle, mut turn, mut bare) = (0, 0, 0, Digits::EMPTY);
        while self.blanks > 0 {
            (turn, idle) = (if turn + 1 == size { 0 } else { turn + 1 }, idle + 1);
            let (digit, mut is_first_look) = (order[turn], true);
            count += self.digits[usize::from(digit) - 1].looks.len() as u64;
            budget.spend(size as u64)?;
            while !bare.contains(digit) {
                let looks = &mut self.digits[usize::from(digit) - 1];
                looks.update(&self.game, digit);
                let showing = looks.showing(&self.game, is_first_look);
                if showing.is_empty() {
                    bare |= Digits::of(digit);
                    break;
                }
                let care = 1 + idle / size;
                let notices = |way: u8| idle > 3 * size || random.below(100) < chances[usize::from(way)] * care;
                let Some(blank) = looks.first_noticed(&self.game, showing, notices) else { break };
                self.fill(blank);
                (idle, bare, is_first_look) = (0, Digits::EMPTY, false);
            }
            if idle > 4 * size {
                self.break_through();
                (idle, bare) = (0, Digits::EMPTY);
            }
        }
        Ok(count)
    }
}

/// The mean count of the players who go round the digits, times that of the one who looks in rounds.
fn looking<S: BlankSet>(board: &Board, solution: &[Digit], none: S, budget: &mut Budget) -> Result<f64, OutOfBudget> {
    let (zones, size) = (game::zone_sets(board, none.clone()), board.layout().size());
    let blanks = game::blanks(board, solution, &zones);
    let game = Game::new(board, &blanks, &zones);
    let no_looks =
        |_| DigitLooks { looks: Vec::with_capacity(size), cells: none.clone(), rivals: None, hidden_ways: 0 };
    let mut digits: Vec<_> = (0..size).map(no_looks).collect();
    blanks.iter().for_each(|blank| digits[usize::from(blank.digit) - 1].cells.flip(blank.index));
    let mut player = Player { game: game.clone(), digits, all_blanks: &blanks, blanks: 0 };
    let (mut random, mut swept) = (Random::new(0), 0);
    for &chances in PLAYERS.iter().cycle().take(GAMES) {
        player.start(&game);
        swept += player.sweeps(chances, &mut random, budget)?;
    }
    player.start(&game);
    Ok(swept as f64 / GAMES as f64 * player.rounds(budget)? as f64)
}

pub(super) fn estimate(
    board: &Board,
    solution: &[Digit],
    rating: Tenths,
    budget: &mut Budget,
) -> Result<u32, OutOfBudget> {
    let looking = match board.blanks().div_ceil(64) {
        0 | 1 => looking(board, solution, [0], budget)?,
        words => looking(board, solution, vec![0; words], budget)?,
    };
    // The second factor is a judgement, not a fit: too few timed puzzles were hard enough to show it.
    let thinking = f64::from(rating).sqrt() * (1.0 + (f64::from(rating) / 60.0).powi(4));
    Ok((SECONDS * (looking * thinking).cbrt()).round() as u32)
}
