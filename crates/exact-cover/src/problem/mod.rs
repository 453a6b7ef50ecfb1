//! A problem with names.

mod json;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::Serialize;

use crate::{DancingLinks, Event, Matrix, Search};

/// The most work between two calls of `go_on`: about a millisecond.
const TURN: u64 = 100_000;

/// Named items and options. An option that holds no required item is never chosen.
///
/// In JSON it is `{"items": ["a", "b"], "optional": ["c"], "options": {"A": ["a", "c"], "B": ["b"]}}`, where `optional`
/// may be left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    matrix: Matrix,
    items: Names,
    options: Names,
}

/// Why names do not make a problem.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// Two items have this name.
    #[error("the item \"{0}\" is declared twice")]
    RepeatedItem(String),
    /// Two options have this name.
    #[error("two options are named \"{0}\"")]
    RepeatedOption(String),
    /// An option lists an item that was not declared.
    #[error("the option \"{option}\" lists \"{item}\", which is neither an item nor an optional item")]
    UnknownItem {
        /// The option's name.
        option: String,
        /// The name that it lists.
        item: String,
    },
    /// An option lists an item twice.
    #[error("the option \"{option}\" lists \"{item}\" twice")]
    ItemListedTwice {
        /// The option's name.
        option: String,
        /// The item's name.
        item: String,
    },
}

/// The solutions that a search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// How many it found.
    pub count: u64,
    /// Whether it proved that there are no others.
    pub complete: bool,
    /// The names of each solution's options, in the problem's order.
    pub solutions: Vec<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Names {
    list: Vec<String>,
    numbers: BTreeMap<String, usize>,
}

impl Names {
    /// Hands the name back if it is taken.
    fn add(&mut self, name: String) -> Result<(), String> {
        if self.numbers.contains_key(&name) {
            return Err(name);
        }
        self.numbers.insert(name.clone(), self.list.len());
        self.list.push(name);
        Ok(())
    }
}

impl Problem {
    /// A problem with no option yet. A solution covers each of `items` once, and each of `optional` once at most.
    pub fn new(
        items: impl IntoIterator<Item: Into<String>>,
        optional: impl IntoIterator<Item: Into<String>>,
    ) -> Result<Self, ProblemError> {
        let mut names = Names::default();
        items.into_iter().try_for_each(|name| names.add(name.into())).map_err(ProblemError::RepeatedItem)?;
        let required = names.list.len();
        optional.into_iter().try_for_each(|name| names.add(name.into())).map_err(ProblemError::RepeatedItem)?;
        Ok(Self { matrix: Matrix::new(required, names.list.len() - required), items: names, options: Names::default() })
    }

    /// Adds an option that covers `items`. On an error, the problem stays as it was.
    pub fn add_option(
        &mut self,
        name: impl Into<String>,
        items: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<(), ProblemError> {
        let (option, mut numbers) = (name.into(), Vec::new());
        for item in items {
            let item = item.as_ref();
            match self.items.numbers.get(item) {
                None => return Err(ProblemError::UnknownItem { option, item: item.into() }),
                Some(number) if numbers.contains(number) => {
                    return Err(ProblemError::ItemListedTwice { option, item: item.into() });
                }
                Some(&number) => numbers.push(number),
            }
        }
        self.options.add(option).map_err(ProblemError::RepeatedOption)?;
        self.matrix.add_option(&numbers);
        Ok(())
    }

    /// Collects solutions, up to `limit`. `go_on` is as for [`Self::each_solution`].
    pub fn solve(&self, limit: Option<u64>, go_on: &mut dyn FnMut(u64) -> bool) -> Answer {
        let mut solutions = Vec::new();
        let mut keep = |names: &[&str]| {
            solutions.push(names.iter().map(|&name| name.to_owned()).collect());
            if Some(solutions.len() as u64) == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let complete = limit != Some(0) && self.each_solution(go_on, &mut keep);
        Answer { count: solutions.len() as u64, complete, solutions }
    }

    /// Gives each solution to `found`, as its options' names, and returns whether that was all of them.
    ///
    /// At least every millisecond or so, `go_on` is told the [work](Search::work) done since its last call. If it
    /// returns false, the search stops.
    pub fn each_solution(
        &self,
        go_on: &mut dyn FnMut(u64) -> bool,
        found: &mut dyn FnMut(&[&str]) -> ControlFlow<()>,
    ) -> bool {
        let mut links = DancingLinks::new(&self.matrix);
        loop {
            let before = links.work();
            match links.advance(before + TURN) {
                Event::Exhausted => return true,
                Event::Paused => {}
                Event::Solution(mut options) => {
                    options.sort_unstable();
                    let names: Vec<&str> = options.iter().map(|&option| self.options.list[option].as_str()).collect();
                    if found(&names).is_break() {
                        return false;
                    }
                }
            }
            if !go_on(links.work() - before) {
                return false;
            }
        }
    }
}
