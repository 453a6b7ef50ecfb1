//! One cell, cut out of the picture and made square.

use crate::grid::Mesh;
use crate::picture::{Color, Picture};

/// A patch's side in pixels.
pub(super) const SIDE: usize = 32;
/// A patch's side in cells: writing may stray over the lines.
const SPAN: f32 = 1.1;

pub(super) struct Patch(pub(super) Vec<Color>);

impl Patch {
    pub(super) fn cut(picture: &Picture, mesh: &Mesh, cell: usize) -> Self {
        let (column, row) = ((cell % mesh.size) as f32, (cell / mesh.size) as f32);
        // Enough samples in each pixel that no thin stroke falls between them.
        let samples = ((mesh.side() / mesh.size as f32 * SPAN / SIDE as f32).ceil() as usize).clamp(1, 4);
        let place = |sample: usize| ((sample as f32 + 0.5) / (SIDE * samples) as f32 - 0.5) * SPAN + 0.5;
        let [top_left, top_right, bottom_left, bottom_right] =
            [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(right, down)| mesh.at(column + right, row + down));
        let mut pixels = vec![[0.0; 3]; SIDE * SIDE];
        let share = 1.0 / (samples * samples) as f32;
        for y in 0..SIDE * samples {
            let left = top_left.towards(bottom_left, place(y));
            let right = top_right.towards(bottom_right, place(y));
            for x in 0..SIDE * samples {
                let color = picture.color.sample(left.towards(right, place(x)));
                let pixel = &mut pixels[y / samples * SIDE + x / samples];
                (0..3).for_each(|channel| pixel[channel] += color[channel] * share);
            }
        }
        Self(pixels)
    }
}

/// The pixels that are well clear of the grid's lines.
pub(super) fn middle() -> impl Iterator<Item = usize> {
    (6..26).flat_map(|y| (6..26).map(move |x| y * SIDE + x))
}
