//! Tools for collections: finding equivalent puzzles, and backdoors.

mod backdoors;
mod minlex;

pub use backdoors::{BackdoorOptions, Backdoors, backdoors};
pub use minlex::{NotClassic, minlex};
