//! From arguments and standard input to a stream of answers.

mod documents;
mod puzzles;
mod source;

pub(crate) use documents::Documents;
pub(crate) use puzzles::Puzzles;
