//! The finder for every kind of constraint: no filling of a part of it uses the candidate.
//!
//! The smallest parts are offered first. What a constraint rules out even on an empty grid comes before them all.

use super::{fit_argument, mark_part, opening, pairs, wording};
use crate::grid::{Candidate, RelationId};
use crate::logic::Technique;
use crate::logic::filler::Filler;
use crate::logic::narration::Narration;
use crate::logic::search::{Flow, Search, StopSearch};
use crate::text;

/// The most empty cells in a part that the easier technique takes on.
const FEW_CELLS: usize = 4;

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let is_easy = search.technique == Technique::ConstraintFit;
    if is_easy {
        opening::find(search)?;
        pairs::find(search)?;
    }
    for id in layout.parts().filter(|&id| layout.relations()[id].as_pair().is_none()) {
        search.spend(4)?;
        let blanks = board.empty_cells(layout.zone_of(id)).count();
        if (blanks <= FEW_CELLS) != is_easy || blanks > search.size_limit() {
            continue;
        }
        if let Some((filler, gone)) = unusable(search, id)? {
            search.offer(blanks, fit_argument(board, &[id], gone), move |narration| tell(narration, id, &filler))?;
        }
    }
    Ok(())
}

/// The candidates that are in no filling of a part, if there are any and that can be proved.
fn unusable(search: &mut Search, id: RelationId) -> Result<Option<(Filler, Vec<Candidate>)>, StopSearch> {
    let (board, fitted) = (search.board, &search.position.fitted[id]);
    let relation = &board.layout().relations()[id];
    let marks = relation.cells.iter().map(|&cell| board.mark(cell).len()).sum();
    let filler = (fitted.get() != marks).then(|| Filler::new(board, relation)).flatten();
    let Some(filler) = filler.filter(|filler| filler.cells.iter().all(|&cell| search.allows(cell))) else {
        return Ok(None);
    };
    let mut work = 10;
    let is_provable = filler.is_small(board) || filler.fillings(board, &mut work).is_some();
    search.spend(work)?;
    let unusable = if is_provable { filler.unusable(board, search.budget)? } else { Vec::new() };
    if unusable.is_empty() {
        fitted.set(marks);
    }
    Ok((!unusable.is_empty()).then_some((filler, unusable)))
}

fn tell(narration: &mut Narration, id: RelationId, filler: &Filler) {
    wording::tell_relation(narration, id, filler);
    narration.say(text!("so", outcome = narration.what_is_left()));
    mark_part(narration, &narration.board.layout().relations()[id].cells);
}
