//! Rating a variant by the path that `explain` proves. The scale's own finders have no proofs, and hold only for rows, columns and boxes.

use super::findings::Tenths;
use super::scale::{self, Score};
use crate::logic::{Family, Level, LogicOptions, Technique, explain_without_words};
use crate::{Budget, Puzzle};

/// The rating of the hardest step. None if the steps do not solve the puzzle.
pub(super) fn score(puzzle: &Puzzle, budget: &mut Budget) -> Option<Score> {
    // The scale rates what the exotic patterns would save: the nets that take their place.
    let rated = Technique::ALL.iter().copied().filter(|technique| technique.family() != Family::Exotic);
    let options = LogicOptions { techniques: Some(rated.collect()), ..LogicOptions::default() };
    let path = explain_without_words(puzzle, &options, budget);
    let techniques = || path.steps.iter().map(|step| step.technique);
    let among_first = |count: usize| techniques().take(count).map(rating).max().unwrap_or(0);
    let before_placing = path.steps.iter().take_while(|step| step.placements.is_empty()).count();
    let [rating, pearl, diamond] = [usize::MAX, before_placing + 1, 1].map(among_first);
    let last_resort = techniques().fold(Technique::ForcingChain, Technique::max);
    path.solved.then_some(Score { rating, pearl, diamond, last_resort })
}

/// A technique that is no row of the scale gets the least rating of the row that would take its place.
fn rating(technique: Technique) -> Tenths {
    scale::taught(technique).unwrap_or(match (technique, technique.family(), technique.level()) {
        (Technique::LastInCage, ..) => 10,
        (Technique::CageCombination | Technique::ConstraintFit, ..) => 24,
        (Technique::CommonPeer | Technique::CageDigit | Technique::ConstraintDigit, ..) => 29,
        (Technique::InnieOutie, ..) => 31,
        (Technique::LargeFit | Technique::TrappedDigit, ..) => 35,
        (Technique::LawOfLeftovers, ..) => 39,
        (Technique::LargeInnieOutie, ..) => 49,
        (Technique::ShortConstraintChain, ..) => 48,
        (Technique::ConstraintChain, ..) => 72,
        (Technique::Bug, ..) => 56,
        (Technique::ForcingChain, ..) => 80,
        (Technique::ForcingNet, ..) => 85,
        (Technique::NestedForcingNet, ..) => 95,
        (_, Family::Uniqueness, _) => 45,
        (_, Family::OneDigit, Level::Hard) => 40,
        (_, _, Level::Hard) => 55,
        (_, Family::OneDigit, _) => 65,
        (_, Family::Chains, _) => 70,
        _ => 75,
    })
}
