//! Constraints drawn over a solution, as many as fit. The code goes by a kind's placement, and knows no kind by name.

use std::collections::BTreeSet;

use super::regions::neighbours;
use crate::grid::{
    Cell, Constraint, Digit, Digits, Holds, Kind, Placement, Rules, SIDES, Step, moved, pairs_apart, runs,
};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// A kind is drawn no more after this many failures in a row.
const MOST_FAILURES: usize = 6;
/// The random walks of each length that are tried for a line, and the tries at making it longer.
const WALKS: usize = 80;
const EXTENSIONS: usize = 40;

const KING: [Step; 8] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/// Where something is drawn, in half cells, so that edges, corners and the margin have places too.
type HalfCell = [isize; 2];

pub(super) struct Drawing<'a> {
    pub(super) rules: Rules,
    solution: &'a [Digit],
    random: &'a mut Random,
    taken: BTreeSet<HalfCell>,
    /// Not yet charged to a budget.
    work: u64,
}

impl<'a> Drawing<'a> {
    /// `drawn` are the kinds of the constraints that the rules have already.
    pub(super) fn new(rules: Rules, drawn: &[&Kind], solution: &'a [Digit], random: &'a mut Random) -> Self {
        let mut this = Self { rules, solution, random, taken: BTreeSet::new(), work: 0 };
        let spots =
            this.rules.constraints.iter().zip(drawn).flat_map(|(each, kind)| this.spots(kind, &kind.path(each)));
        this.taken = spots.collect();
        this
    }

    /// Draws every mark of a kind that holds, and then the rule that no others do.
    pub(super) fn complete(&mut self, rule: &Kind, mark: &Kind) {
        let size = self.rules.size;
        let marks: Vec<Constraint> =
            pairs_apart(&SIDES, size).filter_map(|pair| self.measured(mark, pair.to_vec())).collect();
        let mut rules = vec![rule.on(Vec::new(), size)];
        for each in marks {
            let own = Constraint { cells: Vec::new(), ..rules[0].clone() }.with("value", each.number("value"));
            rules.extend((!rules.contains(&own)).then_some(own));
            self.add(mark, each);
        }
        self.rules.constraints.extend(rules);
    }

    /// Draws the kinds in turn, until there is no room for more.
    pub(super) fn fill(&mut self, kinds: &[&Kind], budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut waiting: Vec<_> = kinds.iter().map(|&kind| (kind, self.places(kind), 0)).collect();
        while !waiting.is_empty() {
            for (kind, places, failures) in &mut waiting {
                let found = match kind.placement {
                    Placement::Line => self.line(kind),
                    Placement::Cells => self.patch(kind),
                    _ => std::iter::from_fn(|| places.pop()).find_map(|cells| self.free(kind, cells)),
                };
                *failures = if found.is_some() { 0 } else { *failures + 1 };
                found.into_iter().for_each(|constraint| self.add(kind, constraint));
                budget.spend(std::mem::take(&mut self.work))?;
            }
            waiting.retain(|&(.., failures)| failures < MOST_FAILURES);
        }
        Ok(())
    }

    /// Every place for a mark, in random order.
    fn places(&mut self, kind: &Kind) -> Vec<Vec<Cell>> {
        let size = self.rules.size;
        let mut places: Vec<Vec<Cell>> = match kind.placement {
            Placement::Edge => pairs_apart(&SIDES, size).flat_map(|[a, b]| [vec![a, b], vec![b, a]]).collect(),
            Placement::Corner => pairs_apart(&[[1, 1]], size).map(|[a, d]| vec![a, a + 1, d - 1, d]).collect(),
            Placement::Outside | Placement::Diagonal => {
                runs(kind.placement.moves(), size).filter(|run| run.len() > 1).collect()
            }
            Placement::Line | Placement::Cells | Placement::Grid => Vec::new(),
        };
        self.random.shuffle(&mut places);
        places
    }

    fn spots(&self, kind: &Kind, path: &[Cell]) -> Vec<HalfCell> {
        let spot = |cell: Cell| [cell / self.rules.size, cell % self.rules.size].map(|line| 2 * line as isize);
        let halfway = |a: Cell, b: Cell| [0, 1].map(|axis| (spot(a)[axis] + spot(b)[axis]) / 2);
        match (kind.placement, path) {
            (Placement::Line, _) => {
                path.iter().copied().map(spot).chain(path.windows(2).map(|pair| halfway(pair[0], pair[1]))).collect()
            }
            (Placement::Edge | Placement::Corner, &[first, .., last]) => vec![halfway(first, last)],
            (Placement::Outside | Placement::Diagonal, &[first, second, ..]) => {
                vec![[0, 1].map(|axis| 2 * spot(first)[axis] - spot(second)[axis])]
            }
            _ => path.iter().copied().map(spot).collect(),
        }
    }

    fn is_free(&self, kind: &Kind, path: &[Cell]) -> bool {
        let spots = self.spots(kind, path);
        spots.iter().enumerate().all(|(index, spot)| !self.taken.contains(spot) && !spots[..index].contains(spot))
    }

    fn add(&mut self, kind: &Kind, constraint: Constraint) {
        self.taken.extend(self.spots(kind, &kind.path(&constraint)));
        self.rules.constraints.push(constraint);
    }

    fn free(&mut self, kind: &Kind, path: Vec<Cell>) -> Option<Constraint> {
        self.work += 20;
        if self.is_free(kind, &path) { self.measured(kind, path) } else { None }
    }

    /// The constraint on these cells with its fields read off the solution, if that holds.
    fn measured(&mut self, kind: &Kind, path: Vec<Cell>) -> Option<Constraint> {
        let size = self.rules.size;
        self.work += 5 * (size * size) as u64;
        let mut constraint = kind.on(path, size);
        for field in kind.fields {
            let cells = &mut constraint.cells;
            let mut digits: Vec<Digit> = cells.iter().map(|&cell| self.solution[cell]).collect();
            let argument = match field.holds {
                Holds::Head => Vec::from_iter(cells.drain(..1)).into(),
                Holds::Copy => cells.split_off(cells.len() / 2).into(),
                Holds::Setting(_) => continue,
                Holds::Clue(measure) => measure(&digits)?.into(),
                Holds::Digits => {
                    digits.sort_unstable();
                    Vec::from_iter(digits.into_iter().map(usize::from)).into()
                }
            };
            constraint.fields.insert(field.id.to_owned(), argument);
        }
        kind.holds(&constraint, &self.rules, self.solution).then_some(constraint)
    }

    /// The path with one more cell at its end, if a random move leads to a free one.
    fn stepped(&mut self, kind: &Kind, path: &[Cell]) -> Option<Vec<Cell>> {
        let (first, size) = (self.random.below(KING.len()), self.rules.size);
        let steps = (0..KING.len()).map(|turn| KING[(first + 3 * turn) % KING.len()]);
        let longer = steps.filter_map(|step| Some([path, &[moved(path[path.len() - 1], step, size)?]].concat()));
        self.work += 100;
        longer.into_iter().find(|longer| self.is_free(kind, longer))
    }

    /// A random walk that holds, made longer at one end or both for as long as it still does.
    fn line(&mut self, kind: &Kind) -> Option<Constraint> {
        let [least, most] = (kind.extent)(self.rules.size);
        let mut found = (least..=most.min(least + 2)).rev().flat_map(|length| [length; WALKS]).find_map(|length| {
            let start = vec![self.random.below(self.solution.len())];
            let path = (1..length).try_fold(start, |path, _| self.stepped(kind, &path))?;
            self.free(kind, path)
        })?;
        for attempt in 0..EXTENSIONS {
            let mut path = self.stepped(kind, &kind.path(&found));
            if attempt % 2 == 1 {
                path = path.and_then(|path| self.stepped(kind, &Vec::from_iter(path.into_iter().rev())));
            }
            found = path.filter(|path| path.len() <= most).and_then(|path| self.free(kind, path)).unwrap_or(found);
        }
        Some(found)
    }

    /// Connected cells with different digits, and a copy of their shape elsewhere if the kind needs one.
    fn patch(&mut self, kind: &Kind) -> Option<Constraint> {
        let (size, [least, most]) = (self.rules.size, (kind.extent)(self.rules.size));
        (0..WALKS).find_map(|_| {
            let mut cells = vec![self.random.below(self.solution.len())];
            for _ in 1..least + self.random.below(most + 1 - least) {
                let held: Digits = cells.iter().map(|&cell| self.solution[cell]).collect();
                let mut beside: Vec<Cell> = cells.iter().flat_map(|&cell| neighbours(cell, size)).collect();
                beside.retain(|&cell| !held.contains(self.solution[cell]) && self.is_free(kind, &[cell]));
                cells.push(*beside.get(self.random.below(beside.len().max(1)))?);
            }
            cells.sort_unstable();
            if !kind.fields.iter().any(|field| matches!(field.holds, Holds::Copy)) {
                return self.free(kind, cells);
            }
            let (first, solution) = (cells[0], self.solution);
            (0..solution.len()).filter(|&twin| solution[twin] == solution[first]).find_map(|twin| {
                let step = [
                    (twin / size) as isize - (first / size) as isize,
                    (twin % size) as isize - (first % size) as isize,
                ];
                let copy: Vec<Cell> = cells.iter().map(|&cell| moved(cell, step, size)).collect::<Option<_>>()?;
                self.free(kind, [&cells[..], &copy].concat())
            })
        })
    }
}
