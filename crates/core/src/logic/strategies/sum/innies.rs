//! Innies and outies. Some houses have a known total, and so have the cages that nearly fill them. The difference falls
//! on the cells of the houses that those cages miss, the innies, and the cells of those cages that poke out, the outies.

use super::{Equation, cage};
use crate::grid::{Board, Cell, HouseId, HouseKind, Layout};
use crate::logic::argument::distinct;
use crate::logic::hunt::{Enough, Flow, Hunt};
use crate::logic::proof::Inference;
use crate::logic::story::Story;
use crate::logic::words::{agree, number};
use crate::logic::{Role, Technique};

/// The most empty cells in the easier technique's sum, and in the harder one's.
const FEW_CELLS: usize = 2;
const MOST_CELLS: usize = 5;

/// The most boxes in an area. On large grids, the most lines too.
const MOST_BOXES: usize = 4;
const MOST_LINES: usize = 8;

/// Houses that do not overlap, and how the cages lie across them.
pub(in crate::logic) struct Area {
    houses: Vec<HouseId>,
    /// The cages that lie wholly inside.
    inside: Vec<usize>,
    /// Each cage that crosses the edge, with its cells inside and outside.
    crossing: Vec<(usize, [Vec<Cell>; 2])>,
    uncaged: Vec<Cell>,
}

impl Area {
    fn new(layout: &Layout, houses: Vec<HouseId>) -> Self {
        let cells = || houses.iter().flat_map(|&house| layout.zone_cells(house)).copied();
        let uncaged = cells().filter(|&cell| layout.cage_of(cell).is_none()).collect();
        let (mut inside, mut crossing) = (Vec::new(), Vec::new());
        let within = |cell: &Cell| layout.slots(*cell).iter().any(|slot| houses.contains(&slot.house));
        for cage in distinct(cells().filter_map(|cell| layout.cage_of(cell)).collect()) {
            let cells = &layout.cages()[cage].cells;
            if cells.iter().all(within) {
                inside.push(cage);
            } else {
                crossing.push((cage, cells.iter().copied().partition(within).into()));
            }
        }
        Self { houses, inside, crossing, uncaged }
    }

    /// Each house, each run of neighbouring lines, and each small patch of boxes; the smallest first.
    fn all(layout: &Layout) -> Vec<Self> {
        let size = layout.size();
        let touch = |a: HouseId, b: HouseId| match layout.kind(a) {
            kind if kind != layout.kind(b) => false,
            HouseKind::Row | HouseKind::Column => a.abs_diff(b) == 1,
            HouseKind::Box | HouseKind::Region => {
                let beside = |a: Cell, b: Cell| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
                layout.zone_cells(a).iter().any(|&a| layout.zone_cells(b).iter().any(|&b| beside(a, b)))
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
            if patch.len() < if layout.kind(patch[0]).is_line() { MOST_LINES } else { most_boxes } {
                for &next in patch.iter().flat_map(|&house| &neighbours[house]).filter(|next| !patch.contains(next)) {
                    let grown = distinct([&patch[..], &[next]].concat());
                    if !patches[same_size..].contains(&grown) {
                        patches.push(grown);
                    }
                }
            }
        }
        patches.into_iter().map(|houses| Self::new(layout, houses)).collect()
    }
}

/// An area, less some cages.
struct Balance {
    houses: Vec<HouseId>,
    cages: Vec<usize>,
    innies: Vec<Cell>,
    outies: Vec<Cell>,
}

/// Whether a crossing cage is taken away whole, leaving outies, given its empty cells inside and outside.
type Rule = fn([usize; 2]) -> bool;

const INNIES: Rule = |[inside, outside]| outside == 0 && inside > 0;
const OUTIES: Rule = |[inside, _]| inside > 0;
const FEWEST: Rule = |[inside, outside]| outside < inside;

/// Is given an area, the rule for its crossing cages, and the numbers of empty innies and outies.
type Visit<'v> = &'v mut dyn FnMut(&mut Hunt, &Area, Rule, [usize; 2]) -> Flow;

fn blanks(board: &Board, cells: &[Cell]) -> usize {
    cells.iter().filter(|&&cell| board.digits()[cell] == 0).count()
}

/// Visits the balances that leave only a few empty cells.
fn each(hunt: &mut Hunt, visit: Visit) -> Flow {
    let (board, mut counts) = (hunt.board, Vec::new());
    for area in hunt.position.areas.get_or_init(|| Area::all(board.layout())) {
        hunt.spend(area.crossing.len() * 2 + area.uncaged.len())?;
        counts.clear();
        counts.extend(area.crossing.iter().map(|(_, sides)| sides.each_ref().map(|side| blanks(board, side))));
        let mut tried = [[0; 2]; 3];
        for (index, rule) in [INNIES, OUTIES, FEWEST].into_iter().enumerate() {
            let mut sides = [blanks(board, &area.uncaged), 0];
            counts.iter().for_each(|&count| sides[usize::from(rule(count))] += count[usize::from(rule(count))]);
            if sides[0] + sides[1] <= MOST_CELLS && !tried.contains(&sides) {
                tried[index] = sides;
                visit(hunt, area, rule, sides)?;
            }
        }
    }
    Ok(())
}

pub(in crate::logic) fn find(hunt: &mut Hunt) -> Flow {
    each(hunt, &mut |hunt, area, rule, sides| {
        let cells = sides[0] + sides[1];
        let (is_easy, size) = (cells <= FEW_CELLS && sides.contains(&0), 16 * cells + area.houses.len());
        if is_easy != (hunt.technique == Technique::InnieOutie) || size > hunt.size_limit() {
            return Ok(());
        }
        Balance::new(hunt.board, area, rule).offer(hunt, size)
    })
}

/// The sums that leave only a few empty cells, for nets to use.
pub(in crate::logic) fn short_sums(hunt: &mut Hunt) -> Result<Vec<Inference>, Enough> {
    let mut sums = Vec::new();
    each(hunt, &mut |hunt, area, rule, _| {
        let balance = Balance::new(hunt.board, area, rule);
        sums.extend((!balance.cages.is_empty()).then(|| balance.sum()));
        Ok(())
    })?;
    Ok(sums)
}

impl Balance {
    fn new(board: &Board, area: &Area, rule: Rule) -> Self {
        let (mut cages, mut innies, mut outies) = (area.inside.clone(), area.uncaged.clone(), Vec::new());
        for (cage, [inside, outside]) in &area.crossing {
            let taken = rule([blanks(board, inside), blanks(board, outside)]);
            cages.extend(taken.then_some(cage));
            if taken { outies.extend(outside) } else { innies.extend(inside) }
        }
        Self { houses: area.houses.clone(), cages, innies: distinct(innies), outies: distinct(outies) }
    }

    fn sum(&self) -> Inference {
        Inference::Sum {
            houses: self.houses.iter().map(|&house| (house, 1)).collect(),
            cages: self.cages.iter().map(|&cage| (cage, -1)).collect(),
        }
    }

    /// The total of the houses, and of the cages.
    fn totals(&self, board: &Board) -> (i32, i32) {
        let (size, cages) = (board.layout().size(), board.layout().cages());
        (
            (self.houses.len() * size * (size + 1) / 2) as i32,
            self.cages.iter().map(|&cage| cages[cage].sum as i32).sum(),
        )
    }

    /// The cells to add, those to subtract, and the result; turned so that an empty cell is added, and if possible so
    /// that the result is positive.
    fn sides(&self, board: &Board) -> (&[Cell], &[Cell], i32) {
        let (houses, cages) = self.totals(board);
        if blanks(board, &self.innies) > 0 && (houses >= cages || blanks(board, &self.outies) == 0) {
            (&self.innies, &self.outies, houses - cages)
        } else {
            (&self.outies, &self.innies, cages - houses)
        }
    }

    fn offer(self, hunt: &mut Hunt, size: usize) -> Flow {
        let (plus, minus, total) = self.sides(hunt.board);
        let equation = Equation::new(hunt.board, plus, minus, total);
        let Some(equation) = equation.filter(|_| !self.cages.is_empty()) else { return Ok(()) };
        match equation.argument(hunt, || self.sum())? {
            Some(argument) => hunt.offer(size, argument, move |story| self.tell(story, &equation)),
            None => Ok(()),
        }
    }

    fn tell(&self, story: &mut Story, equation: &Equation) {
        let (layout, (houses, cages)) = (story.board.layout(), self.totals(story.board));
        let them = agree(self.houses.len(), "it", "them");
        let lying = match (self.innies.is_empty(), self.outies.is_empty()) {
            (_, true) => "inside",
            (true, false) => "covering",
            (false, false) => "that nearly match",
        };
        let makers = match self.cages.len() {
            1 => format!("the cage {} {them} makes", lying.replace("match", "matches")),
            count => format!("the {} cages {lying} {them} make", number(count)),
        };
        story.say(format!("The digits of {} add up to {houses}, and {makers} {cages}.", story.zones(&self.houses)));
        let formula = |plus: &[Cell], minus: &[Cell], total: i32| {
            let sum = |cells: &[Cell]| cells.iter().map(|&cell| story.cell(cell)).collect::<Vec<_>>().join(" + ");
            match total {
                _ if minus.is_empty() => format!("{} = {total}", sum(plus)),
                0 => format!("{} = {}", sum(plus), sum(minus)),
                _ => format!("{} = {} {} {}", sum(plus), sum(minus), if total < 0 { '−' } else { '+' }, total.abs()),
            }
        };
        let cause = match (self.innies.is_empty(), self.outies.is_empty()) {
            (_, true) => "What is left over inside makes up the difference",
            (true, false) => "What pokes out makes up the difference",
            (false, false) => "The difference lies between what is left over inside and what pokes out",
        };
        let (plus, minus, total) = self.sides(story.board);
        let mut text = format!("{cause}: {}.", formula(plus, minus, total));
        if equation.cells.len() < plus.len() + minus.len() {
            let (plus, minus) = equation.cells.split_at(equation.added);
            text += &format!(" With the digits already placed, {}.", formula(plus, minus, equation.total));
        }
        story.say(text);
        if equation.cells.len() > 1 {
            cage::tell_combinations(story, equation);
        }
        story.conclude();
        story.look_at(&self.houses);
        story.outline(&self.houses, Role::Base);
        story.outline(&self.cages.iter().map(|&cage| layout.cage_zone(cage)).collect::<Vec<_>>(), Role::Cover);
        story.as_set(0, &|story| story.mark_cells(&self.innies, Role::Set));
        story.as_set(1, &|story| story.mark_cells(&self.outies, Role::Set));
    }
}
