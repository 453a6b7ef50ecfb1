//! What follows from the law of leftovers: each side holds the digits that the other does.

use std::rc::Rc;

use super::als::set_name;

use crate::grid::{Board, Digit, Digits, Side, leftovers};
use crate::logic::Role;
use crate::logic::argument::{Argument, Cover, cells_of, digits_of};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search};
use crate::text;

impl Side {
    fn placed(&self, board: &Board, digit: Digit) -> usize {
        self.leftovers.iter().filter(|&&cell| board.digits()[cell] == digit).count()
    }

    fn units(&self, board: &Board, digit: Digit) -> impl Iterator<Item = Unit> {
        self.houses
            .iter()
            .filter(move |&&house| board.missing(house).contains(digit))
            .map(move |&house| Unit::House(house, digit))
    }
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let (layout, size) = (search.board.layout(), search.board.layout().size());
    let all = || (0..2 * size).flat_map(|first| leftovers(layout, first, size * 2 / 3)).map(Rc::new).collect();
    for sides in search.position.leftovers.get_or_init(all) {
        search.spend(sides[0].houses.len() * size)?;
        (0..2).try_for_each(|side| compare(search, sides, side))?;
    }
    Ok(())
}

/// What the leftovers of one side lack, or must still find room for.
fn compare(search: &mut Search, sides: &Rc<[Side; 2]>, side: usize) -> Flow {
    let board = search.board;
    let own = &sides[side];
    let other = &sides[1 - side];
    let cover = |digit| Cover::new(own.units(board, digit), other.units(board, digit));
    let possible = board.union(&own.leftovers);
    let size = 8 * own.leftovers.len() + own.houses.len();
    let lacking = (board.union(&other.leftovers) - possible).into_iter();
    let covers: Vec<Cover> =
        lacking.filter(|&digit| own.placed(board, digit) == other.placed(board, digit)).map(cover).collect();
    let mut offer = |covers, needed: Option<Digit>| {
        let sides = Rc::clone(sides);
        search.offer(size, Argument::Covers(Vec::new(), covers), move |narration| tell(narration, &sides, side, needed))
    };
    offer(covers, None)?;
    for digit in possible.iter().filter(|&digit| own.placed(board, digit) < other.placed(board, digit)) {
        let ends = board.among(&own.leftovers, Digits::of(digit));
        offer(vec![Cover { ends, ..cover(digit) }], Some(digit))?;
    }
    Ok(())
}

fn tell(narration: &mut Narration, sides: &[Side; 2], side: usize, needed: Option<Digit>) {
    let [lines, regions] = sides.each_ref().map(|side| narration.zones(&side.houses));
    let [inner, outer] = sides.each_ref().map(|side| narration.cells(&side.leftovers));
    narration.say(text!("leftovers", lines, regions, inner, outer));
    match needed {
        None => {
            let digits = narration.any_digit(digits_of(&narration.effects.eliminations));
            narration.say(text!("leftovers-lack", set = set_name(side), digits));
            narration.conclude();
        }
        Some(digit) => {
            let places = narration.board.among(&sides[side].leftovers, Digits::of(digit));
            let (digit, cells) = (narration.digit(digit), narration.any_cell(&cells_of(&places)));
            narration.say(text!("leftovers-need", digit, other = set_name(1 - side), set = set_name(side), cells));
            narration.say(narration.seen_by_targets(places.len()));
            narration.mark(&places, Role::Pattern);
        }
    }
    narration.look_at(&sides[0].houses);
    narration.outline(&sides[0].houses, Role::Base);
    narration.outline(&sides[1].houses, Role::Cover);
    for (set, side) in sides.iter().enumerate() {
        narration.as_set(set, &|narration| narration.mark_cells(&side.leftovers, Role::Set));
    }
}
