//! Unique rectangles and loops, and the Bivalue Universal Grave (BUG), with the scale's types 1 to 4.

use super::findings::{Done, Findings, Tenths};
use crate::grid::{Candidate, Cell, Digits, Places};
use crate::logic::locked::{self, Searcher};

const LONGEST_LOOP: usize = 16;

/// A pattern of cells that could all hold one of two digits.
struct Loop {
    pair: Digits,
    cells: Vec<Cell>,
    /// For each zone, whether it has a cell of the first colour (1), of the second (2), or of both.
    colours: Vec<u8>,
}

pub(super) fn loops(findings: &mut Findings) -> Done {
    let (board, layout) = (findings.board, findings.board.layout());
    let mut search = Loop { pair: Digits::EMPTY, cells: Vec::new(), colours: vec![0; layout.zone_limit()] };
    for cell in board.bivalue_cells() {
        search.pair = board.candidates(cell);
        search.add(findings, cell, 1, (0, Digits::EMPTY))?;
    }
    Ok(())
}

impl Loop {
    /// `roofs` counts the cells with more than the pair, and `extras` is what more they have.
    fn add(
        &mut self,
        findings: &mut Findings,
        cell: Cell,
        colour: u8,
        (mut roofs, mut extras): (usize, Digits),
    ) -> Done {
        let (board, layout) = (findings.board, findings.board.layout());
        let more = board.candidates(cell) - self.pair;
        (roofs, extras) = (roofs + usize::from(!more.is_empty()), extras | more);
        // Each loop is met from its first plain cell alone.
        let is_earlier = more.is_empty() && self.cells.first().is_some_and(|&first| cell < first);
        if is_earlier
            || roofs > 2 && extras.len() > 1
            || layout.zones_of(cell).any(|zone| self.colours[zone] & colour != 0)
        {
            return Ok(());
        }
        findings.spend(layout.size())?;
        self.cells.push(cell);
        layout.zones_of(cell).for_each(|zone| self.colours[zone] |= colour);
        match self.cells.iter().find_map(|&cell| layout.zones_of(cell).find(|&zone| self.colours[zone] != 3)) {
            None => self.conclude(findings, extras)?,
            Some(zone) if self.cells.len() < LONGEST_LOOP => {
                for next in board.cells_with(zone, self.pair) {
                    if !self.cells.contains(&next) {
                        self.add(findings, next, 3 - self.colours[zone], (roofs, extras))?;
                    }
                }
            }
            Some(_) => {}
        }
        layout.zones_of(cell).for_each(|zone| self.colours[zone] &= !colour);
        self.cells.pop();
        Ok(())
    }

    fn conclude(&self, findings: &mut Findings, extras: Digits) -> Done {
        let (board, layout) = (findings.board, findings.board.layout());
        let rating = [45, 46, 47].get(self.cells.len() / 2 - 2).copied().unwrap_or(50);
        let roofs: Vec<Cell> = self.cells.iter().copied().filter(|&cell| board.candidates(cell) != self.pair).collect();
        match (&roofs[..], extras.single()) {
            (&[roof], _) => findings.remove(rating, roof, self.pair),
            (_, Some(extra)) => findings.remove_seen(rating, roofs.iter().copied(), extra),
            _ => {}
        }
        if roofs.len() != 2 {
            return Ok(());
        }
        for house in layout.zones_around(&roofs).filter(|&zone| zone < layout.houses().len()) {
            for digit in self.pair.iter().filter(|&digit| board.places(house, digit).len() == 2) {
                roofs.iter().for_each(|&roof| findings.remove(rating, roof, self.pair - Digits::of(digit)));
            }
            // A large naked set is rated as the small hidden one that the rest of the house forms.
            let extra = |partners: usize, rest: usize| if partners <= rest { partners } else { rest.saturating_sub(1) };
            with_subset(findings, house, &roofs, extras, &|partners, rest| rating + extra(partners, rest) as Tenths)?;
        }
        Ok(())
    }
}

/// Type 3: one of the roofs holds an extra, so they act as one cell of a naked set. `rating` is given the number of the
/// set's other cells, and of the cells outside it.
fn with_subset(
    findings: &mut Findings,
    house: usize,
    roofs: &[Cell],
    extras: Digits,
    rating: &dyn Fn(usize, usize) -> Tenths,
) -> Done {
    let board = findings.board;
    let others: Vec<Cell> = board.empty_cells(house).filter(|cell| !roofs.contains(cell)).collect();
    let sets: Vec<u64> = others.iter().map(|&cell| (board.candidates(cell) | extras).bits()).collect();
    for partners in (extras.len().max(2) - 1..others.len().min(7)).filter(|_| extras.len() > 1) {
        let rating = rating(partners, others.len() - partners);
        locked::each(findings, &sets, partners, partners + 1, &mut |findings, chosen, digits| {
            for index in Places::all(others.len()) - chosen {
                findings.remove(rating, others[usize::from(index)], Digits::from_bits(digits));
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// The candidates without which every cell would have two digits, and every digit two places in each zone.
fn bug_extras(findings: &Findings) -> Option<Vec<Digits>> {
    let (board, layout) = (findings.board, findings.board.layout());
    let is_full = |cell: &Cell| board.candidates(*cell).len() > 2;
    if (0..layout.cell_count()).filter(is_full).count() > layout.size() {
        return None;
    }
    let mut extras = vec![Digits::EMPTY; layout.cell_count()];
    let mut crowded = Vec::new();
    for house in 0..layout.houses().len() {
        for digit in board.missing(house).iter().filter(|&digit| board.places(house, digit).len() != 2) {
            let suspects: Vec<Cell> = board.spots(house, digit).into_iter().filter(is_full).collect();
            if let [cell] = suspects[..] {
                extras[cell] |= Digits::of(digit);
            }
            crowded.extend(suspects.into_iter().map(|cell| Candidate { cell, digit }));
        }
    }
    if crowded.iter().all(|suspect| suspect.digit == crowded[0].digit) {
        crowded.iter().for_each(|suspect| extras[suspect.cell] = Digits::of(suspect.digit));
    }
    let kept = |cell: Cell| board.candidates(cell) - extras[cell];
    let is_paired = |zone| {
        let places = |digit| layout.zone_cells(zone).iter().filter(|&&cell| kept(cell).contains(digit)).count();
        board.empty_cells(zone).all(|cell| kept(cell).len() == 2 && kept(cell).iter().all(|digit| places(digit) == 2))
    };
    layout.zones().all(is_paired).then_some(extras)
}

pub(super) fn bug(findings: &mut Findings) -> Done {
    let (board, layout) = (findings.board, findings.board.layout());
    let Some(extras) = bug_extras(findings) else { return Ok(()) };
    let roofs: Vec<Cell> = (0..extras.len()).filter(|&cell| !extras[cell].is_empty()).collect();
    let all = extras.iter().fold(Digits::EMPTY, |all, &digits| all | digits);
    let kept = |cell: Cell| board.candidates(cell) - extras[cell];
    match (&roofs[..], all.single()) {
        ([], _) => return Ok(()),
        (&[roof], _) => findings.remove(56, roof, kept(roof)),
        (_, Some(extra)) => findings.remove_seen(57, roofs.iter().copied(), extra),
        _ => {}
    }
    for house in layout.zones_around(&roofs).filter(|&zone| roofs.len() > 1 && zone < layout.houses().len()) {
        if let [a, b] = roofs[..]
            && let Some(shared) = (kept(a) & kept(b)).single()
        {
            roofs.iter().for_each(|&roof| findings.remove(57, roof, kept(roof) - Digits::of(shared)));
        }
        with_subset(findings, house, &roofs, all, &|partners, _| 57 + partners as Tenths)?;
    }
    Ok(())
}
