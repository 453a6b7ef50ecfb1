use sudoqed::Puzzle;
use sudoqed::diagnose::{Diagnosis, Spot, diagnose};
use sudoqed::search::Status;
use sudoqed::text;

use crate::input::Puzzles;
use crate::language::say;
use crate::output::{Exit, Out};
use crate::terminal::{effect_text, title};
use crate::work::Work;

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  sudoqed diagnose 16...28.4...7.6.2..2.....37..7.8.....5..2..4.....7.9..83.....9..1.5.4...7.28....5")]
pub(crate) struct Diagnose {
    #[command(flatten)]
    puzzles: Puzzles,

    #[command(flatten)]
    work: Work,
}

impl Diagnose {
    pub(super) fn run(self, json: bool) -> Exit {
        self.puzzles.answer(self.work.threads(), json, |found, out| {
            let diagnosis = self.work.answering(out, |budget| diagnose(&found.puzzle, budget));
            if matches!(diagnosis.status, Status::None | Status::Unknown) {
                out.exit(Exit::Unanswered);
            }
            if json {
                out.json(&diagnosis);
            } else {
                out.text(&title(&found.puzzle));
                tell(&diagnosis, &found.puzzle, out);
            }
        })
    }
}

fn tell(diagnosis: &Diagnosis, puzzle: &Puzzle, out: &mut Out) {
    out.line(&diagnosis.summary);
    let Diagnosis { conflict, open, redundant, .. } = diagnosis;
    for (finding, spots) in [("conflict", conflict), ("open", open), ("redundant", redundant)] {
        let names: Vec<String> = spots.iter().map(|Spot { row, column }| format!("r{row}c{column}")).collect();
        if !names.is_empty() {
            out.line(format_args!("  {}", say(&text!("cli-diagnosed-cells", finding, cells = names.join(" ")))));
        }
    }
    if let Some(rules) = &diagnosis.rules {
        for (finding, rules) in [("conflict", &rules.conflict), ("redundant", &rules.redundant)] {
            let names: Vec<&str> = rules.iter().map(|rule| rule.mention.as_str()).collect();
            if !names.is_empty() {
                out.line(format_args!("  {}", say(&text!("cli-diagnosed-rules", finding, rules = names.join("; ")))));
            }
        }
    }
    for (fix, number) in diagnosis.fixes.iter().zip(1_usize..) {
        out.line(format_args!("  {}", say(&text!("cli-fix", number, reason = fix.reason))));
        // The sentence cuts a long list of clues short.
        if fix.reason.contains('…') {
            let removed = fix.remove.iter().map(|Spot { row, column }| format!("-r{row}c{column}"));
            let added = fix.add.iter().map(|clue| effect_text(puzzle, clue, "="));
            out.line(format_args!("    {}", removed.chain(added).collect::<Vec<_>>().join(" ")));
        }
    }
}
