//! Parts a cell's ink from its ground, whatever the light and the colours. `training/camera.py` takes the same steps.

use std::array::from_fn;

use super::patch::{Patch, SIDE, middle};
use crate::picture::{Color, luma};
use crate::stats::{best, mean, median, quantile};

/// What is narrower than twice this is ink, and what is wider is shadow or highlight.
const RADIUS: usize = 6;

/// A cell in shades of grey.
pub(super) struct Grey(Vec<f32>);

impl Grey {
    /// By brightness, unless the ink differs from the ground mostly in hue: then by the channel that shows it best.
    pub(super) fn of(patch: &Patch) -> Self {
        let view = |shade: &dyn Fn(Color) -> f32| Self(patch.0.iter().map(|&color| shade(color)).collect());
        let range = |grey: &Self| grey.level(0.98) - grey.level(0.02);
        let bright = view(&luma);
        let channel = best((0..3).map(|channel| view(&|color| color[channel])), range);
        channel.filter(|channel| range(channel) > 2.5 * range(&bright) + 20.0).unwrap_or(bright)
    }

    fn level(&self, share: f32) -> f32 {
        quantile(middle().map(|pixel| self.0[pixel]), share)
    }

    /// How far the lightest pixels, or the darkest, lie from the ground.
    pub(super) fn reach(&self, is_light: bool) -> f32 {
        (self.level(if is_light { 0.98 } else { 0.02 }) - self.level(0.5)).abs()
    }
}

pub(super) struct Ink {
    /// For each pixel, the share of the ground's light that it lacks.
    pub(super) amounts: Vec<f32>,
    /// The amount in the cell's strokes.
    pub(super) strength: f32,
}

impl Ink {
    pub(super) fn of(grey: &Grey, is_light: bool) -> Self {
        let grey: Vec<f32> = grey.0.iter().map(|&shade| if is_light { 255.0 - shade } else { shade }).collect();
        let ground = spread(&spread(&grey, |one, other| one > other), |one, other| one < other);
        let mut amounts: Vec<f32> =
            grey.iter().zip(ground).map(|(shade, ground)| (ground - shade) / (ground + 16.0)).collect();
        let [floor, top] = [0.2, 0.98].map(|share| quantile(middle().map(|pixel| amounts[pixel]), share));
        amounts.iter_mut().for_each(|amount| *amount -= floor);
        Self { amounts, strength: top - floor }
    }

    /// The network's input. Faint ink is only half made up to the `typical` strength of the grid's print, so that
    /// pencil can be read and yet what shows through the paper stays faint.
    pub(super) fn input(&self, typical: f32) -> Vec<f32> {
        let scale = (self.strength.max(typical / 5.0) * typical).sqrt();
        self.amounts.iter().map(|amount| (amount / scale).clamp(-0.5, 1.5)).collect()
    }

    /// The colours of the strokes and of the ground.
    pub(super) fn colors(&self, patch: &Patch) -> (Color, Color) {
        let where_ink = |is_wanted: &dyn Fn(f32) -> bool, channel: usize| -> Vec<f32> {
            middle().filter(|&pixel| is_wanted(self.amounts[pixel])).map(|pixel| patch.0[pixel][channel]).collect()
        };
        let strokes = from_fn(|channel| mean(where_ink(&|amount| amount >= self.strength * 0.8, channel)));
        (strokes, from_fn(|channel| median(where_ink(&|amount| amount <= self.strength * 0.2, channel))))
    }
}

/// Gives each pixel the value that `beats` all others in the square around it.
fn spread(values: &[f32], beats: impl Fn(f32, f32) -> bool) -> Vec<f32> {
    // Each pass works down the columns, whole rows at a time, and swaps rows with columns for the next.
    let pass = |values: &[f32]| {
        let rows = values.as_chunks::<SIDE>().0;
        let mut swapped = vec![0.0; SIDE * SIDE];
        for y in 0..SIDE {
            let near = rows[y.saturating_sub(RADIUS)..(y + RADIUS + 1).min(SIDE)].iter();
            let winners =
                near.fold(rows[y], |best, row| from_fn(|x| if beats(row[x], best[x]) { row[x] } else { best[x] }));
            (0..SIDE).for_each(|x| swapped[x * SIDE + y] = winners[x]);
        }
        swapped
    };
    pass(&pass(values))
}
