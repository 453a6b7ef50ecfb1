//! The search behind subsets and basic fish: some sets whose union is no larger than their number.

use crate::OutOfBudget;
use crate::grid::{Board, Digit, Digits, HouseId, MAX_SIZE, Places};
use crate::logic::search::{Flow, Search, StopSearch};

/// A search that spends work, and says in its own way that it has stopped.
pub(crate) trait Searcher {
    type Stop: From<OutOfBudget>;

    fn spend(&mut self, work: usize) -> Result<(), Self::Stop>;
}

impl Searcher for Search<'_, '_> {
    type Stop = StopSearch;

    fn spend(&mut self, work: usize) -> Flow {
        Search::spend(self, work)
    }
}

/// Is given the indices of the chosen sets, and their union.
type Visit<'v, S> = &'v mut dyn FnMut(&mut S, Places, u64) -> Result<(), <S as Searcher>::Stop>;

/// Visits each choice of `count` non-empty sets whose union has exactly `room` members.
pub(crate) fn each<S: Searcher>(
    search: &mut S,
    sets: &[u64],
    count: usize,
    room: usize,
    visit: Visit<S>,
) -> Result<(), S::Stop> {
    let usable = sets.iter().rev().fold(0, |usable, &set| usable << 1 | u64::from(set != 0));
    SetSearch { sets, room, visit }.extend(search, count, Places::from_bits(usable), Places::EMPTY, 0)
}

struct SetSearch<'s, 'v, S: Searcher> {
    sets: &'s [u64],
    room: usize,
    visit: Visit<'v, S>,
}

impl<S: Searcher> SetSearch<'_, '_, S> {
    fn extend(
        &mut self,
        search: &mut S,
        wanted: usize,
        usable: Places,
        chosen: Places,
        union: u64,
    ) -> Result<(), S::Stop> {
        search.spend(usable.len())?;
        let (sets, sizes) = (self.sets, if wanted == 1 { self.room..=self.room } else { 0..=self.room });
        let joined = |index: u8| union | sets[usize::from(index)];
        let fits = |index: u8| u64::from(sizes.contains(&Places::from_bits(joined(index)).len())) << index;
        let mut fitting = Places::from_bits(usable.iter().fold(0, |fitting, index| fitting | fits(index)));
        for index in fitting.iter().take((fitting.len() + 1).saturating_sub(wanted)) {
            fitting -= Places::of(index);
            if wanted == 1 {
                (self.visit)(search, chosen | Places::of(index), joined(index))?;
            } else {
                self.extend(search, wanted - 1, fitting, chosen | Places::of(index), joined(index))?;
            }
        }
        Ok(())
    }
}

/// In a house, each missing digit *leads* to the candidates of the cell that holds it in a solution. The digits along
/// a cycle of those could all move on by one cell, so no subset can remove any of them.
pub(in crate::logic) struct Leads {
    missing: Digits,
    by_digit: [Digits; MAX_SIZE],
}

impl Leads {
    #[inline]
    pub(in crate::logic) fn new(board: &Board, house: HouseId, solution: &[Digit]) -> Self {
        let mut by_digit = [Digits::EMPTY; MAX_SIZE];
        for &cell in &board.layout().houses()[house].cells {
            by_digit[usize::from(solution[cell]) - 1] = board.candidates(cell);
        }
        Self { missing: board.missing(house), by_digit }
    }

    #[inline]
    fn of(&self, digit: Digit) -> Digits {
        self.by_digit[usize::from(digit - 1) % MAX_SIZE]
    }

    /// A digit, and those that lead to it without passing through the digits `avoided`.
    #[inline]
    pub(super) fn reaching(&self, goal: Digit, avoided: Digits) -> Digits {
        let mut found = Digits::of(goal);
        loop {
            let (before, rest) = (found, self.missing - avoided - found);
            for digit in rest {
                found |= if (self.of(digit) & found).is_empty() { Digits::EMPTY } else { Digits::of(digit) };
            }
            if found == before || (rest - found).is_empty() {
                return found;
            }
        }
    }

    /// A digit, and those that it leads to in the end.
    fn reached(&self, start: Digit) -> Digits {
        let (mut found, mut followed) = (Digits::of(start), Digits::EMPTY);
        while let Some(digit) = (found - followed).first().filter(|_| found != self.missing) {
            found |= self.of(digit);
            followed |= Digits::of(digit);
        }
        found
    }

    /// Whether a subset of any size removes something: whether some digit leads to one that does not lead back.
    pub(in crate::logic) fn have_subset(&self) -> bool {
        let mut left = self.missing;
        while let Some(first) = left.first() {
            let onward = self.reached(first);
            if onward != self.reaching(first, Digits::EMPTY) {
                return true;
            }
            left -= onward;
        }
        false
    }
}

/// Visits, for each set, the smallest choice that includes it and whose union is no larger than its number, if that is
/// at least `least`. It takes polynomial time: match each set with a member, and follow the members to their sets.
fn each_large<'a, 'b>(search: &mut Search<'a, 'b>, sets: &[u64], least: usize, visit: Visit<Search<'a, 'b>>) -> Flow {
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
pub(super) fn each_locked<'a, 'b>(
    search: &mut Search<'a, 'b>,
    sets: &[u64],
    size: usize,
    visit: Visit<Search<'a, 'b>>,
) -> Flow {
    let bites = |chosen, union| (Places::all(sets.len()) - chosen).iter().any(|at| sets[usize::from(at)] & union != 0);
    let visit: Visit<Search> =
        &mut |search, chosen, union| if bites(chosen, union) { visit(search, chosen, union) } else { Ok(()) };
    if size < LARGE { each(search, sets, size, size, visit) } else { each_large(search, sets, size, visit) }
}
