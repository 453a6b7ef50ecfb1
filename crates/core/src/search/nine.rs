//! Classic 9x9, by the SIMD kernel.

use std::cell::RefCell;

use sudoqed_kernel::{GUESSES_PER_CALL, Kernel};

use super::run::{Run, digits};
use crate::grid::Digits;

const WORK_TO_START: u64 = 100;
const WORK_PER_GUESS: u64 = 30;

pub(super) fn search(marks: &[Digits], run: &mut Run) {
    let candidates = std::array::from_fn(|cell| marks[cell].bits() as u16);
    let (only_counts, wanted) = (run.only_counts(), run.wanted());
    let shared = RefCell::new(&mut *run);
    let mut go_on = || shared.borrow_mut().budget.spend(GUESSES_PER_CALL * WORK_PER_GUESS).is_ok();
    let report = if only_counts {
        Kernel::new().count(&candidates, wanted, &mut go_on)
    } else {
        let mut found = |grid: &[u8; 81]| {
            let mut run = shared.borrow_mut();
            run.accept(grid);
            run.wanted() > 0
        };
        Kernel::new().solve(&candidates, &mut found, &mut go_on)
    };
    run.spend(WORK_TO_START + report.guesses % GUESSES_PER_CALL * WORK_PER_GUESS);
    run.count = report.solutions;
    run.guesses += report.guesses;
    run.complete = report.complete;
    if !run.complete && run.wanted() > 0 {
        run.certain = Some(digits(marks));
    }
}
