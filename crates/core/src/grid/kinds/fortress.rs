//! Minimum and maximum cells.

use super::prelude::*;

const SHADE: Look = Look::Solid(Spots::Each, Figure::Square, 1.0, Ink::Shade);

pub(super) const MINIMUM: Kind = Kind {
    id: "minimum",
    placement: Placement::Cells,
    extent: |_| [1, 1],
    look: &[SHADE, Look::Chevrons { outwards: false }],
    lower: |set, out| out.pairs(border(&set.cells, out.size), |inside, outside| inside < outside),
    ..Kind::DEFAULTS
};

pub(super) const MAXIMUM: Kind = Kind {
    id: "maximum",
    look: &[SHADE, Look::Chevrons { outwards: true }],
    lower: |set, out| out.pairs(border(&set.cells, out.size), |inside, outside| inside > outside),
    ..MINIMUM
};

/// Each cell of the set with each side neighbour outside it, in rising order of the neighbours.
fn border(cells: &[Cell], size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let beside =
        move |&cell: &Cell| [[-1, 0], [0, -1], [0, 1], [1, 0]].map(|step| Some([cell, moved(cell, step, size)?]));
    cells.iter().flat_map(beside).flatten().filter(|[_, other]| !cells.contains(other))
}
