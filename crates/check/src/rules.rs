//! The rules of inference. A *truth* has at least one true candidate, and a *link* at most one.

use crate::geometry::Geometry;
use crate::path::{Branch, Inference, Puzzle, Unit};
use crate::position::{Position, State};
use crate::{Base, Host};

/// A path may take this much work, and this much more for each byte of its text.
const FREE_WORK: u64 = 200_000_000;
const WORK_PER_BYTE: u64 = 1_000;

/// Why a list of inferences ended early.
pub(crate) enum Stop {
    /// What is assumed cannot hold.
    Contradiction,
    /// The proof is wrong.
    Fault(String),
}

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Fault(message)
    }
}

pub(crate) fn fault<T>(message: &str) -> Result<T, Stop> {
    Err(Stop::Fault(message.into()))
}

pub(crate) struct Checker<'a> {
    pub(crate) geometry: &'a Geometry,
    pub(crate) position: Position,
    /// The candidates settled by the current proof, in order.
    trail: Vec<usize>,
    /// The truths derived by the current proof that are still in scope.
    derived: Vec<Vec<usize>>,
    /// Scratch for `count`, all zero between its uses.
    weights: Vec<i64>,
    puzzle: &'a Puzzle,
    base: Option<Position>,
    host: &'a mut dyn Host,
    work_left: u64,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(
        geometry: &'a Geometry,
        puzzle: &'a Puzzle,
        position: Position,
        host: &'a mut dyn Host,
        text_length: usize,
    ) -> Self {
        let weights = vec![0; geometry.size.pow(3)];
        let work_left = FREE_WORK + WORK_PER_BYTE * text_length as u64;
        Self { geometry, position, trail: vec![], derived: vec![], weights, puzzle, base: None, host, work_left }
    }

    /// Forgets afterwards whatever `task` derives.
    pub(crate) fn scoped<T>(&mut self, task: impl FnOnce(&mut Self) -> T) -> T {
        let (settled, derived) = (self.trail.len(), self.derived.len());
        let result = task(self);
        self.trail.drain(settled..).for_each(|candidate| self.position.set(candidate, State::Open));
        self.derived.truncate(derived);
        result
    }

    pub(crate) fn run(&mut self, inferences: &[Inference]) -> Result<(), Stop> {
        inferences.iter().try_for_each(|inference| match inference {
            Inference::Sees(link) => self.sees(*link),
            Inference::Last(truth) => self.last(*truth),
            Inference::Count { truths, links } => self.count(truths, links),
            Inference::Suppose(branch) => self.suppose(branch),
            Inference::Deny { candidates, then } => self.deny(candidates, then),
            Inference::Cases { truth, branches } => self.cases(*truth, branches),
            Inference::Deadly(pairs) => self.deadly(pairs),
            Inference::Sum { houses, cages, parts } => self.sum(houses, cages, parts),
            Inference::Fit(part) => self.fit(*part),
        })
    }

    pub(crate) fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.work_left = self.work_left.saturating_sub(work as u64);
        if self.work_left > 0 && self.host.go_on(work as u64) { Ok(()) } else { fault("it takes too long to check") }
    }

    pub(crate) fn derive(&mut self, candidate: usize, state: State) -> Result<(), Stop> {
        if self.position.state(candidate) == State::Open {
            self.position.set(candidate, state);
            self.trail.push(candidate);
        }
        if self.position.state(candidate) == state { Ok(()) } else { Err(Stop::Contradiction) }
    }

    /// The candidates of a unit that are not false.
    fn members(&mut self, unit: Unit) -> Result<Vec<usize>, Stop> {
        let geometry = self.geometry;
        let digit_in = |cells: &[usize], digit| -> Result<Vec<usize>, String> {
            cells.iter().map(|&cell| geometry.candidate([cell, digit])).collect()
        };
        let mut members = match unit {
            Unit::Cell(cell) => geometry.candidate([cell, 1]).map(|_| geometry.in_cell(cell).collect()),
            Unit::House([house, digit]) => digit_in(&geometry.house(house)?.cells, digit),
            Unit::Cage([cage, digit]) => digit_in(&geometry.cage(cage)?.cells, digit),
            Unit::Part([part, digit]) => match geometry.part(part)? {
                part if part.distinct => digit_in(&part.cells, digit),
                _ => Err(format!("digits may repeat in part {part}, so it is no link")),
            },
            Unit::Derived(index) => {
                self.derived.get(index).cloned().ok_or_else(|| format!("no truth {index} is in scope"))
            }
        }?;
        self.spend(members.len() + 1)?;
        members.retain(|&candidate| self.position.state(candidate) != State::False);
        Ok(members)
    }

    fn truth(&mut self, unit: Unit) -> Result<Vec<usize>, Stop> {
        match unit {
            Unit::Cage(_) => fault("a cage need not hold any given digit"),
            Unit::Part(_) => fault("a part of a constraint need not hold any given digit"),
            _ => self.members(unit),
        }
    }

    fn link(&mut self, unit: Unit) -> Result<Vec<usize>, Stop> {
        if matches!(unit, Unit::Derived(_)) { fault("a derived truth is no link") } else { self.members(unit) }
    }

    fn sees(&mut self, link: Unit) -> Result<(), Stop> {
        let members = self.link(link)?;
        let Some(&holder) = members.iter().find(|&&candidate| self.position.state(candidate) == State::True) else {
            return fault("sees: the link has no true candidate");
        };
        members.iter().filter(|&&other| other != holder).try_for_each(|&other| self.derive(other, State::False))
    }

    fn last(&mut self, truth: Unit) -> Result<(), Stop> {
        match self.truth(truth)?[..] {
            [] => Err(Stop::Contradiction),
            [only] => self.derive(only, State::True),
            [a, b, ..] => {
                fault(&format!("last: both {} and {} are left", self.geometry.name(a), self.geometry.name(b)))
            }
        }
    }

    /// The truths hold at least t true candidates and the links at most l, so the true ones weigh at most l − t.
    fn count(&mut self, truths: &[Unit], links: &[Unit]) -> Result<(), Stop> {
        let mut touched = Vec::new();
        for (units, weight) in [(truths, -1), (links, 1)] {
            for &unit in units {
                let members = if weight < 0 { self.truth(unit)? } else { self.link(unit)? };
                for candidate in members {
                    if self.weights[candidate] == 0 {
                        touched.push(candidate);
                    }
                    self.weights[candidate] += weight;
                }
            }
        }
        let mut spare = links.len() as i64 - truths.len() as i64;
        let mut open = Vec::new();
        for candidate in touched {
            let weight = std::mem::take(&mut self.weights[candidate]);
            if self.position.state(candidate) == State::True {
                spare -= weight;
            } else {
                spare -= weight.min(0);
                open.push((candidate, weight));
            }
        }
        if spare < 0 {
            return Err(Stop::Contradiction);
        }
        for (candidate, weight) in open.into_iter().filter(|(_, weight)| weight.abs() > spare) {
            self.derive(candidate, if weight > 0 { State::False } else { State::True })?;
        }
        Ok(())
    }

    /// Succeeds if giving the candidates this state leads to a contradiction.
    fn refute(&mut self, candidates: &[usize], state: State, then: &[Inference]) -> Result<(), Stop> {
        let outcome = self.scoped(|checker| {
            candidates.iter().try_for_each(|&candidate| checker.derive(candidate, state))?;
            checker.run(then)
        });
        match outcome {
            Ok(()) => fault("an assumption leads to no contradiction"),
            Err(Stop::Contradiction) => Ok(()),
            Err(fault) => Err(fault),
        }
    }

    fn suppose(&mut self, branch: &Branch) -> Result<(), Stop> {
        let candidate = self.geometry.candidate(branch.assume)?;
        self.refute(&[candidate], State::True, &branch.then)?;
        self.derive(candidate, State::False)
    }

    fn deny(&mut self, candidates: &[[usize; 2]], then: &[Inference]) -> Result<(), Stop> {
        let truth = candidates.iter().map(|&pair| self.geometry.candidate(pair)).collect::<Result<Vec<_>, _>>()?;
        self.refute(&truth, State::False, then)?;
        if let [only] = truth[..] {
            self.derive(only, State::True)?;
        }
        self.derived.push(truth);
        Ok(())
    }

    fn cases(&mut self, truth: Unit, branches: &[Branch]) -> Result<(), Stop> {
        let geometry = self.geometry;
        // What every surviving branch so far has derived.
        let mut common: Option<Vec<(usize, State)>> = None;
        for case in self.truth(truth)? {
            self.spend(branches.len() + common.as_ref().map_or(0, Vec::len))?;
            let assume = [case / geometry.size, case % geometry.size + 1];
            let Some(branch) = branches.iter().find(|branch| branch.assume == assume) else {
                return fault(&format!("cases: there is no branch for {}", geometry.name(case)));
            };
            let outcome = self.scoped(|checker| {
                let start = checker.trail.len();
                checker.derive(case, State::True)?;
                checker.run(&branch.then)?;
                let state = |candidate| checker.position.state(candidate);
                let facts =
                    common.get_or_insert_with(|| checker.trail[start..].iter().map(|&c| (c, state(c))).collect());
                facts.retain(|&(candidate, wanted)| state(candidate) == wanted);
                Ok(())
            });
            if matches!(outcome, Err(Stop::Fault(_))) {
                return outcome;
            }
        }
        common.ok_or(Stop::Contradiction)?.into_iter().try_for_each(|(candidate, state)| self.derive(candidate, state))
    }

    /// If every cell held a digit of its pair, swapping each for the other would give the base a second solution.
    fn deadly(&mut self, pairs: &[[usize; 3]]) -> Result<(), Stop> {
        let geometry = self.geometry;
        self.spend(geometry.groups.len() * geometry.size + pairs.len() * geometry.size)?;
        let mut listed = vec![false; geometry.groups_of.len()];
        let mut uses = vec![0_u8; geometry.groups.len() * geometry.size];
        let mut others = Vec::new();
        for &[cell, a, b] in pairs {
            let pair = [geometry.candidate([cell, a])?, geometry.candidate([cell, b])?];
            if a == b || std::mem::replace(&mut listed[cell], true) {
                return fault("deadly: each cell must be listed once, with two different digits");
            }
            for candidate in pair {
                for group in &geometry.groups_of[cell] {
                    uses[group * geometry.size + candidate % geometry.size] += 1;
                }
            }
            others.extend(geometry.in_cell(cell).filter(|candidate| !pair.contains(candidate)));
        }
        if pairs.is_empty() || uses.iter().any(|&uses| uses != 0 && uses != 2) {
            return fault(
                "deadly: it needs cells, and each digit in none or two of the pairs of each house, cage and distinct part",
            );
        }
        // The swap keeps each distinct group's set of digits, and so a cage's sum. It could break any other test.
        let mut tested = geometry.parts().iter().filter(|part| part.test.is_some()).flat_map(|part| &part.cells);
        self.spend(tested.clone().count())?;
        if let Some(&cell) = tested.find(|&&cell| listed[cell]) {
            return fault(&format!("deadly: a swap could break a constraint on {}", geometry.cell_name(cell)));
        }
        let leaves_open = |base: &Position| {
            let mut candidates =
                pairs.iter().flat_map(|&[cell, a, b]| [a, b].map(|digit| cell * geometry.size + digit - 1));
            match candidates.find(|&candidate| base.state(candidate) != State::Open) {
                Some(candidate) => {
                    fault(&format!("deadly: the puzzle does not leave {} open", geometry.name(candidate)))
                }
                None => Ok(()),
            }
        };
        // Confirming uniqueness costs the host a search, so the cheaper checks come first.
        if self.base.is_none() {
            leaves_open(&Position::new(geometry, self.puzzle, Base::Givens))?;
            self.base = self.host.unique_base().map(|base| Position::new(geometry, self.puzzle, base));
        }
        let Some(base) = &self.base else {
            return fault("deadly: the puzzle is not known to have exactly one solution");
        };
        leaves_open(base)?;
        self.derived.push(others);
        Ok(())
    }
}
