use std::io::IsTerminal;
use std::ops::Range;
use std::sync::OnceLock;
use std::time::Instant;

use sudoqed::format::{Format, Writer};
use sudoqed::generate::{Batch, GenerateOptions, Generated, Generator, Refusal, Symmetry, Variant};
use sudoqed::logic::{Level, Technique};
use sudoqed::text;

use crate::language::{language, say};
use crate::ordered::in_order;
use crate::output::{Exit, Out, complain, refuse};
use crate::pace::Pace;
use crate::printer::Printer;
use crate::rare::RareSearch;
use crate::terminal::grid;
use crate::values::{box_shape, one_of, technique};
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoqed generate --level hard --symmetry rotate-180
  sudoqed generate --count 50 --level easy --seed 7 --to line
  sudoqed generate --count 10 --level easy,medium,hard
  sudoqed generate --technique swordfish
  sudoqed generate --clues 17
  sudoqed generate --min-rating 11
  sudoqed generate --variant killer,diagonal --json")]
pub(crate) struct Generate {
    /// How many puzzles, all different
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same puzzles, anywhere [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The format to write [default: a grid on a terminal; otherwise line, or json where a line cannot hold it]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::id), conflicts_with = "json")]
    to: Option<Format>,

    #[command(flatten)]
    puzzles: PuzzleArgs,

    #[command(flatten)]
    work: Work,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzles")]
struct PuzzleArgs {
    /// The side of the grid, from 1 to 64 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// A box's rows and columns, such as 3x2 [default: the squarest]
    #[arg(long = "box", value_name = "ROWSxCOLUMNS", value_parser = box_shape)]
    box_shape: Option<[usize; 2]>,

    /// Changes to the classic rules, which combine
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(Variant::ALL, Variant::id))]
    variant: Vec<Variant>,

    /// The level that `sudoqed rate` must give. A list gives --count of each, with no two from one solution
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(&Level::ALL[..], Level::id))]
    level: Vec<Level>,

    /// The lowest rating, on Sukaku Explainer's scale
    #[arg(long, value_name = "RATING")]
    min_rating: Option<f64>,

    /// The highest rating
    #[arg(long, value_name = "RATING")]
    max_rating: Option<f64>,

    /// A technique that the puzzle must need, with nothing harder; `sudoqed techniques` lists them
    #[arg(long, value_parser = technique(), hide_possible_values = true)]
    technique: Option<Technique>,

    /// The symmetry of the clues [default: none]
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::id))]
    symmetry: Option<Symmetry>,

    /// The number of clues, or a range such as 28-32
    #[arg(long, value_name = "N", value_parser = clue_range)]
    clues: Option<(usize, usize)>,

    /// Where the clues stand: a character for each cell, with . for a blank
    #[arg(long, value_name = "CELLS", allow_hyphen_values = true)]
    pattern: Option<String>,

    /// Leave no clue that could go
    #[arg(long)]
    minimal: bool,

    /// The share of the cells to leave blank
    #[arg(long, value_name = "PERCENT")]
    remove: Option<f64>,

    /// Blank cells without testing that one solution is left
    #[arg(long)]
    allow_multiple: bool,

    /// About how long to look for each puzzle before settling for the nearest. Unlike --timeout, it is counted in work,
    /// so a seed still repeats [default: 10 for a 9x9, up to 60; 600 for a rating above 10]
    #[arg(long, value_name = "SECONDS")]
    patience: Option<u32>,
}

impl PuzzleArgs {
    fn options(&self, seed: u64) -> GenerateOptions {
        let mut options = GenerateOptions::default();
        options.size = self.size;
        options.box_shape = self.box_shape;
        options.variant = self.variant.clone();
        options.technique = self.technique;
        options.language = language().clone();
        options.min_rating = self.min_rating;
        options.max_rating = self.max_rating;
        options.symmetry = self.symmetry.unwrap_or_default();
        options.pattern = self.pattern.clone();
        (options.min_clues, options.max_clues) = self.clues.unzip();
        options.minimal = self.minimal;
        options.remove = self.remove;
        options.allow_multiple = self.allow_multiple;
        options.patience = self.patience;
        options.seed = seed;
        options
    }

    fn fits_a_line(&self) -> bool {
        self.variant.is_empty() && self.box_shape.is_none()
    }
}

impl Generate {
    pub(super) fn run(self, json: bool) -> Exit {
        // A seed of 53 bits also fits a JavaScript number.
        let seed = match self.seed.map_or_else(|| getrandom::u64().map(|seed| seed >> 11), Ok) {
            Ok(seed) => seed,
            Err(error) => return refuse(say(&text!("cli-no-seed", cause = error.to_string()))),
        };
        let (generators, mut batch) = match Generator::for_levels(&self.puzzles.options(seed), &self.puzzles.level) {
            Ok(checked) => checked,
            Err(refusal) => return refuse(say(&refusal.text())),
        };
        let is_watched = std::io::stdout().is_terminal();
        if is_watched && self.seed.is_none() {
            complain("note", &say(&text!("cli-seed", seed = seed.to_string())));
        }
        let format = match (self.to, self.puzzles.fits_a_line()) {
            (None, true) if !json && !is_watched => Some(Format::Line),
            (None, false) if !json => Some(Format::Json),
            (format, _) => format,
        };
        let mut printer = Printer::new(self.count.checked_mul(generators.len() as u64), format.map(Writer::new));
        let rare = generators.iter().any(Generator::is_rare).then(|| RareSearch::new(printer.status()));
        let mut take = |made: Vec<Generated>| {
            let mut print = |piece| printer.print(piece);
            let out = &mut Out::new(&mut print);
            for generated in made {
                tell(generated, json, format.is_some(), out);
            }
        };
        let make = |next, generator| self.make(generator, rare.as_ref(), next, &mut batch, &mut take);
        let refusal = generators.iter().try_fold(0, make).err();
        let is_interrupted = rare.is_some_and(|rare| rare.is_interrupted());
        let exit = printer.finish().max(if is_interrupted { Exit::Unanswered } else { Exit::Answered });
        refusal.map_or(exit, |refusal| {
            complain("error", &say(&refusal.text()));
            Exit::Unanswered
        })
    }

    /// Goes through the indices from `next` on, in rounds, since a repeat calls for one more. Gives the first unused one.
    fn make(
        &self,
        generator: &Generator,
        rare: Option<&RareSearch>,
        mut next: u64,
        batch: &mut Batch,
        take: &mut dyn FnMut(Vec<Generated>),
    ) -> Result<u64, Refusal> {
        let mut made = 0;
        let (pace, refusal) = (Pace::between(1, 256), OnceLock::new());
        let goes_on = || refusal.get().is_none() && !rare.is_some_and(RareSearch::is_interrupted);
        while made < self.count && goes_on() {
            let round = next..next.saturating_add(self.count - made);
            next = round.end;
            let at_once = self.work.threads().min((round.end - round.start).try_into().unwrap_or(usize::MAX));
            let one = |index| match rare {
                Some(rare) => rare.puzzle(generator, index, self.work.threads() / at_once, self.work.deadline()),
                None => self.work.timed(|budget| generator.puzzle(index, budget)),
            };
            in_order(
                at_once,
                |hand_out| {
                    let mut start = round.start;
                    while start < round.end && goes_on() {
                        let end = round.end.min(start + pace.puzzles() as u64);
                        hand_out(std::mem::replace(&mut start, end)..end);
                    }
                },
                |indices: Range<u64>, send| {
                    let start = Instant::now();
                    let results: Vec<_> = indices.take_while(|_| goes_on()).map(one).collect();
                    pace.record(results.len(), start.elapsed());
                    send(results);
                },
                |results| {
                    let mut fresh = Vec::new();
                    for result in results.into_iter().take_while(|_| refusal.get().is_none()) {
                        match result.and_then(|generated| Ok(batch.admit(&generated)?.then_some(generated))) {
                            Ok(generated) => fresh.extend(generated),
                            Err(reason) => drop(refusal.set(reason)),
                        }
                    }
                    made += fresh.len() as u64;
                    take(fresh);
                },
            );
        }
        refusal.into_inner().map_or(Ok(next), Err)
    }
}

/// A number, or two with a dash between them.
fn clue_range(text: &str) -> Result<(usize, usize), &'static str> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let range = least.trim().parse().ok().zip(most.trim().parse().ok());
    range.ok_or("give a number of clues, such as 30, or a range, such as 28-32")
}

fn tell(generated: Generated, json: bool, has_writer: bool, out: &mut Out) {
    out.piece.puzzles += 1;
    out.piece.advance += 1;
    if json {
        out.json(&generated);
    } else if has_writer {
        out.puzzle(generated.puzzle);
    } else {
        out.text(&grid(&generated.puzzle, generated.puzzle.givens(), Format::Grid));
    }
    if let Some(shortfall) = generated.shortfall {
        out.exit(Exit::Unanswered);
        out.warn(shortfall);
    }
}
