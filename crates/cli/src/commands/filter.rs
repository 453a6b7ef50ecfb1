use sudoqed::collection::minlex;
use sudoqed::format::{Format, Found, whole_line, write};
use sudoqed::logic::{Level, LogicOptions, Technique, explain};
use sudoqed::rating::rate;
use sudoqed::search::Status;
use sudoqed::text;
use sudoqed::{Budget, Puzzle};

use crate::input::Puzzles;
use crate::language::{at_line, say};
use crate::output::{Exit, Out, refuse};
use crate::table::{Row, clue_count, csv};
use crate::values::{one_of, technique};
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
A puzzle is kept if it meets every condition. It is written on one line with its title or, if it came with other
columns, as a row of CSV.

Examples:
  sudoqed filter --level hard,expert --max-clues 24 puzzles.txt
  sudoqed filter --min-rating 11 --technique sk-loop hardest.csv
  sudoqed filter --distinct old.txt new.txt | sudoqed rate --csv")]
pub(crate) struct Filter {
    /// Any of these levels
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(&Level::ALL, Level::id))]
    level: Vec<Level>,

    /// The lowest rating
    #[arg(long, value_name = "RATING", value_parser = rating)]
    min_rating: Option<f64>,

    /// The highest rating
    #[arg(long, value_name = "RATING", value_parser = rating)]
    max_rating: Option<f64>,

    /// The fewest clues
    #[arg(long, value_name = "N")]
    min_clues: Option<usize>,

    /// The most clues
    #[arg(long, value_name = "N")]
    max_clues: Option<usize>,

    /// All of these techniques are used; `sudoqed techniques` lists them
    #[arg(long, value_name = "A,B", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = technique())]
    technique: Vec<Technique>,

    /// Leave out a puzzle that is an earlier one relabelled, turned or shuffled
    #[arg(long)]
    distinct: bool,

    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,
}

fn rating(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|rating: &f64| rating.is_finite()).ok_or("give a rating, such as 7.2")
}

fn is_within<T: PartialOrd>(value: T, least: Option<T>, most: Option<T>) -> bool {
    least.is_none_or(|least| least <= value) && most.is_none_or(|most| value <= most)
}

impl Filter {
    pub(super) fn run(mut self, json: bool) -> Exit {
        if self.max_rating.is_some() && self.min_rating > self.max_rating {
            return refuse(say(&text!("cli-empty-range", least = "--min-rating", most = "--max-rating")));
        }
        if self.max_clues.is_some() && self.min_clues > self.max_clues {
            return refuse(say(&text!("cli-empty-range", least = "--min-clues", most = "--max-clues")));
        }
        self.puzzles.keeps_columns = true;
        self.puzzles.answer(self.work.threads(), json, |found, out| {
            match self.work.answering(out, |budget| self.keeps(&found.puzzle, budget)) {
                Some(true) => self.write(found, json, out),
                Some(false) => {}
                None => out.fail(Exit::Unanswered, at_line(found.line, &text!("cli-filter-no-time"))),
            }
        })
    }

    /// None if the work ran out before that was known.
    fn keeps(&self, puzzle: &Puzzle, budget: &mut Budget) -> Option<bool> {
        let has_clues = is_within(clue_count(puzzle), self.min_clues, self.max_clues);
        let asks_rating = self.min_rating.or(self.max_rating).is_some();
        if !has_clues || !asks_rating && self.level.is_empty() && self.technique.is_empty() {
            return Some(has_clues);
        }
        let rated = rate(puzzle, budget);
        if matches!(rated.status, Status::None | Status::Multiple) {
            return Some(false);
        }
        let level = rated.level?;
        if !self.level.is_empty() && !self.level.contains(&level)
            || asks_rating && !is_within(rated.rating?, self.min_rating, self.max_rating)
        {
            return Some(false);
        }
        let mut missing = self.technique.clone();
        missing.retain(|wanted| !rated.techniques.contains(wanted));
        // The rating's list ends where the extreme techniques take over, and only the path knows the rest.
        if level == Level::Extreme && !missing.is_empty() {
            let path = explain(puzzle, &LogicOptions::default(), budget, &mut |_| {});
            missing.retain(|&wanted| path.steps.iter().all(|step| step.technique != wanted));
            return (path.solved || missing.is_empty()).then_some(missing.is_empty());
        }
        Some(missing.is_empty())
    }

    fn write(&self, found: &Found, json: bool, out: &mut Out) {
        let text = if json {
            serde_json::to_string(&Row::new(found, &found.puzzle)).expect("a row serialises") + "\n"
        } else if found.columns.is_empty() {
            let written = |format| write(std::slice::from_ref(&found.puzzle), format).ok();
            let whole = written(Format::Line).filter(|line| line.losses.is_empty()).or_else(|| written(Format::Link));
            whole.expect("any puzzle has a link").text
        } else {
            let [header, row] = csv(found, &[]);
            out.once(header.clone(), &header);
            row
        };
        if !self.distinct {
            return out.text(&text);
        }
        let least = minlex(&found.puzzle).inspect_err(|_| {
            out.notes(vec![say(&text!("cli-filter-exact-repeats"))]);
        });
        out.once(whole_line(least.as_ref().unwrap_or(&found.puzzle)), &text);
    }
}
