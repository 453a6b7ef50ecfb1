//! One puzzle of a booklet: its number, the words around its grid, and how they fit a place.

use super::options::BookletOptions;
use super::printed::Printed;
use crate::grid::{Digit, Layout, Puzzle, Rules};
use crate::language::Text;
use crate::logic::Level;
use crate::render::Illustration;
use crate::render::font::{FontSet, Metrics, Weight};
use crate::render::grid::Grid;
use crate::render::legend::Legend;
use crate::render::notes::Notes;
use crate::render::picture::{Align, Lettering, Picture, Point};
use crate::text;

/// A small grid would look silly across a whole page.
const LARGEST_CELL: f32 = 72.0;

/// How many sizes are tried between the largest grid and the least.
const FITTING_STEPS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shown {
    Puzzle,
    Answer,
}

/// The sizes at which an entry is drawn.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// Of the grid, with any clues around it.
    pub(super) side: f32,
    heading_size: f32,
    notes_size: f32,
    notes_width: f32,
}

pub(super) struct Entry<'a> {
    /// In the booklet's language.
    pub(super) puzzle: Puzzle,
    solution: Option<&'a [Digit]>,
    pub(super) level: Option<Level>,
    /// Its place in the input, from 1, by which a warning calls it.
    pub(super) place: usize,
    /// Its number in the booklet.
    pub(super) number: usize,
    /// Its number and title.
    name: String,
    /// The names of its variants and constraints.
    variants: Vec<String>,
    pub(super) rules: Vec<Legend>,
    paragraphs: Vec<String>,
    /// How many cells wide it is, with any clues around it.
    span: f32,
    /// Whether a small answer may leave out its cages and constraints.
    answer_may_be_bare: bool,
    options: &'a BookletOptions,
    metrics: &'a dyn Metrics,
}

impl<'a> Entry<'a> {
    /// The puzzles in the booklet's order.
    pub(super) fn all(
        puzzles: &'a [Printed],
        options: &'a BookletOptions,
        fonts: &'a FontSet,
    ) -> Result<Vec<Self>, Text> {
        let mut order: Vec<(&Printed, usize)> = puzzles.iter().zip(1..).collect();
        if options.chapters {
            order.sort_by_key(|(printed, _)| (printed.level.is_none(), printed.level));
        }
        let is_numbered = puzzles.len() > 1 || options.first_number != 1;
        // Among plain puzzles, a variant's answer is as small as theirs, so that all answers have one size.
        let answer_may_be_bare = options.answers_per_page.is_some()
            || puzzles.iter().any(|printed| printed.puzzle.layout().has_only_houses());
        let entry = |((printed, place), number): ((&'a Printed, usize), usize)| {
            if printed.has_wrong_solution() {
                return Err(text!("print-wrong-solution", place));
            }
            let puzzle = printed.puzzle.clone().with_language(options.language.clone());
            let title = puzzle.title().filter(|_| options.puzzle_titles).unwrap_or_default();
            if let Some(cause) = fonts.fault(title) {
                return Err(text!("print-unprintable-title", place, cause));
            }
            let name = match (is_numbered, title) {
                (false, title) => title.to_owned(),
                (true, "") => options.language.say(&text!("print-number", number)),
                (true, title) => options.language.say(&text!("print-number-and-title", number, title)),
            };
            let Notes { paragraphs, rules } = Notes::of(&puzzle, options.is_booklet());
            Ok(Self {
                solution: printed.solution.as_deref(),
                level: printed.level,
                variants: variant_names(&puzzle, &rules),
                span: 1.0 / Grid::new(&puzzle, [0.0; 2], 1.0).unit,
                answer_may_be_bare,
                metrics: fonts,
                puzzle,
                place,
                number,
                name,
                rules,
                paragraphs,
                options,
            })
        };
        order.into_iter().zip(options.first_number..).map(entry).collect()
    }

    /// The side below which it is too small to read, or to write in.
    fn least_side(&self, shown: Shown) -> f32 {
        if shown == Shown::Answer && self.answer_may_be_bare {
            self.puzzle.size() as f32 * self.least_cell(shown, false)
        } else {
            self.least_whole_side(shown)
        }
    }

    /// The same, with all its cages and constraints.
    fn least_whole_side(&self, shown: Shown) -> f32 {
        let has_small_print = !self.puzzle.layout().has_only_houses()
            || self.puzzle.has_unknown_rules()
            || shown == Shown::Puzzle && self.puzzle.candidates().is_some();
        self.span * self.least_cell(shown, has_small_print)
    }

    fn least_cell(&self, shown: Shown, has_small_print: bool) -> f32 {
        let [usual, large] = match (has_small_print, shown) {
            (true, Shown::Puzzle) => [22.0, 36.0],
            (true, Shown::Answer) => [19.0, 31.0],
            (false, Shown::Puzzle) => [14.0, 30.0],
            (false, Shown::Answer) => [11.3, 22.3],
        };
        if self.options.large_print { large } else { usual }
    }

    /// The largest that it can be in a place, if it is legible there. The notes take their room from the grid, and are
    /// as wide as it unless that would take too much.
    pub(super) fn fit(&self, shown: Shown, place: [f32; 2]) -> Option<Fit> {
        let (largest, least) = (self.largest(place), self.least_side(shown));
        if largest.side < least {
            return None;
        }
        let sides = || {
            (0..FITTING_STEPS)
                .map(|step| least + (largest.side - least) * step as f32 / (FITTING_STEPS - 1) as f32)
                .rev()
        };
        let flush = sides().take_while(|&side| side >= largest.side * 0.75).map(|side| Fit {
            side,
            notes_width: side,
            ..largest
        });
        let wide = sides().map(|side| Fit { side, ..largest });
        flush.chain(wide).find(|&fit| self.height(shown, fit) <= place[1] + 0.01)
    }

    /// For a place in which it is not legible: the grid and the notes shrink until they fit.
    pub(super) fn squeeze(&self, shown: Shown, place: [f32; 2]) -> Fit {
        let mut fit = self.largest(place);
        fit.side = fit.side.min(self.least_side(shown));
        let least = fit.side * 0.7;
        while self.height(shown, fit) > place[1] + 0.01 && fit.notes_size > 0.01 {
            fit.side = least.max(fit.side * 0.9);
            fit.notes_size *= 0.9;
        }
        fit
    }

    /// With no room left for notes.
    fn largest(&self, [width, height]: [f32; 2]) -> Fit {
        let is_small = width.min(height) < 180.0;
        let heading_size = self.options.type_size(if is_small { 9.0 } else { 11.0 });
        let notes_size = self.options.type_size(if is_small { 7.5 } else { 8.5 });
        let side = width.min(height - heading_height(heading_size)).min(self.span.max(3.0) * LARGEST_CELL);
        Fit { side: side.max(1.0), heading_size, notes_size, notes_width: width }
    }

    /// Of the heading, the grid and the notes.
    pub(super) fn height(&self, shown: Shown, fit: Fit) -> f32 {
        let notes = self.notes(shown, fit).height(self.metrics, fit.notes_width, fit.notes_size);
        heading_height(fit.heading_size) + fit.side + if notes > 0.0 { fit.notes_size + notes } else { 0.0 }
    }

    /// Such as `Killer · Very easy`, and whether the variants fit there too.
    fn kind(&self, Fit { side, heading_size, .. }: Fit) -> (String, bool) {
        let level = self.level.map(|level| level_name(level, self.options));
        let whole = self.variants.iter().cloned().chain(level.clone()).collect::<Vec<_>>().join(" · ");
        let (name_lettering, kind_lettering) = self.letterings(heading_size);
        let name = self.metrics.width(&self.name, name_lettering).min(side / 2.0);
        let fits = name + heading_size + self.metrics.width(&whole, kind_lettering) <= side;
        if fits { (whole, true) } else { (level.unwrap_or_default(), false) }
    }

    /// For the name, and for the kind.
    fn letterings(&self, size: f32) -> (Lettering, Lettering) {
        let kind_size = self.options.type_size(size - 1.5);
        (Lettering::new(size, Weight::Bold, Align::Left), Lettering::new(kind_size, Weight::Regular, Align::Right))
    }

    fn notes(&self, shown: Shown, fit: Fit) -> Notes {
        let mut notes = Notes::default();
        if shown == Shown::Puzzle {
            if !self.variants.is_empty() && !self.kind(fit).1 {
                notes.paragraphs.push(self.variants.join(" · "));
            }
            notes.paragraphs.extend_from_slice(&self.paragraphs);
            if !self.options.rules_page {
                let rules = super::rules::variants(&self.puzzle).map(|variant| variant.rule());
                notes.paragraphs.extend(rules.map(|rule| self.options.language.say(&rule)));
                notes.rules.clone_from(&self.rules);
            }
        }
        notes
    }

    /// Draws it from `top` down, centred on `middle`.
    pub(super) fn draw(
        &self,
        picture: &mut Picture,
        shown: Shown,
        [middle, top]: Point,
        fit: Fit,
        step: Option<&Illustration>,
    ) {
        let (left, top) = (middle - fit.side / 2.0, top + heading_height(fit.heading_size));
        let (name_lettering, kind_lettering) = self.letterings(fit.heading_size);
        let baseline = top - fit.heading_size * 0.55;
        let kind = if shown == Shown::Puzzle { self.kind(fit).0 } else { String::new() };
        let room = fit.side - self.metrics.width(&kind, kind_lettering) - if kind.is_empty() { 0.0 } else { 8.0 };
        // The number matters more than the level.
        let has_room = room >= self.metrics.width(&self.name, name_lettering).min(5.0 * fit.heading_size);
        for line in self.metrics.wrap_within(&self.name, name_lettering, if has_room { room } else { fit.side }, 1) {
            picture.text(line, [left, baseline], name_lettering);
        }
        if has_room && !kind.is_empty() {
            picture.text(kind, [left + fit.side, baseline], kind_lettering);
        }
        if shown == Shown::Answer && self.solution.is_none() {
            let lettering = Lettering { align: Align::Left, ..kind_lettering };
            let words = self.options.language.say(&text!("print-no-answer"));
            picture.lines(self.metrics.wrap(&words, lettering, fit.side), [left, top], lettering);
            return;
        }
        let is_bare = shown == Shown::Answer && fit.side < self.least_whole_side(shown);
        let bare = is_bare.then(|| without_small_print(&self.puzzle)).flatten();
        let mut grid = Grid::new(bare.as_ref().unwrap_or(&self.puzzle), [left, top], fit.side);
        grid.has_large_digits = self.options.large_print;
        grid.draw(picture, self.solution.filter(|_| shown == Shown::Answer), step);
        let corner = [middle - fit.notes_width / 2.0, top + fit.side + fit.notes_size];
        self.notes(shown, fit).draw(picture, corner, fit.notes_width, fit.notes_size);
    }
}

/// With no cages, constraints or drawings.
fn without_small_print(puzzle: &Puzzle) -> Option<Puzzle> {
    let rules = Rules { cages: Vec::new(), constraints: Vec::new(), ..puzzle.layout().rules().clone() };
    let bare = Puzzle::new(Layout::new(rules).ok()?, puzzle.givens().to_vec()).ok()?;
    match puzzle.symbols() {
        Some(symbols) => bare.with_symbols(&String::from_iter(symbols)).ok(),
        None => Some(bare),
    }
}

fn heading_height(size: f32) -> f32 {
    size * 1.6
}

/// With a capital, where the language has them.
pub(super) fn level_name(level: Level, options: &BookletOptions) -> String {
    let name = options.language.say(&level.text());
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn variant_names(puzzle: &Puzzle, rules: &[Legend]) -> Vec<String> {
    let variants = super::rules::variants(puzzle).map(|variant| puzzle.language().say(&variant.name()));
    let mut names: Vec<String> = variants.chain(rules.iter().map(|legend| legend.kind.name.to_string())).collect();
    names.dedup();
    names
}
