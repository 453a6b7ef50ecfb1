//! The pages of puzzles and of answers: how many go on each, and where.

use super::entry::{Entry, Fit, Shown, level_name};
use super::front;
use super::pages::{Page, Pages};
use crate::language::Text;
use crate::text;

const ANSWERS_PER_PAGE: usize = 12;

/// The most room for a step's words.
const CAPTION: f32 = 170.0;

/// Equal places for grids, in rows and columns.
struct Places {
    columns: usize,
    size: [f32; 2],
    gap: f32,
}

impl Places {
    /// With the number of columns that makes the grids largest.
    fn new(count: usize, [width, height]: [f32; 2], shown: Shown) -> Self {
        let gap = if shown == Shown::Answer { 14.0 } else { 20.0 };
        let with = |columns: usize| {
            let rows = count.div_ceil(columns);
            Self { columns, size: [(width + gap) / columns as f32 - gap, (height + gap) / rows as f32 - gap], gap }
        };
        let side = |places: &Self| places.size[0].min(places.size[1] - gap);
        (2..=count).map(with).fold(with(1), |best, other| if side(&other) > side(&best) { other } else { best })
    }

    /// The middle of a place's top edge.
    fn top(&self, index: usize) -> [f32; 2] {
        let ([width, height], row, column) = (self.size, index / self.columns, index % self.columns);
        [(width + self.gap) * column as f32 + width / 2.0, (height + self.gap) * row as f32]
    }
}

/// Adds a part of the booklet. Gives the places in the input of the puzzles that came out too small.
pub(super) fn add(pages: &mut Pages, entries: &[Entry], shown: Shown) -> Result<Vec<usize>, Text> {
    let options = pages.options;
    let name = part_name(pages, entries, shown);
    if options.chapters {
        pages.turn_to_right()?;
        pages.start_part(&name);
        let numbers = pages.say(&super::rules::numbers(entries.iter().map(|entry| entry.number)));
        front::add_opening(pages, &name, &numbers, entries[0].level.filter(|_| shown == Shown::Puzzle))?;
    } else {
        if !options.is_booklet() {
            pages.turn_to_right()?;
        }
        pages.start_part(&name);
    }

    let most = match shown {
        Shown::Puzzle if options.chapters => options.per_page,
        Shown::Puzzle => options.per_page.min(entries.len()),
        Shown::Answer => options.answers_per_page.unwrap_or(ANSWERS_PER_PAGE).min(entries.len().max(2)),
    };
    let heading = if options.is_booklet() && shown == Shown::Puzzle { "" } else { &name };
    let (mut waiting, mut cramped) = (entries, Vec::new());
    while !waiting.is_empty() {
        let mut page = pages.add_headed(heading);
        let count = fill(pages, &mut page, waiting, most, shown, &mut cramped);
        pages.draw(&page)?;
        waiting = &waiting[count..];
    }
    Ok(cramped)
}

fn part_name(pages: &Pages, entries: &[Entry], shown: Shown) -> String {
    match (shown, pages.options.chapters, entries[0].level) {
        (Shown::Answer, ..) => pages.say(&text!("print-answers", count = entries.len())),
        (Shown::Puzzle, false, _) => pages.say(&text!("print-puzzles")),
        (Shown::Puzzle, true, Some(level)) => level_name(level, pages.options),
        (Shown::Puzzle, true, None) => pages.say(&text!("print-ungraded")),
    }
}

/// Draws as many of the waiting entries as stay legible, and at least one. Gives their number.
fn fill(
    pages: &Pages,
    page: &mut Page,
    waiting: &[Entry],
    most: usize,
    shown: Shown,
    cramped: &mut Vec<usize>,
) -> usize {
    let options = pages.options;
    let step_of = |entry: &Entry| options.step.as_ref().filter(|_| entry.place == 1 && shown == Shown::Puzzle);
    // A step has a page to itself.
    let step = step_of(&waiting[0]);
    let before_step = waiting.iter().take(most).position(|entry| step_of(entry).is_some());
    let most = before_step.map_or(most, |count| count.max(1));
    let height = page.bottom - page.top;
    let room = [pages.width, height - if step.is_some() { CAPTION.min(height * 0.4) } else { 0.0 }];

    let legible = |count| {
        let places = Places::new(count, room, shown);
        let fits: Option<Vec<Fit>> = waiting.iter().take(count).map(|entry| entry.fit(shown, places.size)).collect();
        Some((places, fits?))
    };
    let (places, fits) = (1..=most).rev().find_map(legible).unwrap_or_else(|| {
        cramped.push(waiting[0].place);
        (Places::new(1, room, shown), vec![waiting[0].squeeze(shown, room)])
    });

    // Spare height is shared between the top and the bottom of each place, with more of it below.
    let tallest = waiting.iter().zip(&fits).map(|(entry, &fit)| entry.height(shown, fit)).fold(0.0, f32::max);
    let drop = if step.is_some() || options.is_booklet() { 0.0 } else { (places.size[1] - tallest) * 0.35 };
    for (index, (entry, &fit)) in waiting.iter().zip(&fits).enumerate() {
        let [middle, top] = places.top(index);
        entry.draw(&mut page.picture, shown, [middle, page.top + top + drop], fit, step);
    }
    if let Some(step) = step {
        let (side, top) = (fits[0].side, page.top + tallest + 12.0);
        step.caption(
            &mut page.picture,
            [(pages.width - side) / 2.0, top],
            [side, page.bottom - top],
            options.type_size(10.5),
        );
    }
    fits.len()
}
