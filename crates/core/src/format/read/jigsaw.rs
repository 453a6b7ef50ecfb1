//! A jigsaw's map: a grid beside the puzzle, in which each symbol marks one region.

use super::Found;
use crate::format::forms::solo::pieces_of;
use crate::grid::Rules;
use crate::text;

/// The regions, if a grid is a map: each symbol fills one connected piece of the size of a house, as no digit could.
pub(super) fn regions(grid: &Found) -> Option<Vec<usize>> {
    let (symbols, size) = (grid.puzzle.givens(), grid.puzzle.size());
    let fills_house = |symbol| symbols.iter().filter(|&other| other == symbol).count() == size;
    let is_map = size >= 4 && [symbols[1], symbols[size]].contains(&symbols[0]) && symbols.iter().all(fills_house);
    is_map.then(|| pieces_of(symbols, size)).filter(|pieces| pieces.iter().all(|&piece| piece < size))
}

/// The jigsaw that two grids make, if just one of them is a map and the other's digits fit it.
pub(super) fn join(first: &Found, second: &Found) -> Option<Found> {
    let (regions, clues) = match (regions(first), regions(second)) {
        (regions @ Some(_), None) => (regions, second),
        (None, regions @ Some(_)) => (regions, first),
        _ => return None,
    };
    let rules = Some(clues.puzzle.layout().rules().clone()).filter(|rules| rules.regions.is_none())?;
    let mut found = clues.clone().with_rules(Rules { regions, ..rules }).ok().filter(Found::is_consistent)?;
    found.set_default_title(first.puzzle.title().map(str::to_owned));
    let pending_notes = vec![text!("note-jigsaw-map")];
    Some(Found { line: first.line, pending_notes, ..found })
}
