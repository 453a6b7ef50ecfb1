use std::num::NonZeroU64;
use std::ops::ControlFlow;

use sudoqed::format::ReadError;
use sudoqed::search::CoverProblem;
use sudoqed::text;

use crate::input::Documents;
use crate::output::{Exit, Out, printable};
use crate::values::from_one;
use crate::work::Work;

#[derive(clap::Args)]
#[command(
    after_help = r#"A solution is a choice of options that covers each item once, and each optional item once at most.

Examples:
  sudoqed cover '{"items": ["a", "b"], "optional": [], "options": {"A": ["a"], "B": ["b"], "C": ["a", "b"]}}'
  sudoqed convert --to cover puzzle.txt | sudoqed cover --limit 2"#
)]
pub(crate) struct Cover {
    /// The most solutions to find [default: all]
    #[arg(long, value_name = "N", value_parser = from_one::<NonZeroU64>)]
    limit: Option<NonZeroU64>,

    #[command(flatten)]
    problems: Documents,

    #[command(flatten)]
    work: Work,
}

impl Cover {
    pub(super) fn run(self, json: bool) -> Exit {
        self.problems.answer(self.work.threads(), json, "sudoqed convert --to cover", |text, out| {
            self.answer(&serde_json::from_str(text).map_err(|error| ReadError::of_json(text, &error))?, json, out);
            Ok(())
        })
    }

    /// Solutions are written as they come, since there may be more than memory holds.
    fn answer(&self, problem: &CoverProblem, json: bool, out: &mut Out) {
        let limit = self.limit.map(u64::from);
        let mut in_time = self.work.clock(|| {});
        let mut count = 0;
        if json {
            out.text(r#"{"solutions":["#);
        }
        let complete = problem.each_solution(&mut |_| in_time(), &mut |names| {
            if json {
                out.element(count, &names);
            } else {
                out.line(printable(&names.join(" ")));
            }
            count += 1;
            if Some(count) == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let out_of_time = !complete && Some(count) != limit;
        if out_of_time || count == 0 {
            out.exit(Exit::Unanswered);
        }
        if json {
            out.line(format_args!(r#"],"count":{count},"complete":{complete}}}"#));
        } else {
            out.say(&match (complete, out_of_time) {
                (true, _) => text!("cli-solutions", count),
                (false, true) => text!("cli-solutions-in-time", count),
                (false, false) => text!("cli-solutions-to-limit", count),
            });
        }
    }
}
