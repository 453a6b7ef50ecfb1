//! Looks for a stretch of grid line near where one is expected.

use crate::picture::Picture;
use crate::point::{Frame, Point};
use crate::stats::{best, median};

/// Samples across a line lie this many to a cell.
const STEPS: f32 = 40.0;
/// How many steps to either side a line is sought.
const REACH: usize = 10;
/// How many steps from a line's middle the ground beside it is taken.
const FLANK: usize = 4;
const OFFSETS: usize = 2 * REACH + 1;
const SAMPLES: usize = OFFSETS + 2 * FLANK + 2;
/// The contrast of a line that is as likely to be noise.
const FAINT: f32 = 0.012;

/// Whether a grid's lines are darker or lighter than its cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Polarity {
    Dark,
    Light,
}

impl Polarity {
    pub(super) fn sign(self) -> f32 {
        if self == Self::Dark { 1.0 } else { -1.0 }
    }
}

/// From 0 to 1, how surely a contrast is a line's.
pub(super) fn evidence(contrast: f32) -> f32 {
    contrast / (contrast + FAINT)
}

/// The highest contrast within two steps of an offset.
fn around(contrasts: &[f32; OFFSETS], offset: usize) -> f32 {
    contrasts[offset.saturating_sub(2)..(offset + 3).min(OFFSETS)].iter().copied().fold(0.0, f32::max)
}

#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub(super) picture: &'a Picture,
    pub(super) polarity: Polarity,
}

impl Lines<'_> {
    /// Moves a crossing onto the lines near it, each way that shows one, and counts the lines that leave it.
    /// `doubt` is how far out it is likely to be, in cells.
    pub(super) fn snap(self, frame: Frame, doubt: f32) -> (Point, usize) {
        let offset = |along: Point, across: Point| {
            let arms = [along, along * -1.0].map(|arm| self.contrasts(frame.origin + arm * 0.45, arm, across));
            let cells = |offset: usize| (offset as f32 - REACH as f32) / STEPS;
            let weight = |offset: usize| 1.0 / (1.0 + (cells(offset) / doubt).powi(2));
            let score = |&offset: &usize| (arms[0][offset].sqrt() + arms[1][offset].sqrt()) * weight(offset);
            let found = best(0..OFFSETS, score).unwrap_or(REACH);
            let count = arms.iter().filter(|arm| around(arm, found) > FAINT / 2.0).count();
            // A lone arm far from its place is more likely a digit's stroke, by a border that is not drawn.
            if count == 2 || count == 1 && cells(found).abs() <= doubt { (cells(found), count) } else { (0.0, 0) }
        };
        let (right, down) = (offset(frame.down, frame.right), offset(frame.right, frame.down));
        (frame.at(right.0, down.0), right.1 + down.1)
    }

    /// The contrast of the line between two crossings, unless it is out of the picture.
    pub(super) fn between(self, from: Point, to: Point, across: Point) -> Option<f32> {
        let middle = from.towards(to, 0.5);
        self.picture.holds(middle, 0.0).then(|| around(&self.contrasts(middle, to - from, across), REACH))
    }

    /// For each offset from `middle`, the contrast of a line that runs through all three parts of the stretch there.
    fn contrasts(self, middle: Point, along: Point, across: Point) -> [f32; OFFSETS] {
        // The finest level at which the steps miss no pixel.
        let levels = &self.picture.levels;
        let level = (0..levels.len()).find(|level| across.length() < STEPS * 1.5 * (1 << level) as f32);
        let level = level.unwrap_or(levels.len() - 1);
        let [middle, along, step] =
            [middle, along, across * (1.0 / STEPS)].map(|point| point * (1.0 / (1 << level) as f32));

        let parts = [-0.22, 0.0, 0.22].map(|part| {
            let mut profile = [0.0; SAMPLES];
            for place in [part - 0.055, part + 0.055] {
                let start = middle + along * place - step * (SAMPLES / 2) as f32;
                for (index, sum) in profile.iter_mut().enumerate() {
                    *sum += levels[level].sample(start + step * index as f32)[0];
                }
            }
            let smooth = |index: usize| (profile[index] + 2.0 * profile[index + 1] + profile[index + 2]) / 8.0;
            let mut contrasts = [0.0; OFFSETS];
            for (at, contrast) in contrasts.iter_mut().enumerate() {
                *contrast = self.contrast(smooth(at), smooth(at + FLANK), smooth(at + 2 * FLANK));
            }
            contrasts
        });
        // A line that slants a little lies a step aside in the outer parts.
        let eased = |part: &[f32; OFFSETS], at: usize| {
            part[at].max(0.85 * part[at.saturating_sub(1)].max(part[(at + 1).min(OFFSETS - 1)]))
        };
        let mut result = [0.0; OFFSETS];
        let mut spreads = [0.0; OFFSETS];
        for (at, result) in result.iter_mut().enumerate() {
            let (first, second, third) = (eased(&parts[0], at), eased(&parts[1], at), eased(&parts[2], at));
            let (least, most) = (first.min(second).min(third), first.max(second).max(third));
            // A drawn line is much the same all along, unlike text, cloth or noise.
            *result = least - (most - least) * 0.25;
            spreads[at] = most - least;
        }
        let clutter = median(spreads);
        result.map(|contrast| (contrast - clutter * 0.8).max(0.0))
    }

    /// Apps mix dark and light lines, and part some cells by colour alone, so those count for something too.
    fn contrast(self, before: f32, on: f32, after: f32) -> f32 {
        let (one, other) = ((before - on) * self.polarity.sign(), (after - on) * self.polarity.sign());
        let ridge = one.min(other);
        let opposite = -one.max(other);
        let edge = (one - other).abs();
        ridge.max((opposite - 2.0) * 0.3).max((edge - 6.0) * 0.1).max(0.0) / (before.max(after) + 30.0)
    }
}
