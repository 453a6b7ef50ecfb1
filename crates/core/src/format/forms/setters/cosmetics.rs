//! Reads f-puzzles' cosmetics: lines, shapes, texts, cages and coloured cells that carry no rule.

use std::collections::BTreeSet;

use serde_json::Value;

use super::fpuzzles::spots;
use super::import::{Import, centred, plain};
use super::keys::{LINE_UNIT, TEXT_UNIT};
use super::values::{Spot, colour, fields, is_set, label, list, scaled, text};
use crate::grid::{CELL, Drawing, Placement, Shape};
use crate::language::Text;

pub(super) const KEYS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];

/// What older files mean by a number in place of a cell's colour.
const PALETTE: &str = "a8a8a8 000000 ffa0a0 ffdf61 feffaf b0ffb0 61d060 d0d0ff 8180f0 ff08ff ffd0ff";

/// Where the constraints of add-ons lie. Cosmetics draw those for programs without the add-on, and we draw them ourselves.
#[derive(Default)]
pub(super) struct Redrawn {
    /// Each step of a line, from its lesser cell. A cell of any constraint is a step to itself.
    steps: BTreeSet<[Spot; 2]>,
    /// Likewise the ends of lines, and the clues in the margin.
    ends: BTreeSet<[Spot; 2]>,
}

fn steps(path: &[Spot]) -> impl Iterator<Item = [Spot; 2]> {
    path.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])])
}

impl Redrawn {
    pub(super) fn add(&mut self, path: &[Spot], placement: Placement) {
        self.steps.extend(path.iter().map(|&spot| [spot; 2]));
        if placement != Placement::Cells {
            self.steps.extend(steps(path));
            self.ends.extend([[path[0]; 2], [path[path.len() - 1]; 2]]);
        }
    }

    fn has_line(&self, path: &[Spot]) -> bool {
        steps(path).all(|step| self.steps.contains(&step))
    }

    /// Add-ons mark what they draw with a field such as `fromConstraint`, but some programs lose the mark.
    fn has_shape(&self, item: &Value, spots: &[Spot], import: &Import) -> bool {
        let is_marked = fields(item).any(|(name, _)| name.starts_with("from") || name.ends_with("Constraint"));
        let is_end =
            |spot: &Spot| self.ends.contains(&[*spot; 2]) && (import.cell(*spot).is_none() || !is_set(&item["value"]));
        spots.iter().all(|&spot| self.steps.contains(&[spot; 2])) && (is_marked || spots.iter().all(is_end))
    }
}

pub(super) fn read(root: &Value, cages: &[&Value], redrawn: &Redrawn, import: &mut Import) -> Result<(), Text> {
    for item in list(&root["line"]) {
        for path in list(&item["lines"]) {
            let (path, stroke) = (spots(path, "line")?, colour(&item["outlineC"]));
            if !redrawn.has_line(&path) && stroke.is_some() {
                import.draw(Drawing {
                    stroke,
                    thickness: scaled(&item["width"], LINE_UNIT),
                    ..plain(Shape::Line, &path)
                });
            }
        }
    }
    let shapes = [("rectangle", Shape::Rectangle), ("circle", Shape::Circle), ("text", Shape::Text)];
    let shapes = shapes.iter().flat_map(|&(key, shape)| list(&root[key]).iter().map(move |item| (item, shape)));
    for (item, shape) in cages.iter().map(|&cage| (cage, Shape::Cage)).chain(shapes) {
        let (spots, text) = (spots(&item["cells"], "cosmetic")?, label(&item["value"]));
        if redrawn.has_shape(item, &spots, import) || shape == Shape::Text && text.is_none() {
            continue;
        }
        let length = |name: &str| scaled(&item[name], CELL.into());
        import.draw(Drawing {
            size: length("width").zip(length("height")).map(<[i32; 2]>::from),
            angle: scaled(&item["angle"], 1.0).filter(|&angle| angle != 0),
            fill: colour(&item["baseC"]),
            stroke: colour(&item["outlineC"]),
            font: scaled(&item["size"], TEXT_UNIT),
            colour: colour(&item["fontC"]).filter(|_| text.is_some()),
            text,
            ..if shape == Shape::Cage { plain(shape, &spots) } else { centred(shape, &spots) }
        });
    }
    Ok(())
}

/// The colour that the setter gave a cell.
pub(super) fn shading(spot: Spot, cell: &Value) -> Option<Drawing> {
    let own = cell.get("c").filter(|own| !own.is_null()).unwrap_or(&cell["cArray"][0]);
    let numbered = text(own).parse().ok().and_then(|index| PALETTE.split(' ').nth(index));
    let fill = Some(colour(&numbered.map_or_else(|| own.clone(), Value::from))?);
    Some(Drawing { size: Some([CELL; 2]), fill, stroke: None, under: Some(true), ..plain(Shape::Rectangle, &[spot]) })
}
