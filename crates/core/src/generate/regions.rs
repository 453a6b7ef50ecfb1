//! Jigsaw regions: compact pieces that trade cells until they look irregular.

use super::Symmetry;
use crate::grid::{Cell, Digit};
use crate::random::Random;

/// The cells that share an edge with a cell.
pub(super) fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let (row, column) = (cell / size, cell % size);
    let sides = [(row > 0, cell.wrapping_sub(size)), (column > 0, cell.wrapping_sub(1))];
    let sides = sides.into_iter().chain([(column + 1 < size, cell + 1), (row + 1 < size, cell + size)]);
    sides.filter_map(|(inside, neighbour)| inside.then_some(neighbour))
}

/// Each cell's region. Regions are always connected and of the right size.
#[derive(Clone)]
pub(super) struct Regions {
    size: usize,
    pub(super) of: Vec<usize>,
}

impl Regions {
    /// Bands about as tall as a square region, cut up column by column. On a 9x9 these are the boxes.
    pub(super) fn compact(size: usize) -> Self {
        let bands = size / size.isqrt();
        let edge = |band: usize| (2 * band * size + bands) / (2 * bands);
        let mut of = vec![0; size * size];
        for band in 0..bands {
            let (top, height) = (edge(band), edge(band + 1) - edge(band));
            for place in 0..height * size {
                of[(top + place % height) * size + place / height] = top + place / size;
            }
        }
        Self { size, of }
    }

    /// Lets neighbours trade cells. With a `solution`, they trade only equal digits, so that it stays one.
    pub(super) fn reshape(&mut self, symmetry: Symmetry, solution: Option<&[Digit]>, random: &mut Random) {
        let cells = self.of.len();
        // Mirrored regions seldom have a solution, and equal digits seldom come in symmetric pairs.
        let turned = symmetry.images(0, self.size).any(|image| image == cells - 1) && solution.is_none();
        let turned = turned && (0..cells).all(|cell| self.of[cell] + self.of[cells - 1 - cell] == self.size - 1);
        for trial in 0..cells * 60 {
            if trial >= cells * 12 && trial % cells == 0 && !(0..self.size).any(|region| self.is_rectangle(region)) {
                break;
            }
            let Some([a, b]) = self.propose(solution, random) else { continue };
            let trades = [[a, b], [cells - 1 - a, cells - 1 - b]];
            let trades = &trades[..if turned && a + b != cells - 1 { 2 } else { 1 }];
            if trades.len() == 2 && (a == cells - 1 - a || b == cells - 1 - b) {
                continue;
            }
            let before = self.outline(a).zip(self.outline(b)).map_or(0, |(a, b)| a + b);
            trades.iter().for_each(|&[a, b]| self.of.swap(a, b));
            // An outline half as long again as a square's allows arms and notches, but no threads.
            let longest = 3 * ((4 * self.size - 1).isqrt() + 1);
            let is_shapely = self.outline(a).zip(self.outline(b)).is_some_and(|(a, b)| {
                a.max(b) <= longest && (a + b <= before || solution.is_some() || random.below(3) == 0)
            });
            if !is_shapely || self.is_rectangle(self.of[a]) || self.is_rectangle(self.of[b]) {
                trades.iter().for_each(|&[a, b]| self.of.swap(a, b));
            }
        }
    }

    /// Two cells that each touch the other's region.
    fn propose(&self, solution: Option<&[Digit]>, random: &mut Random) -> Option<[Cell; 2]> {
        let a = random.below(self.of.len());
        let across = neighbours(a, self.size).nth(random.below(4)).filter(|&next| self.of[next] != self.of[a])?;
        let mut offers = self.piece(across);
        offers.retain(|&b| {
            solution.is_none_or(|digits| digits[a] == digits[b])
                && neighbours(b, self.size).any(|next| next != a && self.of[next] == self.of[a])
        });
        offers.get(random.below(offers.len())).map(|&b| [a, b])
    }

    /// The cells of a region that are connected to this one.
    fn piece(&self, cell: Cell) -> Vec<Cell> {
        let (mut piece, mut done) = (vec![cell], 0);
        while let Some(&from) = piece.get(done) {
            for next in neighbours(from, self.size) {
                if self.of[next] == self.of[cell] && !piece.contains(&next) {
                    piece.push(next);
                }
            }
            done += 1;
        }
        piece
    }

    /// The length of the border of a cell's region, if that is in one piece.
    fn outline(&self, cell: Cell) -> Option<usize> {
        let piece = self.piece(cell);
        let inner = |&cell: &Cell| neighbours(cell, self.size).filter(|&next| self.of[next] == self.of[cell]).count();
        (piece.len() == self.size).then(|| 4 * self.size - piece.iter().map(inner).sum::<usize>())
    }

    fn is_rectangle(&self, region: usize) -> bool {
        let (mut rows, mut columns) = (0u64, 0u64);
        for cell in (0..self.of.len()).filter(|&cell| self.of[cell] == region) {
            rows |= 1 << (cell / self.size);
            columns |= 1 << (cell % self.size);
        }
        (rows.count_ones() * columns.count_ones()) as usize == self.size
    }
}
