//! The search behind subsets and basic fish: some sets whose union is no larger than their number.

use crate::grid::Places;
use crate::logic::search::{Flow, Search};

/// Is given the indices of the chosen sets, and their union.
pub(super) type Visit<'v> = &'v mut dyn FnMut(&mut Search, Places, u64) -> Flow;

/// Visits each choice of `count` non-empty sets whose union has exactly `room` members.
pub(super) fn each(search: &mut Search, sets: &[u64], count: usize, room: usize, visit: Visit) -> Flow {
    let fits = |&index: &u8| (1..=room).contains(&(sets[usize::from(index)].count_ones() as usize));
    let usable = (0..sets.len() as u8).filter(fits).collect();
    SetSearch { sets, count, room, visit }.extend(search, usable, Places::EMPTY, 0)
}

struct SetSearch<'s, 'v> {
    sets: &'s [u64],
    count: usize,
    room: usize,
    visit: Visit<'v>,
}

impl SetSearch<'_, '_> {
    fn extend(&mut self, search: &mut Search, mut usable: Places, chosen: Places, union: u64) -> Flow {
        let wanted = self.count - chosen.len();
        if usable.len() < wanted {
            return Ok(());
        }
        search.spend(usable.len())?;
        for index in usable {
            usable -= Places::of(index);
            let (chosen, union) = (chosen | Places::of(index), union | self.sets[usize::from(index)]);
            let size = union.count_ones() as usize;
            if wanted > 1 && size <= self.room {
                self.extend(search, usable, chosen, union)?;
            } else if size == self.room {
                (self.visit)(search, chosen, union)?;
            }
        }
        Ok(())
    }
}

/// Visits, for each set, the smallest choice that includes it and whose union is no larger than its number, if that is
/// at least `least`. It takes polynomial time: match each set with a member, and follow the members to their sets.
fn each_large(search: &mut Search, sets: &[u64], least: usize, visit: Visit) -> Flow {
    let live: Places = (0..sets.len() as u8).filter(|&index| sets[usize::from(index)] != 0).collect();
    let mut owners = [None; 64];
    if live.len() < 2 * least || !live.iter().all(|index| augment(sets, index, &mut owners, &mut 0)) {
        return Ok(());
    }
    search.spend(live.len() * live.len())?;
    for start in live {
        let (mut chosen, mut union, mut followed) = (Places::of(start), sets[usize::from(start)], 0);
        while let Some(member) = Places::from_bits(union & !followed).first() {
            followed |= 1 << member;
            if let Some(owner) = owners[usize::from(member)] {
                chosen |= Places::of(owner);
                union |= sets[usize::from(owner)];
            }
        }
        if chosen.len() >= least && chosen.len() == union.count_ones() as usize {
            visit(search, chosen, union)?;
        }
    }
    Ok(())
}

/// Finds a member for a set, moving others along if need be.
fn augment(sets: &[u64], index: u8, owners: &mut [Option<u8>; 64], tried: &mut u64) -> bool {
    while let Some(member) = Places::from_bits(sets[usize::from(index)] & !*tried).first() {
        *tried |= 1 << member;
        if owners[usize::from(member)].is_none_or(|owner| augment(sets, owner, owners, tried)) {
            owners[usize::from(member)] = Some(index);
            return true;
        }
    }
    false
}

/// The size of a subset or a fish that stands for itself and all larger ones.
pub(in crate::logic) const LARGE: usize = 5;

/// Visits the choices of `size` sets that have `size` members in all, and take one of them from another set.
pub(super) fn each_locked(search: &mut Search, sets: &[u64], size: usize, visit: Visit) -> Flow {
    let bites = |chosen, union| (Places::all(sets.len()) - chosen).iter().any(|at| sets[usize::from(at)] & union != 0);
    let visit: Visit =
        &mut |search, chosen, union| if bites(chosen, union) { visit(search, chosen, union) } else { Ok(()) };
    if size < LARGE { each(search, sets, size, size, visit) } else { each_large(search, sets, size, visit) }
}
