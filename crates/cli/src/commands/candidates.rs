use sudoqed::Puzzle;
use sudoqed::grid::Extras;
use sudoqed::search::{Status, candidates};
use sudoqed::text;

use crate::input::Puzzles;
use crate::output::{Exit, Out};
use crate::terminal::title;
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  sudoqed candidates 12....1.........")]
pub(crate) struct Candidates {
    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,
}

impl Candidates {
    pub(super) fn run(self, json: bool) -> Exit {
        self.puzzles.answer(self.work.threads(), json, |found, out| {
            let answer = self.work.answering(out, |budget| candidates(&found.puzzle, budget));
            let is_empty = answer.complete && answer.candidates.iter().all(Vec::is_empty);
            if is_empty || !answer.complete {
                out.exit(Exit::Unanswered);
            }
            if json {
                return out.json(&answer);
            }
            out.text(&title(&found.puzzle));
            if is_empty {
                let verdict = if answer.status == Status::None { text!("no-solution") } else { Extras::unsettled() };
                return out.say(&verdict);
            }
            table(&answer.candidates, &found.puzzle, out);
            if let Some(undecided) = &answer.undecided {
                out.say(&text!("cli-undecided"));
                table(undecided, &found.puzzle, out);
            }
        })
    }
}

/// A line for each row, in columns.
fn table(cells: &[Vec<u8>], puzzle: &Puzzle, out: &mut Out) {
    let size = puzzle.size();
    let separator = if puzzle.size() > 9 && puzzle.symbols().is_none() { "," } else { "" };
    let text = |digits: &Vec<u8>| match digits[..] {
        [] => ".".to_owned(),
        _ => digits.iter().map(|&digit| puzzle.symbol(digit)).collect::<Vec<_>>().join(separator),
    };
    let texts: Vec<String> = cells.iter().map(text).collect();
    let width =
        |column: usize| texts.iter().skip(column).step_by(size).map(|text| text.chars().count()).max().unwrap_or(0);
    for row in texts.chunks(size) {
        let padded: Vec<String> =
            row.iter().enumerate().map(|(column, text)| format!("{text:0$}", width(column))).collect();
        out.line(padded.join("  ").trim_end());
    }
}
