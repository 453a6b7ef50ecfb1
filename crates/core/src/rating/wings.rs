//! Wings of four cells and more, and aligned exclusion.

use super::findings::{Done, Findings, Tenths};
use crate::grid::{Board, Candidate, Cell, Digit, Digits, Places};

/// All but one of the cells lie in a house and have as many digits as the wing has cells. The last has two of those.
pub(super) fn wing(findings: &mut Findings, size: usize, base: Tenths) -> Done {
    let (board, layout) = (findings.board, findings.board.layout());
    let tips: Vec<Cell> = board.bivalue_cells().collect();
    let (mut sets, mut body) = (Vec::new(), Vec::new());
    for house in (0..layout.houses().len()).filter(|&house| board.missing(house).len() >= size) {
        let cells: Vec<Cell> = board.empty_cells(house).collect();
        sets.clear();
        sets.extend(cells.iter().map(|&cell| board.candidates(cell).bits()));
        findings.each_choice(&sets, (size - 1, size), (0, 0), &mut |findings, chosen, digits| {
            let digits = Digits::from_bits(digits);
            body.clear();
            body.extend(Places::from_bits(chosen).iter().map(|index| cells[usize::from(index)]));
            // The two smaller wings are held to be hardest to see when their fullest cell has three digits.
            let fullest = body.iter().map(|&cell| board.candidates(cell).len()).max().unwrap_or(0);
            let rating = base + if size <= 5 { (size - 3 - fullest.abs_diff(3)) as Tenths } else { 0 };
            for &tip in tips.iter().filter(|&&tip| (board.candidates(tip) - digits).is_empty() && !body.contains(&tip))
            {
                use_wing(findings, rating, &body, digits, tip);
            }
        })?;
    }
    Ok(())
}

fn use_wing(findings: &mut Findings, rating: Tenths, body: &[Cell], digits: Digits, tip: Cell) {
    let (board, layout) = (findings.board, findings.board.layout());
    let pair = board.candidates(tip);
    let unseen = body.iter().filter(|&&cell| !layout.sees(tip, cell));
    // The wing can hold these twice, and every other digit only once.
    let loose = unseen.fold(Digits::EMPTY, |all, &cell| all | board.candidates(cell)) & pair;
    let held = match loose.len() {
        0 => digits,
        1 => loose,
        _ => return,
    };
    for digit in held {
        let holders: Vec<Cell> =
            body.iter().copied().chain([tip]).filter(|&cell| board.has(Candidate { cell, digit })).collect();
        findings.remove_seen(rating, &holders, digit);
    }
}

/// Two or three cells cannot take digits that would empty a cell which sees them all.
pub(super) fn aligned(findings: &mut Findings, size: usize, rating: Tenths) -> Done {
    let (board, layout) = (findings.board, findings.board.layout());
    let open = || (0..layout.cell_count()).filter(|&cell| board.digits()[cell] == 0);
    let small: Vec<Cell> = open().filter(|&cell| board.candidates(cell).len() <= size).take(128).collect();
    let watchers =
        |cell| small.iter().rev().fold(0, |set: u128, &other| set << 1 | u128::from(layout.sees(cell, other)));
    let cells: Vec<(Cell, u128)> = open().map(|cell| (cell, watchers(cell))).collect();
    let several = |set: u128| set & set.wrapping_sub(1) != 0;
    let mut watching = Vec::new();
    let mut try_group = |findings: &mut Findings, group: &[Cell], mut common: u128| {
        watching.clear();
        let digits = board.union(group);
        while common != 0 {
            let watcher = board.candidates(small[common.trailing_zeros() as usize]);
            watching.extend((watcher - digits).is_empty().then_some(watcher));
            common &= common - 1;
        }
        // What one watcher shows, a subset or a wing has shown.
        if watching.len() < 2 {
            return findings.spend(3);
        }
        let mut possible = [Digits::EMPTY; 3];
        fill(board, group, &watching, &mut [0; 3], 0, &mut possible);
        for (&cell, possible) in group.iter().zip(possible) {
            findings.remove(rating, cell, board.candidates(cell) - possible);
        }
        findings.spend(20)
    };
    for (first, &(a, of_a)) in cells.iter().enumerate() {
        findings.spend(cells.len())?;
        for (second, &(b, of_b)) in
            cells.iter().enumerate().skip(first + 1).filter(|(_, (_, of_b))| several(of_a & of_b))
        {
            if size == 2 {
                try_group(findings, &[a, b], of_a & of_b)?;
                continue;
            }
            findings.spend(cells.len() / 8)?;
            for &(c, of_c) in cells[second + 1..].iter().filter(|(_, of_c)| several(of_a & of_b & of_c)) {
                let joins = |x, y, z| board.candidates(x).len() <= size && (layout.sees(x, y) || layout.sees(x, z));
                if joins(a, b, c) || joins(b, a, c) || joins(c, a, b) {
                    try_group(findings, &[a, b, c], of_a & of_b & of_c)?;
                }
            }
        }
    }
    Ok(())
}

/// Adds to `possible` the digits of each filling of the group, from the cell `at` on, that empties no watcher.
fn fill(
    board: &Board,
    group: &[Cell],
    watching: &[Digits],
    chosen: &mut [Digit; 3],
    at: usize,
    possible: &mut [Digits; 3],
) -> bool {
    let (mut taken, mut choices) = (Digits::EMPTY, board.candidates(group[at]));
    for (&cell, &digit) in group[..at].iter().zip(chosen.iter()) {
        taken |= Digits::of(digit);
        if board.layout().sees(cell, group[at]) {
            choices -= Digits::of(digit);
        }
    }
    for last in watching.iter().filter_map(|&digits| (digits - taken).single()) {
        choices -= Digits::of(last);
    }
    if at + 1 < group.len() {
        let mut works = |&digit: &Digit| {
            chosen[at] = digit;
            fill(board, group, watching, chosen, at + 1, possible)
        };
        choices = choices.iter().filter(|digit| works(digit)).collect();
    }
    possible[at] |= choices;
    !choices.is_empty()
}
