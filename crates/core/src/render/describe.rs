//! A puzzle's constraints as data, for a board that knows no kind of constraint: drawings, words and relations.

use serde::Serialize;

use super::drawings::{Drawn, drawings};
use super::legend::{Legend, legend_of};
use super::sketch::{self, Layer, Sign};
use crate::grid::{Cell, Digit, Digits, Extras, Puzzle, Test};

/// The answer of [`describe`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Description {
    /// Each different rule that the puzzle has, in the catalogue's order.
    pub legend: Vec<Legend>,
    /// The room for clues above the grid, on its right, below it and on its left. A cell is one unit wide.
    pub margins: [f32; 4],
    /// One for each of the puzzle's constraints.
    pub constraints: Vec<Described>,
    /// What the parts of the constraints must meet. Many parts may share one.
    pub tests: Vec<PartTest>,
    /// The setter's own drawings.
    pub drawings: Vec<Drawn>,
    /// What to tell the player, if the puzzle may have rules that the engine does not know.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub warning: Option<String>,
}

/// One constraint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Described {
    /// The id of its kind.
    pub kind: &'static str,
    /// Such as "the arrow at r1c1".
    pub mention: String,
    /// Its rule, in a sentence.
    pub statement: String,
    /// All its cells, in the order in which they are drawn.
    pub cells: Vec<Cell>,
    /// Where its drawing lies.
    pub layer: Layer,
    /// What to draw, from the bottom up.
    pub signs: Vec<Sign>,
    /// What it comes down to.
    pub parts: Vec<Part>,
}

/// A rule over a few cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Part {
    /// Its cells.
    pub cells: Vec<Cell>,
    /// Whether their digits must differ.
    pub distinct: bool,
    /// What else they must meet, as an index into the tests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<usize>,
}

/// What the digits of a [`Part`] must meet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "test", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PartTest {
    /// A test of each cell with every later one.
    Pair {
        /// For each digit of the earlier cell, those that the later may hold.
        partners: Vec<Vec<Digit>>,
    },
    /// The digits, each times its factor, add up to the total.
    Sum {
        /// One for each cell.
        factors: Vec<i32>,
        /// The total.
        total: i32,
    },
    /// A machine reads the digits in order, from the state 0.
    Scan {
        /// For each state, where each digit leads; −1 if it breaks the rule.
        next: Vec<Vec<i32>>,
        /// For each state, whether the machine may end in it.
        accepts: Vec<bool>,
    },
}

/// All that a board needs to draw a puzzle's constraints, to speak of them and to show clashes.
///
/// ```
/// use sudoqed::grid::{Constraint, Layout, Puzzle, Rules};
///
/// let mut rules = Rules::classic(4);
/// rules.constraints.push(Constraint::new("thermo", vec![0, 1, 5]));
/// let description = sudoqed::render::describe(&Puzzle::new(Layout::new(rules)?, vec![0; 16])?);
/// assert_eq!(description.constraints[0].statement, "Digits rise along the thermometer from r1c1 to r2c2.");
/// # Ok::<(), sudoqed::grid::GridError>(())
/// ```
pub fn describe(puzzle: &Puzzle) -> Description {
    let (layout, language) = (puzzle.layout(), puzzle.language());
    let ((signs, mut margins), mut constraints) = (sketch::drawing(layout), Vec::new());
    for (index, ((constraint, kind), signs)) in layout.constraints().zip(signs).enumerate() {
        constraints.push(Described {
            kind: kind.id,
            mention: language.say(&layout.phrase(index).mention()),
            statement: language.sentences(&layout.phrase(index).statement()),
            cells: kind.path(constraint),
            layer: Layer::of(kind),
            signs,
            parts: Vec::new(),
        });
    }
    for (house, index) in layout.houses().iter().filter_map(|house| Some((house, house.constraint?))) {
        constraints[index].parts.push(Part { cells: house.cells.clone(), distinct: true, test: None });
    }
    let mut tests: Vec<&Test> = Vec::new();
    for (relation, index) in layout.relations().iter().filter_map(|relation| Some((relation, relation.constraint?))) {
        // Parts that share a test follow one another.
        tests.extend(relation.test.as_ref().filter(|test| tests.last() != Some(test)));
        let test = relation.test.as_ref().map(|_| tests.len() - 1);
        constraints[index].parts.push(Part { cells: relation.cells.clone(), distinct: relation.distinct, test });
    }
    let tests = tests.into_iter().map(|test| part_test(test, layout.size())).collect();
    let drawings = drawings(puzzle, &mut margins);
    let warning = puzzle.extras().and_then(Extras::warning).map(|warning| language.say(&warning));
    Description { legend: legend_of(puzzle), margins, constraints, tests, drawings, warning }
}

fn part_test(test: &Test, size: usize) -> PartTest {
    match test {
        Test::Pair(partners) => {
            PartTest::Pair { partners: partners.iter().map(|digits| digits.iter().collect()).collect() }
        }
        Test::Sum(sum) => PartTest::Sum { factors: sum.factors.clone(), total: sum.total },
        Test::Scan(machine) => {
            let states = || 0..machine.state_count() as u32;
            let row =
                |state| Digits::all(size).iter().map(|d| machine.next(state, d).map_or(-1, |to| to as i32)).collect();
            PartTest::Scan {
                next: states().map(row).collect(),
                accepts: states().map(|state| machine.accepts(state)).collect(),
            }
        }
    }
}
