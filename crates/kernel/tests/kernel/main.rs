//! Holds every instruction set that this machine has to dancing links, and to the others.

mod generate;
mod lines;
mod oracle;
mod puzzles;
mod solve;
