//! The Bivalue Universal Grave: a deadly pattern of all the empty cells.

use super::Deadly;
use crate::grid::{Cell, Digit, Digits};
use crate::logic::search::{Flow, Search};

/// The most cells that may have more than two candidates.
const MOST_CROWDED: usize = 4;

struct Bug {
    pairs: Vec<(Cell, Digits)>,
    /// For each zone and digit, how many of the pairs have it.
    uses: Vec<i8>,
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let (board, layout) = (search.board, search.board.layout());
    let crowded = (0..layout.cell_count()).filter(|&cell| board.candidates(cell).len() > 2);
    let crowded: Vec<Cell> = crowded.take(MOST_CROWDED + 1).collect();
    if search.position.base.is_none() || crowded.len() > MOST_CROWDED {
        return Ok(());
    }
    let mut bug = Bug { pairs: Vec::new(), uses: vec![0; layout.zone_limit() * layout.size()] };
    for cell in board.bivalue_cells() {
        if !bug.count(search, cell, board.candidates(cell), 1) {
            return Ok(());
        }
        bug.pairs.push((cell, board.candidates(cell)));
    }
    if bug.pairs.len() + crowded.len() == board.blanks() { bug.choose(search, &crowded) } else { Ok(()) }
}

impl Bug {
    /// Counts a pair in or out, and tells whether its digits are still used at most twice in each of its zones.
    fn count(&mut self, search: &Search, cell: Cell, pair: Digits, change: i8) -> bool {
        let (layout, mut fits) = (search.board.layout(), true);
        for zone in layout.zones_of(cell) {
            for digit in pair {
                let uses = &mut self.uses[zone * layout.size() + usize::from(digit) - 1];
                *uses += change;
                fits &= *uses <= 2;
            }
        }
        fits
    }

    /// Tries each pair for each crowded cell.
    fn choose(&mut self, search: &mut Search, crowded: &[Cell]) -> Flow {
        let Some((&cell, rest)) = crowded.split_first() else {
            search.spend(self.uses.len() / 16)?;
            let balanced = !self.uses.contains(&1);
            return if balanced {
                Deadly::new(search.board, self.pairs.clone()).offer_escapes(search, true)
            } else {
                Ok(())
            };
        };
        let digits = search.board.candidates(cell);
        let pairs = |a: Digit| digits.iter().filter(move |&b| b > a).map(move |b| Digits::of(a) | Digits::of(b));
        for pair in digits.iter().flat_map(pairs) {
            search.spend(4)?;
            if self.count(search, cell, pair, 1) {
                self.pairs.push((cell, pair));
                self.choose(search, rest)?;
                self.pairs.pop();
            }
            self.count(search, cell, pair, -1);
        }
        Ok(())
    }
}
