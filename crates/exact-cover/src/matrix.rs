//! A problem in numbers.

use crate::lists::Lists;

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
    /// Each option's items.
    pub(crate) options: Lists,
}

impl Matrix {
    /// A matrix with so many items, and no option yet.
    pub fn new(required: usize, optional: usize) -> Self {
        Self { required, items: required + optional, options: Lists::new() }
    }

    /// Adds an option, and returns its number.
    ///
    /// # Panics
    /// If an item is out of range or listed twice.
    pub fn add_option(&mut self, items: &[usize]) -> usize {
        for (index, &item) in items.iter().enumerate() {
            assert!(item < self.items && !items[..index].contains(&item), "an option's items must exist and differ");
        }
        self.options.push(items.iter().map(|&item| item as u32));
        self.option_count() - 1
    }

    /// The number of options.
    pub fn option_count(&self) -> usize {
        self.options.len()
    }

    pub(crate) fn required_count(&self) -> usize {
        self.required
    }

    pub(crate) fn item_count(&self) -> usize {
        self.items
    }

    /// Each item's options.
    pub(crate) fn columns(&self) -> Lists {
        self.options.transposed(self.items)
    }
}
