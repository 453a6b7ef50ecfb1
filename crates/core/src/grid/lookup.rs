//! From a constraint as it is written to its kind and its relations, with errors that name it.

use super::kind::Field;
use super::kinds::CATALOGUE;
use super::lowering::{Fault, Lowering};
use super::{Argument, Constraint, Digit, Digits, GridError, Holds, House, Kind, Phrase, Rules};
use crate::language::Text;
use crate::text;

/// The kind with this id.
pub(crate) fn kind_named(id: &str) -> Option<&'static Kind> {
    CATALOGUE.iter().find(|kind| kind.id == id)
}

/// Finds the kind of the constraint with this index. Flags that are false are dropped from it, and settings filled in.
pub(super) fn identify(index: usize, constraint: &mut Constraint, size: usize) -> Result<&'static Kind, GridError> {
    let of_type: Vec<&Kind> = CATALOGUE.iter().filter(|kind| kind.json_type() == constraint.kind).collect();
    if of_type.is_empty() {
        let mut known: Vec<&str> = CATALOGUE.iter().map(Kind::json_type).collect();
        known.dedup();
        let number = index + 1;
        let id = &constraint.kind;
        let known = known.join(", ");
        return Err(GridError::new(text!("constraint-unknown-type", number, name = format!("{id:?}"), known)));
    }
    let forms = || of_type.iter().filter_map(|kind| kind.form);
    let field = forms().next().map_or("", |form| form.field);
    let written = constraint.fields.get(field).filter(|&argument| *argument != Argument::Flag(false)).cloned();
    let Some(&kind) = of_type.iter().find(|kind| kind.form.map(|form| form.argument()) == written) else {
        let choices = forms().map(|form| match form.word {
            Some(word) => format!("{word:?}").into(),
            None => Text::or(["true".into(), "false".into()]),
        });
        let fault = text!("fault-bad-form", choices = Text::or(choices), field);
        let cells = Vec::from_iter(constraint.cells.iter().copied().filter(|&cell| cell < size * size));
        return Err(GridError::at(&cells, by_type(index, constraint, fault)));
    };
    if written.is_none() && !field.is_empty() {
        constraint.fields.remove(field);
    }
    kind.fill_in(constraint, size);
    Ok(kind)
}

/// Checks a constraint, and adds its houses and relations.
pub(super) fn lower(index: usize, constraint: &Constraint, kind: &Kind, out: &mut Lowering) -> Result<(), GridError> {
    out.constraint = Some(index);
    let lowered = kind.check(constraint, out.size).and_then(|()| (kind.lower)(constraint, out));
    lowered.and_then(|()| out.check_room()).map_err(|fault| error(index, constraint, kind, out.size, fault))
}

/// Names the constraint as a player would if enough of it is valid, and by its number for whoever edits the file.
fn error(index: usize, constraint: &Constraint, kind: &Kind, size: usize, fault: Fault) -> GridError {
    let mut shown = constraint.clone();
    shown.cells.retain(|&cell| cell < size * size);
    let mut cells = kind.path(&shown);
    let is_placed = cells.is_empty() == kind.is_everywhere() && cells.iter().all(|&cell| cell < size * size);
    // A clue's number may be part of its name.
    let lacks_number = |field: &Field| {
        matches!(field.holds, Holds::Clue(_) | Holds::Setting(_))
            && !matches!(constraint.fields.get(field.id), Some(Argument::Number(_)))
    };
    cells.retain(|&cell| cell < size * size);
    if !is_placed || kind.fields.iter().any(lacks_number) {
        return GridError::at(&cells, by_type(index, constraint, fault));
    }
    let name = Phrase::new(&shown, kind, size).mention();
    GridError::at(&cells, text!("constraint-fault", name, number = index + 1, fault))
}

fn by_type(index: usize, constraint: &Constraint, fault: Fault) -> Text {
    text!("constraint-fault-by-type", number = index + 1, kind = constraint.kind, fault)
}

impl Kind {
    /// Whether a constraint of this kind is valid among these rules, says something, and is met by a full grid.
    pub(crate) fn holds(&self, constraint: &Constraint, rules: &Rules, grid: &[Digit]) -> bool {
        let mut out = Lowering::new(rules, &rules.constraints);
        let is_full =
            |house: &House| house.cells.iter().map(|&cell| grid[cell]).collect::<Digits>().len() == rules.size;
        self.check(constraint, rules.size).and_then(|()| (self.lower)(constraint, &mut out)).is_ok()
            && !(out.relations.is_empty() && out.houses.is_empty())
            && out.relations.iter().all(|relation| relation.holds(grid))
            && out.houses.iter().all(is_full)
    }
}
