//! The boards that a search has yet to try.

use crate::board::Board;
use crate::simd::{V128, Vector};

/// Unlike a `Vec`, it hands out room before the board is made, so the board goes there straight from the registers.
#[derive(Default)]
pub(crate) struct Stack {
    boards: Vec<Board>,
    depth: usize,
}

impl Stack {
    pub(crate) fn clear(&mut self) {
        self.depth = 0;
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.depth == 0
    }

    /// `N` more boards, for the caller to overwrite.
    #[inline(always)]
    pub(crate) fn push<const N: usize>(&mut self) -> &mut [Board; N] {
        if self.depth + N > self.boards.len() {
            self.grow();
        }
        self.depth += N;
        self.boards[..self.depth].last_chunk_mut().expect("there is room")
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<&Board> {
        self.depth = self.depth.checked_sub(1)?;
        Some(&self.boards[self.depth])
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        self.boards.resize((2 * self.boards.len()).max(6), Board([V128::splat(0); 9]));
    }
}
