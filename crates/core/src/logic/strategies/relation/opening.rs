//! What a constraint rules out even on an empty grid, as a thermometer does by its length alone.

use super::{fit_argument, mark_part};
use crate::grid::{self, Cell, Digits, Layout, Relation, RelationId};
use crate::logic::narration::Narration;
use crate::logic::position::Opening;
use crate::logic::search::{Flow, Search};
use crate::text;

/// Larger parts than this are left to the ordinary fit.
const MOST_CELLS: usize = 3;

/// The most cells that are spoken of one by one.
const MOST_TOLD: usize = 3;

pub(super) fn find(search: &mut Search) -> Flow {
    let board = search.board;
    for opening in search.position.openings.get_or_init(|| all(board.layout())) {
        search.spend(opening.left.len())?;
        let lost = |&(cell, left): &(Cell, Digits)| board.among(&[cell], board.candidates(cell) - left);
        let gone: Vec<_> = opening.left.iter().flat_map(lost).collect();
        if !gone.is_empty() && gone.iter().all(|gone| search.allows(gone.cell)) {
            let opening = opening.clone();
            search.offer(0, fit_argument(board, &opening.parts, gone), move |narration| tell(narration, &opening))?;
        }
    }
    Ok(())
}

/// Those of the constraints whose kinds have words for it.
fn all(layout: &Layout) -> Vec<Opening> {
    let relations = layout.relations();
    let has_words = |&id: &RelationId| layout.kind_of(id).is_some_and(|kind| kind.opening.is_some());
    let parts: Vec<RelationId> =
        layout.parts().filter(has_words).filter(|&id| relations[id].cells.len() <= MOST_CELLS).collect();
    let constraint = |id: RelationId| relations[id].constraint.map(|index| &layout.rules().constraints[index]);
    // Where the words are about a whole kind, all that have the same fields make one step.
    let are_alike = |a: RelationId, b: RelationId| {
        let is_general = layout.kind_of(a).is_some_and(|kind| kind.opening == Some(grid::Opening::OfKind));
        is_general && constraint(a).zip(constraint(b)).is_some_and(|(a, b)| a.kind == b.kind && a.fields == b.fields)
    };
    let mut openings: Vec<Opening> = Vec::new();
    for parts in parts.chunk_by(|&a, &b| relations[a].constraint == relations[b].constraint) {
        let opening = of(layout, parts);
        // Where that settles every cell, the ordinary words say it better.
        if opening.left.iter().all(|(_, left)| left.len() <= 1) {
            continue;
        }
        match openings.iter_mut().find(|known| are_alike(known.parts[0], parts[0])) {
            Some(known) => {
                known.parts.extend(opening.parts);
                known.left.extend(opening.left);
            }
            None => openings.push(opening),
        }
    }
    openings
}

/// Fits the parts, there and back, until none strikes out anything more.
fn of(layout: &Layout, parts: &[RelationId]) -> Opening {
    let all = Digits::all(layout.size());
    let mut order = parts.to_vec();
    let (mut marks, mut used) = (vec![all; layout.cell_count()], Vec::new());
    loop {
        let before = used.len();
        for &id in &order {
            let relation = &layout.relations()[id];
            let choices: Vec<Digits> = relation.cells.iter().map(|&cell| marks[cell]).collect();
            let layers = relation.test.as_ref().and_then(|test| test.transitions(&choices)).unwrap_or_default();
            let mut has_changed = false;
            for (layer, &cell) in layers.iter().zip(&relation.cells) {
                let left = marks[cell] & layer.iter().map(|transition| transition.digit).collect();
                has_changed |= std::mem::replace(&mut marks[cell], left) != left;
            }
            if has_changed {
                used.push(id);
            }
        }
        if used.len() == before {
            break;
        }
        order.reverse();
    }
    let mut left: Vec<(Cell, Digits)> = Vec::new();
    for &cell in parts.iter().flat_map(|&id| &layout.relations()[id].cells) {
        if marks[cell] != all && !left.contains(&(cell, marks[cell])) {
            left.push((cell, marks[cell]));
        }
    }
    Opening { parts: used, left }
}

fn tell(narration: &mut Narration, Opening { parts, left }: &Opening) {
    let (layout, changed) = (narration.board.layout(), narration.effects.cells());
    let Some(constraint) = layout.relations()[parts[0]].constraint else { return };
    let is_general = layout.kind_of(parts[0]).is_some_and(|kind| kind.opening == Some(grid::Opening::OfKind));
    let mut told: Vec<(Cell, Digits)> = Vec::new();
    for &(cell, left) in left.iter().filter(|(cell, _)| changed.contains(cell)) {
        let is_repeat = told.iter().any(|&(other, known)| known == left && (is_general || other == cell));
        if !is_repeat {
            told.push((cell, left));
        }
    }
    let is_too_many = told.len() > MOST_TOLD;
    for &(cell, left) in told.iter().take(if is_too_many { 1 } else { MOST_TOLD }) {
        narration.say(layout.phrase(constraint).in_symbols_of(narration.puzzle).opening(cell, left));
    }
    if is_too_many {
        narration.say(text!("opening-others"));
    }
    narration.say(text!("so", outcome = narration.what_is_left()));
    let changes = |part: &&Relation| part.cells.iter().any(|cell| changed.contains(cell));
    let first = parts.iter().map(|&id| &layout.relations()[id]).find(changes);
    narration.look_at_constraint(first.and_then(|part| part.constraint).unwrap_or(constraint));
    mark_part(narration, &Vec::from_iter(left.iter().map(|&(cell, _)| cell)));
}
