//! Some solutions of a draft, and the clues that tell them apart.

use crate::grid::{Cell, Digit};

/// The first solutions of a draft.
pub(crate) struct Sample {
    size: usize,
    grids: Vec<Digit>,
    limit: usize,
}

/// A way to fill a group of cells, with the solutions that agree, a bit for each.
struct Choice {
    group: usize,
    solutions: Vec<u64>,
}

/// The ways to fill groups of cells that rule out some of a sample's solutions, those that leave the fewest first.
pub(crate) struct Choices(Vec<Choice>);

/// Groups of cells that, as clues, leave one solution of a sample.
pub(crate) struct Selection {
    /// Indices of the groups, those that leave the fewest first.
    pub(crate) groups: Vec<usize>,
    /// The index of the solution.
    pub(crate) solution: usize,
}

fn both(a: &[u64], b: &[u64]) -> Vec<u64> {
    a.iter().zip(b).map(|(a, b)| a & b).collect()
}

fn count_both(a: &[u64], b: &[u64]) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum()
}

impl Sample {
    pub(super) fn new(size: usize, grids: Vec<Digit>, limit: usize) -> Self {
        Self { size, grids, limit }
    }

    pub(crate) fn len(&self) -> usize {
        self.grids.len() / (self.size * self.size)
    }

    /// Whether there is no other solution.
    pub(crate) fn is_complete(&self) -> bool {
        self.len() < self.limit
    }

    pub(crate) fn solution(&self, index: usize) -> &[Digit] {
        let cells = self.size * self.size;
        &self.grids[index * cells..][..cells]
    }

    /// Whether the solutions differ in a cell.
    pub(crate) fn differ_in(&self, cell: Cell) -> bool {
        self.grids.chunks_exact(self.size * self.size).any(|grid| grid[cell] != self.grids[cell])
    }

    pub(crate) fn choices(&self, groups: &[Vec<Cell>]) -> Choices {
        let words = self.len().div_ceil(64);
        let mut by_digit = vec![0; self.size * words];
        let mut choices = Vec::new();
        for (group, cells) in groups.iter().enumerate() {
            let mut classes: Vec<Vec<u64>> = Vec::new();
            for &cell in cells.iter().filter(|&&cell| self.differ_in(cell)) {
                by_digit.fill(0);
                for (index, grid) in self.grids.chunks_exact(self.size * self.size).enumerate() {
                    by_digit[usize::from(grid[cell] - 1) * words + index / 64] |= 1 << (index % 64);
                }
                if classes.is_empty() {
                    classes.push(vec![u64::MAX; words]);
                }
                let mut finer = Vec::new();
                for class in &classes {
                    let met = by_digit.chunks_exact(words).filter(|digit| count_both(class, digit) > 0);
                    finer.extend(met.map(|digit| both(class, digit)));
                }
                classes = finer;
            }
            choices.extend(classes.into_iter().map(|solutions| Some(Choice { group, solutions })));
        }
        let rarity = |choice: &Choice| count_both(&choice.solutions, &choice.solutions);
        let ranked = super::ranked(choices.iter().flatten().map(rarity));
        Choices(ranked.into_iter().filter_map(|index| choices[index].take()).collect())
    }
}

impl Choices {
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The work of one [`Self::select`].
    pub(crate) fn work(&self) -> u64 {
        self.0.first().map_or(0, |choice| (self.len() * (1 + choice.solutions.len() / 3)) as u64)
    }

    /// Starts with the choice `first`, and goes on with whichever leaves the fewest solutions. If some two choices
    /// leave one solution, then so do two that this finds from the first of them.
    pub(crate) fn select(&self, first: usize) -> Selection {
        let mut groups = vec![self.0[first].group];
        let mut left = self.0[first].solutions.clone();
        loop {
            let (mut fewest, mut best) = (count_both(&left, &left), None);
            for choice in &self.0 {
                if fewest == 1 {
                    break;
                }
                let count = count_both(&left, &choice.solutions);
                if (1..fewest).contains(&count) {
                    (fewest, best) = (count, Some(choice));
                }
            }
            let Some(best) = best else { break };
            groups.push(best.group);
            left = both(&left, &best.solutions);
        }
        let word = left.iter().position(|&word| word != 0).unwrap_or(0);
        Selection { groups, solution: word * 64 + left[word].trailing_zeros() as usize }
    }
}
