//! Cycles, chains and nets, whose rating grows with their length.

use super::findings::{Done, Findings, Tenths};
use crate::logic::net::{Claim, Id, Method, Reach, Survey, Trial};

/// The most nodes that add no more than `tenths`: 2 more than 4, 6, 8, 12, 16, 24 and so on.
fn most_nodes(tenths: Tenths) -> usize {
    let tenths = tenths.min(40);
    2 + ((4 + 2 * usize::from(tenths % 2)) << (tenths / 2))
}

fn with_length(base: Tenths, nodes: usize) -> Tenths {
    base + (0..40).take_while(|&tenths| nodes > most_nodes(tenths)).count() as Tenths
}

/// Chains in which each link follows from the one before, and the cycles that they close.
pub(super) fn chains(findings: &mut Findings) -> Done {
    let graph = findings.graph();
    let mut trial = Trial::new(graph);
    let kinds = [(Reach::DigitChains, 65, Some(66)), (Reach::CellChains, 65, None), (Reach::Chains, 70, Some(70))];
    for (reach, cycle_base, chain_base) in kinds {
        if cycle_base > findings.limit() {
            break;
        }
        for id in graph.ids() {
            // One way round, all that a cycle turns on is true; and only a false candidate can fail.
            let is_true = findings.is_true(graph.candidate(id));
            if !is_true && chain_base.is_none() {
                continue;
            }
            // A chain that fails is found from its middle, where its two halves meet.
            let nodes = most_nodes(findings.limit().saturating_sub(cycle_base));
            trial.horizon = if is_true { nodes } else { nodes / 2 };
            trial.reset();
            match trial.assume(id, true, Method(reach, &[]), findings.budget)?.zip(chain_base) {
                Some((clash, base)) => {
                    findings.settle(with_length(base, trial.two_sided_size(clash) - 1), graph.candidate(id), false)
                }
                None if is_true => cycles(findings, &trial, reach, cycle_base),
                None => {}
            }
        }
    }
    Ok(())
}

/// The cycles that return to the trial's assumption through one of its strong links.
fn cycles(findings: &mut Findings, trial: &Trial, reach: Reach, base: Tenths) {
    let (graph, layout, start) = (trial.graph, findings.board.layout(), trial.facts()[0]);
    let homes = match reach {
        Reach::DigitChains => &graph.homes(start)[1..],
        Reach::CellChains => &graph.homes(start)[..1],
        _ => graph.homes(start),
    };
    let mut nodes: Vec<Id> = Vec::new();
    for &home in homes.iter().filter(|&&home| home < graph.truths) {
        let &[a, b] = graph.members(home) else { continue };
        let partner = a + b - start;
        let links = &graph.homes(partner)[usize::from(reach == Reach::DigitChains)..];
        for &last in links.iter().flat_map(|&link| graph.members(link)).filter(|&&id| id != start && trial.is_on(id)) {
            // From the last placement back to the start, on and off in turn.
            nodes.clear();
            let mut next = Some(last);
            while let Some(node) = next.take() {
                nodes.push(node);
                trial.causes(node, &mut |cause| next = Some(cause));
            }
            let rating = with_length(base, nodes.len() + 1);
            if rating > findings.limit() || nodes.contains(&partner) {
                continue;
            }
            nodes.push(partner);
            let in_cycle = |cell| nodes.iter().any(|&node| graph.candidate(node).cell == cell);
            for &on in nodes.iter().step_by(2) {
                for &rival in graph.homes(on)[1..].iter().flat_map(|&link| graph.members(link)) {
                    let target = graph.candidate(rival);
                    let sees_off =
                        nodes[1..].iter().step_by(2).any(|&off| layout.conflict(target, graph.candidate(off)));
                    if sees_off && !in_cycle(target.cell) {
                        findings.settle(rating, target, false);
                    }
                }
            }
        }
    }
}

/// Assumptions that end in a contradiction: a false candidate on, or a true one off.
pub(super) fn contradictions(findings: &mut Findings, method: Method, base: Tenths) -> Done {
    let graph = findings.graph();
    let mut trial = Trial::new(graph);
    for id in graph.ids() {
        let is_true = findings.is_true(graph.candidate(id));
        follow(findings, &mut trial, Claim::new(id, !is_true), method, base)?;
    }
    Ok(())
}

fn follow(findings: &mut Findings, trial: &mut Trial, claim: Claim, method: Method, base: Tenths) -> Done {
    trial.reset();
    if let Some(clash) = trial.assume(claim.id(), claim.is_on(), method, findings.budget)? {
        findings.settle(
            with_length(base, trial.two_sided_size(clash)),
            trial.graph.candidate(claim.id()),
            !claim.is_on(),
        );
    }
    Ok(())
}

/// Contradictions, and what follows from every case of a truth. `both_ways` adds a candidate's being on or off as cases.
pub(super) fn cases(findings: &mut Findings, method: Method, base: Tenths, both_ways: bool) -> Done {
    let graph = findings.graph();
    let mut trial = Trial::new(graph);
    let mut survey = Survey::new(&trial);
    let surveyed = graph.ids().try_for_each(|id| {
        [true, false][..1 + usize::from(both_ways)].iter().try_for_each(|&on| {
            let nodes = most_nodes(findings.limit().saturating_sub(base));
            trial.horizon = nodes;
            follow(findings, &mut trial, Claim::new(id, on), method, base)?;
            survey.note(&mut trial, nodes);
            Ok(())
        })
    });
    let mut compare = |cases: &[Claim]| {
        survey.common(cases, &mut |claim, nodes| {
            if nodes <= most_nodes(findings.limit().saturating_sub(base)) {
                findings.settle(with_length(base, nodes), graph.candidate(claim.id()), claim.is_on());
            }
        });
    };
    let mut cases = Vec::new();
    for truth in 0..graph.truths {
        cases.clear();
        cases.extend(graph.members(truth).iter().map(|&id| Claim::new(id, true)));
        compare(&cases);
    }
    graph.ids().filter(|_| both_ways).for_each(|id| compare(&[Claim::new(id, true), Claim::new(id, false)]));
    surveyed
}
