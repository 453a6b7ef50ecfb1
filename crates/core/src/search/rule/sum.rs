//! Sums whose digits may repeat. With few blanks every filling is tried, and with more only bounds are used.

use super::claims::Claims;
use super::combinations::between;
use super::{Contradiction, Marks, Rule};
use crate::grid::{Cell, Digits, Layout, Relation};

/// The most blanks whose fillings are tried, and the most fillings of all but the last two.
const MOST_BLANKS: usize = 5;
const MOST_TRIES: usize = 32;

/// Cells with one factor whose digits differ.
struct Group {
    factor: i32,
    cells: std::ops::Range<usize>,
}

pub(super) struct Linear {
    /// Group by group.
    cells: Vec<Cell>,
    groups: Vec<Group>,
    /// For each cell, a bit for each of the first 64 that it sees.
    sees: Vec<u64>,
    total: i32,
    claims: Option<Claims>,
    is_bounds_only: bool,
}

#[derive(Clone, Copy, Default)]
struct Blank {
    index: usize,
    factor: i32,
    choices: u64,
    /// The digits seen in a filling.
    used: u64,
}

fn digit(bit: u64) -> i32 {
    bit.trailing_zeros() as i32 + 1
}

fn lowest(digits: u64) -> u64 {
    digits & digits.wrapping_neg()
}

fn highest(digits: u64) -> u64 {
    digits.checked_ilog2().map_or(0, |top| 1 << top)
}

/// Splits terms into groups with one factor whose cells all see each other, the largest first.
pub(super) fn groups(layout: &Layout, mut terms: Vec<(Cell, i32)>) -> Vec<(i32, Vec<Cell>)> {
    let mut groups = Vec::new();
    while !terms.is_empty() {
        let mut homes: Vec<(usize, i32)> = Vec::with_capacity(4 * terms.len());
        terms.iter().for_each(|&(cell, factor)| homes.extend(layout.zones_of(cell).map(|zone| (zone, factor))));
        homes.sort_unstable();
        let Some(&[(zone, factor), ..]) = homes.chunk_by(|a, b| a == b).rev().max_by_key(|alike| alike.len()) else {
            break;
        };
        let is_in = |&mut (cell, own): &mut (Cell, i32)| own == factor && layout.holds(zone, cell);
        let mut cells: Vec<Cell> = terms.extract_if(.., is_in).map(|(cell, _)| cell).collect();
        terms.retain(|&(cell, own)| {
            let joins = own == factor && cells.iter().all(|&other| layout.shared_zone(cell, other).is_some());
            if joins {
                cells.push(cell);
            }
            !joins
        });
        groups.push((factor, cells));
    }
    groups
}

impl Linear {
    /// One that goes by each cell's bounds alone until two blanks are left. In a killer, more is not worth its time.
    pub(super) fn bounds_only(relation: &Relation) -> Self {
        let own = |(at, (_, factor))| Group { factor, cells: at..at + 1 };
        let cells = relation.cells.clone();
        let groups = relation.terms().enumerate().map(own).collect();
        let total = relation.total();
        Self { sees: vec![0; cells.len()], cells, groups, total, claims: None, is_bounds_only: true }
    }

    pub(super) fn new(layout: &Layout, relation: &Relation) -> Self {
        let mut cells = Vec::new();
        let place = |(factor, own): (i32, Vec<Cell>)| {
            cells.extend(&own);
            Group { factor, cells: cells.len() - own.len()..cells.len() }
        };
        let groups = groups(layout, relation.terms().collect()).into_iter().map(place).collect();
        let seen_by = |&a: &Cell| {
            let sees = |b: Cell| a != b && layout.shared_zone(a, b).is_some();
            cells.iter().take(64).rfold(0, |seen, &b| seen << 1 | u64::from(sees(b)))
        };
        let claims = (relation.constraint.is_some() && cells.len() <= 64).then(|| Claims::new(layout, &cells));
        Self {
            sees: cells.iter().map(seen_by).collect(),
            total: relation.total(),
            cells,
            groups,
            claims,
            is_bounds_only: false,
        }
    }

    /// The different digits with the least sum that a group could hold, going by each cell's lowest candidate; those with
    /// the greatest; and all its candidates.
    #[inline(always)]
    fn extremes(&self, group: &Group, marks: &Marks) -> Result<[u64; 3], Contradiction> {
        let cells = &self.cells[group.cells.clone()];
        let union = cells.iter().fold(0, |all, &cell| all | marks[cell].bits());
        let (mut least, mut most) = (0, 0);
        for &cell in cells {
            let digits = marks[cell].bits();
            let low = lowest(union & !least & !(lowest(digits) - 1));
            let high = highest(union & !most & (highest(digits) | (highest(digits) - 1)));
            if low == 0 || high == 0 {
                return Err(Contradiction);
            }
            (least, most) = (least | low, most | high);
        }
        Ok([least, most, union])
    }

    fn bound(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        marks.steps += 4 * self.cells.len() as u64;
        let sum = |digits: u64| Digits::from_bits(digits).iter().map(i32::from).sum::<i32>();
        // How far the total is above the least that the cells can make, and below the greatest.
        let mut above = self.total;
        let mut below = -self.total;
        let mut widest = 0;
        for group in &self.groups {
            let [least, most, _] = self.extremes(group, marks)?;
            let (low, high) = (group.factor * sum(least), group.factor * sum(most));
            (above, below) = (above - low.min(high), below + low.max(high));
            widest = widest.max(group.factor.abs() * (digit(highest(most)) - digit(lowest(least))));
        }
        if above < 0 || below < 0 {
            return Err(Contradiction);
        }
        if widest <= above.min(below) {
            return Ok(());
        }
        marks.steps += 6 * self.cells.len() as u64;
        for group in &self.groups {
            let (up, down) = if group.factor > 0 { (above, below) } else { (below, above) };
            let (up, down) = (up / group.factor.abs(), down / group.factor.abs());
            let [least, most, union] = self.extremes(group, marks)?;
            for &cell in &self.cells[group.cells.clone()] {
                // Without this cell, the others give up the far end of the unbroken run that it starts in.
                let digits = marks[cell].bits();
                let gap_above = lowest(union & !least & !(lowest(digits) - 1));
                let gap_below = highest(union & !most & (highest(digits) - 1));
                let top = highest(least & gap_above.wrapping_sub(1));
                let bottom = lowest(most & !gap_below.saturating_sub(1));
                marks.keep(cell, between(digit(bottom) - down, digit(top) + up))?;
            }
        }
        Ok(())
    }

    /// A quicker and weaker [`Self::bound`], where each cell is a group. Gives the number of blanks.
    fn bound_singly(&self, marks: &mut Marks) -> Result<usize, Contradiction> {
        let ends = |digits: Digits| (digit(digits.bits()), 64 - digits.bits().leading_zeros() as i32);
        let mut above = self.total;
        let mut below = -self.total;
        let mut widest = 0;
        let mut blanks = 0;
        for (&cell, Group { factor, .. }) in self.cells.iter().zip(&self.groups) {
            let (low, high) = ends(marks[cell]);
            let (least, most) = ((factor * low).min(factor * high), (factor * low).max(factor * high));
            above -= least;
            below += most;
            widest = widest.max(most - least);
            blanks += usize::from(low < high);
        }
        if above < 0 || below < 0 {
            return Err(Contradiction);
        }
        if widest > above.min(below) {
            for (&cell, Group { factor, .. }) in self.cells.iter().zip(&self.groups) {
                let (low, high) = ends(marks[cell]);
                let (up, down) = if *factor > 0 { (above, below) } else { (below, above) };
                marks.keep(cell, between(high - down, low + up))?;
            }
        }
        Ok(blanks)
    }

    /// Tries the fillings of two or more blanks that make `total`. Gives the digits that they all have, if there are any.
    fn fill(&self, blanks: &mut [Blank], choices: [u64; MOST_BLANKS], total: i32, steps: &mut u64) -> Option<u64> {
        let [first, rest @ ..] = blanks else { return None };
        let (mut left, mut required) = (choices[0], None);
        let differs = |other: &Blank| 0_u64.wrapping_sub(self.sees[first.index] >> other.index & 1);
        let mut masks = [0; MOST_BLANKS];
        masks.iter_mut().zip(&*rest).for_each(|(mask, other)| *mask = differs(other));
        while left != 0 {
            let bit = lowest(left);
            let total = total - first.factor * digit(bit);
            left ^= bit;
            *steps += 2;
            let shared = if let [last] = rest {
                let wanted = if last.factor.abs() == 1 { total * last.factor } else { total / last.factor };
                let own =
                    if (1..=64).contains(&wanted) && wanted * last.factor == total { 1 << (wanted - 1) } else { 0 };
                let own = own & choices[1] & !(bit & masks[0]);
                last.used |= own;
                (own != 0).then_some(own)
            } else {
                let next =
                    std::array::from_fn(|at| choices.get(at + 1).map_or(0, |digits| digits & !(bit & masks[at])));
                self.fill(rest, next, total, steps)
            };
            if let Some(shared) = shared {
                first.used |= bit;
                required = Some(required.unwrap_or(u64::MAX) & (shared | bit));
            }
        }
        required
    }
}

impl Rule for Linear {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, marks: &mut Marks) -> Result<(), Contradiction> {
        marks.steps += 8 + 2 * self.cells.len() as u64;
        if self.is_bounds_only && self.bound_singly(marks)? != 2 {
            return Ok(());
        }
        let mut blanks = [Blank::default(); MOST_BLANKS];
        let mut count = 0;
        let mut total = self.total;
        for group in &self.groups {
            for index in group.cells.clone() {
                let choices = marks[self.cells[index]].bits();
                if choices & (choices - 1) == 0 {
                    total -= group.factor * digit(choices);
                } else if count < MOST_BLANKS && index < 64 {
                    blanks[count] = Blank { index, factor: group.factor, choices, used: 0 };
                    count += 1;
                } else {
                    return self.bound(marks);
                }
            }
        }
        let blanks = &mut blanks[..count];
        let tries = blanks.iter().rev().skip(2).map(|blank| blank.choices.count_ones() as usize).product::<usize>();
        match blanks {
            [] => return if total == 0 { Ok(()) } else { Err(Contradiction) },
            [only] if total % only.factor == 0 => {
                return marks.keep(self.cells[only.index], between(total / only.factor, total / only.factor));
            }
            [_] => return Err(Contradiction),
            _ if tries > MOST_TRIES => return self.bound(marks),
            _ => {}
        }
        let choices = std::array::from_fn(|at| blanks.get(at).map_or(0, |blank| blank.choices));
        let required = self.fill(blanks, choices, total, &mut marks.steps).ok_or(Contradiction)?;
        blanks.iter().try_for_each(|blank| marks.keep(self.cells[blank.index], blank.used))?;
        self.claims.as_ref().map_or(Ok(()), |claims| claims.apply(&self.cells, required, marks))
    }
}
