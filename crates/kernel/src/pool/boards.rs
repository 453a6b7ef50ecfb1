//! Where the searches of a pool keep their boards.

use crate::board::Board;
use crate::members;
use crate::simd::{MOST_PARTS, V128, Vector};

/// How many searches run at once, each in a *slot*.
pub(super) const SLOTS: usize = Slots::BITS as usize;

/// A set of slots, a bit each.
pub(super) type Slots = u64;

/// The first slot of each vector that holds any of `slots`.
#[inline(always)]
pub(super) fn vectors<V: Vector>(slots: Slots) -> impl Iterator<Item = usize> {
    let mut left = slots;
    std::iter::from_fn(move || {
        let first = members(left).next()? / V::PARTS * V::PARTS;
        left &= !(((1 << V::PARTS) - 1) << first);
        Some(first)
    })
}

/// A slot for each part of a vector.
pub(super) struct Group(pub(super) [usize; MOST_PARTS]);

impl Group {
    /// Takes a group out of `slots`. If they run out, it repeats one.
    #[inline(always)]
    pub(super) fn take<V: Vector>(slots: &mut Slots) -> Option<Self> {
        let mut group = [members(*slots).next()?; MOST_PARTS];
        for slot in &mut group[..V::PARTS] {
            *slot = members(*slots).next().unwrap_or(*slot);
            *slots &= slots.wrapping_sub(1);
        }
        Some(Self(group))
    }

    /// The slots whose part of `vector` is not zero.
    #[inline(always)]
    pub(super) fn nonzero<V: Vector>(&self, vector: V) -> Slots {
        let parts = vector.nonzero_parts();
        (0..V::PARTS).fold(0, |slots, part| slots | Slots::from(parts >> part & 1) << self.0[part])
    }
}

/// Each slot's board, by spot and slot, so that one load takes the same spot of several boards.
#[repr(align(64))]
pub(super) struct Boards(pub(super) [[V128; SLOTS]; 9]);

impl Boards {
    #[inline(always)]
    pub(super) fn get(&self, slot: usize) -> Board {
        Board(self.load(slot))
    }

    /// The boards of neighbouring slots, from `first` on.
    #[inline(always)]
    pub(super) fn load<V: Vector>(&self, first: usize) -> [V; 9] {
        let mut x = [V::splat(0); 9];
        for (vector, slots) in x.iter_mut().zip(&self.0) {
            *vector = V::load(&slots[first..]);
        }
        x
    }

    #[inline(always)]
    pub(super) fn store<V: Vector>(&mut self, first: usize, x: &[V; 9]) {
        for (vector, slots) in x.iter().zip(&mut self.0) {
            vector.store(&mut slots[first..]);
        }
    }

    /// The boards of any slots.
    #[inline(always)]
    pub(super) fn gather<V: Vector>(&self, group: &Group) -> [V; 9] {
        let mut x = [V::splat(0); 9];
        for (vector, slots) in x.iter_mut().zip(&self.0) {
            *vector = V::join(|part| slots[group.0[part]]);
        }
        x
    }

    #[inline(always)]
    pub(super) fn set(&mut self, slot: usize, board: &Board) {
        self.store(slot, &board.0);
    }
}
