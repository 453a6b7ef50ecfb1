//! What one cage's sum allows.

use super::{sum_argument, wording};
use crate::logic::Technique;
use crate::logic::filler::Filler;
use crate::logic::proof::Inference;
use crate::logic::search::{Flow, Search};

/// The last cell of a cage, or the candidates that fit no combination.
pub(in crate::logic) fn combinations(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let last = search.technique == Technique::LastInCage;
    for cage in 0..layout.parts().start {
        let blanks = board.empty_cells(layout.zone_of(cage)).count();
        if (blanks == 1) != last || blanks > search.size_limit() {
            continue;
        }
        let Some(filler) = Filler::new(board, &layout.relations()[cage]) else { continue };
        if let Some(argument) = sum_argument(search, &filler, || Inference::fit(layout, cage))? {
            search.offer(blanks, argument, move |narration| {
                wording::tell_relation(narration, cage, &filler);
                narration.conclude();
            })?;
        }
    }
    Ok(())
}
