//! Deadly patterns: cells with a pair of digits each, which could all be swapped. A puzzle with one solution must
//! escape such a pattern, so one of the cells' other candidates, the *extras*, is true.

pub(in crate::logic) mod bug;
pub(in crate::logic) mod rectangle;
mod wording;

use std::rc::Rc;

use super::locked;
use crate::grid::{Board, Candidate, Cell, Digit, Digits, HouseId, Places, Zone};
use crate::logic::argument::{Argument, Cover, Lemma, cell_units, cells_of, digits_of};
use crate::logic::proof::{Inference, Unit};
use crate::logic::search::{Flow, Search};

/// The most cells that may join the extras in a subset.
const MOST_HELPERS: usize = 4;

struct Deadly {
    pairs: Vec<(Cell, Digits)>,
    extras: Vec<Candidate>,
}

/// How the extras lead to an effect. The first five are the types that players number.
enum Escape {
    /// They are all in one cell.
    OneCell,
    /// They are all the same digit.
    OneDigit,
    /// With these cells of a zone, they make a naked subset of these digits.
    Subset(Zone, Vec<Cell>, Digits),
    /// They are in two cells, one of which must hold this digit for a house.
    Confined(HouseId, Digit),
    /// They are in opposite corners, and this digit is confined to the rectangle in all four lines.
    XWing(Digit),
    /// This digit is confined to the rectangle in the row and the column of a corner.
    Hidden(Cell, Digit),
}

impl Deadly {
    fn new(board: &Board, pairs: Vec<(Cell, Digits)>) -> Rc<Self> {
        let extras =
            pairs.iter().flat_map(|&(cell, pair)| board.among(&[cell], board.candidates(cell) - pair)).collect();
        Rc::new(Self { pairs, extras })
    }

    /// Offers the truth of the extras together with other truths and links, unless a constraint could break the swap.
    fn offer(self: &Rc<Self>, search: &mut Search, mut cover: Cover, escape: Escape) -> Flow {
        if !self.pairs.iter().all(|&(cell, _)| search.board.layout().can_swap(cell)) {
            return Ok(());
        }
        let pair = |&(cell, pair): &(Cell, Digits)| Some((cell, pair.first()?, pair.iter().nth(1)?));
        let inference = Inference::Deadly(self.pairs.iter().filter_map(pair).collect());
        cover.truths.push(Unit::Derived(0));
        let size = 8 * (self.pairs.len() + cover.truths.len()) + cells_of(&self.extras).len();
        let argument = Argument::Covers(vec![Lemma { inference, candidates: self.extras.clone() }], vec![cover]);
        let (deadly, technique) = (Rc::clone(self), search.technique);
        search.offer(size, argument, move |narration| wording::tell(narration, technique, &deadly, &escape))
    }

    /// Offers the types that hold for a pattern of any shape.
    fn offer_escapes(self: &Rc<Self>, search: &mut Search, placing: bool) -> Flow {
        let (board, layout) = (search.board, search.board.layout());
        let (cells, digits) = (cells_of(&self.extras), digits_of(&self.extras));
        match (&cells[..], digits.single()) {
            ([], _) => return Ok(()),
            ([_], Some(_)) if placing => return self.offer(search, Cover::default(), Escape::OneCell),
            ([_], _) => return self.offer(search, Cover::new([], cell_units(&cells)), Escape::OneCell),
            (_, Some(digit)) if board.has_common_peer(digit, cells.iter().copied()) => {
                self.offer(search, Cover::default(), Escape::OneDigit)?;
            }
            _ => {}
        }
        for zone in layout.zones_around(&cells) {
            let holders = self.pairs.iter().filter(|(cell, _)| cells.contains(cell));
            let common = holders.fold(board.union(&cells), |common, &(_, pair)| common & pair);
            for digit in common.iter().filter(|_| cells.len() == 2 && zone < layout.houses().len()) {
                if board.spots(zone, digit).iter().all(|spot| cells.contains(spot)) {
                    self.offer(
                        search,
                        Cover::new([Unit::House(zone, digit)], cell_units(&cells)),
                        Escape::Confined(zone, digit),
                    )?;
                }
            }
            if digits.len() > 1 {
                self.offer_subsets(search, zone, &cells, digits)?;
            }
        }
        Ok(())
    }

    fn offer_subsets(self: &Rc<Self>, search: &mut Search, zone: Zone, holders: &[Cell], extra: Digits) -> Flow {
        let (board, layout) = (search.board, search.board.layout());
        let cells = layout.zone_cells(zone);
        let outside = |cell: &Cell| board.digits()[*cell] == 0 && !holders.contains(cell);
        let sets: Vec<u64> =
            cells.iter().map(|cell| if outside(cell) { (board.candidates(*cell) | extra).bits() } else { 0 }).collect();
        for count in extra.len() - 1..=MOST_HELPERS {
            locked::each(search, &sets, count, count + 1, &mut |search, chosen, digits| {
                let digits = Digits::from_bits(digits);
                let rest = layout.cells_at(zone, Places::all(cells.len()) - chosen);
                if rest.iter().all(|cell| !outside(cell) || (board.candidates(*cell) & digits).is_empty()) {
                    return Ok(());
                }
                let helpers = layout.cells_at(zone, chosen);
                let cover = Cover::new(cell_units(&helpers), digits.iter().map(|digit| layout.unit(zone, digit)));
                self.offer(search, cover, Escape::Subset(zone, helpers, digits))
            })?;
        }
        Ok(())
    }
}
