//! Shapes that may be one cell of a grid. A single good one is enough to find the rest.

use super::lines::Polarity;
use crate::picture::Plane;
use crate::point::{Frame, Point};
use crate::stats::best;

/// The least side of a cell, in pixels.
const LEAST_PITCH: f32 = 9.0;
/// How far around a pixel its surroundings reach.
const RADIUS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Seed {
    /// At the cell's top left corner.
    pub(super) frame: Frame,
    pub(super) polarity: Polarity,
    /// Whether the shape was taken for a box of nine cells, of which this is the middle one.
    pub(super) is_box: bool,
}

/// The near-squares that lines enclose in `plane`, whose pixels are `scale` of the picture's a side.
pub(super) fn seeds(plane: &Plane<1>, scale: f32) -> Vec<Seed> {
    let surroundings = local_means(plane);
    let mut seeds = Vec::new();
    for polarity in [Polarity::Dark, Polarity::Light] {
        let is_open =
            |([pixel], mean): (&[u8; 1], &f32)| (mean - f32::from(*pixel)) * polarity.sign() < 1.5 + mean / 80.0;
        let open = plane.pixels.iter().zip(&surroundings).map(is_open).collect();
        for_each_region(open, plane.width, &mut |runs| {
            let Some(Frame { origin, right, down }) = parallelogram(runs) else { return };
            // Where thin lines are too faint to enclose anything, the shape is a whole box.
            for (parts, skipped) in [(1.0, 0.0), (3.0, 1.0)] {
                let (right, down) = (right * (scale / parts), down * (scale / parts));
                let frame = Frame { origin: origin * scale + (right + down) * skipped, right, down };
                if frame.pitch() >= LEAST_PITCH * scale {
                    seeds.push(Seed { frame, polarity, is_box: parts > 1.0 });
                }
            }
        });
    }
    seeds
}

fn local_means(plane: &Plane<1>) -> Vec<f32> {
    let Plane { width, height, ref pixels } = *plane;
    let span = |centre: usize, end: usize| (centre.saturating_sub(RADIUS), (centre + RADIUS + 1).min(end));
    let mut sums = vec![0u32; (width + 1) * (height + 1)];
    for (y, row) in pixels.chunks_exact(width).enumerate() {
        let mut along = 0;
        for (x, &[pixel]) in row.iter().enumerate() {
            along += u32::from(pixel);
            sums[(y + 1) * (width + 1) + x + 1] = sums[y * (width + 1) + x + 1] + along;
        }
    }
    let mut means = Vec::with_capacity(pixels.len());
    for (top, bottom) in (0..height).map(|y| span(y, height)) {
        let (above, below) = (&sums[top * (width + 1)..], &sums[bottom * (width + 1)..]);
        means.extend((0..width).map(|x| span(x, width)).map(|(left, right)| {
            (below[right] + above[left] - below[left] - above[right]) as f32 / ((right - left) * (bottom - top)) as f32
        }));
    }
    means
}

/// Pixels side by side in a row, from `start` to just before `end`.
#[derive(Clone, Copy)]
struct Run {
    y: usize,
    start: usize,
    end: usize,
}

/// Gives `take` each connected region of open pixels.
fn for_each_region(mut open: Vec<bool>, width: usize, take: &mut dyn FnMut(&[Run])) {
    let height = open.len() / width;
    let close_run = |open: &mut [bool], x: usize, y: usize| {
        let row = &mut open[y * width..][..width];
        let start = row[..x].iter().rposition(|open| !open).map_or(0, |before| before + 1);
        let end = row[x..].iter().position(|open| !open).map_or(width, |more| x + more);
        row[start..end].fill(false);
        Run { y, start, end }
    };
    let mut runs = Vec::new();
    for index in 0..open.len() {
        if !open[index] {
            continue;
        }
        runs.clear();
        runs.push(close_run(&mut open, index % width, index / width));
        let mut next = 0;
        while let Some(&Run { y, start, end }) = runs.get(next) {
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < height) {
                let mut x = start;
                while let Some(more) = open[y * width..][x.min(end)..end].iter().position(|&open| open) {
                    let run = close_run(&mut open, x + more, y);
                    x = run.end;
                    runs.push(run);
                }
            }
            next += 1;
        }
        take(&runs);
    }
}

/// The region's outline, if it is roughly square, widened to the middle of the lines around it.
fn parallelogram(runs: &[Run]) -> Option<Frame> {
    let area = runs.iter().map(|run| run.end - run.start).sum::<usize>() as f32;
    if area < LEAST_PITCH * LEAST_PITCH / 2.0 {
        return None;
    }
    let ends = || runs.iter().flat_map(|run| [run.start, run.end].map(|x| Point::new(x as f32, run.y as f32 + 0.5)));
    let farthest = |from: Point| best(ends(), |&end| (end - from).dot(end - from));
    let first = farthest(ends().next()?)?;
    let third = farthest(first)?;
    let second = best(ends(), |&end| (end - first).cross(third - first))?;
    let fourth = best(ends(), |&end| (third - first).cross(end - first))?;

    let right = (second - first + third - fourth) * 0.5;
    let down = (fourth - first + third - second) * 0.5;
    let width = right.length();
    let height = down.length();
    let enclosed = right.cross(down);
    let is_square = width.max(height) < 1.8 * width.min(height) && enclosed > 0.8 * width * height;
    let is_parallel = (first + third - second - fourth).length() < 0.25 * width.min(height);
    if !(is_square && is_parallel && (0.55..1.25).contains(&(area / enclosed))) {
        return None;
    }
    let (right, down) = (right * (1.0 + 2.5 / width), down * (1.0 + 2.5 / height));
    let turns = [(right, down), (down, right * -1.0), (right * -1.0, down * -1.0), (down * -1.0, right)];
    let (right, down) = best(turns, |(right, down)| right.x + down.y)?;
    Some(Frame { origin: (first + second + third + fourth) * 0.25 - (right + down) * 0.5, right, down })
}
