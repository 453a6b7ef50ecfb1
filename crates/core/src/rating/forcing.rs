//! Cycles, chains and nets, whose rating grows with their length.

use super::haul::{Done, Haul, Tenths};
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
pub(super) fn chains(haul: &mut Haul) -> Done {
    let web = haul.web();
    let mut trial = Trial::new(web);
    let kinds = [(Reach::DigitChains, 65, Some(66)), (Reach::CellChains, 65, None), (Reach::Chains, 70, Some(70))];
    for (reach, cycle_base, chain_base) in kinds {
        if cycle_base > haul.limit() {
            break;
        }
        for id in web.ids() {
            // One way round, all that a cycle turns on is true; and only a false candidate can fail.
            let is_true = haul.is_true(web.candidate(id));
            if !is_true && chain_base.is_none() {
                continue;
            }
            // A chain that fails is found from its middle, where its two halves meet.
            let nodes = most_nodes(haul.limit().saturating_sub(cycle_base));
            trial.horizon = if is_true { nodes } else { nodes / 2 };
            trial.reset();
            match trial.assume(id, true, Method(reach, &[]), haul.budget)?.zip(chain_base) {
                Some((clash, base)) => {
                    haul.settle(with_length(base, trial.two_sided_size(clash) - 1), web.candidate(id), false)
                }
                None if is_true => cycles(haul, &trial, reach, cycle_base),
                None => {}
            }
        }
    }
    Ok(())
}

/// The cycles that return to the trial's assumption through one of its strong links.
fn cycles(haul: &mut Haul, trial: &Trial, reach: Reach, base: Tenths) {
    let (web, layout, start) = (trial.web, haul.board.layout(), trial.facts()[0]);
    let homes = match reach {
        Reach::DigitChains => &web.homes(start)[1..],
        Reach::CellChains => &web.homes(start)[..1],
        _ => web.homes(start),
    };
    let mut nodes: Vec<Id> = Vec::new();
    for &home in homes.iter().filter(|&&home| home < web.truths) {
        let &[a, b] = web.members(home) else { continue };
        let partner = a + b - start;
        let links = &web.homes(partner)[usize::from(reach == Reach::DigitChains)..];
        for &last in links.iter().flat_map(|&link| web.members(link)).filter(|&&id| id != start && trial.is_on(id)) {
            // From the last placement back to the start, on and off in turn.
            nodes.clear();
            let mut next = Some(last);
            while let Some(node) = next.take() {
                nodes.push(node);
                trial.causes(node, &mut |cause| next = Some(cause));
            }
            let rating = with_length(base, nodes.len() + 1);
            if rating > haul.limit() || nodes.contains(&partner) {
                continue;
            }
            nodes.push(partner);
            let in_cycle = |cell| nodes.iter().any(|&node| web.candidate(node).cell == cell);
            for &on in nodes.iter().step_by(2) {
                for &rival in web.homes(on)[1..].iter().flat_map(|&link| web.members(link)) {
                    let target = web.candidate(rival);
                    let sees_off = nodes[1..].iter().step_by(2).any(|&off| layout.conflict(target, web.candidate(off)));
                    if sees_off && !in_cycle(target.cell) {
                        haul.settle(rating, target, false);
                    }
                }
            }
        }
    }
}

/// Assumptions that end in a contradiction: a false candidate on, or a true one off.
pub(super) fn contradictions(haul: &mut Haul, method: Method, base: Tenths) -> Done {
    let web = haul.web();
    let mut trial = Trial::new(web);
    for id in web.ids() {
        let is_true = haul.is_true(web.candidate(id));
        follow(haul, &mut trial, Claim::new(id, !is_true), method, base)?;
    }
    Ok(())
}

fn follow(haul: &mut Haul, trial: &mut Trial, claim: Claim, method: Method, base: Tenths) -> Done {
    trial.reset();
    if let Some(clash) = trial.assume(claim.id(), claim.is_on(), method, haul.budget)? {
        haul.settle(with_length(base, trial.two_sided_size(clash)), trial.web.candidate(claim.id()), !claim.is_on());
    }
    Ok(())
}

/// Contradictions, and what follows from every case of a truth. `both_ways` adds a candidate's being on or off as cases.
pub(super) fn cases(haul: &mut Haul, method: Method, base: Tenths, both_ways: bool) -> Done {
    let web = haul.web();
    let mut trial = Trial::new(web);
    let mut survey = Survey::new(&trial);
    let surveyed = web.ids().try_for_each(|id| {
        [true, false][..1 + usize::from(both_ways)].iter().try_for_each(|&on| {
            let nodes = most_nodes(haul.limit().saturating_sub(base));
            trial.horizon = nodes;
            follow(haul, &mut trial, Claim::new(id, on), method, base)?;
            survey.note(&mut trial, nodes);
            Ok(())
        })
    });
    let mut compare = |cases: &[Claim]| {
        survey.common(cases, &mut |claim, nodes| {
            if nodes <= most_nodes(haul.limit().saturating_sub(base)) {
                haul.settle(with_length(base, nodes), web.candidate(claim.id()), claim.is_on());
            }
        });
    };
    let mut cases = Vec::new();
    for truth in 0..web.truths {
        cases.clear();
        cases.extend(web.members(truth).iter().map(|&id| Claim::new(id, true)));
        compare(&cases);
    }
    web.ids().filter(|_| both_ways).for_each(|id| compare(&[Claim::new(id, true), Claim::new(id, false)]));
    surveyed
}
