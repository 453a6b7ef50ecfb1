//! Two or three strong links on one digit: skyscrapers, kites, turbot fish, and their grouped and longer forms.

use super::findings::{Done, Findings, Tenths};
use crate::grid::HouseKind;
use crate::logic::locked::Searcher;
use crate::logic::spread::{Spread, members};

/// A set of the digit's places, as in a [`Spread`]. A digit with more than fit is left to the chains.
type Spots = u128;

#[derive(Clone, Copy)]
struct End {
    spots: Spots,
    /// The places that see all of them.
    seen_by: Spots,
}

/// A house's places in two parts. If the first does not hold the digit, the second does.
#[derive(Clone, Copy)]
struct HouseSplit {
    ends: [End; 2],
    kind: HouseKind,
}

struct LinkSearch<'a> {
    spread: &'a Spread,
    links: Vec<HouseSplit>,
    length: usize,
    base: Tenths,
}

pub(super) fn find(findings: &mut Findings, length: usize, base: Tenths) -> Done {
    let (position, layout) = (findings.position, findings.board.layout());
    findings.notes.resize(layout.size(), 0);
    for digit in position.suspect_digits() {
        findings.spend(layout.cell_count())?;
        let Some(spread) = position.spread(digit) else { continue };
        // A digit need not be searched again until it has lost a place.
        let places = spread.candidates.len();
        let searched = std::mem::replace(&mut findings.notes[usize::from(digit) - 1], places) == places;
        if searched || places <= 2 * length {
            continue;
        }
        let seen_by = |spots| members(spots).fold(!spots, |all, spot| all & spread.reach[spot]);
        let end = |spots| End { spots, seen_by: seen_by(spots) };
        let mut links = Vec::new();
        for (house, &all) in spread.houses.iter().enumerate() {
            let mut add = |part: Spots| {
                let ([a, b], kind) = ([end(part), end(all & !part)], layout.kind(house));
                if b.spots != 0 && a.seen_by & !all != 0 && b.seen_by & !all != 0 {
                    links.extend([HouseSplit { ends: [a, b], kind }, HouseSplit { ends: [b, a], kind }]);
                }
            };
            if all.count_ones() == 2 {
                add(all & (all - 1));
            } else {
                let parts = layout.crossings(house).iter().map(|crossing| all & spread.houses[crossing.other]);
                parts.filter(|part| part.count_ones() > 1).for_each(add);
            }
        }
        LinkSearch { spread, links, length, base }.extend(findings, &mut Vec::new(), 0)?;
    }
    Ok(())
}

impl LinkSearch<'_> {
    fn extend(&self, findings: &mut Findings, chain: &mut Vec<HouseSplit>, used: Spots) -> Done {
        findings.spend(self.links.len() / 4)?;
        let reachable = chain.last().map_or(!0, |last| last.ends[1].seen_by) & !used;
        for &link in &self.links {
            let [near, far] = link.ends;
            let targets = chain.first().map_or(near.seen_by, |first| first.ends[0].seen_by) & self.spread.suspects;
            if near.spots & !reachable == 0 && far.spots & used == 0 && targets & !far.spots != 0 {
                let used = used | near.spots | far.spots;
                chain.push(link);
                if chain.len() < self.length {
                    self.extend(findings, chain, used)?;
                } else {
                    self.conclude(findings, chain, used);
                }
                chain.pop();
            }
        }
        Ok(())
    }

    /// A closed loop needs no case of its own, since it is met again from each of its links.
    fn conclude(&self, findings: &mut Findings, chain: &[HouseSplit], used: Spots) {
        for spot in members(chain[0].ends[0].seen_by & chain[self.length - 1].ends[1].seen_by & !used) {
            let has = |kind| Tenths::from(chain.iter().any(|link| link.kind == kind));
            let has_other = chain.iter().any(|link| !matches!(link.kind, HouseKind::Row | HouseKind::Column));
            let extra = if used.count_ones() as usize > 2 * self.length {
                3
            } else {
                (has(HouseKind::Row) + has(HouseKind::Column)).max(1) - 1 + Tenths::from(has_other)
            };
            let target = self.spread.candidates[spot];
            findings.notes[usize::from(target.digit) - 1] = 0;
            findings.settle(self.base + extra, target, false);
        }
    }
}
