//! A position: the digits placed and the candidates left, seen both by cell and by house.

use super::{Cell, Digit, Digits, HouseId, Layout, Places, Puzzle};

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
    candidates: Vec<Digits>,
    /// For each house, the places of each digit: the same facts as `candidates`, turned on their side.
    places: Vec<Places>,
    placed: Vec<Digits>,
    blanks: usize,
}

impl Board {
    /// The position with the puzzle's givens, entries and candidates. The digits may clash: see [`Puzzle::clashes`].
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let layout = puzzle.layout();
        let (size, cells) = (layout.size(), layout.cell_count());
        let digits: Vec<Digit> = (0..cells).map(|cell| puzzle.digit(cell)).collect();
        let held = |cells: &[Cell]| -> Digits { cells.iter().map(|&cell| digits[cell]).filter(|&d| d != 0).collect() };
        let placed: Vec<Digits> = layout.houses().iter().map(|house| held(&house.cells)).collect();
        let mut candidates = vec![Digits::EMPTY; cells];
        let mut places = vec![Places::EMPTY; placed.len() * size];
        let mut blanks = 0;
        for cell in (0..cells).filter(|&cell| digits[cell] == 0) {
            let mut left = puzzle.candidates().map_or(Digits::all(size), |marks| marks[cell]);
            for slot in layout.slots(cell) {
                left -= placed[slot.house];
            }
            if let Some(cage) = layout.cage_of(cell) {
                left -= held(&layout.cages()[cage].cells);
            }
            for slot in layout.slots(cell) {
                for digit in left {
                    places[slot.house * size + usize::from(digit) - 1] |= Places::of(slot.place);
                }
            }
            candidates[cell] = left;
            blanks += 1;
        }
        Self { layout: layout.clone(), digits, candidates, places, placed, blanks }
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
        self.candidates[cell]
    }

    /// Where in a house a digit is still a candidate.
    #[inline]
    pub(crate) fn places(&self, house: HouseId, digit: Digit) -> Places {
        self.places[house * self.layout.size() + usize::from(digit) - 1]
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
    pub(crate) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        if !self.candidates[cell].contains(digit) {
            return;
        }
        self.candidates[cell] -= Digits::of(digit);
        for slot in self.layout.slots(cell) {
            self.places[slot.house * self.layout.size() + usize::from(digit) - 1] -= Places::of(slot.place);
        }
    }

    /// Fills an empty cell, and strikes its digit out of its peers.
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        debug_assert_eq!(self.digits[cell], 0);
        self.digits[cell] = digit;
        self.blanks -= 1;
        for digit in self.candidates[cell] {
            self.eliminate(Candidate { cell, digit });
        }
        for index in 0..self.layout.slots(cell).len() {
            let house = self.layout.slots(cell)[index].house;
            self.placed[house] |= Digits::of(digit);
            for place in self.places(house, digit) {
                self.eliminate(Candidate { cell: self.layout.houses()[house].cells[usize::from(place)], digit });
            }
        }
        if let Some(cage) = self.layout.cage_of(cell) {
            for index in 0..self.layout.cages()[cage].cells.len() {
                self.eliminate(Candidate { cell: self.layout.cages()[cage].cells[index], digit });
            }
        }
    }
}
