//! The choices for a booklet.

use serde::Deserialize;

use super::paper::{Length, Paper};
use crate::language::{Language, Text};
use crate::render::{Font, Illustration};
use crate::text;

const MOST_PER_PAGE: usize = 6;
const MOST_ANSWERS_PER_PAGE: usize = 24;
const MOST_FIRST_NUMBER: usize = 1_000_000;

/// The least width and height inside the margins, and the longest side of a page, in millimetres.
const LEAST_ROOM: [usize; 2] = [50, 75];
const MOST_SIDE: usize = 1200;
pub(super) const MILLIMETRE: f32 = 72.0 / 25.4;

/// How to lay a booklet out.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct BookletOptions {
    /// The size of a page. By default, A4.
    pub paper: Paper,
    /// The blank border on all four sides of a page; by default half an inch.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub margin: Length,
    /// What to add to the margin beside the spine. With it, even if it is 0, pages are laid out as left and right.
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub gutter: Option<Length>,
    /// The most puzzles on a page, from 1 to 6; by default 4. Grids that would be too small to read get more room.
    pub per_page: usize,
    /// The title.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub title: Option<String>,
    /// Whether the title has a page of its own. It has one anyway if there is a subtitle, an author or a copyright.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub title_page: bool,
    /// For the title page.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub subtitle: Option<String>,
    /// For the title page.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub author: Option<String>,
    /// Lines for the back of the title page, such as a copyright notice and an ISBN.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub copyright: Option<String>,
    /// Whether the puzzles are sorted into a chapter for each level.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub chapters: bool,
    /// Whether the rules stand once at the front, and not under each grid.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub rules_page: bool,
    /// The number of the first puzzle; by default 1.
    #[cfg_attr(feature = "typescript", ts(as = "Option<usize>", optional))]
    pub first_number: usize,
    /// Whether each puzzle's own title stands over it, as it does by default.
    pub puzzle_titles: bool,
    /// Whether the answers follow at the back.
    pub solutions: bool,
    /// The most answers on a page, from 1 to 24; by default 12. If it is set, or the book also has plain puzzles,
    /// answers that are too small for their cages and constraints are printed without them.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub answers_per_page: Option<usize>,
    /// Whether words and digits are set in at least 16 points.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub large_print: bool,
    /// A step in the first puzzle's position, which then has a page to itself.
    #[cfg_attr(feature = "typescript", ts(as = "Option<crate::logic::Step>", optional))]
    pub step: Option<Illustration>,
    /// Fonts to use for words before the built-in ones, and for any symbol that those lack.
    #[serde(skip)]
    pub fonts: Vec<Font>,
    /// The language of headings, rules, warnings and errors.
    #[serde(skip)]
    pub language: Language,
}

impl Default for BookletOptions {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            margin: Length::points(36),
            gutter: None,
            per_page: 4,
            title: None,
            title_page: false,
            subtitle: None,
            author: None,
            copyright: None,
            chapters: false,
            rules_page: false,
            first_number: 1,
            puzzle_titles: true,
            solutions: false,
            answers_per_page: None,
            large_print: false,
            step: None,
            fonts: Vec::new(),
            language: Language::default(),
        }
    }
}

/// A text that may be absent or blank.
pub(super) fn trimmed(text: &Option<String>) -> &str {
    text.as_deref().unwrap_or_default().trim()
}

impl BookletOptions {
    pub(super) fn has_title_page(&self) -> bool {
        let texts = [&self.subtitle, &self.author, &self.copyright];
        self.title_page || texts.into_iter().any(|text| !trimmed(text).is_empty())
    }

    /// Whether it is too simple to be a book, so that the title has no better place than the top of each page.
    pub(super) fn is_booklet(&self) -> bool {
        !self.has_title_page() && !self.chapters
    }

    pub(super) fn title_or_default(&self) -> String {
        match trimmed(&self.title) {
            "" => self.language.say(&text!("print-untitled")),
            title => title.to_owned(),
        }
    }

    /// A size of type, or the least that counts as large print.
    pub(super) fn type_size(&self, usual: f32) -> f32 {
        if self.large_print { usual.max(16.0) } else { usual }
    }

    /// The width and height inside the margins.
    pub(super) fn room(&self) -> [f32; 2] {
        let [width, height] = self.paper.size().map(|side| side - 2.0 * self.margin.in_points());
        [width - self.gutter.map_or(0.0, Length::in_points), height]
    }

    pub(super) fn check(&self) -> Result<(), Text> {
        let ([width, height], [least_width, least_height]) = (self.room().map(|side| side / MILLIMETRE), LEAST_ROOM);
        Err(if !(1..=MOST_PER_PAGE).contains(&self.per_page) {
            text!("print-bad-per-page", most = MOST_PER_PAGE, count = self.per_page)
        } else if let Some(count) = self.answers_per_page.filter(|count| !(1..=MOST_ANSWERS_PER_PAGE).contains(count)) {
            text!("print-bad-answers-per-page", most = MOST_ANSWERS_PER_PAGE, count)
        } else if self.first_number > MOST_FIRST_NUMBER {
            text!("print-bad-first-number", most = MOST_FIRST_NUMBER)
        } else if self.paper.size().iter().any(|side| side / MILLIMETRE > MOST_SIDE as f32) {
            text!("print-paper-too-large", most = MOST_SIDE)
        } else if width < least_width as f32 || height < least_height as f32 {
            text!("print-paper-too-small", width = least_width, height = least_height)
        } else {
            return Ok(());
        })
    }
}
