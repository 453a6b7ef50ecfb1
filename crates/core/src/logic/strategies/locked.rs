//! The search behind subsets and basic fish: some sets whose union is no larger than their number.

use crate::grid::Places;
use crate::logic::hunt::{Flow, Hunt};

/// Is given the indices of the chosen sets, and their union.
pub(super) type Visit<'v> = &'v mut dyn FnMut(&mut Hunt, Places, u64) -> Flow;

/// Visits each choice of `count` non-empty sets whose union has exactly `room` members.
pub(super) fn each(hunt: &mut Hunt, sets: &[u64], count: usize, room: usize, visit: Visit) -> Flow {
    let fits = |&index: &u8| (1..=room).contains(&(sets[usize::from(index)].count_ones() as usize));
    let usable = (0..sets.len() as u8).filter(fits).collect();
    Search { sets, count, room, visit }.extend(hunt, usable, Places::EMPTY, 0)
}

struct Search<'s, 'v> {
    sets: &'s [u64],
    count: usize,
    room: usize,
    visit: Visit<'v>,
}

impl Search<'_, '_> {
    fn extend(&mut self, hunt: &mut Hunt, mut usable: Places, chosen: Places, union: u64) -> Flow {
        let wanted = self.count - chosen.len();
        if usable.len() < wanted {
            return Ok(());
        }
        hunt.spend(usable.len())?;
        for index in usable {
            usable -= Places::of(index);
            let (chosen, union) = (chosen | Places::of(index), union | self.sets[usize::from(index)]);
            let size = union.count_ones() as usize;
            if wanted > 1 && size <= self.room {
                self.extend(hunt, usable, chosen, union)?;
            } else if size == self.room {
                (self.visit)(hunt, chosen, union)?;
            }
        }
        Ok(())
    }
}

/// Whether a set that was not chosen has a member of the union to lose.
pub(super) fn bites(sets: &[u64], chosen: Places, union: u64) -> bool {
    (Places::all(sets.len()) - chosen).iter().any(|index| sets[usize::from(index)] & union != 0)
}
