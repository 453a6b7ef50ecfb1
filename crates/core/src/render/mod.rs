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

mod book;
mod constraints;
mod describe;
mod drawings;
mod font;
mod grid;
mod legend;
mod notes;
mod outline;
mod pdf;
mod picture;
mod sketch;
mod step;
mod svg;

pub use book::{Book, BookletOptions, Length, Paper, PrintError, Printed, book, book_with_fonts, booklet};
#[doc(hidden)]
pub use describe::{Described, Description, Part, PartTest, describe};
#[doc(hidden)]
pub use drawings::Drawn;
pub use font::Font;
#[doc(hidden)]
pub use legend::{Legend, legend};
#[doc(hidden)]
pub use sketch::{Layer, Paint, Sign};
pub use step::Illustration;
pub use svg::{SvgOptions, svg};
