//! No consecutive digits side by side.

use super::prelude::*;

pub(super) const NON_CONSECUTIVE: Kind = Kind {
    id: "non-consecutive",
    placement: Placement::Grid,
    lower: |_, out| out.pairs(pairs_apart(&SIDES, out.size), |a, b| a.abs_diff(b) != 1),
    ..Kind::DEFAULTS
};
