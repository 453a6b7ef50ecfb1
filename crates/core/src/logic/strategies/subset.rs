//! Naked and hidden subsets.

use super::locked;
use crate::grid::{Board, Cell, Digits, HouseId, Places, Zone};
use crate::logic::Role;
use crate::logic::argument::{Argument, Cover, cell_units};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search};
use crate::text;

/// The candidates of each cell of a zone.
fn by_cell(board: &Board, zone: Zone, sets: &mut Vec<u64>) {
    sets.clear();
    sets.extend(board.layout().zone_cells(zone).iter().map(|&cell| board.candidates(cell).bits()));
}

pub(in crate::logic) fn naked(search: &mut Search, size: usize) -> Flow {
    let (position, mut sets) = (search.position, Vec::new());
    for zone in search.board.layout().zones().filter(|&zone| position.may_have_subset(zone)) {
        by_cell(search.board, zone, &mut sets);
        locked::each_locked(search, &sets, size, &mut |search, places, _| offer_naked(search, zone, places))?;
    }
    Ok(())
}

pub(in crate::logic) fn hidden(search: &mut Search, size: usize) -> Flow {
    let (position, board, mut sets) = (search.position, search.board, Vec::new());
    let may_have = |&house: &HouseId| position.may_have_subset(house) && board.missing(house).len() > size;
    for house in (0..board.layout().houses().len()).filter(may_have) {
        sets.clear();
        sets.extend(board.places_by_digit(house).iter().map(|places| places.bits()));
        locked::each_locked(search, &sets, size, &mut |search, chosen, places| {
            offer_hidden(search, house, Digits::from_bits(chosen.bits()), Places::from_bits(places))
        })?;
    }
    Ok(())
}

pub(in crate::logic) fn large(search: &mut Search) -> Flow {
    naked(search, locked::LARGE)?;
    hidden(search, locked::LARGE)
}

fn offer_naked(search: &mut Search, zone: Zone, places: Places) -> Flow {
    let layout = search.board.layout();
    let cells = layout.cells_at(zone, places);
    let digits = search.board.union(&cells);
    let zones: Vec<Zone> = layout.zones_around(&cells).collect();
    let cover = |&zone: &Zone| Cover::new(cell_units(&cells), digits.iter().map(|digit| layout.unit(zone, digit)));
    let argument = Argument::Covers(Vec::new(), zones.iter().map(cover).collect());
    search.offer(cells.len(), argument, move |narration| tell_naked(narration, &zones, &cells, digits))
}

fn offer_hidden(search: &mut Search, house: HouseId, digits: Digits, places: Places) -> Flow {
    let cells = search.board.layout().cells_at(house, places);
    let cover = Cover::new(digits.iter().map(|digit| Unit::House(house, digit)), cell_units(&cells));
    search.offer(cells.len(), cover, move |narration| tell_hidden(narration, house, &cells, digits))
}

fn tell_naked(narration: &mut Narration, zones: &[Zone], cells: &[Cell], digits: Digits) {
    let layout = narration.board.layout();
    // Name a second zone only for what the first does not explain.
    let (mut targets, mut used) = (narration.effects.cells(), Vec::new());
    for &zone in zones {
        let before = targets.len();
        targets.retain(|&target| !layout.holds(zone, target));
        used.extend((targets.len() < before).then_some(zone));
    }
    narration.say(text!(
        "naked-subset",
        cells = narration.cells(cells),
        digits = narration.digits(digits),
        count = cells.len(),
        zones = narration.zones(&used)
    ));
    narration.conclude();
    narration.look_at(&used[..1]);
    narration.outline(&used, Role::Cover);
    draw(narration, cells, digits);
}

fn tell_hidden(narration: &mut Narration, house: HouseId, cells: &[Cell], digits: Digits) {
    narration.say(text!(
        "hidden-subset",
        house = narration.zone(house),
        digits = narration.digits(digits),
        cells = narration.cells(cells),
        count = cells.len()
    ));
    narration.conclude();
    narration.look_at(&[house]);
    narration.outline(&[house], Role::Base);
    draw(narration, cells, digits);
}

fn draw(narration: &mut Narration, cells: &[Cell], digits: Digits) {
    narration.mark_cells(cells, Role::Pattern);
    narration.mark(&narration.board.among(cells, digits), Role::Pattern);
}
