//! The forms that have a syntax of their own, each with its reading and its writing.

pub(super) mod hodoku;
pub(super) mod link;
pub(super) mod opensudoku;
mod packed;
pub(super) mod solo;
pub(super) mod sudokuwiki;
pub(super) mod sukaku;
