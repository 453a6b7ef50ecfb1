//! Almost locked sets: cells of one zone with one digit more than their number. If a set loses a digit, it holds all
//! the rest.

use super::locked;
use crate::grid::{Board, Cell, Digit, Digits, Layout, Places, Zone};
use crate::language::Text;
use crate::logic::Role;
use crate::logic::argument::{Cover, cell_units};
use crate::logic::narration::Narration;
use crate::logic::search::{Flow, Search};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Als {
    pub(crate) zone: Zone,
    pub(crate) places: Places,
    pub(crate) digits: Digits,
}

impl Als {
    /// A cell with two candidates.
    pub(super) fn of_cell(board: &Board, cell: Cell) -> Self {
        let row = board.layout().slots(cell)[0];
        Self { zone: row.house, places: Places::of(row.place), digits: board.candidates(cell) }
    }

    pub(super) fn cells(&self, layout: &Layout) -> Vec<Cell> {
        layout.cells_at(self.zone, self.places)
    }

    /// Where in the set a digit may go.
    #[inline]
    pub(super) fn places_of(&self, board: &Board, digit: Digit) -> Places {
        if self.zone < board.layout().houses().len() {
            return self.places & board.places(self.zone, digit);
        }
        let cells = board.layout().zone_cells(self.zone);
        self.places.iter().filter(|&place| board.candidates(cells[usize::from(place)]).contains(digit)).collect()
    }

    /// Adds the set to a cover, which must itself account for the digits `open`.
    pub(super) fn add_to(&self, cover: &mut Cover, layout: &Layout, open: Digits) {
        cover.truths.extend(cell_units(&self.cells(layout)));
        cover.links.extend((self.digits - open).iter().map(|digit| layout.unit(self.zone, digit)));
    }

    /// Draws it as the set with this number, and introduces it: "set A is r1c1 and r1c2, with {1,2,3}".
    pub(super) fn present(&self, narration: &mut Narration, number: usize) -> Text {
        let cells = self.cells(narration.board.layout());
        narration.as_set(number, &|narration| narration.mark_cells(&cells, Role::Set));
        text!(
            "als-set",
            set = set_name(number),
            cells = narration.cells(&cells),
            digits = narration.braces(self.digits)
        )
    }
}

/// The cells that may make a wing with a set in one zone: those outside it that have just two digits, and see some of
/// its places for one of them.
#[derive(Default)]
pub(crate) struct WingTips {
    zone: Option<Zone>,
    bivalue: Vec<(Cell, Digit, Digit)>,
    /// In rising order, each with its digits, and for each of those the places that have it and are out of sight.
    tips: Vec<(Cell, Digits, [Places; 2])>,
}

impl WingTips {
    pub(crate) fn new(board: &Board) -> Self {
        let with_digits = |cell| Some((cell, board.candidates(cell).first()?, board.candidates(cell).last()?));
        Self { bivalue: board.bivalue_cells().filter_map(with_digits).collect(), ..Self::default() }
    }

    /// Those that have two of a set's digits, and see all its places for one of them.
    #[inline]
    pub(crate) fn of(&mut self, board: &Board, set: Als) -> impl Iterator<Item = Cell> {
        if self.zone.replace(set.zone) != Some(set.zone) {
            self.list(board, set.zone);
        }
        let fits = move |&&(_, digits, [first, second]): &&(Cell, Digits, [Places; 2])| {
            (digits - set.digits).is_empty() & ((first & set.places).is_empty() | (second & set.places).is_empty())
        };
        self.tips.iter().filter(fits).map(|&(cell, ..)| cell)
    }

    fn list(&mut self, board: &Board, zone: Zone) {
        let layout = board.layout();
        let whole = Als { zone, places: Places::all(layout.zone_cells(zone).len()), digits: Digits::EMPTY };
        self.tips.clear();
        for &(tip, low, high) in &self.bivalue {
            let (low, high) = (whole.places_of(board, low), whole.places_of(board, high));
            let seen = layout.places_seen(zone, tip);
            let is_inside = (whole.places - seen).single().is_some() && layout.holds(zone, tip);
            if !low.is_empty() & !high.is_empty() & !((low | high) & seen).is_empty() & !is_inside {
                self.tips.push((tip, board.candidates(tip), [low - seen, high - seen]));
            }
        }
    }
}

/// "set A", "set B" and so on.
pub(super) fn set_name(number: usize) -> Text {
    text!("set-name", letter = letter(number))
}

/// What the words call the set or the colour with this number.
pub(super) fn letter(number: usize) -> char {
    char::from(b'A' + (number % 26) as u8)
}

/// Introduces any sets that there are, each as [`Als::present`] has it.
pub(super) fn introduce(narration: &mut Narration, sets: Vec<Text>) {
    if !sets.is_empty() {
        narration.say(text!("als-introduction", sets = Text::clauses(sets)));
    }
}

/// The largest set worth looking for. Large grids have too many.
pub(super) fn largest(layout: &Layout) -> usize {
    match layout.size() {
        size @ ..=9 => size - 1,
        10..=16 => 5,
        _ => 3,
    }
}

/// Visits the sets of two or more cells that have this size, once each.
pub(super) fn each(search: &mut Search, size: usize, visit: &mut dyn FnMut(&mut Search, Als) -> Flow) -> Flow {
    let (board, layout, mut sets) = (search.board, search.board.layout(), Vec::new());
    for zone in layout.zones() {
        if zone < layout.houses().len() && board.missing(zone).len() <= size {
            continue;
        }
        let cells = layout.zone_cells(zone);
        sets.clear();
        sets.extend(cells.iter().map(|&cell| if search.allows(cell) { board.candidates(cell).bits() } else { 0 }));
        locked::each(search, &sets, size, size + 1, &mut |search, places, digits| {
            let mut members = places.iter().map(|place| cells[usize::from(place)]);
            let first = members.next().unwrap_or_default();
            let mut earlier = layout.zones_of(first).take_while(|&other| other < zone);
            if earlier.any(|other| members.clone().all(|cell| layout.holds(other, cell))) || falls_apart(&sets, places)
            {
                return Ok(());
            }
            visit(search, Als { zone, places, digits: Digits::from_bits(digits) })
        })?;
    }
    Ok(())
}

/// Whether the cells split into groups with no digit in common. One group is then locked, and adds nothing.
fn falls_apart(sets: &[u64], places: Places) -> bool {
    let (mut rest, mut digits) = (places, places.first().map_or(0, |place| sets[usize::from(place)]));
    while let Some(joined) = rest.iter().find(|&place| sets[usize::from(place)] & digits != 0) {
        digits |= sets[usize::from(joined)];
        rest -= Places::of(joined);
    }
    !rest.is_empty()
}
