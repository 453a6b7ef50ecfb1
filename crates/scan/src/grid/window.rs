//! Which square of a lattice is a Sudoku: one whose inner lines are all drawn, and stop at its border.

use super::lattice::{Lattice, SITES, Site, sites};
use super::lines::evidence;
use super::mesh::Mesh;
use crate::stats::{best, mean, median};

/// The contrast of the lines that lead right and down from each site.
pub(super) struct Edges(Vec<[Option<f32>; 2]>);

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) corner: Site,
    pub(super) size: usize,
}

impl Edges {
    pub(super) fn of(lattice: &Lattice) -> Self {
        let edges = |(x, y): Site| {
            let from = lattice.get((x, y))?;
            let to = |site: Site, across| lattice.lines.between(from.origin, lattice.get(site)?.origin, across);
            Some([to((x + 1, y), from.down), to((x, y + 1), from.right)])
        };
        Self(sites().map(|site| edges(site).unwrap_or_default()).collect())
    }

    /// One cell's stretch of a window's `line`, which is level if `way` is 0 and upright if it is 1.
    fn contrast(&self, Window { corner, .. }: Window, way: usize, line: usize, cell: isize) -> f32 {
        let (right, down) = if way == 0 { (cell, line as isize) } else { (line as isize, cell) };
        let (x, y) = (corner.0.wrapping_add_signed(right), corner.1.wrapping_add_signed(down));
        if x < SITES && y < SITES { self.0[y * SITES + x][way].unwrap_or(0.0) } else { 0.0 }
    }

    /// The evidence for the inner lines where they pass through one row or column of cells.
    fn band(&self, window: Window, way: usize, cell: isize) -> f32 {
        mean((1..window.size).map(|line| evidence(self.contrast(window, way, line, cell))))
    }

    fn bands(&self, window: Window) -> impl Iterator<Item = f32> {
        (0..2).flat_map(move |way| (0..window.size).map(move |cell| self.band(window, way, cell as isize)))
    }

    /// From 0 to 1, how clearly the window's inner lines are drawn.
    pub(super) fn clarity(&self, window: Window) -> f32 {
        mean(self.bands(window))
    }

    /// The typical contrast of each of the window's lines one way, borders included.
    fn weights(&self, window: Window, way: usize) -> Vec<f32> {
        let weight = |line| median((0..window.size).map(|cell| self.contrast(window, way, line, cell as isize)));
        (0..=window.size).map(weight).collect()
    }

    /// How much heavier the lines are that would part boxes of these rows and columns: above 0 if they are.
    fn box_contrast(&self, window: Window, box_shape: [usize; 2]) -> f32 {
        mean([0, 1].map(|way| {
            let weights = self.weights(window, way);
            let of = |heavy: bool| {
                let lines = (1..window.size).filter(|line| (line % box_shape[way] == 0) == heavy);
                mean(lines.map(|line| (weights[line] + 0.01).ln()))
            };
            of(true) - of(false)
        }))
    }

    fn box_shape(&self, window: Window) -> [usize; 2] {
        match window.size {
            4 => [2, 2],
            6 if self.box_contrast(window, [3, 2]) > self.box_contrast(window, [2, 3]) => [3, 2],
            6 => [2, 3],
            _ => [3, 3],
        }
    }

    /// The window of this size that is most like a whole grid, and how like, if any will do.
    pub(super) fn best_window(&self, size: usize) -> Option<(Window, f32)> {
        let fits =
            |&(x, y): &Site| x + size < SITES && y + size < SITES && self.0[(y + 1) * SITES + x + 1][0].is_some();
        let judged = sites().filter(fits).filter_map(|corner| {
            let window = Window { corner, size };
            let clarity = self.clarity(window);
            if clarity < 0.4 || self.bands(window).any(|band| band < clarity * 0.35) {
                return None;
            }
            let beyond = [(0, -1), (1, -1), (0, size as isize), (1, size as isize)];
            let beyond = beyond.map(|(way, cell)| self.band(window, way, cell) / clarity);
            let box_contrast = self.box_contrast(window, self.box_shape(window)).clamp(0.0, 0.6);
            // Lines that go on are a crossword's or a larger grid's, unless the boxes show where this one ends.
            let is_whole = beyond.iter().all(|&share| share < 0.65) || size == 9 && box_contrast > 0.4;
            is_whole.then(|| (window, clarity + box_contrast * 0.3 - mean(beyond) * 0.4))
        });
        best(judged, |&(_, score)| score)
    }

    /// The window of this size whose lines, borders included, show most, and how much, unless that is next to nothing.
    pub(super) fn fullest_window(&self, size: usize) -> Option<(Window, f32)> {
        let windows =
            sites().filter(|&(x, y)| x + size < SITES && y + size < SITES).map(|corner| Window { corner, size });
        let shown = |window: Window| {
            let stretches = (0..2 * size * (size + 1)).map(|index| (index % 2, index / 2 / size, index / 2 % size));
            mean(stretches.map(|(way, line, cell)| evidence(self.contrast(window, way, line, cell as isize))))
        };
        best(windows.map(|window| (window, shown(window))), |&(_, shown)| shown).filter(|&(_, shown)| shown > 0.12)
    }

    pub(super) fn mesh(&self, lattice: &Lattice, window: Window) -> Option<Mesh> {
        let Window { corner: (left, top), size } = window;
        let crossings = (top..=top + size).flat_map(|y| (left..=left + size).map(move |x| (x, y)));
        let crossings = crossings.map(|site| Some(lattice.get(site)?.origin)).collect::<Option<_>>()?;
        Some(Mesh { size, box_shape: self.box_shape(window), crossings })
    }
}
