//! Counting arguments, which guessing and clause learning are both bad at: subsets, intersections and fish of any size.
//!
//! Each is a perfect matching: of a house's cells with its digits, or, for one digit, of the rows with the columns or
//! the boxes. A candidate that is in no such matching is struck out.

use super::marks::Contradiction;
use super::propagator::Propagator;
use crate::grid::{Cell, HouseKind, Layout, MAX_SIZE, Places};

/// Whether there are boxes or regions. The rows, the columns and these each cover the grid, and are the first houses.
pub(super) fn has_boxes(layout: &Layout) -> bool {
    layout.houses().get(2 * layout.size()).is_some_and(|house| house.kind <= HouseKind::Region)
}

/// Applies them all until nothing more follows, or for `most_rounds`.
pub(super) fn narrow(root: &mut Propagator, most_rounds: usize) -> Result<(), Contradiction> {
    let layout = root.layout.clone();
    let (size, hidden) = (layout.size(), layout.implied_houses());
    let pairs: &[[usize; 2]] = if has_boxes(&layout) { &[[0, 1], [0, 2], [1, 2]] } else { &[[0, 1]] };
    let mut edges = vec![0; size * size];
    for _ in 0..most_rounds {
        root.propagate()?;
        let before = root.checkpoint();
        for cells in layout.houses().iter().map(|house| &house.cells).chain(hidden) {
            edges.iter_mut().zip(cells).for_each(|(edge, &cell)| *edge = root.marks[cell].bits());
            prune(&mut edges[..size])?;
            cells.iter().zip(&edges).try_for_each(|(&cell, &digits)| root.marks.keep(cell, digits))?;
        }
        for &pair in pairs {
            let ends = |cell: Cell| pair.map(|kind| layout.slots(cell)[kind].house - kind * size);
            edges.fill(0);
            for cell in 0..size * size {
                let [from, to] = ends(cell);
                root.marks[cell].iter().for_each(|digit| edges[usize::from(digit - 1) * size + from] |= 1 << to);
            }
            edges.chunks_mut(size).try_for_each(prune)?;
            for cell in 0..size * size {
                let [from, to] = ends(cell);
                for digit in root.marks[cell] {
                    if edges[usize::from(digit - 1) * size + from] >> to & 1 == 0 {
                        root.marks.keep(cell, !(1 << (digit - 1)))?;
                    }
                }
            }
        }
        root.marks.steps += (8 * size * size * size) as u64;
        if root.checkpoint() == before {
            break;
        }
    }
    root.propagate()
}

/// Keeps the edges that are in some perfect matching. Bit `b` of `edges[a]` joins `a` on the left to `b` on the right.
fn prune(edges: &mut [u64]) -> Result<(), Contradiction> {
    let (mut partners, mut free) = ([0; MAX_SIZE], u64::MAX);
    for left in 0..edges.len() {
        if !augment(left, edges, &mut partners, &mut free, &mut 0) {
            return Err(Contradiction);
        }
    }
    // An edge can be swapped in if it lies on a cycle, where each right end leads to its partner's other right ends.
    let mut unsorted = Places::all(edges.len()).bits();
    while unsorted != 0 {
        let start = unsorted & unsorted.wrapping_neg();
        let (mut ahead, mut done) = (start, 0);
        while ahead != done {
            let right = (ahead & !done).trailing_zeros();
            done |= 1 << right;
            ahead |= edges[partners[right as usize]] & unsorted;
        }
        let (mut cycle, mut before) = (start, 0);
        while cycle != before {
            before = cycle;
            for right in Places::from_bits(ahead & !cycle) {
                cycle |= u64::from(edges[partners[usize::from(right)]] & cycle != 0) << right;
            }
        }
        Places::from_bits(cycle).iter().for_each(|right| edges[partners[usize::from(right)]] &= cycle);
        unsorted &= !cycle;
    }
    Ok(())
}

fn augment(left: usize, edges: &[u64], partners: &mut [usize; MAX_SIZE], free: &mut u64, tried: &mut u64) -> bool {
    if let Some(right) = Places::from_bits(edges[left] & *free).first() {
        *free ^= 1 << right;
        partners[usize::from(right)] = left;
        return true;
    }
    while let Some(right) = Places::from_bits(edges[left] & !*tried).first() {
        *tried |= 1 << right;
        if augment(partners[usize::from(right)], edges, partners, free, tried) {
            partners[usize::from(right)] = left;
            return true;
        }
    }
    false
}
