use sudoqed::grid::Extras;
use sudoqed::logic::{HintOptions, StopReason, hint};
use sudoqed::text;

use super::steps::{Reasoning, post, tell_contradiction};
use crate::input::Puzzles;
use crate::output::Exit;
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed hint 26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.
  sudoqed hint --all --techniques x-wing,swordfish position.txt
  sudoqed hint --ranked --forum position.txt")]
pub(crate) struct Hint {
    /// Give steps enough to show all that the techniques can do in this position
    #[arg(long)]
    all: bool,

    /// Give every distinct step, sorted by the cells that it and the basics then solve
    #[arg(long)]
    ranked: bool,

    #[command(flatten)]
    reasoning: Reasoning,

    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,
}

impl Hint {
    pub(super) fn run(self, json: bool) -> Exit {
        let mut options = HintOptions::default();
        options.techniques = self.reasoning.techniques.clone();
        options.uniqueness = !self.reasoning.no_uniqueness;
        options.all = self.all;
        options.ranked = self.ranked;
        self.puzzles.answer(self.work.threads(), json, |found, out| {
            let hint = self.work.answering(out, |budget| hint(&found.puzzle, &options, budget));
            if matches!(hint.stop, Some(StopReason::Time | StopReason::Contradiction)) {
                out.exit(Exit::Unanswered);
            }
            if json {
                return out.json(&hint);
            }
            if self.reasoning.forum {
                post(&hint.puzzle, &hint.steps, true, out);
            } else {
                let label = if hint.alternatives { "- " } else { "" };
                hint.steps.iter().for_each(|step| self.reasoning.tell(label, step, out));
            }
            match hint.stop {
                Some(StopReason::Contradiction) => tell_contradiction(&found.puzzle, &hint.mistakes, out),
                Some(StopReason::Time) => out.say(&text!("cli-time-ran-out")),
                Some(StopReason::UnknownRules) => out.say(&Extras::unsettled()),
                Some(_) => out.say(&text!("cli-no-technique")),
                None if hint.steps.is_empty() => out.say(&text!("reason-full")),
                None => {}
            }
        })
    }
}
