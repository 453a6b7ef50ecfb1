//! Wings of four cells and more, and aligned exclusion.

use super::findings::{Done, Findings, Tenths};
use crate::grid::{Board, Candidate, Cell, Digits};
use crate::logic::als::{Als, WingTips};
use crate::logic::locked::{self, Searcher};
use crate::logic::spread::members;

/// All but one of the cells lie in a house and have as many digits as the wing has cells. The last has two of those.
pub(super) fn wing(findings: &mut Findings, size: usize, base: Tenths) -> Done {
    let (board, layout) = (findings.board, findings.board.layout());
    let (mut tips, mut sets) = (WingTips::new(board), Vec::new());
    for house in (0..layout.houses().len()).filter(|&house| board.missing(house).len() >= size) {
        sets.clear();
        sets.extend(layout.zone_cells(house).iter().map(|&cell| board.candidates(cell).bits()));
        locked::each(findings, &sets, size - 1, size, &mut |findings, places, digits| {
            let body = Als { zone: house, places, digits: Digits::from_bits(digits) };
            tips.of(board, body).for_each(|tip| use_wing(findings, base, body, tip));
            Ok(())
        })?;
    }
    Ok(())
}

fn use_wing(findings: &mut Findings, base: Tenths, body: Als, tip: Cell) {
    let (board, layout, size) = (findings.board, findings.board.layout(), body.digits.len());
    let cells = body.places.iter().map(|place| layout.zone_cells(body.zone)[usize::from(place)]);
    // The two smaller wings are held to be hardest to see when their fullest cell has three digits.
    let fullest = cells.clone().map(|cell| board.candidates(cell).len()).max().unwrap_or(0);
    let rating = base + if size <= 5 { (size - 3 - fullest.abs_diff(3)) as Tenths } else { 0 };
    // The wing can hold this digit twice, and every other only once.
    let unseen = cells.clone().filter(|&cell| !layout.sees(tip, cell));
    let loose = unseen.fold(Digits::EMPTY, |all, cell| all | board.candidates(cell)) & board.candidates(tip);
    for digit in if loose.is_empty() { body.digits } else { loose } {
        let holders = cells.clone().chain([tip]).filter(|&cell| board.has(Candidate { cell, digit }));
        findings.remove_seen(rating, holders, digit);
    }
}

/// Two or three cells cannot take digits that would empty a cell which sees them all.
pub(super) fn aligned(findings: &mut Findings, size: usize, rating: Tenths) -> Done {
    let (board, layout) = (findings.board, findings.board.layout());
    let open = || (0..layout.cell_count()).filter(|&cell| board.digits()[cell] == 0);
    let small: Vec<Cell> = open().filter(|&cell| board.candidates(cell).len() <= size).take(128).collect();
    // Sets of the small cells: those in each house and each one alone.
    let mut in_house = vec![0_u128; layout.houses().len()];
    let mut alone = vec![0_u128; layout.cell_count()];
    for (index, &cell) in small.iter().enumerate() {
        alone[cell] = 1 << index;
        layout.zones_of(cell).for_each(|house| in_house[house] |= alone[cell]);
    }
    let watchers = |cell| layout.zones_of(cell).fold(0, |all, house| all | in_house[house]) & !alone[cell];
    let cells: Vec<(Cell, u128)> = open().map(|cell| (cell, watchers(cell))).collect();
    let several = |set: u128| set & set.wrapping_sub(1) != 0;
    let mut watching = Vec::new();
    let mut try_group = |findings: &mut Findings, group: &[Cell], common: u128| {
        // What the cells of one house show, a subset has shown.
        if layout
            .zones_of(group[0])
            .any(|house| common & !in_house[house] == 0 && group.iter().all(|&cell| layout.holds(house, cell)))
        {
            return findings.spend(3);
        }
        watching.clear();
        let digits = board.union(group);
        watching.extend(
            members(common).map(|index| board.candidates(small[index])).filter(|&own| (own - digits).is_empty()),
        );
        // What one watcher shows, a subset or a wing has shown.
        if watching.len() < 2 {
            return findings.spend(3);
        }
        for (&cell, possible) in group.iter().zip(possible_digits(board, group, &watching)) {
            findings.remove(rating, cell, board.candidates(cell) - possible);
        }
        findings.spend(20)
    };
    let mut partners = Vec::new();
    for (first, &(a, of_a)) in cells.iter().enumerate() {
        findings.spend(cells.len())?;
        partners.clear();
        partners
            .extend(cells[first + 1..].iter().map(|&(b, of_b)| (b, of_a & of_b)).filter(|&(_, both)| several(both)));
        for (second, &(b, both)) in partners.iter().enumerate() {
            if size == 2 {
                try_group(findings, &[a, b], both)?;
                continue;
            }
            findings.spend(cells.len() / 8)?;
            for &(c, with_a) in partners[second + 1..].iter().filter(|(_, with_a)| several(both & with_a)) {
                let joins = |x, y, z| board.candidates(x).len() <= size && (layout.sees(x, y) || layout.sees(x, z));
                if joins(a, b, c) || joins(b, a, c) || joins(c, a, b) {
                    try_group(findings, &[a, b, c], both & with_a)?;
                }
            }
        }
    }
    Ok(())
}

/// For each of two or three cells, its digits in the fillings of them all that empty no watcher.
fn possible_digits(board: &Board, group: &[Cell], watching: &[Digits]) -> [Digits; 3] {
    // What the next cell cannot take, since a watcher has nothing else left.
    let barred = |taken: Digits| {
        let last = |left: Digits| if left.bits() & left.bits().wrapping_sub(1) == 0 { left } else { Digits::EMPTY };
        watching.iter().fold(Digits::EMPTY, |all, &digits| all | last(digits - taken))
    };
    let if_seen = |a: usize, b: usize| {
        let sees = group.get(b).is_some_and(|&cell| board.layout().sees(group[a], cell));
        if sees { Digits::all(64) } else { Digits::EMPTY }
    };
    let (first_second, first_third, second_third) = (if_seen(0, 1), if_seen(0, 2), if_seen(1, 2));
    let mut possible = [Digits::EMPTY; 3];
    for first in board.candidates(group[0]).iter().map(Digits::of) {
        let mut seconds = board.candidates(group[1]) - (first & first_second) - barred(first);
        if let Some(&last) = group.get(2) {
            for second in seconds.iter().map(Digits::of) {
                let seen = first & first_third | second & second_third;
                let thirds = board.candidates(last) - seen - barred(first | second);
                seconds -= if thirds.is_empty() { second } else { Digits::EMPTY };
                possible[2] |= thirds;
            }
        }
        possible[1] |= seconds;
        possible[0] |= if seconds.is_empty() { Digits::EMPTY } else { first };
    }
    possible
}
