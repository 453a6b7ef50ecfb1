//! lz-string's base64 form, in which f-puzzles and SudokuPad pack their puzzles.
//!
//! The library packs. It cannot unpack within a limit, and what a text unpacks to may grow as the square of its length.

use crate::language::Text;
use crate::text;
use std::ops::Range;

pub(super) const FIGURES: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// In UTF-16 units. A 64x64 with every candidate takes a quarter of this.
const MOST_UNITS: usize = 4_000_000;

/// The codes below this are not phrases: a new character of 8 bits, one of 16, and the end.
const FIRST_PHRASE: usize = 3;

pub(super) fn broken() -> Text {
    text!("link-broken")
}

/// Without the `=` that may pad it.
pub(super) fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text).trim_end_matches('=').to_owned()
}

/// The value of a figure.
pub(super) fn value(figure: u8) -> Option<u8> {
    FIGURES.iter().position(|&known| known == figure).map(|value| value as u8)
}

/// Takes the values of figures up to the code that ends the text, and no more.
pub(super) fn unpack(values: &mut dyn Iterator<Item = u8>) -> Result<String, Text> {
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |bit| usize::from(value >> bit & 1)));
    let mut read = |width: u32| (0..width).try_fold(0, |code, bit| Some(code | bits.next()? << bit)).ok_or_else(broken);
    // Each phrase is a stretch of the text so far.
    let (mut text, mut phrases): (Vec<u16>, Vec<Range<usize>>) = Default::default();
    let mut last: Option<Range<usize>> = None;
    loop {
        let start = text.len();
        // The last phrase and the character that comes next make a new one, which the next code may already name.
        let longer = last.map(|last| last.start..last.end + 1);
        let codes = FIRST_PHRASE + phrases.len() + usize::from(longer.is_some());
        match read(codes.next_power_of_two().trailing_zeros())? {
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&text)),
            code if code < codes => {
                let phrase = phrases.get(code - FIRST_PHRASE).or(longer.as_ref()).ok_or_else(broken)?;
                phrase.clone().for_each(|index| text.push(text[index]));
            }
            _ => return Err(broken()),
        }
        if text.len() > MOST_UNITS {
            return Err(text!("link-too-long"));
        }
        phrases.extend(longer);
        last = Some(start..text.len());
    }
}
