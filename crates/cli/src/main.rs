//! The `sudoqed` command.

mod commands;
mod input;
mod language;
mod ordered;
mod output;
mod pace;
mod printer;
mod progress;
mod rare;
mod save;
mod table;
mod terminal;
mod values;
mod work;

use std::process::ExitCode;

use clap::Parser;
use sudoqed::language::Language;

/// Solves, explains, rates and generates Sudoku from 1x1 to 64x64, with a proof for every step
#[derive(Parser)]
#[command(name = "sudoqed", version, max_term_width = 110, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,

    /// Print one JSON object a line, in the order of the input
    #[arg(long, global = true)]
    json: bool,

    #[arg(long, global = true, value_name = "TAG", help = language::help())]
    lang: Option<Language>,
}

const EXAMPLES: &str = "\
Examples:
  sudoqed solve 1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5
  sudoqed generate --level hard | sudoqed explain
  sudoqed generate --count 12 --level easy | sudoqed print --solutions --output booklet.pdf

Exit status:
  0  all was answered
  1  some puzzle had no solution, ran out of time or failed verification
  2  wrong usage, or input that could not be read";

fn main() -> ExitCode {
    let Cli { command, json, lang } = Cli::parse();
    language::choose(lang.unwrap_or_default());
    command.run(json).into()
}
