//! The writer.

mod drawn;
mod losses;

use serde::{Deserialize, Serialize};

use super::forms::{hodoku, link, notation, opensudoku, setters, solo, sudokuwiki};
use super::symbols::Alphabet;
use super::{Format, WriteError, add_once};
use crate::grid::{Board, Digit, Digits, Puzzle};
use crate::language::{Language, Text};
use crate::text;

/// How to write puzzles. A [`Format`] converts into it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
#[non_exhaustive]
pub struct WriteOptions {
    /// The form.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Format>", optional))]
    pub to: Format,
    /// For a link, the address that stands before `#p=`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub base: Option<String>,
}

impl From<Format> for WriteOptions {
    fn from(to: Format) -> Self {
        Self { to, base: None }
    }
}

/// Puzzles as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Written {
    /// The text. Every line ends with a line feed.
    pub text: String,
    /// A sentence for each kind of thing that the form could not hold.
    pub losses: Vec<String>,
}

/// Writes a collection one puzzle at a time.
#[derive(Clone, Debug)]
pub struct Writer {
    options: WriteOptions,
    has_written: bool,
    losses: Vec<Text>,
    /// That of the last puzzle written.
    language: Language,
}

impl Writer {
    /// A writer at the start of a text.
    pub fn new(options: impl Into<WriteOptions>) -> Self {
        Self { options: options.into(), has_written: false, losses: Vec::new(), language: Language::ENGLISH }
    }

    /// Appends a puzzle to `out`. On an error nothing is appended, and the writer can go on.
    pub fn write(&mut self, puzzle: &Puzzle, out: &mut String) -> Result<(), WriteError> {
        let format = self.options.to;
        let text = self.text(puzzle)?;
        match (format, self.has_written) {
            (Format::Opensudoku, false) => *out += opensudoku::HEAD,
            (Format::Rows | Format::Grid | Format::PencilMarks | Format::Csv, true) => out.push('\n'),
            (Format::Sdk, true) => {
                out.push('\n');
                add_once(&mut self.losses, text!("loss-later-puzzles"));
            }
            _ => {}
        }
        *out += &text;
        self.has_written = true;
        self.language = puzzle.language().clone();
        losses::of(puzzle, format).into_iter().for_each(|loss| add_once(&mut self.losses, loss));
        Ok(())
    }

    /// Ends the text, and gives a sentence for each kind of thing that the form could not hold.
    pub fn finish(self, out: &mut String) -> Vec<String> {
        if self.options.to == Format::Opensudoku {
            if !self.has_written {
                *out += opensudoku::HEAD;
            }
            *out += opensudoku::FOOT;
        }
        self.losses.iter().map(|loss| self.language.say(loss)).collect()
    }

    fn text(&self, puzzle: &Puzzle) -> Result<String, WriteError> {
        let (format, size) = (self.options.to, puzzle.size());
        let refuse = |sizes: Text| WriteError(text!("write-wrong-size", format = format.id(), sizes, size));
        let title = puzzle.title().map(losses::one_line).unwrap_or_default();
        let titled =
            |before: &str, after: &str| if title.is_empty() { String::new() } else { [before, &title, after].concat() };
        let givens = |format| drawn::digits(puzzle, puzzle.givens(), format);
        Ok(match format {
            Format::Line => givens(format).trim_end().to_owned() + &titled(" # ", "") + "\n",
            Format::Rows | Format::Grid => titled("# ", "\n") + &givens(format),
            Format::PencilMarks => titled("# ", "\n") + &drawn::pencil_marks(puzzle),
            // One quoted field that starts with `#` is never a formula, whatever the title holds.
            Format::Csv if !title.is_empty() => quoted_row(&format!("# {title}")) + &givens(format),
            Format::Csv => givens(format),
            Format::Sdk => titled("#D ", "\n") + &self.sdk_sections(puzzle),
            Format::Sukaku => {
                let alphabet =
                    puzzle.symbols().map_or_else(|| Alphabet::usual(size), |own| Alphabet::new(own.to_vec()));
                if alphabet.symbols.len() < size {
                    return Err(refuse(text!("write-sizes-with-symbols")));
                }
                drawn::sukaku(puzzle, &alphabet)
            }
            Format::Hodoku | Format::Opensudoku | Format::Sudokuwiki if size != 9 => {
                return Err(refuse(text!("write-sizes-nine")));
            }
            Format::Sdm if size > 9 => return Err(refuse(text!("write-sizes-to-nine"))),
            Format::Sdm => puzzle.givens_with_zeros() + "\n",
            Format::Hodoku => hodoku::write(puzzle),
            Format::Opensudoku => opensudoku::write(puzzle, &title),
            Format::Sudokuwiki => sudokuwiki::write(puzzle),
            Format::Solo => solo::write(puzzle).map_err(WriteError)?,
            Format::Notation => notation::write(puzzle) + &titled(" # ", "") + "\n",
            Format::Fpuzzles if !(3..=16).contains(&size) => return Err(refuse(text!("write-sizes-three-to-sixteen"))),
            Format::Fpuzzles | Format::Sudokupad => setters::link(puzzle, format),
            Format::Json => serde_json::to_string(puzzle).map_err(|error| WriteError(error.to_string().into()))? + "\n",
            Format::Link => link::write(puzzle, self.options.base.as_deref().unwrap_or_default()),
        })
    }

    fn sdk_sections(&self, puzzle: &Puzzle) -> String {
        let rows = |digits: &[Digit]| drawn::digits(puzzle, digits, Format::Rows);

        match puzzle.entries() {
            Some(_) => format!("[Puzzle]\n{}[State]\n{}", rows(puzzle.givens()), rows(&puzzle.digits())),
            None if self.has_written => format!("[Puzzle]\n{}", rows(puzzle.givens())),
            None => rows(puzzle.givens()),
        }
    }
}

/// A spreadsheet's row of one field.
fn quoted_row(field: &str) -> String {
    let mut quoted = vec![0; 2 * field.len()];
    let (_, _, length) = csv_core::quote(field.as_bytes(), &mut quoted, b'"', b'"', true);
    format!("\"{}\"\n", String::from_utf8_lossy(&quoted[..length]))
}

/// Writes a whole collection.
///
/// ```
/// use sudoqed::format::{Format, write};
///
/// let written = write(&["2x2x:b1a1f2a4b".parse()?], Format::Rows)?;
/// assert_eq!(written.text, "..1.\n1...\n...2\n.4..\n");
/// assert_eq!(written.losses, ["The rows form leaves out the diagonals, so it is another puzzle."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(puzzles: &[Puzzle], options: impl Into<WriteOptions>) -> Result<Written, WriteError> {
    let (mut writer, mut text) = (Writer::new(options), String::new());
    puzzles.iter().try_for_each(|puzzle| writer.write(puzzle, &mut text))?;
    let losses = writer.finish(&mut text);
    Ok(Written { text, losses })
}

/// A puzzle without its title, on one line: the line form if that holds all of it, or else a link.
///
/// ```
/// assert_eq!(sudoqed::format::whole_line(&"2x2:b1a1f2a4b".parse()?), "..1.1......2.4..");
/// assert!(sudoqed::format::whole_line(&"2x2x:b1a1f2a4b".parse()?).starts_with("#p=sq1"));
/// # Ok::<(), sudoqed::format::ReadError>(())
/// ```
pub fn whole_line(puzzle: &Puzzle) -> String {
    let bare = puzzle.clone().with_title(String::new());
    if losses::of(&bare, Format::Line).is_empty() {
        drawn::digits(&bare, bare.givens(), Format::Line).trim_end().to_owned()
    } else {
        link::write(&bare, "").trim_end().to_owned()
    }
}

/// A grid of digits (0 for a blank) in a puzzle's symbols and in [`Format::for_answer`], ending with a line feed.
pub fn write_solution(puzzle: &Puzzle, digits: &[Digit], format: Format) -> String {
    drawn::digits(puzzle, digits, format.for_answer())
}

impl Puzzle {
    /// The clues of a grid up to 9x9, as a numeral for each cell.
    pub(super) fn givens_with_zeros(&self) -> String {
        self.givens().iter().map(|&digit| char::from(b'0' + digit)).collect()
    }

    /// Each cell's candidates as the digits alone leave them, whatever the player has marked.
    pub(super) fn open_candidates(&self) -> Vec<Digits> {
        let filled = Self::new(self.layout().clone(), self.digits());
        let board = Board::new(&filled.expect("a puzzle's own digits fit its layout"));
        (0..self.givens().len()).map(|cell| board.candidates(cell)).collect()
    }

    /// Its own candidates, or else the open ones.
    pub(super) fn shown_candidates(&self) -> Vec<Digits> {
        self.candidates().map_or_else(|| self.open_candidates(), <[_]>::to_vec)
    }
}
