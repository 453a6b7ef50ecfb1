//! Chains of any length. Each technique is the one chains, limited to some parts and some lengths.

use std::rc::Rc;

use super::graph::{Graph, Parts};
use super::search::ChainSearch;
use super::{Bond, Chain, Strong, bits, wording};
use crate::grid::Digits;
use crate::logic::argument::{Argument, distinct};
use crate::logic::narration::Narration;
use crate::logic::search::{Flow, Search, StopSearch, Wanted};

const ANY_LENGTH: (usize, usize) = (2, usize::MAX);
const NOTHING: Parts =
    Parts { cells: Digits::EMPTY, houses: Digits::EMPTY, groups: false, sets: false, switching: false };
const CELLS: Parts = Parts { cells: Digits::all(64), ..NOTHING };
const PLAIN: Parts = Parts { houses: Digits::all(64), switching: true, ..CELLS };
pub(super) const SETS: Parts = Parts { sets: true, ..CELLS };

/// Strong links in houses, on the digits where those alone might remove something.
pub(super) fn one_digit(search: &Search) -> Parts {
    Parts { houses: search.position.suspect_digits().collect(), ..NOTHING }
}

/// Neighbours in the catalogue often want the same graph, so the position keeps the last.
pub(super) fn graph(search: &mut Search, parts: Parts) -> Result<Rc<Graph>, StopSearch> {
    match search.position.kept::<Graph>().filter(|graph| graph.parts == parts) {
        Some(graph) => Ok(graph),
        None => Ok(search.position.keep(Graph::new(search, parts)?)),
    }
}

/// Visits the shortest chain that removes each candidate.
fn each(
    search: &mut Search,
    parts: Parts,
    (least, most): (usize, usize),
    visit: &dyn Fn(&mut Search, Chain) -> Flow,
) -> Flow {
    let graph = graph(search, parts)?;
    if graph.nodes.is_empty() {
        return Ok(());
    }
    let mut chains = ChainSearch::new(&graph);
    for target in search.targets() {
        let most = most.min(search.size_limit() / Chain::LINK_SIZE);
        if chains.can_refute(search, target)?
            && let Some(chain) = chains.refute(search, target, (least, most))?
        {
            visit(search, chain)?;
        }
    }
    Ok(())
}

fn find(search: &mut Search, parts: Parts, lengths: (usize, usize)) -> Flow {
    each(search, parts, lengths, &offer)?;
    // The shortest chains show every effect. Only a choice among whole steps needs those that have several at once.
    // With almost locked sets there are too many ends to pair.
    if search.wanted == Wanted::All && search.scope.left.is_none() && !parts.sets {
        let graph = graph(search, parts)?;
        ChainSearch::new(&graph).by_ends(search)?.into_iter().try_for_each(|chain| offer(search, chain))?;
    }
    Ok(())
}

fn offer(search: &mut Search, chain: Chain) -> Flow {
    // To reach the least length, a short loop may have been gone round twice.
    let ends = |link: &Strong| (link.from, link.to);
    let is_repeat = |(index, link)| chain.links[..index].iter().any(|earlier| ends(earlier) == ends(link));
    if chain.links.iter().enumerate().any(is_repeat) { Ok(()) } else { chain.offer(search, wording::tell) }
}

pub(in crate::logic) fn x_chain(search: &mut Search) -> Flow {
    find(search, one_digit(search), ANY_LENGTH)
}

pub(in crate::logic) fn xy_chain(search: &mut Search) -> Flow {
    find(search, CELLS, ANY_LENGTH)
}

pub(in crate::logic) fn aic(search: &mut Search) -> Flow {
    find(search, PLAIN, ANY_LENGTH)
}

pub(in crate::logic) fn grouped_aic(search: &mut Search) -> Flow {
    find(search, Parts { groups: true, ..PLAIN }, ANY_LENGTH)
}

pub(in crate::logic) fn als_aic(search: &mut Search) -> Flow {
    find(search, Parts { groups: true, sets: true, ..PLAIN }, ANY_LENGTH)
}

pub(in crate::logic) fn als_xy_wing(search: &mut Search) -> Flow {
    find(search, SETS, (3, 3))
}

pub(in crate::logic) fn als_xy_chain(search: &mut Search) -> Flow {
    find(search, SETS, (4, usize::MAX))
}

pub(in crate::logic) fn als_xz(search: &mut Search) -> Flow {
    each(search, SETS, (2, 2), &|search, chain| chain.offer(search, wording::tell_two_sets))?;
    doubly_linked(search)
}

/// Loops of two sets. The chains for targets misses those whose only effect is on the sets' other digits.
fn doubly_linked(search: &mut Search) -> Flow {
    let (layout, graph) = (search.board.layout(), graph(search, SETS)?);
    let mut forced = graph.no_nodes();
    for (bond, nodes) in graph.bonds() {
        let Bond::Set(set) = bond else { continue };
        // A loop passes through the digit that the set lacks.
        let mut is_in_loop = |&node: &usize| {
            forced.fill(0);
            graph.strong.gather(graph.weak.row(node), &mut forced);
            nodes.iter().any(|&other| other != node && bits::meet(graph.weak.row(other), &forced))
        };
        if !nodes.iter().filter(|&&node| bits::contains(&graph.may_be[0], node)).any(&mut is_in_loop) {
            search.spend(2 * nodes.len() * forced.len().div_ceil(8))?;
            continue;
        }
        for (index, &to) in nodes.iter().enumerate().skip(1) {
            forced.fill(0);
            let rows = graph.strong.gather(graph.weak.row(to), &mut forced);
            search.spend((rows + index) * forced.len().div_ceil(8))?;
            for &from in &nodes[..index] {
                for last in bits::members(graph.weak.row(from)).filter(|&last| bits::contains(&forced, last)) {
                    let middle = bits::first_common(graph.strong.row(last), graph.weak.row(to));
                    // Two sets that are linked within their own zone are just a subset.
                    let leaves =
                        |&node: &usize| !graph.nodes[node].each_cell(layout).all(|cell| layout.holds(set.zone, cell));
                    let middle = middle.filter(|middle| leaves(middle) || leaves(&last));
                    let Some(other) = middle.and_then(|middle| graph.link(middle, last)) else { continue };
                    let links = vec![Strong { from: graph.nodes[from], to: graph.nodes[to], bond }, other];
                    Chain { links, closed: true }.offer_as_it_is(search, wording::tell_two_sets)?;
                }
            }
        }
    }
    Ok(())
}

pub(in crate::logic) fn remote_pair(search: &mut Search) -> Flow {
    let board = search.board;
    let pairs: Vec<usize> = board.bivalue_cells().collect();
    let firsts = pairs.iter().filter_map(|&cell| {
        let mut alike = pairs.iter().filter(|&&other| board.candidates(other) == board.candidates(cell));
        alike.next().copied().filter(|_| alike.count() >= 3)
    });
    for first in distinct(firsts.collect()) {
        each(search, Parts { cells: board.candidates(first), ..NOTHING }, (4, usize::MAX), &offer_remote_pair)?;
    }
    Ok(())
}

/// The same cells make a chain for each of the two digits.
fn offer_remote_pair(search: &mut Search, chain: Chain) -> Flow {
    let layout = search.board.layout();
    if distinct(chain.links.iter().flat_map(|link| link.from.cells(layout)).collect()).len() < chain.links.len() {
        return Ok(());
    }
    let twin = Chain::open(chain.links.iter().map(|link| link.reversed()).collect());
    let covers = [&chain, &twin].into_iter().filter_map(|chain| chain.cover(layout)).collect();
    search.offer(chain.size(), Argument::Covers(Vec::new(), covers), move |narration: &mut Narration| {
        wording::tell_remote_pair(&chain, narration)
    })
}
