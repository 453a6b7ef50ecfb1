//! Singles and locked candidates on one [`Board`], for all digits at once.
//!
//! A *triad* is a row or a column of a box. Rows and columns of the grid need no rule of their own: when a digit has
//! one triad left in a box, [`lock_lines`] takes that line from the other boxes, and when it has one left in a line,
//! the other triads from that box.

use crate::board::{Board, DIGITS, GUARDS, ONES, along_band, back_along_band};
use crate::simd::{Bits, Quad, V128};

/// Where propagation ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rest {
    Impossible,
    Solved,
    Stuck,
}

/// The digits in each box's three rows, and in its three columns.
#[inline(always)]
pub(crate) fn triads<V: Bits>(x: &[V; 9]) -> ([V; 3], [V; 3]) {
    (
        [x[0] | x[1] | x[2], x[3] | x[4] | x[5], x[6] | x[7] | x[8]],
        [x[0] | x[3] | x[6], x[1] | x[4] | x[7], x[2] | x[5] | x[8]],
    )
}

/// A digit can take a line of a box only if the two other boxes, `a` and `b`, can give it the two other lines.
#[inline(always)]
pub(crate) fn open_lines<V: Bits>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// The bits that at least two of three have.
#[inline(always)]
pub(crate) fn majority<V: Bits>([a, b, c]: [V; 3]) -> V {
    a & b | (a | b) & c
}

/// All digits in each field that has none, and only the guard bit in the others.
#[inline(always)]
fn where_none(fields: V128) -> V128 {
    let digits = V128::splat(DIGITS * ONES);
    (fields.add(digits).shr::<9>() & V128::splat(ONES)).add(digits)
}

/// Takes each naked single's digit from the rest of its box. Returns a guard bit in some field if a cell is empty.
#[inline(always)]
fn naked_singles(x: &mut [V128; 9]) -> V128 {
    let mut borrows = V128::splat(0);
    let mut singles = *x;
    for single in &mut singles {
        let less = single.sub(V128::splat(ONES));
        borrows = borrows | less;
        *single = *single & where_none(*single & less);
    }
    let ([r0, r1, r2], [c0, c1, c2]) = triads(&singles);
    let (other_rows, other_columns) = ([r1 | r2, r0 | r2, r0 | r1], [c1 | c2, c0 | c2, c0 | c1]);
    for spot in 0..9 {
        x[spot] = x[spot].without(other_rows[spot / 3] | other_columns[spot % 3]);
    }
    borrows & V128::splat(GUARDS)
}

/// What [`lock_lines`] saw, as digits of boxes.
struct Sight {
    /// Those that lost a place.
    moved: V128,
    /// Those that had several places.
    spread: V128,
    /// Those that are left without one.
    missing: V128,
}

/// Locked candidates, both pointing and claiming.
#[inline(always)]
fn lock_lines(x: &mut [V128; 9]) -> Sight {
    let ([r0, r1, r2], [c0, c1, c2]) = triads(x);
    let rows = open_lines(
        [along_band(r0), along_band(r1), along_band(r2)],
        [back_along_band(r0), back_along_band(r1), back_along_band(r2)],
    );
    let columns = open_lines([c0.turn(), c1.turn(), c2.turn()], [c0.turn_back(), c1.turn_back(), c2.turn_back()]);
    for spot in 0..9 {
        x[spot] = x[spot] & rows[spot / 3] & columns[spot % 3];
    }
    Sight {
        moved: (r0.without(rows[0]) | r1.without(rows[1]) | r2.without(rows[2]))
            | (c0.without(columns[0]) | c1.without(columns[1]) | c2.without(columns[2])),
        spread: majority([r0, r1, r2]) | majority([c0, c1, c2]),
        missing: V128::splat(DIGITS * ONES).without(r0 & rows[0] | r1 & rows[1] | r2 & rows[2]),
    }
}

/// Clears the rest of each cell that is a digit's last in its box.
#[inline(always)]
fn hidden_singles(x: &mut [V128; 9]) {
    let (rows, columns) = triads(x);
    let spread = majority(rows) | majority(columns);
    for cell in x {
        let hidden = cell.without(spread);
        *cell = *cell & where_none(hidden) | hidden;
    }
}

/// Applies the rules in rounds, until a round's last rule changes nothing. That may leave a few singles, but it is
/// quicker to guess than to spend a round on making sure. A `thorough` call does go on until no rule changes anything.
#[inline(always)]
pub(crate) fn propagate(board: &mut Board, thorough: bool) -> Rest {
    let mut x = board.0;
    let rest = loop {
        let empty = naked_singles(&mut x);
        lock_lines(&mut x);
        hidden_singles(&mut x);
        let sight = lock_lines(&mut x);
        if !(empty | sight.missing).is_zero() {
            break Rest::Impossible;
        }
        if !sight.moved.is_zero() {
            continue;
        }
        let borrows = x.iter().fold(V128::splat(0), |borrows, cell| borrows | cell.sub(V128::splat(ONES)));
        if !(borrows & V128::splat(GUARDS)).is_zero() {
            break Rest::Impossible;
        }
        if sight.spread.is_zero() {
            break Rest::Solved;
        }
        if !thorough || x.iter().zip(&board.0).fold(V128::splat(0), |differ, (&a, &b)| differ | (a ^ b)).is_zero() {
            break Rest::Stuck;
        }
        board.0 = x;
    };
    board.0 = x;
    rest
}
