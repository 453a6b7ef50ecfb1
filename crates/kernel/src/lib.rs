//! The SIMD search for classic 9x9 Sudoku.
