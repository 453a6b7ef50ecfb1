use std::sync::Mutex;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoqed::format::{Format, Summary, WriteOptions, Writer};
use sudoqed::search::cover_problem;

use crate::input::Puzzles;
use crate::output::{Exit, complain, refuse};

#[derive(Clone, Copy)]
enum Target {
    Puzzle(Format),
    Cover,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed convert --to grid puzzle.csv
  sudoqed convert --to link --base https://example.org/sudoqed/ puzzle.sdk
  sudoqed convert --json collection.opensudoku")]
pub(crate) struct Convert {
    /// The format to write; `cover` gives the input of `sudoqed cover` [default: line]
    #[arg(long, value_name = "FORMAT", value_parser = target())]
    to: Option<Target>,

    /// For a link, the address of the page
    #[arg(long, value_name = "URL")]
    base: Option<String>,

    #[command(flatten)]
    puzzles: Puzzles,
}

fn target() -> impl TypedValueParser<Value = Target> {
    let ids = Format::ALL.iter().map(|format| format.id()).chain(["cover"]);
    PossibleValuesParser::new(ids).map(|id| id.parse().map_or(Target::Cover, Target::Puzzle))
}

impl Convert {
    pub(super) fn run(self, json: bool) -> Exit {
        match self.to {
            Some(Target::Cover) => self.puzzles.answer(1, json, |found, out| match cover_problem(&found.puzzle) {
                Ok(problem) => out.json(&problem),
                Err(error) => out.fail(Exit::Refused, format_args!("line {}: {error}", found.line)),
            }),
            None | Some(Target::Puzzle(Format::Json)) if json => {
                self.puzzles.answer(1, json, |found, out| out.json(&found.puzzle))
            }
            _ if json => refuse("--json and --to ask for two different formats"),
            Some(Target::Puzzle(format)) => self.write(format),
            None => self.write(Format::Line),
        }
    }

    fn write(&self, format: Format) -> Exit {
        let mut options = WriteOptions::from(format);
        options.base = self.base.clone();
        let summary = Mutex::new(None::<Summary>);
        let exit = self.puzzles.write(1, Writer::new(options), |found, out| {
            summary.lock().expect("only this thread locks it").get_or_insert_default().add(found);
            out.puzzle(found.puzzle.clone());
        });
        if let Ok(Some(summary)) = summary.into_inner() {
            complain("read", &summary.to_string());
        }
        exit
    }
}
