//! Singles: a truth with one candidate left.

use crate::grid::{Board, Candidate, Cell, Digits, HouseId, HouseKind, Zone};
use crate::language::Text;
use crate::logic::argument::{Argument, Effects, distinct};
use crate::logic::narration::Narration;
use crate::logic::proof::{Inference, Unit};
use crate::logic::search::{Flow, Search, Wanted};
use crate::logic::{Role, Technique};
use crate::text;

#[derive(Clone, Copy)]
pub(in crate::logic) struct Single {
    pub(in crate::logic) candidate: Candidate,
    /// The house in which the digit has no other place; none for a naked single.
    house: Option<HouseId>,
}

/// Visits every single of one of the four kinds.
pub(in crate::logic) fn each(board: &Board, technique: Technique, mut visit: impl FnMut(Single)) {
    let layout = board.layout();
    if technique == Technique::NakedSingle {
        for cell in board.cells_with_count(1) {
            for digit in board.candidates(cell) {
                visit(Single { candidate: Candidate { cell, digit }, house: None });
            }
        }
        return;
    }
    let all = Digits::all(layout.size());
    match technique {
        Technique::FullHouse => each_hidden(board, |_, placed| (all - placed).single().is_some(), visit),
        _ => each_hidden(board, |kind, _| kind.is_line() == (technique == Technique::HiddenSingleLine), visit),
    }
}

/// Visits the digits that have one place in a house, in the houses that fit by their kind and the digits that they hold.
#[inline]
fn each_hidden(board: &Board, fits: impl Fn(HouseKind, Digits) -> bool, mut visit: impl FnMut(Single)) {
    for (id, (house, (lone, placed))) in board.layout().houses().iter().zip(board.lone_and_placed()).enumerate() {
        for digit in std::hint::select_unpredictable(fits(house.kind, placed), lone, Digits::EMPTY) {
            if let Some(place) = board.places(id, digit).first() {
                let candidate = Candidate { cell: house.cells[usize::from(place)], digit };
                visit(Single { candidate, house: Some(id) });
            }
        }
    }
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let (board, technique) = (search.board, search.technique);
    search.spend(board.layout().cell_count() / 4)?;
    let mut singles = Vec::new();
    each(board, technique, |single| singles.extend(search.allows(single.candidate.cell).then_some(single)));
    if search.wanted != Wanted::All {
        let recent = search.position.recent;
        singles = Vec::from_iter(singles.into_iter().min_by_key(|single| distance(board, recent, single.candidate)));
    }
    for Single { candidate, house } in singles {
        let truth = house.map_or(Unit::Cell(candidate.cell), |house| Unit::House(house, candidate.digit));
        let argument = Argument::Proved(Effects::placing(candidate), Inference::Last(truth).into());
        search.offer(1, argument, move |narration| match house {
            None => tell_naked(narration, candidate),
            Some(house) if technique == Technique::FullHouse => tell_full_house(narration, candidate, house),
            Some(house) => tell_hidden(narration, candidate, house),
        })?;
    }
    Ok(())
}

/// Players stay with a digit while they can, then with the houses just filled, and then go on to the next digit.
fn distance(board: &Board, recent: Option<Candidate>, next: Candidate) -> (bool, bool, u8) {
    let Some(recent) = recent else { return (false, false, next.digit) };
    let onward = next.digit.wrapping_sub(recent.digit);
    (onward != 0, !board.layout().sees(recent.cell, next.cell), onward)
}

fn tell_full_house(narration: &mut Narration, Candidate { cell, digit }: Candidate, house: HouseId) {
    narration.say(text!(
        "full-house",
        cell = narration.cell(cell),
        house = narration.zone(house),
        digit = narration.digit(digit)
    ));
    narration.conclude();
    let placed = Text::joined(" ", [narration.zone_kind(house), narration.braces(narration.board.placed(house))]);
    narration.notation = Some(difference(every_digit(narration), placed, narration.braces(Digits::of(digit))));
    narration.look_at(&[house]);
    narration.outline(&[house], Role::Base);
}

fn tell_hidden(narration: &mut Narration, Candidate { cell, digit }: Candidate, house: HouseId) {
    let (board, layout) = (narration.board, narration.board.layout());
    let others: Vec<Cell> = board.empty_cells(house).filter(|&other| other != cell).collect();
    let holders: Vec<Cell> = (0..layout.cell_count()).filter(|&holder| board.digits()[holder] == digit).collect();
    // As few blockers as will do, the most useful first.
    let (mut open, mut blockers) = (others.clone(), Vec::new());
    loop {
        let blocked = |holder: Cell| open.iter().filter(|&&other| layout.sees(holder, other)).count();
        let best = holders.iter().copied().max_by_key(|&holder| blocked(holder));
        let Some(blocker) = best.filter(|&holder| blocked(holder) > 0) else { break };
        open.retain(|&other| !layout.sees(blocker, other));
        blockers.push(blocker);
    }
    narration.say(text!("hidden-single-needs", house = narration.zone(house), digit = narration.digit(digit)));
    narration.say(why_no_other_place(narration, Candidate { cell, digit }, &blockers, &open));
    tell_detours(narration, &others, &blockers);
    narration.conclude();
    let (own, rest) = (board.candidates(cell), board.union(&others));
    let kind = layout.kind(house);
    if !kind.is_known_by_number() {
        narration.name = text!("hidden-single-name", kind = kind.id());
    }
    let rest_of_house = text!("notation-rest-of", kind = kind.text(), digits = narration.braces(rest));
    narration.notation = Some(difference(narration.braces(own), rest_of_house, narration.braces(own - rest)));
    narration.look_at(&[house]);
    narration.outline(&[house], Role::Base);
    narration.mark_cells(&blockers, Role::Reason);
}

/// The digit is in the `blockers`, and was removed earlier from the cells in `open`.
fn why_no_other_place(narration: &Narration, single: Candidate, blockers: &[Cell], open: &[Cell]) -> Text {
    let (cell, digit) = (narration.cell(single.cell), narration.digit(single.digit));
    let (blockers, removed) = (narration.cells(blockers), narration.cells(open));
    match (blockers.is_empty(), removed.is_empty()) {
        (true, true) => text!("hidden-single-last", cell),
        (false, true) => text!("hidden-single-blocked", digit, blockers, cell),
        (true, false) => text!("hidden-single-removed", digit, removed, cell),
        (false, false) => text!("hidden-single-blocked-and-removed", digit, blockers, removed, cell),
    }
}

/// Names the constraints by which the blockers reach cells that share no house with them.
fn tell_detours(narration: &mut Narration, cells: &[Cell], blockers: &[Cell]) {
    let layout = narration.board.layout();
    let nearest = |&cell: &Cell| blockers.iter().filter_map(|&blocker| layout.shared_zone(cell, blocker)).min();
    let is_part = |&zone: &Zone| layout.relation_of(zone).is_some_and(|id| layout.parts().contains(&id));
    let zones = distinct(cells.iter().filter_map(nearest).filter(is_part).collect());
    if let &[zone] = &zones[..] {
        narration.say(layout.relation_of(zone).and_then(|id| narration.statement(id)).unwrap_or_default());
    } else if !zones.is_empty() {
        narration.say(text!("hidden-single-detours", zones = narration.zones(&zones)));
    }
}

fn tell_naked(narration: &mut Narration, Candidate { cell, digit }: Candidate) {
    let (board, layout) = (narration.board, narration.board.layout());
    let (mut unseen, mut zones, mut terms) = (Digits::all(layout.size()) - Digits::of(digit), Vec::new(), Vec::new());
    for zone in layout.zones_of(cell) {
        let filled = layout.zone_cells(zone).iter().filter(|&&other| board.digits()[other] != 0);
        let held: Digits = filled.clone().map(|&other| board.digits()[other]).collect();
        let blockers: Vec<Cell> = filled.copied().filter(|&other| unseen.contains(board.digits()[other])).collect();
        narration.mark_cells(&blockers, Role::Reason);
        zones.extend((!blockers.is_empty()).then_some(zone));
        terms
            .extend((!held.is_empty()).then(|| Text::joined(" ", [narration.zone_kind(zone), narration.braces(held)])));
        unseen -= held;
    }
    let (place, holders, removed) = (narration.cell(cell), narration.zones(&zones), narration.digits(unseen));
    let seen = narration.digits(Digits::all(layout.size()) - Digits::of(digit) - unseen);
    narration.say(match (zones.is_empty(), unseen.is_empty()) {
        (true, true) => text!("naked-single", cell = place),
        (false, true) => text!("naked-single-seen", cell = place, zones = holders, digit = narration.digit(digit)),
        (true, false) => text!("naked-single-removed", cell = place, removed),
        (false, false) => text!("naked-single-seen-and-removed", cell = place, zones = holders, seen, removed),
    });
    narration.conclude();
    terms.extend((!unseen.is_empty()).then(|| text!("notation-removed", digits = narration.braces(unseen))));
    if !terms.is_empty() {
        let union = Text::joined("", ["(".into(), Text::joined(" ∪ ", terms), ")".into()]);
        narration.notation = Some(difference(every_digit(narration), union, narration.braces(Digits::of(digit))));
    }
    let slots = layout.slots(cell);
    narration.look_at(&[slots.get(2).unwrap_or(&slots[0]).house]);
    narration.outline(&zones, Role::Cover);
    narration.mark_cells(&[cell], Role::Pattern);
}

/// Such as `{1…9}`.
fn every_digit(narration: &Narration) -> Text {
    match narration.board.layout().size() {
        size @ ..=3 => narration.braces(Digits::all(size)),
        size => format!("{{{}…{}}}", narration.puzzle.symbol(1), narration.puzzle.symbol(size as u8)).into(),
    }
}

/// Such as `{1,2} − {2} = {1}`.
fn difference(whole: Text, taken: Text, left: Text) -> Text {
    Text::joined(" = ", [Text::joined(" − ", [whole, taken]), left])
}
