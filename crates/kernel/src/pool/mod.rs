//! Many searches at once. Each takes the steps that it would take alone.
//!
//! A lone search fills only 128 bits of a vector, and branches unpredictably after every round. Here a step gives each
//! board one round, with as many boards to a vector as fit. Each kind of outcome is then handled in a loop of its own.

mod boards;

use crate::board::{Board, PLACES, Place};
use crate::branch::{Chooser, Pairs, Worths};
use crate::crowding::Watch;
use crate::dispatch::{Isa, Task};
use crate::members;
use crate::propagate::{empty_cells, finish_round, singles_left, spread, start_round};
use crate::search::lowest;
use crate::simd::{V128, Vector};
use crate::stack::Stack;
use boards::{Boards, Group, SLOTS, Slots, vectors};

/// Hands out puzzles, each with a number of its own, and takes the results.
pub(crate) trait Puzzles {
    fn next(&mut self) -> Option<(usize, Board)>;

    /// Takes a solution, and says whether to look for more.
    fn found(&mut self, puzzle: usize, solution: &Board) -> bool;
}

/// Searches all of `puzzles`, trying low digits first.
pub(crate) fn search_all(isa: Isa, puzzles: &mut impl Puzzles) {
    let mut pool = Pool::new();
    loop {
        for slot in members(!pool.busy) {
            let Some((puzzle, board)) = puzzles.next() else { break };
            pool.start(slot, puzzle, &board);
        }
        if pool.busy == 0 {
            return;
        }
        let (impossible, idle) = isa.run(Rounds(&mut pool));
        let (mut dead_ends, solved) = isa.run(Guesses { pool: &mut pool, impossible, idle });
        for slot in members(solved) {
            let wants_more = puzzles.found(pool.searches[slot].puzzle, &pool.boards.get(slot));
            dead_ends |= Slots::from(wants_more) << slot;
        }
        pool.busy &= !solved | dead_ends;
        pool.backtrack(dead_ends);
    }
}

/// What a search keeps besides its board.
#[derive(Default)]
struct Slot {
    puzzle: usize,
    chooser: Chooser,
    watch: Watch,
    /// For each guess in force, the board without the guessed digit.
    untried: Stack,
}

struct Pool {
    boards: Boards,
    searches: [Slot; SLOTS],
    busy: Slots,
    /// Those that have not guessed yet, and so apply every single.
    thorough: Slots,
}

impl Pool {
    fn new() -> Self {
        let searches = std::array::from_fn(|_| Slot::default());
        Self { boards: Boards([[V128::splat(0); SLOTS]; 9]), searches, busy: 0, thorough: 0 }
    }

    fn start(&mut self, slot: usize, puzzle: usize, board: &Board) {
        self.boards.set(slot, board);
        let search = &mut self.searches[slot];
        search.puzzle = puzzle;
        (search.chooser, search.watch) = Default::default();
        search.untried.clear();
        self.busy |= 1 << slot;
        self.thorough |= 1 << slot;
    }

    /// Takes back the last guess of each of `slots`. Those that have none are done.
    fn backtrack(&mut self, slots: Slots) {
        for slot in members(slots) {
            match self.searches[slot].untried.pop() {
                Some(board) => self.boards.set(slot, board),
                None => self.busy &= !(1 << slot),
            }
        }
    }

    /// The cell that each of `slots` guesses in.
    #[inline(always)]
    fn choose<V: Vector>(&mut self, slots: Slots) -> [Place; SLOTS] {
        let mut places = [PLACES[0]; SLOTS];
        let mut careful: Slots = 0;
        for slot in members(slots) {
            careful |= Slots::from(self.searches[slot].chooser.start_guess()) << slot;
        }
        let mut quick = slots & !careful;
        while let Some(group) = Group::take::<V>(&mut quick) {
            let pairs = Pairs::new(&self.boards.gather::<V>(&group));
            for (part, &slot) in group.0[..V::PARTS].iter().enumerate() {
                match pairs.first(part) {
                    Some(place) => places[slot] = place,
                    None => careful |= 1 << slot,
                }
            }
        }
        while let Some(group) = Group::take::<V>(&mut careful) {
            let mut heat = [V::splat(0); 9];
            for (spot, vector) in heat.iter_mut().enumerate() {
                *vector = V::join(|part| self.searches[group.0[part]].chooser.heat[spot]);
            }
            let worths = Worths::new(&self.boards.gather(&group), &heat);
            for (part, &slot) in group.0[..V::PARTS].iter().enumerate() {
                places[slot] = worths.best(part);
            }
        }
        places
    }

    /// Tries the lowest digit of a cell.
    #[inline(always)]
    fn guess(&mut self, slot: usize, place: Place) {
        let [untried] = self.searches[slot].untried.push();
        *untried = self.boards.get(slot);
        let vector = &mut self.boards.0[usize::from(place.spot)][slot];
        let digits = place.digits(vector);
        place.toggle(vector, digits ^ lowest(digits));
        untried.toggle(place, lowest(digits));
    }
}

/// Gives each busy board a round. Returns the slots that proved impossible, and the others whose last rule was idle.
struct Rounds<'a>(&'a mut Pool);

impl Task for Rounds<'_> {
    type Output = (Slots, Slots);

    #[inline(always)]
    fn run<Wide: Vector>(self) -> Self::Output {
        let (boards, busy) = (&mut self.0.boards, self.0.busy);
        let (mut impossible, mut moved) = (0, 0);
        // With a loop for each half, V8 spills fewer registers.
        for first in vectors::<Wide>(busy) {
            let mut x = boards.load::<Wide>(first);
            let empty = start_round(&mut x);
            boards.store(first, &x);
            impossible |= Slots::from(empty.nonzero_parts()) << first;
        }
        for first in vectors::<Wide>(busy) {
            let mut x = boards.load::<Wide>(first);
            let signs = finish_round(&mut x);
            boards.store(first, &x);
            impossible |= Slots::from(signs.impossible.nonzero_parts()) << first;
            moved |= Slots::from(signs.moved.nonzero_parts()) << first;
        }
        (busy & impossible, busy & !impossible & !moved)
    }
}

/// Follows [`Rounds`], and guesses in each board that is stuck. Returns the slots at a dead end, and the solved ones.
struct Guesses<'a> {
    pool: &'a mut Pool,
    impossible: Slots,
    idle: Slots,
}

impl Task for Guesses<'_> {
    type Output = (Slots, Slots);

    #[inline(always)]
    fn run<Wide: Vector>(self) -> Self::Output {
        let Self { pool, mut impossible, idle } = self;
        let (mut waiting, mut open) = (idle, 0);
        while let Some(group) = Group::take::<Wide>(&mut waiting) {
            let x = pool.boards.gather::<Wide>(&group);
            impossible |= group.nonzero(empty_cells(&x));
            open |= group.nonzero(spread(&x));
        }
        for slot in members(impossible) {
            pool.searches[slot].chooser.blame(&pool.boards.get(slot));
        }
        let (solved, mut stuck) = (idle & !impossible & !open, open & !impossible);
        let mut waiting = stuck & pool.thorough;
        while let Some(group) = Group::take::<Wide>(&mut waiting) {
            stuck &= !group.nonzero(singles_left(&pool.boards.gather::<Wide>(&group)));
        }
        pool.thorough &= !stuck;
        let mut crowded = 0;
        for slot in members(stuck) {
            crowded |= Slots::from(pool.searches[slot].watch.refutes(|| pool.boards.get(slot))) << slot;
        }
        let places = pool.choose::<Wide>(stuck & !crowded);
        for slot in members(stuck & !crowded) {
            pool.guess(slot, places[slot]);
        }
        (impossible | crowded, solved)
    }
}
