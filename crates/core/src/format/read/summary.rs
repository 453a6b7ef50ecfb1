//! What was recognised, in a few words.

use std::fmt;

use super::Found;
use crate::grid::Puzzle;
use crate::language::Text;
use crate::text;

/// Tallies the puzzles of a text, and displays as `9x9, pencil marks, 3 puzzles`.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    kinds: Vec<Text>,
    forms: Vec<Text>,
    count: usize,
}

impl Summary {
    /// Counts a puzzle.
    pub fn add(&mut self, found: &Found) {
        self.count += 1;
        for (list, name) in [(&mut self.kinds, kind(&found.puzzle)), (&mut self.forms, found.format.text())] {
            if list.len() <= 2 && !list.contains(&name) {
                list.push(name);
            }
        }
    }

    /// The summary, in any language.
    pub fn text(&self) -> Text {
        let named = |list: &[Text], mixed: Text| if list.len() > 2 { mixed } else { Text::and(list.to_vec()) };
        Text::commas([
            named(&self.kinds, text!("summary-mixed-grids")),
            named(&self.forms, text!("summary-mixed-forms")),
            text!("summary-puzzles", count = self.count),
        ])
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

/// Such as `9x9 killer` or `6x6 with 2x3 boxes`.
fn kind(puzzle: &Puzzle) -> Text {
    let (rules, size) = (puzzle.layout().rules(), puzzle.size());
    let constraint = puzzle.layout().constraints().next().map(|(_, kind)| kind.name()).unwrap_or_default();
    let variants = puzzle.variant_names().map(|id| text!("summary-variant", id, constraint));
    let grid = Text::joined(" ", [format!("{size}x{size}").into()].into_iter().chain(variants));
    match rules.box_shape {
        [tall, wide] if tall == wide || rules.regions.is_some() => grid,
        [1, _] | [_, 1] => text!("summary-latin-square", grid),
        [tall, wide] => text!("summary-with-boxes", grid, tall, wide),
    }
}

impl Puzzle {
    /// What players call each rule that it adds.
    pub(crate) fn variant_names(&self) -> impl Iterator<Item = &'static str> {
        let rules = self.layout().rules();
        let variants = [
            (rules.diagonals, "diagonal"),
            (rules.windows, "windoku"),
            (rules.regions.is_some(), "jigsaw"),
            (!rules.cages.is_empty(), "killer"),
        ];
        let mut ids = self.layout().constraints().map(|(_, kind)| kind.json_type());
        let constraints = ids.next().map(|first| if ids.all(|id| id == first) { first } else { "variant" });
        variants.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).chain(constraints)
    }
}
