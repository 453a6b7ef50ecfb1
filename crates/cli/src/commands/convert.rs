use std::sync::Mutex;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoqed::Puzzle;
use sudoqed::collection::minlex;
use sudoqed::format::{Format, Found, Summary, WriteOptions, Writer};
use sudoqed::search::cover_problem;
use sudoqed::text;

use crate::input::Puzzles;
use crate::language::{at_line, say};
use crate::output::{Exit, Out, complain, refuse};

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
  sudoqed convert --minlex puzzles.txt
  sudoqed convert --json collection.opensudoku")]
pub(crate) struct Convert {
    /// The format to write; `cover` gives the input of `sudoqed cover` [default: line]
    #[arg(long, value_name = "FORMAT", value_parser = target())]
    to: Option<Target>,

    /// For a link, the address of the page
    #[arg(long, value_name = "URL")]
    base: Option<String>,

    /// Give a classic 9x9 in its minimal lexicographic form, which equivalent puzzles share
    #[arg(long)]
    minlex: bool,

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
            Some(Target::Cover) => self.puzzles.answer(1, json, |found, out| {
                self.with_puzzle(found, out, |puzzle, out| match cover_problem(&puzzle) {
                    Ok(problem) => out.json(&problem),
                    Err(error) => out.fail(Exit::Refused, at_line(found.line, &error.text())),
                })
            }),
            None | Some(Target::Puzzle(Format::Json)) if json => {
                self.puzzles.answer(1, json, |found, out| self.with_puzzle(found, out, |puzzle, out| out.json(&puzzle)))
            }
            _ if json => refuse(say(&text!("cli-two-formats"))),
            Some(Target::Puzzle(format)) => self.write(format),
            None => self.write(Format::Line),
        }
    }

    /// Hands on the puzzle as it is to be written.
    fn with_puzzle(&self, found: &Found, out: &mut Out, write: impl FnOnce(Puzzle, &mut Out)) {
        let converted = if self.minlex { minlex(&found.puzzle) } else { Ok(found.puzzle.clone()) };
        match converted {
            Ok(puzzle) => write(puzzle, out),
            Err(error) => out.fail(Exit::Refused, at_line(found.line, &error.text())),
        }
    }

    fn write(&self, format: Format) -> Exit {
        let mut options = WriteOptions::from(format);
        options.base = self.base.clone();
        let summary = Mutex::new(None::<Summary>);
        let exit = self.puzzles.write(1, Writer::new(options), |found, out| {
            summary.lock().expect("only this thread locks it").get_or_insert_default().add(found);
            self.with_puzzle(found, out, |puzzle, out| out.puzzle(puzzle));
        });
        if let Ok(Some(summary)) = summary.into_inner() {
            complain("read", &say(&summary.text()));
        }
        exit
    }
}
