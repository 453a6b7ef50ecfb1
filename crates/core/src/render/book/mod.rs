//! A booklet or a book: its parts, in their order.

mod entry;
mod front;
mod grids;
mod options;
mod pages;
mod paper;
mod printed;
mod rules;
mod warnings;

pub use options::BookletOptions;
pub use paper::{Length, Paper};
pub use printed::Printed;

use self::entry::{Entry, Shown};
use self::pages::Pages;
use super::font::{self, FontSet};
use crate::language::Text;
use crate::text;

/// Why a booklet could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PrintError(String);

/// The answer of [`book`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Book {
    /// The file, with its fonts embedded.
    pub pdf: Vec<u8>,
    /// What to look at before it goes to a printer, such as two puzzles that are equivalent.
    pub warnings: Vec<String>,
}

/// A PDF of the puzzles. The same puzzles and options always give the same bytes.
///
/// ```
/// use sudoqed::render::{BookletOptions, Printed, book};
///
/// let mut options = BookletOptions::default();
/// options.paper = "6x9in".parse()?;
/// options.gutter = Some("0.25in".parse()?);
/// options.title = Some("Судоку".to_owned());
/// let twice = vec![Printed::new("1.34341221434321".parse()?); 2];
/// assert!(book(&twice, &options)?.warnings[0].contains("puzzles 1 and 2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn book(puzzles: &[Printed], options: &BookletOptions) -> Result<Book, PrintError> {
    book_with_fonts(puzzles, options, &font::built_in(&options.language))
}

/// The PDF of [`book`], without its warnings.
pub fn booklet(puzzles: &[Printed], options: &BookletOptions) -> Result<Vec<u8>, PrintError> {
    book(puzzles, options).map(|book| book.pdf)
}

/// For the bindings, which load the built-in fonts only when they are needed.
#[doc(hidden)]
pub fn book_with_fonts(puzzles: &[Printed], options: &BookletOptions, built_in: &[&[u8]]) -> Result<Book, PrintError> {
    make(puzzles, options, built_in).map_err(|cause| PrintError(options.language.say(&cause)))
}

fn make(puzzles: &[Printed], options: &BookletOptions, built_in: &[&[u8]]) -> Result<Book, Text> {
    if puzzles.is_empty() {
        return Err(text!("print-no-puzzle"));
    }
    options.check()?;
    let fonts = FontSet::new(&options.fonts, built_in, &options.language)?;
    let entries = Entry::all(puzzles, options, &fonts)?;
    let mut pages = Pages::new(options, &fonts, entries.len() > 1);

    if options.has_title_page() {
        front::add_title(&mut pages)?;
    }
    let contents = (options.has_title_page() && options.chapters).then(|| pages.reserve_right()).transpose()?;
    if options.rules_page {
        rules::add(&mut pages, &entries)?;
    }
    let mut cramped = Vec::new();
    for chapter in entries.chunk_by(|one, next| !options.chapters || one.level == next.level) {
        cramped.extend(grids::add(&mut pages, chapter, Shown::Puzzle)?);
    }
    if options.solutions {
        cramped.extend(grids::add(&mut pages, &entries, Shown::Answer)?);
    }
    if let Some(page) = contents {
        front::draw_contents(&mut pages, page)?;
    }

    let warnings = warnings::all(puzzles, options, cramped, &fonts);
    Ok(Book { pdf: pages.finish()?, warnings: warnings.iter().map(|text| options.language.say(text)).collect() })
}
