use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use sudoqed::grid::Digits;
use sudoqed::logic::{LogicOptions, Step, explain};
use sudoqed::render::{BookletOptions, Font, Illustration, Length, Paper, Printed, SvgOptions, book, svg};
use sudoqed::{Puzzle, text};

use super::steps::filled_by;
use crate::input::Puzzles;
use crate::language::{language, say};
use crate::ordered::in_order;
use crate::output::{Exit, complain, refuse};
use crate::save::save;
use crate::values::from_one;
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed generate --count 50 --level easy | sudoqed print --title 'Class 4' --solutions --output booklet.pdf
  sudoqed print --paper 6x9in --gutter 0.25in --title-page --chapters --solutions --output book.pdf puzzles.txt
  sudoqed print --output grid.svg puzzles.txt
  sudoqed print --step 12 --output step.svg puzzle.txt")]
pub(crate) struct Print {
    /// The file to write: a .pdf, or an .svg. Several puzzles get an SVG each, such as grid-01.svg
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,

    /// The most puzzles on a page, from 1 to 6
    #[arg(long, value_name = "N", default_value_t = 4)]
    per_page: usize,

    /// Add the answers at the back; in an SVG, fill the grid
    #[arg(long)]
    solutions: bool,

    /// The size of a page: a4, a5, letter, or any width and height, such as 6x9in or 170x240mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,

    /// The title
    #[arg(long)]
    title: Option<String>,

    /// Leave out the puzzles' own titles
    #[arg(long)]
    no_puzzle_titles: bool,

    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_number: u32,

    /// Draw this step of `sudoqed explain`, for one puzzle
    #[arg(long, value_name = "N", conflicts_with = "solutions", value_parser = from_one::<NonZeroUsize>)]
    step: Option<NonZeroUsize>,

    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,

    #[command(flatten)]
    book: BookArguments,
}

/// The options that an SVG has no use for.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Options for a book")]
struct BookArguments {
    /// The blank border of each page [default: 0.5in]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,

    /// Add this to the margin at the spine, such as 6mm, and lay pages out as left and right
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,

    /// Give the title a page of its own
    #[arg(long)]
    title_page: bool,

    /// A subtitle, for the title page
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,

    /// The author, for the title page
    #[arg(long, value_name = "NAME")]
    author: Option<String>,

    /// Lines for the back of the title page, such as a copyright notice and an ISBN
    #[arg(long, value_name = "TEXT")]
    copyright: Option<String>,

    /// Sort the puzzles into a chapter for each level
    #[arg(long)]
    chapters: bool,

    /// Print the rules once at the front, and not under each grid
    #[arg(long)]
    rules_page: bool,

    /// The most answers on a page, from 1 to 24 [default: up to 12]
    #[arg(long, value_name = "N", requires = "solutions")]
    answers_per_page: Option<usize>,

    /// Set words and digits in at least 16 points
    #[arg(long)]
    large_print: bool,

    /// A font to use before the built-in ones: .ttf, .otf or .ttc. Repeat it for a bold one, or for other scripts
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

impl Print {
    pub(super) fn run(self, json: bool) -> Exit {
        let file = self.output.display().to_string();
        let is_svg = match self.output.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "svg" || extension == "pdf" => extension == "svg",
            _ => return refuse(say(&text!("cli-print-extension", file))),
        };
        if is_svg && self.book != BookArguments::default() {
            return refuse(say(&text!("cli-print-book-needs-pdf")));
        }
        let puzzles = Mutex::new(Vec::new());
        let keep = |puzzle: &Puzzle| puzzles.lock().expect("only this thread locks it").push(puzzle.clone());
        // A booklet with a puzzle missing would be numbered wrongly, so it is all or nothing.
        if self.puzzles.answer(1, json, |found, _| keep(&found.puzzle)) == Exit::Refused {
            return refuse(say(&text!("cli-print-not-written", file)));
        }
        self.print(puzzles.into_inner().unwrap_or_default(), is_svg).unwrap_or_else(refuse)
    }

    fn print(&self, mut puzzles: Vec<Puzzle>, is_svg: bool) -> Fallible<Exit> {
        if puzzles.is_empty() {
            return Err(say(&text!("print-no-puzzle")).into());
        }
        if self.step.is_some() && puzzles.len() != 1 {
            return Err(say(&text!("cli-print-step-needs-one", count = puzzles.len())).into());
        }
        let mut options = self.options()?;
        options.step = self.step.map(|number| self.go_to_step(&mut puzzles[0], number.get())).transpose()?;
        let printed = self.solve(puzzles);
        let is_unanswered = |one: &Printed| self.solutions && one.solution.is_none();
        if is_svg {
            for (index, one) in printed.iter().enumerate() {
                write(&self.picture_path(index, printed.len()), self.picture(one, options.step.clone())?.as_bytes())?;
                if is_unanswered(one) {
                    complain("warning", &say(&text!("print-unanswered", place = index + 1)));
                }
            }
        } else {
            let book = book(&printed, &options)?;
            write(&self.output, &book.pdf)?;
            book.warnings.iter().for_each(|warning| complain("warning", warning));
        }
        Ok(if printed.iter().any(is_unanswered) { Exit::Unanswered } else { Exit::Answered })
    }

    fn options(&self) -> Fallible<BookletOptions> {
        let mut options = BookletOptions::default();
        let book = &self.book;
        options.paper = self.paper;
        options.margin = book.margin.unwrap_or(options.margin);
        options.gutter = book.gutter;
        options.per_page = self.per_page;
        options.title = self.title.clone();
        options.title_page = book.title_page;
        options.subtitle = book.subtitle.clone();
        options.author = book.author.clone();
        options.copyright = book.copyright.clone();
        options.chapters = book.chapters;
        options.rules_page = book.rules_page;
        options.first_number = self.first_number as usize;
        options.puzzle_titles = !self.no_puzzle_titles;
        options.solutions = self.solutions;
        options.answers_per_page = book.answers_per_page;
        options.large_print = book.large_print;
        options.language = language().clone();
        for path in &book.font {
            let file = path.display().to_string();
            let bytes = std::fs::read(path)
                .map_err(|error| say(&text!("cli-print-cannot-read", file, cause = error.to_string())))?;
            options.fonts.push(Font::new(file, bytes));
        }
        Ok(options)
    }

    fn solve(&self, puzzles: Vec<Puzzle>) -> Vec<Printed> {
        let mut printed = Vec::new();
        in_order(
            self.work.threads(),
            |hand_out| puzzles.into_iter().for_each(hand_out),
            |puzzle, send| send(self.work.timed(|budget| Printed::solved(puzzle, budget))),
            |one| printed.push(one),
        );
        printed
    }

    /// Moves the puzzle to the position before the step.
    fn go_to_step(&self, puzzle: &mut Puzzle, number: usize) -> Fallible<Illustration> {
        let steps = self.work.timed(|budget| explain(puzzle, &LogicOptions::default(), budget, &mut |_| {})).steps;
        let step =
            steps.get(number - 1).ok_or_else(|| say(&text!("cli-print-no-step", number, count = steps.len())))?;
        *puzzle = after(puzzle, &steps[..number - 1])?;
        Ok(step.into())
    }

    /// One of several pictures gets its number, with zeros so that the files sort in order.
    fn picture_path(&self, index: usize, count: usize) -> PathBuf {
        if count == 1 {
            return self.output.clone();
        }
        let first = self.first_number as usize;
        let width = (first + count - 1).to_string().len();
        let mut name = self.output.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{:0width$}.svg", first + index));
        self.output.with_file_name(name)
    }

    fn picture(&self, printed: &Printed, step: Option<Illustration>) -> Fallible<String> {
        let mut puzzle = printed.puzzle.clone();
        if let Some(solution) = printed.solution.clone().filter(|_| self.solutions) {
            puzzle = puzzle.with_entries(solution)?;
        }
        if self.title.is_some() || self.no_puzzle_titles {
            puzzle = puzzle.with_title(self.title.clone().unwrap_or_default());
        }
        let mut options = SvgOptions::default();
        options.step = step;
        Ok(svg(&puzzle, &options))
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let file = path.display().to_string();
    save(path, bytes).map_err(|error| say(&text!("cli-print-cannot-write", file, cause = error.to_string())))
}

/// The position after some steps.
fn after(puzzle: &Puzzle, steps: &[Step]) -> Fallible<Puzzle> {
    let size = puzzle.size();
    let mut candidates = puzzle.candidates().map_or_else(|| vec![Digits::all(size); size * size], <[Digits]>::to_vec);
    for gone in steps.iter().flat_map(|step| &step.eliminations) {
        candidates[(gone.row - 1) * size + gone.column - 1] -= Digits::of(gone.digit);
    }
    Ok(puzzle.clone().with_entries(filled_by(puzzle, steps))?.with_candidates(candidates)?)
}
