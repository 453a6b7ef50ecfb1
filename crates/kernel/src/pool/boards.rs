//! Where the searches of a pool keep their boards.

use crate::board::Board;
use crate::members;
use crate::simd::{MOST_PARTS, V128, Vector};

/// How many searches run at once, each in a *slot*.
pub(super) const SLOTS: usize = Slots::BITS as usize;

/// A set of slots, a bit each.
pub(super) type Slots = u64;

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
        let mut board = Board([V128::splat(0); 9]);
        for (vector, slots) in board.0.iter_mut().zip(&self.0) {
            *vector = slots[slot];
        }
        board
    }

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
        for (&vector, slots) in board.0.iter().zip(&mut self.0) {
            slots[slot] = vector;
        }
    }
}
