//! A problem in numbers.

/// Items and options, each numbered from 0. The required items come before the optional ones.
///
/// An option that holds no required item is never chosen.
///
/// ```
/// use sudoqed_exact_cover::{DancingLinks, Event, Matrix, Search};
///
/// let mut matrix = Matrix::new(2, 0);
/// matrix.add_option(&[0]);
/// let both = matrix.add_option(&[0, 1]);
/// assert_eq!(DancingLinks::new(&matrix).advance(u64::MAX), Event::Solution(vec![both]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    required: usize,
    items: usize,
    /// Where each option starts in `entries`, and where the last one ends.
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Matrix {
    /// A matrix with so many items, and no option yet.
    pub fn new(required: usize, optional: usize) -> Self {
        Self { required, items: required + optional, starts: vec![0], entries: Vec::new() }
    }

    /// Adds an option, and returns its number.
    ///
    /// # Panics
    /// If an item is out of range or listed twice.
    pub fn add_option(&mut self, items: &[usize]) -> usize {
        for (index, &item) in items.iter().enumerate() {
            assert!(item < self.items && !items[..index].contains(&item), "an option's items must exist and differ");
            self.entries.push(item as u32);
        }
        self.starts.push(self.entries.len() as u32);
        self.option_count() - 1
    }

    /// The number of options.
    pub fn option_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(crate) fn required_count(&self) -> usize {
        self.required
    }

    pub(crate) fn item_count(&self) -> usize {
        self.items
    }

    pub(crate) fn option(&self, option: usize) -> &[u32] {
        &self.entries[self.starts[option] as usize..self.starts[option + 1] as usize]
    }
}
