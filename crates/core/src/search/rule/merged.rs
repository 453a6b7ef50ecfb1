//! Sums added together. Their digits differ where they share a house, so the total has tighter bounds than its parts.

use super::Rule;
use super::sum::{Linear, groups};
use crate::grid::{Cell, HouseKind, Layout, Relation};

/// The most sums that are tried together, and the most wholes that are kept.
const MOST_SUMS: usize = 24;
const MOST_KEPT: usize = 4;

/// Cells, and what they plainly add up to.
type PlainSum = (Vec<Cell>, i32);

fn relation((cells, total): &PlainSum) -> Relation {
    Relation::of_terms(cells.iter().map(|&cell| (cell, 1)), *total)
}

/// How far a total is from the least or the most that its cells could make, whichever is nearer.
fn slack(layout: &Layout, (cells, total): &PlainSum) -> i32 {
    let (mut least, mut most) = (0, 0);
    for (_, group) in groups(layout, cells.iter().map(|&cell| (cell, 1)).collect()) {
        let count = group.len() as i32;
        least += count * (count + 1) / 2;
        most += count * (2 * layout.size() as i32 + 1 - count) / 2;
    }
    (total - least).min(most - total)
}

/// From each sum, adds the others one by one, the tightest fit first. The tightest wholes on the way are kept.
pub(in crate::search) fn merged(layout: &Layout) -> Vec<Box<dyn Rule>> {
    let plain = |part: &Relation| {
        let sum = part.sum().filter(|sum| sum.factors.iter().all(|&factor| factor == 1))?;
        Some((part.cells.clone(), sum.total))
    };
    let mut sums: Vec<PlainSum> = layout.relations()[layout.parts()].iter().filter_map(plain).collect();
    if !(2..=MOST_SUMS).contains(&sums.len()) || layout.size() > 16 {
        return Vec::new();
    }
    let diagonals = layout.houses().iter().filter(|house| house.kind == HouseKind::Diagonal);
    let starts = sums.len();
    sums.extend(diagonals.take(2).map(|house| (house.cells.clone(), layout.house_total())));
    let mut kept: Vec<(i32, PlainSum)> = Vec::new();
    for mut whole in sums[..starts].iter().cloned() {
        loop {
            let is_apart = |(cells, _): &&PlainSum| cells.iter().all(|cell| !whole.0.contains(cell));
            let with = |(cells, total): &PlainSum| ([&whole.0[..], cells].concat(), whole.1 + total);
            let tightest = sums.iter().filter(is_apart).map(with).map(|sum| (slack(layout, &sum), sum)).min();
            let Some((slack, mut sum)) = tightest else { break };
            sum.0.sort_unstable();
            if slack <= 2 * layout.size() as i32 {
                kept.push((slack, sum.clone()));
            }
            whole = sum;
        }
    }
    // For their slack, those of the most cells say the most.
    kept.sort_unstable_by_key(|(slack, sum)| (64 * slack / sum.0.len() as i32, sum.clone()));
    kept.dedup();
    kept.iter().take(MOST_KEPT).map(|(_, sum)| Box::new(Linear::new(layout, &relation(sum))) as Box<dyn Rule>).collect()
}
