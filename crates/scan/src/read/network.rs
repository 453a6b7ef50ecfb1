//! The convolutional network that names what a cell holds. `training/train.py` makes its weights.

use super::patch::SIDE;

const MODEL: &[u8] = include_bytes!("../../model.bin");
const CLASSES: usize = 20;

/// The chances of what a cell holds. With that of anything else, such as a turned digit, they add up to 1.
#[derive(Clone, Copy)]
pub(super) struct Chances {
    /// Nothing, or only pencil marks.
    pub(super) empty: f32,
    pub(super) printed: [f32; 9],
    pub(super) written: [f32; 9],
}

impl Chances {
    /// The chance of the digit `index + 1`, in either style.
    pub(super) fn digit(&self, index: usize) -> f32 {
        self.printed[index] + self.written[index]
    }

    /// If the cell holds a digit, the chance that it is handwritten.
    pub(super) fn handwriting(&self) -> f32 {
        let [printed, written] = [self.printed, self.written].map(|digits| digits.iter().sum::<f32>() + 1e-9);
        written / (printed + written)
    }

    pub(super) fn likeliest_digit(&self) -> f32 {
        (0..9).map(|index| self.digit(index)).fold(0.0, f32::max)
    }
}

pub(super) struct Network {
    features: (Layer<16>, Layer<24>, Layer<40>, Layer<40>, Layer<64>, Layer<64>),
    hidden: Layer<96>,
    classes: Layer<CLASSES>,
}

impl Network {
    pub(super) fn new() -> Self {
        let model = &mut &*MODEL;
        let features = (
            Layer::read(model, 1, 5, 2),
            Layer::read(model, 16, 3, 1),
            Layer::read(model, 24, 3, 2),
            Layer::read(model, 40, 3, 1),
            Layer::read(model, 40, 3, 2),
            Layer::read(model, 64, 3, 1),
        );
        Self { features, hidden: Layer::read(model, 64, 4, 4), classes: Layer::read(model, 96, 1, 1) }
    }

    pub(super) fn classify(&self, input: Vec<f32>) -> Chances {
        let (first, second, third, fourth, fifth, sixth) = &self.features;
        let map = first.apply(Map { side: SIDE, values: input }).rectified();
        let map = second.apply(map).rectified();
        let map = third.apply(map).rectified();
        let map = fourth.apply(map).rectified();
        let map = fifth.apply(map).rectified();
        let map = sixth.apply(map).rectified();
        let map = self.hidden.apply(map).rectified();
        let scores = self.classes.apply(map).values;
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();
        let chance = |class: usize| (scores[class] - top).exp() / total;
        Chances {
            empty: chance(0),
            printed: std::array::from_fn(|index| chance(1 + index)),
            written: std::array::from_fn(|index| chance(10 + index)),
        }
    }
}

/// A square of values, by row, column and channel.
struct Map {
    side: usize,
    values: Vec<f32>,
}

impl Map {
    fn rectified(mut self) -> Self {
        self.values.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
        self
    }
}

/// A convolution with `N` outputs. The number is a constant so that the sums stay in vector registers.
struct Layer<const N: usize> {
    inputs: usize,
    kernel: usize,
    stride: usize,
    bias: [f32; N],
    /// By the kernel's row and column, and then by input.
    weights: Vec<[f32; N]>,
}

impl<const N: usize> Layer<N> {
    /// Takes a layer off the front of `model`.
    fn read(model: &mut &[u8], inputs: usize, kernel: usize, stride: usize) -> Self {
        let (floats, rest) = model.split_at(8 * N);
        let (weights, rest) = rest.split_at(kernel * kernel * inputs * N);
        *model = rest;
        let float = |index: usize| f32::from_le_bytes(floats.as_chunks().0[index]);
        let scaled = |row: &[u8]| std::array::from_fn(|output| f32::from(row[output].cast_signed()) * float(output));
        let bias = std::array::from_fn(|output| float(N + output));
        Self { inputs, kernel, stride, bias, weights: weights.chunks_exact(N).map(scaled).collect() }
    }

    fn apply(&self, map: Map) -> Map {
        let Self { inputs, kernel, stride, .. } = *self;
        let (side, padding) = (map.side / stride, kernel / 2 * (kernel % 2));
        // The taps of the kernel that fall on the map, for the output at `place`.
        let taps =
            |place: usize| padding.saturating_sub(place * stride)..kernel.min(map.side + padding - place * stride);
        let mut values = Vec::with_capacity(side * side * N);
        for (y, x) in (0..side * side).map(|index| (index / side, index % side)) {
            let (mut sums, columns) = (self.bias, taps(x));
            for row in taps(y) {
                let first = (y * stride + row - padding) * map.side + x * stride + columns.start - padding;
                let seen = &map.values[first * inputs..][..columns.len() * inputs];
                for (value, weights) in seen.iter().zip(&self.weights[(row * kernel + columns.start) * inputs..]) {
                    for output in 0..N {
                        sums[output] += value * weights[output];
                    }
                }
            }
            values.extend(sums);
        }
        Map { side, values }
    }
}
