//! Steps as players post them on forums: a grid of pencil marks, Eureka notation, and the singles folded.

use serde::Deserialize;

use super::{Family, Level, Step, Technique, notation};
use crate::format::{Format, whole_line, write};
use crate::grid::{Board, Candidate, Cell, Digit, Digits, Puzzle};
use crate::text;

/// What a post needs of a step. It comes from a [`Step`], or is deserialised from a step's JSON.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct PostedStep {
    technique: Technique,
    name: String,
    text: String,
    notation: Option<String>,
    placements: Vec<PostedEffect>,
    eliminations: Vec<PostedEffect>,
    #[serde(default)]
    drawing: Vec<PostedEffect>,
}

/// An effect or a mark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
struct PostedEffect {
    row: usize,
    column: usize,
    digit: Digit,
    cell: Cell,
    role: String,
}

impl From<&Step> for PostedStep {
    fn from(step: &Step) -> Self {
        let posted = serde_json::to_string(step).and_then(|json| serde_json::from_str(&json));
        posted.expect("a step reads back from its own JSON")
    }
}

/// What to post.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Post {
    /// The steps, in order.
    pub steps: Vec<PostedStep>,
    /// Whether each step starts from the puzzle itself, rather than from the step before.
    pub alternatives: bool,
    /// Only the step with this index, on the grid as it stands before it.
    pub index: Option<usize>,
}

impl Post {
    /// All the steps of a path.
    pub fn of(steps: &[Step]) -> Self {
        Self { steps: steps.iter().map(PostedStep::from).collect(), ..Self::default() }
    }
}

/// The steps of a post do not go with its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PostError(String);

/// A step whose effects are known to be on the board.
struct Checked<'a> {
    step: &'a PostedStep,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
}

impl<'a> Checked<'a> {
    fn new(post: &'a Post, index: usize, board: &Board) -> Result<Self, PostError> {
        let (step, size) = (&post.steps[index], board.layout().size());
        let candidate = |&PostedEffect { row, column, digit, .. }: &PostedEffect| {
            let is_on_grid = (1..=size).contains(&row) && (1..=size).contains(&column);
            let candidate = is_on_grid.then(|| Candidate { cell: (row - 1) * size + column - 1, digit });
            candidate.filter(|&candidate| board.has(candidate)).ok_or_else(|| {
                PostError(format!("step {} acts on {digit} in r{row}c{column}, which is no candidate", index + 1))
            })
        };
        let all = |effects: &[PostedEffect]| effects.iter().map(candidate).collect::<Result<Vec<_>, _>>();
        Ok(Self { step, placements: all(&step.placements)?, eliminations: all(&step.eliminations)? })
    }

    fn apply(&self, board: &mut Board) {
        self.eliminations.iter().for_each(|&gone| board.eliminate(gone));
        for &placed in &self.placements {
            if board.has(placed) {
                board.place(placed);
            }
        }
    }

    fn effects(&self, puzzle: &Puzzle) -> String {
        notation::effects(&self.placements, &self.eliminations, puzzle)
    }

    /// In Eureka notation if it has that, by its cells if they say it all, and otherwise in words.
    fn line(&self, puzzle: &Puzzle, board: &Board) -> String {
        let PostedStep { technique, name, text, notation, drawing, .. } = self.step;
        let marked = |role: &str| -> Vec<Candidate> {
            let marks = drawing.iter().filter(|mark| mark.role == role && mark.cell < board.digits().len());
            marks.map(|mark| Candidate { cell: mark.cell, digit: mark.digit }).filter(|&mark| board.has(mark)).collect()
        };
        let pattern = marked("pattern");
        let fins = marked("fin");
        let effects = self.effects(puzzle);
        match (technique.family(), notation) {
            _ if technique.is_single() => format!("{name}: {effects}"),
            (_, Some(eureka)) => format!("{name}: {} => {effects}", eureka.split(" => ").next().unwrap_or_default()),
            (Family::Intersections | Family::Subsets | Family::Fish | Family::Wings, _) if !pattern.is_empty() => {
                let mut pattern = notation::pattern(&pattern, puzzle);
                if !fins.is_empty() {
                    let fins = notation::pattern(&fins, puzzle);
                    pattern = puzzle.language().say(&text!("forum-with-fins", pattern, fins));
                }
                format!("{name}: {pattern} => {effects}")
            }
            _ => format!("{name}: {text} => {effects}"),
        }
    }
}

/// The pencil marks of a board, in the tags that keep their columns straight.
fn grid(puzzle: &Puzzle, board: &Board) -> String {
    let marks: Vec<Digits> = (0..board.digits().len()).map(|cell| board.candidates(cell)).collect();
    let position = puzzle
        .with_other_givens(puzzle.givens().to_vec())
        .and_then(|bare| bare.with_title(String::new()).with_entries(board.digits().to_vec())?.with_candidates(marks));
    let written = write(&[position.expect("a puzzle's own board fits it")], Format::PencilMarks);
    format!("[code]\n{}[/code]\n", written.expect("any puzzle has pencil marks").text)
}

/// Writes steps as a forum post: the puzzle, then a line for each step, with a run of singles folded into one. The
/// pencil marks stand before the first step of level hard or above, and again whenever digits have been placed.
///
/// ```
/// use sudoqed::logic::{LogicOptions, Post, explain, forum};
///
/// let puzzle = "26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.".parse()?;
/// let path = explain(&puzzle, &LogicOptions::default(), &mut sudoqed::Budget::unlimited(), &mut |_| {});
/// let text = forum(&puzzle, &Post::of(&path.steps))?;
/// assert!(text.contains("[code]") && text.contains("Skyscraper: (9)") && text.ends_with("singles to the end\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forum(puzzle: &Puzzle, post: &Post) -> Result<String, PostError> {
    let count = post.steps.len();
    let shown = match post.index {
        Some(index) if index >= count => {
            return Err(PostError(format!("index: there is no step {index}, counting from 0, among {count}")));
        }
        Some(index) => index..index + 1,
        None => 0..count,
    };
    let mut board = Board::new(puzzle);
    for index in (0..shown.start).filter(|_| !post.alternatives) {
        Checked::new(post, index, &board)?.apply(&mut board);
    }
    let is_hard = |index: usize| post.steps[index].technique.level() >= Level::Hard;
    let is_path = !post.alternatives && shown.len() > 1;
    let mut text = whole_line(&puzzle.without_progress()) + "\n";
    let mut singles = Vec::new();
    let mut blanks_shown = None;
    if !is_path || puzzle.has_progress() || !shown.clone().any(is_hard) {
        text += &format!("\n{}", grid(puzzle, &board));
        blanks_shown = Some(board.blanks());
    }
    for index in shown {
        let step = Checked::new(post, index, &board)?;
        if is_path && step.step.technique.is_single() {
            singles.push(step.effects(puzzle));
        } else {
            text += &folded(puzzle, &std::mem::take(&mut singles));
            if is_hard(index) && blanks_shown != Some(board.blanks()) {
                blanks_shown = Some(board.blanks());
                text += &format!("\n{}", grid(puzzle, &board));
            }
            text += &(step.line(puzzle, &board) + "\n");
        }
        if is_path {
            step.apply(&mut board);
        }
    }
    if board.blanks() == 0 && singles.len() > 1 {
        return Ok(text + &puzzle.language().say(&text!("forum-singles-to-end", count = singles.len())) + "\n");
    }
    Ok(text + &folded(puzzle, &singles))
}

fn folded(puzzle: &Puzzle, singles: &[String]) -> String {
    if singles.is_empty() {
        return String::new();
    }
    puzzle.language().say(&text!("forum-singles", count = singles.len(), effects = singles.join(", "))) + "\n"
}
