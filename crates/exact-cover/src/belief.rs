//! Belief propagation: an estimate of the share of solutions that hold each option.
//!
//! Each item tells each of its options how little the others want it; an option's odds are the product of what its
//! items say. Only +, × and ÷ are used, which round alike on every platform.

use crate::lists::Lists;

const ROUNDS: usize = 10;
/// How much of its last word an item keeps, against oscillation.
const DAMPING: f32 = 0.2;

/// The estimate for each option. The items from `required` on may stay uncovered.
pub(crate) fn shares(columns: &Lists, required: usize, options: usize) -> Vec<f32> {
    let (mut messages, mut odds) = (vec![1.0_f32; columns.entries().len()], vec![1.0_f32; options]);
    let mut wants = Vec::new();
    for _ in 0..ROUNDS {
        for item in 0..columns.len() {
            let (options, messages) = (&columns[item], &mut messages[columns.span(item)]);
            wants.clear();
            wants.extend(options.iter().zip(&*messages).map(|(&option, message)| odds[option as usize] / message));
            let total: f32 = wants.iter().sum();
            let slack = if item < required { total * 1e-4 + 1e-6 } else { 1.0 };
            for ((&option, message), want) in options.iter().zip(messages).zip(&wants) {
                *message = 1.0 / ((total - want + slack) * (1.0 - DAMPING) + DAMPING / *message);
                odds[option as usize] = (want * *message).clamp(1e-12, 1e12);
            }
        }
    }
    odds.iter().map(|odds| odds / (1.0 + odds)).collect()
}
