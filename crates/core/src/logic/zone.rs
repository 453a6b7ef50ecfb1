//! Zones: houses and cages alike, the places where a digit cannot repeat.

use super::proof::Unit;
use crate::grid::{Board, Candidate, Cell, Digit, Digits, HouseId, HouseKind, Layout, Places};

/// A house's id, or a cage's index plus the number of houses.
pub(crate) type Zone = usize;

impl HouseKind {
    /// Rows, columns and diagonals, as against boxes, regions and windows.
    pub(crate) fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Diagonal)
    }
}

impl Digits {
    /// The two digits of a pair, each way round.
    pub(crate) fn both_orders(self) -> impl Iterator<Item = (Digit, Digit)> {
        self.iter().zip(self.iter().skip(1).chain(self))
    }
}

impl Layout {
    pub(crate) fn zone_count(&self) -> usize {
        self.houses().len() + self.cages().len()
    }

    pub(crate) fn cage_zone(&self, cage: usize) -> Zone {
        self.houses().len() + cage
    }

    pub(crate) fn zone_cells(&self, zone: Zone) -> &[Cell] {
        self.houses().get(zone).map_or_else(|| &self.cages()[zone - self.houses().len()].cells, |house| &house.cells)
    }

    /// A digit in a zone.
    pub(crate) fn unit(&self, zone: Zone, digit: Digit) -> Unit {
        zone.checked_sub(self.houses().len()).map_or(Unit::House(zone, digit), |cage| Unit::Cage(cage, digit))
    }

    pub(crate) fn zones_of(&self, cell: Cell) -> impl Iterator<Item = Zone> {
        self.slots(cell).iter().map(|slot| slot.house).chain(self.cage_of(cell).map(|cage| self.cage_zone(cage)))
    }

    pub(crate) fn holds(&self, zone: Zone, cell: Cell) -> bool {
        self.zones_of(cell).any(|own| own == zone)
    }

    /// The zones that hold all of one or more cells.
    pub(crate) fn zones_around(&self, cells: &[Cell]) -> impl Iterator<Item = Zone> {
        self.zones_of(cells[0]).filter(|&zone| cells[1..].iter().all(|&cell| self.holds(zone, cell)))
    }

    pub(crate) fn cells_at(&self, zone: Zone, places: Places) -> Vec<Cell> {
        let cells = self.zone_cells(zone);
        places.iter().map(|place| cells[usize::from(place)]).collect()
    }

    pub(crate) fn kind(&self, house: HouseId) -> HouseKind {
        self.houses()[house].kind
    }

    /// Whether two different candidates cannot both be true.
    #[inline]
    pub(crate) fn conflict(&self, a: Candidate, b: Candidate) -> bool {
        if a.cell == b.cell { a.digit != b.digit } else { a.digit == b.digit && self.sees(a.cell, b.cell) }
    }
}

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

    pub(crate) fn empty_cells(&self, zone: Zone) -> impl Iterator<Item = Cell> {
        self.layout().zone_cells(zone).iter().copied().filter(|&cell| self.digits()[cell] == 0)
    }

    /// The cells where a digit is still a candidate in a house.
    pub(crate) fn spots(&self, house: HouseId, digit: Digit) -> Vec<Cell> {
        self.layout().cells_at(house, self.places(house, digit))
    }

    /// The cells that have exactly two candidates.
    pub(crate) fn bivalue_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.digits().len()).filter(|&cell| self.candidates(cell).len() == 2)
    }

    /// Every candidate of a digit.
    pub(crate) fn everywhere(&self, digit: Digit) -> impl Iterator<Item = Candidate> {
        let size = self.layout().size();
        let in_row = move |row| self.places(row, digit).iter().map(move |column| row * size + usize::from(column));
        (0..size).flat_map(in_row).map(move |cell| Candidate { cell, digit })
    }

    /// Whether a candidate of a digit sees all of some cells.
    #[inline]
    pub(crate) fn has_common_peer(&self, digit: Digit, mut cells: impl Iterator<Item = Cell> + Clone) -> bool {
        let layout = self.layout();
        let peers = cells.next().map_or(&[][..], |first| layout.peers(first));
        peers
            .iter()
            .any(|&peer| self.candidates(peer).contains(digit) && cells.clone().all(|cell| layout.sees(peer, cell)))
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

    /// Visits the open candidates of a cell, house or cage.
    pub(crate) fn each_open(&self, unit: Unit, visit: &mut dyn FnMut(Candidate)) {
        let layout = self.layout();
        match unit {
            Unit::Cell(cell) => self.candidates(cell).iter().for_each(|digit| visit(Candidate { cell, digit })),
            Unit::House(house, digit) => {
                let cells = &layout.houses()[house].cells;
                self.places(house, digit)
                    .iter()
                    .for_each(|at| visit(Candidate { cell: cells[usize::from(at)], digit }));
            }
            Unit::Cage(cage, digit) => {
                let all = layout.cages()[cage].cells.iter().map(|&cell| Candidate { cell, digit });
                all.filter(|&candidate| self.has(candidate)).for_each(visit);
            }
            Unit::Derived(_) => {}
        }
    }
}
