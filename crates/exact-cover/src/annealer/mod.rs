//! Annealed belief propagation.
//!
//! A block tells each item next to it how much it wants to cover that item. An option's belief is high if few other
//! blocks want its items. In plain belief propagation a block leaves its own message out of what it hears back, and on
//! a tight problem the beliefs then freeze at once, on something that is not a solution. Here it leaves out only most of
//! it. The rest, the temperature, keeps the beliefs soft, and is steered to the point at which they start to freeze.
//! There a little noise moves them from one near-solution to the next, until they fall into a real one.
//!
//! Only +, −, ×, ÷ and square roots are used, which round alike on every platform.

mod graph;
mod lanes;

use std::ops::Range;

use graph::{Block, Graph};
use lanes::{LANES, Lanes};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::{Event, Matrix, Search};

const FIRST_TEMPERATURE: f32 = 0.12;
const LOWEST_TEMPERATURE: f32 = 0.005;
const HIGHEST_TEMPERATURE: f32 = 0.5;
/// The confidence at which the temperature holds still. A block's confidence is the sum of its squared beliefs.
/// A tight problem freezes all at once, so a low target is enough. The last lane is for problems that freeze by degrees.
const TARGET_CONFIDENCE: Lanes = Lanes([0.72, 0.75, 0.8, 0.99]);
/// How quickly the temperature follows the confidence in the long run.
const GAIN: f32 = 0.005;
/// At first it follows more quickly, since an easy problem needs no care.
const EARLY_GAIN: f32 = 2.0;
const EARLY_SWEEPS: f32 = 20.0;
/// How much a belief feeds back into its own bias at the lowest temperature.
const REINFORCEMENT: f32 = 10.0;
/// The share of its old value that a message keeps, against oscillation.
const DAMPING: f32 = 0.05;
/// The sweeps between two draws of the biases.
const BIAS_PERIOD: u64 = 16;
const SMALLEST_MESSAGE: f32 = 1e-10;
const LARGEST_MESSAGE: f32 = 1e10;

/// A search by annealed belief propagation, for large problems without much structure, whose items have few options.
///
/// It finds solutions that are far beyond the other searches, but it proves nothing: it never reports
/// [`Event::Exhausted`], and it may find a solution more than once.
///
/// ```
/// use sudoqed_exact_cover::{Annealer, Event, Matrix, Search};
///
/// // Three workers, items 0 to 2, and three jobs.
/// let mut matrix = Matrix::new(6, 0);
/// for option in [[0, 3], [0, 4], [1, 4], [1, 5], [2, 5]] {
///     matrix.add_option(&option);
/// }
/// assert_eq!(Annealer::new(&matrix, 0..3).advance(1_000_000), Event::Solution(vec![0, 2, 4]));
/// ```
pub struct Annealer {
    matrix: Matrix,
    graph: Graph,
    /// By edge, how much the block wants the item. Each lane is a search of its own.
    messages: Vec<Lanes>,
    /// By item, the sum of its messages.
    totals: Vec<Lanes>,
    /// These two are in the order of the graph's options.
    biases: Vec<Lanes>,
    beliefs: Vec<Lanes>,
    /// By edge of the block being updated.
    scratch: Vec<EdgeSums>,
    temperature: Lanes,
    random: Xoshiro256PlusPlus,
    /// Since the last solution.
    sweeps: u64,
    work: u64,
}

#[derive(Clone, Copy)]
struct EdgeSums {
    /// One over how much other blocks want the item.
    vacancy: Lanes,
    /// The beliefs of the edge's options.
    belief: Lanes,
}

impl Annealer {
    /// A search of `matrix`, not yet begun. `blocks` are items that divide the options among them. It works best if they
    /// are those whose options most often share a second item.
    ///
    /// # Panics
    /// If there are optional items, or if an option does not hold exactly one of `blocks`.
    pub fn new(matrix: &Matrix, blocks: Range<usize>) -> Self {
        let is_in_one = |items: &[u32]| items.iter().filter(|&&item| blocks.contains(&(item as usize))).count() == 1;
        assert!(matrix.required_count() == matrix.item_count(), "every item must be required");
        assert!(matrix.options.iter().all(is_in_one), "each option must be in one block");
        let graph = Graph::new(matrix, blocks);
        let most_edges = graph.blocks.iter().map(|block| block.edges.len()).max().unwrap_or(0);
        Self {
            matrix: matrix.clone(),
            messages: vec![Lanes::ONE; graph.edges.len()],
            totals: vec![Lanes::ONE; matrix.item_count()],
            biases: vec![Lanes::ONE; graph.options.len()],
            beliefs: vec![Lanes::ONE; graph.options.len()],
            scratch: vec![EdgeSums { vacancy: Lanes::ONE, belief: Lanes::ZERO }; most_edges],
            temperature: Lanes::splat(FIRST_TEMPERATURE),
            random: Xoshiro256PlusPlus::seed_from_u64(0),
            sweeps: 0,
            work: 2 * graph.links.len() as u64,
            graph,
        }
    }

    fn restart(&mut self) {
        self.messages.fill(Lanes::ONE);
        self.totals.fill(Lanes::ONE);
        (self.temperature, self.sweeps) = (Lanes::splat(FIRST_TEMPERATURE), 0);
    }

    /// Gives each option a random bias. A loose problem does not freeze at any temperature, so near the lowest the bias
    /// also favours the options that are believed in already.
    fn draw_biases(&mut self) {
        let coldness = Lanes::splat(LOWEST_TEMPERATURE) / self.temperature;
        let reinforcement = Lanes::splat(REINFORCEMENT) * coldness * coldness;
        for (bias, &belief) in self.biases.iter_mut().zip(&self.beliefs) {
            let bytes = self.random.next_u64().to_le_bytes();
            let noise = Lanes(std::array::from_fn(|lane| 1.0 + f32::from(bytes[lane]) / 256.0));
            *bias = noise * (Lanes::ONE + reinforcement * belief);
        }
    }

    /// Messages can drift together without changing any belief, until they overflow. This divides them by the 64th
    /// root of their item's total. It then adds the totals up afresh, which clears their rounding errors.
    fn rescale(&mut self) {
        self.totals.iter_mut().for_each(|total| *total = (0..6).fold(*total, |root, _| root.sqrt()));
        for (message, &item) in self.messages.iter_mut().zip(&self.graph.edges) {
            *message = (*message / self.totals[item as usize]).clamp(SMALLEST_MESSAGE, LARGEST_MESSAGE);
        }
        self.totals.fill(Lanes::ZERO);
        for (&message, &item) in self.messages.iter().zip(&self.graph.edges) {
            self.totals[item as usize] = self.totals[item as usize] + message;
        }
    }

    /// Updates a block's beliefs and messages, and returns its confidence.
    #[inline(always)]
    fn update(&mut self, block: usize) -> Lanes {
        let Block { options, edges, links } = &self.graph.blocks[block];
        let (items, links) = (&self.graph.edges[edges.clone()], &self.graph.links[links.clone()]);
        let (messages, sums) = (&mut self.messages[edges.clone()], &mut self.scratch[..edges.len()]);
        let (beliefs, totals) = (&mut self.beliefs[options.clone()], &mut self.totals[..]);
        let left_out = Lanes::ONE - self.temperature;
        for ((sums, &message), &item) in sums.iter_mut().zip(&*messages).zip(items) {
            let demand = totals[item as usize] - left_out * message;
            let vacancy = (Lanes::ONE / demand).clamp(SMALLEST_MESSAGE, LARGEST_MESSAGE);
            *sums = EdgeSums { vacancy, belief: Lanes::ZERO };
        }
        beliefs.copy_from_slice(&self.biases[options.clone()]);
        for link in links {
            let belief = &mut beliefs[link.option as usize];
            *belief = *belief * sums[link.edge as usize].vacancy;
        }
        for link in links {
            let sum = &mut sums[link.edge as usize].belief;
            *sum = *sum + beliefs[link.option as usize];
        }
        let whole = beliefs.iter().fold(Lanes::ZERO, |sum, &belief| sum + belief);
        for ((sums, message), &item) in sums.iter().zip(messages).zip(items) {
            let want = sums.belief / (sums.vacancy * (whole - left_out * sums.belief));
            let change = (want.clamp(SMALLEST_MESSAGE, LARGEST_MESSAGE) - *message) * Lanes::splat(1.0 - DAMPING);
            *message = *message + change;
            totals[item as usize] = totals[item as usize] + change;
        }
        let scale = Lanes::ONE / whole;
        beliefs.iter_mut().for_each(|belief| *belief = (*belief * scale).clamp(0.0, 1.0));
        beliefs.iter().fold(Lanes::ZERO, |sum, &belief| sum + belief * belief)
    }

    /// Updates every block, and then the temperature.
    fn sweep(&mut self) {
        if self.sweeps.is_multiple_of(BIAS_PERIOD) {
            self.draw_biases();
            self.rescale();
        }
        let blocks = self.graph.blocks.len();
        let confidence = (0..blocks).fold(Lanes::ZERO, |sum, block| sum + self.update(block));
        let excess = confidence / Lanes::splat(blocks as f32) - TARGET_CONFIDENCE;
        let gain = Lanes::splat(GAIN.max(EARLY_GAIN / (self.sweeps as f32 + EARLY_SWEEPS)));
        let temperature = self.temperature * (Lanes::ONE + gain * excess);
        self.temperature = temperature.clamp(LOWEST_TEMPERATURE, HIGHEST_TEMPERATURE);
        self.sweeps += 1;
        self.work += 10 + 2 * self.graph.links.len() as u64 / 3;
    }

    /// Each block's likeliest option in a lane, if together they are a solution.
    fn solution(&self, lane: usize) -> Option<Vec<usize>> {
        let (mut covered, mut solution) = (vec![false; self.matrix.item_count()], Vec::new());
        for block in &self.graph.blocks {
            let is_likelier = |index: usize, best: usize| self.beliefs[index].0[lane] > self.beliefs[best].0[lane];
            let best =
                block.options.clone().reduce(|best, index| if is_likelier(index, best) { index } else { best })?;
            let option = self.graph.options[best] as usize;
            for &item in &self.matrix.options[option] {
                if std::mem::replace(&mut covered[item as usize], true) {
                    return None;
                }
            }
            solution.push(option);
        }
        (!covered.contains(&false)).then_some(solution)
    }
}

impl Search for Annealer {
    fn advance(&mut self, until: u64) -> Event {
        while self.work < until {
            self.sweep();
            if let Some(solution) = self.solution(self.sweeps as usize % LANES) {
                self.restart();
                return Event::Solution(solution);
            }
        }
        Event::Paused
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn guesses(&self) -> u64 {
        0
    }
}
