use sudoqed::verify::{Verdict, verify};

use crate::input::Documents;
use crate::output::{Exit, printable};
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed explain --json puzzles.txt | sudoqed verify
  sudoqed verify proofs.json")]
pub(crate) struct Verify {
    #[command(flatten)]
    paths: Documents,

    #[command(flatten)]
    work: Work,
}

impl Verify {
    pub(super) fn run(self, json: bool) -> Exit {
        self.paths.answer(self.work.threads(), json, "sudoqed explain --json", |text, out| {
            let verdict = self.work.timed(|budget| verify(text, budget))?;
            if !verdict.valid {
                out.exit(Exit::Unanswered);
            }
            if json {
                out.json(&verdict);
            } else {
                out.line(printable(&in_words(&verdict)));
            }
            Ok(())
        })
    }
}

fn in_words(verdict: &Verdict) -> String {
    let Some(fault) = &verdict.error else {
        let premise = if verdict.uses_uniqueness { ", given the one solution that a search confirmed" } else { "" };
        return format!("valid: {} step{} proved{premise}", verdict.steps, if verdict.steps == 1 { "" } else { "s" });
    };
    let step = fault.step.map_or_else(String::new, |step| format!("step {step}: "));
    format!("{}: {step}{}", if verdict.stopped { "unknown" } else { "invalid" }, fault.message)
}
