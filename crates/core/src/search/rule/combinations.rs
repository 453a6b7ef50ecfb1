//! Sets of different digits that make a sum. Bit 0 of a set is the digit 1.

use crate::grid::Digits;

/// The largest sum of the digits up to 9, and one more.
const SUMS: usize = 46;

/// The sets of digits up to 9, ordered by their size and then their sum.
struct CombinationTable {
    sets: [u16; 512],
    /// Where those of each size and sum start.
    starts: [u16; 10 * SUMS + 1],
}

static SMALL: CombinationTable = {
    let mut table = CombinationTable { sets: [0; 512], starts: [0; 10 * SUMS + 1] };
    let mut keys = [0; 512];
    let mut set = 1_usize;
    while set < 512 {
        keys[set] = keys[set & (set - 1)] + SUMS + set.trailing_zeros() as usize + 1;
        set += 1;
    }
    let (mut key, mut next) = (0, 0);
    while key < 10 * SUMS {
        set = 0;
        while set < 512 {
            if keys[set] == key {
                table.sets[next] = set as u16;
                next += 1;
            }
            set += 1;
        }
        key += 1;
        table.starts[key] = next as u16;
    }
    table
};

/// Visits the sets of `count` digits out of `from` that make `sum`. Gives up, with `None`, if `fuel` runs out.
#[inline(always)]
pub(in crate::search) fn combinations(
    from: u64,
    count: usize,
    sum: u32,
    fuel: &mut usize,
    visit: &mut dyn FnMut(u64),
) -> Option<()> {
    if from >= 512 {
        return extend(0, from, count, sum, fuel, visit);
    }
    if count < 10 && (sum as usize) < SUMS {
        let key = count * SUMS + sum as usize;
        for &set in &SMALL.sets[usize::from(SMALL.starts[key])..usize::from(SMALL.starts[key + 1])] {
            if u64::from(set) & !from == 0 {
                *fuel = fuel.checked_sub(1)?;
                visit(set.into());
            }
        }
    }
    Some(())
}

fn extend(
    chosen: u64,
    mut from: u64,
    count: usize,
    sum: u32,
    fuel: &mut usize,
    visit: &mut dyn FnMut(u64),
) -> Option<()> {
    while Digits::from_bits(from).may_add_up_to(count, sum as i32) {
        *fuel = fuel.checked_sub(1)?;
        if count <= 1 {
            let last = if count == 0 { 0 } else { 1 << (sum - 1) };
            if last & !from == 0 {
                visit(chosen | last);
            }
            break;
        }
        let digit = from.trailing_zeros() + 1;
        from &= from - 1;
        extend(chosen | 1 << (digit - 1), from, count - 1, sum - digit, fuel, visit)?;
    }
    Some(())
}

/// The digits from `least` to `greatest`, either of which may be out of range.
#[inline]
pub(super) fn between(least: i32, greatest: i32) -> u64 {
    let from = |digit: i32| u64::MAX.checked_shl((digit - 1).max(0) as u32).unwrap_or(0);
    from(least) & !from(greatest + 1)
}
