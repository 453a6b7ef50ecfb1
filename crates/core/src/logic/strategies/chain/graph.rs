//! The graph that chains run through.

use std::cell::RefCell;
use std::ops::Range;

use super::bits::{self, Matrix};
use super::search::Verdicts;
use super::{Bond, Node, Strong};
use crate::grid::{Board, Candidate, Digit, Digits, HouseId, Places};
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
    /// Strong links between the two places in a house of one of these digits.
    pub(super) houses: Digits,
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
    /// The nodes that are false, and those that are true, in a solution. If none is known, each has every node.
    pub(super) may_be: [Vec<u64>; 2],
    /// The node of each candidate, if it has one.
    pub(super) singles: Vec<Option<usize>>,
    pub(super) known: RefCell<Verdicts>,
}

struct Builder<'a> {
    board: &'a Board,
    graph: Graph,
    /// For each zone and digit, the latest node of several cells; and for each node, the one of those before it.
    latest_groups: Vec<Option<u16>>,
    earlier_groups: Vec<Option<u16>>,
}

impl Builder<'_> {
    fn node(&mut self, node: Node) -> usize {
        let (layout, nodes) = (self.board.layout(), &mut self.graph.nodes);
        let new = nodes.len();
        let id = match node.single(layout) {
            Some(candidate) => {
                *self.graph.singles[index(&self.graph.offsets, self.board, candidate)].get_or_insert(new)
            }
            None => {
                let latest = &mut self.latest_groups[node.zone * layout.size() + usize::from(node.digit) - 1];
                let known = std::iter::successors(*latest, |&id| self.earlier_groups[usize::from(id)]);
                known.map(usize::from).find(|&id| nodes[id].places == node.places).unwrap_or_else(|| {
                    self.earlier_groups.resize(new, None);
                    self.earlier_groups.push(latest.replace(new as u16));
                    new
                })
            }
        };
        if id == new {
            nodes.push(node);
        }
        id
    }

    fn bond(&mut self, bond: Bond, nodes: impl IntoIterator<Item = Node>) -> Flow {
        if self.graph.nodes.len() >= MOST_NODES.min(MOST_BITS / self.graph.singles.len()) {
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
        self.bond(Bond::Set(set), set.digits.iter().map(|digit| Node::in_set(board, &set, digit)))
    }

    fn add_bonds(&mut self, search: &mut Search) -> Flow {
        let (board, layout, parts) = (self.board, self.board.layout(), self.graph.parts);
        for cell in board.bivalue_cells() {
            if (board.candidates(cell) - parts.cells).is_empty() && search.allows(cell) {
                self.set(Als::of_cell(board, cell))?;
            }
        }
        for house in 0..layout.houses().len() {
            for digit in board.missing(house) & parts.houses {
                if let Some(link) = Strong::conjugate(search, house, digit) {
                    self.bond(link.bond, [link.from, link.to])?;
                }
            }
        }
        for house in (0..layout.houses().len()).filter(|_| parts.groups) {
            for digit in board.missing(house) {
                for link in Strong::grouped(search, house, digit) {
                    self.bond(link.bond, [link.from, link.to])?;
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
    offsets[cell] + Digits::from_bits(board.candidates(cell).bits() & (Digits::of(digit).bits() - 1)).len()
}

impl Graph {
    pub(super) fn new(search: &mut Search, parts: Parts) -> Result<Self, StopSearch> {
        let (board, layout) = (search.board, search.board.layout());
        let (mut offsets, mut count) = (Vec::with_capacity(layout.cell_count()), 0);
        for cell in 0..layout.cell_count() {
            offsets.push(count);
            count += board.candidates(cell).len();
        }
        let (kills, strong, weak, may_be, known) = Default::default();
        let (nodes, bonds, members) = (Vec::with_capacity(count), Vec::with_capacity(count), Vec::with_capacity(count));
        let singles = vec![None; count];
        let graph = Self { parts, nodes, bonds, members, offsets, kills, strong, weak, may_be, singles, known };
        let latest_groups =
            vec![None; if parts.groups || parts.sets { layout.zone_limit() * layout.size() } else { 0 }];
        let mut builder = Builder { board, graph, latest_groups, earlier_groups: Vec::new() };
        // A graph that is full is still of use. If instead the work ran out, the next line says so.
        let _ = builder.add_bonds(search);
        let mut graph = builder.graph;
        search.spend(graph.nodes.len() * (layout.size() + count / 256))?;
        graph.connect(board, count);
        graph.known = RefCell::new(Verdicts::new(count, graph.no_nodes()));
        graph.may_be = [graph.no_nodes(), graph.no_nodes()];
        for (id, node) in graph.nodes.iter().enumerate() {
            let is_true = |solution: &Vec<Digit>| node.each_cell(layout).any(|cell| solution[cell] == node.digit);
            match search.position.solutions.first().map(is_true) {
                Some(value) => bits::add(&mut graph.may_be[usize::from(value)], id),
                None => graph.may_be.iter_mut().for_each(|nodes| bits::add(nodes, id)),
            }
        }
        Ok(graph)
    }

    fn connect(&mut self, board: &Board, candidates: usize) {
        let (layout, count) = (board.layout(), self.nodes.len());
        [self.kills, self.strong, self.weak] = [candidates, count, count].map(|rows| Matrix::new(rows, count));
        for (_, range) in &self.bonds {
            let members = &self.members[range.clone()];
            for &a in members {
                let row = self.strong.row_mut(a);
                members.iter().for_each(|&b| bits::add(row, b));
            }
        }
        let number = |cell, digit| index(&self.offsets, board, Candidate { cell, digit });
        for (id, node) in self.nodes.iter().enumerate() {
            bits::remove(self.strong.row_mut(id), id);
            for cell in board.common_peers(node.digit, node.each_cell(layout)) {
                self.kills.add(number(cell, node.digit), id);
            }
            if let Some(Candidate { cell, digit }) = node.single(layout).filter(|_| self.parts.switching) {
                for other in board.candidates(cell) - Digits::of(digit) {
                    self.kills.add(number(cell, other), id);
                }
            }
        }
        for (id, node) in self.nodes.iter().enumerate() {
            let (row, mut members) =
                (self.weak.row_mut(id), node.each_cell(layout).map(|cell| number(cell, node.digit)));
            members.next().into_iter().for_each(|first| bits::add_all(row, self.kills.row(first)));
            members.for_each(|member| bits::keep_only(row, self.kills.row(member)));
        }
    }

    /// A candidate's number, by cell and then by digit.
    #[inline]
    pub(super) fn index(&self, board: &Board, candidate: Candidate) -> usize {
        index(&self.offsets, board, candidate)
    }

    /// The nodes that a candidate makes false.
    #[inline]
    pub(super) fn killed_by(&self, board: &Board, candidate: Candidate) -> &[u64] {
        self.kills.row(self.index(board, candidate))
    }

    /// For each node, the candidates that make it false.
    pub(super) fn killers(&self) -> Matrix {
        let mut killers = Matrix::new(self.nodes.len(), self.kills.rows());
        for killer in 0..self.kills.rows() {
            bits::members(self.kills.row(killer)).for_each(|node| killers.add(node, killer));
        }
        killers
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

impl Strong {
    /// The strong link between a digit's two places in a house, if it has two.
    #[inline]
    pub(super) fn conjugate(search: &Search, house: HouseId, digit: Digit) -> Option<Self> {
        let places = search.board.places(house, digit);
        let first = places.first().filter(|_| places.len() == 2 && allows_all(search, house, places))?;
        Some(Self::split(house, digit, places, Places::of(first)))
    }

    /// The strong links on a digit in a house that have a group at one end or both.
    pub(super) fn grouped(search: &Search, house: HouseId, digit: Digit) -> impl Iterator<Item = Self> {
        let places = search.board.places(house, digit);
        let has_groups = places.len() > 2 && allows_all(search, house, places);
        let crossings = if has_groups { search.board.layout().crossings(house) } else { &[] };
        let is_node = |part: Places| part.len() == 1 || crossings.iter().any(|other| (part - other.here).is_empty());
        let parts = crossings.iter().map(move |crossing| places & crossing.here);
        parts
            .filter(move |&part| part.len() > 1 && part != places && is_node(places - part))
            .map(move |part| Self::split(house, digit, places, part))
    }

    #[inline]
    fn split(house: HouseId, digit: Digit, all: Places, part: Places) -> Self {
        let node = |places| Node { zone: house, digit, places };
        Self { from: node(part), to: node(all - part), bond: Bond::House(house) }
    }
}

#[inline]
fn allows_all(search: &Search, house: HouseId, places: Places) -> bool {
    let cells = search.board.layout().zone_cells(house);
    search.scope.cells.is_none() || places.iter().all(|place| search.allows(cells[usize::from(place)]))
}
