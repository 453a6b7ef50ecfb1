//! Our notation: a puzzle with all its rules on one line, for people to type and read.
//!
//! ```text
//! sudoku2 6x6; givens r1c1=4 r3c2=1; thermo r2c1-r2c3 r3c4; arrow r5c2 r5c3 bulb=r5c1; anti-king
//! ```
//!
//! It has no row of digits, which a reader that knew no constraints would take for the whole puzzle.

use crate::format::ReadError;
use crate::format::raw::RawPuzzle;
use crate::format::word::{Word, indent};
use crate::grid::{Argument, CATALOGUE, Cage, Cell, Constraint, Holds, MAX_SIZE, Puzzle, Rules, cell_name, moved};
use crate::text;

const MARK: &str = "sudoku2";

/// The most cells in one list, so that short ranges cannot stand for a vast one.
const MOST_CELLS: usize = MAX_SIZE * MAX_SIZE;

/// The puzzle, if the line is of this form.
pub(crate) fn read(line: Word) -> Option<Result<RawPuzzle, ReadError>> {
    let start = indent(line.text);
    let is_marked = line.text[start..].get(..=MARK.len()).is_some_and(|head| head.eq_ignore_ascii_case(b"sudoku2 "));
    is_marked.then(|| clauses(line.part(start + MARK.len()..line.text.len())))
}

/// The two sides of the first `sign`.
fn split_once(word: Word<'_>, sign: u8) -> Option<[Word<'_>; 2]> {
    let at = word.text.iter().position(|byte| byte.eq_ignore_ascii_case(&sign))?;
    Some([word.part(0..at), word.part(at + 1..word.text.len())])
}

fn text(word: Word) -> String {
    String::from_utf8_lossy(word.text).to_ascii_lowercase()
}

fn number<T: std::str::FromStr>(word: Word) -> Result<T, ReadError> {
    text(word).parse().map_err(|_| word.error(0, text!("notation-bad-number", found = word.shown())))
}

/// Such as `2x3`.
fn shape(words: &[Word], at: Word) -> Result<[usize; 2], ReadError> {
    let sides = words.first().filter(|_| words.len() == 1).and_then(|&word| split_once(word, b'x'));
    let [tall, wide] = sides.ok_or_else(|| at.error(0, text!("notation-bad-shape")))?;
    Ok([number(tall)?, number(wide)?])
}

fn cell(word: Word, size: usize) -> Result<Cell, ReadError> {
    let lines = split_once(word, b'r')
        .filter(|[before, _]| before.text.is_empty())
        .and_then(|[_, rest]| split_once(rest, b'c'));
    match lines.map(|lines| lines.map(number::<usize>)) {
        Some([Ok(row @ 1..), Ok(column @ 1..)]) if row.max(column) <= size => Ok((row - 1) * size + column - 1),
        Some([Ok(_), Ok(_)]) => Err(word.error(0, text!("notation-off-grid", found = word.shown(), size))),
        _ => Err(word.error(0, text!("notation-bad-cell", found = word.shown()))),
    }
}

/// The cells from one to another along a row, a column or a diagonal.
fn run(from: Cell, to: Cell, size: usize) -> Option<Vec<Cell>> {
    let [down, right] =
        [(to / size, from / size), (to % size, from % size)].map(|(to, from)| to as isize - from as isize);
    let (length, step) = (down.abs().max(right.abs()), [down.signum(), right.signum()]);
    let cells = std::iter::successors(Some(from), |&cell| moved(cell, step, size)).take(length as usize + 1);
    Some(cells.collect()).filter(|cells: &Vec<Cell>| cells.last() == Some(&to))
}

fn cells(words: &[Word], size: usize) -> Result<Vec<Cell>, ReadError> {
    let mut all = Vec::new();
    for word in words.iter().flat_map(|&word| word.split(b",")) {
        let [from, to] = split_once(word, b'-').unwrap_or([word; 2]);
        let bent = || word.error(0, text!("notation-bent-run", found = word.shown()));
        all.extend(run(cell(from, size)?, cell(to, size)?, size).ok_or_else(bent)?);
        if all.len() > MOST_CELLS {
            return Err(word.error(0, text!("notation-too-many-cells")));
        }
    }
    Ok(all)
}

/// What a kind's field holds, if some kind of this type has the field.
fn holds(constraint: &Constraint, field: &str) -> Option<Holds> {
    let fields = CATALOGUE.iter().filter(|kind| kind.json_type() == constraint.kind).flat_map(|kind| kind.fields);
    fields.filter(|own| own.id == field).map(|own| own.holds).next()
}

fn constraint(name: Word, words: &[Word], size: usize) -> Result<Constraint, ReadError> {
    let (fields, listed): (Vec<Word>, Vec<Word>) = words.iter().partition(|word| word.text.contains(&b'='));
    let mut constraint = Constraint::new(&text(name), cells(&listed, size)?);
    for [field, value] in fields.into_iter().filter_map(|word| split_once(word, b'=')) {
        let argument = match (holds(&constraint, &text(field)), text(value).as_str()) {
            (Some(Holds::Head | Holds::Copy), _) => cells(&[value], size)?.into(),
            (Some(Holds::Digits), _) => {
                value.split(b",").into_iter().map(number).collect::<Result<Vec<_>, _>>()?.into()
            }
            (Some(Holds::Setting(_) | Holds::Clue(_)), _) => number::<u32>(value)?.into(),
            (None, flag @ ("true" | "false")) => Argument::Flag(flag == "true"),
            (None, word) => word.into(),
        };
        if constraint.fields.insert(text(field), argument).is_some() {
            return Err(field.error(0, text!("notation-twice", found = field.shown())));
        }
    }
    Ok(constraint)
}

fn clauses(body: Word) -> Result<RawPuzzle, ReadError> {
    let mut clauses = body.split(b";").into_iter().map(|clause| clause.split(b" \t"));
    let [size, side] = shape(&clauses.next().unwrap_or_default(), body)?;
    if size != side || !(1..=MAX_SIZE).contains(&size) {
        return Err(body.error(1, text!("notation-bad-size", limit = MAX_SIZE)));
    }
    let mut rules = Rules::classic(size);
    let mut givens = vec![0; size * size];
    let mut regions = Vec::new();
    for words in clauses {
        let Some((&name, rest)) = words.split_first() else { continue };
        match (text(name).as_str(), rest) {
            ("box", _) => rules.box_shape = shape(rest, name)?,
            ("diagonals", []) => rules.diagonals = true,
            ("windows", []) => rules.windows = true,
            ("region", _) => regions.push((name, cells(rest, size)?)),
            ("givens", _) => rest.iter().try_for_each(|&word| read_given(word, &mut givens, size))?,
            ("cage", _) => rules.cages.push(cage(name, rest, size)?),
            _ => rules.constraints.push(constraint(name, rest, size)?),
        }
    }
    if !regions.is_empty() {
        rules.regions = Some(labels(&regions, size)?);
    }
    Ok(RawPuzzle { rules: Some(rules), givens, ..RawPuzzle::default() })
}

fn cage(name: Word, words: &[Word], size: usize) -> Result<Cage, ReadError> {
    let sum = words.last().and_then(|&last| split_once(last, b'=')).filter(|&[field, _]| text(field) == "sum");
    let [_, sum] = sum.ok_or_else(|| name.error(0, text!("notation-no-sum")))?;
    Ok(Cage { sum: number(sum)?, cells: cells(&words[..words.len() - 1], size)? })
}

fn read_given(word: Word, givens: &mut [u8], size: usize) -> Result<(), ReadError> {
    let [place, digit] = split_once(word, b'=').ok_or_else(|| word.error(0, text!("notation-bad-given")))?;
    match std::mem::replace(&mut givens[cell(place, size)?], number(digit)?) {
        0 => Ok(()),
        _ => Err(place.error(0, text!("notation-twice", found = place.shown()))),
    }
}

/// Each cell's region.
fn labels(regions: &[(Word, Vec<Cell>)], size: usize) -> Result<Vec<usize>, ReadError> {
    let mut labels = vec![None; size * size];
    for (index, (at, cells)) in regions.iter().enumerate() {
        if let Some(&cell) = cells.iter().find(|&&cell| labels[cell].replace(index).is_some()) {
            return Err(at.error(0, text!("notation-two-regions", cell = cell_name(cell, size))));
        }
    }
    let lacking = |cell| regions[0].0.error(0, text!("notation-no-region", cell = cell_name(cell, size)));
    labels.into_iter().enumerate().map(|(cell, label)| label.ok_or_else(|| lacking(cell))).collect()
}

/// With each straight run of three or more as a range.
fn listed(mut cells: &[Cell], size: usize, separator: &str) -> String {
    let mut words = Vec::new();
    while let Some(&first) = cells.first() {
        let is_run = |&end: &usize| run(first, cells[end], size).is_some_and(|run| run == cells[..=end]);
        let end = (1..cells.len()).take_while(is_run).last().filter(|&end| end > 1).unwrap_or(0);
        let last = (end > 0).then(|| format!("-{}", cell_name(cells[end], size)));
        words.push(cell_name(first, size) + &last.unwrap_or_default());
        cells = &cells[end + 1..];
    }
    words.join(separator)
}

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let (rules, size) = (puzzle.layout().rules(), puzzle.size());
    let mut clauses = vec![format!("{MARK} {size}x{size}")];
    let [tall, wide] = rules.box_shape;
    if rules.box_shape != Rules::classic(size).box_shape {
        clauses.push(format!("box {tall}x{wide}"));
    }
    let givens = puzzle.givens().iter().enumerate().filter(|(_, digit)| **digit != 0);
    let givens = Vec::from_iter(givens.map(|(cell, digit)| format!("{}={digit}", cell_name(cell, size))));
    if !givens.is_empty() {
        clauses.push(format!("givens {}", givens.join(" ")));
    }
    if rules.diagonals {
        clauses.push("diagonals".into());
    }
    if rules.windows {
        clauses.push("windows".into());
    }
    if let Some(labels) = &rules.regions {
        for region in 0..size {
            let cells = Vec::from_iter((0..size * size).filter(|&cell| labels[cell] == region));
            clauses.push(format!("region {}", listed(&cells, size, " ")));
        }
    }
    clauses.extend(rules.cages.iter().map(|cage| format!("cage {} sum={}", listed(&cage.cells, size, " "), cage.sum)));
    for constraint in &rules.constraints {
        let field = |(name, argument): (&String, &Argument)| match argument {
            Argument::List(digits) if matches!(holds(constraint, name), Some(Holds::Digits)) => {
                format!(" {name}={}", Vec::from_iter(digits.iter().map(usize::to_string)).join(","))
            }
            Argument::List(cells) => format!(" {name}={}", listed(cells, size, ",")),
            Argument::Flag(flag) => format!(" {name}={flag}"),
            Argument::Number(number) => format!(" {name}={number}"),
            Argument::Word(word) => format!(" {name}={word}"),
        };
        let head = format!("{} {}", constraint.kind, listed(&constraint.cells, size, " "));
        clauses.push(head.trim_end().to_owned() + &String::from_iter(constraint.fields.iter().map(field)));
    }
    clauses.join("; ")
}
