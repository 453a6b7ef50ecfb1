//! A kind's messages, filled in for one constraint. The English `constraints.ftl` lists the slots.

use super::{Cell, Constraint, Digit, Digits, Holds, HouseKind, Kind, Puzzle, cell_text};
use crate::language::{Text, ToText, WordKind};

/// A constraint, or a part of one, that is spoken of.
pub(crate) struct Phrase<'a> {
    kind: &'a Kind,
    constraint: &'a Constraint,
    size: usize,
    /// The ends of the part.
    part: Option<[Cell; 2]>,
    /// In an opening, what the part's cell may still hold.
    left: Digits,
    /// The puzzle whose symbols show the digits. Without one they are numbers.
    symbols: Option<&'a Puzzle>,
}

impl<'a> Phrase<'a> {
    pub(crate) fn new(constraint: &'a Constraint, kind: &'a Kind, size: usize) -> Self {
        Self { kind, constraint, size, part: None, left: Digits::all(size), symbols: None }
    }

    pub(crate) fn of_part(self, cells: &[Cell]) -> Self {
        Self { part: Some([cells[0], cells[cells.len() - 1]]), ..self }
    }

    pub(crate) fn in_symbols_of(self, puzzle: &'a Puzzle) -> Self {
        Self { symbols: Some(puzzle), ..self }
    }

    /// The rule, for all such constraints.
    pub(crate) fn rule(&self) -> Text {
        self.message("rule")
    }

    /// Such as "the arrow at r1c1".
    pub(crate) fn mention(&self) -> Text {
        self.of_own_part("part-mention").unwrap_or_else(|| self.message("mention"))
    }

    /// The rule, as it bears on this constraint or part.
    pub(crate) fn statement(&self) -> Text {
        let own = self.of_own_part("part-statement").or_else(|| self.message("statement").if_defined());
        own.unwrap_or_else(|| self.rule())
    }

    /// Why a cell is left with these digits even on an empty grid.
    pub(crate) fn opening(self, cell: Cell, left: Digits) -> Text {
        Self { left, ..self.of_part(&[cell]) }.message("opening")
    }

    /// Only a kind whose parts lie far apart has words for one of them.
    fn of_own_part(&self, attribute: &str) -> Option<Text> {
        self.part.and_then(|_| self.message(attribute).if_defined())
    }

    fn message(&self, attribute: &str) -> Text {
        let slots = self.slots();
        let slots = Vec::from_iter(slots.iter().map(|(name, text)| (*name, text as &dyn ToText)));
        Text::of_id(format!("kind-{}.{attribute}", self.kind.id).into(), &slots)
    }

    fn slots(&self) -> Vec<(&'static str, Text)> {
        let constraint = self.constraint;
        let size = self.size;
        let path = self.kind.path(self.constraint);
        let cells = |cells: &[Cell]| Text::and(cells.iter().map(|&cell| cell_text(cell, size)));
        let mut slots = vec![("lowest", self.digit(1)), ("highest", self.digit(size))];
        for field in self.kind.fields {
            let list = constraint.list(field.id);
            let value = match field.holds {
                Holds::Head | Holds::Copy => cells(list),
                Holds::Setting(_) | Holds::Clue(_) => constraint.number(field.id).to_text(),
                Holds::Digits => Text::and(list.iter().map(|&digit| self.digit(digit))),
            };
            slots.push((field.id, value));
        }
        if let Some((&first, &last)) = path.first().zip(path.last()) {
            slots.extend([
                ("first", cell_text(first, size)),
                ("last", cell_text(last, size)),
                ("line", self.line(first, last)),
                ("cells", cells(&constraint.cells)),
                ("count", constraint.cells.len().to_text()),
            ]);
        }
        if let Some([one, other]) = self.part {
            let digit = |digit: Digit| self.digit(digit.into());
            slots.extend([
                ("one", cell_text(one, size)),
                ("other", cell_text(other, size)),
                ("place", (1 + path.iter().position(|&cell| cell == one).unwrap_or(0)).to_text()),
                ("row", self.digit(one / size + 1)),
                ("column", self.digit(one % size + 1)),
                ("least", self.left.first().map(digit).unwrap_or_default()),
                ("most", self.left.last().map(digit).unwrap_or_default()),
                ("lost", Text::and((Digits::all(size) - self.left).iter().map(digit))),
            ]);
        }
        slots
    }

    fn digit(&self, digit: usize) -> Text {
        let symbol = self.symbols.map_or_else(|| digit.to_string(), |puzzle| puzzle.symbol(digit as Digit));
        Text::from(symbol).typed(WordKind::Digit, &[])
    }

    /// The row or the column through both cells.
    fn line(&self, first: Cell, last: Cell) -> Text {
        let size = self.size;
        let row = first / self.size;
        let column = first % self.size;
        let (kind, index, cells) = if row == last / size {
            (HouseKind::Row, row, Vec::from_iter(row * size..(row + 1) * size))
        } else {
            (HouseKind::Column, column, Vec::from_iter((column..size * size).step_by(size)))
        };
        kind.numbered(index + 1).typed(WordKind::House, &cells)
    }
}
