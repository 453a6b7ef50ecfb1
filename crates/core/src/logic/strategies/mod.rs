//! The finders. Each reads a position and offers what it finds to a hunt, with a narrator that can put it into words.

pub(super) mod fish;
pub(super) mod intersection;
mod locked;
pub(crate) mod net;
pub(super) mod single;
pub(super) mod subset;

pub(super) fn pending(_: &mut super::hunt::Hunt) -> super::hunt::Flow {
    Ok(())
}
