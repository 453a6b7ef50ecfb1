//! A position as an exact-cover problem.
//!
//! The items are the cells, and each digit in each house. An option puts a digit in a cell. Relations add their own:
//!
//! - One that is distinct has an item for each digit, and an option to leave that digit out.
//! - A cage instead has one more item, and an option for each combination, which covers the digits that it leaves out.
//! - A test has, for each cell, an item for the cell itself, one for each digit, and one for each state that the test can
//!   then be in. An option is a transition. It covers the other digits, which leaves its own to the cell. It covers the
//!   state that it leads to, and every state but the one that it leads from, which leaves that to the transition before.

use std::ops::Range;

use sudoqed_exact_cover::Problem;

use super::matching::has_boxes;
use super::rule::combinations;
use crate::Puzzle;
use crate::grid::{Board, Candidate, Cell, Digit, Digits, Layout, RelationId, State, Test, Transition, cell_name};
use crate::language::Text;
use crate::text;

/// The most entries that relations may add to the matrix.
const MOST_ENTRIES: usize = 8_000_000;

/// A cage or a constraint has too many combinations to be written as an exact-cover problem.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct CageTooLarge(Text);

impl CageTooLarge {
    /// The message, in any language.
    pub fn text(&self) -> Text {
        text!("write-cover-too-large", rule = self.0)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Choice {
    Place(Candidate),
    Absence(RelationId, Digit),
    Combination(RelationId, Digits),
    /// With the index of its test step.
    Transition(usize, Transition),
}

/// The step in which a test reads one of its cells. Its items are its digits, its states, and then its own.
struct TestStep {
    relation: RelationId,
    cell: Cell,
    first_item: usize,
    /// Those that can follow it, in rising order. The last step of a test lists none.
    states: Vec<State>,
}

/// Items are numbered cells first, then the zones' digits, then cages, then test steps.
pub(super) struct Cover<'a> {
    layout: &'a Layout,
    pub(super) choices: Vec<Choice>,
    /// For each relation, its first digit's item if it is distinct, and its own if it is a cage.
    relation_items: Vec<(usize, usize)>,
    test_steps: Vec<TestStep>,
    /// For each cell, the first items of its test steps.
    test_steps_of: Vec<Vec<usize>>,
    pub(super) item_count: usize,
}

impl<'a> Cover<'a> {
    pub(super) fn new(layout: &'a Layout, marks: &[Digits]) -> Result<Self, CageTooLarge> {
        let mut cover = Self {
            layout,
            choices: Vec::new(),
            relation_items: Vec::new(),
            test_steps: Vec::new(),
            test_steps_of: vec![Vec::new(); marks.len()],
            item_count: marks.len() + layout.houses().len() * layout.size(),
        };
        for (cell, digits) in marks.iter().enumerate() {
            cover.choices.extend(digits.iter().map(|digit| Choice::Place(Candidate { cell, digit })));
        }
        for relation in layout.relations() {
            let digits = cover.add_items(if relation.distinct { layout.size() } else { 0 });
            cover.relation_items.push((digits, 0));
        }
        let mut fuel = MOST_ENTRIES / layout.size();
        for id in 0..layout.relations().len() {
            cover.add_relation(id, marks, &mut fuel).ok_or_else(|| CageTooLarge(layout.mention(id)))?;
        }
        Ok(cover)
    }

    /// The first of some new items.
    fn add_items(&mut self, count: usize) -> usize {
        self.item_count += count;
        self.item_count - count
    }

    /// None if the fuel, of which a unit is as many entries as there are digits, runs out.
    fn add_relation(&mut self, id: RelationId, marks: &[Digits], fuel: &mut usize) -> Option<()> {
        let relation = &self.layout.relations()[id];
        let choices: Vec<Digits> = relation.cells.iter().map(|&cell| marks[cell]).collect();
        if let Some(sum) = relation.cage_sum() {
            self.relation_items[id].1 = self.add_items(1);
            let from = choices.iter().fold(0, |all, digits| all | digits.bits());
            let mut add = |set| self.choices.push(Choice::Combination(id, Digits::from_bits(set)));
            return combinations(from, choices.len(), sum, fuel, &mut add);
        }
        if relation.distinct {
            self.choices.extend(Digits::all(self.layout.size()).iter().map(|digit| Choice::Absence(id, digit)));
        }
        relation.test.as_ref().map_or(Some(()), |test| self.add_test(id, test, &choices, fuel))
    }

    fn add_test(&mut self, relation: RelationId, test: &Test, choices: &[Digits], fuel: &mut usize) -> Option<()> {
        let (size, cells) = (self.layout.size(), &self.layout.relations()[relation].cells);
        let mut states_before = 0;
        for (index, (layer, &cell)) in test.transitions(choices)?.into_iter().zip(cells).enumerate() {
            *fuel = fuel.checked_sub(layer.len() * (1 + states_before / size))?;
            let mut states: Vec<State> = layer.iter().filter(|_| index + 1 < cells.len()).map(|step| step.to).collect();
            states.sort_unstable();
            states.dedup();
            states_before = states.len();
            let first_item = self.add_items(size + states.len() + 1);
            self.choices.extend(layer.into_iter().map(|step| Choice::Transition(self.test_steps.len(), step)));
            self.test_steps_of[cell].push(first_item);
            self.test_steps.push(TestStep { relation, cell, first_item, states });
        }
        Some(())
    }

    fn state_items(&self, test_step: &TestStep) -> Range<usize> {
        let first = test_step.first_item + self.layout.size();
        first..first + test_step.states.len()
    }

    pub(super) fn items(&self, choice: Choice, items: &mut Vec<usize>) {
        let (layout, size) = (self.layout, self.layout.size());
        let of = |first: usize, digit: Digit| first + usize::from(digit) - 1;
        let all_but = |first, digits| (Digits::all(size) - digits).iter().map(move |digit| of(first, digit));
        items.clear();
        match choice {
            Choice::Place(Candidate { cell, digit }) => {
                let first = |zone| {
                    layout.relation_of(zone).map_or(layout.cell_count() + zone * size, |id| self.relation_items[id].0)
                };
                items.push(cell);
                items.extend(layout.zones_of(cell).map(|zone| of(first(zone), digit)));
                items.extend(self.test_steps_of[cell].iter().map(|&first| of(first, digit)));
            }
            Choice::Absence(id, digit) => items.push(of(self.relation_items[id].0, digit)),
            Choice::Combination(id, digits) => {
                items.push(self.relation_items[id].1);
                items.extend(all_but(self.relation_items[id].0, digits));
            }
            Choice::Transition(index, Transition { from, digit, to }) => {
                let test_step = &self.test_steps[index];
                let states = |test_step: &'_ TestStep, wanted: &dyn Fn(State) -> bool, items: &mut Vec<usize>| {
                    let numbered = self.state_items(test_step).zip(&test_step.states);
                    items.extend(numbered.filter(|&(_, &state)| wanted(state)).map(|(item, _)| item));
                };
                items.push(self.state_items(test_step).end);
                items.extend(all_but(test_step.first_item, Digits::of(digit)));
                states(test_step, &|state| state == to, items);
                if let Some(before) = index.checked_sub(1) {
                    states(&self.test_steps[before], &|state| state != from, items);
                }
            }
        }
    }

    /// The items for the digits of the boxes or regions, or of the rows if there are none.
    pub(super) fn box_items(&self) -> Range<usize> {
        let (cells, size) = (self.layout.cell_count(), self.layout.size());
        let first_house = if has_boxes(self.layout) { 2 * size } else { 0 };
        cells + first_house * size..cells + (first_house + size) * size
    }

    /// Whether only houses bear on a cell.
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.layout.distinct_zones_of(cell).is_empty() && self.test_steps_of[cell].is_empty()
    }

    /// Whether a solution is known to take this choice.
    pub(super) fn is_in(&self, choice: Choice, solution: &[Digit]) -> bool {
        let held = |id: RelationId| self.layout.relations()[id].cells.iter().map(|&cell| solution[cell]);
        match choice {
            Choice::Place(Candidate { cell, digit }) => solution[cell] == digit,
            Choice::Absence(id, digit) => held(id).all(|held| held != digit),
            Choice::Combination(id, digits) => held(id).all(|held| digits.contains(held)),
            Choice::Transition(..) => false,
        }
    }
}

/// Names, for the problem that is exported.
impl Cover<'_> {
    /// Numbered from 1, as one list.
    fn relation_name(&self, id: RelationId) -> String {
        format!("{} {}", if self.layout.parts().contains(&id) { "part" } else { "cage" }, id + 1)
    }

    /// A line may visit a cell twice, so test steps have numbers of their own.
    fn test_step_name(&self, index: usize) -> String {
        let TestStep { relation, cell, .. } = self.test_steps[index];
        format!("step {} ({} at {})", index + 1, self.relation_name(relation), cell_name(cell, self.layout.size()))
    }

    fn item_names(&self) -> Vec<String> {
        let (layout, size) = (self.layout, self.layout.size());
        let digits_in = |name: String| (1..=size).map(move |digit| format!("{digit} in {name}"));
        let mut names: Vec<String> = (0..layout.cell_count()).map(|cell| cell_name(cell, size)).collect();
        names.extend(
            layout.houses().iter().flat_map(|house| digits_in(format!("{} {}", house.kind.name(), house.number))),
        );
        names.extend(
            layout.zones().filter_map(|zone| layout.relation_of(zone)).flat_map(|id| digits_in(self.relation_name(id))),
        );
        names.resize(self.item_count, String::new());
        for (id, &(_, item)) in self.relation_items.iter().enumerate().filter(|(_, (_, item))| *item != 0) {
            names[item] = self.relation_name(id);
        }
        for (index, test_step) in self.test_steps.iter().enumerate() {
            let name = self.test_step_name(index);
            let states = test_step.states.iter().map(|state| format!("state {state} after {name}"));
            let own = digits_in(name.clone()).chain(states).chain([name.clone()]);
            names[test_step.first_item..].iter_mut().zip(own).for_each(|(slot, name)| *slot = name);
        }
        names
    }

    fn choice_name(&self, choice: Choice) -> String {
        match choice {
            Choice::Place(Candidate { cell, digit }) => format!("{}={digit}", cell_name(cell, self.layout.size())),
            Choice::Absence(id, digit) => format!("no {digit} in {}", self.relation_name(id)),
            Choice::Combination(id, digits) => {
                let terms: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
                format!("{}={}", self.relation_name(id), terms.join("+"))
            }
            Choice::Transition(index, step) => {
                format!("{}={} from state {}", self.test_step_name(index), step.digit, step.from)
            }
        }
    }
}

/// The puzzle, with its entries and candidates, as an exact-cover problem that has the same solutions.
///
/// Items have names such as `r1c2` and `5 in row 1`, and options such as `r1c2=5`.
pub fn cover_problem(puzzle: &Puzzle) -> Result<Problem, CageTooLarge> {
    let cover = Cover::new(puzzle.layout(), &Board::new(puzzle).marks())?;
    let names = cover.item_names();
    let mut problem = Problem::new(names.clone(), Vec::<String>::new()).expect("the items' names differ");
    let mut items = Vec::new();
    for &choice in &cover.choices {
        cover.items(choice, &mut items);
        let items: Vec<String> = items.iter().map(|&item| names[item].clone()).collect();
        problem.add_option(cover.choice_name(choice), items).expect("the options' names differ");
    }
    Ok(problem)
}
