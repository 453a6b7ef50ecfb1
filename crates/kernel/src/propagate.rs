//! Singles and locked candidates on one [`Board`], all digits at once and without a branch.

use crate::board::{Board, DIGITS, ONES};
use crate::simd::{Bits, Quad, V128};

/// Where propagation ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rest {
    Impossible,
    Solved,
    Stuck,
}

/// Each field takes the value of the next box of its band. Bits 30 and 31 are left dirty.
#[inline(always)]
pub(crate) fn along_band(fields: V128) -> V128 {
    fields.shr::<10>() | fields.shl::<20>()
}

/// The inverse of [`along_band`].
#[inline(always)]
pub(crate) fn back_along_band(fields: V128) -> V128 {
    fields.shr::<20>() | fields.shl::<10>()
}

/// All digits in each field that has any.
#[inline(always)]
fn where_any(fields: V128) -> V128 {
    let guards = fields.add(V128::splat(DIGITS * ONES)) & V128::splat(ONES << 9);
    guards.sub(guards.shr::<9>())
}

/// The digits in each box's three rows, and in its three columns.
#[inline(always)]
fn triads(x: &[V128; 9]) -> ([V128; 3], [V128; 3]) {
    (
        [x[0] | x[1] | x[2], x[3] | x[4] | x[5], x[6] | x[7] | x[8]],
        [x[0] | x[3] | x[6], x[1] | x[4] | x[7], x[2] | x[5] | x[8]],
    )
}

/// A digit can take a line of a box only if the two other boxes can give it the two other lines.
#[inline(always)]
pub(crate) fn open_lines<V: Bits>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// The bits that at least two of three have.
#[inline(always)]
pub(crate) fn majority<V: Bits>([a, b, c]: [V; 3]) -> V {
    a & b | (a | b) & c
}

/// Applies the rules until nothing changes.
#[inline(always)]
pub(crate) fn propagate(board: &mut Board) -> Rest {
    let mut x = board.0;
    let mut before = [V128::splat(0); 2];
    let (mut rows, mut columns) = triads(&x);
    loop {
        let open_rows = open_lines(rows.map(along_band), rows.map(back_along_band));
        let open_columns = open_lines(columns.map(V128::turn), columns.map(V128::turn_back));
        for spot in 0..9 {
            x[spot] = x[spot] & open_rows[spot / 3] & open_columns[spot % 3];
        }

        (rows, columns) = triads(&x);
        let spread = majority(rows) | majority(columns);
        let mut borrows = V128::splat(0);
        let mut taken = V128::splat(0);
        let mut unsolved = x;
        for spot in 0..9 {
            x[spot] = x[spot].without(where_any(x[spot].without(spread)) & spread);
            let less = x[spot].sub(V128::splat(ONES));
            borrows = borrows | less;
            unsolved[spot] = where_any(x[spot] & less);
            taken = taken | x[spot].without(unsolved[spot]);
        }
        for spot in 0..9 {
            x[spot] = x[spot].without(taken & unsolved[spot]);
        }

        (rows, columns) = triads(&x);
        let missing = V128::splat(DIGITS * ONES).without(rows[0] | rows[1] | rows[2]);
        if !(borrows & V128::splat(ONES << 9) | missing).is_zero() {
            return Rest::Impossible;
        }
        // Candidates only go, so sums that cannot overflow tell of any change.
        let sums = [x[0].add(x[1]).add(x[2]).add(x[3]), x[4].add(x[5]).add(x[6]).add(x[7]).add(x[8])];
        if (sums[0] ^ before[0] | sums[1] ^ before[1]).is_zero() {
            board.0 = x;
            return if spread.is_zero() { Rest::Solved } else { Rest::Stuck };
        }
        before = sums;
    }
}
