//! Tridagons: three cells in each of four boxes, which three digits cannot fill.
//!
//! A box's three cells take one row and one column each. Read by rows, their digits run in one of two cyclic orders,
//! which the box beside it must share; read by columns, likewise for the box below it. An odd permutation from rows to
//! columns swaps the two orders, so the four boxes need an even number of those. Otherwise some other candidate of the
//! twelve cells, a *guardian*, is true.

use super::{SIDE, SIZE, houses_of};
use crate::grid::{Board, Candidate, Cell, Digit, Digits};
use crate::language::Text;
use crate::logic::Role;
use crate::logic::argument::{Argument, Cover, Lemma, cells_of, digits_in};
use crate::logic::narration::Narration;
use crate::logic::proof::{Branch, Inference, Unit};
use crate::logic::search::{Flow, Search};
use crate::text;

const MOST_GUARDIANS: usize = 4;

/// The column for each row of a box. The first three fall to the right, and the others rise.
const SLOPES: [[usize; SIDE]; 6] = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [1, 0, 2], [0, 2, 1]];

const CHUTE_PAIRS: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

/// The three cells of one box.
#[derive(Clone, Copy)]
struct Triad {
    cells: [Cell; SIDE],
    rises: bool,
    guardians: usize,
}

fn triads(board: &Board, block: usize, digits: Digits) -> Vec<Triad> {
    let (mut triads, house) = (Vec::new(), 2 * SIZE + block);
    if !(digits - board.missing(house)).is_empty() {
        return triads;
    }
    for (index, slope) in SLOPES.iter().enumerate() {
        let cells = [0, 1, 2].map(|row| board.layout().zone_cells(house)[row * SIDE + slope[row]]);
        let guardians = cells.iter().map(|&cell| (board.candidates(cell) - digits).len()).sum();
        if guardians <= MOST_GUARDIANS && cells.iter().all(|&cell| (board.candidates(cell) & digits).len() > 1) {
            triads.push(Triad { cells, rises: index >= SIDE, guardians });
        }
    }
    triads
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    for digits in (0..1 << SIZE).map(Digits::from_bits).filter(|digits| digits.len() == SIDE) {
        search.spend(40)?;
        let by_box: Vec<Vec<Triad>> = (0..SIZE).map(|block| triads(search.board, block, digits)).collect();
        for (bands, stacks) in
            CHUTE_PAIRS.iter().flat_map(|bands| CHUTE_PAIRS.iter().map(move |stacks| (bands, stacks)))
        {
            let boxes = [0, 1, 2, 3].map(|corner| &by_box[bands[corner / 2] * SIDE + stacks[corner % 2]][..]);
            if boxes.iter().all(|triads| !triads.is_empty()) {
                choose(search, digits, &boxes, &mut Vec::new())?;
            }
        }
    }
    Ok(())
}

/// Tries a triad from each of the boxes that are left.
fn choose(search: &mut Search, digits: Digits, boxes: &[&[Triad]], chosen: &mut Vec<Triad>) -> Flow {
    search.spend(2)?;
    if chosen.iter().map(|triad| triad.guardians).sum::<usize>() > MOST_GUARDIANS {
        return Ok(());
    }
    let Some((triads, rest)) = boxes.split_first() else {
        let is_odd = chosen.iter().filter(|triad| triad.rises).count() % 2 == 1;
        return if is_odd { offer(search, digits, chosen.clone()) } else { Ok(()) };
    };
    for &triad in *triads {
        chosen.push(triad);
        choose(search, digits, rest, chosen)?;
        chosen.pop();
    }
    Ok(())
}

fn offer(search: &mut Search, digits: Digits, triads: Vec<Triad>) -> Flow {
    let board = search.board;
    let cells: Vec<Cell> = triads.iter().flat_map(|triad| triad.cells).collect();
    let guardians = board.among(&cells, Digits::all(SIZE) - digits);
    let argument = |then| {
        let inference = Inference::Deny { candidates: guardians.clone(), then };
        Argument::Covers(
            vec![Lemma { inference, candidates: guardians.clone() }],
            vec![Cover::new([Unit::Derived(0)], [])],
        )
    };
    // The proof is long, so it is written only for a pattern that has an effect and lies where it may.
    if argument(Vec::new()).effects(board, board).is_empty() || !cells.iter().all(|&cell| search.allows(cell)) {
        return search.spend(50);
    }
    let Some(then) = refute(cells.iter().map(|&cell| (cell, board.candidates(cell) & digits)).collect()) else {
        return Ok(());
    };
    let argument = argument(then);
    search.offer(guardians.len(), argument, move |narration| tell(narration, digits, &triads, &guardians))
}

/// Shows, case by case, that the cells cannot all be filled from their digits.
fn refute(mut cells: Vec<(Cell, Digits)>) -> Option<Vec<Inference>> {
    let tightest = (0..cells.len()).min_by_key(|&index| cells[index].1.len())?;
    let (cell, digits) = cells.remove(tightest);
    let after = |digit: Digit| {
        let (mut rest, mut then) = (cells.clone(), Vec::new());
        for house in houses_of(cell) {
            let mut has_removed = false;
            for (other, left) in &mut rest {
                if left.contains(digit) && houses_of(*other).contains(&house) {
                    *left -= Digits::of(digit);
                    has_removed = true;
                }
            }
            if has_removed {
                then.push(Inference::Sees(Unit::House(house, digit)));
            }
        }
        then.extend(refute(rest)?);
        Some(Branch { assume: Candidate { cell, digit }, then })
    };
    let mut branches: Vec<Branch> = digits.iter().map(after).collect::<Option<_>>()?;
    if branches.len() > 1 {
        return Some(vec![Inference::Cases { truth: Unit::Cell(cell), branches }]);
    }
    let then = branches.pop().map_or(Vec::new(), |only| only.then);
    Some([Inference::Last(Unit::Cell(cell))].into_iter().chain(then).collect())
}

fn tell(narration: &mut Narration, digits: Digits, triads: &[Triad], guardians: &[Candidate]) {
    let cells: Vec<Cell> = triads.iter().flat_map(|triad| triad.cells).collect();
    let boxes: Vec<usize> = triads.iter().map(|triad| houses_of(triad.cells[0])[2]).collect();
    let odd_one_rises = triads.iter().filter(|triad| triad.rises).count() == 1;
    let odd = triads.iter().position(|triad| triad.rises == odd_one_rises).unwrap_or(0);
    let named = Text::clauses(triads.iter().map(|triad| narration.cells(&triad.cells)));
    narration.say_in_frame(text!("tridagon", digits = narration.digits(digits), cells = named));
    narration.mark_cells(&cells, Role::Pattern);
    narration.mark(&narration.board.among(&cells, digits), Role::Pattern);
    narration.say_in_frame(text!("tridagon-order"));
    narration.outline(&boxes, Role::Base);
    narration.say_in_frame(text!("tridagon-twist", house = narration.zone(boxes[odd])));
    narration.outline(&boxes[odd..=odd], Role::Cover);
    let in_cell = |cell: Cell| {
        text!("clause-is", cell = narration.cell(cell), digit = narration.any_digit(digits_in(guardians, cell)))
    };
    let escapes = Text::list("list-alternatives", cells_of(guardians).into_iter().map(in_cell).collect());
    let conclusion = if guardians.len() > 1 { narration.conclusion() } else { Text::default() };
    narration.say_in_frame(Text::sentences([text!("tridagon-escape", escapes), conclusion]));
    narration.mark(if guardians.len() > 1 { guardians } else { &[] }, Role::Fin);
    narration.look_at(&boxes);
}
