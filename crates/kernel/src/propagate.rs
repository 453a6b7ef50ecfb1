//! Singles and locked candidates on one [`Board`], for all digits at once.
//!
//! A *triad* is a row or a column of a box. Rows and columns of the grid need no rule of their own: when a digit has
//! one triad left in a box, [`lock_lines`] takes that line from the other boxes, and when it has one left in a line,
//! the other triads from that box.

use crate::board::{Board, DIGITS, GUARDS, ONES, along_band, back_along_band, flag_any};
use crate::simd::Vector;

/// Where propagation ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rest {
    Impossible,
    Solved,
    Stuck,
}

/// The digits in each box's three rows, and in its three columns.
#[inline(always)]
pub(crate) fn triads<V: Vector>(x: &[V; 9]) -> ([V; 3], [V; 3]) {
    (
        [x[0] | x[1] | x[2], x[3] | x[4] | x[5], x[6] | x[7] | x[8]],
        [x[0] | x[3] | x[6], x[1] | x[4] | x[7], x[2] | x[5] | x[8]],
    )
}

/// A digit can take a line of a box only if the two other boxes, `a` and `b`, can give it the two other lines.
#[inline(always)]
pub(crate) fn open_lines<V: Vector>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// All digits in each field that has none, and only the guard bit in the others.
#[inline(always)]
fn where_none<V: Vector>(fields: V) -> V {
    let digits = V::splat(DIGITS * ONES);
    (fields.add(digits).shr::<9>() & V::splat(ONES)).add(digits)
}

/// A guard bit in some field, for each board that has an empty cell.
#[inline(always)]
pub(crate) fn empty_cells<V: Vector>(x: &[V; 9]) -> V {
    let mut borrows = V::splat(0);
    for cells in x {
        borrows = borrows | cells.sub(V::splat(ONES));
    }
    borrows & V::splat(GUARDS)
}

/// The digits that have several places in each box.
#[inline(always)]
pub(crate) fn spread<V: Vector>(x: &[V; 9]) -> V {
    let (rows, columns) = triads(x);
    V::majority(rows) | V::majority(columns)
}

/// Takes each naked single's digit from the rest of its box.
#[inline(always)]
fn naked_singles<V: Vector>(x: &mut [V; 9]) {
    let mut singles = *x;
    for cells in &mut singles {
        *cells = *cells & where_none(*cells & cells.sub(V::splat(ONES)));
    }
    let [r0, r1, r2] = triads(&singles).0;
    for (row, other_rows) in [r1 | r2, r0 | r2, r0 | r1].into_iter().enumerate() {
        let [a, b, c] = [singles[3 * row], singles[3 * row + 1], singles[3 * row + 2]];
        for (column, others) in [other_rows | c | b, other_rows | c | a, other_rows | (a | b)].into_iter().enumerate() {
            x[3 * row + column] = x[3 * row + column].without(others);
        }
    }
}

/// What a rule saw. Of each vector it matters only which parts are zero.
pub(crate) struct Signs<V> {
    /// It changed something.
    pub(crate) moved: V,
    /// The board has no solution.
    pub(crate) impossible: V,
}

/// Locked candidates, both pointing and claiming.
#[inline(always)]
fn lock_lines<V: Vector>(x: &mut [V; 9]) -> Signs<V> {
    let ([r0, r1, r2], [c0, c1, c2]) = triads(x);
    let rows = open_lines(
        [along_band(r0), along_band(r1), along_band(r2)],
        [back_along_band(r0), back_along_band(r1), back_along_band(r2)],
    );
    let columns = open_lines([c0.turn(), c1.turn(), c2.turn()], [c0.turn_back(), c1.turn_back(), c2.turn_back()]);
    for spot in 0..9 {
        x[spot] = x[spot] & rows[spot / 3] & columns[spot % 3];
    }
    Signs {
        moved: (r0.without(rows[0]) | r1.without(rows[1]) | r2.without(rows[2]))
            | (c0.without(columns[0]) | c1.without(columns[1]) | c2.without(columns[2])),
        impossible: V::splat(DIGITS * ONES).without(r0 & rows[0] | r1 & rows[1] | r2 & rows[2]),
    }
}

/// Clears the rest of each cell that is a digit's last in its box.
#[inline(always)]
fn hidden_singles<V: Vector>(x: &mut [V; 9]) {
    let spread = spread(x);
    for cell in x {
        let hidden = cell.without(spread);
        *cell = *cell & where_none(hidden) | hidden;
    }
}

/// The first half of a round, on the board in each part of `x`. Returns the [`empty_cells`] that it started with.
#[inline(always)]
pub(crate) fn start_round<V: Vector>(x: &mut [V; 9]) -> V {
    let empty = empty_cells(x);
    naked_singles(x);
    lock_lines(x);
    empty
}

/// The second half. Returns what its last rule saw.
#[inline(always)]
pub(crate) fn finish_round<V: Vector>(x: &mut [V; 9]) -> Signs<V> {
    hidden_singles(x);
    lock_lines(x)
}

/// A guard bit in some field, for each board that has a naked or a hidden single to apply. No cell may be empty.
#[inline(always)]
pub(crate) fn singles_left<V: Vector>(x: &[V; 9]) -> V {
    let spread = spread(x);
    let mut singles = V::splat(0);
    for &cells in x {
        // Wherever a digit with several places is, there must be another candidate, and no hidden single.
        let is_open = flag_any(cells & cells.sub(V::splat(ONES))).without(flag_any(cells.without(spread)));
        singles = singles | flag_any(cells & spread).without(is_open);
    }
    singles
}

/// Applies the rules in rounds, until a round's last rule changes nothing. That may leave a few singles, but it is
/// quicker to guess than to make sure. A `thorough` call does go on until no rule changes anything.
#[inline(always)]
pub(crate) fn propagate(board: &mut Board, thorough: bool) -> Rest {
    let mut x = board.0;
    let rest = loop {
        let empty = start_round(&mut x);
        let signs = finish_round(&mut x);
        if !(empty | signs.impossible).is_zero() {
            break Rest::Impossible;
        }
        if !signs.moved.is_zero() {
            continue;
        }
        if !empty_cells(&x).is_zero() {
            break Rest::Impossible;
        }
        if spread(&x).is_zero() {
            break Rest::Solved;
        }
        if !thorough || singles_left(&x).is_zero() {
            break Rest::Stuck;
        }
    };
    board.0 = x;
    rest
}
