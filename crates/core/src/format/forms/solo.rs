//! Game IDs of Simon Tatham's Solo: `3x3:clues`, then the regions for `j`, then the cages and their sums for `k`.

use crate::Budget;
use crate::format::ReadError;
use crate::format::json::LayoutCache;
use crate::format::word::Word;
use crate::grid::{Cage, Cell, Digit, MAX_SIZE, Puzzle, Rules, are_adjacent, cell_name};
use crate::language::Text;
use crate::search::{SolveOptions, Status, solve};
use crate::text;

/// The largest grid that Solo opens, and the largest killer.
const LARGEST: usize = 31;
const LARGEST_KILLER: usize = 9;

/// The most work spent on solving a killer to see which cages can be joined: about a second.
const SOLVING_WORK: u64 = 100_000_000;

/// What stands before the colon.
struct Parameters {
    rules: Rules,
    is_jigsaw: bool,
    is_killer: bool,
}

/// The number at the start of `text`, and the rest.
fn number(text: &[u8]) -> Option<(usize, &[u8])> {
    let (figures, rest) = text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    Some((str::from_utf8(figures).ok()?.parse::<u16>().ok()?.into(), rest))
}

impl Parameters {
    /// Such as `2x3`, `9jx` or `3x3kr2db`, whose last letters only tell Solo's generator what to make.
    fn parse(text: &[u8]) -> Option<Self> {
        let (tall, rest) = number(text)?;
        let (wide, flags) = match rest.strip_prefix(b"x").and_then(number) {
            Some(second) => second,
            None if rest.starts_with(b"j") => (1, rest),
            None => return None,
        };
        let size = tall * wide;
        if !(1..=MAX_SIZE).contains(&size) || !flags.iter().all(|flag| b"jkxrmadtbieu248".contains(flag)) {
            return None;
        }
        let is_jigsaw = wide == 1 || flags.contains(&b'j');
        let mut rules = Rules::classic(size);
        if !is_jigsaw {
            rules.box_shape = [tall, wide];
        }
        rules.diagonals = flags.contains(&b'x');
        Some(Self { rules, is_jigsaw, is_killer: flags.contains(&b'k') })
    }
}

/// The puzzle, if the word is of this form.
pub(crate) fn read(word: Word, layouts: &mut LayoutCache) -> Option<Result<Puzzle, ReadError>> {
    let colon = word.text.iter().take(20).position(|byte| b":#".contains(byte))?;
    let parameters = Parameters::parse(&word.text[..colon])?;
    let body = word.part(colon + 1..word.text.len());
    if word.text[colon] == b'#' {
        let message = text!("solo-seed");
        return Some(Err(word.error(colon, message)));
    }
    // `4x4:1..4…` is a label and a line.
    let is_plain = body.text.iter().all(|byte| b"0123456789.".contains(byte)) && body.text.len() != 1;
    (!is_plain && !body.text.contains(&b'.')).then(|| puzzle(parameters, body, layouts))
}

fn puzzle(parameters: Parameters, body: Word, layouts: &mut LayoutCache) -> Result<Puzzle, ReadError> {
    let Parameters { mut rules, is_jigsaw, is_killer } = parameters;
    let size = rules.size;
    let parts = body.split(b",");
    let expected = 1 + usize::from(is_jigsaw) + 2 * usize::from(is_killer);
    if parts.len() != expected {
        let message = text!("solo-parts", count = parts.len(), expected);
        return Err(body.error(0, message));
    }
    let givens: Vec<Digit> = read_numbers(parts[0], size, size)?.into_iter().map(|digit| digit as Digit).collect();
    if is_jigsaw {
        let regions = read_borders(parts[1], size)?;
        let count = regions.iter().max().map_or(0, |last| last + 1);
        if count > size {
            return Err(parts[1].error(0, text!("solo-regions", count, size)));
        }
        if regions == rows_as_regions(size) {
            rules.box_shape = [1, size];
        } else {
            rules.regions = Some(regions);
        }
        layouts.get(rules.clone()).map_err(|error| parts[1].fault(&error))?;
    }
    if is_killer {
        rules.cages = read_cages(parts[expected - 2], parts[expected - 1], size)?;
    }
    let layout = layouts.get(rules).map_err(|error| parts[expected - 1].fault(&error))?;
    Puzzle::new(layout, givens).map_err(|error| body.fault(&error))
}

fn read_cages(borders: Word, sums: Word, size: usize) -> Result<Vec<Cage>, ReadError> {
    let owners = read_borders(borders, size)?;
    let mut cages: Vec<Cage> = Vec::new();
    for (cell, (owner, sum)) in owners.into_iter().zip(read_numbers(sums, size, usize::from(u16::MAX))?).enumerate() {
        cages.resize_with(cages.len().max(owner + 1), || Cage { sum: 0, cells: Vec::new() });
        let cage = &mut cages[owner];
        cage.cells.push(cell);
        if sum != 0 {
            if cage.sum != 0 {
                return Err(sums.error(0, text!("solo-two-sums", cell = cell_name(cell, size))));
            }
            cage.sum = sum as u32;
        }
    }
    match cages.iter().find(|cage| cage.sum == 0) {
        Some(cage) => Err(sums.error(0, text!("solo-no-sum", cell = cell_name(cage.cells[0], size)))),
        None => Ok(cages),
    }
}

/// A number for each cell: `a` to `z` are runs of blanks, and `_` parts two numbers.
fn read_numbers(word: Word, size: usize, most: usize) -> Result<Vec<usize>, ReadError> {
    let mut numbers = Vec::new();
    let mut rest = word.text;
    let cells = size * size;
    while let [first, after @ ..] = rest {
        let index = word.text.len() - rest.len();
        rest = match (first, number(rest)) {
            (b'_', _) => after,
            (b'a'..=b'z', _) => {
                numbers.resize(numbers.len() + usize::from(first - b'a') + 1, 0);
                after
            }
            (_, Some((value, after))) if (1..=most).contains(&value) => {
                numbers.push(value);
                after
            }
            (b'0'..=b'9', _) => return Err(word.error(index, text!("solo-bad-number", most))),
            _ => return Err(stray(word, index)),
        };
        if numbers.len() > cells {
            return Err(word.error(index, text!("solo-too-long", cells, size)));
        }
    }
    if numbers.len() < cells {
        let message = text!("solo-too-short", count = numbers.len(), size, cells);
        return Err(word.error(word.text.len(), message));
    }
    Ok(numbers)
}

fn stray(word: Word, index: usize) -> ReadError {
    word.error(index, text!("solo-stray", found = word.part(index..index + 1).shown()))
}

/// The pairs of neighbours in Solo's order: side by side, row by row, and then one above the other, column by column.
fn neighbours(size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let steps = move || (0..size).flat_map(move |line| (0..size - 1).map(move |step| (line, step)));
    let across = steps().map(move |(row, column)| (row * size + column, row * size + column + 1));
    across.chain(steps().map(move |(column, row)| (row * size + column, (row + 1) * size + column)))
}

/// Each cell's piece, numbered in order of appearance, given whether each pair of neighbours is joined.
fn pieces(size: usize, are_joined: &[bool]) -> Vec<usize> {
    let mut parents: Vec<Cell> = (0..size * size).collect();
    let root = |parents: &[Cell], cell: Cell| {
        std::iter::successors(Some(cell), |&at| Some(parents[at]).filter(|&up| up != at)).last()
    };
    for ((a, b), _) in neighbours(size).zip(are_joined).filter(|(_, is_joined)| **is_joined) {
        let (a, b) = (root(&parents, a).unwrap_or(a), root(&parents, b).unwrap_or(b));
        parents[a.max(b)] = a.min(b);
    }
    // A parent is never later than its child, so it is numbered first.
    let (mut pieces, mut count) = (Vec::new(), 0);
    for (cell, &parent) in parents.iter().enumerate() {
        pieces.push(if parent == cell { count } else { pieces[parent] });
        count += usize::from(parent == cell);
    }
    pieces
}

/// Each cell's piece, where neighbours with one label are joined.
pub(crate) fn pieces_of<T: PartialEq>(labels: &[T], size: usize) -> Vec<usize> {
    pieces(size, &neighbours(size).map(|(a, b)| labels[a] == labels[b]).collect::<Vec<_>>())
}

/// `_` and `a` to `y` are 0 to 25 joined pairs and then a border. One more border ends the list. `z` is a run with no
/// border: Solo reads it as 26 pairs but writes it for 25, and the total tells which was meant.
fn read_borders(word: Word, size: usize) -> Result<Vec<usize>, ReadError> {
    if let Some(index) = word.text.iter().position(|byte| !matches!(byte, b'_' | b'a'..=b'z')) {
        return Err(stray(word, index));
    }
    let pairs = 2 * size * (size - 1);
    let expand = |longest: u8| {
        let mut are_joined = Vec::new();
        for &byte in word.text.iter().take(pairs + 2) {
            are_joined.resize(are_joined.len() + usize::from(byte.saturating_sub(b'a' - 1).min(longest)), true);
            if byte != b'z' {
                are_joined.push(false);
            }
        }
        are_joined
    };
    let are_joined = Some(expand(26)).filter(|list| list.len() <= pairs + 1).unwrap_or_else(|| expand(25));
    if are_joined.len() != pairs + 1 {
        return Err(word.error(0, text!("solo-borders", too_many = are_joined.len() > pairs, size)));
    }
    Ok(pieces(size, &are_joined))
}

fn rows_as_regions(size: usize) -> Vec<usize> {
    (0..size * size).map(|cell| cell / size).collect()
}

fn write_numbers(numbers: &[usize]) -> String {
    let mut text = String::new();
    for run in numbers.chunk_by(|&a, &b| a == 0 && b == 0) {
        if run[0] == 0 {
            text.extend(run.chunks(26).map(|blanks| char::from(b'a' + blanks.len() as u8 - 1)));
        } else {
            text.extend(text.ends_with(|last: char| last.is_ascii_digit()).then_some('_'));
            text += &run[0].to_string();
        }
    }
    text
}

/// The borders between `count` groups, if each group is in one piece.
fn write_borders(groups: &[usize], count: usize, size: usize) -> Option<String> {
    let are_joined: Vec<bool> = neighbours(size).map(|(a, b)| groups[a] == groups[b]).collect();
    let mut text = String::new();
    for run in are_joined.split(|is_joined| !is_joined) {
        text.extend(std::iter::repeat_n('z', run.len() / 26));
        text.push(if run.len() % 26 == 0 { '_' } else { char::from(b'a' + (run.len() % 26) as u8 - 1) });
    }
    (pieces(size, &are_joined).into_iter().max() == Some(count - 1)).then_some(text)
}

fn write_cages(cages: &[Cage], size: usize) -> Option<String> {
    let (mut owners, mut sums) = (vec![None; size * size], vec![0; size * size]);
    for (index, cage) in cages.iter().enumerate() {
        cage.cells.iter().for_each(|&cell| owners[cell] = Some(index));
        sums[*cage.cells.iter().min()?] = cage.sum as usize;
    }
    let owners: Vec<usize> = owners.into_iter().collect::<Option<_>>()?;
    Some(format!(",{},{}", write_borders(&owners, cages.len(), size)?, write_numbers(&sums)))
}

/// Solo has no cage of one cell, so each becomes a clue inside a neighbouring cage. That adds the rule that the digit
/// differs from the cage's others, which must cost no solution.
fn without_lone_cages(puzzle: &Puzzle) -> Option<(Vec<Digit>, Vec<Cage>)> {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let (mut givens, mut cages) = (puzzle.givens().to_vec(), layout.rules().cages.clone());
    let mut solution = None;
    while let Some(index) = cages.iter().position(|cage| cage.cells.len() == 1) {
        let Cage { sum, cells } = cages.remove(index);
        let (cell, digit) = (cells[0], sum as Digit);
        if givens[cell] != 0 && givens[cell] != digit {
            return None;
        }
        givens[cell] = digit;
        let solution = solution.get_or_insert_with(|| {
            let mut outcome =
                solve(&puzzle.without_progress(), &SolveOptions::default(), &mut Budget::of_work(SOLVING_WORK));
            outcome.solutions.pop().filter(|_| outcome.status == Status::Unique)
        });
        let touches = |&other: &Cell| are_adjacent(cell, other, size);
        let differs = |other: &Cell| {
            layout.peers(cell).contains(other) || solution.as_ref().is_some_and(|only| only[*other] != digit)
        };
        let hosts = cages.iter_mut().filter(|cage| cage.cells.iter().any(touches) && cage.cells.iter().all(differs));
        let host = hosts.min_by_key(|cage| cage.cells.len())?;
        host.cells.push(cell);
        host.sum += sum;
    }
    Some((givens, cages))
}

/// The game ID, or why Solo would not open it.
pub(crate) fn write(puzzle: &Puzzle) -> Result<String, Text> {
    let (rules, size) = (puzzle.layout().rules(), puzzle.size());
    if !(2..=LARGEST).contains(&size) {
        return Err(text!("write-solo-size"));
    } else if !rules.cages.is_empty() && size > LARGEST_KILLER {
        return Err(text!("write-solo-killer-size"));
    } else if rules.diagonals && size < 4 {
        return Err(text!("write-solo-diagonals"));
    }
    let broken_cages = || text!("write-solo-cages");
    let caged: usize = rules.cages.iter().map(|cage| cage.cells.len()).sum();
    if caged != 0 && caged != size * size {
        return Err(broken_cages());
    }
    let (givens, cages) = without_lone_cages(puzzle).ok_or_else(|| text!("write-solo-lone-cage"))?;
    let [tall, wide] = rules.box_shape;
    let regions = rules.regions.clone().or_else(|| (tall == 1 || wide == 1).then(|| rows_as_regions(size)));
    let mut id = if regions.is_some() { format!("{size}j") } else { format!("{tall}x{wide}") };
    if rules.diagonals {
        id.push('x');
    }
    if !rules.cages.is_empty() {
        id.push('k');
    }
    id.push(':');
    id += &write_numbers(&givens.iter().map(|&digit| usize::from(digit)).collect::<Vec<_>>());
    if let Some(regions) = regions {
        id += ",";
        id += &write_borders(&regions, size, size).ok_or_else(|| text!("write-solo-regions"))?;
    }
    if !rules.cages.is_empty() {
        id += &write_cages(&cages, size).ok_or_else(broken_cages)?;
    }
    Ok(id + "\n")
}
