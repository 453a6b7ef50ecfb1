//! Reads SudokuPad's own form. It holds clues, regions and cages as rules, and nearly all else as drawings.

use serde_json::Value;

use super::import::{Import, plain};
use super::values::{Spot, colour, fields, is_set, label, list, scaled, text};
use crate::grid::{CELL, Constraint, Drawing, Shape};
use crate::language::Text;
use crate::text;

const OWN_KEYS: [&str; 9] =
    ["cells", "regions", "cages", "lines", "arrows", "underlays", "overlays", "metadata", "metaData"];

/// What its lengths in pixels are multiplied by, to give hundredths of a cell.
const PIXEL: f64 = 100.0 / 64.0;

/// Where the Sudoku lies in the grid, which may have a margin of cells for clues.
#[derive(Clone, Copy)]
struct Frame {
    corner: Spot,
    size: usize,
}

impl Frame {
    /// The square that the regions fill, or else the whole grid.
    fn of(root: &Value) -> Result<Self, Text> {
        let whole = Self { corner: [0; 2], size: list(&root["cells"]).len() };
        let regions = whole.regions(root);
        let (first, last) = (regions.iter().flatten().min(), regions.iter().flatten().max());
        if let (Some(&corner), Some(&last)) = (first, last)
            && regions.iter().all(|region| region.len() == regions.len())
            && regions.len() > 1
            && corner.map(|line| line + regions.len() as i32 - 1) == last
        {
            return Ok(Self { corner, size: regions.len() });
        }
        match list(&root["cells"]).iter().map(|row| list(row).len()).find(|&width| width != whole.size) {
            Some(width) => Err(text!("setter-not-square", width, height = whole.size)),
            None => Ok(whole),
        }
    }

    /// Of `[row, column]`, each times `factor`.
    fn place(self, pair: &Value, factor: i32) -> Option<Spot> {
        let line =
            |axis: usize| Some(scaled(&pair[axis], factor.into())?.clamp(-99_999, 99_999) - self.corner[axis] * factor);
        Some([line(0)?, line(1)?])
    }

    fn spots(self, pairs: &Value) -> Vec<Spot> {
        list(pairs).iter().filter_map(|pair| self.place(pair, 1)).collect()
    }

    fn point(self, pair: &Value) -> Option<[i32; 2]> {
        self.place(pair, CELL).map(|[y, x]| [x, y])
    }

    fn regions(self, root: &Value) -> Vec<Vec<Spot>> {
        list(&root["regions"]).iter().map(|region| self.spots(region)).filter(|region| !region.is_empty()).collect()
    }
}

pub(super) fn read(root: &Value) -> Result<Import, Text> {
    let frame = Frame::of(root)?;
    let mut import = Import::new(frame.size)?;
    let cages = list(&root["cages"]);
    // A grid may list its rows and columns as cages, instead of leaving them implied.
    let lists_lines = cages.iter().filter(|cage| cage["type"] == "rowcol").count() == 2 * frame.size;
    let own = fields(root).filter(|(name, _)| !OWN_KEYS.contains(name));
    for (name, value) in own.chain(fields(&root["metadata"])).chain(fields(&root["metaData"])) {
        if !(name == "norowcol" && lists_lines) {
            import.field(name, value);
        }
    }
    let cages: Vec<&Value> = cages.iter().filter(|cage| !import.cage_of_metadata(&text(&cage["value"]))).collect();
    for (cells, row) in list(&root["cells"]).iter().zip(-frame.corner[0]..) {
        for (own, column) in list(cells).iter().zip(-frame.corner[1]..) {
            cell([row, column], own, &mut import);
        }
    }
    let regions = frame.regions(root);
    import.regions(&regions);
    for own in cages {
        cage(own, frame.spots(&own["cells"]), &regions, &mut import)?;
    }
    for (key, shape) in [("lines", Shape::Line), ("arrows", Shape::Arrow)] {
        list(&root[key]).iter().for_each(|own| line(own, shape, frame, &mut import));
    }
    for key in ["underlays", "overlays"] {
        list(&root[key])
            .iter()
            .filter_map(|own| shape(own, key == "underlays", frame))
            .for_each(|own| import.draw(own));
    }
    Ok(import)
}

fn cell(spot: Spot, cell: &Value, import: &mut Import) {
    for (name, value) in fields(cell) {
        match (name, import.cell(spot)) {
            ("value", _) => import.clue(spot, value),
            ("centremarks", Some(index)) => import.pencil[index].centre = import.digits(value),
            ("pencilMarks", Some(index)) => import.pencil[index].corner = import.digits(value),
            _ => import.unknown(name, value),
        }
    }
}

fn cage(cage: &Value, spots: Vec<Spot>, regions: &[Vec<Spot>], import: &mut Import) -> Result<(), Text> {
    let (text, is_hidden) = (label(&cage["value"]), is_set(&cage["hidden"]));
    let sum = label(&cage["sum"]).or(text.clone());
    let is_distinct = cage.get("unique").map_or(sum.is_some(), is_set);
    if spots.is_empty() || is_hidden && !is_distinct {
        return Ok(());
    } else if !is_distinct {
        let stroke = ["borderColor", "outlineC"].iter().find_map(|&name| colour(&cage[name]));
        let drawing = plain(Shape::Cage, &spots);
        import.draw(Drawing { text, stroke: stroke.or(drawing.stroke.clone()), ..drawing });
        return Ok(());
    } else if sum.is_some() || spots.len() != import.size {
        return import.killer_cage(&spots, &sum.unwrap_or_default());
    } else if !is_hidden && cage["style"] != "extraregion" {
        return import.killer_cage(&spots, "");
    }
    // SudokuPad lists houses as hidden cages, for its checker.
    let [top, left] = spots[0];
    let last = import.size as i32 - 1;
    let all = |holds: &dyn Fn(i32, i32) -> bool| spots.iter().all(|&[row, column]| holds(row, column));
    let is_region = regions.iter().any(|region| all(&|row, column| region.contains(&[row, column])));
    if is_region || all(&|row, _| row == top) || all(&|_, column| column == left) {
        return Ok(());
    }
    if all(&|row, column| row == column) {
        import.everywhere("falling-diagonal");
    } else if all(&|row, column| row + column == last) {
        import.everywhere("rising-diagonal");
    } else if cage["type"] == "disjoint" {
        import.everywhere("disjoint-groups");
    } else {
        let region = Constraint::new("extra-region", import.cells(&spots, "cage")?);
        import.constraints.push((region, Vec::new()));
    }
    Ok(())
}

fn line(line: &Value, shape: Shape, frame: Frame, import: &mut Import) {
    let points: Vec<_> = list(&line["wayPoints"]).iter().filter_map(|pair| frame.point(pair)).collect();
    let (stroke, fill) = (colour(&line["color"]), colour(&line["fill"]));
    if is_set(&line["d"]) {
        import.unread("curves, which are not drawn".to_owned());
    } else if !points.is_empty() && (stroke.is_some() || fill.is_some()) {
        let thickness = scaled(&line["thickness"], PIXEL);
        import.draw(Drawing { shape, points, stroke, fill, thickness, ..Drawing::default() });
    }
}

/// None if nothing of it can be seen.
fn shape(own: &Value, is_under: bool, frame: Frame) -> Option<Drawing> {
    let either = |first: &str, second: &str| own.get(first).unwrap_or(&own[second]);
    let fill = colour(&own["backgroundColor"]);
    let stroke = colour(&own["borderColor"]);
    let text = label(&own["text"]);
    let shape = match is_set(&own["rounded"]) {
        _ if fill.is_none() && stroke.is_none() => text.as_ref().and(Some(Shape::Text))?,
        true => Shape::Circle,
        false => Shape::Rectangle,
    };
    Some(Drawing {
        shape,
        points: vec![frame.point(&own["center"])?],
        size: Some(["width", "height"].map(|name| scaled(&own[name], CELL.into()).unwrap_or(0))),
        angle: scaled(&own["angle"], 1.0).filter(|&angle| angle != 0),
        thickness: scaled(either("borderSize", "thickness"), PIXEL),
        font: scaled(&own["fontSize"], PIXEL).filter(|_| text.is_some()),
        colour: colour(either("textColor", "color")).filter(|_| text.is_some()),
        under: is_under.then_some(true),
        fill,
        stroke,
        text,
    })
}
