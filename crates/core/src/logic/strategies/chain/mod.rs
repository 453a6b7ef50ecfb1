//! Alternating inference chains. If the first node is false then the second is true, by a strong link; so the third is
//! false, by a weak link; and so on. One of the two ends must therefore be true.

mod bits;
pub(in crate::logic) mod blossom;
pub(in crate::logic) mod colour;
pub(in crate::logic) mod drawn;
mod graph;
pub(in crate::logic) mod long;
mod search;
pub(in crate::logic) mod short;
mod wording;

use super::als::Als;
use crate::grid::{Board, Candidate, Cell, Digit, Digits, HouseId, Layout, Places, Zone};
use crate::logic::argument::{Argument, Cover};
use crate::logic::narration::Narration;
use crate::logic::proof::Unit;
use crate::logic::search::{Flow, Search};

/// The claim that one of some cells, all in one zone, holds a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Node {
    zone: Zone,
    digit: Digit,
    places: Places,
}

/// Why two nodes cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bond {
    /// They are all the places of a digit in a house.
    House(HouseId),
    /// They are two digits of an almost locked set, which may be one cell.
    Set(Als),
}

#[derive(Clone, Copy, Debug)]
struct Strong {
    from: Node,
    to: Node,
    bond: Bond,
}

/// Strong links, with a weak link from each to the next.
#[derive(Clone, Debug)]
struct Chain {
    links: Vec<Strong>,
    /// Whether a weak link also joins the ends, making a loop.
    closed: bool,
}

impl Node {
    fn in_set(board: &Board, set: &Als, digit: Digit) -> Self {
        Self { zone: set.zone, digit, places: set.places_of(board, digit) }
    }

    fn each_cell(self, layout: &Layout) -> impl Iterator<Item = Cell> + Clone {
        let cells = layout.zone_cells(self.zone);
        self.places.iter().map(move |place| cells[usize::from(place)])
    }

    fn cells(self, layout: &Layout) -> Vec<Cell> {
        layout.cells_at(self.zone, self.places)
    }

    fn candidates(self, layout: &Layout) -> Vec<Candidate> {
        self.each_cell(layout).map(|cell| Candidate { cell, digit: self.digit }).collect()
    }

    fn single(self, layout: &Layout) -> Option<Candidate> {
        let place = self.places.single()?;
        Some(Candidate { cell: layout.zone_cells(self.zone)[usize::from(place)], digit: self.digit })
    }

    /// Whether each cell of one sees each cell of the other.
    fn sees(self, other: Self, layout: &Layout) -> bool {
        self.each_cell(layout).all(|a| other.each_cell(layout).all(|b| layout.sees(a, b)))
    }

    /// A link that holds both nodes, so that they cannot both be true.
    fn weak_link(self, other: Self, layout: &Layout) -> Option<Unit> {
        let mut cells = self.each_cell(layout).chain(other.each_cell(layout));
        let first = cells.next()?;
        if self.digit != other.digit {
            return cells.all(|cell| cell == first).then_some(Unit::Cell(first));
        }
        let zone = layout.zones_of(first).find(|&zone| cells.clone().all(|cell| layout.holds(zone, cell)));
        zone.filter(|_| self.sees(other, layout)).map(|zone| layout.unit(zone, self.digit))
    }
}

impl Strong {
    fn in_set(board: &Board, set: Als, from: Digit, to: Digit) -> Self {
        Self { from: Node::in_set(board, &set, from), to: Node::in_set(board, &set, to), bond: Bond::Set(set) }
    }

    fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, bond: self.bond }
    }

    /// The almost locked set, if it has more than one cell.
    fn large_set(&self) -> Option<Als> {
        match self.bond {
            Bond::Set(set) if set.places.len() > 1 => Some(set),
            _ => None,
        }
    }
}

impl Chain {
    fn open(links: Vec<Strong>) -> Self {
        Self { links, closed: false }
    }

    fn ends(&self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    /// The loop that it makes, if its ends exclude each other or are in the same set.
    fn to_loop(&self, layout: &Layout) -> Option<Self> {
        let ([first, last], mut links) = (self.ends(), self.links.clone());
        if let [head, _, .., tail] = self.links[..]
            && head.bond == tail.bond
            && head.large_set().is_some()
            && tail.from.digit != head.to.digit
        {
            links.pop();
            links[0].from = tail.from;
        } else if last.weak_link(first, layout).is_none() {
            return None;
        }
        Some(Self { links, closed: true })
    }

    /// None if no one zone holds a weak link, as may happen in a variant.
    fn cover(&self, layout: &Layout) -> Option<Cover> {
        let mut cover = Cover::default();
        for (index, link) in self.links.iter().enumerate() {
            match link.bond {
                Bond::House(house) => cover.truths.push(Unit::House(house, link.from.digit)),
                Bond::Set(set) => {
                    set.add_to(&mut cover, layout, Digits::of(link.from.digit) | Digits::of(link.to.digit))
                }
            }
            if let Some(next) = self.links.get(index + 1).or(self.links.first().filter(|_| self.closed)) {
                cover.links.push(link.to.weak_link(next.from, layout)?);
            }
        }
        if !self.closed {
            cover.ends = self.ends().map(|end| end.candidates(layout)).concat();
        }
        Some(cover)
    }

    /// The least size of a chain of one strong link more is this much greater.
    const LINK_SIZE: usize = 64;

    fn size(&self) -> usize {
        let cells = |link: &Strong| {
            link.large_set().map_or(link.from.places.len() + link.to.places.len() - 1, |set| set.places.len())
        };
        self.links.len() * Self::LINK_SIZE + self.links.iter().map(cells).sum::<usize>().min(Self::LINK_SIZE - 1)
    }

    /// Offers the chain, and first the loop that it makes, if it does.
    fn offer(self, search: &mut Search, tell: fn(&Self, &mut Narration)) -> Flow {
        if let Some(closed) = self.to_loop(search.board.layout()) {
            closed.offer_as_it_is(search, tell)?;
        }
        self.offer_as_it_is(search, tell)
    }

    fn offer_as_it_is(self, search: &mut Search, tell: fn(&Self, &mut Narration)) -> Flow {
        let Some(cover) = self.cover(search.board.layout()) else { return Ok(()) };
        let covers = if self.closed { self.openings(search.board, cover) } else { vec![cover] };
        search.offer(self.size(), Argument::Covers(Vec::new(), covers), move |narration| tell(&self, narration))
    }

    /// For each link of a loop's cover, in order, the loop's own candidates in it. One of them is true.
    fn held(&self, board: &Board) -> Vec<Vec<Candidate>> {
        let (layout, mut held) = (board.layout(), Vec::new());
        for (link, next) in self.links.iter().zip(self.links.iter().cycle().skip(1)) {
            if let Bond::Set(set) = link.bond {
                let inner = set.digits - Digits::of(link.from.digit) - Digits::of(link.to.digit);
                held.extend(inner.iter().map(|digit| Node::in_set(board, &set, digit).candidates(layout)));
            }
            held.push([link.to.candidates(layout), next.from.candidates(layout)].concat());
        }
        held
    }

    /// Whatever sees all that a loop holds in a link is false, even from outside the link. Leaving the link out of the
    /// count shows that.
    fn openings(&self, board: &Board, whole: Cover) -> Vec<Cover> {
        let mut covers = Vec::new();
        for (index, ends) in self.held(board).into_iter().enumerate() {
            let has_target = match whole.links[index] {
                Unit::Cell(cell) => board.candidates(cell).len() > 2,
                _ => board.has_common_peer(ends[0].digit, ends.iter().map(|end| end.cell)),
            };
            if has_target {
                let mut opened = Cover { ends, ..whole.clone() };
                opened.links.remove(index);
                covers.push(opened);
            }
        }
        if !covers.is_empty() {
            covers.insert(0, whole);
        }
        covers
    }
}
