//! A compact set of hashes.

/// An open-addressed table, with 0 for a free slot. The standard `HashSet` would add to the wasm.
#[derive(Clone, Debug, Default)]
pub(super) struct Fingerprints {
    slots: Vec<u64>,
    len: usize,
}

impl Fingerprints {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Whether the hash is new.
    pub(super) fn insert(&mut self, hash: u64) -> bool {
        if self.len * 2 >= self.slots.len() {
            let grown = vec![0; (self.slots.len() * 2).max(16)];
            for old in std::mem::replace(&mut self.slots, grown).into_iter().filter(|&old| old != 0) {
                self.place(old);
            }
        }
        let is_new = self.place(hash | 1);
        self.len += usize::from(is_new);
        is_new
    }

    fn place(&mut self, hash: u64) -> bool {
        let last = self.slots.len() - 1;
        let mut slot = (hash >> 32) as usize & last;
        while self.slots[slot] != 0 && self.slots[slot] != hash {
            slot = (slot + 1) & last;
        }
        std::mem::replace(&mut self.slots[slot], hash) == 0
    }
}
