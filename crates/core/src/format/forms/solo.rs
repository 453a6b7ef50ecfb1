//! Game IDs of Simon Tatham's Solo: `3x3:clues`, then the regions for `j`, then the cages and their sums for `k`.

use crate::format::read::line::{Word, spans};
use crate::format::read::options::Context;
use crate::format::{Format, Found, ReadError};
use crate::grid::{Cage, Cell, Digit, MAX_SIZE, Puzzle, Rules, cell_name};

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
        rules.box_shape = if is_jigsaw { rules.box_shape } else { [tall, wide] };
        rules.diagonals = flags.contains(&b'x');
        Some(Self { rules, is_jigsaw, is_killer: flags.contains(&b'k') })
    }
}

/// The puzzle, if the word is of this form.
pub(crate) fn read(word: Word, context: &mut Context) -> Option<Result<Found, ReadError>> {
    let colon = word.text.iter().take(20).position(|byte| b":#".contains(byte))?;
    let parameters = Parameters::parse(&word.text[..colon])?;
    let body = word.part(colon + 1..word.text.len());
    if word.text[colon] == b'#' {
        let message = "this is a random seed, which only Solo can expand; copy the game ID, which has a colon, instead";
        return Some(Err(word.error(colon, message)));
    }
    // `4x4:1..4…` is a label and a line.
    let is_plain = body.text.iter().all(|byte| b"0123456789.".contains(byte)) && body.text.len() != 1;
    (!is_plain && !body.text.contains(&b'.')).then(|| puzzle(parameters, body, context))
}

fn puzzle(parameters: Parameters, body: Word, context: &mut Context) -> Result<Found, ReadError> {
    let Parameters { mut rules, is_jigsaw, is_killer } = parameters;
    let size = rules.size;
    let parts: Vec<Word> = spans(body.text, &|byte| byte == b',').into_iter().map(|span| body.part(span)).collect();
    let expected = 1 + usize::from(is_jigsaw) + 2 * usize::from(is_killer);
    if parts.len() != expected {
        let message = format!("the game ID has {} parts between commas, but its kind needs {expected}", parts.len());
        return Err(body.error(0, message));
    }
    let givens: Vec<Digit> = read_numbers(parts[0], size, size)?.into_iter().map(|digit| digit as Digit).collect();
    if is_jigsaw {
        let regions = read_borders(parts[1], size)?;
        let count = regions.iter().max().map_or(0, |last| last + 1);
        if count > size {
            return Err(parts[1].error(0, format!("the borders make {count} regions, but the grid needs {size}")));
        }
        if regions == rows_as_regions(size) {
            rules.box_shape = [1, size];
        } else {
            rules.regions = Some(regions);
        }
        context.layout(rules.clone(), parts[1])?;
    }
    if is_killer {
        rules.cages = read_cages(parts[expected - 2], parts[expected - 1], size)?;
    }
    let puzzle =
        Puzzle::new(context.layout(rules, parts[expected - 1])?, givens).map_err(|error| body.fault(&error))?;
    Ok(Found { puzzle, format: Format::Solo, line: body.line, notes: Vec::new() })
}

fn read_cages(borders: Word, sums: Word, size: usize) -> Result<Vec<Cage>, ReadError> {
    let owners = read_borders(borders, size)?;
    let mut cages: Vec<Cage> = Vec::new();
    for (cell, (owner, sum)) in owners.into_iter().zip(read_numbers(sums, size, usize::from(u16::MAX))?).enumerate() {
        cages.resize_with(cages.len().max(owner + 1), || Cage { sum: 0, cells: Vec::new() });
        let cage = &mut cages[owner];
        cage.cells.push(cell);
        if sum != 0 && std::mem::replace(&mut cage.sum, sum as u32) != 0 {
            return Err(sums.error(0, format!("the cage at {} has two sums", cell_name(cell, size))));
        }
    }
    match cages.iter().find(|cage| cage.sum == 0) {
        Some(cage) => Err(sums.error(0, format!("the cage at {} has no sum", cell_name(cage.cells[0], size)))),
        None => Ok(cages),
    }
}

/// A number for each cell: `a` to `z` are runs of blanks, and `_` parts two numbers.
fn read_numbers(word: Word, size: usize, most: usize) -> Result<Vec<usize>, ReadError> {
    let (mut numbers, mut rest, cells) = (Vec::new(), word.text, size * size);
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
            (b'0'..=b'9', _) => return Err(word.error(index, format!("this number must be from 1 to {most}"))),
            _ => return Err(stray(word, index)),
        };
        if numbers.len() > cells {
            return Err(
                word.error(index, format!("the game ID goes on past the {cells} cells of a {size}x{size} grid"))
            );
        }
    }
    if numbers.len() < cells {
        let message = format!("the game ID has {} cells, but a {size}x{size} grid has {cells}", numbers.len());
        return Err(word.error(word.text.len(), message));
    }
    Ok(numbers)
}

fn stray(word: Word, index: usize) -> ReadError {
    word.error(index, format!("{} has no meaning in a game ID", word.part(index..index + 1).shown()))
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

/// `_` and `a` to `y` are 0 to 25 joined pairs and then a border; `z` is 25 with none. One more border ends the list.
fn read_borders(word: Word, size: usize) -> Result<Vec<usize>, ReadError> {
    let (mut are_joined, pairs) = (Vec::new(), 2 * size * (size - 1));
    for (index, &byte) in word.text.iter().enumerate().take(pairs + 2) {
        let run = match byte {
            b'_' => 0,
            b'a'..=b'z' => (byte - b'a' + 1).min(25),
            _ => return Err(stray(word, index)),
        };
        are_joined.resize(are_joined.len() + usize::from(run), true);
        are_joined.extend((byte != b'z').then_some(false));
    }
    if are_joined.len() != pairs + 1 {
        let amount = if are_joined.len() > pairs { "many" } else { "few" };
        return Err(word.error(0, format!("this part has too {amount} borders for a {size}x{size} grid")));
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
        let full = run.len().saturating_sub(1) / 25;
        text.extend(std::iter::repeat_n('z', full));
        text.push(if run.is_empty() { '_' } else { char::from(b'a' + (run.len() - full * 25) as u8 - 1) });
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

/// The game ID, or why Solo's form cannot hold the puzzle's regions or cages.
pub(crate) fn write(puzzle: &Puzzle) -> Result<String, &'static str> {
    let (rules, size) = (puzzle.layout().rules(), puzzle.size());
    let [tall, wide] = rules.box_shape;
    let regions = rules.regions.clone().or_else(|| (tall == 1 || wide == 1).then(|| rows_as_regions(size)));
    let mut id = if regions.is_some() { format!("{size}j") } else { format!("{tall}x{wide}") };
    id.extend(
        [(rules.diagonals, 'x'), (!rules.cages.is_empty(), 'k'), (true, ':')]
            .iter()
            .filter_map(|&(is_on, flag)| is_on.then_some(flag)),
    );
    id += &write_numbers(&puzzle.givens().iter().map(|&digit| usize::from(digit)).collect::<Vec<_>>());
    if let Some(regions) = regions {
        id += ",";
        id += &write_borders(&regions, size, size).ok_or("a Solo game ID needs each region in one piece")?;
    }
    if !rules.cages.is_empty() {
        id += &write_cages(&rules.cages, size)
            .ok_or("a Solo game ID needs cages that cover the grid, each in one piece")?;
    }
    Ok(id + "\n")
}
