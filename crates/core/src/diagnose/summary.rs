//! A diagnosis in a sentence or two.

use super::{Diagnosis, NamedRule, RuleFindings, Spot};
use crate::grid::Extras;
use crate::language::Text;
use crate::logic::{Mistake, MistakeKind};
use crate::search::Status;
use crate::{Puzzle, text};

/// The most rules that a sentence names.
const MOST_NAMED: usize = 6;

/// Such as "the 3 cage at r1c1 and the 4 cage at r1c3".
fn names(rules: &[NamedRule]) -> Text {
    let shown = if rules.len() > MOST_NAMED { MOST_NAMED - 1 } else { rules.len() };
    let rest = (shown < rules.len()).then(|| text!("diagnosis-other-rules", count = rules.len() - shown));
    Text::and(rules[..shown].iter().map(|rule| rule.name.clone()).chain(rest))
}

impl Diagnosis {
    /// Fills in the words. `by_known_rules` is the status without the setter's written rules and drawings.
    pub(super) fn summarise(&mut self, puzzle: &Puzzle, by_known_rules: Status, miscount: Option<Text>) {
        let whole = |verdict: Text| (verdict.clone(), verdict);
        let (verdict, detail) = match (self.status, &self.suspects[..]) {
            (status, _) if status != by_known_rules => whole(Extras::unsettled()),
            (Status::None, [Spot { row, column }]) if self.complete && self.mistakes.is_empty() => {
                let suspect = text!("diagnosis-one-suspect", cell = format!("r{row}c{column}"));
                (Text::sentences([text!("no-solution"), suspect.clone()]), suspect)
            }
            (Status::None, _) if self.conflict.is_empty() && self.mistakes.is_empty() => whole(self.rules_at_fault()),
            (Status::None, _) => {
                let cause = self.digits_at_fault(puzzle);
                (text!("diagnosis-no-solution", cause), cause)
            }
            (Status::Multiple, _) => whole(self.several_solutions()),
            (Status::Unique, _) => whole(self.one_solution()),
            _ => whole(text!("diagnosis-no-time")),
        };
        let (language, rules) = (puzzle.language(), self.about_rules());
        let miscount = miscount.map(|miscount| text!("diagnosis-miscount", miscount));
        self.miscount = miscount.as_ref().map(|miscount| language.say(miscount));
        self.summary = language.say(&Text::sentences([verdict, miscount.unwrap_or_default(), rules.clone()]));
        self.detail = language.sentences(&Text::sentences([detail, rules]));
    }

    fn digits_at_fault(&self, puzzle: &Puzzle) -> Text {
        let count = self.conflict.len();
        let entries = self.mistakes.iter().map(|Mistake { row, column, .. }| format!("r{row}c{column}").into());
        let cells = Text::commas(entries);
        match &self.mistakes[..] {
            [] if puzzle.without_progress().clashes().is_empty() => text!("diagnosis-conflict", count),
            [] => text!("diagnosis-clash", count),
            [first, _, ..] if first.kind != MistakeKind::WrongDigit => text!("diagnosis-conflicting-entries", cells),
            _ => text!("diagnosis-wrong-entries", cells),
        }
    }

    fn rules_at_fault(&self) -> Text {
        match self.rules.as_ref().map_or(&[][..], |rules| &rules.conflict) {
            [] => text!("diagnosis-regions-at-fault"),
            all => text!("diagnosis-rules-at-fault", rules = names(all)),
        }
    }

    fn several_solutions(&self) -> Text {
        let verdict = match self.open.len() {
            0 => text!("diagnosis-several"),
            count => text!("diagnosis-several-in-cells", count, exact = self.complete),
        };
        let fewest = self.fixes.iter().filter(|fix| fix.remove.is_empty()).map(|fix| fix.add.len()).min();
        Text::sentences([verdict].into_iter().chain(fewest.map(|count| text!("diagnosis-clues-to-add", count))))
    }

    fn one_solution(&self) -> Text {
        match self.redundant.len() {
            0 if self.complete => text!("diagnosis-minimal"),
            0 => text!("one-solution"),
            count => text!("diagnosis-redundant-clues", count, exact = self.complete),
        }
    }

    /// What there is to add about the cages and constraints, if anything.
    fn about_rules(&self) -> Text {
        let Some(RuleFindings { conflict, redundant, complete }) = &self.rules else { return Text::default() };
        match &redundant[..] {
            [] if conflict.is_empty() || self.conflict.is_empty() => Text::default(),
            [] => text!("diagnosis-conflict-with", rules = names(conflict)),
            [only] => text!("diagnosis-redundant-rule", rule = only.name),
            several => text!("diagnosis-redundant-rules", count = several.len(), exact = complete),
        }
    }
}
