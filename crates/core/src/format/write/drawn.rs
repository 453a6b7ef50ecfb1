//! The forms that show the cells as they stand: a line, rows, a frame, or a spreadsheet.

use crate::format::Format;
use crate::format::symbols::Alphabet;
use crate::grid::{Digit, Puzzle};

/// The symbols of `digits` in one of those forms. Numbers above 9 stand apart, and other cells touch where they can.
pub(super) fn digits(puzzle: &Puzzle, digits: &[Digit], format: Format) -> String {
    let size = puzzle.size();
    let are_numbers = size > 9 && puzzle.symbols().is_none();
    let blank = if format == Format::Csv && size > 1 { "" } else { "." };
    let is_padded = are_numbers && matches!(format, Format::Rows | Format::Grid);
    let text = |digit: Digit| {
        let symbol = if digit > 0 { puzzle.symbol(digit) } else { blank.to_owned() };
        if is_padded && symbol.len() == 1 { format!(" {symbol}") } else { symbol }
    };
    let texts: Vec<String> = (0..=size as Digit).map(text).collect();
    let cell = |&digit: &Digit| texts.get(usize::from(digit)).unwrap_or(&texts[0]).as_str();
    let mut cells: Vec<&str> = digits.iter().map(cell).collect();
    // An empty first column could pass for a sheet's margin.
    if cells.iter().step_by(size).all(|cell| cell.is_empty())
        && let Some(corner) = cells.first_mut()
    {
        *corner = ".";
    }
    let gap = match format {
        Format::Grid => return framed(puzzle, &cells),
        Format::Csv => ",",
        _ if are_numbers => " ",
        _ => "",
    };
    let width = if format == Format::Line { cells.len().max(1) } else { size };
    cells.chunks(width).map(|row| row.join(gap) + "\n").collect()
}

/// Pencil marks in a frame. An entry is `+7`, and a lone candidate `(7)`, so that neither is taken for a clue.
pub(super) fn pencil_marks(puzzle: &Puzzle) -> String {
    let gap = if puzzle.size() > 9 && puzzle.symbols().is_none() { "/" } else { "" };
    let candidates = puzzle.shown_candidates();
    let group = |cell: usize| {
        let marks: Vec<String> = candidates[cell].iter().map(|digit| puzzle.symbol(digit)).collect();
        match (puzzle.givens()[cell], puzzle.digit(cell)) {
            (_, 0) if marks.len() < 2 => format!("({})", marks.concat()),
            (_, 0) => marks.join(gap),
            (0, entry) => format!("+{}", puzzle.symbol(entry)),
            (given, _) => puzzle.symbol(given),
        }
    };
    let groups: Vec<String> = (0..candidates.len()).map(group).collect();
    framed(puzzle, &groups.iter().map(String::as_str).collect::<Vec<_>>())
}

/// A place for each candidate of each cell. `alphabet` has a symbol for each digit.
pub(super) fn sukaku(puzzle: &Puzzle, alphabet: &Alphabet) -> String {
    let mut text = String::new();
    for cell in 0..puzzle.givens().len() {
        let digits = puzzle.allowed_in(cell);
        text.extend(
            alphabet.symbols.iter().zip(1..).map(|(&symbol, digit)| if digits.contains(digit) { symbol } else { '.' }),
        );
    }
    text + "\n"
}

/// The boxes that a frame can show. A jigsaw or a Latin square has only its outline.
pub(super) fn framed_boxes(puzzle: &Puzzle) -> Option<[usize; 2]> {
    let rules = puzzle.layout().rules();
    (rules.regions.is_none() && !rules.box_shape.contains(&1)).then_some(rules.box_shape)
}

fn framed(puzzle: &Puzzle, cells: &[&str]) -> String {
    let size = puzzle.size();
    let [tall, wide] = framed_boxes(puzzle).unwrap_or([size, size]);
    let length = |cell: &&str| cell.chars().count();
    let widest = |column: usize| cells.iter().skip(column).step_by(size).map(length).max().unwrap_or(1);
    let widths: Vec<usize> = (0..size).map(widest).collect();
    let mut rule = "+".to_owned();
    for stack in widths.chunks(wide) {
        rule += &"-".repeat(stack.iter().sum::<usize>() + stack.len() + 1);
        rule += "+";
    }
    rule += "\n";
    let mut text = String::new();
    for (index, row) in cells.chunks(size).enumerate() {
        if index % tall == 0 {
            text += &rule;
        }
        for (column, cell) in row.iter().enumerate() {
            if column % wide == 0 {
                text += "| ";
            }
            text += cell;
            text.extend(std::iter::repeat_n(' ', widths[column] - length(cell) + 1));
        }
        text += "|\n";
    }
    text + &rule
}
