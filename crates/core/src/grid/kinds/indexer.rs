//! Indexing cells, as in 1-5-9 Sudoku.

use super::prelude::*;

pub(super) const OF_COLUMNS: Kind = Kind {
    id: "indexer",
    form: Some(Form { of: "indexer", field: "of", word: Some("column") }),
    placement: Placement::Cells,
    extent: |_| [1, 1],
    look: &[
        Look::Solid(Spots::Each, Figure::Square, 1.0, Ink::WarmShade),
        Look::Label(Spots::Corners, 0.2, Ink::Strong, |_, _| "C".into()),
    ],
    turning: Turning::Fixed,
    lower: |set, out| lower(set, 1, out),
    ..Kind::DEFAULTS
};

pub(super) const OF_ROWS: Kind = Kind {
    id: "row-indexer",
    form: Some(Form { of: "indexer", field: "of", word: Some("row") }),
    look: &[
        Look::Solid(Spots::Each, Figure::Square, 1.0, Ink::CoolShade),
        Look::Label(Spots::Corners, 0.2, Ink::Strong, |_, _| "R".into()),
    ],
    lower: |set, out| lower(set, out.size, out),
    ..OF_COLUMNS
};

/// A cell's digit is the number of a place in its line if and only if that place holds the cell's own number.
fn lower(set: &Constraint, stride: usize, out: &mut Lowering) -> Result<(), Fault> {
    for &cell in &set.cells {
        let own = cell / stride % out.size;
        for place in (0..out.size).filter(|&place| place != own) {
            let other = cell - own * stride + place * stride;
            let [own, place] = [own, place].map(|index| index as u32 + 1);
            out.pairs([[cell, other]], |pointer, digit| (pointer == place) == (digit == own))?;
        }
    }
    Ok(())
}
