//! Random puzzles with constraints of any kind, in any shape that is allowed, as the generator would never draw them.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use sudoqed::Puzzle;
use sudoqed::grid::{Cage, Constraint, Content, KindInfo, Layout, Placement, Rules, kinds};
use sudoqed::search::Engine;

use crate::{oracle, solutions};

/// Each kind alone, and then some of them together.
pub(crate) fn mixes(size: usize) -> Vec<Vec<KindInfo>> {
    let placed: Vec<KindInfo> =
        kinds(size, &Default::default()).into_iter().filter(|kind| kind.placement != Placement::Grid).collect();
    let together = (0..4).map(|first| placed.iter().skip(first).step_by(4).cloned().collect());
    kinds(size, &Default::default()).into_iter().map(|kind| vec![kind]).chain(together).collect()
}

pub(crate) struct Setter {
    random: Xoshiro256PlusPlus,
    size: usize,
}

impl Setter {
    pub(crate) fn new(size: usize, seed: u64) -> Self {
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), size }
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.random.next_u64() % bound as u64) as usize
    }

    fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut all: Vec<usize> = (0..count).collect();
        (1..count).for_each(|last| all.swap(last, self.below(last + 1)));
        all
    }

    /// From a random cell by one of the moves, to the side of the grid.
    fn run(&mut self, moves: [[isize; 2]; 4]) -> Vec<usize> {
        let (size, [down, right], start) = (self.size, moves[self.below(4)], self.below(self.size * self.size));
        let next = |&cell: &usize| {
            let (row, column) = ((cell / size).checked_add_signed(down)?, (cell % size).checked_add_signed(right)?);
            (row < size && column < size).then_some(row * size + column)
        };
        std::iter::successors(Some(start), next).collect()
    }

    /// A line may cross itself.
    fn walk(&mut self, length: usize) -> Vec<usize> {
        let (size, mut cells) = (self.size, vec![self.below(self.size * self.size)]);
        while let Some(&last) = cells.last().filter(|_| cells.len() < length) {
            let touches =
                |cell: &usize| (cell / size).abs_diff(last / size).max((cell % size).abs_diff(last % size)) == 1;
            let next: Vec<usize> = (0..size * size).filter(touches).collect();
            cells.push(next[self.below(next.len())]);
        }
        cells
    }

    /// Often, but not always, where the placement allows.
    fn cells(&mut self, placement: Placement) -> Vec<usize> {
        let (size, some) = (self.size, self.below(self.size));
        match placement {
            Placement::Grid => Vec::new(),
            Placement::Line => self.walk(3 + some),
            Placement::Edge => self.walk(2),
            Placement::Corner => self.walk(4 - some % 2),
            Placement::Cells => self.shuffled(size * size)[..=some].to_vec(),
            Placement::Outside => self.run([[0, 1], [1, 0], [0, -1], [-1, 0]]),
            Placement::Diagonal => self.run([[1, 1], [1, -1], [-1, 1], [-1, -1]]),
            unknown => panic!("the harness cannot place {unknown:?}"),
        }
    }

    /// A constraint of this kind, which may or may not hold, or even be valid.
    fn any(&mut self, kind: &KindInfo) -> Constraint {
        let (size, mut constraint) = (self.size, kind.blank.clone());
        constraint.cells = self.cells(kind.placement);
        for field in &kind.fields {
            let (count, is_setting) = (1 + self.below(2), constraint.fields.contains_key(field.id));
            let argument = match field.holds {
                Content::Number if is_setting && (count == 1 || kind.placement == Placement::Grid) => continue,
                Content::Number => (self.below(if count == 1 { size * size } else { size }) as u32).into(),
                Content::Head => Vec::from_iter(constraint.cells.drain(..count)).into(),
                Content::Copy => self.shuffled(size * size)[..constraint.cells.len()].to_vec().into(),
                Content::Digits => Vec::from_iter((0..=count).map(|_| 1 + self.below(size))).into(),
                unknown => panic!("the harness cannot fill in {unknown:?}"),
            };
            constraint.fields.insert(field.id.to_owned(), argument);
        }
        constraint
    }

    /// A random solution of these rules, if they have any.
    pub(crate) fn grid(&mut self, rules: &Rules) -> Option<Vec<u8>> {
        let layout = Layout::new(rules.clone()).unwrap();
        let mut givens = vec![0; self.size * self.size];
        let solve =
            |givens: &[u8]| solutions(&Puzzle::new(layout.clone(), givens.to_vec()).unwrap(), 1, Engine::Auto).pop();
        let mut grid = solve(&givens)?;
        for cell in self.shuffled(givens.len()).into_iter().take(self.size) {
            givens[cell] = 1 + self.below(self.size) as u8;
            grid = solve(&givens).unwrap_or(grid);
            givens[cell] = grid[cell];
        }
        Some(grid)
    }

    /// The rules of the whole grid among these kinds.
    pub(crate) fn everywhere(&mut self, kinds: &[KindInfo]) -> Rules {
        let mut rules = Rules::classic(self.size);
        rules
            .constraints
            .extend(kinds.iter().filter(|kind| kind.placement == Placement::Grid).map(|kind| self.any(kind)));
        rules
    }

    /// Rules with `count` constraints of each kind, and one of their solutions. None if a rule does not suit the size.
    pub(crate) fn rules(&mut self, kinds: &[KindInfo], count: usize) -> Option<(Rules, Vec<u8>)> {
        let (mut rules, plain) = (self.everywhere(kinds), Rules::classic(self.size));
        let grid = self.grid(&rules)?;
        let is_right = |constraint: &Constraint| {
            let mut alone = plain.clone();
            alone.constraints.push(constraint.clone());
            Layout::new(alone).is_ok() && oracle::holds(constraint, &plain, &grid)
        };
        for kind in kinds.iter().filter(|kind| kind.placement != Placement::Grid) {
            rules.constraints.extend((0..20_000).map(|_| self.any(kind)).filter(is_right).take(count));
        }
        if kinds.len() > 1 {
            rules.cages.push(Cage { sum: u32::from(grid[0] + grid[1]), cells: vec![0, 1] });
        }
        (!rules.constraints.is_empty()).then_some((rules, grid))
    }

    /// A puzzle with this many of the grid's digits as clues.
    pub(crate) fn with_clues(&mut self, rules: &Rules, grid: &[u8], clues: usize) -> Puzzle {
        let mut givens = vec![0; grid.len()];
        self.shuffled(grid.len()).into_iter().take(clues).for_each(|cell| givens[cell] = grid[cell]);
        Puzzle::new(Layout::new(rules.clone()).unwrap(), givens).unwrap()
    }

    /// A puzzle with one solution, and no clue to spare.
    pub(crate) fn minimal(&mut self, kinds: &[KindInfo]) -> Option<Puzzle> {
        let (rules, grid) = self.rules(kinds, self.size.div_ceil(2 * kinds.len()))?;
        let mut puzzle = self.with_clues(&rules, &grid, grid.len());
        for cell in self.shuffled(grid.len()) {
            let fewer = without(&puzzle, cell);
            if solutions(&fewer, 2, Engine::Auto).len() == 1 {
                puzzle = fewer;
            }
        }
        Some(puzzle)
    }
}

/// A minimal puzzle of each mix, for each size and seed that suits it.
pub(crate) fn minimal_puzzles(draws: &[(usize, u64)]) -> impl Iterator<Item = Puzzle> {
    draws.iter().flat_map(|&(size, seed)| {
        mixes(size).into_iter().filter_map(move |kinds| Setter::new(size, seed).minimal(&kinds))
    })
}

/// The puzzle without the clue in one cell.
pub(crate) fn without(puzzle: &Puzzle, cell: usize) -> Puzzle {
    let mut givens = puzzle.givens().to_vec();
    givens[cell] = 0;
    puzzle.with_other_givens(givens).unwrap()
}

/// A minimal puzzle without its first clue, if it has one.
pub(crate) fn loosened(puzzle: Puzzle) -> Option<Puzzle> {
    puzzle.givens().iter().position(|&given| given != 0).map(|clue| without(&puzzle, clue))
}
