//! The graph that chains run through, and the breadth-first search for the shortest.

use std::ops::Range;

use super::bits::{self, Matrix};
use super::{Bond, Chain, Node, Strong};
use crate::grid::{Board, Candidate, Digits, Places};
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search, StopSearch};
use crate::logic::strategies::als::{self, Als};

/// These keep the matrices within some megabytes on any grid. Simple nodes come first, so only the largest are lost.
const MOST_NODES: usize = 4096;
const MOST_BITS: usize = 1 << 26;

/// What a chain may be made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Parts {
    /// Strong links in cells with two candidates, both among these digits.
    pub(super) cells: Digits,
    /// Strong links between a digit's two places in a house.
    pub(super) houses: bool,
    /// Likewise, where a place may be several cells in the overlap with another house.
    pub(super) groups: bool,
    /// Strong links between the digits of an almost locked set.
    pub(super) sets: bool,
    /// Weak links between the digits of one cell.
    pub(super) switching: bool,
}

pub(super) struct Graph {
    pub(super) parts: Parts,
    pub(super) nodes: Vec<Node>,
    /// Each bond, with where its nodes are in `members`. Any two of those are strongly linked.
    bonds: Vec<(Bond, Range<usize>)>,
    members: Vec<usize>,
    /// For each cell, the number of candidates in the cells before it.
    offsets: Vec<usize>,
    /// For each candidate, the nodes that it makes false.
    kills: Matrix,
    pub(super) strong: Matrix,
    pub(super) weak: Matrix,
}

struct Builder<'a> {
    board: &'a Board,
    graph: Graph,
    /// The node of each candidate, if it has one.
    singles: Vec<Option<usize>>,
    /// The nodes of several cells, by zone and digit.
    groups: Vec<Vec<usize>>,
}

impl Builder<'_> {
    fn node(&mut self, node: Node) -> usize {
        let (layout, nodes) = (self.board.layout(), &mut self.graph.nodes);
        let new = nodes.len();
        let id = match node.single(layout) {
            Some(candidate) => *self.singles[index(&self.graph.offsets, self.board, candidate)].get_or_insert(new),
            None => {
                let known = &mut self.groups[node.zone * layout.size() + usize::from(node.digit) - 1];
                known.iter().copied().find(|&id| nodes[id] == node).unwrap_or_else(|| {
                    known.push(new);
                    new
                })
            }
        };
        nodes.extend((id == new).then_some(node));
        id
    }

    fn bond(&mut self, bond: Bond, nodes: &mut dyn Iterator<Item = Node>) -> Flow {
        if self.graph.nodes.len() >= MOST_NODES.min(MOST_BITS / self.singles.len()) {
            return Err(StopSearch);
        }
        let first = self.graph.members.len();
        for node in nodes {
            let id = self.node(node);
            self.graph.members.push(id);
        }
        self.graph.bonds.push((bond, first..self.graph.members.len()));
        Ok(())
    }

    fn set(&mut self, set: Als) -> Flow {
        let board = self.board;
        self.bond(Bond::Set(set), &mut set.digits.iter().map(|digit| Node::in_set(board, &set, digit)))
    }

    fn add_bonds(&mut self, search: &mut Search) -> Flow {
        let (board, layout, parts) = (self.board, self.board.layout(), self.graph.parts);
        for cell in board.bivalue_cells() {
            if (board.candidates(cell) - parts.cells).is_empty() && search.allows(cell) {
                self.set(Als::of_cell(board, cell))?;
            }
        }
        for grouped in [false, true].into_iter().filter(|&grouped| if grouped { parts.groups } else { parts.houses }) {
            for house in 0..layout.houses().len() {
                for digit in board.missing(house) {
                    for link in Strong::in_house(search, house, digit, grouped) {
                        self.bond(link.bond, &mut [link.from, link.to].into_iter())?;
                    }
                }
            }
        }
        if parts.sets {
            (2..=als::largest(layout)).try_for_each(|size| als::each(search, size, &mut |_, set| self.set(set)))?;
        }
        Ok(())
    }
}

#[inline]
fn index(offsets: &[usize], board: &Board, Candidate { cell, digit }: Candidate) -> usize {
    offsets[cell] + (board.candidates(cell) & Digits::all(usize::from(digit) - 1)).len()
}

impl Graph {
    pub(super) fn new(search: &mut Search, parts: Parts) -> Result<Self, StopSearch> {
        let (board, layout) = (search.board, search.board.layout());
        let (mut offsets, mut count) = (Vec::with_capacity(layout.cell_count()), 0);
        for cell in 0..layout.cell_count() {
            offsets.push(count);
            count += board.candidates(cell).len();
        }
        let [kills, strong, weak] = Default::default();
        let graph =
            Self { parts, nodes: Vec::new(), bonds: Vec::new(), members: Vec::new(), offsets, kills, strong, weak };
        let groups = vec![Vec::new(); if parts.groups || parts.sets { layout.zone_limit() * layout.size() } else { 0 }];
        let mut builder = Builder { board, graph, singles: vec![None; count], groups };
        // A graph that is full is still of use. If instead the work ran out, the next line says so.
        let _ = builder.add_bonds(search);
        let mut graph = builder.graph;
        search.spend(graph.nodes.len() * (layout.size() + count / 256))?;
        graph.connect(board, count);
        Ok(graph)
    }

    fn connect(&mut self, board: &Board, candidates: usize) {
        let (layout, count) = (board.layout(), self.nodes.len());
        [self.kills, self.strong, self.weak] = [candidates, count, count].map(|rows| Matrix::new(rows, count));
        for (_, range) in &self.bonds {
            for &a in &self.members[range.clone()] {
                let others = self.members[range.clone()].iter().filter(|&&b| b != a);
                others.for_each(|&b| bits::add(self.strong.row_mut(a), b));
            }
        }
        for (id, node) in self.nodes.iter().enumerate() {
            let Some(first) = node.each_cell(layout).next() else { continue };
            let mut note = |killer: Candidate| {
                if node.each_cell(layout).all(|cell| layout.conflict(killer, Candidate { cell, digit: node.digit })) {
                    bits::add(self.kills.row_mut(index(&self.offsets, board, killer)), id);
                }
            };
            layout.zones_of(first).for_each(|zone| board.each_open(layout.unit(zone, node.digit), &mut note));
            if self.parts.switching {
                board.each_open(Unit::Cell(first), &mut note);
            }
        }
        for (id, node) in self.nodes.iter().enumerate() {
            self.weak.row_mut(id).fill(u64::MAX);
            for cell in node.each_cell(layout) {
                let member = index(&self.offsets, board, Candidate { cell, digit: node.digit });
                bits::keep_only(self.weak.row_mut(id), self.kills.row(member));
            }
        }
    }

    /// The nodes that a candidate makes false.
    pub(super) fn killed_by(&self, board: &Board, candidate: Candidate) -> &[u64] {
        self.kills.row(index(&self.offsets, board, candidate))
    }

    pub(super) fn no_nodes(&self) -> Vec<u64> {
        vec![0; self.weak.words()]
    }

    /// Each bond with its nodes, simplest first.
    pub(super) fn bonds(&self) -> impl Iterator<Item = (Bond, &[usize])> {
        self.bonds.iter().map(|(bond, range)| (*bond, &self.members[range.clone()]))
    }

    /// The simplest strong link between two nodes.
    pub(super) fn link(&self, from: usize, to: usize) -> Option<Strong> {
        let (bond, _) = self.bonds().find(|(_, nodes)| nodes.contains(&from) && nodes.contains(&to))?;
        Some(Strong { from: self.nodes[from], to: self.nodes[to], bond })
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
    /// Nodes that lead to no contradiction at any depth.
    harmless: Vec<u64>,
}

impl<'g> ChainSearch<'g> {
    pub(super) fn new(graph: &'g Graph) -> Self {
        let none = graph.no_nodes();
        let allowed = vec![u64::MAX; none.len()];
        Self { graph, allowed, layers: Vec::new(), seen: [none.clone(), none.clone()], harmless: none }
    }

    /// The candidates that an earlier target forced without harm, so that no chain can remove them either.
    pub(super) fn harmless(&self, board: &Board) -> impl Iterator<Item = Candidate> {
        bits::members(&self.harmless).filter_map(|node| self.graph.nodes[node].single(board.layout()))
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
        self.seen.iter_mut().chain([&mut self.harmless]).for_each(|set| set.fill(0));
        for depth in 1..most.saturating_mul(2) {
            let (on, length) = (depth % 2 == 1, depth.div_ceil(2));
            // Below the least length, nodes may be visited again.
            let rows = self.advance(search, depth, length >= least)?;
            let next = &self.layers[depth * words..];
            if let Some(end) = bits::first_common(next, ends).filter(|_| on && length >= least) {
                return Ok(self.trace(end, length));
            }
            if rows == 0 {
                self.harmless.copy_from_slice(&self.seen[1]);
                break;
            }
        }
        Ok(None)
    }

    /// For each set of several candidates that the ends of a chain both make false, the shortest such chain. Likewise
    /// for loops. Any one of the candidates may have a shorter chain, which [`Self::refute`] would find instead.
    pub(super) fn by_ends(&mut self, search: &mut Search) -> Result<Vec<Chain>, StopSearch> {
        let (graph, words) = (self.graph, self.allowed.len());
        let candidates = graph.kills.rows();
        let mut victims = Matrix::new(graph.nodes.len(), candidates);
        for killer in 0..candidates {
            bits::members(graph.kills.row(killer)).for_each(|node| bits::add(victims.row_mut(node), killer));
        }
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
        let fresh = self.allowed.iter().zip(&self.seen[usize::from(on)]).map(|(allowed, seen)| allowed & !seen);
        next.iter_mut().zip(fresh).for_each(|(word, fresh)| *word &= fresh);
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

impl Strong {
    /// The strong links on a digit in a house: between two cells, or else with a group at one end or both.
    pub(super) fn in_house(search: &Search, house: usize, digit: u8, grouped: bool) -> Vec<Self> {
        let (places, crossings) = (search.board.places(house, digit), search.board.layout().crossings(house));
        let node = |places| Node { zone: house, digit, places };
        let split = |part| Self { from: node(part), to: node(places - part), bond: Bond::House(house) };
        let cells = search.board.layout().zone_cells(house);
        if places.len() < 2 || grouped == (places.len() == 2) {
            return Vec::new();
        }
        if !places.iter().all(|place| search.allows(cells[usize::from(place)])) {
            return Vec::new();
        }
        if !grouped {
            return Vec::from_iter(places.first().map(|first| split(Places::of(first))));
        }
        let is_node = |part: Places| part.len() == 1 || crossings.iter().any(|other| (part - other.here).is_empty());
        let parts = crossings.iter().map(|crossing| places & crossing.here);
        parts.filter(|&part| part.len() > 1 && part != places && is_node(places - part)).map(split).collect()
    }
}
