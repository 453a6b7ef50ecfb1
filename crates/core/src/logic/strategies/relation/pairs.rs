//! What one cell's digits leave for the cells that a constraint pairs it with.
//!
//! Along a line, each of those may narrow the next in turn. To a player that is one step.

use super::{fit_argument, mark_part};
use crate::grid::{Board, Cell, Digits, Placement, RelationId};
use crate::logic::narration::Narration;
use crate::logic::search::{Flow, Search};
use crate::text;

/// A step goes on along a line until it has this many moves.
const MOST_MOVES: usize = 4;

/// Since one cell holds one of some digits, another is left with fewer.
#[derive(Clone, Copy)]
struct Narrowing {
    part: RelationId,
    from: (Cell, Digits),
    to: (Cell, Digits),
    lost: Digits,
    /// The digits that the first cell lacks, and that would suit a lost one.
    wanting: Digits,
}

pub(super) fn find(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let constraint = |id: RelationId| layout.relations()[id].constraint;
    for cell in (0..layout.cell_count()).filter(|&cell| !layout.parts_on(cell).is_empty()) {
        let size = board.mark(cell).len().min(3);
        search.spend(layout.parts_on(cell).len() * board.mark(cell).len())?;
        for parts in layout.parts_on(cell).chunk_by(|&a, &b| constraint(a) == constraint(b)) {
            let moves = if size <= search.size_limit() { follow(board, cell, parts[0]) } else { Vec::new() };
            if !moves.is_empty() && moves.iter().all(|step| search.allows(step.to.0)) {
                let used: Vec<RelationId> = moves.iter().map(|step| step.part).collect();
                let gone = moves.iter().flat_map(|step| board.among(&[step.to.0], step.lost)).collect();
                search.offer(size, fit_argument(board, &used, gone), move |narration| tell(narration, &moves))?;
            }
        }
    }
    Ok(())
}

/// The moves from a cell, within the constraint of one of its parts.
fn follow(board: &Board, start: Cell, part: RelationId) -> Vec<Narrowing> {
    let layout = board.layout();
    let mut moves = Vec::<Narrowing>::new();
    let is_line = layout.kind_of(part).is_some_and(|kind| kind.placement == Placement::Line);
    let (mut from, mut next) = ((start, board.mark(start)), 0);
    loop {
        for &id in layout.parts_on(from.0) {
            let relation = &layout.relations()[id];
            let Some(partners) =
                relation.as_pair().filter(|_| relation.constraint == layout.relations()[part].constraint)
            else {
                continue;
            };
            let is_first = relation.cells[0] == from.0;
            let other = if is_first { relation.cells[1] } else { relation.cells[0] };
            let suits = |own: u8, digit: u8| {
                let (first, second) = if is_first { (own, digit) } else { (digit, own) };
                partners[usize::from(first) - 1].contains(second) && !(own == digit && layout.sees(from.0, other))
            };
            let before = board.candidates(other);
            let left: Digits = before.iter().filter(|&digit| from.1.iter().any(|own| suits(own, digit))).collect();
            if left != before && other != start && moves.iter().all(|step| step.to.0 != other) {
                let (lost, all) = (before - left, Digits::all(layout.size()));
                let wanting = all.iter().filter(|&own| lost.iter().any(|digit| suits(own, digit))).collect();
                moves.push(Narrowing { part: id, from, to: (other, left), lost, wanting });
            }
        }
        match moves.get(next).filter(|_| is_line && moves.len() < MOST_MOVES) {
            Some(step) => (from, next) = (step.to, next + 1),
            None => return moves,
        }
    }
}

fn tell(narration: &mut Narration, moves: &[Narrowing]) {
    let (layout, first) = (narration.board.layout(), moves[0]);
    let Some(constraint) = layout.relations()[first.part].constraint else { return };
    // Whether two statements are the same shows only in their words.
    let words = |step: &Narrowing| narration.statement(step.part).map(|statement| statement.to_string());
    let is_shared = moves[1..].iter().all(|step| words(step) == words(&first));
    let shared = narration.statement(first.part).filter(|_| is_shared);
    narration.say(shared.unwrap_or_else(|| layout.phrase(constraint).in_symbols_of(narration.puzzle).rule()));
    for (index, group) in moves.chunk_by(|a, b| a.from == b.from).enumerate() {
        let outcome = narration.narrowed(&Vec::from_iter(group.iter().map(|step| step.to)));
        let (cell, digits) = group[0].from;
        let name = narration.cell(cell);
        let wanting = group.iter().fold(Digits::EMPTY, |all, step| all | step.wanting);
        narration.say(if index > 0 {
            text!("then", outcome)
        } else if digits.len() > 1 && wanting.is_empty() {
            text!("pair-whatever", cell = name, outcome)
        } else if digits.len() > wanting.len() + 1 {
            text!("pair-lacks", cell = name, digits = narration.any_digit(wanting), outcome)
        } else {
            text!("pair-holds", cell = name, digits = narration.choice(digits), outcome)
        });
    }
    narration.look_at(&[layout.zone_of(first.part)]);
    mark_part(narration, &Vec::from_iter(moves.iter().flat_map(|step| [step.from.0, step.to.0])));
}
