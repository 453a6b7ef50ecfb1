//! The search, through its public functions and against the oracle.

#[path = "../oracle/mod.rs"]
mod oracle;

use sudoqed::Budget;
use sudoqed::grid::{Layout, Puzzle, Rules};
use sudoqed::search::{CountOptions, Engine, count};

#[test]
fn empty_grids_have_their_known_counts() {
    for (size, known) in [(1, 1), (2, 2), (3, 12), (4, 288), (5, 161_280)] {
        let puzzle = Puzzle::new(Layout::new(Rules::classic(size)).unwrap(), vec![0; size * size]).unwrap();
        assert_eq!(oracle::solutions(&puzzle, 300).len() as u64, known.min(300));
        for &engine in Engine::ALL {
            let mut options = CountOptions::default();
            options.engine = engine;
            let counted = count(&puzzle, &options, &mut Budget::unlimited());
            assert_eq!((counted.count, counted.complete), (known, true));
        }
    }
}
