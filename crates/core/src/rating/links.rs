//! Two or three strong links on one digit: skyscrapers, kites, turbot fish, and their grouped and longer forms.

use super::findings::{Done, Findings, Tenths};
use crate::grid::{Candidate, Cell, Digit, Digits, HouseKind};

/// A set of the digit's places. A digit with more than fit is left to the chains.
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

struct LinkSearch {
    digit: Digit,
    cells: Vec<Cell>,
    links: Vec<HouseSplit>,
    length: usize,
    base: Tenths,
}

fn members(mut spots: Spots) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (spots != 0).then(|| spots.trailing_zeros() as usize);
        spots &= spots.wrapping_sub(1);
        first
    })
}

pub(super) fn find(findings: &mut Findings, length: usize, base: Tenths) -> Done {
    let (board, layout) = (findings.board, findings.board.layout());
    findings.notes.resize(layout.size(), 0);
    for digit in Digits::all(layout.size()) {
        findings.spend(layout.cell_count())?;
        let cells: Vec<Cell> = (0..layout.cell_count()).filter(|&cell| board.has(Candidate { cell, digit })).collect();
        // A digit need not be searched again until it has lost a place.
        let searched = std::mem::replace(&mut findings.notes[usize::from(digit) - 1], cells.len()) == cells.len();
        if searched || !(2 * length + 1..=Spots::BITS as usize).contains(&cells.len()) {
            continue;
        }
        let mut zones: Vec<Spots> = vec![0; layout.zone_limit()];
        for (spot, &cell) in cells.iter().enumerate() {
            layout.zones_of(cell).for_each(|zone| zones[zone] |= 1 << spot);
        }
        let seen =
            |(spot, &cell): (usize, &Cell)| layout.zones_of(cell).fold(0, |all, zone| all | zones[zone]) & !(1 << spot);
        let seen: Vec<Spots> = cells.iter().enumerate().map(seen).collect();
        let end = |spots| End { spots, seen_by: members(spots).fold(!0, |all, spot| all & seen[spot]) };
        let mut links = Vec::new();
        for (house, &all) in zones[..layout.houses().len()].iter().enumerate() {
            let mut add = |part: Spots| {
                let ([a, b], kind) = ([end(part), end(all & !part)], layout.kind(house));
                if b.spots != 0 && a.seen_by & !all != 0 && b.seen_by & !all != 0 {
                    links.extend([HouseSplit { ends: [a, b], kind }, HouseSplit { ends: [b, a], kind }]);
                }
            };
            if all.count_ones() == 2 {
                add(all & (all - 1));
            } else {
                let parts = layout.crossings(house).iter().map(|crossing| all & zones[crossing.other]);
                parts.filter(|part| part.count_ones() > 1).for_each(add);
            }
        }
        LinkSearch { digit, cells, links, length, base }.extend(findings, &mut Vec::new(), 0)?;
    }
    Ok(())
}

impl LinkSearch {
    fn extend(&self, findings: &mut Findings, chain: &mut Vec<HouseSplit>, used: Spots) -> Done {
        findings.spend(self.links.len() / 4)?;
        let reachable = chain.last().map_or(!0, |last| last.ends[1].seen_by) & !used;
        for &link in &self.links {
            let [near, far] = link.ends;
            if near.spots & !reachable == 0 && far.spots & used == 0 {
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
            findings.notes[usize::from(self.digit) - 1] = 0;
            findings.remove(self.base + extra, self.cells[spot], Digits::of(self.digit));
        }
    }
}
