//! Digits that every filling of a relation has, so that one of their places in it is true.

use super::wording;
use crate::grid::{Digits, RelationId};
use crate::logic::argument::{Argument, Cover, Lemma, cells_of};
use crate::logic::filler::Filler;
use crate::logic::narration::Narration;
use crate::logic::proof::{Inference, Unit};
use crate::logic::search::{Flow, Search};
use crate::logic::{Role, Technique};
use crate::text;

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let in_cages = search.technique == Technique::CageDigit;
    let ids = if in_cages { 0..layout.parts().start } else { layout.parts() };
    for id in ids {
        let relation = &layout.relations()[id];
        let Some(filler) = Filler::new(board, relation).filter(|filler| filler.is_small(board)) else { continue };
        // A whole house needs every digit, which the house itself says already.
        if !in_cages && relation.cells.len() == layout.size() && layout.zones_around(&relation.cells).next().is_some() {
            continue;
        }
        let all = board.union(&filler.cells);
        let mut needed = Digits::EMPTY;
        for digit in all {
            let places = board.among(&filler.cells, Digits::of(digit));
            if places.len() > 1 && !board.has_common_peer(digit, places.iter().map(|place| place.cell)) {
                continue;
            }
            let mut work = layout.size();
            if filler.fill(filler.choices(board, all - Digits::of(digit)), &mut work).is_none() {
                match places.len() {
                    1 => offer(search, id, &filler, Digits::of(digit))?,
                    _ => needed |= Digits::of(digit),
                }
            }
            search.spend(work)?;
        }
        if !needed.is_empty() {
            offer(search, id, &filler, needed)?;
        }
    }
    Ok(())
}

/// To a player, all the digits that one relation claims are one step.
fn offer(search: &mut Search, id: RelationId, filler: &Filler, needed: Digits) -> Flow {
    let mut lemmas = Vec::new();
    let mut covers = Vec::new();
    let mut size = usize::MAX;
    for digit in needed {
        let candidates = search.board.among(&filler.cells, Digits::of(digit));
        let then = vec![Inference::fit(search.board.layout(), id)];
        size = size.min(candidates.len());
        covers.push(Cover::new([Unit::Derived(lemmas.len())], []));
        lemmas.push(Lemma { inference: Inference::Deny { candidates: candidates.clone(), then }, candidates });
    }
    let filler = filler.clone();
    search.offer(size, Argument::Covers(lemmas, covers), move |narration| tell(narration, id, &filler, needed))
}

fn tell(narration: &mut Narration, id: RelationId, filler: &Filler, needed: Digits) {
    wording::tell_relation(narration, id, filler);
    let places = narration.board.among(&filler.cells, needed);
    let (digits, cells) = (narration.digits(needed), narration.any_cell(&cells_of(&places)));
    let is_cage = !narration.board.layout().parts().contains(&id);
    let members = narration.cells(&filler.cells);
    narration.say(match (is_cage, needed.len()) {
        (true, 1) => text!("cage-needs-digit", digit = digits, cells),
        (false, 1) => text!("cells-need-digit", members, digit = digits, cells),
        (true, _) => text!("cage-needs-digits", digits),
        (false, _) => text!("cells-need-digits", members, digits),
    });
    if needed.len() == 1 {
        narration.say(narration.seen_by_targets(places.len()));
    } else {
        narration.conclude();
    }
    if narration.effects.placements.is_empty() {
        narration.mark(&places, Role::Pattern);
    }
}
