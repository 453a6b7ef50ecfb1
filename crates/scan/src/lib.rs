//! Reads a Sudoku from a photograph or a screenshot: 9x9, 6x6 or 4x4, with givens told from a player's entries.
//!
//! ```
//! use sudoqed_scan::{Picture, ScanError};
//!
//! let white = vec![255; 640 * 480 * 4];
//! let picture = Picture::from_rgba(640, 480, &white)?;
//! assert_eq!(picture.scan().unwrap_err(), ScanError::NoGrid);
//! # Ok::<(), ScanError>(())
//! ```
//!
//! With the feature `decode`, `Picture::decode` reads a JPEG, PNG or WebP file.

mod decide;
#[cfg(feature = "decode")]
mod decode;
mod grid;
mod picture;
mod point;
mod read;
mod solutions;
mod stats;

use decide::{Decision, decide};
use grid::{Candidate, Mesh};
pub use picture::Picture;
use point::Point;
use read::{Reading, read};
use serde::Serialize;
use solutions::Houses;

/// The most pixels that a picture may have.
pub const MOST_PIXELS: u64 = 64_000_000;

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum ScanError {
    #[error("no 9x9, 6x6 or 4x4 grid with digits was found in the picture")]
    NoGrid,
    #[error("the picture is {width}x{height}, which is over the limit of {} megapixels", MOST_PIXELS / 1_000_000)]
    TooLarge { width: u32, height: u32 },
    #[error("a picture of {width}x{height} takes four bytes a pixel, but there are {bytes} in all")]
    WrongLength { width: u32, height: u32, bytes: usize },
    #[error("the outline's four corners must go round the grid in order, in or near the picture")]
    BadOutline,
    #[error("this is not a JPEG, PNG or WebP image")]
    NotAnImage,
    #[error("the image is damaged or cut short ({0})")]
    Damaged(String),
}

/// How many solutions the givens have, as they were read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// One, which confirms the reading.
    Unique,
    /// Several: a given was missed, or the puzzle has further rules.
    Multiple,
    /// None: a given was misread, or the puzzle has other rules.
    None,
    /// The search ran out of work.
    Unknown,
}

/// A puzzle as it was read. Cells run row by row, and 0 is a blank. As JSON, it is a puzzle object of `sudoqed`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Scan {
    version: u32,
    /// The side of the grid: 9, 6 or 4.
    pub size: usize,
    /// A box's rows and columns.
    #[serde(rename = "box")]
    pub box_shape: [usize; 2],
    /// The printed digits.
    pub givens: Vec<u8>,
    /// The player's digits, right or wrong.
    #[serde(skip_serializing_if = "is_blank")]
    pub entries: Vec<u8>,
    /// The cells that a person should check, among them all that reasoning changed.
    pub unsure: Vec<usize>,
    /// How many solutions the givens have.
    pub status: Status,
    /// The grid's corners in the picture, as x and y in pixels, clockwise from the first cell's.
    pub outline: [[f32; 2]; 4],
    #[serde(skip)]
    mesh: Mesh,
}

fn is_blank(digits: &[u8]) -> bool {
    digits.iter().all(|&digit| digit == 0)
}

impl Picture {
    /// Finds the grid, and reads it. Of several, it takes the largest.
    ///
    /// # Errors
    /// [`ScanError::NoGrid`].
    pub fn scan(&self) -> Result<Scan, ScanError> {
        let mut scans = grid::candidates(self).filter_map(|Candidate { mesh, is_guess }| {
            let reading = read(self, &mesh);
            if !reading.is_sudoku {
                return None;
            }
            let scan = self.conclude(reading);
            // Digits that are read from the wrong place are doubtful, and will not have one solution.
            let is_confirmed = scan.status == Status::Unique && scan.unsure.len() <= 12;
            (!is_guess || is_confirmed).then_some(scan)
        });
        scans.next().ok_or(ScanError::NoGrid)
    }

    /// Reads the grid whose corners are roughly these: x and y in pixels, in order either way round.
    ///
    /// # Errors
    /// [`ScanError::BadOutline`].
    pub fn scan_within(&self, outline: [[f32; 2]; 4]) -> Result<Scan, ScanError> {
        let mut corners = outline.map(|[x, y]| Point::new(x, y) * (1.0 / self.scale));
        let bend = |at: &[Point; 4], from: usize| (at[(from + 1) % 4] - at[from]).cross(at[(from + 3) % 4] - at[from]);
        if bend(&corners, 0) < 0.0 {
            corners.swap(1, 3);
        }
        let margin = self.color.width.max(self.color.height) as f32 / 4.0;
        if !(0..4).all(|corner| self.holds(corners[corner], margin) && bend(&corners, corner) > 400.0) {
            return Err(ScanError::BadOutline);
        }
        let mesh = grid::fit(self, corners).ok_or(ScanError::BadOutline)?;
        Ok(self.conclude(read(self, &mesh)))
    }

    /// The grid that a scan of this picture found, upright, flat and `side` pixels square, in rows of RGBA bytes.
    pub fn straightened(&self, scan: &Scan, side: u16) -> Vec<u8> {
        let place = |pixel: u16, part: f32| (f32::from(pixel) + part) / f32::from(side) * scan.mesh.size as f32;
        let pixel = |x: u16, y: u16| {
            let parts = [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)];
            let samples = parts.map(|(right, down)| self.color.sample(scan.mesh.at(place(x, right), place(y, down))));
            let [red, green, blue] = [0, 1, 2].map(|channel| stats::mean(samples.map(|color| color[channel])) as u8);
            [red, green, blue, u8::MAX]
        };
        (0..side).flat_map(|y| (0..side).flat_map(move |x| pixel(x, y))).collect()
    }

    fn conclude(&self, Reading { mesh, cells, .. }: Reading) -> Scan {
        let Decision { givens, entries, unsure, status } = decide(&cells, Houses { box_shape: mesh.box_shape });
        let outline = mesh.corners().map(|corner| [corner.x, corner.y].map(|value| (value * self.scale).round()));
        Scan { version: 1, size: mesh.size, box_shape: mesh.box_shape, givens, entries, unsure, status, outline, mesh }
    }
}
