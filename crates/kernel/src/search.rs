//! Depth-first search on one [`Board`].

use crate::board::{Board, Place};
use crate::branch::Chooser;
use crate::crowding::Watch;
use crate::dispatch::{Isa, Task};
use crate::propagate::{Rest, propagate};
use crate::simd::Vector;
use crate::stack::Stack;
use crate::{GUESSES_PER_CALL, Report};

/// Steers a search, and takes its solutions.
pub(crate) trait Guide {
    /// Takes a solution, and says whether to look for more.
    fn found(&mut self, solution: &Board) -> bool;

    /// Which one of a cell's `digits` to try first.
    fn pick(&mut self, _place: Place, digits: u32) -> u32 {
        lowest(digits)
    }

    /// Whether the searches are nearly all easy, so that it does not pay to prepare the first guesses with care.
    fn is_hasty(&self) -> bool {
        false
    }

    /// Asked every [`GUESSES_PER_CALL`] guesses.
    fn go_on(&mut self) -> bool {
        true
    }
}

pub(crate) fn lowest(digits: u32) -> u32 {
    digits & digits.wrapping_neg()
}

/// The guide that tries low digits first.
pub(crate) struct Plain<'a, F> {
    pub(crate) found: F,
    pub(crate) go_on: &'a mut dyn FnMut() -> bool,
}

impl<F: FnMut(&Board) -> bool> Guide for Plain<'_, F> {
    fn found(&mut self, solution: &Board) -> bool {
        (self.found)(solution)
    }

    fn go_on(&mut self) -> bool {
        (self.go_on)()
    }
}

/// Runs searches one after another, in the same memory.
pub(crate) struct Searcher {
    isa: Isa,
    untried: Stack,
}

impl Searcher {
    pub(crate) fn new(isa: Isa) -> Self {
        Self { isa, untried: Stack::default() }
    }

    #[inline(never)]
    pub(crate) fn search(&mut self, start: &Board, guide: &mut dyn Guide) -> Report {
        self.untried.clear();
        self.isa.run(Search { start, guide, untried: &mut self.untried })
    }
}

struct Search<'a> {
    start: &'a Board,
    guide: &'a mut dyn Guide,
    /// For each guess in force, the board without the guessed digit.
    untried: &'a mut Stack,
}

impl Task for Search<'_> {
    type Output = Report;

    #[inline(always)]
    fn run<Wide: Vector>(self) -> Report {
        let Self { start, guide, untried } = self;
        let mut report = Report { solutions: 0, guesses: 0, complete: false };
        let mut watch = Watch::default();
        let is_hasty = guide.is_hasty();
        let mut chooser = if is_hasty { Chooser::hasty() } else { Chooser::default() };
        let mut board = *start;
        loop {
            // What the first guess starts from must not depend on how far a batch took the puzzle.
            match propagate(&mut board, report.guesses == 0 && !is_hasty) {
                Rest::Stuck if watch.refutes(|| board) => {}
                Rest::Stuck => {
                    report.guesses += 1;
                    if report.guesses.is_multiple_of(GUESSES_PER_CALL) && !guide.go_on() {
                        return report;
                    }
                    let place = chooser.choose(&board);
                    // Only copies are indexed by a variable or lent to the guide, so `board` can stay in registers.
                    let [without, with] = untried.push();
                    (*without, *with) = (board, board);
                    let digits = with.at(place);
                    let guess = guide.pick(place, digits);
                    without.toggle(place, guess);
                    with.toggle(place, digits ^ guess);
                }
                Rest::Solved => {
                    report.solutions += 1;
                    let solution = board;
                    if !guide.found(&solution) {
                        return Report { complete: untried.is_empty(), ..report };
                    }
                }
                Rest::Impossible => chooser.blame(&board),
            }
            let Some(next) = untried.pop() else { return Report { complete: true, ..report } };
            board = *next;
        }
    }
}
