use crate::oracle;
use crate::puzzles::Dice;
use std::collections::BTreeSet;
use sudoqed_kernel::{Explorer, Grid, Kernel};

/// What `remove_clues` promises, done the slow way.
fn remove_slowly(solution: &Grid, groups: &[Vec<u8>], min_clues: usize) -> Grid {
    groups.iter().fold(*solution, |puzzle, group| {
        let mut fewer = puzzle;
        group.iter().for_each(|&cell| fewer[usize::from(cell)] = 0);
        let clues = fewer.iter().filter(|&&digit| digit != 0).count();
        if clues >= min_clues && oracle::solutions(&fewer, 2).len() == 1 { fewer } else { puzzle }
    })
}

#[test]
fn a_group_goes_exactly_when_the_puzzle_stays_unique() {
    let mut dice = Dice::new(21);
    for round in 0..400 {
        let solution = dice.grid(Kernel::new());
        let cells = dice.order(81).into_iter();
        let groups: Vec<Vec<u8>> = match round % 4 {
            0 | 1 => cells.map(|cell| vec![cell]).collect(),
            2 => cells.filter(|&cell| cell <= 40).map(|cell| vec![cell, 80 - cell]).collect(),
            _ => (0..50).map(|_| (0..dice.below(6)).map(|_| dice.below(81) as u8).collect()).collect(),
        };
        let min_clues = if round % 5 == 0 { dice.below(90) } else { 0 };
        let want = remove_slowly(&solution, &groups, min_clues);
        for kernel in Kernel::all() {
            assert_eq!(kernel.remove_clues(&solution, &mut groups.iter().map(Vec::as_slice), min_clues), want);
        }
    }
}

#[test]
fn a_seed_gives_one_valid_grid() {
    for seed in 0..500 {
        let grid = Dice::new(seed).grid(Kernel::new());
        assert!(oracle::solves(&[0; 81], &grid));
        assert!(Kernel::all().into_iter().all(|kernel| Dice::new(seed).grid(kernel) == grid));
    }
}

#[test]
fn grids_are_well_mixed() {
    const GRIDS: usize = 9000;
    let mut dice = Dice::new(22);
    let grids: Vec<Grid> = (0..GRIDS).map(|_| dice.grid(Kernel::new())).collect();
    for (cell, digit) in (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit))) {
        let count = grids.iter().filter(|grid| grid[cell] == digit).count();
        assert!(count.abs_diff(GRIDS / 9) < 150, "{digit} is in cell {cell} of {count} grids");
    }
    // The number of two-digit rectangles in two boxes survives any shuffling, so one disguised pattern would have one.
    let pairs = || (0..9).flat_map(|a| (0..a).map(move |b| (a, b)));
    let corners: Vec<[usize; 4]> = pairs()
        .flat_map(|(r, s)| {
            pairs()
                .filter(move |(c, d)| r / 3 == s / 3 || c / 3 == d / 3)
                .map(move |(c, d)| [r * 9 + c, s * 9 + d, r * 9 + d, s * 9 + c])
        })
        .collect();
    let in_grid =
        |grid: &Grid| corners.iter().filter(|&&[a, b, c, d]| grid[a] == grid[b] && grid[c] == grid[d]).count();
    let counts: BTreeSet<usize> = grids.iter().map(in_grid).collect();
    assert!((2..=20).all(|count| counts.contains(&count)), "{counts:?}");
}

fn minimal_puzzle(dice: &mut Dice) -> (Grid, Grid) {
    let solution = dice.grid(Kernel::new());
    (Kernel::new().remove_clues(&solution, &mut dice.order(81).chunks(1), 0), solution)
}

#[test]
fn a_clue_completes_a_grid_exactly_when_it_leaves_one_solution() {
    let mut dice = Dice::new(22);
    for round in 0..12 {
        let (mut givens, _) = minimal_puzzle(&mut dice);
        let clues: Vec<usize> = (0..81).filter(|&cell| givens[cell] != 0).collect();
        (0..round % 3).for_each(|_| givens[clues[dice.below(clues.len())]] = 0);
        let skipped = dice.below(81);
        let mut want = BTreeSet::new();
        for cell in (0..81).filter(|&cell| givens[cell] == 0 && cell != skipped) {
            for digit in 1..=9 {
                let mut more = givens;
                more[cell] = digit;
                if let [only] = oracle::solutions(&more, 2)[..] {
                    want.insert((cell, only));
                }
            }
        }
        for kernel in Kernel::all() {
            let mut found = BTreeSet::new();
            let mut take = |cell, solution: &Grid| assert!(found.insert((cell, *solution)));
            Explorer::new(kernel).completing_clues(&givens, !(1 << skipped), &mut take);
            assert_eq!(found, want);
        }
    }
}

#[test]
fn every_instruction_set_measures_a_puzzle_alike() {
    let mut dice = Dice::new(23);
    for _ in 0..100 {
        let (givens, solution) = minimal_puzzle(&mut dice);
        let measure = |kernel| {
            let mut explorer = Explorer::new(kernel);
            (explorer.slack(&givens), explorer.hardness(&givens, &solution), explorer.take_steps())
        };
        assert!(Kernel::all().into_iter().all(|kernel| measure(kernel) == measure(Kernel::new())));
    }
}
