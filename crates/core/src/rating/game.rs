//! A grid as a model player sees it: which empty cells show as singles, and in what ways.
//!
//! The players always fill in the right digit, and never strike out a candidate. So a game keeps only the wrong
//! candidates, the *rivals*, and all that each cell must look at is listed before the first game. Whether a cell shows
//! cannot be guessed, so the code hardly branches on that.

use std::hint::select_unpredictable;

use crate::grid::{Board, Cell, Digit, Digits, House, HouseId, HouseKind, Layout, Slot, set_bits};

/// The ways in which a single may show, as bits: in its box, in its box once another box has pointed along a line,
/// in a line, in a line that is more than half full, and as its cell's last digit.
pub(super) const IN_BOX: u8 = 1;
pub(super) const POINTED: u8 = 2;
pub(super) const IN_LINE: u8 = 4;
const IN_FULL_LINE: u8 = 8;
const NAKED: u8 = 16;

/// A set of the cells that are empty at the start. If they fit `[u64; 1]`, its loops compile to single instructions.
pub(super) trait BlankSet: AsRef<[u64]> + AsMut<[u64]> + Clone + PartialEq {
    #[inline]
    fn contains(&self, blank: usize) -> bool {
        let words = self.as_ref();
        // The bound lets the compiler see that a set of one word needs no index.
        words[(blank / 64).min(words.len() - 1)] >> (blank % 64) & 1 == 1
    }

    #[inline]
    fn flip(&mut self, blank: usize) {
        self.as_mut()[blank / 64] ^= 1 << (blank % 64);
    }

    #[inline]
    fn combine(&mut self, other: &Self, operator: impl Fn(u64, u64) -> u64) {
        self.as_mut().iter_mut().zip(other.as_ref()).for_each(|(word, &other)| *word = operator(*word, other));
    }

    #[inline]
    fn misses(&self, other: &Self) -> bool {
        self.as_ref().iter().zip(other.as_ref()).all(|(a, b)| a & b == 0)
    }
}

impl BlankSet for [u64; 1] {}
impl BlankSet for Vec<u64> {}

/// A cell that is empty at the start.
pub(super) struct Blank<'a, S> {
    /// Its number among the blanks, in the order of the cells.
    pub(super) index: usize,
    cell: Cell,
    pub(super) digit: Digit,
    /// Two at a time, as on a classic grid. An odd one is repeated.
    lines: Vec<[(HouseId, &'a S); 2]>,
    boxes: Vec<BoxView<'a, S>>,
}

struct BoxView<'a, S> {
    cells: &'a S,
    /// Four at a time, as on a 9x9.
    pointers: Vec<[Pointer<S>; 4]>,
}

/// A house that may point along a line through a box: it does once it has no rival off that line.
#[derive(Clone)]
struct Pointer<S> {
    off_line: S,
    /// The cells that are not on the line.
    spared: S,
}

/// The blanks of each zone, and last the empty set.
pub(super) fn zone_sets<S: BlankSet>(board: &Board, none: S) -> Vec<S> {
    let mut zones = vec![none; board.layout().zone_limit() + 1];
    for (index, cell) in empty_cells(board).enumerate() {
        board.layout().zones_of(cell).for_each(|zone| zones[zone].flip(index));
    }
    zones
}

fn empty_cells(board: &Board) -> impl Iterator<Item = Cell> {
    (0..board.digits().len()).filter(|&cell| board.digits()[cell] == 0)
}

pub(super) fn blanks<'a, S: BlankSet>(board: &Board, solution: &[Digit], zones: &'a [S]) -> Vec<Blank<'a, S>> {
    let (layout, none) = (board.layout(), &zones[zones.len() - 1]);
    // Without boxes, rows take their part.
    let has_boxes = layout.houses().iter().any(|house| !house.kind.is_line());
    let is_box = |house: &House| if has_boxes { !house.kind.is_line() } else { house.kind == HouseKind::Row };
    let mut true_places = vec![0; layout.houses().len() * layout.size()];
    for (cell, &digit) in solution.iter().enumerate() {
        for slot in layout.slots(cell) {
            true_places[slot.house * layout.size() + usize::from(digit) - 1] = slot.place;
        }
    }
    let mut idle = Pointer { off_line: none.clone(), spared: none.clone() };
    idle.spared.as_mut().fill(u64::MAX);
    let view = |own: Slot, digit: Digit| {
        let (mut pointers, mut count) = (Vec::with_capacity(1), 0);
        for line in layout.crossings(own.house).iter().filter(|line| !line.here.contains(own.place)) {
            // A house can point along a line only if the line's digit lies in it.
            let true_place = true_places[line.other * layout.size() + usize::from(digit) - 1];
            for other in layout.crossings(line.other) {
                if other.here.contains(true_place) && other.other != own.house {
                    if count % 4 == 0 {
                        pointers.push(std::array::from_fn(|_| idle.clone()));
                    }
                    let Pointer { off_line, spared } = &mut pointers[count / 4][count % 4];
                    spared.combine(&zones[line.other], |_, line| !line);
                    *off_line = zones[other.other].clone();
                    off_line.combine(spared, |house, spared| house & spared);
                    count += 1;
                }
            }
        }
        BoxView { cells: &zones[own.house], pointers }
    };
    let mut blanks = Vec::with_capacity(board.blanks());
    for (index, cell) in empty_cells(board).enumerate() {
        let mut blank = Blank { index, cell, digit: solution[cell], lines: Vec::new(), boxes: Vec::new() };
        let mut is_odd = false;
        for &slot in layout.slots(cell) {
            let line = (slot.house, &zones[slot.house]);
            if is_box(&layout.houses()[slot.house]) {
                blank.boxes.push(view(slot, blank.digit));
                continue;
            }
            match blank.lines.last_mut().filter(|_| is_odd) {
                Some(two) => two[1] = line,
                None => blank.lines.push([line; 2]),
            }
            is_odd = !is_odd;
        }
        blanks.push(blank);
    }
    blanks
}

#[derive(Clone)]
pub(super) struct Game<'a, S> {
    layout: &'a Layout,
    zones: &'a [S],
    empty: S,
    /// For each digit from 1, the cells where no copy of it rules out its rival. Some of them may be filled.
    rivals: Vec<S>,
    /// The union of those.
    has_rival: S,
    /// For each zone, how many more cells it takes to make it more than half full.
    short_by: Vec<i8>,
}

impl<'a, S: BlankSet> Game<'a, S> {
    pub(super) fn new(board: &'a Board, blanks: &[Blank<S>], zones: &'a [S]) -> Self {
        let (layout, none) = (board.layout(), &zones[zones.len() - 1]);
        let (mut empty, mut rivals) = (none.clone(), vec![none.clone(); layout.size()]);
        for blank in blanks {
            empty.flip(blank.index);
            for digit in board.candidates(blank.cell) - Digits::of(blank.digit) {
                rivals[usize::from(digit) - 1].flip(blank.index);
            }
        }
        let mut short_by = vec![(layout.size() / 2 + 1) as i8; layout.zone_limit()];
        (0..layout.houses().len()).for_each(|house| short_by[house] -= board.placed(house).len() as i8);
        let mut game = Self { layout, zones, empty, rivals, has_rival: none.clone(), short_by };
        game.unite_rivals();
        game
    }

    #[inline]
    fn unite_rivals(&mut self) {
        for (word, all) in self.has_rival.as_mut().iter_mut().enumerate() {
            *all = self.rivals.iter().fold(0, |all, rivals| all | rivals.as_ref()[word]);
        }
    }

    #[inline]
    pub(super) fn rivals_of(&self, digit: Digit) -> S {
        let mut rivals = self.empty.clone();
        rivals.combine(&self.rivals[usize::from(digit) - 1], |a, b| a & b);
        rivals
    }

    /// The ways in which an empty cell shows as a hidden single, given the rivals of its digit. `left` is scratch.
    #[inline]
    pub(super) fn hidden_ways(&self, blank: &Blank<S>, rivals: &S, left: &mut S) -> u8 {
        let mut ways = 0;
        for [(_, first), (_, second)] in &blank.lines {
            ways |= IN_LINE * u8::from(rivals.misses(first) | rivals.misses(second));
        }
        for view in &blank.boxes {
            left.clone_from(rivals);
            for four in &view.pointers {
                for Pointer { off_line, spared } in four {
                    let points = rivals.misses(off_line);
                    // For one word, a mask costs less than a branch.
                    if points || left.as_ref().len() == 1 {
                        let unless_it_points = u64::from(points).wrapping_sub(1);
                        left.combine(spared, |left, spared| left & (spared | unless_it_points));
                    }
                }
            }
            ways |= POINTED * u8::from(left.misses(view.cells));
            ways |= IN_BOX * u8::from(rivals.misses(view.cells));
        }
        ways
    }

    /// Adds to a cell's hidden ways whether it is a naked single. One that shows in its box is seen in no other way.
    #[inline]
    pub(super) fn with_naked(&self, index: usize, hidden_ways: u8) -> u8 {
        let ways = hidden_ways | select_unpredictable(self.has_rival.contains(index), 0, NAKED);
        select_unpredictable(ways & IN_BOX == 0, ways, IN_BOX)
    }

    /// Adds to the ways of a cell that shows in a line whether it shows in one that is more than half full.
    pub(super) fn with_full_line(&self, blank: &Blank<S>, ways: u8) -> u8 {
        let rivals = self.rivals_of(blank.digit);
        let shows = |&(house, line): &(HouseId, &S)| rivals.misses(line) & (self.short_by[house] <= 0);
        blank
            .lines
            .as_flattened()
            .iter()
            .fold(ways, |ways, line| ways | select_unpredictable(shows(line), IN_FULL_LINE, 0))
    }

    /// The first of the empty cells that have the fewest rivals, where none is without one.
    pub(super) fn most_constrained(&self) -> Option<usize> {
        let (empty, mut fewest) = (self.empty.as_ref(), None);
        for index in set_bits(empty.len(), |word| empty[word]) {
            let count = self.rivals.iter().filter(|rivals| rivals.contains(index)).count();
            if count == 1 {
                return Some(index);
            }
            fewest = fewest.filter(|&(least, _)| least <= count).or(Some((count, index)));
        }
        fewest.map(|(_, index)| index)
    }

    /// Whether any of some cells is empty and a naked single.
    #[inline]
    pub(super) fn has_naked(&self, cells: &S) -> bool {
        let words = cells.as_ref().iter().zip(self.empty.as_ref()).zip(self.has_rival.as_ref());
        words.fold(0, |naked, ((cells, empty), has_rival)| naked | cells & empty & !has_rival) != 0
    }

    #[inline]
    pub(super) fn fill(&mut self, blank: &Blank<S>) {
        self.empty.flip(blank.index);
        let rivals = &mut self.rivals[usize::from(blank.digit) - 1];
        for zone in self.layout.zones_of(blank.cell) {
            rivals.combine(&self.zones[zone], |rivals, zone| rivals & !zone);
            self.short_by[zone] -= 1;
        }
        self.unite_rivals();
    }
}
