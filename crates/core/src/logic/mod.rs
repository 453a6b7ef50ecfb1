//! Solving by named techniques, a step at a time.
