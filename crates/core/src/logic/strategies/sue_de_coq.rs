//! Sue de Coq: cells in the overlap of two houses, with some more from each, that need every one of their digits.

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
fn parts(board: &Board, house: HouseId, places: Places, spare: usize) -> Vec<CellSet> {
    let mut parts = vec![CellSet::default()];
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
    parts
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let (mut sides, all) = (Vec::new(), Places::all(layout.size()));
    for house in 0..layout.houses().len() {
        sides.push(parts(board, house, all, 2));
        search.spend(layout.size().pow(2) + sides[house].len())?;
    }
    for line in 0..layout.houses().len() {
        for crossing in layout.crossings(line).iter().filter(|crossing| crossing.other > line) {
            let (houses, cores) = ([line, crossing.other], parts(board, line, crossing.here, 4));
            for core in cores.iter().filter(|core| core.places.len() > 1 && core.digits.len() >= core.places.len() + 2)
            {
                let cells = layout.cells_at(line, core.places);
                let [firsts, seconds] = houses.map(|house| {
                    let in_core = |part: &CellSet| {
                        part.places.iter().any(|at| cells.contains(&layout.zone_cells(house)[usize::from(at)]))
                    };
                    sides[house].iter().filter(|part| part.takes(core.digits) > 0 && !in_core(part)).collect::<Vec<_>>()
                });
                search.spend(sides[line].len() + firsts.len() * seconds.len())?;
                for (first, second) in
                    firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second)))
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
