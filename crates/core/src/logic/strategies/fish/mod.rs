//! Fish: one digit's places in some houses, the base, lie within as many others, the cover.

pub(in crate::logic) mod complex;

use super::locked;
use crate::grid::{Board, Candidate, Digit, Digits, HouseId, Places};
use crate::logic::Role;
use crate::logic::argument::{Cover, cells_of, distinct};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search};
use crate::logic::spread::members;
use crate::text;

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

pub(in crate::logic) fn basic(search: &mut Search, size: usize) -> Flow {
    let mut sets = Vec::new();
    for digit in search.position.suspect_digits() {
        for (base, cover) in directions(search.board) {
            by_line(search.board, base, digit, &mut sets);
            locked::each_locked(search, &sets, size, &mut |search, chosen, union| {
                Fish { digit, base: lines(base, chosen.bits()), cover: lines(cover, union) }.offer(search)
            })?;
        }
    }
    Ok(())
}

pub(in crate::logic) fn large(search: &mut Search) -> Flow {
    basic(search, locked::LARGE)
}

/// Were the target true, the cells that it sees would be false, and the base would fit in one cover line too few.
pub(in crate::logic) fn finned(search: &mut Search, size: usize, sashimi: bool) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let mut sets = Vec::new();
    for digit in Digits::all(layout.size()) {
        let targets: Vec<Candidate> = match search.position.spread(digit) {
            Some(spread) => members(spread.suspects).map(|index| spread.candidates[index]).collect(),
            None => board.everywhere(digit).collect(),
        };
        for (target, (direction, (base, cover))) in
            targets.iter().flat_map(|target| directions(board).into_iter().enumerate().map(move |way| (target, way)))
        {
            search.spend(layout.size())?;
            by_line(board, base, digit, &mut sets);
            for &cell in layout.peers(target.cell).iter().chain([&target.cell]) {
                let slot = layout.slots(cell)[direction];
                sets[slot.house - base] &= !(1 << slot.place);
            }
            let own = 1 << layout.slots(target.cell)[direction].place;
            locked::each(search, &sets, size, size - 1, &mut |search, chosen, union| {
                let (base, covered) = (lines(base, chosen.bits()), Places::from_bits(union | own));
                let has_fin = base.iter().any(|&line| !(board.places(line, digit) - covered).is_empty());
                if !has_fin || base.iter().any(|&line| (board.places(line, digit) & covered).len() == 1) != sashimi {
                    return Ok(());
                }
                Fish { digit, base, cover: lines(cover, covered.bits()) }.offer(search)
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

    fn offer(mut self, search: &mut Search) -> Flow {
        (self.base, self.cover) = (distinct(self.base), distinct(self.cover));
        let argument = self.argument();
        let size = 8 * self.base.len() + argument.fins(search.board).len();
        search.offer(size, argument, move |narration| self.tell(narration))
    }

    fn tell(&self, narration: &mut Narration) {
        let (board, digit) = (narration.board, self.digit);
        let fins = self.argument().fins(board);
        let (value, count) = (narration.digit(digit), self.base.len());
        let (base, cover) = (narration.zones(&self.base), narration.zones(&self.cover));
        narration.say(text!("fish-base", base, digit = value));
        if fins.is_empty() {
            narration.say(text!("fish-cover", cover, count, digit = value));
            narration.conclude();
        } else {
            let fins = narration.cells(&cells_of(&fins));
            narration.say(text!("fish-fins", fins, cover, count, digit = value, outcome = narration.outcome()));
        }
        narration.look_for(digit);
        narration.outline(&self.base, Role::Base);
        narration.outline(&self.cover, Role::Cover);
        let spots = distinct(self.base.iter().flat_map(|&house| board.spots(house, digit)).collect());
        let mut body: Vec<Candidate> = board.among(&spots, Digits::of(digit));
        body.retain(|spot| !fins.contains(spot) && !narration.effects.eliminations.contains(spot));
        narration.mark(&body, Role::Pattern);
        narration.mark(&fins, Role::Fin);
    }
}
