//! The commands, a file each.

mod backdoors;
mod candidates;
mod completions;
mod convert;
mod count;
mod cover;
mod diagnose;
mod explain;
mod filter;
mod generate;
mod hint;
mod print;
mod rate;
mod scan;
mod solve;
mod steps;
mod techniques;
mod verify;

use crate::output::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Find a puzzle's solution, and whether it is the only one
    Solve(solve::Solve),
    /// Count a puzzle's solutions
    Count(count::Count),
    /// List the digits that each cell takes in some solution
    Candidates(candidates::Candidates),
    /// Solve a puzzle step by step, as a person would
    Explain(explain::Explain),
    /// Give the next step
    Hint(hint::Hint),
    /// Check the proofs in the JSON of explain or hint
    Verify(verify::Verify),
    /// Say how hard a puzzle is, and why
    Rate(rate::Rate),
    /// Keep the puzzles of some level, rating, clue count or technique, or drop equivalent ones
    Filter(filter::Filter),
    /// Find the fewest cells whose digits would make a puzzle easy
    Backdoors(backdoors::Backdoors),
    /// Say what is wrong with a draft, and how to mend it
    Diagnose(diagnose::Diagnose),
    /// Make puzzles of a chosen size, level and kind
    Generate(generate::Generate),
    /// Write puzzles in another format
    Convert(convert::Convert),
    /// Read a puzzle from a photograph or a screenshot
    Scan(scan::Scan),
    /// Make a PDF booklet, or an SVG of one puzzle or step
    Print(print::Print),
    /// Solve a general exact-cover problem
    Cover(cover::Cover),
    /// List the techniques, easiest first
    Techniques,
    /// Print a script that completes these commands in a shell
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self, json: bool) -> Exit {
        match self {
            Self::Solve(command) => command.run(json),
            Self::Count(command) => command.run(json),
            Self::Candidates(command) => command.run(json),
            Self::Explain(command) => command.run(json),
            Self::Hint(command) => command.run(json),
            Self::Verify(command) => command.run(json),
            Self::Rate(command) => command.run(json),
            Self::Filter(command) => command.run(json),
            Self::Backdoors(command) => command.run(json),
            Self::Diagnose(command) => command.run(json),
            Self::Generate(command) => command.run(json),
            Self::Convert(command) => command.run(json),
            Self::Scan(command) => command.run(json),
            Self::Print(command) => command.run(json),
            Self::Cover(command) => command.run(json),
            Self::Techniques => techniques::run(json),
            Self::Completions(command) => command.run(),
        }
    }
}
