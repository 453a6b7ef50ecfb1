//! What the commands that deal in steps share: the choice of techniques, and steps in words.

use anstyle::Style;
use sudoqed::Puzzle;
use sudoqed::grid::Digit;
use sudoqed::language::Text;
use sudoqed::logic::{Family, Level, Mistake, MistakeKind, Post, Step, Technique, forum};
use sudoqed::text;

use crate::language::say;
use crate::output::Out;
use crate::terminal::{effect_text, styled};
use crate::values::technique;

#[derive(clap::Args)]
pub(super) struct Reasoning {
    /// Only these techniques, tried in this order; `sudoqed techniques` lists them [default: all]
    #[arg(long, value_name = "A,B", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = technique())]
    pub(super) techniques: Option<Vec<Technique>>,

    /// Never rely on the puzzle having one solution
    #[arg(long)]
    pub(super) no_uniqueness: bool,

    /// Also show the set arithmetic of singles, and each frame of a long proof
    #[arg(long, short)]
    pub(super) verbose: bool,

    /// Write the steps as a forum post: pencil marks, Eureka notation, and singles folded
    #[arg(long, conflicts_with_all = ["verbose", "json"])]
    pub(super) forum: bool,
}

impl Reasoning {
    /// A step after its `label`, with any further lines indented under it.
    pub(super) fn tell(&self, label: &str, step: &Step, out: &mut Out) {
        let name = styled(Style::new().bold(), &step.name);
        let heading = match (step.cracks, step.unlocks) {
            (Some(true), _) => text!("cli-cracks", name),
            (_, Some(count @ 1..)) => text!("cli-unlocks", name, count),
            _ => name.into(),
        };
        out.line(format_args!("{label}{}", say(&text!("cli-step", heading, text = step.text))));
        let is_single = step.level <= Level::Easy;
        let notation = step.notation.iter().filter(|_| self.verbose || !is_single);
        for line in notation.chain(step.captions.iter().filter(|_| self.verbose)) {
            out.line(format_args!("{:1$}{line}", "", label.len().max(2)));
        }
    }
}

/// A run of basic steps in one line: the digits that singles place, and what each other step removes.
pub(super) fn folded(puzzle: &Puzzle, steps: &[Step]) -> String {
    let effects = |step: &Step| {
        let placed = step.placements.iter().map(|placed| effect_text(puzzle, placed, "="));
        let removed = step.eliminations.iter().map(|gone| effect_text(puzzle, gone, "<>"));
        Vec::from_iter(placed.chain(removed)).join(", ")
    };
    let named = |step: &Step| match step.technique.family() {
        Family::Singles => effects(step),
        _ => format!("{} ({})", step.name, effects(step)),
    };
    let heading = styled(Style::new().bold(), &say(&text!("cli-basic-steps", count = steps.len())));
    say(&text!("cli-folded", heading, steps = Vec::from_iter(steps.iter().map(named)).join(", ")))
}

/// Steps as a forum post.
pub(super) fn post(puzzle: &Puzzle, steps: &[Step], alternatives: bool, out: &mut Out) {
    let mut post = Post::of(steps);
    post.alternatives = alternatives;
    out.text(&forum(puzzle, &post).expect("the steps were found in this puzzle"));
}

/// Why no step can follow: the player's mistakes, or else the puzzle's own fault.
pub(super) fn tell_contradiction(puzzle: &Puzzle, mistakes: &[Mistake], out: &mut Out) {
    if mistakes.is_empty() {
        out.say(&Text::sentences([text!("judge-no-solution"), text!("cli-diagnose-says-why")]));
    }
    for &Mistake { row, column, digit, kind, .. } in mistakes {
        let (cell, digit) = (format!("r{row}c{column}"), puzzle.symbol(digit));
        out.say(&match kind {
            MistakeKind::MissingCandidate => text!("cli-missing-candidate", cell, digit),
            MistakeKind::ConflictingDigit => text!("cli-conflicting-digit", cell, digit),
            _ => text!("cli-wrong-digit", cell, digit),
        });
    }
}

/// The grid after some steps.
pub(super) fn filled_by(puzzle: &Puzzle, steps: &[Step]) -> Vec<Digit> {
    let size = puzzle.size();
    let mut digits: Vec<Digit> = (0..size * size).map(|cell| puzzle.digit(cell)).collect();
    for placement in steps.iter().flat_map(|step| &step.placements) {
        digits[(placement.row - 1) * size + placement.column - 1] = placement.digit;
    }
    digits
}
