//! No digit repeats a king's move away.

use super::prelude::*;

pub(super) const ANTI_KING: Kind = Kind {
    id: "anti-king",
    placement: Placement::Grid,
    // The other moves stay within a row or a column.
    lower: |_, out| pairs_apart(&[[1, -1], [1, 1]], out.size).try_for_each(|pair| out.distinct(&pair)),
    ..Kind::DEFAULTS
};
