//! Reading puzzles as people write them, and writing the forms that they exchange.
//!
//! ```
//! use sudoqed::Puzzle;
//! use sudoqed::format::{Format, write};
//!
//! let puzzle: Puzzle = "a,,,d\n,,a,\n,a,,\nd,,,b".parse()?;
//! assert_eq!(write(&[puzzle], Format::Line)?.text, "a..d..a..a..d..b\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boxes;
mod error;
mod form;
mod forms;
mod json;
mod raw;
mod read;
mod symbols;
mod word;
mod write;

pub use error::{ReadError, Reading, UnknownFormat, WriteError};
pub use form::Format;
pub(crate) use forms::opensudoku::escape as escape_xml;
#[doc(hidden)]
pub use read::Summary;
pub use read::{Collection, Found, ReadOptions, Reader, read, read_one};
pub use write::{WriteOptions, Writer, Written, write};
#[doc(hidden)]
pub use write::{whole_line, write_solution};

/// Adds to a short list. Past a hundred, more would tell the user nothing.
fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.len() < 100 && !list.contains(&item) {
        list.push(item);
    }
}

fn is_square(number: usize) -> bool {
    number.isqrt().pow(2) == number
}
