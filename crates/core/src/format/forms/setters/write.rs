//! Writes f-puzzles' JSON, which SudokuPad reads too, and packs it into a link to either.

use serde_json::{Value, json};

use super::keys::{DIRECTIONS, KEYS, Key, LINE_UNIT, TEXT_UNIT};
use super::values::{BLACK, Spot, WHITE};
use crate::format::forms::lz;
use crate::format::{Format, add_once};
use crate::grid::{
    CELL, Cell, Constraint, Digits, Drawing, Holds, HouseKind, Kind, Layout, Placement, Puzzle, Rules, Shape, box_of,
};
use crate::language::Text;
use crate::text;

/// A colour that cannot be seen.
const CLEAR: &str = "#ffffff00";

pub(crate) fn link(puzzle: &Puzzle, format: Format) -> String {
    let site = if format == Format::Fpuzzles { "www.f-puzzles.com/?load=" } else { "sudokupad.app/fpuzzles" };
    let packed = lz::pack(&Export::of(puzzle).root.to_string());
    let padding = "=".repeat(packed.len().next_multiple_of(4) - packed.len());
    format!("https://{site}{packed}{padding}\n")
}

/// What a link would not hold, each as words to follow the form's name.
pub(crate) fn losses(puzzle: &Puzzle) -> Vec<Text> {
    Export::of(puzzle).losses
}

/// The rules in words, since neither site shows those that have no drawing. They are English, which reading them back relies on.
pub(super) fn sentences(layout: &Layout) -> Vec<String> {
    let rules = layout.rules();
    let has_boxes = layout.has_house(HouseKind::Box) || layout.has_house(HouseKind::Region);
    let houses = if has_boxes { "row, column and outlined region" } else { "row and column" };
    let mut all = vec![format!("Each {houses} holds the digits 1 to {} once.", rules.size)];
    if rules.diagonals {
        all.push("So do the two long diagonals.".to_owned());
    }
    if !rules.cages.is_empty() {
        all.push("The digits in a cage differ, and add up to any number in its corner.".to_owned());
    }
    for index in 0..layout.rules().constraints.len() {
        add_once(&mut all, layout.phrase(index).rule().to_string());
    }
    all
}

struct Export {
    size: usize,
    root: Value,
    losses: Vec<Text>,
    /// Whether some rule has no key of its own.
    needs_words: bool,
}

impl Export {
    fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let mut export = Self { size, root: json!({ "size": size }), losses: Vec::new(), needs_words: false };
        let layout = export.with_substitutes(puzzle.layout());
        export.grid(puzzle);
        export.rules(&layout);
        let extras = puzzle.extras().cloned().unwrap_or_default();
        extras.drawings.iter().for_each(|drawing| export.drawing(drawing));
        let prose = match extras.prose {
            own if own.is_empty() => sentences(&layout).join("\n"),
            own if export.needs_words => own + "\n\n" + &sentences(&layout).join("\n"),
            own => own,
        };
        for (name, text) in
            [("title", puzzle.title().unwrap_or_default()), ("author", &extras.author), ("ruleset", &prose)]
        {
            if !text.is_empty() {
                export.root[name] = text.into();
            }
        }
        extras.unread.iter().for_each(|name| export.lose(text!("loss-link-unread", name)));
        if puzzle.symbols().is_some() {
            export.lose(text!("loss-link-symbols"));
        }
        export
    }

    fn lose(&mut self, loss: Text) {
        add_once(&mut self.losses, loss);
    }

    fn push(&mut self, key: &str, item: Value) {
        match &mut self.root[key] {
            Value::Array(items) => items.push(item),
            missing => *missing = vec![item].into(),
        }
    }

    fn spot(&self, cell: Cell) -> Spot {
        [cell / self.size, cell % self.size].map(|line| line as i32)
    }

    fn names(&self, cells: &[Cell]) -> Value {
        cells.iter().map(|&cell| name(self.spot(cell))).collect()
    }

    /// The same rules, with those that have no key put as others that do.
    fn with_substitutes(&mut self, layout: &Layout) -> Layout {
        let mut rules = Rules { windows: false, ..layout.rules().clone() };
        for sign in rules.constraints.iter_mut().filter(|constraint| constraint.kind == "greater-than") {
            *sign = Constraint::new("thermo", vec![sign.cells[1], sign.cells[0]]);
            self.lose(text!("loss-link-signs"));
        }
        if !rules.constraints.iter().any(|dot| dot.kind == "difference" || dot.kind == "ratio") {
            let negative = Constraint::new("negative", Vec::new()).with("of", "difference").with("value", 1);
            let alike = rules.constraints.iter_mut().filter(|rule| **rule == negative);
            alike.for_each(|rule| *rule = Constraint::new("non-consecutive", Vec::new()));
        }
        for window in layout.houses().iter().filter(|house| house.kind == HouseKind::Window) {
            rules.constraints.push(Constraint::new("extra-region", window.cells.clone()));
            self.lose(text!("loss-link-windows"));
        }
        Layout::new(rules).unwrap_or_else(|_| layout.clone())
    }

    fn grid(&mut self, puzzle: &Puzzle) {
        let (rules, size) = (puzzle.layout().rules(), self.size);
        let usual_boxes = Rules::classic(size).box_shape;
        let open = if puzzle.candidates().is_some() { puzzle.open_candidates() } else { Vec::new() };
        let digits = |digits: Digits| (!digits.is_empty()).then(|| digits.iter().collect::<Value>());
        let mut cells = Vec::new();
        for cell in 0..size * size {
            let region = rules.region_of(cell);
            let marks = puzzle
                .candidates()
                .map(|all| all[cell])
                .filter(|&marks| puzzle.digit(cell) == 0 && marks != open[cell]);
            let note = puzzle.notes().map(|notes| notes[cell]).unwrap_or_default();
            let fields = vec![
                ("value", (puzzle.digit(cell) != 0).then(|| puzzle.digit(cell).into())),
                ("given", (puzzle.givens()[cell] != 0).then(|| true.into())),
                ("region", (region != box_of(cell, usual_boxes)).then(|| region.into())),
                ("givenPencilMarks", marks.and_then(digits)),
                ("centerPencilMarks", digits(note.centre)),
                ("cornerPencilMarks", digits(note.corner)),
            ];
            cells.push(object(fields));
            if marks == Some(Digits::EMPTY) {
                self.lose(text!("loss-link-empty-candidates"));
            }
            if note.colour != 0 {
                self.lose(text!("loss-link-colours"));
            }
        }
        self.root["grid"] = cells.chunks(size).collect();
    }

    fn rules(&mut self, layout: &Layout) {
        let rules = layout.rules();
        if rules.diagonals {
            self.root["diagonal+"] = true.into();
            self.root["diagonal-"] = true.into();
        }
        for cage in &rules.cages {
            self.push("killercage", json!({ "cells": self.names(&cage.cells), "value": cage.sum.to_string() }));
        }
        let has =
            |id: &str, value| layout.constraints().any(|(own, kind)| kind.id == id && own.number("value") == value);
        let has_dots = layout.constraints().any(|(_, kind)| matches!(kind.id, "difference" | "ratio"));
        for (constraint, kind) in layout.constraints() {
            let is_held = match (kind.id, constraint.number("value")) {
                ("negative", 1) | ("non-consecutive", _) => {
                    self.root["nonconsecutive"] = true.into();
                    kind.id == "negative" || !has_dots
                }
                ("negative-ratio", 2) => {
                    self.push("negative", "ratio".into());
                    true
                }
                ("negative-xv", 5) => has("negative-xv", 10),
                ("negative-xv", 10) if has("negative-xv", 5) => {
                    self.push("negative", "xv".into());
                    true
                }
                _ => match KEYS.iter().find(|key| key.kind().id == kind.id) {
                    Some(key) => {
                        self.constraint(key, constraint);
                        true
                    }
                    None => false,
                },
            };
            if !is_held {
                self.needs_words = true;
                self.lose(text!("loss-link-in-words", rule = kind.name()));
            }
        }
    }

    fn constraint(&mut self, key: &Key, constraint: &Constraint) {
        let (kind, cells) = (key.kind(), &constraint.cells[..]);
        let mut item = match kind.placement {
            Placement::Grid => {
                self.root[key.name] = true.into();
                return;
            }
            _ if key.is_cell_by_cell() => {
                return cells.iter().for_each(|&cell| self.push(key.name, json!({ "cell": name(self.spot(cell)) })));
            }
            Placement::Line => {
                let [row, column] = self.spot(cells[0]);
                let bulb = constraint.list("bulb");
                let distance = |[down, right]: Spot| (down - row).abs() + (right - column).abs();
                let start = bulb.iter().copied().min_by_key(|&cell| distance(self.spot(cell)));
                json!({ "lines": [self.names(&[start.as_slice(), cells].concat())] })
            }
            Placement::Outside | Placement::Diagonal => self.clue(cells, kind),
            _ => json!({ "cells": self.names(cells) }),
        };
        for field in kind.fields {
            let (list, number) = (constraint.list(field.id), constraint.number(field.id));
            match field.holds {
                Holds::Head => item["cells"] = self.names(list),
                Holds::Copy => item["cloneCells"] = self.names(list),
                Holds::Digits => item["values"] = list.into(),
                // A dot shows its value, if it has one.
                Holds::Setting(usual) if kind.placement == Placement::Edge && number == usual(self.size as u32) => {}
                _ if key.name == "xv" && matches!(number, 5 | 10) => {
                    item["value"] = if number == 5 { "V" } else { "X" }.into()
                }
                _ => item["value"] = number.to_string().into(),
            }
        }
        if let Some(colour) = key.add_on {
            self.redraw(kind, colour, constraint, &item);
        }
        self.push(key.name, item);
    }

    /// An item that stands in the margin, before its first cell.
    fn clue(&self, cells: &[Cell], kind: &Kind) -> Value {
        let [row, column] = self.spot(cells[0]);
        // A diagonal of one cell cuts across a corner of the grid.
        let slant = i32::from(kind.placement == Placement::Diagonal);
        let across = [if row == 0 { 1 } else { -1 }, if column == 0 { -slant } else { slant }];
        let step =
            cells.get(1).map(|&cell| self.spot(cell)).map_or(across, |[down, right]| [down - row, right - column]);
        let direction = DIRECTIONS.iter().find(|(_, own)| *own == step).map(|&(direction, _)| direction);
        let cell = Some(name([row - step[0], column - step[1]]));
        object(vec![
            ("cell", cell),
            ("cells", direction.map(|_| self.names(cells))),
            ("direction", direction.map(Value::from)),
        ])
    }

    /// Draws an add-on's constraint with cosmetics, for SudokuPad and for f-puzzles without the add-on.
    fn redraw(&mut self, kind: &Kind, colour: &str, constraint: &Constraint, item: &Value) {
        let cells = &constraint.cells[..];
        let shape = |cells: Value, fill: &str, width: f64| json!({ "cells": cells, "baseC": fill, "width": width, "height": width });
        let ends = [&cells[..1], &cells[cells.len() - 1..]].map(|end| self.names(end));
        let is_unusual = kind.on(Vec::new(), self.size).number("value") != constraint.number("value");
        let mut all: Vec<(&str, Value)> = Vec::new();
        match kind.placement {
            Placement::Line => {
                let width = if matches!(kind.id, "lockout" | "double-arrow") { 0.15 } else { 0.35 };
                all.push(("line", json!({ "lines": item["lines"], "width": width })));
                if is_unusual {
                    all.push({
                        ("text", json!({ "cells": self.names(&cells[..2]), "size": 0.4, "value": item["value"] }))
                    });
                }
            }
            Placement::Cells => {
                all.push(("cage", json!({ "cells": item["cells"], "value": kind.name().to_string()[..1] })))
            }
            _ => {
                let mut frame = shape(json!([item["cell"]]), WHITE, 0.7);
                frame["value"] = item["value"].clone();
                all.push((if kind.id == "x-sum" { "circle" } else { "rectangle" }, frame));
            }
        }
        match kind.id {
            "slow-thermo" => all.push(("circle", shape(ends[0].clone(), colour, 0.8))),
            "double-arrow" => all.extend(ends.map(|end| ("circle", shape(end, WHITE, 0.8)))),
            "lockout" => all.extend(ends.map(|end| ("rectangle", shape(end, WHITE, 0.6)))),
            _ => {}
        }
        for (key, mut cosmetic) in all {
            (cosmetic["outlineC"], cosmetic["fontC"]) = (colour.into(), BLACK.into());
            cosmetic["fromConstraint"] = kind.name().to_string().into();
            if kind.id == "lockout" && key == "rectangle" {
                cosmetic["angle"] = 45.into();
            }
            self.push(key, cosmetic);
        }
    }

    /// Cosmetics stand only on cells, or midway between two or four.
    fn drawing(&mut self, drawing: &Drawing) {
        let Drawing { shape, ref points, size, ref fill, ref stroke, ref text, .. } = *drawing;
        let (side, margin) = (self.size as i32, -CELL / 2..=self.size as i32 * CELL + CELL / 2);
        let spot = |[x, y]: [i32; 2], shift: i32| [y, x].map(|at| (at + shift).div_euclid(CELL).clamp(-1, side));
        let is_centred = matches!(shape, Shape::Rectangle | Shape::Circle | Shape::Text);
        let grain = if is_centred { CELL / 2 } else { CELL };
        if points.iter().flatten().any(|at| (at - CELL / 2) % grain != 0 || !margin.contains(at)) {
            self.lose(text!("loss-link-moved-drawings"));
        }
        if matches!(shape, Shape::Arrow | Shape::Region) || !is_centred && fill.is_some() {
            self.lose(text!("loss-link-plain-drawings"));
        }
        let mut spots: Vec<Spot> = match is_centred {
            true => vec![spot(points[0], -CELL / 4), spot(points[0], CELL / 4)],
            false => points.iter().map(|&point| spot(point, 0)).collect(),
        };
        spots.dedup();
        let is_shading = shape == Shape::Rectangle && size == Some([CELL; 2]) && drawing.under == Some(true);
        if let ([[row, column]], Some(fill), None, None) = (&spots[..], fill, stroke, text)
            && let Some(cell) = self.root["grid"].get_mut(*row as usize).and_then(|row| row.get_mut(*column as usize))
            && is_shading
        {
            cell["c"] = fill[..].into();
            return;
        }
        let cells: Value = spots.into_iter().map(name).collect();
        let paint = |colour: &Option<String>| Some(colour.as_deref().unwrap_or(CLEAR).into());
        let share = |length: i32, unit: f64| Value::from((f64::from(length) / unit * 1000.0).round() / 1000.0);
        let key = match shape {
            Shape::Line | Shape::Arrow => {
                let width = share(drawing.thickness.unwrap_or(3), LINE_UNIT);
                return self.push("line", json!({ "lines": [cells], "outlineC": paint(stroke), "width": width }));
            }
            Shape::Rectangle => "rectangle",
            Shape::Circle => "circle",
            Shape::Text => "text",
            Shape::Cage | Shape::Region => "cage",
        };
        let fields = vec![
            ("cells", Some(cells)),
            ("baseC", paint(fill)),
            ("outlineC", paint(stroke)),
            ("fontC", Some(drawing.colour.as_deref().unwrap_or(BLACK).into())),
            ("width", size.map(|[width, _]| share(width, CELL.into()))),
            ("height", size.map(|[_, height]| share(height, CELL.into()))),
            ("size", drawing.font.map(|font| share(font, TEXT_UNIT))),
            ("angle", drawing.angle.map(Value::from)),
            ("value", text.as_deref().map(Value::from)),
        ];
        self.push(key, object(fields));
    }
}

fn name([row, column]: Spot) -> Value {
    format!("R{}C{}", row + 1, column + 1).into()
}

/// An object of those fields that have a value.
fn object(fields: Vec<(&str, Option<Value>)>) -> Value {
    let mut object = json!({});
    for (name, value) in fields {
        if let Some(value) = value {
            object[name] = value;
        }
    }
    object
}
