//! A puzzle's level, found as fast as possible: no proofs, no words, and singles by the handful.

use super::position::Position;
use super::search::{Scope, Wanted};
use super::strategies::single;
use super::{Family, Level, LogicOptions, Technique, pipeline};
use crate::grid::{Board, Candidate, Digit, HouseKind, Puzzle};
use crate::{Budget, OutOfBudget};

/// How many easy singles count as "several".
const SEVERAL: usize = 3;

/// In a very easy puzzle, at most one move in this many has fewer on offer.
const RARELY: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Grade {
    /// None if the techniques up to the ceiling do not solve the puzzle.
    pub(crate) level: Option<Level>,
    /// The techniques that were used, easiest first. The last resorts are never run, so never listed.
    pub(crate) techniques: Vec<Technique>,
    /// The cells that were still empty when those techniques ran out.
    pub(crate) blanks: usize,
}

/// Grades a puzzle that is known to have one solution. One that everything below the last resorts leaves unsolved is
/// extreme, if the ceiling and the options allow those.
pub(crate) fn grade(
    puzzle: &Puzzle,
    options: &LogicOptions,
    ceiling: Level,
    budget: &mut Budget,
) -> Result<Grade, OutOfBudget> {
    grade_solved(&Board::new(puzzle), None, options, ceiling, budget)
}

/// The same, and several times as fast if the solution is given, since that tells the finders where not to look.
pub(crate) fn grade_solved(
    start: &Board,
    solution: Option<&[Digit]>,
    options: &LogicOptions,
    ceiling: Level,
    budget: &mut Budget,
) -> Result<Grade, OutOfBudget> {
    let base = (options.uniqueness && ceiling >= Level::Hard).then(|| start.clone());
    let mut position = Position::new(start.clone(), base);
    position.solutions.extend(solution.map(<[Digit]>::to_vec));
    let allowed = || options.order().iter().copied().filter(|technique| technique.level() <= ceiling.max(Level::Easy));
    let is_quick = |technique: &Technique| technique.level() < Level::Extreme && technique.applies_to(start.layout());
    let (quick, mut techniques) = (Vec::from_iter(allowed().filter(is_quick)), Vec::new());
    while position.board.blanks() > 0 {
        let used = quick.iter().copied().find(|&technique| advance(technique, &mut position, budget));
        budget.spend(position.board.layout().cell_count() as u64)?;
        let Some(technique) = used else { break };
        if let Err(index) = techniques.binary_search(&technique) {
            techniques.insert(index, technique);
        }
    }
    let blanks = position.board.blanks();
    let level = match techniques.last().map_or(Level::VeryEasy, |hardest| hardest.level()) {
        _ if blanks > 0 => allowed().map(Technique::level).find(|&level| level == Level::Extreme),
        Level::VeryEasy | Level::Easy if is_very_easy(start.clone(), budget) => Some(Level::VeryEasy),
        level => Some(level.max(Level::Easy)),
    };
    Ok(Grade { level: level.filter(|&level| level <= ceiling), techniques, blanks })
}

/// Applies a technique once, or for singles, all that are on offer. Tells whether it found anything.
pub(crate) fn advance(technique: Technique, position: &mut Position, budget: &mut Budget) -> bool {
    if technique.family() == Family::Singles {
        return place_singles(position, &[technique], Vec::new()) > 0;
    }
    let found = pipeline::find(technique, position, Wanted::Any, Scope::default(), budget).pop();
    found.inspect(|finding| position.apply(&finding.effects)).is_some()
}

/// Places the singles that are on offer before any of them is placed, with some others. Counts the cells filled.
fn place_singles(position: &mut Position, techniques: &[Technique], others: Vec<Candidate>) -> usize {
    let (before, mut singles) = (position.board.blanks(), std::mem::take(&mut position.singles));
    for &technique in techniques {
        single::each(&position.board, technique, |single| singles.push(single.candidate));
    }
    singles.extend(others);
    for single in singles.drain(..) {
        if position.board.has(single) {
            position.place(single);
        }
    }
    position.singles = singles;
    before - position.board.blanks()
}

/// Plays in rounds, each of which places every easy single on offer, so that the answer does not depend on their order.
fn is_very_easy(start: Board, budget: &mut Budget) -> bool {
    let has_boxes =
        start.layout().houses().iter().any(|house| matches!(house.kind, HouseKind::Box | HouseKind::Region));
    let easy = [Technique::FullHouse, if has_boxes { Technique::HiddenSingleBox } else { Technique::HiddenSingleLine }];
    let (moves, mut narrow, mut position) = (start.blanks(), 0, Position::new(start, None));
    while position.board.blanks() > 0 {
        let last_in_cages = pipeline::find(Technique::LastInCage, &position, Wanted::All, Scope::default(), budget);
        let in_cages = last_in_cages.into_iter().flat_map(|finding| finding.effects.placements).collect();
        match place_singles(&mut position, &easy, in_cages) {
            0 => return false,
            placed if placed < SEVERAL && position.board.blanks() >= SEVERAL => narrow += placed,
            _ => {}
        }
    }
    narrow * RARELY <= moves
}
