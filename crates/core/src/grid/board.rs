//! A position: the digits placed and the candidates left, seen by cell, by house and by digit.

use std::hint::select_unpredictable;

use super::{Cell, CellBlock, Digit, Digits, HouseId, Layout, Places, Puzzle, Slot, Zone};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
}

/// A filled cell has no candidates, and its digit is no candidate of its peers.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    layout: Layout,
    digits: Vec<Digit>,
    open: Candidates,
    placed: Vec<Digits>,
    blanks: usize,
}

/// The same facts, in each of the forms that finders want.
#[derive(Clone, Debug)]
struct Candidates {
    size: usize,
    by_cell: Vec<Digits>,
    /// For each house, the places of each digit.
    by_house: Vec<Places>,
    /// For each block of cells, those that have each digit.
    by_digit: Vec<CellBlock>,
    /// For each house, the digits that have just one place.
    lone: Vec<Digits>,
}

impl Candidates {
    /// Removes a candidate that is there, given the slots of its cell.
    #[inline]
    fn remove(&mut self, Candidate { cell, digit }: Candidate, slots: &[Slot]) {
        let (index, set) = (usize::from(digit) - 1, Digits::of(digit));
        self.by_cell[cell] -= set;
        self.by_digit[cell / CellBlock::BITS * self.size + index].remove(cell);
        for slot in slots {
            let (places, lone) = (&mut self.by_house[slot.house * self.size + index], &mut self.lone[slot.house]);
            *places -= Places::of(slot.place);
            *lone = select_unpredictable(places.single().is_some(), *lone | set, *lone - set);
        }
    }
}

impl Board {
    /// The position with the puzzle's givens, entries and candidates. The digits may clash: see [`Puzzle::clashes`].
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let layout = puzzle.layout();
        let (size, cells, houses) = (layout.size(), layout.cell_count(), layout.houses().len());
        let digits: Vec<Digit> = (0..cells).map(|cell| puzzle.digit(cell)).collect();
        let mut placed = vec![Digits::EMPTY; layout.zone_limit()];
        for (cell, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            layout.zones_of(cell).for_each(|zone| placed[zone] |= Digits::of(digit));
        }
        let (mut by_cell, mut by_house) = (vec![Digits::EMPTY; cells], vec![Places::EMPTY; houses * size]);
        let mut by_digit = vec![CellBlock::EMPTY; size * layout.cell_blocks()];
        let mut blanks = 0;
        for cell in (0..cells).filter(|&cell| digits[cell] == 0) {
            let marks = puzzle.candidates().map_or(Digits::all(size), |marks| marks[cell]);
            by_cell[cell] = layout.zones_of(cell).fold(marks, |left, zone| left - placed[zone]);
            let slots = layout.slots(cell);
            for index in by_cell[cell].iter().map(|digit| usize::from(digit) - 1) {
                by_digit[cell / CellBlock::BITS * size + index].insert(cell);
                slots.iter().for_each(|slot| by_house[slot.house * size + index] |= Places::of(slot.place));
            }
            blanks += 1;
        }
        let lone = layout.houses().iter().map(|house| {
            let seen = |(once, twice), &cell: &Cell| (once | by_cell[cell], twice | once & by_cell[cell]);
            let (once, twice) = house.cells.iter().fold((Digits::EMPTY, Digits::EMPTY), seen);
            once - twice
        });
        let open = Candidates { size, lone: lone.collect(), by_cell, by_house, by_digit };
        placed.truncate(houses);
        Self { layout: layout.clone(), digits, open, placed, blanks }
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Every cell's digit, or 0.
    #[inline]
    pub(crate) fn digits(&self) -> &[Digit] {
        &self.digits
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: Cell) -> Digits {
        self.open.by_cell[cell]
    }

    /// What each cell may hold: its digit, or its candidates.
    pub(crate) fn marks(&self) -> Vec<Digits> {
        (0..self.digits.len()).map(|cell| self.mark(cell)).collect()
    }

    pub(crate) fn mark(&self, cell: Cell) -> Digits {
        if self.digits[cell] == 0 { self.open.by_cell[cell] } else { Digits::of(self.digits[cell]) }
    }

    /// Where in a house a digit is still a candidate.
    #[inline]
    pub(crate) fn places(&self, house: HouseId, digit: Digit) -> Places {
        self.open.by_house[house * self.open.size + usize::from(digit) - 1]
    }

    /// The places of each digit in a house, from digit 1 on.
    #[inline]
    pub(crate) fn places_by_digit(&self, house: HouseId) -> &[Places] {
        &self.open.by_house[house * self.open.size..][..self.open.size]
    }

    /// The digits that stand in a house.
    #[inline]
    pub(crate) fn placed(&self, house: HouseId) -> Digits {
        self.placed[house]
    }

    /// The number of empty cells.
    pub(crate) fn blanks(&self) -> usize {
        self.blanks
    }

    /// Strikes out a candidate, if it is still there.
    #[inline]
    pub(crate) fn eliminate(&mut self, candidate: Candidate) {
        if self.has(candidate) {
            self.open.remove(candidate, self.layout.slots(candidate.cell));
        }
    }

    /// Fills an empty cell, and strikes its digit out of its peers.
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        debug_assert_eq!(self.digits[cell], 0);
        let Self { ref layout, ref mut open, .. } = *self;
        self.digits[cell] = digit;
        self.blanks -= 1;
        let slots = layout.slots(cell);
        for digit in open.by_cell[cell] {
            open.remove(Candidate { cell, digit }, slots);
        }
        for &Slot { house, .. } in slots {
            self.placed[house] |= Digits::of(digit);
            for place in open.by_house[house * open.size + usize::from(digit) - 1] {
                let peer = layout.houses()[house].cells[usize::from(place)];
                open.remove(Candidate { cell: peer, digit }, layout.slots(peer));
            }
        }
        for &peer in layout.distinct_zones_of(cell).iter().flat_map(|&zone| layout.zone_cells(zone)) {
            if open.by_cell[peer].contains(digit) {
                open.remove(Candidate { cell: peer, digit }, layout.slots(peer));
            }
        }
    }
}

/// Questions that finders ask.
impl Board {
    #[inline]
    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// The digits that a house still lacks.
    #[inline]
    pub(crate) fn missing(&self, house: HouseId) -> Digits {
        Digits::all(self.layout().size()) - self.placed(house)
    }

    /// For each house, the digits that are a candidate in just one of its cells, and those that stand in it.
    #[inline]
    pub(crate) fn lone_and_placed(&self) -> impl Iterator<Item = (Digits, Digits)> {
        self.open.lone.iter().copied().zip(self.placed.iter().copied())
    }

    pub(crate) fn empty_cells(&self, zone: Zone) -> impl Iterator<Item = Cell> {
        self.layout().zone_cells(zone).iter().copied().filter(|&cell| self.digits()[cell] == 0)
    }

    /// The cells of a zone that have all of some digits as candidates.
    #[inline]
    pub(crate) fn cells_with(&self, zone: Zone, digits: Digits) -> impl Iterator<Item = Cell> {
        let cells = self.layout.zone_cells(zone);
        let has_all = |&cell: &Cell| u64::from((digits - self.candidates(cell)).is_empty());
        let places = cells.iter().rev().fold(0, |places, cell| places << 1 | has_all(cell));
        Places::from_bits(places).iter().map(|place| cells[usize::from(place)])
    }

    /// The cells where a digit is still a candidate in a house.
    pub(crate) fn spots(&self, house: HouseId, digit: Digit) -> Vec<Cell> {
        self.layout().cells_at(house, self.places(house, digit))
    }

    /// For each digit from 1, the cells of one block that have it as a candidate.
    #[inline]
    fn holders_in(&self, block: usize) -> &[CellBlock] {
        &self.open.by_digit[block * self.open.size..][..self.open.size]
    }

    /// The cells of one block that have exactly one, two or three candidates.
    #[inline]
    fn with_count_in(&self, block: usize, count: usize) -> CellBlock {
        let more_than = self.holders_in(block).iter().fold([CellBlock::EMPTY; 4], |[none, one, two, three], &cells| {
            [none | cells, one | none & cells, two | one & cells, three | two & cells]
        });
        more_than[count - 1] - more_than[count]
    }

    /// The cells that have exactly one, two or three candidates.
    #[inline]
    pub(crate) fn cells_with_count(&self, count: usize) -> impl Iterator<Item = Cell> {
        CellBlock::cells(self.layout.cell_blocks(), move |block| self.with_count_in(block, count))
    }

    pub(crate) fn bivalue_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells_with_count(2)
    }

    /// The same, as a set.
    pub(crate) fn bivalue_set(&self) -> Vec<CellBlock> {
        (0..self.layout.cell_blocks()).map(|block| self.with_count_in(block, 2)).collect()
    }

    /// Every candidate of a digit.
    #[inline]
    pub(crate) fn everywhere(&self, digit: Digit) -> impl Iterator<Item = Candidate> {
        let holders = move |block| self.holders_in(block)[usize::from(digit) - 1];
        CellBlock::cells(self.layout.cell_blocks(), holders).map(move |cell| Candidate { cell, digit })
    }

    /// One block of the set of [`Self::common_peers`].
    #[inline]
    pub(crate) fn common_peers_in(&self, block: usize, digit: Digit, cells: impl Iterator<Item = Cell>) -> CellBlock {
        let (mut common, peers) = (self.holders_in(block)[usize::from(digit) - 1], self.layout.peers_in(block));
        for cell in cells {
            common = common & peers[cell];
        }
        common
    }

    /// The cells that have a digit as a candidate, and see all of some cells.
    #[inline]
    pub(crate) fn common_peers(
        &self,
        digit: Digit,
        cells: impl Iterator<Item = Cell> + Clone,
    ) -> impl Iterator<Item = Cell> {
        CellBlock::cells(self.layout.cell_blocks(), move |block| self.common_peers_in(block, digit, cells.clone()))
    }

    #[inline]
    pub(crate) fn has_common_peer(&self, digit: Digit, cells: impl Iterator<Item = Cell> + Clone) -> bool {
        self.common_peers(digit, cells).next().is_some()
    }

    /// All the candidates of some cells.
    pub(crate) fn union(&self, cells: &[Cell]) -> Digits {
        cells.iter().fold(Digits::EMPTY, |all, &cell| all | self.candidates(cell))
    }

    /// The open candidates of some cells, among some digits.
    pub(crate) fn among(&self, cells: &[Cell], digits: Digits) -> Vec<Candidate> {
        let mut found = Vec::new();
        for &cell in cells {
            found.extend((self.candidates(cell) & digits).iter().map(|digit| Candidate { cell, digit }));
        }
        found
    }
}
