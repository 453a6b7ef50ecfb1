//! Crossings of grid lines, each found where its neighbours say that it should be. So they follow any tilt or curve.

use super::lines::Lines;
use crate::point::{Frame, Point};

/// Sites along a side: from the middle, room for a whole grid either way, and for what lies just beyond it.
pub(super) const SITES: usize = 24;

/// A site's column and row.
pub(super) type Site = (usize, usize);

#[derive(Clone)]
pub(super) struct Lattice<'a> {
    pub(super) lines: Lines<'a>,
    frames: Vec<Option<Frame>>,
}

pub(super) fn sites() -> impl Iterator<Item = Site> {
    (0..SITES * SITES).map(|index| (index % SITES, index / SITES))
}

impl<'a> Lattice<'a> {
    pub(super) fn new(lines: Lines<'a>) -> Self {
        Self { lines, frames: vec![None; SITES * SITES] }
    }

    /// Evenly spaced crossings, with `frame` at the middle site.
    pub(super) fn regular(lines: Lines<'a>, frame: Frame) -> Self {
        let from_middle = |index: usize| index as f32 - (SITES / 2) as f32;
        let frames = sites().map(|(x, y)| Some(Frame { origin: frame.at(from_middle(x), from_middle(y)), ..frame }));
        Self { lines, frames: frames.collect() }
    }

    /// Spreads from one cell for as far as crossings are found. Each one sought is paid for from `budget`.
    pub(super) fn grow(lines: Lines<'a>, seed: Frame, budget: &mut usize) -> Option<Self> {
        let mut lattice = Self::new(lines);
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            *budget = budget.checked_sub(1)?;
            let frame = Frame { origin: seed.at(right as f32, down as f32), ..seed };
            let (origin, 3..) = lines.snap(frame, 0.2) else { return None };
            lattice.set((SITES / 2 - 1 + right, SITES / 2 - 1 + down), Frame { origin, ..frame });
        }
        // A site is tried again whenever more of its neighbours are known.
        let mut tried_with = vec![1; SITES * SITES];
        loop {
            let unknown = sites().filter(|&site| lattice.get(site).is_none());
            let counted = unknown.map(|site| (site, lattice.around(site, 1).count()));
            let front: Vec<_> = counted.filter(|&((x, y), known)| known > tried_with[y * SITES + x]).collect();
            if front.is_empty() {
                return Some(lattice);
            }
            for (site, known) in front {
                tried_with[site.1 * SITES + site.0] = known;
                let frame = lattice.predict(site)?;
                let is_like_seed = (0.55..1.8).contains(&(frame.pitch() / seed.pitch()));
                if is_like_seed && lattice.is_in_view(frame) {
                    *budget = budget.checked_sub(1)?;
                    if let (origin, 3..) = lines.snap(frame, 0.15) {
                        lattice.set(site, Frame { origin, ..frame });
                    }
                }
            }
        }
    }

    pub(super) fn get(&self, (x, y): Site) -> Option<Frame> {
        if x < SITES && y < SITES { self.frames[y * SITES + x] } else { None }
    }

    pub(super) fn set(&mut self, (x, y): Site, frame: Frame) {
        self.frames[y * SITES + x] = Some(frame);
    }

    pub(super) fn known(&self) -> impl Iterator<Item = Frame> {
        self.frames.iter().flatten().copied()
    }

    /// The known crossings within `reach` of a site, each with its distance in columns and rows.
    fn around(&self, (x, y): Site, reach: isize) -> impl Iterator<Item = (Point, Frame)> {
        let steps = (-reach..=reach).flat_map(move |down| (-reach..=reach).map(move |right| (right, down)));
        steps.filter(|&step| step != (0, 0)).filter_map(move |(right, down)| {
            let frame = self.get((x.wrapping_add_signed(right), y.wrapping_add_signed(down)))?;
            Some((Point::new(right as f32, down as f32), frame))
        })
    }

    /// Where the crossings nearby put a site. The nearest count most.
    fn predict(&self, site: Site) -> Option<Frame> {
        self.fit(site, 2, |distance| distance.powi(-3))
    }

    /// The frame at the middle site of the regular lattice that is most like this one.
    pub(super) fn mean_frame(&self) -> Option<Frame> {
        self.fit((SITES / 2, SITES / 2), SITES as isize / 2, |_| 1.0)
    }

    /// A least-squares fit to the crossings within `reach` of a site, each weighed by its distance.
    fn fit(&self, site: Site, reach: isize, weight: fn(f32) -> f32) -> Option<Frame> {
        /// The weight of the nearest crossing's own steps, which decide where the rest lie in one line.
        const STIFFNESS: f32 = 0.15;
        let near: Vec<_> = self.around(site, reach).map(|(step, frame)| (weight(step.length()), step, frame)).collect();
        let (_, _, nearest) = *near.iter().max_by(|one, other| one.0.total_cmp(&other.0))?;
        let total: f32 = near.iter().map(|&(weight, ..)| weight).sum();
        let (mut mean_step, mut mean) = (Point::default(), Point::default());
        for &(weight, step, frame) in &near {
            (mean_step, mean) = (mean_step + step * (weight / total), mean + frame.origin * (weight / total));
        }
        let (mut xx, mut xy, mut yy) = (STIFFNESS, 0.0, STIFFNESS);
        let (mut along_x, mut along_y) = (nearest.right * STIFFNESS, nearest.down * STIFFNESS);
        for &(weight, step, frame) in &near {
            let Point { x, y } = step - mean_step;
            let moved = (frame.origin - mean) * weight;
            xx += weight * x * x;
            xy += weight * x * y;
            yy += weight * y * y;
            (along_x, along_y) = (along_x + moved * x, along_y + moved * y);
        }
        let scale = 1.0 / (xx * yy - xy * xy);
        let (right, down) = ((along_x * yy - along_y * xy) * scale, (along_y * xx - along_x * xy) * scale);
        Some(Frame { origin: mean - right * mean_step.x - down * mean_step.y, right, down })
    }

    /// Adds the sites next to known ones, on whatever evidence there is: a line may be faint, undrawn or cut off.
    pub(super) fn widened(&self) -> Self {
        let mut wider = self.clone();
        for site in sites().filter(|&site| self.get(site).is_none() && self.around(site, 1).next().is_some()) {
            if let Some(frame) = self.predict(site) {
                wider.set(site, Frame { origin: self.best_place(frame), ..frame });
            }
        }
        wider
    }

    /// The best place for a crossing that must be near this one.
    fn best_place(&self, frame: Frame) -> Point {
        if self.is_in_view(frame) { self.lines.snap(frame, 0.15).0 } else { frame.origin }
    }

    fn is_in_view(&self, frame: Frame) -> bool {
        self.lines.picture.holds(frame.origin, frame.pitch() * 0.03)
    }

    /// Only the square of `size` cells from `corner`, with each crossing sought again, now that all of its neighbours
    /// are known. That brings back one that a pen stroke drew aside.
    pub(super) fn refined(&self, corner: Site, size: usize) -> Self {
        let inside = || sites().filter(|&(x, y)| x.wrapping_sub(corner.0) <= size && y.wrapping_sub(corner.1) <= size);
        let mut square = Self::new(self.lines);
        inside().for_each(|site| square.frames[site.1 * SITES + site.0] = self.get(site));
        for site in inside() {
            let (Some(own), Some(frame)) = (square.get(site), square.predict(site)) else { continue };
            let is_near = (own.origin - frame.origin).length() < frame.pitch() * 0.22;
            let origin = match self.lines.snap(Frame { origin: own.origin, ..frame }, 0.08) {
                (origin, 3..) if is_near => origin,
                _ => self.best_place(frame),
            };
            square.set(site, Frame { origin, ..frame });
        }
        square
    }
}
