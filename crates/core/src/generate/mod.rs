//! Making puzzles to order.
