//! The finders. Each reads a position and offers what it finds to a search, with a narrator that can put it into words.

pub(crate) mod als;
pub(super) mod chain;
pub(super) mod exotic;
pub(super) mod fish;
pub(super) mod intersection;
pub(super) mod leftovers;
pub(crate) mod locked;
pub(crate) mod net;
pub(super) mod relation;
pub(super) mod single;
pub(super) mod subset;
pub(super) mod sue_de_coq;
pub(super) mod uniqueness;
