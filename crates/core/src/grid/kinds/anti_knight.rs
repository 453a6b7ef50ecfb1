//! No digit repeats a knight's move away.

use super::prelude::*;

pub(super) const ANTI_KNIGHT: Kind = Kind {
    id: "anti-knight",
    placement: Placement::Grid,
    lower: |_, out| pairs_apart(&[[1, -2], [1, 2], [2, -1], [2, 1]], out.size).try_for_each(|pair| out.distinct(&pair)),
    ..Kind::DEFAULTS
};
