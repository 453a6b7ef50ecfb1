//! Many short lists in one allocation.

use std::ops::{Index, Range};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lists {
    /// Where each list starts in `entries`, and where the last one ends.
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Lists {
    pub(crate) fn new() -> Self {
        Self { starts: vec![0], entries: Vec::new() }
    }

    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = u32>) {
        self.entries.extend(list);
        self.starts.push(self.entries.len() as u32);
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// Every list's entries, one list after another.
    #[inline]
    pub(crate) fn entries(&self) -> &[u32] {
        &self.entries
    }

    /// Where a list lies in [`Self::entries`].
    #[inline]
    pub(crate) fn span(&self, list: usize) -> Range<usize> {
        self.starts[list] as usize..self.starts[list + 1] as usize
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.len()).map(|list| &self[list])
    }

    /// For each number below `bound`, the lists that hold it, in rising order.
    pub(crate) fn transposed(&self, bound: usize) -> Self {
        let mut starts = vec![0; bound + 1];
        for &entry in &self.entries {
            starts[entry as usize] += 1;
        }
        for index in 0..bound {
            starts[index + 1] += starts[index];
        }
        let mut entries = vec![0; self.entries.len()];
        for list in (0..self.len()).rev() {
            for &entry in &self[list] {
                starts[entry as usize] -= 1;
                entries[starts[entry as usize] as usize] = list as u32;
            }
        }
        Self { starts, entries }
    }
}

impl Index<usize> for Lists {
    type Output = [u32];

    #[inline]
    fn index(&self, list: usize) -> &[u32] {
        &self.entries[self.span(list)]
    }
}
