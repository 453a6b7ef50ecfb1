//! Fish: one digit's places in some houses, the base, lie within as many others, the cover.

use super::locked;
use crate::grid::{Board, Candidate, Digit, Digits, HouseId, Places};
use crate::logic::Role;
use crate::logic::argument::{Cover, cells_of, distinct};
use crate::logic::hunt::{Flow, Hunt};
use crate::logic::proof::Unit;
use crate::logic::story::Story;
use crate::logic::words::{agree, number};

/// The rows and then the columns as a base, each with the other as its cover: the ids of their first houses.
fn directions(board: &Board) -> [(HouseId, HouseId); 2] {
    [(0, board.layout().size()), (board.layout().size(), 0)]
}

/// A digit's places in each row, or in each column.
fn by_line(board: &Board, first: HouseId, digit: Digit, sets: &mut Vec<u64>) {
    sets.clear();
    sets.extend((first..first + board.layout().size()).map(|line| board.places(line, digit).bits()));
}

fn lines(first: HouseId, chosen: u64) -> Vec<HouseId> {
    Places::from_bits(chosen).iter().map(|index| first + usize::from(index)).collect()
}

pub(in crate::logic) fn basic(hunt: &mut Hunt, size: usize) -> Flow {
    let mut sets = Vec::new();
    for digit in Digits::all(hunt.board.layout().size()) {
        for (base, cover) in directions(hunt.board) {
            by_line(hunt.board, base, digit, &mut sets);
            locked::each(hunt, &sets, size, size, &mut |hunt, chosen, union| {
                if !locked::bites(&sets, chosen, union) {
                    return Ok(());
                }
                Fish { digit, base: lines(base, chosen.bits()), cover: lines(cover, union) }.offer(hunt)
            })?;
        }
    }
    Ok(())
}

struct Fish {
    digit: Digit,
    base: Vec<HouseId>,
    cover: Vec<HouseId>,
}

impl Fish {
    fn argument(&self) -> Cover {
        let unit = |&house: &HouseId| Unit::House(house, self.digit);
        Cover::new(self.base.iter().map(unit), self.cover.iter().map(unit))
    }

    fn offer(mut self, hunt: &mut Hunt) -> Flow {
        self.cover.sort_unstable();
        let argument = self.argument();
        let size = 8 * self.base.len() + argument.fins(hunt.board).len();
        hunt.offer(size, argument, move |story| self.tell(story))
    }

    fn tell(&self, story: &mut Story) {
        let (board, digit) = (story.board, self.digit);
        let fins = self.argument().fins(board);
        let (value, count) = (story.digit(digit), number(self.base.len()));
        let (base, cover) = (story.zones(&self.base), story.zones(&self.cover));
        let crowding = format!("those {count} {value}s are all that {cover} can hold");
        story.say(format!("{base} each need their {value}."));
        if fins.is_empty() {
            story.say(format!("All their places for it lie in {cover}. A house has room for only one, so {crowding}."));
            story.conclude();
        } else {
            let fin_cells = story.cells(&cells_of(&fins), "and");
            let (fin, a_fin) = (agree(fins.len(), "fin", "fins"), agree(fins.len(), "the fin", "a fin"));
            story.say(format!("Apart from the {fin} in {fin_cells}, all their places for it lie in {cover}."));
            story.say(format!("So either {a_fin} is {value}, or {crowding}. Either way, {}.", story.outcome()));
        }
        story.look_for(digit);
        story.outline(&self.base, Role::Base);
        story.outline(&self.cover, Role::Cover);
        let spots = distinct(self.base.iter().flat_map(|&house| board.spots(house, digit)).collect());
        let mut body: Vec<Candidate> = board.among(&spots, Digits::of(digit));
        body.retain(|spot| !fins.contains(spot) && !story.effects.eliminations.contains(spot));
        story.mark(&body, Role::Pattern);
        story.mark(&fins, Role::Fin);
    }
}
