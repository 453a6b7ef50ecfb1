//! Reads f-puzzles' JSON, with the keys that its add-ons have brought.

use serde_json::Value;

use super::cosmetics::{self, Redrawn};
use super::import::{Import, centred, plain};
use super::keys::{DIRECTIONS, KEYS, Key};
use super::values::{BLACK, GREY, Spot, WHITE, fields, is_set, label, list, spot_name, text};
use crate::grid::{Cell, Constraint, Drawing, Holds, Placement, Rules, Shape, box_of, cell_name, kind_named};
use crate::language::Text;
use crate::text;

pub(super) fn read(root: &Value) -> Result<Import, Text> {
    let rows = list(&root["grid"]);
    let mut import = Import::new(rows.len())?;
    if label(&root["size"]).is_some_and(|size| size != rows.len().to_string()) {
        return Err(text!("setter-rows-and-size", count = rows.len()));
    }
    for (name, value) in fields(root) {
        let is_own = ["size", "grid", "negative"].contains(&name) || cosmetics::KEYS.contains(&name);
        if !is_own && !KEYS.iter().any(|key| key.name == name) {
            import.field(name, value);
        }
    }
    let cages: Vec<&Value> =
        list(&root["cage"]).iter().filter(|cage| !import.cage_of_metadata(&text(&cage["value"]))).collect();
    grid(rows, &mut import)?;
    let mut redrawn = Redrawn::default();
    for key in KEYS.iter().filter(|key| is_set(&root[key.name])) {
        match &root[key.name] {
            _ if key.kind().is_everywhere() => everywhere(key, root, &mut import),
            Value::Array(items) if key.is_cell_by_cell() => cell_by_cell(key, items, &mut import)?,
            Value::Array(items) => items.iter().try_for_each(|each| item(key, each, &mut import, &mut redrawn))?,
            _ => return Err(text!("setter-not-a-list", field = format!("{:?}", key.name))),
        }
    }
    negatives(&root["negative"], &mut import);
    cosmetics::read(root, &cages, &redrawn, &mut import)?;
    Ok(import)
}

/// Such as `R1C1`. Row and column 0 are in the margin.
fn spot(value: &Value, key: &str) -> Result<Spot, Text> {
    let name = text(value).to_ascii_uppercase();
    let line = |number: &str| number.parse::<i16>().ok().map(|number| i32::from(number) - 1);
    let lines = name.strip_prefix('R').and_then(|rest| rest.split_once('C'));
    let spot = lines.and_then(|(row, column)| Some([line(row)?, line(column)?]));
    spot.ok_or_else(|| text!("setter-bad-cell", rule = key, found = format!("\"{name:.20}\"")))
}

pub(super) fn spots(value: &Value, key: &str) -> Result<Vec<Spot>, Text> {
    list(value).iter().map(|cell| spot(cell, key)).collect()
}

fn grid(rows: &[Value], import: &mut Import) -> Result<(), Text> {
    let size = rows.len();
    let box_shape = Rules::classic(size).box_shape;
    let mut regions: Vec<Vec<Spot>> = vec![Vec::new(); size * size];
    for (row, cells) in rows.iter().map(list).enumerate() {
        if cells.len() != size {
            return Err(text!("read-row-length", row = row + 1, cells = cells.len(), rows = size));
        }
        for (column, cell) in cells.iter().enumerate() {
            let (index, spot) = (row * size + column, [row as i32, column as i32]);
            let region = match cell.get("region") {
                None => Some(box_of(index, box_shape)),
                Some(region) => text(region).parse().ok(),
            };
            if let Some(members) = region.and_then(|region| regions.get_mut(region)) {
                members.push(spot);
            }
            for (name, value) in fields(cell) {
                match name {
                    "value" if is_set(&cell["given"]) => import.clue(spot, value),
                    "value" => import.entries[index] = import.digit(value).unwrap_or(0),
                    "givenPencilMarks" if is_set(value) => import.marks[index] = Some(import.digits(value)),
                    "centerPencilMarks" => import.pencil[index].centre = import.digits(value),
                    "cornerPencilMarks" => import.pencil[index].corner = import.digits(value),
                    "given" | "region" | "c" | "cArray" => {}
                    _ => import.unknown(name, value),
                }
            }
            if let Some(shading) = cosmetics::shading(spot, cell) {
                import.draw(shading);
            }
        }
    }
    regions.retain(|region| !region.is_empty());
    import.regions(&regions);
    Ok(())
}

/// In a puzzle with dots, `nonconsecutive` exempts the pairs that have one.
fn everywhere(key: &Key, root: &Value, import: &mut Import) {
    let spares_dots = key.name == "nonconsecutive" && (is_set(&root["difference"]) || is_set(&root["ratio"]));
    import.everywhere(if spares_dots { "negative" } else { key.kind().id });
}

fn negatives(names: &Value, import: &mut Import) {
    for name in text(names).lines() {
        match name {
            "difference" => import.everywhere("negative"),
            "ratio" => import.everywhere("negative-ratio"),
            "xv" => {
                let rule = kind_named("negative-xv").expect("the id of a kind").on(Vec::new(), import.size);
                if !import.constraints.iter().any(|(known, _)| *known == rule) {
                    import.constraints.extend([5, 10].map(|sum| (rule.clone().with("value", sum), Vec::new())));
                }
            }
            _ => import.unread(format!("the negative rule \"{name:.30}\"")),
        }
    }
}

/// All the cells make one constraint, since neighbouring minimums are not compared with each other.
fn cell_by_cell(key: &Key, items: &[Value], import: &mut Import) -> Result<(), Text> {
    let spots: Vec<Spot> = items.iter().map(|item| spot(&item["cell"], key.name)).collect::<Result<_, _>>()?;
    let mut cells = import.cells(&spots, key.name)?;
    cells.sort_unstable();
    cells.dedup();
    import.constraints.push((key.kind().on(cells, import.size), Vec::new()));
    Ok(())
}

fn item(key: &Key, item: &Value, import: &mut Import, redrawn: &mut Redrawn) -> Result<(), Text> {
    let (placement, own) = (key.kind().placement, spots(&item["cells"], key.name)?);
    if key.name == "killercage" {
        return import.killer_cage(&own, &text(&item["value"]));
    }
    let paths = match placement {
        Placement::Line => list(&item["lines"]).iter().map(|line| spots(line, key.name)).collect::<Result<_, _>>()?,
        Placement::Outside | Placement::Diagonal => vec![vec![spot(&item["cell"], key.name)?]],
        _ => vec![own.clone()],
    };
    // A click without a drag leaves a line of one cell, which says nothing.
    let shortest = if placement == Placement::Line { 2 } else { 1 };
    for path in paths.iter().filter(|path| path.len() >= shortest) {
        let cells = match placement {
            Placement::Outside | Placement::Diagonal => run(key, item, path[0], import)?,
            // An arrow's line starts in its bulb.
            _ if key.name == "arrow" => import.cells(&path[1..], key.name)?,
            _ if key.name == "regionsumline" => open_loop(import.cells(path, key.name)?, &import.rules),
            _ => import.cells(path, key.name)?,
        };
        if key.add_on.is_some() {
            redrawn.add(path, placement);
        }
        let place = cell_name(cells[0], import.size);
        let drawings = fallback_drawings(key, item, path, &own);
        match constraint(key, item, cells, import)? {
            Some(constraint) => import.constraints.push((constraint, drawings)),
            None => {
                import.unread(format!("the {} at {place}", key.kind().id));
                drawings.into_iter().for_each(|drawing| import.draw(drawing));
            }
        }
    }
    Ok(())
}

/// A setter's closed region sum line has no ends, but ours has two, and counts a cell each time that it is listed. So a
/// loop is cut where it crosses the border of a region.
fn open_loop(mut cells: Vec<Cell>, rules: &Rules) -> Vec<Cell> {
    if cells.first() == cells.last()
        && let Some(last_of_visit) =
            cells.windows(2).position(|pair| rules.region_of(pair[0]) != rules.region_of(pair[1]))
    {
        cells.pop();
        cells.rotate_left(last_of_visit + 1);
    }
    cells
}

fn direction(item: &Value) -> Option<Spot> {
    DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name).map(|&(_, step)| step)
}

/// The cells that a clue in the margin looks along.
fn run(key: &Key, item: &Value, [row, column]: Spot, import: &Import) -> Result<Vec<Cell>, Text> {
    let inwards = |line: i32| i32::from(line < 0) - i32::from(line >= import.size as i32);
    let cells: Vec<Cell> = match direction(item) {
        None if key.kind().placement == Placement::Diagonal => {
            import.cells(&spots(&item["cells"], key.name)?, key.name)?
        }
        _ if import.cell([row, column]).is_some() => Vec::new(),
        step => {
            let [down, right] = step.unwrap_or([inwards(row), inwards(column)]);
            (1..).map_while(|far| import.cell([row + far * down, column + far * right])).collect()
        }
    };
    if cells.is_empty() {
        return Err(text!("setter-clue-looks-away", rule = key.name, cell = spot_name([row, column])));
    }
    Ok(cells)
}

/// None if a clue is missing, or is no number.
fn constraint(key: &Key, item: &Value, cells: Vec<Cell>, import: &Import) -> Result<Option<Constraint>, Text> {
    if key.name == "extraregion" && cells.len() < import.size {
        return Ok(Some(Constraint::new("distinct", cells)));
    }
    let mut constraint = key.kind().on(cells, import.size);
    let value = text(&item["value"]);
    let number = match &value[..] {
        "X" | "x" if key.name == "xv" => Some(10),
        "V" | "v" if key.name == "xv" => Some(5),
        _ => value.parse::<u32>().ok(),
    };
    let cells_of = |name: &str| import.cells(&spots(&item[name], key.name)?, key.name);
    for field in key.kind().fields {
        let digits = || list(&item["values"]).iter().map(|digit| text(digit).parse().ok()).collect::<Option<Vec<_>>>();
        let argument = match field.holds {
            Holds::Head => Some(cells_of("cells")?.into()),
            Holds::Copy => Some(cells_of("cloneCells")?.into()),
            Holds::Digits => digits().filter(|digits| !digits.is_empty()).map(Into::into),
            Holds::Setting(_) if value.is_empty() => continue,
            Holds::Setting(_) | Holds::Clue(_) => number.map(Into::into),
        };
        let Some(argument) = argument else { return Ok(None) };
        constraint.fields.insert(field.id.to_owned(), argument);
    }
    Ok(Some(constraint))
}

/// How an item is drawn if it is no rule that we know.
fn fallback_drawings(key: &Key, item: &Value, path: &[Spot], own: &[Spot]) -> Vec<Drawing> {
    let digits = || label(&item["values"]).map(|digits| digits.replace('\n', " "));
    let (text, grey) = (label(&item["value"]).or_else(digits), Some(GREY.to_owned()));
    let circle = |spots, width| Drawing { size: Some([width; 2]), ..centred(Shape::Circle, spots) };
    match key.kind().placement {
        Placement::Line => {
            let shape = if key.name == "arrow" { Shape::Arrow } else { Shape::Line };
            let stroke = key.add_on.map(str::to_owned).or(grey);
            let line = Drawing { stroke, thickness: Some(8), ..plain(shape, path) };
            let bulb = if key.name.ends_with("thermometer") { &path[..1] } else { own };
            bulb.chunks(1).map(|spot| circle(spot, 80)).chain([line]).collect()
        }
        Placement::Edge | Placement::Corner => {
            let colours = if key.name == "ratio" { [BLACK, WHITE] } else { [WHITE, BLACK] };
            let [fill, colour] = colours.map(str::to_owned);
            let circle = circle(path, if path.len() > 2 { 60 } else { 32 });
            vec![Drawing { text, font: Some(22), fill: Some(fill), colour: Some(colour), ..circle }]
        }
        Placement::Outside | Placement::Diagonal => {
            let clue = Drawing { text, font: Some(42), ..centred(Shape::Text, path) };
            let [x, y] = clue.points[0];
            let pointer = direction(item).map(|[down, right]| Drawing {
                points: [22, 42].map(|far| [x + right * far, y + down * far]).to_vec(),
                ..plain(Shape::Arrow, &[])
            });
            pointer.into_iter().chain([clue]).collect()
        }
        _ => vec![plain(Shape::Cage, path)],
    }
}
