//! Sets of more than 64 small numbers.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of numbers below [`Self::BITS`], in up to four words. A larger set is a list of these.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bits<const WORDS: usize>([u64; WORDS]);

/// Part of a set of cells: those in one run of 128. A grid of up to 11x11 needs only one.
pub(crate) type CellBlock = Bits<2>;

/// For each bit of a word, a word that has just that bit, with four empty words on each side.
static LONE_BITS: [[u64; 9]; 64] = {
    let (mut rows, mut bit) = ([[0; 9]; 64], 0);
    while bit < 64 {
        rows[bit][4] = 1 << bit;
        bit += 1;
    }
    rows
};

impl<const WORDS: usize> Bits<WORDS> {
    pub(crate) const BITS: usize = 64 * WORDS;
    pub(crate) const EMPTY: Self = Self([0; WORDS]);
    pub(crate) const ALL: Self = Self([u64::MAX; WORDS]);

    /// The set of one member, or the empty set if that is too large.
    #[inline]
    pub(crate) fn only(member: usize) -> Self {
        // Reading it from a table is quicker than writing one word of it and reading them all back.
        let from = 4 - (member / 64).min(WORDS);
        Self(std::array::from_fn(|word| LONE_BITS[member % 64][from + word]))
    }

    /// This and the next two take a member modulo [`Self::BITS`], as suits one block of a larger set.
    #[inline]
    pub(crate) fn contains(&self, member: usize) -> bool {
        self.0[member / 64 % WORDS] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn insert(&mut self, member: usize) {
        self.0[member / 64 % WORDS] |= 1 << (member % 64);
    }

    #[inline]
    pub(crate) fn remove(&mut self, member: usize) {
        self.0[member / 64 % WORDS] &= !(1 << (member % 64));
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn members(self) -> impl Iterator<Item = usize> {
        set_bits(WORDS, move |word| self.0[word])
    }
}

impl CellBlock {
    /// The cells of a set, in rising order. `block` gives each of its blocks when it is needed.
    #[inline]
    pub(crate) fn cells(blocks: usize, block: impl Fn(usize) -> Self) -> impl Iterator<Item = usize> {
        let (mut next, mut bits) = (0, 0_u128);
        std::iter::from_fn(move || {
            while bits == 0 {
                if next == blocks {
                    return None;
                }
                let Self([low, high]) = block(next);
                (bits, next) = (u128::from(high) << 64 | u128::from(low), next + 1);
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some((next - 1) * Self::BITS + bit)
        })
    }
}

/// The members of a set of any size, smallest first. `word` gives each of its words when it is needed.
#[inline]
pub(crate) fn set_bits(words: usize, word: impl Fn(usize) -> u64) -> impl Iterator<Item = usize> {
    let (mut next, mut bits) = (0, 0_u64);
    std::iter::from_fn(move || {
        while bits == 0 {
            if next == words {
                return None;
            }
            bits = word(next);
            next += 1;
        }
        let bit = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some((next - 1) * 64 + bit)
    })
}

macro_rules! operator {
    ($trait:ident::$method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<const WORDS: usize> $trait for Bits<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let combine = |$a: u64, $b: u64| $bits;
                Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
            }
        }
    };
}

operator!(BitOr::bitor, |a, b| a | b);
operator!(BitAnd::bitand, |a, b| a & b);
operator!(Sub::sub, |a, b| a & !b);
