//! What its length adds to the rating of a chain or a net.

use super::findings::Tenths;

/// The most nodes that add no more than `tenths`: 2 more than 4, 6, 8, 12, 16, 24 and so on.
pub(super) fn most_nodes(tenths: Tenths) -> usize {
    let tenths = tenths.min(40);
    2 + ((4 + 2 * usize::from(tenths % 2)) << (tenths / 2))
}

pub(super) fn with_length(base: Tenths, nodes: usize) -> Tenths {
    base + (0..40).take_while(|&tenths| nodes > most_nodes(tenths)).count() as Tenths
}
