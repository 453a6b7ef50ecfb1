//! Fixes: how likely each is, and their order.

use serde::Serialize;

use super::Spot;
use crate::Puzzle;
use crate::draft::ranked;
use crate::grid::{Cell, Digit};
use crate::language::Text;
use crate::logic::Effect;

/// The most fixes that are offered.
const MOST: usize = 10;

/// Digits that are mistaken for each other in small print.
const LOOKALIKES: [[Digit; 2]; 6] = [[1, 7], [3, 8], [5, 6], [6, 8], [6, 9], [8, 9]];

/// What may have gone wrong with a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Slip {
    /// Clues are missing.
    LeftOut,
    /// Clues do not belong.
    Extra,
    /// Clues have the wrong digits.
    WrongDigit,
    /// A clue stands in the wrong cell.
    Moved,
    /// Two neighbouring clues have changed places.
    Swapped,
    /// A run of clues stands one cell along.
    Shifted,
    /// Some clues are wrong, and others are missing.
    Several,
    /// A cell was missed in copying, so all that follows is one cell early.
    MissedCell,
    /// A cell was typed twice, so all that follows is one cell late.
    ExtraCell,
}

/// A change of clues that leaves exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Fix {
    /// The clues to take out first.
    pub remove: Vec<Spot>,
    /// The clues to put in then. A cell whose digit changes is in both lists.
    pub add: Vec<Effect>,
    /// The slip that this would undo.
    pub slip: Slip,
    /// How many of the added clues are made up, and not the draft's own in another place.
    pub invented: usize,
    /// The same in words. No two fixes have the same.
    pub reason: String,
}

/// Clues that have one solution, and that the draft may have been meant to be.
pub(super) struct Repair {
    pub(super) givens: Vec<Digit>,
    pub(super) solution: Vec<Digit>,
    pub(super) slip: Slip,
    /// How many clues it lacks of the draft's symmetry.
    pub(super) gaps: usize,
    pub(super) needs_only_singles: bool,
}

impl Repair {
    /// The cells whose clue it takes out, and those where it puts one in.
    pub(super) fn changes(&self, draft: &[Digit]) -> [Vec<Cell>; 2] {
        let changed = |side: &[Digit]| {
            (0..draft.len()).filter(|&cell| side[cell] != 0 && self.givens[cell] != draft[cell]).collect()
        };
        [changed(draft), changed(&self.givens)]
    }

    /// How many of its clues have a digit that the draft does not supply.
    pub(super) fn invented(&self, draft: &[Digit]) -> usize {
        let [removed, added] = self.changes(draft);
        match self.slip {
            Slip::LeftOut | Slip::Extra | Slip::WrongDigit | Slip::Several => added.len(),
            Slip::Moved | Slip::Swapped | Slip::Shifted => 0,
            Slip::MissedCell => added.len() - removed.len(),
            Slip::ExtraCell => usize::from(self.givens.last() != Some(&0)),
        }
    }

    /// How unlikely the slip is: ten more is about a third as likely.
    fn slip_cost(&self, draft: &[Digit]) -> u32 {
        let [removed, added] = self.changes(draft);
        let further = |cells: &[Cell]| 45 * (cells.len() as u32).saturating_sub(1);
        match self.slip {
            Slip::LeftOut => 15 + further(&added),
            Slip::Extra => 10 + further(&removed),
            Slip::WrongDigit => {
                let (was, is) = (draft[removed[0]], self.givens[removed[0]]);
                let misreading = if LOOKALIKES.contains(&[was.min(is), was.max(is)]) { 19 } else { 22 };
                further(&removed) + misreading
            }
            Slip::Moved if removed[0].abs_diff(added[0]) == 1 => 15,
            Slip::Moved => 25,
            Slip::Swapped | Slip::Shifted => 32,
            Slip::MissedCell | Slip::ExtraCell => 14 + 20 * self.invented(draft) as u32,
            Slip::Several => 70 + further(&removed) + further(&added),
        }
    }

    /// How unlikely it is as a published puzzle, most of which are symmetric and need only singles.
    fn puzzle_cost(&self) -> u32 {
        let asymmetry = if self.gaps == 0 { 0 } else { 70 + 5 * self.gaps.min(4) as u32 };
        let difficulty = if self.needs_only_singles { 0 } else { 12 };
        asymmetry + difficulty
    }

    pub(super) fn fix(&self, puzzle: &Puzzle) -> Fix {
        let (size, draft) = (puzzle.size(), puzzle.givens());
        let [removed, added] = self.changes(draft);
        let effect = |cell: Cell| Effect::new(cell, self.givens[cell], size);
        let remove = removed.into_iter().map(|cell| Spot::of(cell, size)).collect();
        Fix {
            remove,
            add: added.into_iter().map(effect).collect(),
            slip: self.slip,
            invented: self.invented(draft),
            reason: puzzle.language().say(&self.reason(puzzle)),
        }
    }
}

/// The likeliest repairs. Those that lead to a solution not yet offered come before those that repeat one.
pub(super) fn best<'a>(repairs: &'a [Repair], puzzle: &Puzzle) -> Vec<&'a Repair> {
    let draft = puzzle.givens();
    let mut costs: Vec<u32> = repairs.iter().map(|repair| repair.slip_cost(draft)).collect();
    let additions = || (0..repairs.len()).filter(|&index| repairs[index].slip == Slip::LeftOut);
    let fewest = additions().min_by_key(|&index| (costs[index], repairs[index].puzzle_cost()));
    // A setter's draft may simply be unfinished, so the best way to finish it is as likely as one slip.
    let most_symmetric = additions().min_by_key(|&index| (repairs[index].gaps > 0, costs[index]));
    if let Some(index) = most_symmetric {
        costs[index] = costs[index].min(18);
    }
    let order = ranked(repairs.iter().zip(&costs).map(|(repair, cost)| cost + repair.puzzle_cost()));
    let (mut offered, mut repeats): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
    for index in order {
        let is_repeat = offered.iter().any(|&other| repairs[other].solution == repairs[index].solution);
        if is_repeat { repeats.push(index) } else { offered.push(index) }
    }
    offered.append(&mut repeats);
    offered.truncate(MOST);
    if let Some(fewest) = fewest.filter(|fewest| !offered.contains(fewest)) {
        offered[MOST - 1] = fewest;
    }
    // The words cut a long list of clues short, so they may not tell two repairs apart.
    let reasons: Vec<Text> = offered.iter().map(|&index| repairs[index].reason(puzzle)).collect();
    let distinct = (0..offered.len()).filter(|&rank| !reasons[..rank].contains(&reasons[rank]));
    distinct.map(|rank| &repairs[offered[rank]]).collect()
}
