//! A house's digit that has no place but on one constraint, which rules out every filling without it.

use super::mark_part;
use crate::grid::{Candidate, Cell, Digit, Digits, HouseId, RelationId};
use crate::logic::Role;
use crate::logic::argument::{Argument, Effects, distinct};
use crate::logic::filler::Filler;
use crate::logic::narration::Narration;
use crate::logic::proof::{Branch, Inference, Unit};
use crate::logic::search::{Flow, Search};
use crate::text;

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    for id in layout.parts() {
        search.spend(10)?;
        let Some(filler) = Filler::new(board, &layout.relations()[id]) else { continue };
        if filler.cells.len() < 2 || !filler.cells.iter().all(|&cell| search.allows(cell)) || !filler.is_small(board) {
            continue;
        }
        let zones = distinct(filler.cells.iter().flat_map(|&cell| layout.zones_of(cell)).collect());
        for house in zones.into_iter().filter(|&zone| layout.relation_of(zone).is_none()) {
            let (inside, outside): (Vec<Cell>, Vec<Cell>) =
                board.empty_cells(house).partition(|cell| filler.cells.contains(cell));
            search.spend(layout.size())?;
            // A fit knows already that as many different digits as cells leave none out.
            if inside.len() > 1 && !outside.is_empty() {
                for digit in board.union(&inside) - board.union(&outside) {
                    offer(search, id, &filler, house, digit)?;
                }
            }
        }
    }
    Ok(())
}

fn offer(search: &mut Search, id: RelationId, filler: &Filler, house: HouseId, digit: Digit) -> Flow {
    let (board, size) = (search.board, filler.cells.len());
    let spots = board.spots(house, digit);
    if spots.len() < 2 || size > search.size_limit() {
        return Ok(());
    }
    let places = Vec::from_iter((0..size).filter(|&at| spots.contains(&filler.cells[at])));
    let gone = filler.unusable_with(board, digit, &places, search.budget)?;
    if gone.is_empty() {
        return Ok(());
    }
    let then = vec![Inference::fit(board.layout(), id)];
    let branches = spots.iter().map(|&cell| Branch { assume: Candidate { cell, digit }, then: then.clone() }).collect();
    let proof = Inference::Cases { truth: Unit::House(house, digit), branches };
    search.offer(size, Argument::Proved(Effects::removing(gone), proof.into()), move |narration| {
        tell(narration, id, house, digit)
    })
}

fn tell(narration: &mut Narration, id: RelationId, house: HouseId, digit: Digit) {
    let (layout, spots) = (narration.board.layout(), narration.board.spots(house, digit));
    let (name, cells) = (narration.digit(digit), narration.any_cell(&spots));
    narration.say(narration.statement(id).unwrap_or_default());
    narration.say(text!(
        "trapped",
        digit = name,
        house = narration.zone(house),
        cells,
        outcome = narration.what_is_left()
    ));
    narration.look_at(&[house, layout.zone_of(id)]);
    narration.outline(&[house], Role::Base);
    mark_part(narration, &layout.relations()[id].cells);
    narration.mark(&narration.board.among(&spots, Digits::of(digit)), Role::Pattern);
}
