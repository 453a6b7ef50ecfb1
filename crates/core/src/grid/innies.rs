//! Innies and outies. Some houses have a known total, and so have the sums that nearly cover them. The difference is
//! the total of the *innies*, which are in the houses but in none of the sums, less that of the *outies*, which are the
//! other way round.
//!
//! An arrow counts as a cage over its shaft, whose bulb is always an outie.

use std::ops::Range;

use super::{Cell, HouseId, Layout, Relation, RelationId};

/// Houses that do not overlap, and how the sums lie across them.
pub(crate) struct Area {
    pub(crate) houses: Vec<HouseId>,
    /// The sums that lie wholly inside.
    inside: Vec<RelationId>,
    pub(crate) straddling: Vec<Straddle>,
    /// The cells of those, one after another.
    cells: Vec<Cell>,
    /// The cells that no sum covers.
    pub(crate) uncovered: Vec<Cell>,
}

/// A sum that has cells both inside an area and outside.
pub(crate) struct Straddle {
    sum: RelationId,
    inside: Range<usize>,
    outside: Range<usize>,
}

/// Whether a straddling sum is taken away whole, leaving outies, given the count of its cells inside and outside.
pub(crate) type Takes = fn(usize, usize) -> bool;

/// The equation that is left when some sums are taken from an area.
pub(crate) struct Balance {
    pub(crate) houses: Vec<HouseId>,
    pub(crate) sums: Vec<RelationId>,
    /// What is left: innies are added, and outies taken away.
    pub(crate) relation: Relation,
}

impl Area {
    pub(crate) fn new(layout: &Layout, houses: Vec<HouseId>) -> Self {
        let mut is_inside = vec![false; layout.cell_count()];
        let (mut covered, mut uncovered) = (vec![0; layout.relations().len()], Vec::new());
        for &cell in houses.iter().flat_map(|&house| &layout.houses()[house].cells) {
            is_inside[cell] = true;
            match layout.sum_over(cell) {
                Some(sum) => covered[sum] += 1,
                None => uncovered.push(cell),
            }
        }
        let (mut inside, mut straddling) = (Vec::with_capacity(32), Vec::with_capacity(16));
        let mut cells = Vec::with_capacity(64);
        for (sum, relation) in layout.relations().iter().enumerate().filter(|&(sum, _)| covered[sum] > 0) {
            if covered[sum] == relation.cells.len() {
                inside.push(sum);
            } else {
                let is_covered = |&cell: &Cell| is_inside[cell] && layout.sum_over(cell) == Some(sum);
                let (start, middle) = (cells.len(), cells.len() + covered[sum]);
                cells.extend(relation.cells.iter().copied().filter(is_covered));
                cells.extend(relation.cells.iter().copied().filter(|cell| !is_covered(cell)));
                straddling.push(Straddle { sum, inside: start..middle, outside: middle..cells.len() });
            }
        }
        Self { houses, inside, straddling, cells, uncovered }
    }

    /// Each straddling sum, with its cells inside and outside.
    fn straddles(&self) -> impl Iterator<Item = (RelationId, &[Cell], &[Cell])> {
        let cells = |range: &Range<usize>| &self.cells[range.clone()];
        self.straddling.iter().map(move |Straddle { sum, inside, outside }| (*sum, cells(inside), cells(outside)))
    }

    /// For each way of taking sums, the innies and the outies that its balance would leave, as `count` counts them.
    #[inline]
    pub(crate) fn count_left(&self, ways: [Takes; 3], count: impl Fn(&[Cell]) -> usize) -> [[usize; 2]; 3] {
        let mut left = [[count(&self.uncovered), 0]; 3];
        for (_, inside, outside) in self.straddles() {
            let (inside, outside) = (count(inside), count(outside));
            for (takes, [innies, outies]) in ways.iter().zip(&mut left) {
                if takes(inside, outside) { *outies += outside } else { *innies += inside }
            }
        }
        left
    }

    /// Takes away the sums inside, and each straddling one that it `takes`.
    pub(crate) fn balance(&self, layout: &Layout, takes: Takes, count: impl Fn(&[Cell]) -> usize) -> Balance {
        let mut sums = self.inside.clone();
        let mut terms = Vec::from_iter(self.uncovered.iter().map(|&cell| (cell, 1)));
        for (sum, inside, outside) in self.straddles() {
            if takes(count(inside), count(outside)) {
                sums.push(sum);
                let outies = layout.relations()[sum].terms().filter(|(cell, _)| outside.contains(cell));
                terms.extend(outies.map(|(cell, factor)| (cell, -factor)));
            } else {
                terms.extend(inside.iter().map(|&cell| (cell, 1)));
            }
        }
        terms.sort_unstable_by_key(|&(cell, factor)| (factor < 0, cell));
        let taken: i32 = sums.iter().filter_map(|&sum| layout.relations()[sum].sum()).map(|sum| sum.total).sum();
        let relation = Relation::of_terms(terms, self.houses.len() as i32 * layout.house_total() - taken);
        Balance { houses: self.houses.clone(), sums, relation }
    }
}
