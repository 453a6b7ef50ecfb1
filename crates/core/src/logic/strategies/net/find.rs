//! The three finders.

use super::derivation::{DeductionKind, Derivation, Loss};
use super::graph::{CandidateGraph, Id, UnitId, ranked};
use super::sizes::{Claim, Sizes};
use super::survey::Survey;
use super::tell;
use super::trail::Reason;
use super::trial::{Bookmark, Method, Reach, Trial};
use crate::grid::Candidate;
use crate::logic::argument::{Argument, Effects};
use crate::logic::proof::{Inference, Unit};
use crate::logic::search::{Flow, Search, Wanted};
use crate::search::solve_board;
use crate::{Budget, OutOfBudget};

const CHAINS: Method = Method(Reach::Chains, &[]);
const NET: Method = Method(Reach::Net, &[]);
const PATTERN_NET: Method = Method(Reach::PatternNet, &[]);

/// The nested methods, each tried only if those before it find nothing.
const NESTED: [Method; 3] = [
    Method(Reach::PatternNet, &[NET]),
    Method(Reach::PatternNet, &[NET, PATTERN_NET]),
    Method(Reach::PatternNet, &[NET, PATTERN_NET, Method(Reach::PatternNet, &[NET])]),
];

/// Limits of work for one position. A 9x9 needs far less than the first two; they bound the search on large grids.
const FLAT_WORK: u64 = 10_000_000;
const NESTED_WORK: u64 = 400_000_000;
/// Once a nested net is known, the search for a smaller one ends after this much work in all.
const CHOOSY_WORK: u64 = 1_500_000;
/// For showing by search that a candidate is in some solution.
const WITNESS_WORK: u64 = 200_000;

pub(in crate::logic) fn forcing_chain(search: &mut Search) -> Flow {
    flat(search, &CandidateGraph::plain(search.board), CHAINS)
}

pub(in crate::logic) fn forcing_net(search: &mut Search) -> Flow {
    let graph = CandidateGraph::kept(search.position, search.budget);
    flat(search, &graph, NET)?;
    if search.found.is_empty() || search.wanted == Wanted::All { flat(search, &graph, PATTERN_NET) } else { Ok(()) }
}

fn is_in(solution: &[u8], candidate: Candidate) -> bool {
    solution[candidate.cell] == candidate.digit
}

/// Findings with one level of assumption: one that fails, or the cases of a truth that all agree.
fn flat(search: &mut Search, graph: &CandidateGraph, method: Method) -> Flow {
    let mut trial = Trial::new(graph);
    let claims = graph.ids().flat_map(|id| [false, true].map(|on| Claim::new(id, on)));
    let wanted = claims.filter(|claim| {
        let candidate = graph.candidate(claim.id());
        search.position.solutions.iter().all(|solution| is_in(solution, candidate) == claim.is_on())
    });
    let (mut sizes, mut survey) = (Sizes::new(graph), Survey::new(graph, false, wanted.collect()));
    let (wants_all, mut limit) = (search.wanted == Wanted::All, usize::MAX);
    let mut failures = Vec::new();
    // Running out of this work only narrows the choice.
    let _ = search.budget.within(FLAT_WORK, |budget| -> Result<(), OutOfBudget> {
        for id in graph.by_promise() {
            trial.reset();
            let clash = trial.assume(id, true, method, budget)?;
            // Sums make every net wide, so comparing cases would cost much and seldom beat a contradiction.
            if graph.tables.is_empty() {
                sizes.measure(&mut trial, limit);
                survey.note(Claim::new(id, true), &mut trial, &sizes);
            }
            if let Some(clash) = clash {
                let size = trial.clash_size(clash, Bookmark::default());
                failures.push((size, id));
                limit = if wants_all { limit } else { limit.min(size) };
            }
        }
        Ok(())
    });
    // For each claim, the smallest set of cases that shows it.
    let mut splits: Vec<Option<(usize, UnitId, Claim)>> = vec![None; 2 * graph.candidates.len()];
    survey.each_common(|truth, claim, size| {
        let best = &mut splits[claim.index()];
        if size <= limit && best.is_none_or(|(least, ..)| size < least) {
            *best = Some((size, truth, claim));
        }
    });
    let keyed = splits.iter().zip(0..).filter_map(|(split, index)| Some(((*split)?.0, index)));
    for (size, truth, claim) in ranked(keyed.collect()).into_iter().filter_map(|index| splits[index as usize]) {
        if size <= search.size_limit() {
            offer_cases(search, &mut trial, method, (size, truth, claim))?;
        }
    }
    // A chain that fails has an end in a truth, whose cases have been offered.
    if method.0 != Reach::Chains {
        for id in ranked(failures).into_iter().take(if wants_all { usize::MAX } else { 40 }) {
            offer_failure(search, &mut trial, method, id)?;
        }
    }
    Ok(())
}

fn offer_cases(
    search: &mut Search,
    trial: &mut Trial,
    method: Method,
    (size, truth, claim): (usize, UnitId, Claim),
) -> Flow {
    let (graph, layout) = (trial.graph, search.board.layout());
    trial.set_cheapest_first(false);
    let mut lines = Vec::new();
    for &case in graph.members(truth) {
        trial.reset();
        trial.assume(case, true, method, search.budget)?;
        lines.push(trial.line(&[claim.id()], DeductionKind::Goal, Bookmark::default()));
    }
    let goal = graph.candidate(claim.id());
    let mut effects = if claim.is_on() { Effects::placing(goal) } else { Effects::removing(vec![goal]) };
    // Anything else that sees the end of every line goes too.
    let end = |line: &Derivation| Some(line.moves.last()?.losses.first()?.to?.0);
    if let Some(ends) = lines.iter().map(end).collect::<Option<Vec<_>>>() {
        let sees_all = |&&other: &&Candidate| other != goal && ends.iter().all(|&end| layout.conflict(end, other));
        for &lost in graph.candidates.iter().filter(sees_all) {
            effects.eliminations.push(lost);
            for (last, &end) in lines.iter_mut().filter_map(|line| line.moves.last_mut()).zip(&ends) {
                last.losses.push(Loss { lost, to: Unit::linking(layout, end, lost).map(|link| (end, link)) });
            }
        }
        effects.eliminations.sort_unstable();
    }
    let truth = graph.units[truth as usize];
    let proof = Inference::Cases { truth, branches: lines.iter().map(Derivation::branch).collect() }.into();
    let are_chains = method.0 == Reach::Chains;
    search.offer(size, Argument::Proved(effects, proof), move |narration| {
        tell::cases(narration, truth, &lines, are_chains)
    })
}

/// Follows an assumption to its contradiction, and gives the size of the net.
fn fail(trial: &mut Trial, method: Method, id: Id, budget: &mut Budget) -> Result<Option<usize>, OutOfBudget> {
    trial.reset();
    Ok(trial.assume(id, true, method, budget)?.map(|clash| trial.clash_size(clash, Bookmark::default())))
}

/// Offers the smaller of the nets found with and without care.
fn offer_failure(search: &mut Search, trial: &mut Trial, method: Method, id: Id) -> Flow {
    let mut best = (usize::MAX, false);
    for cheapest_first in [true, false] {
        trial.set_cheapest_first(cheapest_first);
        best = best.min((fail(trial, method, id, search.budget)?.unwrap_or(usize::MAX), cheapest_first));
    }
    if best.0 > search.size_limit() {
        return Ok(());
    }
    trial.reset();
    trial.set_cheapest_first(best.1);
    trial.keeps_lines = true;
    let clash = trial.assume(id, true, method, search.budget)?;
    trial.keeps_lines = false;
    let Some(line) = clash.map(|clash| trial.line_to_clash(clash, Bookmark::default())) else { return Ok(()) };
    let argument = Argument::Proved(Effects::removing(vec![line.assumed]), Inference::Suppose(line.branch()).into());
    search.offer(best.0, argument, move |narration| tell::failure(narration, &line))
}

pub(in crate::logic) fn nested_net(search: &mut Search) -> Flow {
    let graph = CandidateGraph::kept(search.position, search.budget);
    let mut trial = Trial::new(&graph);
    let mut solutions = search.position.solutions.clone();
    let (board, is_unique, wants_all) = (search.board, solutions.len() == 1, search.wanted == Wanted::All);
    let targets: Vec<Id> = graph.ids().filter(|&id| search.cares_for(graph.candidate(id))).collect();
    let mut found = Vec::new();
    let work = if solutions.len() > 1 { NESTED_WORK / 20 } else { NESTED_WORK };
    let _ = search.budget.within(work, |budget| -> Result<(), OutOfBudget> {
        // The assumptions that lead furthest on their own leave least for inner ones to do.
        let mut keyed = Vec::new();
        for id in targets {
            if fail(&mut trial, PATTERN_NET, id, budget)?.is_none() {
                keyed.push((graph.candidates.len() - trial.trail.len(), id));
            }
        }
        let order = ranked(keyed);
        for method in NESTED {
            let began = trial.spent;
            for &id in &order {
                if !found.is_empty() && !wants_all && trial.spent - began > CHOOSY_WORK {
                    break;
                }
                if !is_unique && !solutions.iter().any(|solution| is_in(solution, graph.candidate(id))) {
                    let mut board = board.clone();
                    board.place(graph.candidate(id));
                    solutions.extend(budget.within(WITNESS_WORK, |budget| solve_board(&board, 1, budget)).solutions);
                }
                if !solutions.iter().any(|solution| is_in(solution, graph.candidate(id)))
                    && let Some(size) = fail(&mut trial, method, id, budget)?
                {
                    found.push((size, id, method, inner_assumptions(&trial)));
                }
            }
            if !found.is_empty() {
                break;
            }
        }
        Ok(())
    });
    let order = ranked(found.iter().zip(0..).map(|(&(size, ..), index)| (size, index)).collect());
    for index in order.into_iter().take(if wants_all { usize::MAX } else { 3 }) {
        let (_, id, method, ref inner) = found[index as usize];
        shorten(&mut trial, method, id, inner.clone(), search.budget)?;
        offer_failure(search, &mut trial, method, id)?;
    }
    Ok(())
}

/// The inner assumptions of the net that was last measured, the one with the largest net first.
fn inner_assumptions(trial: &Trial) -> Vec<Id> {
    let size = |&id: &Id| match trial.trail.reason(id) {
        Reason::Lemma(index) => Some((usize::MAX - trial.lemmas[index as usize].size, id)),
        _ => None,
    };
    ranked(trial.met.iter().filter_map(size).collect())
}

/// Leaves on the trial a shortlist of inner assumptions from which none can be dropped for a smaller net.
fn shorten(
    trial: &mut Trial,
    method: Method,
    id: Id,
    mut kept: Vec<Id>,
    budget: &mut Budget,
) -> Result<(), OutOfBudget> {
    trial.set_cheapest_first(true);
    trial.shortlist = Some(kept.clone());
    let mut least = fail(trial, method, id, budget)?.unwrap_or(usize::MAX);
    for dropped in kept.clone() {
        let fewer: Vec<Id> = kept.iter().copied().filter(|&other| other != dropped).collect();
        trial.shortlist = Some(fewer.clone());
        if let Some(size) = fail(trial, method, id, budget)?.filter(|&size| size <= least) {
            (least, kept) = (size, fewer);
        }
    }
    trial.shortlist = Some(kept);
    Ok(())
}
