//! The difficulty that was asked for.

use super::fit::{Fault, Fit, TOO_EASY, at_level, last_resort, needs};
use super::{GenerateOptions, Refusal};
use crate::draft::refuse;
use crate::grid::{Layout, Puzzle};
use crate::logic::{Level, Technique};
use crate::rating::score;
use crate::{Budget, OutOfBudget};

/// The ends of Sukaku Explainer's scale on a 9x9, and its ratings of the hardest single and the easiest other step.
const LOWEST: u16 = 10;
const HIGHEST: u16 = 119;
const NAKED_SINGLE: u16 = 23;
const DIRECT_POINTING: u16 = 17;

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
            let (name, own) = (technique.name(), technique.level());
            if !(technique.applies_to(layout) || gains_constraints && technique.may_need_constraints()) {
                return refuse(format!("{name} cannot occur in this kind of {size}x{size} puzzle"));
            }
            if let Some(level) = level.filter(|&level| level < own || level > own.max(Level::Easy)) {
                return refuse(format!("a puzzle whose hardest step is {name} is {own}, not {level}"));
            }
            level = level.or((own > Level::Easy).then_some(own));
        }
        let ratings = Self::ratings(options)?;

        let [least, most] = ratings.unwrap_or([LOWEST, HIGHEST]);
        let beyond_singles = level > Some(Level::Easy);
        if layout.has_only_houses() && !gains_constraints {
            let has_only_singles = size < 4 || (size == 4 && layout.houses().len() == 12 && layout.is_plain());
            if has_only_singles && (beyond_singles || least > NAKED_SINGLE) {
                return refuse(format!("singles solve every {size}x{size} puzzle, so none is harder than easy"));
            }
            if level.is_some() && !beyond_singles && least > NAKED_SINGLE {
                return refuse(format!("a puzzle that singles solve is rated {} at most", tenths(NAKED_SINGLE)));
            }
            if beyond_singles && most < DIRECT_POINTING {
                return refuse(format!(
                    "a puzzle that needs more than singles is rated {} at least",
                    tenths(DIRECT_POINTING)
                ));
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
            return refuse(format!("ratings run from {} to {}", tenths(LOWEST), tenths(HIGHEST)));
        }
        if range[0] > range[1] {
            return refuse("no rating lies between the lowest and the highest that were asked for");
        }
        Ok(Some(range))
    }

    pub(super) fn is_any(&self) -> bool {
        self.level.is_none() && self.technique.is_none() && self.ratings.is_none()
    }

    pub(super) fn is_only_easy(&self) -> bool {
        self.level.is_some_and(|level| level <= Level::Easy) && self.technique.is_none() && self.ratings.is_none()
    }

    /// Of how many first drafts only the one that looks hardest is worth grading.
    pub(super) fn shortlist(&self) -> usize {
        let least = self.ratings.map_or(0, |[least, _]| least);
        if least >= 75 || self.level == Some(Level::Extreme) || self.technique > Some(Technique::Aic) { 12 } else { 1 }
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
    pub(super) fn shortfall(&self, fit: &Fit) -> String {
        let name = self.technique.map_or("", Technique::name);
        let (wanted, [least, most]) = (self.level.map_or("", Level::id), self.ratings.unwrap_or_default());
        match (fit.fault, fit.level) {
            (Fault::Level, Some(level)) => format!("is {level}, not {wanted}"),
            (Fault::Level, None) => format!("is harder than {}", if name.is_empty() { wanted } else { name }),
            (Fault::Screened, _) => format!("is easier than {wanted}"),
            (Fault::Unneeded, _) => format!("does not need {name}"),
            (Fault::Preceded(easier), _) => {
                format!("offers {name}, but {} comes first and does as well", easier.name())
            }
            (Fault::NeedsMore, _) => format!("needs harder techniques as well as {name}"),
            (Fault::Rating(Some(rating)), _) => format!("is rated {}, below {}", tenths(rating), tenths(least)),
            (Fault::Rating(None), _) => format!("is rated above {}", tenths(most)),
        }
    }
}
