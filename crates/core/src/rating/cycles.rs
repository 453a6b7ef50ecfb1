//! Cycles of strong and weak links in turn. One way round, all that a cycle turns on is true, so the search need only
//! go from one true candidate to the next.

use super::findings::{Done, Findings, Tenths};
use super::length::{most_nodes, with_length};
use crate::grid::{Candidate, Cell, Digits};
use crate::logic::locked::Searcher;
use crate::logic::net::{CandidateGraph, Id};

/// What a cycle may be made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Links on one digit.
    Digit,
    /// Any weak links, and the strong links in cells.
    Cells,
    Any,
}

/// The true candidate `from` turns `off` off, and a strong link then turns `on` on.
#[derive(Clone, Copy)]
struct Implication {
    from: Id,
    off: Id,
    on: Id,
}

/// How the search reached a true candidate.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// The search that did, counted from 1.
    search: u32,
    /// An index into the implications.
    by: u32,
    /// The nodes of a cycle that closed here.
    nodes: u32,
}

/// From each true candidate, takes the shortest way to every other, and the cycles that one more link closes. Only
/// `targets` are worth removing.
pub(super) fn find(findings: &mut Findings, links: Links, base: Tenths, targets: &[Id]) -> Done {
    let graph = findings.graph();
    let may_go = |&id: &Id| links != Links::Digit || findings.is_in_doubt(graph.candidate(id));
    let targets: Vec<Id> = targets.iter().copied().filter(may_go).collect();
    if targets.is_empty() {
        return Ok(());
    }
    let (starts, all) = implications(findings, graph, links);
    findings.spend(graph.candidates.len() + all.len())?;
    // For each candidate, whether it sees a target.
    let mut is_near = vec![false; graph.candidates.len()];
    targets.iter().flat_map(|&id| graph.rivals(id, false)).for_each(|rival| is_near[rival.id as usize] = true);
    let mut visits = vec![Visit::default(); graph.candidates.len()];
    let (mut queue, mut closing, mut cycle) = (vec![0; visits.len() + 1], vec![0; all.len() + 1], Vec::new());
    for start in graph.ids().filter(|&id| starts[id as usize] < starts[id as usize + 1]) {
        let (search, most) = (start + 1, most_nodes(findings.limit() - base));
        (visits[start as usize], queue[0]) = (Visit { search, by: 0, nodes: 2 }, start);
        let (mut next, mut queued, mut closed) = (0, 1, 0);
        while next < queued && visits[queue[next] as usize].nodes as usize <= most {
            let (last, nodes) = (queue[next] as usize, visits[queue[next] as usize].nodes + 2);
            for (by, &Implication { on, .. }) in (starts[last]..).zip(&all[starts[last]..starts[last + 1]]) {
                let (old, new) = (visits[on as usize], Visit { search, by: by as u32, nodes });
                visits[on as usize] = std::hint::select_unpredictable(old.search == search, old, new);
                (queue[queued], closing[closed]) = (on, by);
                queued += usize::from(old.search != search);
                closed += usize::from(on == start);
            }
            next += 1;
        }
        findings.spend(queued + closed)?;
        for last in closing[..closed].iter().map(|&by| all[by]) {
            let before = |link: &Implication| (link.from != start).then(|| all[visits[link.from as usize].by as usize]);
            cycle.clear();
            cycle.extend(std::iter::successors(Some(last), before));
            let has_near = |node: fn(&Implication) -> Id| cycle.iter().any(|link| is_near[node(link) as usize]);
            if has_near(|link| link.on)
                && has_near(|link| link.off)
                && cycle[1..].iter().all(|link| link.off != last.off)
            {
                conclude(findings, graph, &cycle, &is_near, with_length(base, 2 * cycle.len()));
            }
        }
    }
    Ok(())
}

/// What each true candidate implies, as one list, and where each candidate's part of it starts.
fn implications(findings: &Findings, graph: &CandidateGraph, links: Links) -> (Vec<usize>, Vec<Implication>) {
    let may_link = move |a: Id, b: Id| match links {
        Links::Digit => graph.candidate(a).cell != graph.candidate(b).cell,
        Links::Cells => graph.candidate(a).cell == graph.candidate(b).cell,
        Links::Any => true,
    };
    let partners = |id: Id| graph.partners(id).iter().copied().filter(move |&partner| may_link(id, partner));
    let digits = if links == Links::Digit { findings.position.suspect_digits().collect() } else { Digits::all(64) };
    let (mut starts, mut all) =
        (Vec::with_capacity(graph.candidates.len() + 1), Vec::with_capacity(graph.candidates.len()));
    for from in graph.ids() {
        starts.push(all.len());
        let candidate = graph.candidate(from);
        if findings.is_true(candidate) && digits.contains(candidate.digit) && partners(from).next().is_some() {
            for off in graph.rivals(from, links != Links::Digit).iter().map(|rival| rival.id) {
                partners(off).filter(|&on| on != from).for_each(|on| all.push(Implication { from, off, on }));
            }
        }
    }
    starts.push(all.len());
    (starts, all)
}

/// Removes the candidates outside a cycle that see one of its nodes that is on, and one that is off.
fn conclude(findings: &mut Findings, graph: &CandidateGraph, cycle: &[Implication], is_near: &[bool], rating: Tenths) {
    let board = findings.board;
    let near = |node: fn(&Implication) -> Id| {
        cycle.iter().map(node).filter(|&id| is_near[id as usize]).map(|id| graph.candidate(id))
    };
    let is_outside = |&cell: &Cell| {
        cycle.iter().all(|link| graph.candidate(link.on).cell != cell && graph.candidate(link.off).cell != cell)
    };
    for on in near(|link| link.on) {
        for off in near(|link| link.off).filter(|off| off.digit == on.digit) {
            for cell in board.common_peers(on.digit, [on.cell, off.cell].into_iter()).filter(is_outside) {
                findings.settle(rating, Candidate { cell, digit: on.digit }, false);
            }
        }
    }
}
