//! The difficulty that was asked for.

use super::fit::{Fault, Fit, TOO_EASY, at_level, last_resort, needs};
use super::{GenerateOptions, Refusal};
use crate::draft::refuse;
use crate::grid::{Layout, Puzzle};
use crate::language::Text;
use crate::logic::{Level, Technique};
use crate::rating::score;
use crate::text;
use crate::{Budget, OutOfBudget};

/// The ends of Sukaku Explainer's scale on a 9x9, and its ratings of the hardest single and the easiest other step.
const LOWEST: u16 = 10;
const HIGHEST: u16 = 119;
const NAKED_SINGLE: u16 = 23;
const DIRECT_POINTING: u16 = 17;

/// Local search does not reach this rating in good time.
const RARE: u16 = 92;

/// A level, a technique and a range of ratings, any of which may be left open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Difficulty {
    /// With a technique, this is its level, unless it is a single.
    pub(super) level: Option<Level>,
    technique: Option<Technique>,
    /// In tenths.
    ratings: Option<[u16; 2]>,
}

fn tenths(rating: u16) -> String {
    format!("{}.{}", rating / 10, rating % 10)
}

impl Difficulty {
    /// With `gains_constraints`, the puzzles will have more rules than the layout shows.
    pub(super) fn new(options: &GenerateOptions, layout: &Layout, gains_constraints: bool) -> Result<Self, Refusal> {
        let (size, mut level) = (layout.size(), options.level);
        if let Some(technique) = options.technique {
            let (name, own) = (technique.text(), technique.level());
            if !(technique.applies_to(layout) || gains_constraints && technique.may_need_constraints()) {
                return refuse(text!("generate-technique-absent", technique = name, size));
            }
            if let Some(level) = level.filter(|&level| level < own || level > own.max(Level::Easy)) {
                return refuse(text!(
                    "generate-technique-level",
                    technique = name,
                    own = own.text(),
                    wanted = level.text()
                ));
            }
            level = level.or((own > Level::Easy).then_some(own));
        }
        let ratings = Self::ratings(options)?;

        let [least, most] = ratings.unwrap_or([LOWEST, HIGHEST]);
        let beyond_singles = level > Some(Level::Easy);
        if layout.has_only_houses() && !gains_constraints {
            let has_only_singles = size < 4 || (size == 4 && layout.houses().len() == 12 && layout.is_plain());
            if has_only_singles && (beyond_singles || least > NAKED_SINGLE) {
                return refuse(text!("generate-only-singles", size));
            }
            if level.is_some() && !beyond_singles && least > NAKED_SINGLE {
                return refuse(text!("generate-singles-rating", rating = tenths(NAKED_SINGLE)));
            }
            if beyond_singles && most < DIRECT_POINTING {
                return refuse(text!("generate-beyond-singles-rating", rating = tenths(DIRECT_POINTING)));
            }
        }
        Ok(Self { level, technique: options.technique, ratings })
    }

    fn ratings(options: &GenerateOptions) -> Result<Option<[u16; 2]>, Refusal> {
        if options.min_rating.is_none() && options.max_rating.is_none() {
            return Ok(None);
        }
        let (least, most) = (options.min_rating.unwrap_or(0.0), options.max_rating.unwrap_or(f64::INFINITY));
        // Rounded inwards, with room for the error of a decimal fraction.
        let range = [(least * 10.0 + 0.999) as u16, (most * 10.0 + 0.001) as u16];
        if least.is_nan() || range[0] > HIGHEST || range[1] < LOWEST {
            return refuse(text!("generate-rating-scale", lowest = tenths(LOWEST), highest = tenths(HIGHEST)));
        }
        if range[0] > range[1] {
            return refuse(text!("generate-empty-rating-range"));
        }
        Ok(Some(range))
    }

    pub(super) fn is_any(&self) -> bool {
        self.level.is_none() && self.technique.is_none() && self.ratings.is_none()
    }

    pub(super) fn is_only_easy(&self) -> bool {
        self.level.is_some_and(|level| level <= Level::Easy) && self.technique.is_none() && self.ratings.is_none()
    }

    /// In tenths.
    pub(super) fn least_rating(&self) -> u16 {
        self.ratings.map_or(0, |[least, _]| least)
    }

    /// Whether it takes one of the very hardest puzzles.
    pub(super) fn is_rare(&self) -> bool {
        let allows_nets = self.level.is_none_or(|level| level == Level::Extreme)
            && self.technique.is_none_or(|technique| technique >= Technique::ForcingNet);
        allows_nets && self.least_rating() >= RARE || self.technique == Some(Technique::NestedForcingNet)
    }

    /// Of how many first drafts only the one that looks hardest is worth grading.
    pub(super) fn shortlist(&self) -> usize {
        if self.least_rating() >= 75 || self.level == Some(Level::Extreme) || self.technique > Some(Technique::Aic) {
            12
        } else {
            1
        }
    }

    /// Compares a puzzle with this difficulty. Where it is plainly further off than `best`, its miss is only a bound.
    pub(super) fn fit(&self, puzzle: &Puzzle, best: Option<&Fit>, budget: &mut Budget) -> Result<Fit, OutOfBudget> {
        let mut fit = match (self.technique, self.level) {
            (Some(technique), _) if technique.level() == Level::Extreme => last_resort(technique, puzzle, budget)?,
            (Some(technique), _) => needs(technique, puzzle, best.map_or(0, |best| best.rank), budget)?,
            (None, Some(level)) => at_level(level, puzzle, budget)?,
            (None, None) => Fit::default(),
        };
        // Singles are of two levels.
        if let (0, Some(wanted), Some(level)) = (fit.miss, self.level, fit.level) {
            fit.miss = if level < wanted { TOO_EASY } else { u32::from(level > wanted) };
        }
        if let Some([least, most]) = self.ratings {
            if fit.miss > 0 {
                fit.miss += u32::from(HIGHEST);
                return Ok(fit);
            }
            let rating = score(puzzle, most, budget);
            budget.spend(0)?;
            fit.fault = Fault::Rating(rating);
            fit.miss = rating.map_or(1, |rating| if rating < least { TOO_EASY + u32::from(least - rating) } else { 0 });
        }
        Ok(fit)
    }

    /// What is wrong with a puzzle that does not fit, to follow "it".
    pub(super) fn shortfall(&self, fit: &Fit) -> Text {
        let technique = self.technique.map(Technique::text).unwrap_or_default();
        let (wanted, [least, most]) =
            (self.level.map(Level::text).unwrap_or_default(), self.ratings.unwrap_or_default());
        match (fit.fault, fit.level) {
            (Fault::Level, Some(level)) => text!("generate-fault-level", level = level.text(), wanted),
            (Fault::Level, None) => {
                text!("generate-fault-harder", wanted = if technique.is_empty() { wanted } else { technique })
            }
            (Fault::Screened, _) => text!("generate-fault-easier", wanted),
            (Fault::Unneeded, _) => text!("generate-fault-unneeded", technique),
            (Fault::Preceded(easier), _) => {
                text!("generate-fault-preceded", technique, easier = easier.text())
            }
            (Fault::NeedsMore, _) => text!("generate-fault-needs-more", technique),
            (Fault::Rating(Some(rating)), _) => {
                text!("generate-fault-rated-below", rating = tenths(rating), least = tenths(least))
            }
            (Fault::Rating(None), _) => text!("generate-fault-rated-above", most = tenths(most)),
        }
    }
}
