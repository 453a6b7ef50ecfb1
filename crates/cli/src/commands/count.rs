use std::num::NonZeroU64;

use sudoqed::language::{Text, ToText};
use sudoqed::search::{self, CountOptions, Engine, count};
use sudoqed::text;

use crate::input::Puzzles;
use crate::output::Exit;
use crate::values::{from_one, one_of};
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed count ................
  sudoqed count --limit 1000 drafts.txt")]
pub(crate) struct Count {
    /// Stop counting here [default: count them all]
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroU64>)]
    limit: Option<NonZeroU64>,

    /// The way to search
    #[arg(long, default_value = "auto", value_parser = one_of(Engine::ALL, Engine::id))]
    engine: Engine,

    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,
}

impl Count {
    pub(super) fn run(self, json: bool) -> Exit {
        let mut options = CountOptions::default();
        options.limit = self.limit.map(u64::from);
        options.engine = self.engine;
        self.puzzles.answer(self.work.threads(), json, |found, out| {
            let counted = self.work.answering(out, |budget| count(&found.puzzle, &options, budget));
            if counted.progress_ignored {
                out.note_ignored_progress();
            }
            let out_of_time = !counted.complete && Some(counted.count) != options.limit;
            if out_of_time || counted.count == 0 {
                out.exit(Exit::Unanswered);
            }
            if json {
                out.json(&counted);
            } else {
                out.say(&in_words(&counted, out_of_time));
            }
        })
    }
}

fn in_words(counted: &search::Count, out_of_time: bool) -> Text {
    let mut count = counted.count.to_text();
    if !counted.complete {
        count = text!("cli-count-at-least", count);
    }
    if counted.unknown_rules {
        count = text!("cli-count-by-known-rules", count);
    }
    if out_of_time { text!("cli-count-out-of-time", count) } else { count }
}
