//! Sets of nodes, as rows of bits.

use crate::grid::{Places, set_bits};

/// Rows are whole blocks of this many words, which makes their loops short.
pub(super) const BLOCK: usize = 4;

/// Rows of equal width.
#[derive(Default)]
pub(super) struct Matrix {
    words: usize,
    bits: Vec<u64>,
}

impl Matrix {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        // Even with no columns a row has words, or the rows could not be counted.
        let words = columns.max(1).div_ceil(64).next_multiple_of(BLOCK);
        Self { words, bits: vec![0; rows * words] }
    }

    /// The words in a row.
    pub(super) fn words(&self) -> usize {
        self.words
    }

    pub(super) fn rows(&self) -> usize {
        self.bits.len().checked_div(self.words).unwrap_or(0)
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[u64] {
        &self.bits[row * self.words..][..self.words]
    }

    #[inline]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.bits[row * self.words..][..self.words]
    }

    #[inline]
    pub(super) fn add(&mut self, row: usize, member: usize) {
        self.bits[row * self.words + member / 64] |= 1 << (member % 64);
    }

    /// Adds to `union` the rows that `chosen` names, and counts them.
    #[inline]
    pub(super) fn gather(&self, chosen: &[u64], union: &mut [u64]) -> usize {
        let (rows, union) = (self.bits.as_chunks::<BLOCK>().0, union.as_chunks_mut::<BLOCK>().0);
        let (width, mut count) = (union.len(), 0);
        for (index, &word) in chosen.iter().enumerate() {
            for bit in Places::from_bits(word) {
                let row = &rows[(64 * index + usize::from(bit)) * width..][..width];
                for (block, other) in union.iter_mut().zip(row) {
                    *block = std::array::from_fn(|word| block[word] | other[word]);
                }
                count += 1;
            }
        }
        count
    }
}

/// Whether two sets have a member in common.
#[inline]
pub(super) fn meet(a: &[u64], b: &[u64]) -> bool {
    let common = |(a, b): (&[u64; BLOCK], &[u64; BLOCK])| (0..BLOCK).fold(0, |all, word| all | a[word] & b[word]);
    a.as_chunks().0.iter().zip(b.as_chunks().0).fold(0, |all, blocks| all | common(blocks)) != 0
}

#[inline]
pub(super) fn add(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

#[inline]
pub(super) fn remove(set: &mut [u64], member: usize) {
    set[member / 64] &= !(1 << (member % 64));
}

#[inline]
pub(super) fn add_all(set: &mut [u64], other: &[u64]) {
    combine(set, other, |word, other| word | other);
}

#[inline]
pub(super) fn keep_only(set: &mut [u64], other: &[u64]) {
    combine(set, other, |word, other| word & other);
}

#[inline]
pub(super) fn remove_all(set: &mut [u64], other: &[u64]) {
    combine(set, other, |word, other| word & !other);
}

#[inline]
fn combine(set: &mut [u64], other: &[u64], operator: impl Fn(u64, u64) -> u64) {
    for (block, other) in set.as_chunks_mut::<BLOCK>().0.iter_mut().zip(other.as_chunks::<BLOCK>().0) {
        *block = std::array::from_fn(|word| operator(block[word], other[word]));
    }
}

#[inline]
pub(super) fn contains(set: &[u64], member: usize) -> bool {
    set[member / 64] >> (member % 64) & 1 == 1
}

/// The first member of both sets.
#[inline]
pub(super) fn first_common(a: &[u64], b: &[u64]) -> Option<usize> {
    let (index, word) = a.iter().zip(b).map(|(a, b)| a & b).enumerate().find(|&(_, word)| word != 0)?;
    Some(index * 64 + word.trailing_zeros() as usize)
}

#[inline]
pub(super) fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    set_bits(set.len(), |word| set[word])
}
