use sudoqed::language::Text;
use sudoqed::text;
use sudoqed::verify::{Verdict, VerifyOptions, verify_with};

use crate::input::Documents;
use crate::language::say;
use crate::output::{Exit, printable};
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed explain --json puzzles.txt | sudoqed verify
  sudoqed verify proofs.json")]
pub(crate) struct Verify {
    /// About how long to search for a second solution, where a step rests on there being none. It is counted in work
    #[arg(long, value_name = "SECONDS", default_value_t = VerifyOptions::default().patience)]
    patience: u32,

    #[command(flatten)]
    paths: Documents,

    #[command(flatten)]
    work: Work,
}

impl Verify {
    pub(super) fn run(self, json: bool) -> Exit {
        let mut options = VerifyOptions::default();
        options.patience = self.patience;
        self.paths.answer(self.work.threads(), json, "sudoqed explain --json", |text, out| {
            let verdict = self.work.timed(|budget| verify_with(text, &options, budget))?;
            if !verdict.valid {
                out.exit(Exit::Unanswered);
            }
            if json {
                out.json(&verdict);
            } else {
                out.line(printable(&say(&in_words(&verdict))));
            }
            Ok(())
        })
    }
}

fn in_words(verdict: &Verdict) -> Text {
    let Some(fault) = &verdict.error else {
        return text!("cli-valid", count = verdict.steps, unique = verdict.uses_uniqueness);
    };
    let message = &fault.message;
    let fault = fault.step.map_or_else(|| message.as_str().into(), |step| text!("cli-at-step", step, message));
    text!("cli-not-valid", stopped = verdict.stopped, fault)
}
