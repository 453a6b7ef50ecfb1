//! The search for a path with few steps of level hard or above.
//!
//! The basics are free, so a position is a board on which they are used up, and a *move* is a harder step with the basics
//! that follow it. A beam search keeps the partial paths that have settled most for their length: first one, and then
//! more in each pass. Each path that fills the grid is then pruned of the steps that no later step needs.

use std::rc::Rc;

use super::argument::Effects;
use super::basics::{exhaust, up_to};
use super::narration::Narration;
use super::prune::{Pruner, RecordedStep};
use super::ranking::after;
use super::search::{Finding, Scope, Wanted};
use super::{Family, Level, Position, Step, Technique, pipeline};
use crate::grid::{Board, Candidate, Digits, Puzzle};
use crate::language::Text;
use crate::{Budget, OutOfBudget};

/// What a step costs besides its words, in words.
const STEP_COST: usize = 300;

/// The moves that are kept for each position.
const MOST_MOVES: usize = 16;

/// The widths of the beam, after a first pass of width one.
const WIDTHS: [usize; 3] = [3, 8, 24];

/// The work for the first pass, which binds only on large grids, and for all the wider ones: under a second.
const FIRST_PASS_WORK: u64 = 2_000_000_000;
const WIDER_WORK: u64 = 50_000_000;

/// The work of writing out one net. Its finder does not count that, since it usually writes few.
const NET_WORK: u64 = 6_000;

/// The candidates that nested nets are tried on. They could remove nearly any, but slowly.
const NESTED_TARGETS: usize = 16;

/// The work that a technique may spend on one position.
fn allowance(technique: Technique) -> u64 {
    match technique {
        // These are slow to list, and chains do nearly all that they do.
        Technique::FrankenFish | Technique::MutantFish => 40_000,
        _ if technique.family() == Family::LastResorts => 30_000_000,
        _ => 2_000_000,
    }
}

/// A step of level hard or above, and where the basics lead from it.
struct HardStep {
    recorded: RecordedStep,
    words: usize,
    board: Board,
    entropy: usize,
}

#[derive(Clone, Default)]
struct PartialPath {
    moves: Vec<Rc<HardStep>>,
    words: usize,
}

struct Beam<'a> {
    puzzle: &'a Puzzle,
    /// Where the path starts, and what search knows of it.
    start: &'a Position,
    /// The start, once the basics are used up.
    root: Board,
    basics: Vec<Technique>,
    techniques: Vec<Technique>,
    /// The moves of each position that has been looked at.
    known: Vec<(Vec<Digits>, Vec<Rc<HardStep>>)>,
    /// The steps and the words to beat.
    best_length: (usize, usize),
    best: Option<Vec<RecordedStep>>,
}

/// Steps of level hard or above which, with the basics, solve the puzzle in fewer steps or words than `usual` does, and
/// by no harder level. If the budget runs out, the best found so far.
pub(super) fn plan(
    puzzle: &Puzzle,
    start: &Position,
    order: &[Technique],
    usual: &[Step],
    budget: &mut Budget,
) -> Option<Vec<RecordedStep>> {
    let hard = || usual.iter().filter(|step| step.level >= Level::Hard);
    let hardest = hard().map(|step| step.technique).max()?;
    // A few nested nets solve any puzzle, if they may be long enough. So those count as a level of their own.
    let is_allowed = |&technique: &Technique| {
        (Level::Hard..=hardest.level()).contains(&technique.level())
            && (technique != Technique::NestedForcingNet || hardest == technique)
    };
    let basics = up_to(Level::Medium, order);
    let mut root = Position::new(start.board.clone(), None);
    exhaust(&basics, &mut root, budget).ok()?;
    let mut search = Beam {
        puzzle,
        start,
        root: root.board,
        basics,
        techniques: order.iter().copied().filter(is_allowed).collect(),
        known: Vec::new(),
        best_length: (hard().count(), hard().map(|step| word_count(&step.reasoning)).sum()),
        best: None,
    };
    // Running out of work only ends the search: the best so far stands.
    let _ = budget.within(FIRST_PASS_WORK, |budget| search.beam(1, budget));
    let _ = budget.within(WIDER_WORK, |budget| WIDTHS.into_iter().try_for_each(|width| search.beam(width, budget)));
    search.best
}

/// In English, so that every language gets the same path.
fn word_count(text: &Text) -> usize {
    text.to_string().split(' ').count()
}

/// How much is still open: the sum of the logarithms of the number of choices, over each cell and each digit of a house.
/// So a candidate counts for more where few are left, and its loss makes a strong link or a single.
fn entropy(board: &Board) -> usize {
    let layout = board.layout();
    let in_cells = (0..layout.cell_count()).map(|cell| board.candidates(cell).len());
    let in_house = |house| board.missing(house).iter().map(move |digit| board.places(house, digit).len());
    let choices = in_cells.chain((0..layout.houses().len()).flat_map(in_house));
    // In eighths of a bit.
    choices.map(|count| (count as u64).max(1).pow(8).ilog2() as usize).sum()
}

impl Beam<'_> {
    fn beam(&mut self, width: usize, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let mut paths = vec![PartialPath::default()];
        let whole = entropy(&self.root);
        // A path may run longer than the best so far, since some of its steps may prove needless.
        let (fewest_steps, _) = self.best_length;
        for _ in 0..fewest_steps + fewest_steps / 2 {
            let (mut longer, mut is_finished) = (Vec::<(usize, PartialPath)>::new(), false);
            for path in &paths {
                let board = path.moves.last().map_or(&self.root, |last| &last.board).clone();
                for next in self.moves(&board, budget)? {
                    let mut path = PartialPath { moves: path.moves.clone(), words: path.words + next.words };
                    path.moves.push(Rc::clone(&next));
                    if next.board.blanks() == 0 {
                        self.finish(&path, budget);
                        is_finished = true;
                    } else {
                        let cost = path.moves.len() * STEP_COST + path.words;
                        let worth = (whole - next.entropy) * 256 / cost;
                        longer.insert(longer.partition_point(|&(other, _)| other >= worth), (worth, path));
                    }
                }
            }
            if is_finished {
                break;
            }
            paths.clear();
            for (_, path) in longer {
                let end = |path: &PartialPath| path.moves.last().map(|last| last.board.marks());
                if paths.len() < width && paths.iter().all(|kept| end(kept) != end(&path)) {
                    paths.push(path);
                }
            }
        }
        Ok(())
    }

    /// Drops the needless steps of a path that fills the grid, and keeps the rest if that is the shortest so far.
    fn finish(&mut self, path: &PartialPath, budget: &mut Budget) {
        let recorded_steps = path.moves.iter().map(|played| played.recorded.clone()).collect();
        let needed = Pruner::of(&self.root, &self.basics, recorded_steps).needed(budget);
        let length = (needed.len(), needed.iter().map(|&index| path.moves[index].words).sum());
        if length < self.best_length {
            self.best_length = length;
            self.best = Some(needed.iter().map(|&index| path.moves[index].recorded.clone()).collect());
        }
    }

    fn moves(&mut self, board: &Board, budget: &mut Budget) -> Result<Vec<Rc<HardStep>>, OutOfBudget> {
        let marks = board.marks();
        if let Some((_, moves)) = self.known.iter().find(|(known, _)| *known == marks) {
            return Ok(moves.clone());
        }
        let mut position = Position::new(board.clone(), self.start.base.clone());
        position.solutions.clone_from(&self.start.solutions);
        let findings = self.findings(&position, budget)?;
        let successors = self.successors(board, findings, budget)?;
        let mut moves = Vec::new();
        for Successor { board: end, entropy, findings } in successors.into_iter().take(MOST_MOVES) {
            budget.spend(3_000 * findings.len() as u64)?;
            let told = findings.into_iter().map(|finding| (self.words(&finding, board), finding));
            // Among steps of about one length, a player would rather have the easier technique.
            let Some((words, finding)) = told.min_by_key(|(words, finding)| words + finding.technique as usize) else {
                continue;
            };
            let proof = finding.argument.proof(board);
            moves.push(Rc::new(HardStep {
                recorded: RecordedStep::new(finding, &proof, board, &self.root),
                words,
                board: end,
                entropy,
            }));
        }
        self.known.push((marks, moves.clone()));
        Ok(moves)
    }

    fn words(&self, finding: &Finding, board: &Board) -> usize {
        word_count(&Text::sentences(Narration::told(finding, self.puzzle, board).text))
    }

    fn findings(&self, position: &Position, budget: &mut Budget) -> Result<Vec<Finding>, OutOfBudget> {
        let mut findings = Vec::new();
        for &technique in &self.techniques {
            let left =
                (technique == Technique::NestedForcingNet).then(|| self.targets(position, budget)).transpose()?;
            let scope = Scope { cells: None, left: left.as_ref() };
            let found = budget
                .within(allowance(technique), |budget| pipeline::find(technique, position, Wanted::All, scope, budget));
            budget.spend(if technique.family() == Family::LastResorts { NET_WORK * found.len() as u64 } else { 0 })?;
            findings.extend(found);
        }
        if findings.is_empty() {
            findings.extend(pipeline::easiest(&self.techniques, position, Scope::default(), budget));
        }
        budget.spend(0).map(|()| findings)
    }

    /// The board without the false candidates, but for the few whose loss would settle most.
    fn targets(&self, position: &Position, budget: &mut Budget) -> Result<Board, OutOfBudget> {
        let board = &position.board;
        let mut ranked: Vec<(usize, Candidate)> = Vec::new();
        let mut left = board.clone();
        for candidate in Digits::all(board.layout().size()).iter().flat_map(|digit| board.everywhere(digit)) {
            if position.solutions.iter().all(|solution| solution[candidate.cell] != candidate.digit) {
                let entropy = entropy(&after(board, &Effects::removing(vec![candidate]), &self.basics, budget)?);
                ranked.insert(ranked.partition_point(|&(other, _)| other <= entropy), (entropy, candidate));
            }
        }
        ranked.iter().skip(NESTED_TARGETS).for_each(|&(_, candidate)| left.eliminate(candidate));
        Ok(left)
    }

    /// The findings by where they lead, furthest first.
    fn successors(
        &self,
        board: &Board,
        findings: Vec<Finding>,
        budget: &mut Budget,
    ) -> Result<Vec<Successor>, OutOfBudget> {
        let mut successors: Vec<Successor> = Vec::new();
        let mut seen: Vec<(Effects, usize)> = Vec::new();
        for finding in findings {
            let index = match seen.binary_search_by(|(effects, _)| effects.cmp(&finding.effects)) {
                Ok(place) => seen[place].1,
                Err(place) => {
                    let board = after(board, &finding.effects, &self.basics, budget)?;
                    let entropy = entropy(&board);
                    let is_same = |other: &Successor| other.entropy == entropy && other.board.marks() == board.marks();
                    let index = successors.iter().position(is_same).unwrap_or(successors.len());
                    if index == successors.len() {
                        successors.push(Successor { board, entropy, findings: Vec::new() });
                    }
                    seen.insert(place, (finding.effects.clone(), index));
                    index
                }
            };
            let findings = &mut successors[index].findings;
            match findings.last_mut().filter(|last| last.technique == finding.technique) {
                Some(last) if finding.size < last.size => *last = finding,
                Some(_) => {}
                None => findings.push(finding),
            }
        }
        successors.sort_by_key(|successor| successor.entropy);
        Ok(successors)
    }
}

/// A position, and of each technique the smallest finding that leads to it.
struct Successor {
    board: Board,
    entropy: usize,
    findings: Vec<Finding>,
}
