//! Chains that pass through constraints. As in any chain, each link follows from the one before it alone.
//!
//! A link places a digit, confines a digit to where two zones overlap, or narrows the cells of one relation. All that it
//! hands on is the candidates that it makes false, so the search is for a shortest path among such sets.

use std::collections::BTreeMap;

use super::derivation::DeductionKind;
use super::graph::{CandidateGraph, Id, UnitId};
use super::tell;
use super::trail::{Reason, State};
use super::trial::{Bookmark, Clash, Pattern, Trial};
use crate::logic::Technique;
use crate::logic::argument::{Argument, Effects};
use crate::logic::proof::Inference;
use crate::logic::search::{Flow, Search, StopSearch, Wanted};

/// The most links in a short chain, and in any, counting the one that fails.
const SHORT: usize = 3;
const LONGEST: usize = 12;

#[derive(Clone, Copy)]
enum Implication {
    /// The only candidate that a truth has left.
    Last(UnitId, Id),
    /// A truth's candidates all lie in this other unit.
    Confined(UnitId, UnitId),
    FillingTable(u32),
    /// A truth has no candidate left.
    Empty(UnitId),
}

/// In place of the node that a link leads to, if it is a contradiction.
const FAILS: u32 = u32::MAX;

#[derive(Default)]
struct ChainNode {
    /// In rising order.
    off: Vec<Id>,
    /// Found when first needed.
    links: Option<Vec<(Implication, u32)>>,
    /// For a way here without a table and with one, the last start that had it.
    met: [Option<Id>; 2],
}

struct ChainGraph<'w> {
    graph: &'w CandidateGraph,
    /// The first are the placements of the candidates.
    nodes: Vec<ChainNode>,
    numbers: BTreeMap<Vec<Id>, u32>,
    /// For each candidate, the last node whose links were sought while it was off.
    off_in: Vec<u32>,
}

impl<'w> ChainGraph<'w> {
    fn new(graph: &'w CandidateGraph) -> Self {
        let rivals = |id| {
            let all = graph.homes(id).iter().flat_map(|&link| graph.members(link));
            ChainNode { off: sorted(all.copied().filter(|&other| other != id).collect()), ..ChainNode::default() }
        };
        let (nodes, off_in) = (graph.ids().map(rivals).collect(), vec![FAILS; graph.candidates.len()]);
        Self { graph, nodes, numbers: BTreeMap::new(), off_in }
    }

    fn node(&mut self, off: Vec<Id>) -> u32 {
        *self.numbers.entry(sorted(off)).or_insert_with_key(|off| {
            self.nodes.push(ChainNode { off: off.clone(), ..ChainNode::default() });
            self.nodes.len() as u32 - 1
        })
    }

    /// What follows from a node's candidates being false.
    fn links(&mut self, node: u32, is_off: impl Fn(Id) -> bool + Copy, work: &mut usize) -> Vec<(Implication, u32)> {
        let (graph, off, mut links) = (self.graph, self.nodes[node as usize].off.clone(), Vec::new());
        for truth in
            sorted(off.iter().flat_map(|&id| graph.homes(id)).copied().filter(|&unit| unit < graph.truths).collect())
        {
            let left: Vec<Id> = graph.members(truth).iter().copied().filter(|&id| !is_off(id)).collect();
            *work += 4 + graph.members(truth).len();
            match left[..] {
                [] => return vec![(Implication::Empty(truth), FAILS)],
                [last] => links.extend((last != node).then_some((Implication::Last(truth, last), last))),
                [first, ref rest @ ..] => {
                    let holds_all =
                        |&&unit: &&UnitId| unit != truth && rest.iter().all(|&id| graph.homes(id).contains(&unit));
                    for &unit in graph.homes(first).iter().filter(holds_all) {
                        let beyond =
                            graph.members(unit).iter().copied().filter(|&id| !graph.homes(id).contains(&truth));
                        let beyond: Vec<Id> = beyond.collect();
                        if beyond.iter().any(|&id| !is_off(id)) {
                            links.push((Implication::Confined(truth, unit), self.node(beyond)));
                        }
                    }
                }
            }
        }
        let (mut alive, mut unused) = (Vec::new(), Vec::new());
        for index in sorted(off.iter().flat_map(|&id| graph.tables_of(id)).copied().collect()) {
            let table = &graph.tables[index as usize];
            *work += table.ids.len() * (4 + table.words / 2);
            if !table.find_unused(is_off, &mut alive, &mut unused) {
                return vec![(Implication::FillingTable(index), FAILS)];
            }
            if unused.iter().any(|&id| !is_off(id)) {
                links.push((Implication::FillingTable(index), self.node(unused.clone())));
            }
        }
        links
    }

    /// The fewest links, a table among them, by which a candidate fails or rules itself out.
    fn refute(&mut self, search: &mut Search, start: Id, most: usize) -> Result<Option<Vec<Implication>>, StopSearch> {
        // Each node met, whether by way of a table, its distance, and the link and the entry that led to it.
        let mut queue = vec![(start, false, 0, None::<(Implication, usize)>)];
        for index in 0.. {
            let Some(&(node, has_table, length, _)) = queue.get(index).filter(|entry| entry.2 < most) else { break };
            let mut work = 0;
            let links = self.nodes[node as usize].links.take().unwrap_or_else(|| {
                let mut off_in = std::mem::take(&mut self.off_in);
                self.nodes[node as usize].off.iter().for_each(|&id| off_in[id as usize] = node);
                let links = self.links(node, |id| off_in[id as usize] == node, &mut work);
                self.off_in = off_in;
                links
            });
            let mut last = None;
            for &(link, to) in &links {
                let has_table = has_table || matches!(link, Implication::FillingTable(_));
                match self.nodes.get_mut(to as usize).filter(|next| next.off.binary_search(&start).is_err()) {
                    None => last = last.or(has_table.then_some(link)),
                    Some(next) => {
                        let is_new = next.met[usize::from(has_table)].replace(start) != Some(start);
                        queue.extend(is_new.then_some((to, has_table, length + 1, Some((link, index)))));
                    }
                }
            }
            work += 1 + 2 * links.len();
            self.nodes[node as usize].links = Some(links);
            search.spend(work)?;
            if let Some(last) = last {
                let back = std::iter::successors(Some((last, index)), |&(_, before)| queue[before].3);
                return Ok(Some(Vec::from_iter(back.map(|(link, _)| link)).into_iter().rev().collect()));
            }
        }
        Ok(None)
    }
}

fn sorted(items: Vec<u32>) -> Vec<u32> {
    crate::logic::argument::distinct(items)
}

pub(in crate::logic) fn constraint_chain(search: &mut Search) -> Flow {
    if search.scope.cells.is_some() {
        return Ok(());
    }
    let graph = CandidateGraph::kept(search.position, search.budget);
    let (mut chains, mut trial) = (ChainGraph::new(&graph), Trial::new(&graph));
    let mut targets = graph.by_promise();
    targets.retain(|&id| search.cares_for(graph.candidate(id)));
    let longest = if search.technique == Technique::ShortConstraintChain { SHORT } else { LONGEST };
    search.spend(20 * graph.candidates.len())?;
    // Short chains are sought first, and from the most promising starts, so the first to be found will do.
    let limits = if search.wanted == Wanted::All { &[longest][..] } else { &[2, SHORT, 4, 6, 8, LONGEST] };
    for &most in limits.iter().filter(|&&most| most <= longest) {
        chains.nodes.iter_mut().for_each(|node| node.met = [None; 2]);
        for &start in &targets {
            if let Some(links) = chains.refute(search, start, most)? {
                offer(search, &mut trial, start, &links)?;
            }
            if search.wanted != Wanted::All && !search.found.is_empty() {
                return Ok(());
            }
        }
    }
    Ok(())
}

fn offer(search: &mut Search, trial: &mut Trial, start: Id, links: &[Implication]) -> Flow {
    trial.reset();
    trial.turn_on(start, Reason::Assumed, true);
    let Some(clash) = links.iter().find_map(|&link| trial.follow(link)) else { return Ok(()) };
    let line = trial.line_to_clash(clash, Bookmark::default());
    if !line.moves.iter().any(|step| matches!(step.kind, DeductionKind::Table { .. })) {
        return Ok(());
    }
    let argument = Argument::Proved(Effects::removing(vec![line.assumed]), Inference::Suppose(line.branch()).into());
    search.offer(links.len(), argument, move |narration| tell::failure(narration, &line))
}

impl Trial<'_> {
    /// Applies a link. A chain that comes back to rule out its start meets its contradiction here, a link early.
    fn follow(&mut self, link: Implication) -> Option<Clash> {
        let graph = self.graph;
        let truth = match link {
            Implication::FillingTable(table) => return self.use_table(table),
            Implication::Last(truth, _) | Implication::Confined(truth, _) | Implication::Empty(truth) => truth,
        };
        let members = graph.members(truth);
        if members.iter().all(|&id| self.state(id) == State::Off) {
            return Some(Clash::Empty(truth, members[0]));
        }
        match link {
            Implication::Last(_, id) if self.state(id) == State::Open => self.turn_on(id, Reason::Last(truth), true),
            Implication::Confined(_, unit) => self.use_pattern(Pattern { truths: [truth; 2], links: [unit; 2] }),
            _ => {}
        }
        None
    }
}
