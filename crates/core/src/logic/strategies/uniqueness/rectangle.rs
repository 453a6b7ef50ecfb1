//! Rectangles and longer loops on two digits.

use std::rc::Rc;

use super::{Deadly, Escape};
use crate::grid::{Board, Cell, Digit, Digits, HouseId, Layout, Places, Slot};
use crate::logic::Technique;
use crate::logic::argument::{Cover, cell_units, cells_of};
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search};

const LONGEST_LOOP: usize = 14;

/// Corners in order round the rectangle, so that the first is opposite the third.
type Corners = [Cell; 4];

/// Whether each zone has none or two of the corners, as each row and column has.
fn is_balanced(layout: &Layout, corners: Corners) -> bool {
    let has_two = |zone| corners.iter().filter(|&&cell| layout.holds(zone, cell)).count() == 2;
    corners.iter().all(|&cell| layout.zones_of(cell).skip(2).all(has_two))
}

/// Whether a cell holds a digit, or may.
fn may_hold(board: &Board, cell: Cell, digit: Digit) -> bool {
    board.digits()[cell] == digit || board.candidates(cell).contains(digit)
}

/// Visits the deadly rectangles that could yet be filled with `a` in the first corner and `b` beside it.
fn each_from(
    search: &mut Search,
    base: &Board,
    first: Cell,
    [a, b]: [Digit; 2],
    visit: &mut dyn FnMut(&mut Search, Corners) -> Flow,
) -> Flow {
    let (board, layout, pair) = (search.board, search.board.layout(), Digits::of(a) | Digits::of(b));
    let open = |cell: Cell, digit| may_hold(board, cell, digit) && (pair - base.candidates(cell)).is_empty();
    if !open(first, a) {
        return Ok(());
    }
    let lines = [0, 1].map(|line| layout.slots(first)[line]);
    let beside = |Slot { house, place }| {
        let (cells, places) = (layout.zone_cells(house), base.places(house, a) & base.places(house, b));
        let others = (places - Places::of(place)).iter().map(|place| cells[usize::from(place)]);
        others.filter(|&cell| may_hold(board, cell, b))
    };
    for across in beside(lines[0]) {
        search.spend(layout.size())?;
        for down in beside(lines[1]) {
            let corners = [first, across, across + down - first, down];
            if open(corners[2], a) && is_balanced(layout, corners) {
                visit(search, corners)?;
            }
        }
    }
    Ok(())
}

fn pattern(board: &Board, cells: &[Cell], pair: Digits) -> Rc<Deadly> {
    Deadly::new(board, cells.iter().map(|&cell| (cell, pair)).collect())
}

/// Whether the extras are in one or two cells, or are all one digit. Others lead to nothing.
fn may_escape(board: &Board, cells: &[Cell], pair: Digits) -> bool {
    let holders = cells.iter().filter(|&&cell| !(board.candidates(cell) - pair).is_empty());
    holders.count() <= 2 || (board.union(cells) - pair).len() == 1
}

/// Unique and hidden rectangles. Each has a corner with just the two digits.
pub(in crate::logic) fn unique(search: &mut Search) -> Flow {
    let (board, Some(base)) = (search.board, &search.position.base) else { return Ok(()) };
    let mut seen = Vec::new();
    for first in board.bivalue_cells() {
        let pair = board.candidates(first);
        seen.clear();
        for (a, b) in pair.both_orders() {
            each_from(search, base, first, [a, b], &mut |search, corners| {
                if seen.contains(&corners) || corners.iter().any(|&cell| board.digits()[cell] != 0) {
                    return Ok(());
                }
                seen.push(corners);
                if search.technique == Technique::HiddenRectangle {
                    return offer_hidden(search, corners, pair);
                }
                let is_repeat = corners.iter().any(|&cell| cell < first && board.candidates(cell) == pair);
                if is_repeat || !may_escape(board, &corners, pair) {
                    return Ok(());
                }
                let deadly = pattern(board, &corners, pair);
                deadly.offer_escapes(search, false)?;
                offer_x_wing(search, &deadly, corners, pair)
            })?;
        }
    }
    Ok(())
}

/// The row and the column of a corner, if a digit has no place in them outside the rectangle.
fn confining(board: &Board, corners: Corners, corner: Cell, digit: Digit) -> Option<[HouseId; 2]> {
    let lines = [0, 1].map(|line| board.layout().slots(corner)[line].house);
    let confines = |&line: &HouseId| {
        let cells = board.layout().zone_cells(line);
        board.places(line, digit).iter().all(|place| corners.contains(&cells[usize::from(place)]))
    };
    lines.iter().all(confines).then_some(lines)
}

fn offer_hidden(search: &mut Search, corners: Corners, pair: Digits) -> Flow {
    for digit in pair {
        if let Some(lines) = confining(search.board, corners, corners[2], digit) {
            let cover = Cover::new(lines.map(|line| Unit::House(line, digit)), cell_units(&[corners[1], corners[3]]));
            pattern(search.board, &corners, pair).offer(search, cover, Escape::Hidden(corners[2], digit))?;
        }
    }
    Ok(())
}

fn offer_x_wing(search: &mut Search, deadly: &Rc<Deadly>, corners: Corners, pair: Digits) -> Flow {
    let holders = cells_of(&deadly.extras);
    if holders.len() != 2 || holders.contains(&corners[2]) {
        return Ok(());
    }
    for digit in pair {
        if let [Some([top, _]), Some([bottom, _])] =
            [0, 2].map(|at| confining(search.board, corners, corners[at], digit))
        {
            let cover = Cover::new([top, bottom].map(|row| Unit::House(row, digit)), cell_units(&holders));
            deadly.offer(search, cover, Escape::XWing(digit))?;
        }
    }
    Ok(())
}

/// Rectangles with two or three corners already solved.
pub(in crate::logic) fn avoidable(search: &mut Search) -> Flow {
    let (board, Some(base)) = (search.board, &search.position.base) else { return Ok(()) };
    for (first, &a) in board.digits().iter().enumerate().filter(|&(_, &a)| a != 0) {
        for b in base.candidates(first) - Digits::of(a) {
            each_from(search, base, first, [a, b], &mut |search, corners| {
                let solved = |at: usize| board.digits()[corners[at]] != 0;
                if !solved(1) && !solved(3) {
                    return Ok(());
                }
                pattern(board, &corners, Digits::of(a) | Digits::of(b)).offer_escapes(search, false)
            })?;
        }
    }
    Ok(())
}

pub(in crate::logic) fn loops(search: &mut Search) -> Flow {
    let (board, Some(_)) = (search.board, &search.position.base) else { return Ok(()) };
    let (mut cells, mut crowds) = (Vec::new(), vec![0; board.layout().zone_limit()]);
    for first in board.bivalue_cells() {
        cells.push(first);
        extend_loop(search, &mut cells, &mut crowds, board.candidates(first))?;
        cells.pop();
    }
    Ok(())
}

/// Goes on from a new last cell. `crowds` counts the earlier cells in each zone.
fn extend_loop(search: &mut Search, cells: &mut Vec<Cell>, crowds: &mut [u8], pair: Digits) -> Flow {
    let zones = search.board.layout().zones_of(cells[cells.len() - 1]);
    zones.clone().for_each(|zone| crowds[zone] += 1);
    add_partner(search, cells, crowds, pair)?;
    zones.for_each(|zone| crowds[zone] -= 1);
    Ok(())
}

/// Gives a partner to the latest cell that is alone in one of its zones.
fn add_partner(search: &mut Search, cells: &mut Vec<Cell>, crowds: &mut [u8], pair: Digits) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    search.spend(cells.len() * cells.len() + layout.size())?;
    let lonely = cells.iter().rev().find_map(|&cell| layout.zones_of(cell).find(|&zone| crowds[zone] == 1));
    let Some(zone) = lonely else {
        return if cells.len() > 4 { pattern(board, cells, pair).offer_escapes(search, false) } else { Ok(()) };
    };
    for next in board.cells_with(zone, pair) {
        let starts_earlier = board.candidates(next) == pair && next < cells[0];
        if starts_earlier || cells.len() == LONGEST_LOOP || cells.contains(&next) {
            continue;
        }
        if layout.zones_of(next).all(|zone| crowds[zone] < 2) {
            cells.push(next);
            if may_escape(board, cells, pair) {
                extend_loop(search, cells, crowds, pair)?;
            }
            cells.pop();
        }
    }
    Ok(())
}
