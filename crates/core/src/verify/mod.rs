//! Checking a path with the independent proof checker.
