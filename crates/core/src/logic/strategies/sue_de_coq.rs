//! Sue de Coq: cells in the overlap of two houses, with some more from each, that need every one of their digits.

use super::locked::Leads;
use crate::grid::{Board, Cell, Digits, HouseId, Places};
use crate::logic::Role;
use crate::logic::argument::{Argument, Cover, cell_units, distinct};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search};
use crate::text;

/// The most cells taken from the overlap, and from each house beside it.
const MOST_CELLS: usize = 4;

/// Some cells of a house, and their digits.
#[derive(Clone, Copy, Default)]
struct CellSet {
    places: Places,
    digits: Digits,
}

impl CellSet {
    /// How many of the overlap's digits these cells are bound to use.
    fn takes(self, overlap: Digits) -> usize {
        self.places.len().saturating_sub((self.digits - overlap).len())
    }
}

/// Every choice of a few empty cells among `places` that has at most `spare` digits more than it has cells.
fn parts(board: &Board, house: HouseId, places: Places, spare: usize, parts: &mut Vec<CellSet>) {
    parts.clear();
    parts.push(CellSet::default());
    for place in places {
        let digits = board.candidates(board.layout().zone_cells(house)[usize::from(place)]);
        for index in 0..if digits.is_empty() { 0 } else { parts.len() } {
            let part =
                CellSet { places: parts[index].places | Places::of(place), digits: parts[index].digits | digits };
            if part.places.len() <= MOST_CELLS && part.digits.len() <= MOST_CELLS + spare {
                parts.push(part);
            }
        }
    }
    parts.retain(|part| !part.places.is_empty() && part.digits.len() <= part.places.len() + spare);
}

/// Whether a core, whose cells hold the digits `held` in a solution, can be part of a pattern.
///
/// Each of its other digits is then held by one side or the other. All that it leads to in that house is on that side
/// too, or in `held`; and each side lacks a digit of `held` that the other has.
fn may_split(leads: [&Leads; 2], core: Digits, held: Digits) -> bool {
    let others = core - held;
    held.iter().any(|first_lacks| {
        let firsts = others - leads[0].reaching(first_lacks, held);
        let mut second_lacks = (held - Digits::of(first_lacks)).iter();
        !firsts.is_empty()
            && second_lacks.any(|digit| {
                let seconds = others - leads[1].reaching(digit, held);
                !seconds.is_empty() && firsts | seconds == others
            })
    })
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let (position, board, layout) = (search.position, search.board, search.board.layout());
    let (all, solution) = (0..layout.houses().len(), position.solutions.first());
    // With a subset on offer, a side may have no digit of `held` at all.
    let leads_in = |house| Some(Leads::new(board, house, solution.filter(|_| !position.may_have_subset(house))?));
    let leads: Vec<Option<Leads>> = all.clone().map(leads_in).collect();
    let (mut sides, mut cores) = (vec![None; all.len()], Vec::new());
    for line in all {
        for crossing in layout.crossings(line).iter().filter(|crossing| crossing.other > line) {
            let (houses, line_cells) = ([line, crossing.other], layout.zone_cells(line));
            let overlap = crossing.here.iter().map(|place| board.candidates(line_cells[usize::from(place)]));
            let (empty, digits) =
                overlap.fold((0, Digits::EMPTY), |(n, all), own| (n + usize::from(!own.is_empty()), all | own));
            if (empty < 2) | (digits.len() < 4) {
                continue;
            }
            parts(board, line, crossing.here, 4, &mut cores);
            search.spend(layout.size() + cores.len())?;
            for &core in cores.iter().filter(|core| core.places.len() > 1 && core.digits.len() >= core.places.len() + 2)
            {
                if let (Some(solution), Some(first), Some(second)) = (solution, &leads[line], &leads[crossing.other]) {
                    let held = core.places.iter().map(|place| solution[line_cells[usize::from(place)]]).collect();
                    if !may_split([first, second], core.digits, held) {
                        continue;
                    }
                }
                let cells = layout.cells_at(line, core.places);
                let [firsts, seconds] = houses.map(|house| {
                    let known = sides[house].get_or_insert_with(|| {
                        let mut known = Vec::new();
                        parts(board, house, Places::all(layout.size()), 2, &mut known);
                        known
                    });
                    let in_core = layout.zone_cells(house).iter().zip(0..).filter(|(cell, _)| cells.contains(cell));
                    let taken: Places = in_core.map(|(_, place)| place).collect();
                    let fits = |part: &CellSet| (part.places & taken).is_empty() && part.takes(core.digits) > 0;
                    known.iter().copied().filter(fits).collect::<Vec<_>>()
                });
                search.spend(sides[line].as_ref().map_or(0, Vec::len) + firsts.len() * seconds.len())?;
                for (first, second) in firsts.iter().flat_map(|first| seconds.iter().map(move |second| (first, second)))
                {
                    if (first.digits & second.digits & core.digits).is_empty()
                        && first.takes(core.digits) + second.takes(core.digits) + cells.len() == core.digits.len()
                    {
                        let groups = [
                            cells.clone(),
                            layout.cells_at(line, first.places),
                            layout.cells_at(crossing.other, second.places),
                        ];
                        offer(search, houses, groups, [core.digits, first.digits, second.digits])?;
                    }
                }
            }
        }
    }
    Ok(())
}

fn offer(
    search: &mut Search,
    houses: [HouseId; 2],
    groups: [Vec<Cell>; 3],
    [core, first, second]: [Digits; 3],
) -> Flow {
    let cells = groups.concat();
    if distinct(cells.clone()).len() < cells.len() {
        return Ok(());
    }
    // A digit that only the overlap has is tied to both houses, so it counts once with each.
    let shared = core - first - second;
    let cover = |digits: [Digits; 2]| {
        let links =
            [0, 1].into_iter().flat_map(|side| digits[side].iter().map(move |digit| Unit::House(houses[side], digit)));
        Cover::new(cell_units(&cells), links)
    };
    let argument = Argument::Covers(Vec::new(), vec![cover([first | shared, second]), cover([first, second | shared])]);
    search.offer(cells.len(), argument, move |narration| tell(narration, houses, &groups, [shared, first, second]))
}

fn tell(
    narration: &mut Narration,
    houses: [HouseId; 2],
    groups: &[Vec<Cell>; 3],
    [shared, first, second]: [Digits; 3],
) {
    let [line, block] = houses.map(|house| narration.zone(house));
    let [core, near, far] = groups.each_ref().map(|cells| narration.cells(cells));
    narration.say(text!("sue-de-coq-cells", core, line, block, near, far));
    let (first, second) = (narration.braces(first), narration.braces(second));
    narration.say(if shared.is_empty() {
        text!("sue-de-coq-digits", first, line, second, block)
    } else {
        text!("sue-de-coq-digits-shared", first, line, second, block, shared = narration.braces(shared))
    });
    narration.say(text!("sue-de-coq-count", count = groups.iter().map(Vec::len).sum::<usize>()));
    narration.conclude();
    narration.look_at(&houses);
    narration.outline(&houses, Role::Cover);
    for (set, cells) in groups.iter().enumerate() {
        narration.as_set(set, &|narration| narration.mark_cells(cells, Role::Set));
    }
}
