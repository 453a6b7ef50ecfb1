//! Franken and mutant fish, sought from their target. Were the target true, the cells that it sees would be false, and
//! what is left of the base would fit in one cover house too few.

use super::Fish;
use crate::grid::{Digits, HouseId, HouseKind, Layout};
use crate::logic::Technique;
use crate::logic::search::{Flow, Search, StopSearch, Wanted};
use crate::logic::spread::{Spread, members};

/// A path takes no fish larger than a Jellyfish, since a net is easier to follow. A list of all steps goes further.
const LARGEST_TAKEN: usize = 4;
const LARGEST_LISTED: usize = 7;

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let (position, size) = (search.position, search.board.layout().size());
    let largest = if search.wanted == Wanted::All { LARGEST_LISTED } else { LARGEST_TAKEN };
    // What the base and the cover may not have.
    let bans: &[_] = match search.technique {
        Technique::FrankenFish => {
            &[Some([HouseKind::Column, HouseKind::Row]), Some([HouseKind::Row, HouseKind::Column])]
        }
        _ => &[None],
    };
    for digit in Digits::all(size) {
        let Some(spread) = position.spread(digit) else { continue };
        for target in members(spread.suspects) {
            if !search.cares_for(spread.candidates[target]) {
                continue;
            }
            for (size, &ban) in (2..=largest).flat_map(|size| bans.iter().map(move |ban| (size, ban))) {
                if let Some(fish) = FishSearch::new(search, spread, target, size, ban).run(search)? {
                    fish.offer(search)?;
                    break;
                }
            }
        }
    }
    Ok(())
}

struct FishSearch<'a> {
    spread: &'a Spread,
    target: usize,
    size: usize,
    /// The houses that may still join the base and the cover, with the candidates that the target leaves them.
    options: [Vec<(HouseId, u128)>; 2],
    /// For each of those, whether a branch that is finished has tried it already.
    tried: [Vec<bool>; 2],
    chosen: [Vec<HouseId>; 2],
}

const BASE: usize = 0;
const COVER: usize = 1;

impl<'a> FishSearch<'a> {
    fn new(search: &Search, spread: &'a Spread, target: usize, size: usize, ban: Option<[HouseKind; 2]>) -> Self {
        let left = spread.houses.iter().map(|house| house & !spread.reach[target]).enumerate();
        let options = [BASE, COVER].map(|role| {
            let allowed = |house| ban.is_none_or(|ban| search.board.layout().kind(house) != ban[role]);
            left.clone().filter(|&(house, left)| left != 0 && allowed(house)).collect::<Vec<_>>()
        });
        let tried = options.each_ref().map(|options| vec![false; options.len()]);
        Self { spread, target, size, options, tried, chosen: Default::default() }
    }

    fn run(&mut self, search: &mut Search) -> Result<Option<Fish>, StopSearch> {
        self.extend(search, 0, 0)
    }

    /// Covers the base so far. Once it is covered, adds a base house that the cover already touches.
    fn extend(&mut self, search: &mut Search, base: u128, cover: u128) -> Result<Option<Fish>, StopSearch> {
        let bases = self.chosen[BASE].len();
        let covers = self.chosen[COVER].len();
        let uncovered = base & !cover;
        if uncovered == 0 && bases > covers {
            return Ok(self.finish(search));
        }
        let role = if uncovered == 0 { BASE } else { COVER };
        if self.chosen[role].len() + role == self.size {
            return Ok(None);
        }
        search.spend(self.options[role].len() / 4 + 1)?;
        let mut tried = Vec::new();
        for index in 0..self.options[role].len() {
            let (house, left) = self.options[role][index];
            let fits = match role {
                BASE => {
                    left & base == 0
                        && (bases == 0 || left & cover != 0)
                        && (covers + 1 < self.size || left & !cover == 0)
                }
                _ => left >> uncovered.trailing_zeros() & 1 == 1,
            };
            if !fits || self.tried[role][index] || self.chosen[1 - role].contains(&house) {
                continue;
            }
            self.tried[role][index] = true;
            tried.push(index);
            self.chosen[role].push(house);
            let (base, cover) = if role == BASE { (base | left, cover) } else { (base, cover | left) };
            if let Some(fish) = self.extend(search, base, cover)? {
                return Ok(Some(fish));
            }
            self.chosen[role].pop();
        }
        tried.into_iter().for_each(|index| self.tried[role][index] = false);
        Ok(None)
    }

    /// Adds the cover house through the target that leaves the fewest fins, and makes a fish of the kind wanted.
    fn finish(&self, search: &Search) -> Option<Fish> {
        let (layout, target) = (search.board.layout(), self.spread.candidates[self.target]);
        let union = |role: usize| self.chosen[role].iter().fold(0, |all, &house| all | self.spread.houses[house]);
        let uncovered = union(BASE) & !union(COVER);
        let fish = |house| Fish {
            digit: target.digit,
            base: self.chosen[BASE].clone(),
            cover: [&self.chosen[COVER][..], &[house]].concat(),
        };
        let houses = layout.slots(target.cell).iter().map(|slot| slot.house);
        let fitting = houses.filter(|&house| kind(layout, &fish(house)) == Some(search.technique));
        fitting.max_by_key(|&house| (self.spread.houses[house] & uncovered).count_ones()).map(fish)
    }
}

/// Franken or mutant; or none, for a basic fish.
fn kind(layout: &Layout, fish: &Fish) -> Option<Technique> {
    use HouseKind::{Column, Row};
    let has = |houses: &[HouseId], kind| houses.iter().any(|&house| layout.kind(house) == kind);
    let one_way = |across, along| !has(&fish.base, across) && !has(&fish.cover, along);
    if !one_way(Column, Row) && !one_way(Row, Column) {
        return Some(Technique::MutantFish);
    }
    let others = fish.base.iter().chain(&fish.cover).any(|&house| !matches!(layout.kind(house), Row | Column));
    others.then_some(Technique::FrankenFish)
}
