//! Negative constraints: all the marks of one kind are given.

use super::prelude::*;

pub(super) const OF_DIFFERENCE: Kind = Kind {
    id: "negative",
    form: Some(Form { of: "negative", field: "of", word: Some("difference") }),
    placement: Placement::Grid,
    fields: &[Field::value(Holds::Setting(|_| 1))],
    completes: Some("difference"),
    lower: |rule, out| unmarked(&DOTS, super::difference::fits(rule), out),
    ..Kind::DEFAULTS
};

pub(super) const OF_RATIO: Kind = Kind {
    id: "negative-ratio",
    form: Some(Form { of: "negative", field: "of", word: Some("ratio") }),
    fields: &[Field::value(Holds::Setting(|_| 2))],
    completes: Some("ratio"),
    lower: |rule, out| unmarked(&DOTS, super::ratio::fits(rule), out),
    ..OF_DIFFERENCE
};

pub(super) const OF_XV: Kind = Kind {
    id: "negative-xv",
    form: Some(Form { of: "negative", field: "of", word: Some("xv") }),
    fields: &[Field::value(Holds::Setting(|_| 10))],
    completes: Some("xv"),
    lower: |rule, out| unmarked(&["xv"], super::xv::fits(rule), out),
    ..OF_DIFFERENCE
};

/// A pair with a dot of either colour is exempt.
const DOTS: [&str; 2] = ["difference", "ratio"];

fn unmarked(marks: &[&str], fits: impl Fn(u32, u32) -> bool, out: &mut Lowering) -> Result<(), Fault> {
    let marks = out.drawn.iter().filter(|other| marks.contains(&other.kind.as_str()) && other.cells.len() == 2);
    let marked: std::collections::BTreeSet<Cell> = marks.map(|mark| edge(&mark.cells)).collect();
    out.pairs(pairs_apart(&SIDES, out.size).filter(|pair| !marked.contains(&edge(pair))), |a, b| !fits(a, b))
}

/// One number for two cells, in either order.
fn edge(pair: &[Cell]) -> usize {
    pair[0].min(pair[1]) << 16 | pair[0].max(pair[1])
}
