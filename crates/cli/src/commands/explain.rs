use sudoqed::format::Found;
use sudoqed::grid::Extras;
use sudoqed::language::Text;
use sudoqed::logic::{Explanation, Level, LogicOptions, Step, StopReason, explain};
use sudoqed::search::Status;
use sudoqed::text;

use super::steps::{Reasoning, filled_by, folded, post, tell_contradiction};
use crate::input::Puzzles;
use crate::output::{Exit, Out};
use crate::terminal::{grid, title};
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed explain 26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.
  sudoqed explain --techniques naked-single,hidden-single-box,pointing puzzle.txt
  sudoqed explain --shortest --forum puzzle.txt
  sudoqed explain --json puzzle.txt | sudoqed verify")]
pub(crate) struct Explain {
    /// Search for the fewest steps of level hard or above, and fold the basics between them
    #[arg(long)]
    shortest: bool,

    #[command(flatten)]
    reasoning: Reasoning,

    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,
}

impl Explain {
    pub(super) fn run(self, json: bool) -> Exit {
        let mut options = LogicOptions::default();
        options.techniques = self.reasoning.techniques.clone();
        options.uniqueness = !self.reasoning.no_uniqueness;
        options.shortest = self.shortest;
        self.puzzles.answer(self.work.threads(), json, |found, out| {
            let path = self.work.answering(out, |budget| explain(&found.puzzle, &options, budget, &mut |_| {}));
            if matches!(path.stop, Some(StopReason::Time | StopReason::Contradiction)) {
                out.exit(Exit::Unanswered);
            }
            if json { out.json(&path) } else { self.tell(found, &path, out) }
        })
    }

    fn tell(&self, found: &Found, path: &Explanation, out: &mut Out) {
        out.text(&title(&found.puzzle));
        if self.reasoning.forum {
            post(&path.puzzle, &path.steps, false, out);
        } else {
            let width = path.steps.len().to_string().len();
            let mut number = 1;
            let folds = |step: &Step| self.shortest && !self.reasoning.verbose && step.level < Level::Hard;
            for run in path.steps.chunk_by(|a, b| folds(a) && folds(b)) {
                let label = format!("{number:width$}. ");
                match run {
                    [step] => self.reasoning.tell(&label, step, out),
                    _ => out.line(format_args!("{label}{}", folded(&path.puzzle, run))),
                }
                number += run.len();
            }
        }
        if path.stop == Some(StopReason::Contradiction) {
            tell_contradiction(&found.puzzle, &path.mistakes, out);
        } else if !(self.reasoning.forum && path.solved) {
            out.say(&ending(path));
            let digits = path.solution.clone().unwrap_or_else(|| filled_by(&path.puzzle, &path.steps));
            out.text(&grid(&found.puzzle, &digits, found.format));
        }
        out.text("\n");
    }
}

fn ending(path: &Explanation) -> Text {
    if path.solved {
        let hardest = path.hardest.map(|index| text!("cli-hardest", number = index + 1, name = path.steps[index].name));
        return Text::sentences([text!("cli-explained", count = path.steps.len()), hardest.unwrap_or_default()]);
    }
    let cause = match (path.stop, path.status) {
        (Some(StopReason::Time), _) => text!("cli-stop-time"),
        (Some(StopReason::UnknownRules), _) => Extras::unsettled(),
        (_, Status::Multiple) => text!("cli-stop-several-solutions"),
        _ => text!("cli-stop-techniques"),
    };
    let rest = match (&path.solution, path.status) {
        (None, _) => text!("cli-grid-so-far"),
        (_, Status::Unique) => text!("cli-search-finished"),
        _ => text!("cli-search-found"),
    };
    Text::sentences([cause, rest])
}
