//! Values as both programs write them: a number may be a string, and what is missing counts as empty.

use serde_json::Value;

use crate::grid::CELL;

/// A row and a column from 0, which may be off the grid.
pub(super) type Spot = [i32; 2];

pub(super) const BLACK: &str = "#000000";
pub(super) const WHITE: &str = "#ffffff";
pub(super) const GREY: &str = "#999999";

const COLOUR_NAMES: &str = "black=000 white=fff red=f00 green=080 blue=00f yellow=ff0 orange=fa0 purple=808 pink=fcc";

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn fields(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

/// A list is a line for each item.
pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        Value::Array(lines) => lines.iter().map(text).collect::<Vec<_>>().join("\n"),
        _ => String::new(),
    }
}

/// The text, unless it is empty.
pub(super) fn label(value: &Value) -> Option<String> {
    Some(text(value)).filter(|text| !text.is_empty())
}

/// Whether it says anything: it is neither `false` nor empty.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Bool(flag) => *flag,
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => !matches!(&text(value)[..], "" | "0" | "false"),
    }
}

/// A number times `factor`, rounded.
pub(super) fn scaled(value: &Value, factor: f64) -> Option<i32> {
    Some((serde_json::from_str::<f64>(&text(value)).ok()? * factor).round() as i32)
}

/// The middle of a cell, as a drawing's point.
pub(super) fn middle([row, column]: Spot) -> [i32; 2] {
    [column, row].map(|line| line.saturating_mul(CELL).saturating_add(CELL / 2))
}

/// A CSS colour as `#rrggbb`, as it looks on white. None if there is none, or it cannot be seen; grey if it is not known.
pub(super) fn colour(value: &Value) -> Option<String> {
    let name = label(value)?.to_ascii_lowercase();
    if name == "none" || name == "transparent" {
        return None;
    }
    let Some([red, green, blue, alpha]) = channels(&name) else { return Some(GREY.to_owned()) };
    let [red, green, blue] = [red, green, blue].map(|channel| 255 - (255 - channel) * alpha / 255);
    (alpha > 0).then(|| format!("#{:06x}", red << 16 | green << 8 | blue))
}

/// Red, green, blue and opacity, each up to 255.
fn channels(name: &str) -> Option<[u32; 4]> {
    let mut channels = [255; 4];
    if let Some(numbers) = name.strip_prefix("rgba(").or_else(|| name.strip_prefix("rgb(")) {
        for (index, number) in numbers.trim_end_matches(')').split(',').take(4).enumerate() {
            channels[index] = scaled(&number.into(), if index == 3 { 255.0 } else { 1.0 })?.clamp(0, 255) as u32;
        }
        return Some(channels);
    }
    let named = COLOUR_NAMES.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let figures = named.unwrap_or(name).trim_start_matches('#').chars().map(|figure| figure.to_digit(16));
    let figures: Vec<u32> = figures.collect::<Option<_>>()?;
    let width = match figures.len() {
        1 => return Some([figures[0] * 17, figures[0] * 17, figures[0] * 17, 255]),
        3 | 4 => 1,
        6 | 8 => 2,
        _ => return None,
    };
    for (channel, figures) in channels.iter_mut().zip(figures.chunks(width)) {
        *channel = figures[0] * 16 + figures[width - 1];
    }
    Some(channels)
}

/// Such as `r1c1`, for a message.
pub(super) fn spot_name([row, column]: Spot) -> String {
    format!("r{}c{}", row + 1, column + 1)
}
