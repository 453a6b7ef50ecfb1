use sudoqed::format::{Found, whole_line};
use sudoqed::rating::{Rating, rate};
use sudoqed::search::Status;
use sudoqed::text;

use crate::input::Puzzles;
use crate::language::{level_column, say};
use crate::output::{Exit, printable};
use crate::table::{Row, clue_count, csv};
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Each line has the level, the rating on Sukaku Explainer's scale (ER), the effort (about a person's seconds), the rating up
to the first digit placed (EP) and of the first step (ED), the puzzle with its title and other columns, and the reason.

Examples:
  sudoqed rate 26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.
  sudoqed rate --csv collection.csv > rated.csv
  sudoqed rate --json puzzles.txt")]
pub(crate) struct Rate {
    /// Write a table, which also lists the techniques used
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,
}

impl Rate {
    pub(super) fn run(mut self, json: bool) -> Exit {
        self.puzzles.keeps_columns = true;
        self.puzzles.answer(self.work.threads(), json, |found, out| {
            let (rating, out_of_time) =
                self.work.answering(out, |budget| (rate(&found.puzzle, budget), budget.is_exhausted()));
            if out_of_time || matches!(rating.status, Status::None | Status::Unknown) {
                out.exit(Exit::Unanswered);
            }
            if json {
                out.json(&Row::with_puzzle(found, rating));
            } else if self.csv {
                let [header, row] = csv(found, &figures(found, &rating));
                out.once(header.clone(), &header);
                out.text(&row);
            } else {
                out.line(in_columns(found, &rating));
            }
        })
    }
}

fn tenths(rating: Option<f64>) -> Option<String> {
    rating.map(|rating| format!("{rating:.1}"))
}

fn figures(found: &Found, rating: &Rating) -> [(&'static str, String); 9] {
    [
        ("clues", Some(clue_count(&found.puzzle).to_string())),
        ("status", Some(rating.status.id().to_owned())),
        ("level", rating.level.map(|level| level.to_string())),
        ("ER", tenths(rating.rating)),
        ("EP", tenths(rating.pearl)),
        ("ED", tenths(rating.diamond)),
        ("effort", rating.effort.map(|effort| effort.to_string())),
        ("hardest", rating.hardest.map(|hardest| hardest.to_string())),
        ("techniques", Some(Vec::from_iter(rating.techniques.iter().map(|used| used.id())).join(" "))),
    ]
    .map(|(name, figure)| (name, figure.unwrap_or_default()))
}

fn in_columns(found: &Found, rating: &Rating) -> String {
    let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
    let level = level_column(rating.level);
    let [scale, pearl, diamond] = [rating.rating, rating.pearl, rating.diamond].map(tenths).map(or_dash);
    let effort = or_dash(rating.effort.map(|effort| effort.to_string()));
    let beside = found.puzzle.title().into_iter().chain(found.columns.iter().map(|(_, value)| value.as_str()));
    let beside: String = beside.filter(|text| !text.is_empty()).map(|text| printable(text) + "  ").collect();
    let figures = say(&text!("cli-rating", rating = format!("{scale:>4}"), effort = format!("{effort:>5}")));
    format!(
        "{level}  {figures}  EP {pearl:>4}  ED {diamond:>4}  {}  {beside}{}",
        whole_line(&found.puzzle),
        rating.reason
    )
}
