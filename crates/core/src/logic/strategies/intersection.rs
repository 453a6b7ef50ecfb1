//! A digit whose places in one house are all seen from elsewhere.

use crate::grid::{Digit, Digits, HouseId};
use crate::logic::Role;
use crate::logic::argument::Cover;
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search};
use crate::text;

pub(in crate::logic) fn pointing(search: &mut Search) -> Flow {
    confined(search, false)
}

pub(in crate::logic) fn claiming(search: &mut Search) -> Flow {
    confined(search, true)
}

fn confined(search: &mut Search, from_lines: bool) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    for house in (0..layout.houses().len()).filter(|&house| layout.kind(house).is_line() == from_lines) {
        search.spend(layout.size())?;
        let crossings = layout.crossings(house);
        for digit in board.missing(house) {
            let places = board.places(house, digit);
            for crossing in crossings {
                let other = crossing.other;
                if (places - crossing.here).is_empty()
                    && !places.is_empty()
                    && !(board.places(other, digit) - crossing.there).is_empty()
                {
                    let cover = Cover::new([Unit::House(house, digit)], [Unit::House(other, digit)]);
                    search.offer(1, cover, move |narration| tell_confined(narration, house, other, digit))?;
                }
            }
        }
    }
    Ok(())
}

pub(in crate::logic) fn common_peer(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    for house in 0..layout.houses().len() {
        for digit in board.missing(house) {
            let (places, cells) = (board.places(house, digit), &layout.houses()[house].cells);
            search.spend(layout.size())?;
            if places.len() > 1 && board.has_common_peer(digit, places.iter().map(|place| cells[usize::from(place)])) {
                let cover = Cover::new([Unit::House(house, digit)], []);
                search.offer(places.len(), cover, move |narration| tell_common_peer(narration, house, digit))?;
            }
        }
    }
    Ok(())
}

fn tell_confined(narration: &mut Narration, house: HouseId, other: HouseId, digit: Digit) {
    tell_places(narration, house, digit);
    narration.say(text!("intersection", digit = narration.digit(digit), house = narration.zone(other)));
    narration.conclude();
    narration.outline(&[other], Role::Cover);
}

fn tell_common_peer(narration: &mut Narration, house: HouseId, digit: Digit) {
    tell_places(narration, house, digit);
    narration.say(narration.seen_by_targets(narration.board.places(house, digit).len()));
}

fn tell_places(narration: &mut Narration, house: HouseId, digit: Digit) {
    let cells = narration.board.spots(house, digit);
    narration.say(text!(
        "only-places",
        house = narration.zone(house),
        digit = narration.digit(digit),
        cells = narration.any_cell(&cells)
    ));
    narration.look_at(&[house]);
    narration.outline(&[house], Role::Base);
    narration.mark(&narration.board.among(&cells, Digits::of(digit)), Role::Pattern);
}
