//! The page of rules: each rule once, with a sample and the numbers of the puzzles that have it.

use super::entry::Entry;
use super::front::write_heading;
use super::pages::{Page, Pages};
use crate::grid::{HouseKind, Ink, Placement, Puzzle, Stroke};
use crate::language::{Text, ToText};
use crate::render::constraints;
use crate::render::font::Weight;
use crate::render::grid::Grid;
use crate::render::picture::{Align, Lettering};
use crate::render::sketch::{Paint, Sign};
use crate::text;

const EXAMPLE: &str = "020080540804700030009004007040060000006208019298010600900640305072590801005000200";
const EXAMPLE_ANSWER: &str = "327189546814756932569324187143965728756238419298417653981642375472593861635871294";

/// The rules that are no constraints.
#[derive(Clone, Copy)]
pub(super) enum Variant {
    Diagonal,
    Windoku,
    Jigsaw,
    Killer,
}

pub(super) fn variants(puzzle: &Puzzle) -> impl Iterator<Item = Variant> {
    let rules = puzzle.layout().rules();
    let all = [
        (rules.diagonals, Variant::Diagonal),
        (rules.windows, Variant::Windoku),
        (rules.regions.is_some(), Variant::Jigsaw),
        (!rules.cages.is_empty(), Variant::Killer),
    ];
    all.into_iter().filter_map(|(is_on, variant)| is_on.then_some(variant))
}

impl Variant {
    pub(super) fn name(self) -> Text {
        match self {
            Self::Diagonal => text!("print-diagonal"),
            Self::Windoku => text!("print-windoku"),
            Self::Jigsaw => text!("print-jigsaw"),
            Self::Killer => text!("print-killer"),
        }
    }

    pub(super) fn rule(self) -> Text {
        match self {
            Self::Diagonal => text!("print-diagonal-rule"),
            Self::Windoku => text!("print-windoku-rule"),
            Self::Jigsaw => text!("print-jigsaw-rule"),
            Self::Killer => text!("print-killer-rule"),
        }
    }

    /// On a strip two cells wide and one tall.
    fn sample(self) -> Vec<Sign> {
        let rectangle = |inset: f32, paint| Sign::Polygon {
            points: vec![[inset, inset], [2.0 - inset, inset], [2.0 - inset, 1.0 - inset], [inset, 1.0 - inset]],
            paint,
        };
        match self {
            Self::Diagonal => {
                vec![Sign::Path { points: vec![[0.0, 0.0], [1.0, 1.0]], stroke: Stroke::solid(0.05, Ink::Green) }]
            }
            Self::Windoku => vec![rectangle(0.0, Paint::Fill(Ink::Shade))],
            Self::Jigsaw => {
                let points = vec![[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [2.0, 0.0]];
                vec![Sign::Path { points, stroke: Stroke::solid(0.08, Ink::Text) }]
            }
            Self::Killer => vec![
                rectangle(0.1, Paint::Stroke(Stroke::dashed(0.02, Ink::Text, 0.05, 0.08))),
                Sign::Label { at: [0.3, 0.32], text: "5".to_owned(), height: 0.35, ink: Ink::Text, angle: 0 },
            ],
        }
    }
}

/// What a sample is drawn on.
fn two_cells() -> Vec<Sign> {
    let cell = |left: f32| Sign::Polygon {
        points: vec![[left, 0.0], [left + 1.0, 0.0], [left + 1.0, 1.0], [left, 1.0]],
        paint: Paint::Stroke(Stroke::solid(0.02, Ink::Strong)),
    };
    vec![cell(0.0), cell(1.0)]
}

struct Rule {
    name: String,
    words: String,
    sample: Vec<Sign>,
    /// Of the puzzles that have it, in rising order.
    numbers: Vec<usize>,
}

/// What every cell of a puzzle must meet.
fn basic_rule(puzzle: &Puzzle) -> Text {
    let size = puzzle.size();
    let digits = match puzzle.symbols() {
        Some(symbols) => Text::and(symbols.iter().map(ToText::to_text)),
        None => text!("print-digits", last = size),
    };
    match puzzle.layout().has_house(HouseKind::Box) {
        true => text!("print-boxes-rule", digits),
        false => text!("print-lines-rule", digits),
    }
}

/// The basic rules first, and the others in the order in which the puzzles bring them.
fn rules_of(pages: &Pages, entries: &[Entry]) -> Vec<Rule> {
    let mut rules: Vec<Rule> = Vec::new();
    let mut add = |name: String, words: String, sample: Vec<Sign>, number: usize| {
        match rules.iter_mut().find(|rule| rule.words == words) {
            Some(rule) => rule.numbers.push(number),
            None => rules.push(Rule { name, words, sample, numbers: vec![number] }),
        };
    };
    for Entry { puzzle, number, .. } in entries {
        add(String::new(), pages.say(&basic_rule(puzzle)), Vec::new(), *number);
    }
    for entry in entries {
        for variant in variants(&entry.puzzle) {
            add(
                pages.say(&variant.name()),
                pages.say(&variant.rule()),
                [two_cells(), variant.sample()].concat(),
                entry.number,
            );
        }
        for legend in &entry.rules {
            let mut sample = legend.sample.clone();
            if matches!(legend.kind.placement, Placement::Line | Placement::Edge | Placement::Cells) {
                sample.splice(0..0, two_cells());
            }
            add(legend.kind.name.to_string(), legend.kind.rule.clone(), sample, entry.number);
        }
    }
    rules
}

/// Such as "Puzzles 1–8, 12 and 15", from numbers in rising order.
pub(super) fn numbers(numbers: impl Iterator<Item = usize>) -> Text {
    let numbers: Vec<usize> = numbers.collect();
    text!("print-numbers", count = numbers.len(), numbers = ranges(&numbers))
}

/// Such as "1–8, 12 and 15".
pub(super) fn ranges(numbers: &[usize]) -> Text {
    Text::and(numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match *run {
        [first, .., last] => text!("print-range", first, last),
        _ => run[0].to_text(),
    }))
}

pub(super) fn add(pages: &mut Pages, entries: &[Entry]) -> Result<(), Text> {
    let heading = pages.say(&text!("print-rules"));
    pages.turn_to_right()?;
    pages.start_part(&heading);
    let mut page = pages.add_numbered();
    write_heading(pages, &mut page, &heading);

    let body = pages.lettering(10.0, Weight::Regular, Align::Left);
    let (bold, small) =
        (pages.lettering(10.0, Weight::Bold, Align::Left), pages.lettering(8.0, Weight::Regular, Align::Left));
    let cell = (body.size * 2.4).min(pages.width / 10.0);
    for rule in rules_of(pages, entries) {
        let indent = if rule.name.is_empty() { 0.0 } else { cell * 2.5 };
        let is_everywhere = rule.numbers.len() == entries.len();
        let numbers = if is_everywhere { String::new() } else { pages.say(&numbers(rule.numbers.iter().copied())) };
        let mut lines: Vec<(String, Lettering)> = Vec::new();
        for (text, lettering) in [(&rule.name, bold), (&rule.words, body), (&numbers, small)] {
            lines.extend(
                pages.metrics.wrap(text, lettering, pages.width - indent).into_iter().map(|line| (line, lettering)),
            );
        }
        // A rule is split between pages only if it is long.
        let height: f32 = lines.iter().map(|(_, lettering)| lettering.leading()).sum();
        make_room(pages, &mut page, height.min(pages.height / 2.0), &heading)?;
        constraints::draw(&mut page.picture, &rule.sample, [0.0, page.top + 2.0], cell);
        for (line, lettering) in lines {
            make_room(pages, &mut page, lettering.leading(), &heading)?;
            page.top += page.picture.lines(vec![line], [indent, page.top], lettering);
        }
        page.top += body.size * 1.1;
    }
    if entries.iter().all(|entry| entry.puzzle.layout().is_classic_nine() && entry.puzzle.symbols().is_none()) {
        add_example(pages, &mut page, &heading)?;
    }
    pages.draw(&page)
}

/// A puzzle and its answer: side by side, or in large print one under the other.
fn add_example<'a>(pages: &mut Pages<'a>, page: &mut Page<'a>, heading: &str) -> Result<(), Text> {
    let puzzle: Puzzle = EXAMPLE.parse().expect("it is a line of 81 cells");
    let answer: Vec<u8> = EXAMPLE_ANSWER.bytes().map(|digit| digit - b'0').collect();
    let (is_large, lettering) = (pages.options.large_print, pages.lettering(10.0, Weight::Bold, Align::Left));
    let side = if is_large { pages.width.min(210.0) } else { (pages.width / 2.0 - 10.0).min(pages.height / 2.0) };
    for (name, solution) in [(text!("print-example"), None), (text!("print-example-answer"), Some(&answer[..]))] {
        let height = side + 2.0 * lettering.leading();
        make_room(pages, page, height, heading)?;
        let left = if is_large || solution.is_none() { 0.0 } else { side + 20.0 };
        page.picture.lines(vec![pages.say(&name)], [left, page.top], lettering);
        let mut grid = Grid::new(&puzzle, [left, page.top + lettering.leading() + 4.0], side);
        grid.has_large_digits = is_large;
        grid.draw(&mut page.picture, solution, None);
        page.top += if is_large { height } else { 0.0 };
    }
    Ok(())
}

/// Goes on to a new page, unless this one has the height left.
fn make_room<'a>(pages: &mut Pages<'a>, page: &mut Page<'a>, height: f32, heading: &str) -> Result<(), Text> {
    if page.top + height > page.bottom {
        pages.draw(page)?;
        *page = pages.add_headed(heading);
    }
    Ok(())
}
