//! Checks the proofs of Sudoku steps. It shares no code with the solver, builds the geometry itself, and never sees a
//! solution.
//!
//! ```
//! use sudoqed_check::{Base, Host, Path};
//!
//! struct Unlimited;
//! impl Host for Unlimited {
//!     fn unique_base(&mut self) -> Option<Base> { None }
//!     fn go_on(&mut self, _work: u64) -> bool { true }
//! }
//!
//! let path = Path::parse(r#"{
//!     "puzzle": {"size": 2, "givens": [1, 0, 0, 0]},
//!     "steps": [{"placements": [{"row": 1, "column": 2, "digit": 2}], "proof": [{"last": {"cell": 1}}]}]
//! }"#)?;
//! assert_eq!(path.check(&mut Unlimited), Ok(()));
//! # Ok::<(), serde_json::Error>(())
//! ```

mod fields;
mod fill;
mod geometry;
mod group;
mod kinds;
mod path;
mod position;
mod rules;

use geometry::Geometry;
pub use path::Path;
use path::{Effect, Step};
use position::{Position, State};
use rules::{Checker, Stop};

/// The latest version of the format that is understood. The second added constraints.
const VERSION: u32 = 2;

/// The position that the rule `deadly` assumes to have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// The givens alone.
    Givens,
    /// The givens with the entries and candidates, as in a sukaku.
    Start,
}

/// What the checker asks of its caller.
pub trait Host {
    /// Which base is known to have exactly one solution, if either is. Asked once, at the first `deadly` of a sound form.
    fn unique_base(&mut self) -> Option<Base>;

    /// Whether to go on after this much more work, counted in candidates looked at.
    fn go_on(&mut self, work: u64) -> bool;
}

/// Why a path was not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// The step at fault, from 1, unless the fault is in the puzzle or in the claim to have solved it.
    pub step: Option<usize>,
    /// The fault, in words.
    pub message: String,
}

impl Path {
    /// Accepts the path if every effect of every step is derived by that step's proof.
    pub fn check(&self, host: &mut dyn Host) -> Result<(), Refusal> {
        let refuse = |message| Refusal { step: None, message };
        if let Some(version) = self.version.filter(|&version| !(1..=VERSION).contains(&version)) {
            return Err(refuse(format!(
                "the path is of version {version}, but only versions up to {VERSION} are known"
            )));
        }
        let geometry = Geometry::new(&self.puzzle).map_err(refuse)?;
        let start = Position::new(&geometry, &self.puzzle, Base::Start);
        let mut checker = Checker::new(&geometry, &self.puzzle, start, host, self.length);
        for (step, number) in self.steps.iter().zip(1..) {
            let effects =
                check_step(&mut checker, &geometry, step).map_err(|message| Refusal { step: Some(number), message })?;
            if !self.alternatives {
                checker.position.settle(&geometry, &effects);
            }
        }
        if self.solved {
            let claim = |fault| refuse(format!("the path claims to solve the puzzle, but {fault}"));
            checker.position.check_solution(&geometry).map_err(claim)?;
        }
        Ok(())
    }
}

/// Gives the step's effects if each is new and is derived. Whatever else the proof derived is forgotten.
fn check_step(checker: &mut Checker, geometry: &Geometry, step: &Step) -> Result<Vec<(usize, State)>, String> {
    let placements = step.placements.iter().map(|effect| (effect, State::True));
    let eliminations = step.eliminations.iter().map(|effect| (effect, State::False));
    let mut effects = Vec::new();
    for (&Effect { row, column, digit }, state) in placements.chain(eliminations) {
        let candidate = geometry.candidate_at(row, column, digit)?;
        if checker.position.state(candidate) != State::Open {
            return Err(format!("{} is not a candidate at this point", geometry.name(candidate)));
        }
        effects.push((candidate, state));
    }
    if effects.is_empty() {
        return Err("the step neither places nor removes anything".into());
    }
    checker.scoped(|checker| match checker.run(&step.proof) {
        // In a position with no solution, any step is sound.
        Err(Stop::Contradiction) => Ok(()),
        Err(Stop::Fault(message)) => Err(message),
        Ok(()) => match effects.iter().find(|&&(candidate, state)| checker.position.state(candidate) != state) {
            Some(&(candidate, state)) => {
                let claim = if state == State::True { "true" } else { "false" };
                Err(format!("the proof does not show that {} is {claim}", geometry.name(candidate)))
            }
            None => Ok(()),
        },
    })?;
    Ok(effects)
}
