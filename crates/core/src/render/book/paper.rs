//! Sizes of paper, and lengths as people write them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::PrintError;

/// Each unit, and how many hundredths of a point a hundred of it are.
const UNITS: [(&str, u64); 7] = [
    ("mm", 28_346),
    ("cm", 283_465),
    ("in", 720_000),
    ("inch", 720_000),
    ("inches", 720_000),
    ("\"", 720_000),
    ("pt", 10_000),
];

/// Sizes such as 6x9 and 8.5x11 are known without their unit. A larger number might as well be centimetres.
const MOST_BARE_INCHES: Length = Length::points(12 * 72);

/// A length on paper. It is read from text such as `15mm`, `1.5cm`, `0.5in` or `36pt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Length {
    hundredths: u32,
}

impl Length {
    pub(super) const fn points(points: u32) -> Self {
        Self { hundredths: points * 100 }
    }

    pub(super) fn in_points(self) -> f32 {
        self.hundredths as f32 / 100.0
    }

    fn of(number: &str, unit: &str) -> Option<Self> {
        let (_, scale) = UNITS.iter().find(|(name, _)| name.eq_ignore_ascii_case(unit))?;
        let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let digits: u64 = [whole, fraction].concat().parse().ok()?;
        let divisor = 10_u64.checked_pow(fraction.len() as u32 + 2)?;
        let hundredths = digits.checked_mul(*scale)?.checked_add(divisor / 2)? / divisor;
        Some(Self { hundredths: hundredths.try_into().ok()? })
    }
}

/// A number, and what follows it.
fn number_and_unit(text: &str) -> (&str, &str) {
    let text = text.trim();
    let unit = text.trim_start_matches(|character| matches!(character, '0'..='9' | '.' | ','));
    (&text[..text.len() - unit.len()], unit.trim())
}

impl FromStr for Length {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let length = match number_and_unit(text) {
            ("0", "") => Some(Self::points(0)),
            (number, unit) => Self::of(number, unit),
        };
        let hint = "give a number with its unit, such as 15mm, 1.5cm, 0.5in or 36pt";
        length.ok_or_else(|| PrintError(format!("\"{text}\" is not a length; {hint}")))
    }
}

impl TryFrom<String> for Length {
    type Error = PrintError;

    fn try_from(text: String) -> Result<Self, PrintError> {
        text.parse()
    }
}

impl fmt::Display for Length {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{:02}pt", self.hundredths / 100, self.hundredths % 100)
    }
}

/// The size of a page once it is trimmed. It is read from a name, or from text such as `6x9in` or `170x240mm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = r#""a4" | "letter" | "a5" | `${number}x${string}`"#))]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// 148 by 210 millimetres.
    A5,
    /// Any width and height.
    Custom(Length, Length),
}

impl Paper {
    /// Every size that has a name.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter, Self::A5];

    /// The name in options and in JSON, or `custom` for a size that has none.
    pub fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
            Self::A5 => "a5",
            Self::Custom(..) => "custom",
        }
    }

    /// In points.
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
            Self::A5 => [419.53, 595.28],
            Self::Custom(width, height) => [width, height].map(Length::in_points),
        }
    }

    fn measured(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        let [(width, width_unit), (height, given_unit)] = [width, height].map(number_and_unit);
        let unit = if given_unit.is_empty() && width_unit.is_empty() { "in" } else { given_unit };
        let width = Length::of(width, if width_unit.is_empty() { unit } else { width_unit })?;
        let height = Length::of(height, unit)?;
        (!given_unit.is_empty() || width.max(height) <= MOST_BARE_INCHES).then_some(Self::Custom(width, height))
    }
}

impl FromStr for Paper {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let named = Self::ALL.iter().copied().find(|paper| paper.id().eq_ignore_ascii_case(text.trim()));
        let hint = "choose a4, a5 or letter, or give a width and a height with their unit, such as 6x9in or 170x240mm";
        let paper = named.or_else(|| Self::measured(text));
        paper.ok_or_else(|| PrintError(format!("there is no paper \"{text}\"; {hint}")))
    }
}

impl TryFrom<&str> for Paper {
    type Error = PrintError;

    fn try_from(text: &str) -> Result<Self, PrintError> {
        text.parse()
    }
}

impl TryFrom<String> for Paper {
    type Error = PrintError;

    fn try_from(text: String) -> Result<Self, PrintError> {
        text.parse()
    }
}

impl From<Paper> for &'static str {
    fn from(paper: Paper) -> Self {
        paper.id()
    }
}

impl From<Paper> for String {
    fn from(paper: Paper) -> Self {
        match paper {
            Paper::Custom(width, height) => format!("{width}x{height}"),
            named => named.id().to_owned(),
        }
    }
}
