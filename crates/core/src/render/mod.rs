//! Puzzles on paper: PDF booklets and SVG.
