//! A hash that equivalent 9x9 puzzles share. It takes a small part of the time of a canonical form.

use sudoqed_kernel::Grid;

/// Rounds in which each clue's hash takes in those of the clues that share a line, band, box or digit with it.
const ROUNDS: usize = 3;

/// The same after relabelling, transposing, and swapping lines or bands. Two other puzzles may share one, but rarely.
pub(super) fn invariant(givens: &Grid) -> u64 {
    let sets_of = |cell: usize| {
        let (row, column) = (cell / 9, cell % 9);
        let (band, stack) = (row / 3, column / 3);
        [row, 9 + column, 18 + band, 21 + stack, 24 + 3 * band + stack, 32 + usize::from(givens[cell])]
    };
    let mut clues: Vec<([usize; 6], u64)> =
        (0..81).filter(|&cell| givens[cell] != 0).map(|cell| (sets_of(cell), 1)).collect();
    for _ in 0..ROUNDS {
        let mut sums = [0u64; 42];
        for (sets, hash) in &clues {
            sets.iter().for_each(|&set| sums[set] = sums[set].wrapping_add(*hash));
        }
        for (sets, hash) in &mut clues {
            let [row, column, band, stack, block, digit] = sets.map(|set| sums[set]);
            let lines = mix(row, band).wrapping_add(mix(column, stack));
            *hash = mix(mix(lines, block), digit);
        }
    }
    clues.iter().fold(0, |sum, &(_, hash)| sum.wrapping_add(hash))
}

fn mix(a: u64, b: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (a.wrapping_mul(ODD).rotate_left(31) ^ b).wrapping_mul(ODD);
    mixed ^ mixed >> 29
}
