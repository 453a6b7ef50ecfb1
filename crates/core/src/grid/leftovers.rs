//! The law of leftovers. Some neighbouring lines hold the same digits as any equal number of regions, so the cells that
//! only the lines have hold the same digits as the cells that only the regions have.

use super::{Cell, HouseId, HouseKind, Layout};

/// Some houses, and those of their cells that the other side lacks.
pub(crate) struct Side {
    pub(crate) houses: Vec<HouseId>,
    pub(crate) leftovers: Vec<Cell>,
}

impl Side {
    fn new(layout: &Layout, houses: &[HouseId], others: &[HouseId]) -> Self {
        let mut leftovers: Vec<Cell> = houses.iter().flat_map(|&house| layout.zone_cells(house)).copied().collect();
        leftovers.retain(|&cell| !layout.slots(cell).iter().any(|slot| others.contains(&slot.house)));
        leftovers.sort_unstable();
        Self { houses: houses.to_vec(), leftovers }
    }
}

/// The runs of rows or columns from `first` on that nearly match as many regions, with at most `most` cells left over
/// on each side: the lines, and the regions.
pub(crate) fn leftovers(layout: &Layout, first: HouseId, most: usize) -> Vec<[Side; 2]> {
    let (size, mut found) = (layout.size(), Vec::new());
    if !layout.has_house(HouseKind::Region) {
        return found;
    }
    let mut inside = vec![0; size];
    for last in first..(first / size + 1) * size {
        for &cell in layout.zone_cells(last) {
            inside[layout.rules().region_of(cell)] += 1;
        }
        let mostly = || (0..size).filter(|&region| 2 * inside[region] > size);
        let left: usize = mostly().map(|region| size - inside[region]).sum();
        if mostly().count() == last + 1 - first && (1..=most).contains(&left) {
            let lines: Vec<HouseId> = (first..=last).collect();
            let regions: Vec<HouseId> = mostly().map(|region| 2 * size + region).collect();
            found.push([Side::new(layout, &lines, &regions), Side::new(layout, &regions, &lines)]);
        }
    }
    found
}
