//! Pixels, at the several scales that the search needs.

use crate::point::Point;
use crate::{MOST_PIXELS, ScanError};

/// A larger picture is shrunk to about this many pixels: more would only cost time.
const WORKING_PIXELS: u64 = 4_200_000;
/// No grid could be read from fewer pixels across.
const NARROWEST: u32 = 32;
/// The least side of a reduced copy.
const SMALLEST_SIDE: usize = 96;

/// Red, green and blue, from 0 to 255.
pub(crate) type Color = [f32; 3];

pub(crate) fn luma([red, green, blue]: Color) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// A rectangle of pixels with `N` channels.
pub(crate) struct Plane<const N: usize> {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<[u8; N]>,
}

impl<const N: usize> Plane<N> {
    /// Averages squares of `factor` pixels a side. `pixel` takes an index into rows of `width`.
    fn shrunk(width: usize, height: usize, factor: usize, pixel: impl Fn(usize) -> [u8; N]) -> Self {
        let columns = width / factor;
        let rows = height / factor;
        let area = (factor * factor) as f32;
        let mut pixels = Vec::with_capacity(columns * rows);
        let mut sums = vec![[0u32; N]; columns];
        for row in 0..rows {
            sums.fill([0; N]);
            for y in row * factor..(row + 1) * factor {
                for (column, sum) in sums.iter_mut().enumerate() {
                    for x in column * factor..(column + 1) * factor {
                        let pixel = pixel(y * width + x);
                        (0..N).for_each(|channel| sum[channel] += u32::from(pixel[channel]));
                    }
                }
            }
            pixels.extend(sums.iter().map(|sum| sum.map(|total| (total as f32 / area + 0.5) as u8)));
        }
        Self { width: columns, height: rows, pixels }
    }

    /// Interpolates between pixels. Beyond the edge, the edge goes on.
    #[inline]
    pub(crate) fn sample(&self, point: Point) -> [f32; N] {
        let x = (point.x - 0.5).clamp(0.0, self.width as f32 - 1.01);
        let y = (point.y - 0.5).clamp(0.0, self.height as f32 - 1.01);
        let (left, top) = (x as u32, y as u32);
        let across = x - left as f32;
        let down = y - top as f32;
        let index = top as usize * self.width + left as usize;
        let upper = &self.pixels[index..index + 2];
        let lower = &self.pixels[index + self.width..][..2];
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let mut value = [0.0; N];
        for (channel, value) in value.iter_mut().enumerate() {
            let row = |pair: &[[u8; N]]| mix(pair[0][channel].into(), pair[1][channel].into(), across);
            *value = mix(row(upper), row(lower), down);
        }
        value
    }
}

/// A photograph or a screenshot, ready to be scanned.
pub struct Picture {
    pub(crate) color: Plane<3>,
    /// Grey copies, the first as large as `color` and each half the one before.
    pub(crate) levels: Vec<Plane<1>>,
    /// How many of the original's pixels lie along one of `color`'s.
    pub(crate) scale: f32,
}

impl Picture {
    /// Takes rows of red, green, blue and alpha bytes, as a canvas gives them. What is transparent counts as white.
    ///
    /// # Errors
    /// If there are over [`MOST_PIXELS`], too few to hold a grid, or not four bytes for each.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, ScanError> {
        let factor = Self::reduction(width, height)? as usize;
        let (columns, rows) = (width as usize, height as usize);
        if rgba.len() != columns * rows * 4 {
            return Err(ScanError::WrongLength { width, height, bytes: rgba.len() });
        }
        let (pixels, _) = rgba.as_chunks::<4>();
        let color = Plane::shrunk(columns, rows, factor, |index| match pixels[index] {
            [red, green, blue, 255] => [red, green, blue],
            [red, green, blue, alpha] => {
                [red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
            }
        });
        let pixels = color.pixels.iter().map(|pixel| [(luma(pixel.map(f32::from)) + 0.5) as u8]).collect();
        let mut levels = vec![Plane { width: color.width, height: color.height, pixels }];
        while let Some(last) = levels.last().filter(|last| last.width.min(last.height) >= 2 * SMALLEST_SIDE) {
            levels.push(Plane::shrunk(last.width, last.height, 2, |index| last.pixels[index]));
        }
        Ok(Self { color, levels, scale: factor as f32 })
    }

    /// How many times smaller each way a picture of this size is made. A caller may save time by doing that first.
    ///
    /// # Errors
    /// If it has over [`MOST_PIXELS`], or too few to hold a grid.
    pub fn reduction(width: u32, height: u32) -> Result<u32, ScanError> {
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MOST_PIXELS {
            return Err(ScanError::TooLarge { width, height });
        }
        let factor = (pixels.saturating_sub(1) / WORKING_PIXELS).isqrt() as u32 + 1;
        if width.min(height) / factor < NARROWEST { Err(ScanError::NoGrid) } else { Ok(factor) }
    }

    /// Whether a point lies in the picture, or less than `margin` outside it.
    pub(crate) fn holds(&self, point: Point, margin: f32) -> bool {
        let within = |value: f32, end: usize| (-margin..end as f32 + margin).contains(&value);
        within(point.x, self.color.width) && within(point.y, self.color.height)
    }
}
