//! Errors with a place, for input that the puzzle reader does not read.

use sudoqed::format::ReadError;

pub(crate) fn at(line: usize, column: usize, message: &str) -> ReadError {
    let mut error = sudoqed::format::read(b"", &Default::default()).errors.remove(0);
    (error.line, error.column, error.message) = (line, column, message.into());
    error
}
