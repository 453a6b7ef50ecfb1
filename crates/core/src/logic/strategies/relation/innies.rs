//! The innies and outies that leave only a few empty cells.

use super::sum_argument;
use super::wording::{formula, tell_rest_of_sum};
use crate::grid::{Area, Balance, Board, Cell, HouseId, HouseKind, Layout, Relation, Takes, Zone, are_adjacent};
use crate::logic::argument::distinct;
use crate::logic::filler::Filler;
use crate::logic::narration::Narration;
use crate::logic::proof::Inference;
use crate::logic::search::{Flow, Search, StopSearch};
use crate::logic::{Role, Technique};
use crate::text;

/// The most empty cells in the easier technique's sum, and in the harder one's.
const FEW_CELLS: usize = 2;
const MOST_CELLS: usize = 5;

/// The most boxes in an area. On large grids, the most lines too.
const MOST_BOXES: usize = 4;
const MOST_LINES: usize = 8;

/// Each house, each run of neighbouring lines, and each small patch of boxes; the smallest first.
fn areas(layout: &Layout) -> Vec<Area> {
    let size = layout.size();
    let touch = |a: HouseId, b: HouseId| match layout.kind(a) {
        kind if kind != layout.kind(b) => false,
        HouseKind::Row | HouseKind::Column => a.abs_diff(b) == 1,
        HouseKind::Box | HouseKind::Region => {
            layout.zone_cells(a).iter().any(|&a| layout.zone_cells(b).iter().any(|&b| are_adjacent(a, b, size)))
        }
        _ => false,
    };
    let houses = 0..layout.houses().len();
    let neighbours: Vec<Vec<HouseId>> =
        houses.clone().map(|a| houses.clone().filter(|&b| b != a && touch(a, b)).collect()).collect();
    let most_boxes = if size <= 16 { MOST_BOXES } else { 2 };
    let mut patches: Vec<Vec<HouseId>> = houses.map(|house| vec![house]).collect();
    let mut same_size = 0;
    for index in 0.. {
        let Some(patch) = patches.get(index).cloned() else { break };
        if patches.last().is_some_and(|last| last.len() == patch.len()) {
            same_size = patches.len();
        }
        let most_houses = if layout.kind(patch[0]).is_line() { MOST_LINES } else { most_boxes };
        if patch.len() < most_houses {
            for &next in patch.iter().flat_map(|&house| &neighbours[house]).filter(|next| !patch.contains(next)) {
                let grown = distinct([&patch[..], &[next]].concat());
                if !patches[same_size..].contains(&grown) {
                    patches.push(grown);
                }
            }
        }
    }
    patches.into_iter().map(|houses| Area::new(layout, houses)).collect()
}

const INNIES: Takes = |inside, outside| outside == 0 && inside > 0;
const OUTIES: Takes = |inside, _| inside > 0;
const FEWEST: Takes = |inside, outside| outside < inside;

/// Is given an area, which of its sums to take, and the numbers of empty innies and outies.
type VisitBalance<'v> = &'v mut dyn FnMut(&mut Search, &Area, Takes, [usize; 2]) -> Flow;

fn blanks(board: &Board) -> impl Fn(&[Cell]) -> usize {
    |cells| cells.iter().filter(|&&cell| board.digits()[cell] == 0).count()
}

/// Visits the balances that leave only a few empty cells.
fn each(search: &mut Search, visit: VisitBalance) -> Flow {
    let board = search.board;
    for area in search.position.areas.get_or_init(|| areas(board.layout())) {
        search.spend(area.straddling.len() * 2 + area.uncovered.len())?;
        let ways = [INNIES, OUTIES, FEWEST];
        let left = area.count_left(ways, blanks(board));
        for (index, sides @ [innies, outies]) in left.into_iter().enumerate() {
            if (1..=MOST_CELLS).contains(&(innies + outies)) && !left[..index].contains(&sides) {
                visit(search, area, ways[index], sides)?;
            }
        }
    }
    Ok(())
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    each(search, &mut |search, area, takes, sides| {
        let cells = sides[0] + sides[1];
        let is_easy = cells <= FEW_CELLS && sides.contains(&0);
        let size = 16 * cells + area.houses.len();
        if is_easy != (search.technique == Technique::InnieOutie) || size > search.size_limit() {
            return Ok(());
        }
        offer(search, area.balance(search.board.layout(), takes, blanks(search.board)), size)
    })
}

/// The balances that leave only a few empty cells, for nets to use.
pub(in crate::logic) fn short_balances(search: &mut Search) -> Result<Vec<Balance>, StopSearch> {
    let mut balances = Vec::new();
    each(search, &mut |search, area, takes, _| {
        let balance = area.balance(search.board.layout(), takes, blanks(search.board));
        if !balance.sums.is_empty() {
            balances.push(balance);
        }
        Ok(())
    })?;
    Ok(balances)
}

/// The innies and the outies.
fn sides(relation: &Relation) -> [Vec<Cell>; 2] {
    [1, -1].map(|sign| relation.terms().filter(|(_, factor)| factor.signum() == sign).map(|(cell, _)| cell).collect())
}

/// The same sum, turned so that an empty cell is added, and if possible so that the total is positive.
fn upright(relation: &Relation, board: &Board) -> Relation {
    let has_blank = |sign| relation.terms().any(|(cell, factor)| factor.signum() == sign && board.digits()[cell] == 0);
    let total = relation.total();
    if has_blank(1) && (total >= 0 || !has_blank(-1)) {
        return relation.clone();
    }
    let turned = |sign| relation.terms().filter(move |(_, factor)| factor.signum() == sign);
    Relation::of_terms(turned(-1).chain(turned(1)).map(|(cell, factor)| (cell, -factor)), -total)
}

fn offer(search: &mut Search, balance: Balance, size: usize) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    if balance.sums.is_empty() {
        return Ok(());
    }
    let relation = upright(&balance.relation, board);
    let Some(filler) = Filler::new(board, &relation) else { return Ok(()) };
    match sum_argument(search, &filler, || Inference::sum(layout, &balance))? {
        Some(argument) => search.offer(size, argument, move |narration| tell(narration, &balance, &relation, &filler)),
        None => Ok(()),
    }
}

fn tell(narration: &mut Narration, balance: &Balance, relation: &Relation, filler: &Filler) {
    let layout = narration.board.layout();
    let [innies, outies] = sides(&balance.relation);
    let zones: Vec<_> = balance.sums.iter().map(|&id| layout.zone_of(id)).collect();

    let houses = narration.zones(&balance.houses);
    let whole = balance.houses.len() as i32 * layout.house_total();
    let equation = formula(narration, relation.terms(), relation.total());
    if balance.sums.iter().any(|id| layout.parts().contains(id)) {
        // One constraint may have several of the sums.
        let owner = |zone: Zone| layout.relation_of(zone).and_then(|id| layout.relations()[id].constraint);
        let mut named = distinct(zones.clone());
        named.dedup_by(|a, b| owner(*a).is_some() && owner(*a) == owner(*b));
        let mut taken = narration.zones(&named);
        if named.len() < zones.len() {
            taken = text!("innies-sums-of", rules = taken);
        }
        narration.say(text!("innies-of-rules", houses, whole, taken, equation));
    } else {
        let (count, caged) = (zones.len(), whole - balance.relation.total());
        narration.say(match (innies.is_empty(), outies.is_empty()) {
            (_, true) => text!("innies", houses, whole, count, caged, equation),
            (true, false) => text!("outies", houses, whole, count, caged, equation),
            _ => text!("innies-and-outies", houses, whole, count, caged, equation),
        });
    }
    tell_rest_of_sum(narration, relation, filler);
    narration.conclude();
    narration.look_at(&balance.houses);
    narration.outline(&balance.houses, Role::Base);
    narration.outline(&zones, Role::Cover);
    narration.as_set(0, &|narration| narration.mark_cells(&innies, Role::Set));
    narration.as_set(1, &|narration| narration.mark_cells(&outies, Role::Set));
}
