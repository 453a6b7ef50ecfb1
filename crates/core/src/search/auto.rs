//! The choice between the engines. No one of them is best on every grid, so they take turns.

use sudoqed_exact_cover::{Annealer, DancingLinks, Learner};

use super::backtrack::Backtracker;
use super::encoded::{Deferred, Encoded};
use super::fill::is_unfillable;
use super::local::LocalSearch;
use super::propagator::Propagator;
use super::run::{Run, TURN};
use super::{matching, rule};
use crate::random::Random;

/// The work that backtracking may do without finding a solution before anything slower is set up.
const FIRST_TRY: u64 = 20_000;
/// Up to this many blanks, clause learning is done before annealing would pay.
const FEW_BLANKS: usize = 256;
/// Beyond this many blanks, clause learning seldom finds a solution that the other searches miss.
const MANY_BLANKS: usize = 450;
/// Each round of matchings takes a few milliseconds on the largest grids.
const MATCHING_ROUNDS: usize = 30;

pub(super) fn search(root: Propagator, run: &mut Run) {
    let layout = root.layout.clone();
    let mut backtracker = Backtracker::weighted(root);
    backtracker.run(run, FIRST_TRY);
    let mut strengthen = |root: &mut Propagator| {
        if run.is_over() {
            return false;
        }
        root.add(rule::derived(&layout));
        let conclusions = matching::narrow(root, MATCHING_ROUNDS);
        run.settle(root, conclusions)
    };
    if !backtracker.restart(&mut strengthen) {
        return;
    }
    let root = Propagator::new(&layout, backtracker.position.marks.to_vec());
    if run.count == 0 && is_unfillable(&root, run.budget) {
        run.complete = true;
    } else if layout.has_only_houses() && LocalSearch::suits(&layout) {
        search_houses(root, run);
    } else {
        search_relations(backtracker, root, run);
    }
}

/// Clause learning, in turn with two searches that find solutions but prove nothing: local search, which is the better on
/// a loose grid, and annealing. Dancing links looks for more solutions around each that they find.
fn search_houses(root: Propagator, run: &mut Run) {
    let blanks = root.marks.iter().filter(|marks| marks.len() > 1).count();
    let candidates = root.marks.iter().map(|marks| marks.len()).sum::<usize>() + blanks - root.marks.len();
    let annealing_from = first_annealing_round(root.layout.size(), blanks, candidates);
    let mut local = LocalSearch::new(&root, Random::new(run.random.as_mut().map_or(0, Random::word)));
    let (mut learner, mut annealer) = (Deferred::<Learner>::NotBegun, Deferred::<Annealer>::NotBegun);
    let (mut links, mut explored) = (None, 0);
    // These may find a solution in less time than clause learning takes to get going.
    if candidates >= 8 * blanks {
        local.run(&root, run, 200 * candidates as u64);
    }
    if annealing_from == Some(0) && run.count == 0 {
        annealer.take_turn(&root, run, 200 * candidates as u64);
    }
    for round in 0.. {
        if run.count > explored && (links.is_none() || run.remembers()) && !run.is_over() {
            links = Encoded::<DancingLinks>::new(&root, run);
            if let Some(links) = &mut links {
                links.run(&root, run, 2 * (blanks * blanks) as u64);
            }
            explored = run.count;
        }
        if run.is_over() || !run.remembers() {
            break;
        }
        learner.take_turn(&root, run, 20 * TURN);
        let turns = match (blanks > MANY_BLANKS, run.count) {
            (true, 0) => 160,
            (true, _) => 20,
            (false, _) if round < 20 => 4,
            (false, _) => 1,
        };
        let anneals = annealing_from.is_some_and(|first| round >= first);
        let local_turns = if anneals { turns / 8 } else { turns };
        annealer.take_turn(&root, run, (turns - local_turns) * TURN);
        local.run(&root, run, local_turns * TURN);
    }
    if let Some(links) = &mut links {
        links.run(&root, run, u64::MAX);
    }
}

/// The round from which annealing takes most of local search's time, if it ever does.
fn first_annealing_round(size: usize, blanks: usize, candidates: usize) -> Option<u64> {
    if blanks <= FEW_BLANKS {
        return None;
    }
    // By the percentage of the digits that the average blank allows.
    match 100 * candidates / (size * blanks) {
        0..25 => Some(0),
        25..33 => Some(16),
        _ => None,
    }
}

/// Backtracking, which propagates relations best, in turn with clause learning, for where backtracking thrashes.
fn search_relations(mut backtracker: Backtracker, root: Propagator, run: &mut Run) {
    let mut learner = Deferred::<Learner>::NotBegun;
    backtracker.run(run, 50 * TURN);
    // These take as long to find as most searches take in all.
    let merged = if run.is_over() || !run.remembers() { Vec::new() } else { rule::merged(&root.layout) };
    if !merged.is_empty() {
        backtracker.restart(|position| {
            position.add(merged);
            let conclusions = position.propagate();
            run.settle(position, conclusions)
        });
    }
    backtracker.run(run, 50 * TURN);
    while !run.is_over() {
        learner.take_turn(&root, run, 10 * TURN);
        backtracker.run(run, 100 * TURN);
    }
}

/// Dancing links alone, or backtracking if the relations have too many combinations to list.
pub(super) fn enumerate(root: Propagator, run: &mut Run) {
    match Encoded::<DancingLinks>::new(&root, run) {
        Some(mut links) => links.run(&root, run, u64::MAX),
        None => Backtracker::plain(root).run(run, u64::MAX),
    }
}
