//! Nets, in which facts combine.

use super::findings::{Done, Findings, Tenths};
use super::length::{most_nodes, with_length};
use crate::logic::net::{Claim, Method, Reach, Sizes, Survey, Trial};

/// Assumptions on one digit that end in a contradiction: a false candidate on, or a true one off.
pub(super) fn nishio(findings: &mut Findings, base: Tenths) -> Done {
    let graph = findings.graph();
    let (mut trial, mut sizes) = (Trial::new(graph), Sizes::new(graph));
    for id in graph.ids() {
        if findings.is_in_doubt(graph.candidate(id)) {
            let wrong = Claim::new(id, !findings.is_true(graph.candidate(id)));
            follow(findings, &mut trial, &mut sizes, wrong, Method(Reach::DigitNet, &[]), base)?;
        }
    }
    Ok(())
}

/// Follows an assumption and measures its facts. If it ends in a contradiction, that is a step.
fn follow(
    findings: &mut Findings,
    trial: &mut Trial,
    sizes: &mut Sizes,
    claim: Claim,
    method: Method,
    base: Tenths,
) -> Done {
    let nodes = most_nodes(findings.limit().saturating_sub(base));
    if let Some(size) = sizes.follow(trial, claim, method, nodes, findings.budget)? {
        findings.settle(with_length(base, size), trial.graph.candidate(claim.id()), !claim.is_on());
    }
    Ok(())
}

/// Contradictions, and what follows from every case of a truth. `both_ways` adds a candidate's being on or off as cases.
pub(super) fn cases(findings: &mut Findings, method: Method, base: Tenths, both_ways: bool) -> Done {
    let graph = findings.graph();
    let claims = |right: bool| -> Vec<Claim> {
        graph.ids().map(|id| Claim::new(id, findings.is_true(graph.candidate(id)) == right)).collect()
    };
    // The claims that are right come first, since they show least.
    let all = [claims(true), claims(false)].concat();
    let mut survey = Survey::new(graph, both_ways, claims(true));
    let (mut trial, mut sizes) = (Trial::new(graph), Sizes::new(graph));
    let surveyed = all.into_iter().filter(|claim| claim.is_on() || both_ways).try_for_each(|claim| {
        follow(findings, &mut trial, &mut sizes, claim, method, base)?;
        survey.note(claim, &mut trial, &sizes);
        Ok(())
    });
    survey.each_common(|_, claim, nodes| {
        findings.settle(with_length(base, nodes), graph.candidate(claim.id()), claim.is_on());
    });
    surveyed
}
