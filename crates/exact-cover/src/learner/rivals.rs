//! Each option's rivals: the other options that share an item with it.

use std::ops::Range;

/// Rivals are tested this many at a time, without a branch. In a hard Sudoku few options have more.
pub(super) const GROUP: usize = 24;
/// Once the lists fill this many groups they are all forgotten, so that a loose problem does not fill the memory.
const MOST_GROUPS: usize = 1 << 14;

/// A list is made when it is first asked for.
pub(super) struct Rivals {
    entries: Vec<u32>,
    /// By option, where its list is. Empty if it has none yet.
    spans: Vec<Range<u32>>,
    /// By option, whether it is in the list being made.
    listed: Vec<bool>,
}

impl Rivals {
    pub(super) fn new(options: usize) -> Self {
        Self { entries: Vec::new(), spans: vec![0..0; options], listed: vec![false; options] }
    }

    #[inline]
    pub(super) fn has_list(&self, option: usize) -> bool {
        !self.spans[option].is_empty()
    }

    /// The last group is padded with the option itself.
    #[inline]
    pub(super) fn groups(&self, option: usize) -> &[[u32; GROUP]] {
        let span = &self.spans[option];
        self.entries[span.start as usize..span.end as usize].as_chunks().0
    }

    /// `rivals` may repeat, and may include the option.
    pub(super) fn add_list(&mut self, option: usize, rivals: impl Iterator<Item = u32>) {
        if self.entries.len() > MOST_GROUPS * GROUP {
            self.entries.clear();
            self.spans.fill(0..0);
        }
        let start = self.entries.len();
        for rival in rivals.filter(|&rival| rival as usize != option) {
            if !std::mem::replace(&mut self.listed[rival as usize], true) {
                self.entries.push(rival);
            }
        }
        self.entries[start..].iter().for_each(|&rival| self.listed[rival as usize] = false);
        self.entries.resize(self.entries.len().max(start + 1).next_multiple_of(GROUP), option as u32);
        self.spans[option] = start as u32..self.entries.len() as u32;
    }
}
