//! Judging a chain that a player has drawn.

use serde::{Deserialize, Serialize};

use super::hint::StartingPoint;
use super::proof::Unit;
use super::strategies::chain::drawn::{self, DrawnLink};
use super::{Mistake, Step, version};
use crate::Budget;
use crate::grid::{Board, Candidate, Cell, Digit, Extras, Puzzle, cell_text};
use crate::language::Text;
use crate::search::Status;
use crate::text;

/// What a link claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    /// At least one end is true.
    Strong,
    /// At most one end is true.
    Weak,
}

/// A link between two candidates, in either direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChainLink {
    /// The cell and the digit at one end.
    pub from: (Cell, Digit),
    /// The cell and the digit at the other.
    pub to: (Cell, Digit),
    /// What it claims.
    pub kind: LinkKind,
}

/// What a drawn chain comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ChainStatus {
    /// It holds, and removes or places something.
    Proved,
    /// It holds, but changes nothing.
    NoEffect,
    /// A link is false, or the links make no chain.
    Broken,
    /// The position has no solution, so nothing that follows from it can be trusted.
    Contradiction,
}

/// The judgement of a drawn chain. `verify` reads its JSON.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ChainJudgement {
    /// The version of this JSON.
    pub version: u32,
    /// The position.
    pub puzzle: Puzzle,
    /// What the chain comes to.
    pub status: ChainStatus,
    /// The same in words, with the reason.
    pub text: String,
    /// The index of the link that fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub link: Option<usize>,
    /// The chain as a step, if it is proved. Otherwise none.
    pub steps: Vec<Step>,
    /// Where the entries and candidates disagree with every solution of the givens.
    pub mistakes: Vec<Mistake>,
}

/// The index of a link, and why it fails.
type BadLink = (usize, Text);

/// Judges strong and weak links, given in any order, as one alternating chain or loop.
///
/// A strong link may stand in for a weak one, and weak links may lead from the chain's ends to what it removes.
///
/// ```
/// use sudoqed::logic::{ChainLink, ChainStatus, LinkKind, judge_chain};
///
/// let puzzle = "26879153457143698293458216778.2134.61.684732.3426597186..3248.141.9682..82.17564.".parse()?;
/// let link = |from, to, kind| ChainLink { from: (from, 9), to: (to, 9), kind };
/// let links = [link(34, 29, LinkKind::Strong), link(29, 74, LinkKind::Weak), link(74, 80, LinkKind::Strong)];
/// let judgement = judge_chain(&puzzle, &links, &mut sudoqed::Budget::unlimited());
/// assert_eq!(judgement.status, ChainStatus::Proved);
/// assert_eq!(judgement.steps[0].eliminations.len(), 2);
/// # Ok::<(), sudoqed::format::ReadError>(())
/// ```
pub fn judge_chain(puzzle: &Puzzle, links: &[ChainLink], budget: &mut Budget) -> ChainJudgement {
    let StartingPoint { position, status, mistakes } = StartingPoint::new(puzzle, false, budget);
    let judge = Judge { puzzle, board: &position.board };
    let mut link = None;
    let mut steps = Vec::new();
    let (status, text) = match judge.readings(links) {
        _ if !mistakes.is_empty() => (ChainStatus::Contradiction, text!("judge-mistake")),
        _ if status == Status::None && puzzle.has_unknown_rules() => (ChainStatus::Contradiction, Extras::unsettled()),
        _ if status == Status::None => (ChainStatus::Contradiction, text!("judge-no-solution")),
        Err((index, reason)) => {
            link = Some(index);
            (ChainStatus::Broken, reason)
        }
        Ok(readings) => match drawn::best(&position, &readings) {
            Some(finding) => {
                steps.push(Step::new(&finding, puzzle, &position.board));
                (ChainStatus::Proved, steps[0].reasoning.clone())
            }
            None => (ChainStatus::NoEffect, judge.why_no_effect(&readings)),
        },
    };
    let text = puzzle.language().sentences(&text);
    ChainJudgement { version: version(puzzle), puzzle: puzzle.clone(), status, text, link, steps, mistakes }
}

/// A link that holds.
#[derive(Clone, Copy)]
struct CheckedLink {
    /// Among the player's links.
    index: usize,
    ends: [Candidate; 2],
    /// If it was drawn as strong, the cell or house in which its ends are all that is left.
    truth: Option<Unit>,
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    board: &'a Board,
}

impl Judge<'_> {
    fn name(&self, Candidate { cell, digit }: Candidate) -> Text {
        text!("digits-in-cell", digits = self.puzzle.symbol(digit), cell = self.cell(cell))
    }

    fn cell(&self, cell: Cell) -> Text {
        cell_text(cell, self.puzzle.size())
    }

    /// The ways to read the links as strong and weak in turn, each as its strong links, the longest first.
    fn readings(&self, links: &[ChainLink]) -> Result<Vec<Vec<DrawnLink>>, BadLink> {
        let mut edges: Vec<CheckedLink> = Vec::new();
        for (index, link) in links.iter().enumerate() {
            let edge = self.check(index, link).map_err(|reason| (index, reason))?;
            match edges.iter_mut().find(|known| edge.ends.iter().all(|end| known.ends.contains(end))) {
                Some(known) => known.truth = known.truth.or(edge.truth),
                None => edges.push(edge),
            }
        }
        let mut line = self.in_order(edges)?;
        let is_loop = line.len() > 2 && line[0].ends[0] == line[line.len() - 1].ends[1];
        let (mut readings, mut fault) = (Vec::<Vec<DrawnLink>>::new(), None);
        // A loop may start anywhere, and need not alternate where it starts.
        let starts = if is_loop { line.len() } else { 1 };
        for _ in 0..starts {
            for first in 0..2 {
                let strong = |edge: &CheckedLink| Some(DrawnLink { ends: edge.ends, truth: edge.truth? });
                if let Some(strong_links) = line.iter().skip(first).step_by(2).map(strong).collect::<Option<Vec<_>>>() {
                    let place = readings.partition_point(|longer| longer.len() >= strong_links.len());
                    readings.insert(place, strong_links);
                }
            }
            fault = fault.or_else(|| self.out_of_turn(&line));
            if is_loop {
                line.rotate_left(1);
            }
        }
        match fault {
            Some(fault) if readings.is_empty() => Err(fault),
            _ => Ok(readings),
        }
    }

    fn check(&self, index: usize, link: &ChainLink) -> Result<CheckedLink, Text> {
        let layout = self.board.layout();
        let ends @ [a, b] = [link.from, link.to].map(|(cell, digit)| Candidate { cell, digit });
        for end in ends {
            if end.cell >= layout.cell_count() || !(1..=layout.size()).contains(&end.digit.into()) {
                return Err(text!("judge-off-grid", cell = end.cell, digit = end.digit));
            }
            if !self.board.has(end) {
                return Err(text!(
                    "judge-no-candidate",
                    cell = self.cell(end.cell),
                    digit = self.puzzle.symbol(end.digit)
                ));
            }
        }
        if a == b {
            return Err(text!("judge-link-to-itself", end = self.name(a)));
        }
        let strong = link.kind == LinkKind::Strong;
        let fails = |reason: Text| text!("judge-no-link", strong, one = self.name(a), other = self.name(b), reason);
        if a.cell != b.cell && a.digit != b.digit {
            return Err(fails(text!("judge-ends-unrelated")));
        }
        match link.kind {
            LinkKind::Weak if layout.conflict(a, b) => Ok(CheckedLink { index, ends, truth: None }),
            LinkKind::Weak => Err(fails(text!("judge-ends-unseen"))),
            LinkKind::Strong => match self.truth(ends) {
                None => Err(fails(text!("judge-ends-in-no-house"))),
                Some((truth, others)) if others.is_empty() => Ok(CheckedLink { index, ends, truth: Some(truth) }),
                Some((Unit::House(house, digit), others)) => {
                    let (digit, kind) = (self.puzzle.symbol(digit), layout.kind(house).text());
                    let cells = Text::or(others.iter().map(|other| self.cell(other.cell)));
                    Err(fails(text!("judge-other-places", digit, kind, cells)))
                }
                Some((_, others)) => {
                    let digits = Text::or(others.iter().map(|other| self.puzzle.symbol(other.digit).into()));
                    Err(fails(text!("judge-other-digits", digits)))
                }
            },
        }
    }

    /// Of the cells and houses that hold both ends, the one with the fewest other candidates; and those.
    fn truth(&self, ends @ [a, b]: [Candidate; 2]) -> Option<(Unit, Vec<Candidate>)> {
        let layout = self.board.layout();
        let with_others = |truth| {
            let mut others = Vec::new();
            self.board.each_open(truth, &mut |open| others.extend((!ends.contains(&open)).then_some(open)));
            (truth, others)
        };
        if a.cell == b.cell {
            return Some(with_others(Unit::Cell(a.cell)));
        }
        let shared = layout.slots(a.cell).iter().filter(|slot| layout.holds(slot.house, b.cell));
        shared.map(|slot| with_others(Unit::House(slot.house, a.digit))).min_by_key(|(_, others)| others.len())
    }

    /// The links end to end, each turned to start where the one before it stops.
    fn in_order(&self, mut edges: Vec<CheckedLink>) -> Result<Vec<CheckedLink>, BadLink> {
        for (count, edge) in edges.iter().enumerate() {
            let is_fork = |end: &&Candidate| edges[..count].iter().filter(|other| other.ends.contains(end)).count() > 1;
            if let Some(&fork) = edge.ends.iter().find(is_fork) {
                return Err((edge.index, text!("judge-fork", end = self.name(fork))));
            }
        }
        let mut line: Vec<CheckedLink> = edges.drain(..edges.len().min(1)).collect();
        // Onwards from the first link, and then, with the line turned round, onwards again.
        for _ in 0..2 {
            while let Some(tip) = line.last().map(|last| last.ends[1])
                && let Some(next) = edges.iter().position(|edge| edge.ends.contains(&tip))
            {
                let mut edge = edges.remove(next);
                if edge.ends[0] != tip {
                    edge.ends.reverse();
                }
                line.push(edge);
            }
            line.reverse();
            line.iter_mut().for_each(|edge| edge.ends.reverse());
        }
        let Some(&CheckedLink { index, ends: [a, b], .. }) = edges.first() else { return Ok(line) };
        Err((index, text!("judge-not-joined", one = self.name(a), other = self.name(b))))
    }

    /// The first weak link that stands where an earlier one calls for a strong link.
    fn out_of_turn(&self, line: &[CheckedLink]) -> Option<BadLink> {
        let first = line.iter().position(|edge| edge.truth.is_none())?;
        let &CheckedLink { index, ends: ends @ [a, b], .. } =
            line[first + 1..].iter().step_by(2).find(|edge| edge.truth.is_none())?;
        let is_strong = self.truth(ends).is_some_and(|(_, others)| others.is_empty());
        let advice = if is_strong { text!("judge-draw-strong") } else { text!("judge-both-false") };
        Some((index, Text::sentences([text!("judge-out-of-turn", one = self.name(a), other = self.name(b)), advice])))
    }

    fn why_no_effect(&self, readings: &[Vec<DrawnLink>]) -> Text {
        let Some((first, last)) =
            readings.first().and_then(|strong_links| strong_links.first().zip(strong_links.last()))
        else {
            return text!("judge-no-strong-link");
        };
        let (a, b) = (first.ends[0], last.ends[1]);
        if readings[0].len() > 1 && self.board.layout().conflict(a, b) {
            return text!("judge-idle-loop");
        }
        text!("judge-idle-chain", one = self.name(a), other = self.name(b))
    }
}
