//! What makes a kind of constraint: a description as data, and a function that lowers it to relations.

use super::lowering::{Fault, Lowering};
use super::{Argument, Cell, Constraint, Digit, Digits, Look, Placement};
use crate::language::Text;
use crate::text;

/// More than any sum on any grid.
const LARGEST: u32 = 9_999;

/// A row of the catalogue. Its words are in `constraints.ftl`, under `kind-` and its id.
pub(crate) struct Kind {
    /// Also its `type` in JSON, unless it has a `form`.
    pub(crate) id: &'static str,
    pub(crate) form: Option<Form>,
    /// Set if it has words for why a cell loses digits even on an empty grid.
    pub(crate) opening: Option<Opening>,
    pub(crate) placement: Placement,
    /// For a line or some cells, the fewest and the most that a generator gives it at each size.
    pub(crate) extent: fn(usize) -> [usize; 2],
    pub(crate) fields: &'static [Field],
    /// From the bottom up.
    pub(crate) look: &'static [Look],
    pub(crate) turning: Turning,
    /// For a negative constraint, the kind whose marks are all given.
    pub(crate) completes: Option<&'static str>,
    /// It is given only constraints that fit the placement and the fields.
    pub(super) lower: fn(&Constraint, &mut Lowering) -> Result<(), Fault>,
}

/// What the message `.opening` speaks of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opening {
    /// All such constraints, so those with the same fields make one step.
    OfKind,
    /// One cell at a time.
    OfEachCell,
}

/// What tells apart the kinds that share a type.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    pub(crate) of: &'static str,
    pub(crate) field: &'static str,
    /// What the field holds. None for `true`.
    pub(crate) word: Option<&'static str>,
}

pub(crate) struct Field {
    pub(crate) id: &'static str,
    pub(crate) holds: Holds,
}

#[derive(Clone, Copy)]
pub(crate) enum Holds {
    /// Cells that lie on the line before the others.
    Head,
    /// As many cells again.
    Copy,
    /// A number that may be left out, with its usual value at each size.
    Setting(fn(u32) -> u32),
    /// A number, with what a setter would write there for the digits in the cells.
    Clue(fn(&[Digit]) -> Option<u32>),
    /// Some of the digits in the cells.
    Digits,
}

/// What becomes of a constraint when its grid is turned or mirrored.
#[derive(Clone, Copy)]
pub(crate) enum Turning {
    /// Its cells move, and nothing else changes.
    Free,
    /// Where the two diagonals change places, its form's field takes this word.
    Mirrored(&'static str),
    /// It is free with boxes, and fixed in a jigsaw.
    WithBoxes,
    /// It would be another rule.
    Fixed,
}

impl Form {
    pub(crate) fn argument(self) -> Argument {
        self.word.map_or(Argument::Flag(true), Argument::from)
    }
}

impl Field {
    pub(super) const fn value(holds: Holds) -> Self {
        Self { id: "value", holds }
    }

    fn check(&self, argument: &Argument, constraint: &Constraint, size: usize) -> Result<(), Fault> {
        let is_digit = |&digit: &usize| Digit::try_from(digit).is_ok_and(|digit| Digits::all(size).contains(digit));
        let wanted = match (self.holds, argument) {
            (Holds::Head, Argument::List(cells)) if !cells.is_empty() => return Ok(()),
            (Holds::Copy, Argument::List(cells)) if cells.len() == constraint.cells.len() => return Ok(()),
            (Holds::Setting(_) | Holds::Clue(_), Argument::Number(..=LARGEST)) => return Ok(()),
            (Holds::Digits, Argument::List(all)) if !all.is_empty() && all.iter().all(is_digit) => return Ok(()),
            (Holds::Head, _) => text!("wanted-cells"),
            (Holds::Copy, _) => text!("wanted-copy"),
            (Holds::Setting(_) | Holds::Clue(_), _) => text!("wanted-number", limit = LARGEST),
            (Holds::Digits, _) => text!("wanted-digits", size),
        };
        Err(text!("fault-bad-field", wanted, field = self.id))
    }
}

impl Kind {
    /// The values of the fields that a kind leaves out.
    pub(super) const DEFAULTS: Self = Self {
        id: "",
        form: None,
        opening: None,
        placement: Placement::Line,
        extent: |size| [3, size.clamp(3, 7)],
        fields: &[],
        look: &[],
        turning: Turning::Free,
        completes: None,
        lower: |_, _| Err(text!("fault-no-rule")),
    };

    /// Its `type` in JSON.
    pub(crate) fn json_type(&self) -> &'static str {
        self.form.map_or(self.id, |form| form.of)
    }

    /// What players call it.
    pub(crate) fn name(&self) -> Text {
        Text::of_id(format!("kind-{}", self.id).into(), &[])
    }

    pub(crate) fn is_everywhere(&self) -> bool {
        self.placement == Placement::Grid
    }

    /// A constraint of this kind, with its settings as usual. It lacks its other fields.
    pub(crate) fn on(&self, cells: Vec<Cell>, size: usize) -> Constraint {
        let mut constraint = Constraint::new(self.json_type(), cells);
        constraint.fields.extend(self.form.map(|form| (form.field.to_owned(), form.argument())));
        self.fill_in(&mut constraint, size);
        constraint
    }

    /// Gives the settings that were left out their usual values.
    pub(super) fn fill_in(&self, constraint: &mut Constraint, size: usize) {
        for field in self.fields {
            if let Holds::Setting(usual) = field.holds {
                constraint.fields.entry(field.id.to_owned()).or_insert(usual(size as u32).into());
            }
        }
    }

    /// The fields that hold cells.
    pub(crate) fn cell_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.fields.iter().filter(|field| matches!(field.holds, Holds::Head | Holds::Copy))
    }

    /// All the cells of a constraint of this kind, in the order in which they are drawn.
    pub(crate) fn path(&self, constraint: &Constraint) -> Vec<Cell> {
        let lists = |are_heads: bool| {
            let fields = self.cell_fields().filter(move |field| matches!(field.holds, Holds::Head) == are_heads);
            fields.flat_map(|field| constraint.list(field.id))
        };
        lists(true).chain(&constraint.cells).chain(lists(false)).copied().collect()
    }

    /// Checks what the description alone can tell.
    pub(super) fn check(&self, constraint: &Constraint, size: usize) -> Result<(), Fault> {
        for (name, argument) in &constraint.fields {
            match self.fields.iter().find(|field| field.id == name) {
                Some(field) => field.check(argument, constraint, size)?,
                None if self.form.is_some_and(|form| form.field == name) => {}
                None => return Err(text!("fault-unknown-field", field = format!("{name:?}"))),
            }
        }
        if let Some(field) = self.fields.iter().find(|field| !constraint.fields.contains_key(field.id)) {
            return Err(text!("fault-missing-field", field = field.id));
        }
        let path = self.path(constraint);
        if let Some(cell) = path.iter().find(|&&cell| cell >= size * size) {
            return Err(text!("fault-off-grid", cell, last = size * size - 1));
        }
        match self.placement {
            Placement::Grid => self.placement.check(&path, size),
            _ if constraint.cells.is_empty() => Err(text!("fault-no-cells")),
            // A copy is placed by itself.
            _ if self.fields.iter().any(|field| matches!(field.holds, Holds::Copy)) => {
                path.chunks(constraint.cells.len()).try_for_each(|cells| self.placement.check(cells, size))
            }
            placement => placement.check(&path, size),
        }
    }
}

impl std::fmt::Debug for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}
