//! Checking the proofs of a path, with the independent crate `sudoqed-check`.

use serde::{Deserialize, Serialize};
use sudoqed_check::{Base, Host, Path};

use crate::format::ReadError;
use crate::grid::Board;
use crate::search::{Status, solve_board};
use crate::{Budget, Puzzle};

/// About a second's work.
const SECOND: u64 = 100_000_000;

/// The options of [`verify_with`].
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct VerifyOptions {
    /// Roughly how many seconds, counted in work, to spend on confirming that the puzzle has one solution, where a step
    /// rests on that. The default is 10.
    pub patience: u32,
}

impl Default for VerifyOptions {
    fn default() -> Self {
        Self { patience: 10 }
    }
}

/// Whether a path's proofs hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Verdict {
    /// Every step is proved, and if the path claims to solve the puzzle, it does.
    pub valid: bool,
    /// The number of steps in the path.
    pub steps: u32,
    /// Some step rests on the puzzle having one solution, and a search has confirmed that it has.
    pub uses_uniqueness: bool,
    /// The budget ran out, so the path is neither accepted nor shown to be wrong.
    pub stopped: bool,
    /// Why the path is not accepted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub error: Option<ProofFault>,
}

/// What is wrong with a path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ProofFault {
    /// The step at fault, from 1. Absent if the fault is in the puzzle, or in the claim to have solved it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub step: Option<u32>,
    /// The fault, in words.
    pub message: String,
}

/// Gives the checker a budget, and confirms by search that the puzzle has one solution, which the checker cannot do.
struct CheckerHost<'a, 'b> {
    text: &'a str,
    budget: &'a mut Budget<'b>,
    /// The most work for the search.
    patience: u64,
    base: Option<Base>,
    undecided: bool,
}

impl Host for CheckerHost<'_, '_> {
    fn unique_base(&mut self) -> Option<Base> {
        #[derive(Deserialize)]
        struct WithPuzzle {
            puzzle: Puzzle,
        }
        let WithPuzzle { puzzle } = serde_json::from_str(self.text).ok()?;
        let (base, status) = self.budget.within(self.patience, |budget| {
            let mut status = |puzzle: &Puzzle| solve_board(&Board::new(puzzle), 2, budget).status;
            match status(&puzzle.without_progress()) {
                Status::Multiple if puzzle.has_progress() => (Base::Start, status(&puzzle)),
                status => (Base::Givens, status),
            }
        });
        self.undecided = status == Status::Unknown;
        self.base = (status == Status::Unique).then_some(base);
        self.base
    }

    fn go_on(&mut self, work: u64) -> bool {
        self.budget.spend(work.div_ceil(4)).is_ok()
    }
}

/// Checks the JSON of an explanation or a hint. The path may be unfinished.
///
/// ```
/// use sudoqed::{Budget, verify::verify};
///
/// let guess = r#"{
///     "puzzle": {"size": 2, "givens": [0, 0, 0, 0]},
///     "steps": [{"placements": [{"row": 1, "column": 1, "digit": 1}], "proof": [{"last": {"cell": 0}}]}]
/// }"#;
/// let verdict = verify(guess, &mut Budget::unlimited())?;
/// assert_eq!(verdict.error.unwrap().message, "last: both 1 in r1c1 and 2 in r1c1 are left");
/// # Ok::<(), sudoqed::format::ReadError>(())
/// ```
pub fn verify(text: &str, budget: &mut Budget) -> Result<Verdict, ReadError> {
    verify_with(text, &VerifyOptions::default(), budget)
}

/// Like [`verify`], with options.
pub fn verify_with(text: &str, options: &VerifyOptions, budget: &mut Budget) -> Result<Verdict, ReadError> {
    let path = Path::parse(text).map_err(|error| ReadError::of_json(text, &error))?;
    let patience = u64::from(options.patience) * SECOND;
    let mut host = CheckerHost { text, budget, patience, base: None, undecided: false };
    let refusal = path.check(&mut host).err();
    let stopped = refusal.is_some() && (host.undecided || host.budget.is_exhausted());
    let error = refusal.map(|refusal| ProofFault {
        step: refusal.step.map(|step| step as u32),
        message: if host.budget.is_exhausted() {
            "time ran out before this step was checked".into()
        } else if stopped {
            "this step needs the puzzle to have one solution, and the search for that ran out of patience".into()
        } else {
            refusal.message
        },
    });
    let steps = path.step_count() as u32;
    Ok(Verdict { valid: error.is_none(), steps, uses_uniqueness: host.base.is_some(), stopped, error })
}
