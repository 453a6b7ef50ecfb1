//! The checker's own statement of each kind of constraint, as houses and parts in the order in which proofs number them.

use serde_json::{Map, Value};

use crate::fields::Fields;
use crate::group::{Group, Memory};

/// What a constraint may depend on.
pub(crate) struct Grid<'a> {
    pub(crate) size: usize,
    /// Each cell's box or region.
    pub(crate) regions: &'a [usize],
    pub(crate) constraints: &'a [Map<String, Value>],
}

/// Gives the parts, and adds any houses. Refuses a kind, or a field, that it does not know: either might change the rule.
pub(crate) fn parts(
    constraint: &Map<String, Value>,
    grid: &Grid,
    houses: &mut Vec<Vec<usize>>,
) -> Result<Vec<Group>, String> {
    let (size, top) = (grid.size, grid.size as i64);
    let mut fields = Fields { unread: constraint.clone(), size };
    let mut add_houses = |more: Vec<Vec<usize>>| {
        houses.extend(more);
        Vec::new()
    };
    let kind: String = fields.take("type")?;
    let parts = match kind.as_str() {
        "thermo" => thermo(&fields.line(2)?, fields.take::<Option<bool>>("slow")? == Some(true), size),
        "arrow" => arrow(&fields.list("bulb", 1, if size <= 9 { 4 } else { 1 })?, &fields.line(1)?),
        "double-arrow" => {
            let cells = fields.line(2)?;
            let factor = |at| if at == 0 || at == cells.len() - 1 { -1 } else { 1 };
            Vec::from_iter(Group::sum(cells.iter().enumerate().map(|(at, &cell)| (cell, factor(at))), 0))
        }
        "whisper" => {
            let least = fields.value()?;
            each(fields.line(2)?.windows(2), size, move |a, b| (a - b).abs() >= least)
        }
        "renban" => {
            let cells = once(&fields.line(2)?);
            let count = cells.len() as i64;
            each([cells], size, move |a, b| a != b && (a - b).abs() < count)
        }
        "nabner" => each([once(&fields.line(2)?)], size, |a, b| (a - b).abs() > 1),
        "region-sum" => {
            let cells = fields.line(2)?;
            let visits = cells.chunk_by(|&a, &b| grid.regions[a] == grid.regions[b]);
            equal_sums(visits.map(Vec::from).collect())
        }
        "palindrome" => same(mirrored(&fields.line(2)?), size),
        "zipper" => {
            let cells = fields.line(2)?;
            let middle = (cells.len() % 2 == 1).then(|| vec![cells[cells.len() / 2]]);
            equal_sums(mirrored(&cells).map(Vec::from).chain(middle).collect())
        }
        "between" => with_ends(&fields.line(2)?, 0, |low, digit, high| low < digit && digit < high),
        "lockout" => {
            let (cells, least) = (fields.line(2)?, fields.value()?);
            let mut parts = each([[cells[0], cells[cells.len() - 1]]], size, move |a, b| (a - b).abs() >= least);
            parts.extend(with_ends(&cells, least, |low, digit, high| digit < low || high < digit));
            parts
        }
        "entropic" => cycle_classes(&fields.line(2)?, 3, size, move |digit| (digit - 1) * 3 / top),
        "modular" => match fields.value()? {
            0 => return Err("divides by 0".into()),
            divisor => cycle_classes(&fields.line(2)?, divisor as usize, size, move |digit| digit % divisor),
        },
        "difference" | "ratio" | "xv" => each([fields.list("cells", 2, 2)?], size, mark(&kind, fields.value()?)?),
        "greater-than" => each([fields.list("cells", 2, 2)?], size, |a, b| a > b),
        "negative" => negative(&fields.take::<String>("of")?, fields.value()?, grid)?,
        "odd" | "even" => {
            let remainder = i64::from(kind == "odd");
            let next = move |memory, _, digit| (digit % 2 == remainder).then_some(memory);
            fields.set("cells")?.chunks(1).map(|cell| Group::scan(cell, next, |_| true)).collect()
        }
        "minimum" => each(border(&fields.set("cells")?, size), size, |inside, outside| inside < outside),
        "maximum" => each(border(&fields.set("cells")?, size), size, |inside, outside| inside > outside),
        "quadruple" => vec![quadruple(&fields.list("cells", 1, 4)?, fields.take("digits")?)?],
        "clone" => {
            let cells = fields.set("cells")?;
            let copy = fields.list("copy", cells.len(), cells.len())?;
            same(cells.into_iter().zip(copy).map(|(a, b)| [a, b]), size)
        }
        "distinct" | "extra-region" => match fields.list("cells", if kind == "distinct" { 1 } else { size }, size)? {
            cells if once(&cells) != cells => return Err("lists a cell twice".into()),
            cells if cells.len() == size => add_houses(vec![cells]),
            cells => vec![Group::distinct(&cells)],
        },
        "indexer" => indexer(&fields.set("cells")?, fields.either("of", ["column", "row"])?, size),
        "little-killer" => {
            Vec::from_iter(Group::sum(fields.line(1)?.into_iter().map(|cell| (cell, 1)), fields.value()?))
        }
        "sandwich" => vec![sandwich(&fields.line(1)?, fields.value()?, top)],
        "x-sum" => vec![x_sum(&fields.line(1)?, fields.value()?)],
        "skyscraper" => vec![skyscraper(&fields.line(1)?, fields.value()?)],
        "anti-knight" => apart(size, |down, across| down * across == 2).map(|pair| Group::distinct(&pair)).collect(),
        // Cells that touch along a side share a row or a column already.
        "anti-king" => apart(size, |down, across| down * across == 1).map(|pair| Group::distinct(&pair)).collect(),
        "non-consecutive" => each(apart(size, |down, across| down + across == 1), size, |a, b| (a - b).abs() != 1),
        "disjoint-groups" => {
            let place = |cell: usize| (0..cell).filter(|&other| grid.regions[other] == grid.regions[cell]).count();
            let mut groups = vec![Vec::new(); size];
            (0..size * size).for_each(|cell| groups[place(cell)].push(cell));
            add_houses(groups)
        }
        "diagonal" => {
            let falls = fields.either("direction", ["falling", "rising"])?;
            add_houses(vec![(0..size).map(|row| row * size + if falls { row } else { size - 1 - row }).collect()])
        }
        unknown => return Err(format!("has the type {unknown:?}, which the checker does not know")),
    };
    match fields.unread.keys().next() {
        Some(name) => Err(format!("has the field {name:?}, which the checker does not know")),
        None if parts.iter().any(|part| part.distinct && once(&part.cells) != part.cells) => {
            Err("needs a cell to differ from itself".into())
        }
        None => Ok(parts),
    }
}

/// A part for each list, in which each digit and every later one are such that `holds`.
fn each(
    lists: impl IntoIterator<Item = impl AsRef<[usize]>>,
    size: usize,
    holds: impl Fn(i64, i64) -> bool + Copy + 'static,
) -> Vec<Group> {
    lists.into_iter().map(|cells| Group::pairs(cells.as_ref(), size, holds)).collect()
}

fn same(pairs: impl Iterator<Item = [usize; 2]>, size: usize) -> Vec<Group> {
    each(pairs.filter(|[a, b]| a != b), size, |a, b| a == b)
}

/// The cells without their second visits.
fn once(cells: &[usize]) -> Vec<usize> {
    (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at])).map(|at| cells[at]).collect()
}

fn mirrored(cells: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (0..cells.len() / 2).map(|at| [cells[at], cells[cells.len() - 1 - at]])
}

/// The pairs of cells, at most two rows apart, whose distances down and across are as wanted.
fn apart(size: usize, wanted: fn(usize, usize) -> bool) -> impl Iterator<Item = [usize; 2]> {
    let later = move |a: usize| (a + 1..size * size).take(2 * size + 1).map(move |b| [a, b]);
    (0..size * size).flat_map(later).filter(move |[a, b]| wanted(b / size - a / size, (b % size).abs_diff(a % size)))
}

/// Each cell of a set, with each of its side neighbours outside the set.
fn border(cells: &[usize], size: usize) -> impl Iterator<Item = [usize; 2]> {
    let is_beside = move |[a, b]: [usize; 2]| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    let near = move |&a: &usize| (a.saturating_sub(size)..size * size).take(2 * size + 1).map(move |b| [a, b]);
    cells.iter().flat_map(near).filter(move |&pair| is_beside(pair) && !cells.contains(&pair[1]))
}

/// Each digit is larger than the one before, so they all differ. If it is slow, they may also be equal.
fn thermo(cells: &[usize], slow: bool, size: usize) -> Vec<Group> {
    let mut parts = each(cells.windows(2), size, move |before, after| before < after || slow && before == after);
    if !slow {
        parts.push(Group::distinct(cells));
    }
    parts
}

/// The cells add up to the bulb, read as a decimal number.
fn arrow(bulb: &[usize], cells: &[usize]) -> Vec<Group> {
    let places = [-1000, -100, -10, -1].into_iter().skip(4 - bulb.len());
    Vec::from_iter(Group::sum(bulb.iter().copied().zip(places).chain(cells.iter().map(|&cell| (cell, 1))), 0))
}

/// The first shortest group goes to the front. If it is one cell, or there are over eight, it is set against each of
/// the others; if not, each is set against each later one.
fn equal_sums(mut groups: Vec<Vec<usize>>) -> Vec<Group> {
    let shortest = (0..groups.len()).min_by_key(|&index| groups[index].len()).unwrap_or(0);
    groups[..=shortest].rotate_right(1);
    let (groups, count) = (&groups, groups.len());
    let bases = if groups[0].len() == 1 || count > 8 { 1 } else { count };
    let terms = move |index: usize, factor| groups[index].iter().map(move |&cell| (cell, factor));
    let against =
        |base| (base + 1..count).filter_map(move |other| Group::sum(terms(other, 1).chain(terms(base, -1)), 0));
    (0..bases).flat_map(against).collect()
}

/// The two ends, which differ by `least` or more, with each other cell; and then with all of those, if there are several.
fn with_ends(cells: &[usize], least: i64, allows: fn(i64, i64, i64) -> bool) -> Vec<Group> {
    let (ends, rest) = ([cells[0], cells[cells.len() - 1]], &cells[1..cells.len() - 1]);
    let next = move |[low, high]: Memory, at, digit: i64| match at {
        0 => Some([digit, digit]),
        1 => ((digit - low).abs() >= least).then_some([low.min(digit), high.max(digit)]),
        _ => allows(low, digit, high).then_some([low, high]),
    };
    let groups = rest.chunks(1).chain((rest.len() > 1).then_some(rest));
    groups.map(|group| Group::scan(&[&ends, group].concat(), next, |_| true)).collect()
}

/// There are at most `period` classes, and any `period` cells in a row differ in class. So cells that are `period` apart
/// have the same class.
fn cycle_classes(
    cells: &[usize],
    period: usize,
    size: usize,
    class: impl Fn(i64) -> i64 + Copy + 'static,
) -> Vec<Group> {
    let mut parts = each(cells.windows(period.min(cells.len())), size, move |a, b| class(a) != class(b));
    let period_apart = (period..cells.len()).map(|at| [cells[at - period], cells[at]]).filter(|[a, b]| a != b);
    parts.extend(each(period_apart, size, move |a, b| class(a) == class(b)));
    parts
}

/// What a dot, an X or a V says of its two digits.
fn mark(kind: &str, value: i64) -> Result<impl Fn(i64, i64) -> bool + Copy + use<>, String> {
    let holds: fn(i64, i64, i64) -> bool = match kind {
        "difference" => |a, b, value| (a - b).abs() == value,
        "ratio" => |a, b, value| a == b * value || b == a * value,
        "xv" => |a, b, value| a + b == value,
        unknown => return Err(format!("is of {unknown:?}, which the checker does not know")),
    };
    Ok(move |a, b| holds(a, b, value))
}

/// Side neighbours do not fit the mark, unless they have one of its family: a dot of either colour, or a sum.
fn negative(of: &str, value: i64, grid: &Grid) -> Result<Vec<Group>, String> {
    let fits = mark(of, value)?;
    let family: &[&str] = if of == "xv" { &["xv"] } else { &["difference", "ratio"] };
    let is_mark =
        |other: &&Map<String, Value>| other.get("type").is_some_and(|kind| family.iter().any(|own| kind == own));
    let cells = |other: &Map<String, Value>| serde_json::from_value(other.get("cells")?.clone()).ok();
    let marked: std::collections::BTreeSet<[usize; 2]> =
        grid.constraints.iter().filter(is_mark).filter_map(cells).collect();
    let is_unmarked = |&[a, b]: &[usize; 2]| !marked.contains(&[a, b]) && !marked.contains(&[b, a]);
    let unmarked = apart(grid.size, |down, across| down + across == 1).filter(is_unmarked);
    Ok(each(unmarked, grid.size, move |a, b| !fits(a, b)))
}

/// Each listed digit is matched with a cell of its own. The memory has a bit for each that has been.
fn quadruple(cells: &[usize], digits: Vec<i64>) -> Result<Group, String> {
    let count = digits.len();
    if count > cells.len() || once(cells) != cells {
        return Err("needs a cell for each of its digits".into());
    }
    let next = move |[matched, _]: Memory, _, digit| {
        let index = (0..count).find(|&index| digits[index] == digit && matched >> index & 1 == 0);
        Some([matched | index.map_or(0, |index| 1 << index), 0])
    };
    Ok(Group::scan(cells, next, move |[matched, _]| matched.count_ones() as usize == count))
}

/// A cell's digit is the number of a place in its line if and only if that place holds the cell's own number.
fn indexer(cells: &[usize], of_columns: bool, size: usize) -> Vec<Group> {
    let parts = |&cell: &usize| {
        let (row, column) = (cell / size, cell % size);
        let own = if of_columns { column } else { row };
        (0..size).filter(move |&place| place != own).map(move |place| {
            let other = if of_columns { row * size + place } else { place * size + column };
            Group::pairs(&[cell, other], size, move |a, b| (a == place as i64 + 1) == (b == own as i64 + 1))
        })
    };
    cells.iter().flat_map(parts).collect()
}

/// Two of the digits are crusts, 1 or the top one, and those between them add up to the sum.
fn sandwich(cells: &[usize], sum: i64, top: i64) -> Group {
    let next = move |[crusts, filling]: Memory, _, digit| match digit == 1 || digit == top {
        true => (crusts == 0 || filling == sum).then_some([crusts + 1, filling]),
        false if crusts == 1 => (filling + digit <= sum).then_some([crusts, filling + digit]),
        false => Some([crusts, filling]),
    };
    Group::scan(cells, next, move |memory| memory == [2, sum])
}

/// The memory is how many digits are still to be added, and the sum so far.
fn x_sum(cells: &[usize], sum: i64) -> Group {
    let next = move |[wanted, so_far]: Memory, at, digit| {
        let [wanted, so_far] = match (at, wanted) {
            (0, _) => [digit - 1, digit],
            (_, 0) => [0, so_far],
            _ => [wanted - 1, so_far + digit],
        };
        (so_far == sum || so_far < sum && wanted > 0).then_some([wanted, so_far])
    };
    Group::scan(cells, next, move |[_, so_far]| so_far == sum)
}

/// The memory is the highest digit so far, and how many have been seen.
fn skyscraper(cells: &[usize], count: i64) -> Group {
    let next = move |[highest, seen]: Memory, _, digit: i64| {
        Some([highest.max(digit), seen + i64::from(digit > highest)]).filter(|&[_, seen]| seen <= count)
    };
    Group::scan(cells, next, move |[_, seen]| seen == count)
}
