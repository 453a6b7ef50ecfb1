//! Puzzles on paper: PDF booklets and SVG pictures, both from one drawing in shades of grey.
//!
//! ```
//! use sudoqed::render::{BookletOptions, Printed, SvgOptions, booklet, svg};
//!
//! let puzzle = "2x2k:p,_a___a_ab__a_aaa,4_6a5a9_4d9_3c".parse()?;
//! assert!(svg(&puzzle, &SvgOptions::default()).starts_with("<svg"));
//! assert!(booklet(&[Printed::new(puzzle)], &BookletOptions::default())?.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assess;
mod booklet;
mod font;
mod grid;
mod outline;
mod pdf;
mod picture;
mod step;
mod svg;

pub use booklet::{BookletOptions, Paper, PrintError, Printed, booklet};
pub use step::Illustration;
pub use svg::{SvgOptions, svg};
