use std::cell::RefCell;
use std::num::NonZeroU64;
use std::ops::ControlFlow;

use sudoqed::format::{Format, Found, Writer};
use sudoqed::grid::{Digit, Extras};
use sudoqed::language::Text;
use sudoqed::search::{Engine, Outcome, SolveOptions, Status, each_solution};
use sudoqed::text;
use sudoqed::{Budget, Puzzle, lines};

use crate::input::Puzzles;
use crate::language::at_line;
use crate::output::{Exit, Out};
use crate::terminal::{cell_name, grid, title};
use crate::values::{from_one, one_of};
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed solve 1....28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5
  sudoqed solve --to line million.txt > answers.txt
  sudoqed solve --all --to line draft.txt | head")]
pub(crate) struct Solve {
    /// The most solutions to find; 2 tells one from several
    #[arg(long, value_name = "N", default_value = "2", value_parser = from_one::<NonZeroU64>)]
    limit: NonZeroU64,

    /// Find every solution, printing each as it comes
    #[arg(long, conflicts_with = "limit")]
    all: bool,

    /// The way to search
    #[arg(long, default_value = "auto", value_parser = one_of(Engine::ALL, Engine::id))]
    engine: Engine,

    /// Print the solution in a format. `line` is the fastest, and gives one line a puzzle
    ///
    /// That line is the solution; a solution and " multiple"; "none"; or "unknown". With --all or a limit above 2, each
    /// solution gets a line.
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::id), conflicts_with = "json")]
    to: Option<Format>,

    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,
}

impl Solve {
    pub(super) fn run(self, json: bool) -> Exit {
        let threads = self.work.threads();
        let is_kernel_work = self.limit() == 2 && self.engine == Engine::Auto;
        match self.to {
            None if json => self.puzzles.answer(threads, json, |found, out| self.as_json(&found.puzzle, out)),
            None => self.puzzles.answer(threads, json, |found, out| self.for_people(found, out)),
            Some(Format::Line) if is_kernel_work => {
                self.puzzles.answer_or_solve_plain(threads, |found, out| self.as_lines(&found.puzzle, out))
            }
            Some(Format::Line) => self.puzzles.answer(threads, json, |found, out| self.as_lines(&found.puzzle, out)),
            Some(format) => self.puzzles.write(threads, Writer::new(format), |found, out| self.as_puzzles(found, out)),
        }
    }

    fn limit(&self) -> u64 {
        if self.all { u64::MAX } else { self.limit.get() }
    }

    /// Whether each solution is wanted, rather than a verdict.
    fn lists_solutions(&self) -> bool {
        self.limit() > 2
    }

    /// Gives each solution to `show`, with the number found before it.
    fn search(&self, puzzle: &Puzzle, out: &mut Out, mut show: impl FnMut(u64, &[Digit], &mut Out)) -> (Outcome, u64) {
        let (mut options, mut count) = (SolveOptions::default(), 0);
        options.limit = self.limit();
        options.engine = self.engine;
        let shared = RefCell::new(&mut *out);
        let outcome = {
            let mut in_time = self.work.clock(|| shared.borrow_mut().flush_if_stale());
            each_solution(puzzle, &options, &mut Budget::watched(&mut in_time), &mut |solution| {
                show(count, solution, &mut shared.borrow_mut());
                count += 1;
                ControlFlow::Continue(())
            })
        };
        if outcome.progress_ignored {
            out.note_ignored_progress();
        }
        if count == 0 || !outcome.complete && count < self.limit() {
            out.exit(Exit::Unanswered);
        }
        (outcome, count)
    }

    fn as_json(&self, puzzle: &Puzzle, out: &mut Out) {
        out.text(r#"{"solutions":["#);
        let (outcome, _) = self.search(puzzle, out, |index, solution, out| out.element(index, &solution));
        // The solutions are already written, so the outcome's empty list gives way to them.
        let rest =
            serde_json::to_string(&outcome).expect("an outcome serialises").replacen(r#""solutions":[],"#, "", 1);
        out.line(format_args!("],{}", &rest[1..]));
    }

    fn as_lines(&self, puzzle: &Puzzle, out: &mut Out) {
        let mut first = None;
        let (outcome, count) = self.search(puzzle, out, |_, solution, out| {
            if self.lists_solutions() {
                out.text(&lines::answer(puzzle, Status::Solved, Some(solution)));
            } else {
                first.get_or_insert_with(|| solution.to_vec());
            }
        });
        if !self.lists_solutions() || count == 0 {
            out.text(&lines::answer(puzzle, outcome.status, first.as_deref()));
        }
    }

    /// A file format has no place for a verdict, so any but the expected one goes to standard error.
    fn as_puzzles(&self, found: &Found, out: &mut Out) {
        let (outcome, count) = self.search(&found.puzzle, out, |index, solution, out| {
            if index == 0 || self.lists_solutions() {
                out.puzzle(filled(&found.puzzle, solution));
            }
        });
        if !matches!(outcome.status, Status::Unique | Status::Solved) {
            out.warn(at_line(found.line, &self.verdict(&found.puzzle, &outcome, count)));
        }
    }

    fn for_people(&self, found: &Found, out: &mut Out) {
        let puzzle = &found.puzzle;
        out.text(&title(puzzle));
        let (outcome, count) = self.search(puzzle, out, |index, solution, out| {
            let solution = grid(puzzle, solution, found.format);
            if index > 0 && solution.lines().nth(1).is_some() {
                out.text("\n");
            }
            out.text(&solution);
        });
        out.say(&self.verdict(puzzle, &outcome, count));
        if let Some(certain) = outcome.certain.filter(|certain| certain != puzzle.givens()) {
            out.say(&text!("cli-certain"));
            out.text(&grid(puzzle, &certain, found.format));
        }
    }

    fn verdict(&self, puzzle: &Puzzle, outcome: &Outcome, count: u64) -> Text {
        match (outcome.status, &outcome.clashes) {
            (Status::Unique, _) => text!("one-solution"),
            (Status::Solved, _) => text!("cli-solved"),
            (Status::Multiple, _) if outcome.complete => text!("cli-solutions", count),
            (Status::Multiple, _) if count < self.limit() => {
                Text::sentences([text!("cli-solutions-at-least", count), text!("cli-time-ran-out")])
            }
            (Status::Multiple, _) => text!("cli-solutions-at-least", count),
            (Status::None, Some(cells)) => {
                let names: Vec<String> = cells.iter().map(|&cell| cell_name(puzzle, cell)).collect();
                text!("cli-clash", cells = names.join(", "))
            }
            (Status::None, None) => Text::sentences([text!("no-solution"), text!("cli-diagnose-says-why")]),
            _ if outcome.by_known_rules.is_some() => {
                text!("cli-unknown-rules", reason = Extras::unsettled())
            }
            _ if count == 0 => text!("cli-no-time-for-solution"),
            _ => text!("cli-no-time-for-proof"),
        }
    }
}

/// The puzzle with a solution as its givens, which every format can hold.
fn filled(puzzle: &Puzzle, solution: &[Digit]) -> Puzzle {
    puzzle.with_other_givens(solution.to_vec()).expect("a solution fits its puzzle")
}
