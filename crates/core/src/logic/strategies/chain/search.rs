//! The breadth-first search for the shortest chain.

use super::Chain;
use super::bits::{self, BLOCK};
use super::graph::Graph;
use crate::grid::Candidate;
use crate::logic::search::{Search, StopSearch};

/// What [`ChainSearch::can_refute`] has found, which serves every technique that uses the graph.
#[derive(Default)]
pub(super) struct Verdicts {
    /// For each candidate, whether some chain removes it.
    refutable: Vec<Option<bool>>,
    /// Nodes that a candidate forces without a contradiction.
    harmless: Vec<u64>,
}

impl Verdicts {
    pub(super) fn new(candidates: usize, no_nodes: Vec<u64>) -> Self {
        Self { refutable: vec![None; candidates], harmless: no_nodes }
    }
}

/// A search for chains whose two ends a target both makes false. Its tables are kept from one target to the next.
pub(super) struct ChainSearch<'g> {
    graph: &'g Graph,
    /// The nodes that chains may use.
    pub(super) allowed: Vec<u64>,
    /// The nodes that become false and then true, at each depth in turn.
    layers: Vec<u64>,
    /// All the nodes that have become false, and true.
    seen: [Vec<u64>; 2],
}

impl<'g> ChainSearch<'g> {
    pub(super) fn new(graph: &'g Graph) -> Self {
        let none = graph.no_nodes();
        let allowed = vec![u64::MAX; none.len()];
        Self { graph, allowed, layers: Vec::new(), seen: [none.clone(), none] }
    }

    /// Whether a chain of any length removes a target: whether it makes some node both true and false.
    ///
    /// A chain starts from claims that are wrong in a solution, and once it reaches a right one, the rest are right.
    /// Read from its other end, those are wrong too. So it is enough to follow the wrong claims, which are few.
    pub(super) fn can_refute(&mut self, search: &mut Search, target: Candidate) -> Result<bool, StopSearch> {
        let (board, graph, words) = (search.board, self.graph, self.allowed.len());
        let (known, index) = (&mut *graph.known.borrow_mut(), graph.index(board, target));
        let is_harmless = graph.singles[index].is_some_and(|node| bits::contains(&known.harmless, node));
        if let Some(verdict) = known.refutable[index].or(is_harmless.then_some(false)) {
            return Ok(verdict);
        }
        self.layers.resize(2 * words, 0);
        let ends = graph.killed_by(board, target);
        let (clashes, rows) = match words {
            // With the width known, the sets stay in registers.
            BLOCK => {
                let mut sets = [[0; BLOCK]; 4];
                let answer = follow_wrong_claims(graph, ends, sets.each_mut().map(|set| &mut set[..]));
                self.seen[1].copy_from_slice(&sets[3]);
                answer
            }
            _ => {
                let ((reached, wrong), [off, on]) = (self.layers.split_at_mut(words), &mut self.seen);
                follow_wrong_claims(graph, ends, [reached, wrong, off, on])
            }
        };
        search.spend(1 + rows * words.div_ceil(8))?;
        if clashes {
            known.refutable[index] = Some(true);
            return Ok(true);
        }
        // No chain removes what the target forces, either.
        bits::add_all(&mut known.harmless, &self.seen[1]);
        known.refutable[index] = Some(false);
        Ok(false)
    }

    /// The shortest chain, of `least` to `most` strong links, that removes the target.
    pub(super) fn refute(
        &mut self,
        search: &mut Search,
        target: Candidate,
        (least, most): (usize, usize),
    ) -> Result<Option<Chain>, StopSearch> {
        let (graph, words) = (self.graph, self.allowed.len());
        let ends = graph.killed_by(search.board, target);
        self.layers.clear();
        self.layers.extend(ends);
        bits::keep_only(&mut self.layers, &self.allowed);
        self.seen.iter_mut().for_each(|set| set.fill(0));
        for depth in 1..most.saturating_mul(2) {
            let (on, length) = (depth % 2 == 1, depth.div_ceil(2));
            // Below the least length, nodes may be visited again.
            let rows = self.advance(search, depth, length >= least)?;
            let next = &self.layers[depth * words..];
            if let Some(end) = bits::first_common(next, ends).filter(|_| on && length >= least) {
                return Ok(self.trace(end, length));
            }
            if rows == 0 {
                break;
            }
        }
        Ok(None)
    }

    /// For each set of several candidates that the ends of a chain both make false, the shortest such chain. Likewise
    /// for loops. Any one of the candidates may have a shorter chain, which [`Self::refute`] would find instead.
    pub(super) fn by_ends(&mut self, search: &mut Search) -> Result<Vec<Chain>, StopSearch> {
        let (graph, words) = (self.graph, self.allowed.len());
        let victims = graph.killers();
        // Sorted by the victims, with a last word that tells a loop.
        let (mut found, mut key) = (Vec::<(Vec<u64>, Chain)>::new(), Vec::new());
        for start in 0..graph.nodes.len() {
            self.layers.clear();
            self.layers.resize(words, 0);
            bits::add(&mut self.layers, start);
            self.seen.iter_mut().for_each(|set| set.fill(0));
            for depth in 1_usize.. {
                if self.advance(search, depth, true)? == 0 {
                    break;
                }
                let (length, reached) = (depth.div_ceil(2), &self.layers[depth * words..]);
                for end in bits::members(reached).filter(|&end| depth % 2 == 1 && length > 1 && end > start) {
                    key.clear();
                    key.extend(victims.row(start).iter().zip(victims.row(end)).map(|(a, b)| a & b));
                    key.push(bits::contains(graph.weak.row(start), end).into());
                    search.spend(key.len().div_ceil(4))?;
                    if key.iter().map(|word| word.count_ones()).sum::<u32>() < 2 {
                        continue;
                    }
                    let place = found.binary_search_by(|(known, _)| known.cmp(&key));
                    let is_shorter = place.map_or(true, |at| length < found[at].1.links.len());
                    match (place, is_shorter.then(|| self.trace(end, length)).flatten()) {
                        (Ok(at), Some(chain)) => found[at].1 = chain,
                        (Err(at), Some(chain)) => found.insert(at, (key.clone(), chain)),
                        (_, None) => {}
                    }
                }
            }
        }
        Ok(found.into_iter().map(|(_, chain)| chain).collect())
    }

    /// Adds the layer at a depth, and tells how many nodes the one before it has. With `notes`, those count as seen.
    #[inline]
    fn advance(&mut self, search: &mut Search, depth: usize, notes: bool) -> Result<usize, StopSearch> {
        let (graph, words, on) = (self.graph, self.allowed.len(), depth % 2 == 1);
        self.layers.resize((depth + 1) * words, 0);
        let (last, next) = self.layers[(depth - 1) * words..].split_at_mut(words);
        if notes {
            bits::add_all(&mut self.seen[usize::from(!on)], last);
        }
        let rows = if on { &graph.strong } else { &graph.weak }.gather(last, next);
        search.spend(1 + rows * words.div_ceil(8))?;
        bits::keep_only(next, &self.allowed);
        bits::remove_all(next, &self.seen[usize::from(on)]);
        Ok(rows)
    }

    fn trace(&self, mut to: usize, length: usize) -> Option<Chain> {
        let (graph, words) = (self.graph, self.allowed.len());
        let layer = |depth: usize| &self.layers[depth * words..][..words];
        let mut links = Vec::new();
        for step in (0..length).rev() {
            let from = bits::first_common(graph.strong.row(to), layer(2 * step))?;
            links.push(graph.link(from, to)?);
            if step > 0 {
                to = bits::first_common(graph.weak.row(from), layer(2 * step - 1))?;
            }
        }
        links.reverse();
        Some(Chain::open(links))
    }
}

/// Makes some nodes false, and follows the wrong claims from there. Leaves the nodes that became false and true in
/// the last two sets. Tells whether any became both, and how many rows it read.
#[inline(always)]
fn follow_wrong_claims(graph: &Graph, start: &[u64], [reached, wrong, off, on]: [&mut [u64]; 4]) -> (bool, usize) {
    reached.copy_from_slice(start);
    off.fill(0);
    on.fill(0);
    let mut rows = 0;
    let (mut seen, mut opposite, mut value) = (off, on, 0);
    while !bits::meet(reached, opposite) {
        wrong.copy_from_slice(reached);
        bits::remove_all(wrong, seen);
        bits::add_all(seen, reached);
        bits::keep_only(wrong, &graph.may_be[1 - value][..start.len()]);
        reached.fill(0);
        match [&graph.strong, &graph.weak][value].gather(wrong, reached) {
            0 => return (false, rows),
            read => rows += read,
        }
        (seen, opposite, value) = (opposite, seen, 1 - value);
    }
    (true, rows)
}
