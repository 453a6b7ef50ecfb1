//! Parsers for the values of options.

use std::error::Error;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use sudoqed::logic::Technique;

/// One of a list, which help and completions then show.
pub(crate) fn one_of<T>(all: &[T], id: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err: Into<Box<dyn Error + Send + Sync>>> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(|&value| id(value))).try_map(|id| id.parse())
}

/// A technique's id, or its other name.
pub(crate) fn technique() -> impl TypedValueParser<Value = Technique> {
    let names = |&technique: &Technique| {
        PossibleValue::new(technique.id()).aliases((technique == Technique::XyWing).then_some("y-wing"))
    };
    PossibleValuesParser::new(Technique::ALL.iter().map(names)).try_map(|id| id.parse())
}

/// A box's shape, such as `2x3`.
pub(crate) fn box_shape(text: &str) -> Result<[usize; 2], &'static str> {
    let shape = text
        .split_once(['x', 'X', '×', ','])
        .and_then(|(rows, columns)| Some([rows.parse().ok()?, columns.parse().ok()?]));
    shape.ok_or("give a box's rows and columns, such as 2x3")
}

/// A count that cannot be 0.
pub(crate) fn from_one<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "the number is too large",
        _ => "give a whole number, from 1",
    })
}
