//! Makes a PDF with the fonts that JavaScript has loaded.

use js_sys::Uint8Array;
use serde::Deserialize;
use sudoqed::render::{BookletOptions, Font, Printed, book_with_fonts};

use crate::request::{Answer, Failure, Request};

/// Copied at once. Serde would read a font of 20 MB a byte at a time.
#[derive(Deserialize)]
struct Bytes(#[serde(with = "serde_wasm_bindgen::preserve")] Uint8Array);

#[derive(Deserialize)]
struct Options {
    /// The caller's own fonts with their names, and the built-in ones.
    fonts: (Vec<(String, Bytes)>, Vec<Bytes>),
}

pub(crate) fn print(request: &Request) -> Answer {
    let (own, built_in) = request.options::<Options>()?.fonts;
    let mut options: BookletOptions = request.options()?;
    options.language = request.language()?;
    options.fonts = own.into_iter().map(|(name, Bytes(bytes))| Font::new(name, bytes.to_vec())).collect();
    let built_in: Vec<Vec<u8>> = built_in.iter().map(|Bytes(bytes)| bytes.to_vec()).collect();
    let built_in: Vec<&[u8]> = built_in.iter().map(Vec::as_slice).collect();

    let mut printed = Vec::new();
    for puzzle in request.puzzles()? {
        printed.push(request.timed(|budget| Printed::solved(puzzle, budget))?);
    }
    let book = book_with_fonts(&printed, &options, &built_in).map_err(Failure::option)?;
    book.warnings.iter().for_each(|warning| request.item(warning));
    Ok(Uint8Array::from(book.pdf.as_slice()).into())
}
