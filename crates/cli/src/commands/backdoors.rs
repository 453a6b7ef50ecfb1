use sudoqed::Puzzle;
use sudoqed::collection::{self, BackdoorOptions, backdoors};
use sudoqed::grid::Extras;
use sudoqed::language::Text;
use sudoqed::logic::{Effect, Level};
use sudoqed::search::Status;
use sudoqed::text;

use crate::input::Puzzles;
use crate::output::Exit;
use crate::terminal::{effect_text, title};
use crate::values::one_of;
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed backdoors 26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.
  sudoqed backdoors --level medium --json hardest.txt")]
pub(crate) struct Backdoors {
    /// The techniques up to this level must then solve the puzzle
    #[arg(long, default_value = "easy", value_parser = one_of(&Level::ALL, Level::id))]
    level: Level,

    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,
}

impl Backdoors {
    pub(super) fn run(self, json: bool) -> Exit {
        let mut options = BackdoorOptions::default();
        options.level = self.level;
        self.puzzles.answer(self.work.threads(), json, |found, out| {
            let answer = self.work.answering(out, |budget| backdoors(&found.puzzle, &options, budget));
            if !answer.complete || answer.status == Status::None {
                out.exit(Exit::Unanswered);
            }
            if json {
                return out.json(&answer);
            }
            out.text(&title(&found.puzzle));
            out.say(&in_words(&found.puzzle, &answer, self.level));
        })
    }
}

fn in_words(puzzle: &Puzzle, answer: &collection::Backdoors, level: Level) -> Text {
    let size = match (answer.size, answer.status) {
        (Some(0), _) => return text!("cli-backdoor-unneeded", level = level.id()),
        (Some(size), _) => size,
        (None, Status::None) => return text!("cli-backdoor-no-solution"),
        (None, Status::Multiple) => return text!("cli-backdoor-several-solutions"),
        (None, Status::Unknown) if puzzle.has_unknown_rules() => return Extras::unsettled(),
        (None, _) => return text!("cli-backdoor-stopped"),
    };
    let cell = |given: &Effect| effect_text(puzzle, given, "=");
    let each = answer.backdoors.iter().map(|cells| Vec::from_iter(cells.iter().map(cell)).join(" "));
    let (count, backdoors) = (answer.backdoors.len(), Vec::from_iter(each).join("; "));
    text!("cli-backdoors", count, size, complete = answer.complete, backdoors)
}
