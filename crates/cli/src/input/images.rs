//! Puzzles in photographs and screenshots.

use std::io::{self, Read};

use sudoqed::format::{Format, Found, ReadError, ReadOptions, Reader};
use sudoqed::language::Text;
use sudoqed::text;
use sudoqed_scan::{MOST_PIXELS, Picture, Scan, ScanError, Status};

use super::source::Source;
use crate::language::{language, say};
use crate::output::Out;
use crate::terminal::cell_name;

/// More than a picture within the scanner's limit of pixels needs.
const MOST_BYTES: u64 = 300_000_000;

pub(crate) fn read_image(input: impl Read) -> io::Result<Vec<u8>> {
    let mut file = Vec::new();
    if input.take(MOST_BYTES).read_to_end(&mut file)? as u64 == MOST_BYTES {
        return Err(io::Error::other(say(&text!("cli-image-too-large", limit = MOST_BYTES / 1_000_000))));
    }
    Ok(file)
}

/// The puzzle in an image file, whose grid has this outline if one is given.
pub(crate) fn scan_image(file: &[u8], outline: Option<[[f32; 2]; 4]>) -> io::Result<(Scan, Found)> {
    let picture = Picture::decode(file).map_err(in_words)?;
    let scan = outline.map_or_else(|| picture.scan(), |outline| picture.scan_within(outline)).map_err(in_words)?;
    let mut found = Err(ReadError::new(1, 1, "the picture holds no puzzle"));
    let mut reader = Reader::new(&ReadOptions::default());
    reader.feed(&serde_json::to_vec(&scan)?, &mut |result| found = result);
    reader.finish(&mut |result| found = result);
    let mut found = found.map_err(io::Error::other)?;
    found.format = Format::Grid;
    found.puzzle = found.puzzle.with_language(language().clone());
    Ok((scan, found))
}

fn in_words(error: ScanError) -> io::Error {
    io::Error::other(say(&match error {
        ScanError::NoGrid => text!("cli-scan-no-grid"),
        ScanError::TooLarge { width, height } => {
            text!("cli-scan-too-large", width, height, limit = MOST_PIXELS / 1_000_000)
        }
        ScanError::BadOutline => text!("cli-scan-bad-outline"),
        ScanError::NotAnImage => text!("cli-scan-not-an-image"),
        ScanError::Damaged(cause) => text!("cli-scan-damaged", cause),
        other => other.to_string().into(),
    }))
}

/// Warns of what a person should check against the picture.
pub(crate) fn warn_of_doubts(source: &Source, scan: &Scan, found: &Found, out: &mut Out) {
    let cells: Vec<_> = scan.unsure.iter().map(|&cell| cell_name(&found.puzzle, cell)).collect();
    let verdict = match scan.status {
        Status::None => Some(text!("cli-scan-no-solution")),
        Status::Multiple => Some(text!("cli-scan-several-solutions")),
        _ => None,
    };
    let check = (!cells.is_empty()).then(|| text!("cli-scan-check", cells = cells.join(", ")));
    let doubts: Vec<_> = verdict.into_iter().chain(check).collect();
    if !doubts.is_empty() {
        out.warn(source.about(&say(&Text::clauses(doubts))));
    }
}
