//! Short chains that players know by their shape. They are listed outright, since the shortest chain to a target may
//! have another shape.

use super::{Chain, Node, Strong, wording};
use crate::grid::{Cell, HouseId, HouseKind, Layout};
use crate::logic::Technique;
use crate::logic::position::Position;
use crate::logic::search::{Flow, Search};
use crate::logic::spread::members;
use crate::logic::strategies::als::{self, Als, WingTips};

/// Whether some candidate sees both ends, which have the same digit.
fn has_target(search: &Search, a: Node, b: Node) -> bool {
    let layout = search.board.layout();
    search.board.has_common_peer(a.digit, a.each_cell(layout).chain(b.each_cell(layout)))
}

/// Whether a node of one cell sees a candidate that a pattern on its digit might remove.
fn sees_suspect(position: &Position, node: Node) -> bool {
    let (layout, Some(spread)) = (position.board.layout(), position.spread(node.digit)) else { return true };
    let sees = |index: usize| node.each_cell(layout).all(|cell| layout.sees(cell, spread.candidates[index].cell));
    members(spread.suspects).any(sees)
}

fn both_ways(links: impl IntoIterator<Item = Strong>) -> impl Iterator<Item = Strong> {
    links.into_iter().flat_map(|link| [link, link.reversed()])
}

/// Skyscrapers, kites, turbot fish and empty rectangles: two strong links on one digit.
pub(in crate::logic) fn turbot(search: &mut Search) -> Flow {
    let (layout, position) = (search.board.layout(), search.position);
    let in_box = search.technique == Technique::EmptyRectangle;
    let (mut plain, mut grouped) = (Vec::new(), Vec::new());
    for digit in position.suspect_digits() {
        plain.clear();
        grouped.clear();
        for house in 0..layout.houses().len() {
            plain.extend(both_ways(Strong::conjugate(search, house, digit)));
            if in_box && !layout.kind(house).is_line() {
                grouped.extend(both_ways(Strong::grouped(search, house, digit)));
            }
        }
        search.spend(plain.len() * (plain.len() + grouped.len()))?;
        for &first in plain.iter().filter(|link| sees_suspect(position, link.from)) {
            for &second in plain.iter().chain(&grouped) {
                if first.to.sees(second.from, layout)
                    && has_shape(search.technique, layout, first, second)
                    && has_target(search, first.from, second.to)
                {
                    Chain::open(vec![first, second]).offer_as_it_is(search, wording::tell_turbot)?;
                }
            }
        }
    }
    Ok(())
}

fn has_shape(technique: Technique, layout: &Layout, first: Strong, second: Strong) -> bool {
    use HouseKind::{Column, Row};
    let kinds = [first, second].map(|link| layout.kind(link.from.zone));
    let joined_by = |wanted: &dyn Fn(HouseKind) -> bool| {
        let cells = || first.to.each_cell(layout).chain(second.from.each_cell(layout));
        let mut houses = cells().take(1).flat_map(|cell| layout.slots(cell)).map(|slot| slot.house);
        houses.any(|house| wanted(layout.kind(house)) && cells().all(|cell| layout.holds(house, cell)))
    };
    let overlap = |a: Node, b: Node| a.each_cell(layout).any(|cell| b.each_cell(layout).any(|other| other == cell));
    if first.bond == second.bond
        || overlap(first.from, second.to)
        || overlap(first.from, second.from)
        || overlap(first.to, second.to)
    {
        return false;
    }
    let shape = match kinds {
        [Row, Row] if joined_by(&|kind| kind == Column) => Technique::Skyscraper,
        [Column, Column] if joined_by(&|kind| kind == Row) => Technique::Skyscraper,
        [Row, Column] | [Column, Row] if joined_by(&|kind| !kind.is_line()) => Technique::TwoStringKite,
        _ => Technique::TurbotFish,
    };
    match technique {
        Technique::EmptyRectangle => kinds[0].is_line() && !kinds[1].is_line(),
        _ => technique == shape,
    }
}

/// Two cells with the same two digits, each of which sees one end of a strong link on one of them.
pub(in crate::logic) fn w_wing(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let cells: Vec<Cell> = board.bivalue_cells().collect();
    for (index, &a) in cells.iter().enumerate() {
        search.spend(index / 4)?;
        let digits = board.candidates(a);
        for &b in cells[..index].iter().filter(|&&b| board.candidates(b) == digits && !layout.sees(a, b)) {
            for (outer, inner) in digits.both_orders() {
                if !board.has_common_peer(outer, [a, b].into_iter()) {
                    continue;
                }
                search.spend(layout.houses().len())?;
                let head = Strong::in_set(board, Als::of_cell(board, b), outer, inner);
                let tail = Strong::in_set(board, Als::of_cell(board, a), inner, outer);
                let is_seen = |&house: &HouseId| {
                    let places = board.places(house, inner);
                    (places.len() == 2)
                        & (places - layout.places_seen(house, a) - layout.places_seen(house, b)).is_empty()
                };
                for house in (0..layout.houses().len()).filter(is_seen) {
                    for bridge in both_ways(Strong::conjugate(search, house, inner)) {
                        if head.to.sees(bridge.from, layout) && bridge.to.sees(tail.from, layout) {
                            Chain::open(vec![head, bridge, tail]).offer_as_it_is(search, wording::tell_w_wing)?;
                        }
                    }
                }
            }
        }
    }
    Ok(())
}

/// A cell with two digits, and an almost locked set of three cells that has them both.
pub(in crate::logic) fn wxyz_wing(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let (mut tips, work) = (WingTips::new(board), board.bivalue_cells().count() / 4);
    als::each(search, 3, &mut |search, set| {
        search.spend(work)?;
        for cell in tips.of(board, set) {
            for (outer, inner) in board.candidates(cell).both_orders() {
                let head = Strong::in_set(board, Als::of_cell(board, cell), outer, inner);
                let tail = Strong::in_set(board, set, inner, outer);
                let closes = head.from.sees(tail.to, layout);
                if head.to.sees(tail.from, layout) && (closes || has_target(search, head.from, tail.to)) {
                    Chain::open(vec![head, tail]).offer(search, wording::tell_two_sets)?;
                }
            }
        }
        Ok(())
    })
}
