//! How far a puzzle is from a level, or from needing a technique.

use crate::grid::{Board, Puzzle};
use crate::logic::{Grade, Level, LogicOptions, Position, Technique, advance, explain_without_words, grade};
use crate::{Budget, OutOfBudget};

/// What any puzzle that is too easy misses by, at least. One that is too hard is nearer: more clues will fix it.
pub(super) const TOO_EASY: u32 = 1 << 16;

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

/// How a puzzle compares with the difficulty that was asked for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fit {
    /// 0 for a match. Lower is nearer, also among puzzles of one level, so that the local search has a direction.
    pub(super) miss: u32,
    /// Its level, unless that is above the one asked for.
    pub(super) level: Option<Level>,
    /// How many of the easier techniques may go first, with the one asked for still applying.
    pub(super) rank: usize,
    pub(super) fault: Fault,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Fault {
    #[default]
    Level,
    /// A few of the techniques below the extreme ones solve it.
    Screened,
    Unneeded,
    /// The technique applies, but so does this easier one, which does away with it.
    Preceded(Technique),
    NeedsMore,
    Rating(Option<u16>),
}

impl Fit {
    pub(super) fn rating(&self) -> Option<f64> {
        let Fault::Rating(tenths) = self.fault else { return None };
        tenths.map(|tenths| f64::from(tenths) / 10.0)
    }

    pub(super) fn is_too_hard(&self) -> bool {
        (1..TOO_EASY).contains(&self.miss)
    }
}

fn only(techniques: Vec<Technique>) -> LogicOptions {
    LogicOptions { techniques: Some(techniques), ..LogicOptions::default() }
}

/// The harder its hardest step, and the more kinds of step it takes, the nearer a puzzle is to the next level.
fn too_easy(grade: &Grade) -> u32 {
    let hardest = grade.techniques.last().map_or(0, |&hardest| hardest as usize);
    2 * TOO_EASY - (hardest + 4 * grade.techniques.len()) as u32
}

pub(super) fn at_level(wanted: Level, puzzle: &Puzzle, budget: &mut Budget) -> Result<Fit, OutOfBudget> {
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

/// Rare patterns are reached in stages: at first the technique need only apply where singles are stuck, and then where
/// more and more of the easier techniques are stuck too. Ranks below `lowest` are not looked at.
pub(super) fn needs(
    technique: Technique,
    puzzle: &Puzzle,
    lowest: usize,
    budget: &mut Budget,
) -> Result<Fit, OutOfBudget> {
    let before = Technique::ALL.iter().copied().take_while(|&easier| easier < technique);
    let easier: Vec<Technique> = before.filter(|easier| easier.applies_to(puzzle.layout())).collect();
    let lowest = lowest.max(easier.iter().take_while(|easier| easier.level() <= Level::Easy).count());
    let start = Board::new(puzzle);
    let mut position = Position::new(start.clone(), Some(start.clone()));
    let (mut reached, mut rank) = (lowest, None);
    while position.board.blanks() > 0 {
        budget.spend(start.digits().len() as u64)?;
        if easier[..reached].iter().any(|&easier| advance(easier, &mut position, budget)) {
            continue;
        }
        let applies = advance(technique, &mut Position::new(position.board.clone(), Some(start.clone())), budget);
        // Once it has lost its turn it seldom gets another, and the harder techniques are slow to try.
        if !applies && rank.is_none() && technique.level() > Level::Hard && lowest > easier.len() / 2 {
            break;
        }
        let next = (reached..easier.len()).find(|&next| advance(easier[next], &mut position, budget));
        rank = applies.then(|| next.unwrap_or(easier.len())).or(rank);
        let Some(next) = next else { break };
        reached = next + 1;
    }
    budget.spend(0)?;
    let is_stuck = position.board.blanks() > 0;
    let mut fit = Fit { miss: 3 * TOO_EASY, rank: rank.unwrap_or(0), level: None, fault: Fault::Unneeded };
    match rank {
        // A single that more clues would bring about.
        None if is_stuck && technique.level() <= Level::Easy => {
            fit.miss = TOO_EASY / 2 + position.board.blanks() as u32
        }
        None => {}
        Some(rank) if rank < easier.len() => {
            (fit.miss, fit.fault) = (2 * TOO_EASY - rank as u32, Fault::Preceded(easier[rank]))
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
pub(super) fn last_resort(technique: Technique, puzzle: &Puzzle, budget: &mut Budget) -> Result<Fit, OutOfBudget> {
    let fit = at_level(Level::Extreme, puzzle, budget)?;
    if fit.miss > 0 {
        return Ok(Fit { miss: fit.miss + TOO_EASY, fault: Fault::Unneeded, ..fit });
    }
    let techniques = Technique::ALL.iter().copied().filter(|&easier| easier <= technique).collect();
    let path = explain_without_words(puzzle, &only(techniques), budget);
    budget.spend(0)?;
    if path.steps.iter().any(|step| step.technique == technique) {
        return Ok(Fit { miss: u32::from(!path.solved), fault: Fault::NeedsMore, ..fit });
    }
    let weight = |used: Technique| (used as u32 + 1).saturating_sub(Technique::ForcingChain as u32).pow(3);
    let weight_used: u32 = path.steps.iter().map(|step| weight(step.technique)).sum();
    let miss = if path.solved { 2 * TOO_EASY - weight_used.min(TOO_EASY) } else { 2 };
    Ok(Fit { miss, fault: Fault::Unneeded, ..fit })
}
