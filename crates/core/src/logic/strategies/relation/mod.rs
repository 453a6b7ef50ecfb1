//! What cages and constraints allow: the candidates that no filling uses, and the digits that every filling needs.

pub(in crate::logic) mod cage;
pub(in crate::logic) mod fit;
pub(in crate::logic) mod innies;
pub(in crate::logic) mod needed;
mod opening;
mod pairs;
pub(in crate::logic) mod trapped;
mod wording;

pub(in crate::logic) use wording::formula;

use crate::grid::{Board, Candidate, Cell, Digit, Digits, RelationId};
use crate::logic::Role;
use crate::logic::argument::{Argument, Effects, cells_of, distinct};
use crate::logic::filler::Filler;
use crate::logic::narration::Narration;
use crate::logic::proof::{Inference, Proof, Unit};
use crate::logic::search::{Search, StopSearch};

/// What a sum shows, with `inference` as its proof: the digit of its only cell, or the candidates that it cannot use.
fn sum_argument(
    search: &mut Search,
    filler: &Filler,
    inference: impl FnOnce() -> Inference,
) -> Result<Option<Argument>, StopSearch> {
    if !filler.cells.iter().all(|&cell| search.allows(cell)) || !filler.is_small(search.board) {
        return Ok(None);
    }
    if let (&[cell], Some(sum)) = (&filler.cells[..], filler.sum()) {
        let makes_total = |&digit: &Digit| sum.factors[0] * i32::from(digit) == sum.total;
        let placed = search.board.candidates(cell).iter().find(makes_total).map(|digit| Candidate { cell, digit });
        let proof = || Proof::new(vec![inference(), Inference::Last(Unit::Cell(cell))]);
        return Ok(placed.map(|placed| Argument::Proved(Effects::placing(placed), proof())));
    }
    let unusable = filler.unusable(search.board, search.budget)?;
    Ok((!unusable.is_empty()).then(|| Argument::Proved(Effects::removing(unusable), inference().into())))
}

/// That these parts, fitted in turn, remove these candidates. If they change just one cell, and settle it, it is filled.
fn fit_argument(board: &Board, parts: &[RelationId], gone: Vec<Candidate>) -> Argument {
    let mut proof: Vec<Inference> = parts.iter().map(|&id| Inference::fit(board.layout(), id)).collect();
    let lost: Digits = gone.iter().map(|candidate| candidate.digit).collect();
    let effects = match cells_of(&gone)[..] {
        [cell] if (board.candidates(cell) - lost).len() == 1 => {
            proof.push(Inference::Last(Unit::Cell(cell)));
            Effects { placements: board.among(&[cell], board.candidates(cell) - lost), eliminations: Vec::new() }
        }
        _ => Effects::removing(distinct(gone)),
    };
    Argument::Proved(effects, Proof::new(proof))
}

fn mark_part(narration: &mut Narration, cells: &[Cell]) {
    let (open, filled): (Vec<Cell>, Vec<Cell>) =
        distinct(cells.to_vec()).into_iter().partition(|&cell| narration.board.digits()[cell] == 0);
    narration.mark_cells(&open, Role::Pattern);
    narration.mark_cells(&filled, Role::Reason);
}
