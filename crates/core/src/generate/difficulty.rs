//! The difficulty that was ordered, and how far a puzzle is from it.

use super::order::refuse;
use super::{GenerateOptions, Refusal};
use crate::grid::{Board, Layout, Puzzle};
use crate::logic::{Family, Grade, Level, LogicOptions, Position, Technique, advance, explain, grade};
use crate::rating::score;
use crate::{Budget, OutOfBudget};

/// The ends of Sukaku Explainer's scale on a 9x9, and its ratings of the hardest single and the easiest other step.
const LOWEST: u16 = 10;
const HIGHEST: u16 = 119;
const NAKED_SINGLE: u16 = 23;
const DIRECT_POINTING: u16 = 17;

/// What any puzzle that is too easy misses by, at least. One that is too hard is nearer: more clues will mend it.
const TOO_EASY: u32 = 1 << 16;

/// These few solve most puzzles that are not extreme, far sooner than the whole catalogue does.
const SCREEN: [Technique; 7] = [
    Technique::HiddenSingleBox,
    Technique::HiddenSingleLine,
    Technique::NakedSingle,
    Technique::Pointing,
    Technique::NakedPair,
    Technique::Aic,
    Technique::AlsAic,
];

/// A level, a technique and a range of ratings, any of which may be left open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Difficulty {
    /// With a technique, this is its level, unless it is a single.
    pub(super) level: Option<Level>,
    technique: Option<Technique>,
    /// In tenths.
    ratings: Option<[u16; 2]>,
}

/// How a puzzle compares with the difficulty that was ordered.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fit {
    /// 0 if it is as ordered. Lower is nearer, also among puzzles of one level, which gives the climb its slope.
    pub(super) miss: u32,
    /// Its level, unless that is above the one ordered.
    pub(super) level: Option<Level>,
    /// How many of the easier techniques may go first, with the one ordered still getting its turn.
    rung: usize,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, Default)]
enum Fault {
    #[default]
    Level,
    /// A few of the techniques below the extreme ones solve it.
    Screened,
    Unneeded,
    /// The technique applies, but so does this easier one, which does away with it.
    Forestalled(Technique),
    NeedsMore,
    Rating(Option<u16>),
}

impl Fit {
    pub(super) fn is_too_hard(&self) -> bool {
        (1..TOO_EASY).contains(&self.miss)
    }
}

fn tenths(rating: u16) -> String {
    format!("{}.{}", rating / 10, rating % 10)
}

fn only(techniques: Vec<Technique>) -> LogicOptions {
    LogicOptions { techniques: Some(techniques), ..LogicOptions::default() }
}

impl Difficulty {
    pub(super) fn new(options: &GenerateOptions, layout: &Layout) -> Result<Self, Refusal> {
        let (size, mut level) = (layout.size(), options.level);
        if let Some(technique) = options.technique {
            let (name, own) = (technique.name(), technique.level());
            if !technique.applies_to(layout) {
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
        if layout.cages().is_empty() {
            let has_only_singles =
                size < 4 || (size == 4 && layout.houses().len() == 12 && layout.rules().regions.is_none());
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

    /// Of how many first drafts the toughest-looking is worth grading.
    pub(super) fn shortlist(&self) -> usize {
        let least = self.ratings.map_or(0, |[least, _]| least);
        if least >= 75 || self.level == Some(Level::Extreme) || self.technique > Some(Technique::Aic) { 12 } else { 1 }
    }

    /// Compares a puzzle with the order. Where it is plainly further off than `best`, its miss is only a bound.
    pub(super) fn fit(&self, puzzle: &Puzzle, best: Option<&Fit>, budget: &mut Budget) -> Result<Fit, OutOfBudget> {
        let mut fit = match (self.technique, self.level) {
            (Some(technique), _) if technique.family() == Family::LastResorts => {
                last_resort(technique, puzzle, budget)?
            }
            (Some(technique), _) => needs(technique, puzzle, best.map_or(0, |best| best.rung), budget)?,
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
            (Fault::Forestalled(easier), _) => {
                format!("offers {name}, but {} comes first and does as well", easier.name())
            }
            (Fault::NeedsMore, _) => format!("needs harder techniques as well as {name}"),
            (Fault::Rating(Some(rating)), _) => format!("is rated {}, below {}", tenths(rating), tenths(least)),
            (Fault::Rating(None), _) => format!("is rated above {}", tenths(most)),
        }
    }
}

/// The harder its hardest step, and the more kinds of step it takes, the nearer a puzzle is to the next level.
fn too_easy(grade: &Grade) -> u32 {
    let hardest = grade.techniques.last().map_or(0, |&hardest| hardest as usize);
    2 * TOO_EASY - (hardest + 4 * grade.techniques.len()) as u32
}

fn at_level(wanted: Level, puzzle: &Puzzle, budget: &mut Budget) -> Result<Fit, OutOfBudget> {
    if wanted == Level::Extreme {
        let screened = grade(puzzle, &only(SCREEN.to_vec()), Level::Expert, budget)?;
        if screened.blanks == 0 {
            return Ok(Fit { miss: too_easy(&screened) + TOO_EASY, fault: Fault::Screened, ..Fit::default() });
        }
    }
    let grade = grade(puzzle, &LogicOptions::default(), wanted, budget)?;
    let miss = match grade.level {
        Some(level) if level == wanted => 0,
        Some(_) => too_easy(&grade),
        None => 1 + grade.blanks as u32,
    };
    Ok(Fit { miss, level: grade.level, ..Fit::default() })
}

/// Rare patterns are reached by a ladder: at first the technique need only apply where singles are stuck, and then where
/// ever more of the easier techniques are. Rungs below `lowest` are not looked at.
fn needs(technique: Technique, puzzle: &Puzzle, lowest: usize, budget: &mut Budget) -> Result<Fit, OutOfBudget> {
    let before = Technique::ALL.iter().copied().take_while(|&easier| easier < technique);
    let easier: Vec<Technique> = before.filter(|easier| easier.applies_to(puzzle.layout())).collect();
    let lowest = lowest.max(easier.iter().take_while(|easier| easier.level() <= Level::Easy).count());
    let start = Board::new(puzzle);
    let mut position = Position::new(start.clone(), Some(start.clone()));
    let (mut reached, mut rung) = (lowest, None);
    while position.board.blanks() > 0 {
        budget.spend(start.digits().len() as u64)?;
        if easier[..reached].iter().any(|&easier| advance(easier, &mut position, budget)) {
            continue;
        }
        let applies = advance(technique, &mut Position::new(position.board.clone(), Some(start.clone())), budget);
        // Once it has lost its turn it seldom gets another, and the harder techniques are slow to try.
        if !applies && rung.is_none() && technique.level() > Level::Hard && lowest > easier.len() / 2 {
            break;
        }
        let next = (reached..easier.len()).find(|&next| advance(easier[next], &mut position, budget));
        rung = applies.then(|| next.unwrap_or(easier.len())).or(rung);
        let Some(next) = next else { break };
        reached = next + 1;
    }
    budget.spend(0)?;
    let is_stuck = position.board.blanks() > 0;
    let mut fit = Fit { miss: 3 * TOO_EASY, rung: rung.unwrap_or(0), level: None, fault: Fault::Unneeded };
    match rung {
        // A single that more clues would bring about.
        None if is_stuck && technique.level() <= Level::Easy => fit.miss = TOO_EASY - 1,
        None => {}
        Some(rung) if rung < easier.len() => {
            (fit.miss, fit.fault) = (2 * TOO_EASY - rung as u32, Fault::Forestalled(easier[rung]))
        }
        Some(_) => {
            let techniques = only(easier.into_iter().chain([technique]).collect());
            let grade = grade(puzzle, &techniques, technique.level().max(Level::Easy), budget)?;
            let fault = if grade.blanks > 0 { Fault::NeedsMore } else { Fault::Level };
            fit = Fit { miss: grade.blanks as u32, level: grade.level, fault, ..fit };
        }
    }
    Ok(fit)
}

/// Grading stops short of the last resorts, so only the path itself tells which of them a puzzle needs.
fn last_resort(technique: Technique, puzzle: &Puzzle, budget: &mut Budget) -> Result<Fit, OutOfBudget> {
    let fit = at_level(Level::Extreme, puzzle, budget)?;
    if fit.miss > 0 {
        return Ok(Fit { miss: fit.miss + TOO_EASY, fault: Fault::Unneeded, ..fit });
    }
    let techniques = Technique::ALL.iter().copied().filter(|&easier| easier <= technique).collect();
    let path = explain(puzzle, &only(techniques), budget, &mut |_| {});
    budget.spend(0)?;
    if path.steps.iter().any(|step| step.technique == technique) {
        return Ok(Fit { miss: u32::from(!path.solved), fault: Fault::NeedsMore, ..fit });
    }
    let weight = |used: Technique| (used as u32 + 1).saturating_sub(Technique::ForcingChain as u32).pow(3);
    let strain: u32 = path.steps.iter().map(|step| weight(step.technique)).sum();
    let miss = if path.solved { 2 * TOO_EASY - strain.min(TOO_EASY) } else { 2 };
    Ok(Fit { miss, fault: Fault::Unneeded, ..fit })
}
