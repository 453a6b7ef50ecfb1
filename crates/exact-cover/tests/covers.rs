//! The searches against brute force, and problems with names.

use std::collections::BTreeSet;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde_json::json;
use sudoqed_exact_cover::{Annealer, DancingLinks, Event, Learner, Matrix, Problem, Search};

/// Each solution as a bit for each option. Tiny turns make the search pause everywhere.
fn solutions(mut search: impl Search) -> Vec<u32> {
    let mut found = Vec::new();
    loop {
        match search.advance(search.work() + 3) {
            Event::Solution(options) => found.push(options.iter().map(|option| 1 << option).sum()),
            Event::Paused => {}
            Event::Exhausted => break,
        }
    }
    found.sort_unstable();
    found
}

/// Tries every set of options. Each is a bit for each of its items.
fn by_brute_force(options: &[u32], required: u32) -> Vec<u32> {
    let covers = |chosen: &u32| {
        let mut taken = (0..options.len()).filter(|option| chosen >> option & 1 == 1).map(|option| options[option]);
        let add = |covered: u32, items: u32| (covered & items == 0 && items & required != 0).then_some(covered | items);
        taken.try_fold(0, add).is_some_and(|covered| covered & required == required)
    };
    (0..1 << options.len()).filter(covers).collect()
}

#[test]
fn dancing_links_and_the_learner_find_what_brute_force_does() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut sizes = [0; 3];
    for _ in 0..3000 {
        let mut below = |bound: u32| random.next_u32() % bound;
        let (required, optional, sparse) = (below(8), below(4), below(2));
        let bound = 1 << (required + optional);
        let options: Vec<u32> =
            (0..below(14)).map(|_| (0..1 + sparse).fold(u32::MAX, |items, _| items & below(bound))).collect();
        let mut matrix = Matrix::new(required as usize, optional as usize);
        for items in &options {
            matrix.add_option(&(0..32).filter(|item| items >> item & 1 == 1).collect::<Vec<_>>());
        }
        let expected = by_brute_force(&options, (1 << required) - 1);
        assert_eq!(solutions(DancingLinks::new(&matrix)), expected, "{matrix:?}");
        assert_eq!(solutions(Learner::new(&matrix)), expected, "{matrix:?}");
        sizes[expected.len().min(2)] += 1;
    }
    assert!(sizes.iter().all(|&count| count > 300), "{sizes:?}");
}

/// Its refutation is long enough for the learner to restart and to forget clauses.
#[test]
fn nine_pigeons_do_not_fit_eight_holes() {
    let mut matrix = Matrix::new(9, 8);
    for choice in 0..9 * 8 {
        matrix.add_option(&[choice / 8, 9 + choice % 8]);
    }
    assert_eq!(Learner::new(&matrix).advance(u64::MAX), Event::Exhausted);
}

/// There are conflicts enough for the learner to start looking ahead, which must lose no solution.
#[test]
fn ten_queens_stand_in_724_ways() {
    let mut matrix = Matrix::new(20, 38);
    for (row, column) in (0..100).map(|square| (square / 10, square % 10)) {
        matrix.add_option(&[row, 10 + column, 20 + row + column, 48 + row - column]);
    }
    let mut learner = Learner::new(&matrix);
    assert_eq!(
        std::iter::repeat_with(|| learner.advance(u64::MAX)).position(|event| event == Event::Exhausted),
        Some(724)
    );
}

/// Options of `width` items each, among them a solution. The first `blocks` items divide the options.
fn planted(random: &mut Xoshiro256PlusPlus, blocks: usize, width: usize, extra: usize) -> Vec<Vec<usize>> {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut options: Vec<Vec<usize>> =
        (0..extra).map(|_| (0..width).map(|part| part * blocks + below(blocks)).collect()).collect();
    options.extend((0..blocks).map(|block| (0..width).map(|part| part * blocks + block).collect()));
    options
}

fn matrix_of(items: usize, options: &[Vec<usize>]) -> Matrix {
    let mut matrix = Matrix::new(items, 0);
    options.iter().for_each(|option| _ = matrix.add_option(option));
    matrix
}

fn all_solutions(mut search: impl Search) -> BTreeSet<BTreeSet<usize>> {
    let mut found = BTreeSet::new();
    while let Event::Solution(options) = search.advance(u64::MAX) {
        assert!(found.insert(options.into_iter().collect()));
    }
    found
}

/// An unsound clause would lose a solution, and only larger problems give long clauses.
#[test]
fn the_learner_lists_what_dancing_links_does_on_larger_problems() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut total = 0;
    for (blocks, width, extra) in [(24, 3, 150), (12, 4, 190), (8, 5, 330), (6, 6, 480)].repeat(3) {
        let mut options = planted(&mut random, blocks, width, extra);
        // The learner treats an option's first four items apart from the rest.
        options.iter_mut().for_each(|option| option.rotate_left(random.next_u32() as usize % width));
        let matrix = matrix_of(blocks * width, &options);
        let expected = all_solutions(DancingLinks::new(&matrix));
        assert_eq!(all_solutions(Learner::new(&matrix)), expected, "{blocks} {width}");
        total += expected.len();
    }
    assert!(total > 1000, "{total}");
}

#[test]
fn the_annealer_finds_solutions_however_its_work_is_divided() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for (blocks, width, extra) in [(1, 1, 0), (300, 2, 900), (30, 3, 300), (300, 4, 900), (200, 6, 400)] {
        let options = planted(&mut random, blocks, width, extra);
        let matrix = matrix_of(blocks * width, &options);
        let found = Annealer::new(&matrix, 0..blocks).advance(5_000_000);
        let Event::Solution(solution) = &found else { panic!("{blocks} {width}") };
        let mut items: Vec<usize> = solution.iter().flat_map(|&option| options[option].clone()).collect();
        items.sort_unstable();
        assert!(items.into_iter().eq(0..blocks * width));
        let mut annealer = Annealer::new(&matrix, 0..blocks);
        let mut events = std::iter::repeat_with(|| annealer.advance(annealer.work() + 1));
        assert_eq!(events.find(|event| *event != Event::Paused), Some(found));
    }
}

#[test]
fn the_annealer_claims_nothing_where_there_is_no_solution() {
    let clash = vec![vec![0, 2], vec![1, 2], vec![1, 2, 3]];
    let item_without_options = vec![vec![0, 2], vec![1]];
    let block_without_options = vec![vec![0, 2, 3]];
    for options in [clash, item_without_options, block_without_options] {
        assert_eq!(Annealer::new(&matrix_of(4, &options), 0..2).advance(200_000), Event::Paused);
    }
}

fn read(problem: &str) -> Result<Problem, String> {
    serde_json::from_str(problem).map_err(|error| error.to_string())
}

#[test]
fn a_problem_survives_json_and_stops_at_its_limit_or_when_told() {
    let text = r#"{"items":["a","b"],"optional":["c"],"options":{"Z":["a","c"],"Y":["b"],"X":["a","b"]}}"#;
    let problem = read(text).unwrap();
    assert_eq!(serde_json::to_string(&problem).unwrap(), text);
    let all = json!({"count": 2, "complete": true, "solutions": [["Z", "Y"], ["X"]]});
    assert_eq!(json!(problem.solve(None, &mut |_| true)), all);
    for cut_short in [problem.solve(Some(1), &mut |_| true), problem.solve(None, &mut |_| false)] {
        assert_eq!((cut_short.count, cut_short.complete), (1, false));
    }
}

#[test]
fn bad_names_are_refused_with_their_cause() {
    for (problem, cause) in [
        (r#"{"items": ["a"], "optional": ["a"], "options": {}}"#, r#"the item "a" is declared twice"#),
        (r#"{"items": ["a"], "options": {"A": ["a"], "A": ["a"]}}"#, r#"two options are named "A""#),
        (r#"{"items": ["a"], "options": {"A": ["b"]}}"#, r#"the option "A" lists "b", which is neither"#),
        (r#"{"items": ["a"], "options": {"A": ["a", "a"]}}"#, r#"the option "A" lists "a" twice"#),
    ] {
        assert!(read(problem).unwrap_err().starts_with(cause), "{problem}");
    }
}
