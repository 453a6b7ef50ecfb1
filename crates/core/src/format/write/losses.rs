//! What a form cannot hold of a puzzle.

use super::drawn::framed_boxes;
use crate::format::forms::setters;
use crate::format::symbols::{Alphabet, SymbolCounts};
use crate::format::{Format, boxes};
use crate::grid::{Digit, Digits, Puzzle};
use crate::language::Text;
use crate::text;

/// A sentence for each thing that would not come back from `format`.
pub(super) fn of(puzzle: &Puzzle, format: Format) -> Vec<Text> {
    use Format::{
        Csv, Grid, Hodoku, Json, Line, Link, Notation, Opensudoku, PencilMarks, Rows, Sdk, Solo, Sudokuwiki, Sukaku,
    };
    let rules = puzzle.layout().rules();
    if matches!(format, Json | Link) {
        return Vec::new();
    } else if format.is_link() {
        return setters::losses(puzzle).iter().map(|loss| text!("loss-of-link", format = format.id(), loss)).collect();
    }
    let (is_solo, holds_shapes) = (format == Solo, matches!(format, Solo | Notation));
    let shows_symbols = matches!(format, Line | Rows | Grid | PencilMarks | Csv | Sdk | Sukaku);
    let holds_rules = format == Notation;
    let holds_title = shows_symbols && format != Sukaku || matches!(format, Opensudoku | Notation);
    let holds_entries = matches!(format, PencilMarks | Sdk | Hodoku | Sudokuwiki | Sukaku);
    // Candidates that only follow from the digits are no loss.
    let open = if puzzle.candidates().is_some() { puzzle.open_candidates() } else { Vec::new() };
    let empty_cells = || (0..open.len()).filter(|&cell| puzzle.digit(cell) == 0);
    let any_marks = |is: &dyn Fn(Digits, Digits) -> bool| {
        puzzle.candidates().is_some_and(|marks| empty_cells().any(|cell| is(marks[cell], open[cell])))
    };
    let holds_marks = matches!(format, PencilMarks | Hodoku | Sudokuwiki | Sukaku);
    let dropped = [
        (rules.diagonals && !holds_shapes && format != Sudokuwiki, "diagonals"),
        (rules.windows && !holds_rules, "windows"),
        (rules.regions.is_some() && !holds_shapes, "regions"),
        (!rules.cages.is_empty() && !holds_shapes, "cages"),
        (is_solo && rules.cages.iter().any(|cage| cage.cells.len() == 1), "lone-cages"),
        (!rules.constraints.is_empty() && !holds_rules, "constraints"),
        (puzzle.has_unknown_rules(), "extras"),
        (puzzle.extras().is_some_and(|extras| !extras.author.is_empty()), "author"),
        (puzzle.entries().is_some() && !holds_entries, "entries"),
        (!holds_marks && any_marks(&|marks, open| marks != open), "candidates"),
        (puzzle.notes().is_some(), "notes"),
        (format == Hodoku && any_marks(&|marks, open| !(marks - open).is_empty()), "ruled-out-candidates"),
        (format == Sudokuwiki && any_marks(&|marks, _| marks.is_empty()), "empty-candidates"),
        (format == Sukaku && puzzle.entries().is_some(), "entry-or-clue"),
        (format == Sukaku && (rules.size == 1 || any_marks(&|marks, _| marks.len() == 1)), "candidate-or-clue"),
        (puzzle.title().is_some() && !holds_title, "title"),
        (holds_title && puzzle.title().is_some_and(|title| one_line(title) != title), "title-spacing"),
        (puzzle.symbols().is_some() && !shows_symbols, "symbols"),
    ];
    let mut losses = Vec::new();
    let mut lose = |what: Text| losses.push(text!("loss", format = format.id(), what));
    dropped.iter().filter(|(is_dropped, _)| *is_dropped).for_each(|(_, part)| lose(text!("loss-part", part)));
    let [tall, wide] = rules.box_shape;
    let is_framed = matches!(format, Grid | PencilMarks) && framed_boxes(puzzle).is_some();
    let lone = |cell: usize| puzzle.candidates().and_then(|marks| marks[cell].single()).unwrap_or(0);
    let clue = |cell: usize| if format == Sukaku { puzzle.digit(cell) | lone(cell) } else { puzzle.givens()[cell] };
    let clues: Vec<Digit> = (0..puzzle.givens().len()).map(clue).collect();
    let (read_back, _) = boxes::choose(&clues, rules.size);
    let is_same = read_back == rules.box_shape || read_back.contains(&1);
    if !holds_shapes && !is_framed && rules.regions.is_none() && !is_same {
        lose(text!("loss-box-shape", tall, wide));
    }
    if let Some(symbols) = puzzle.symbols().filter(|symbols| shows_symbols && !are_evident(puzzle, symbols, format)) {
        lose(text!("loss-symbol-order", symbols = Alphabet::new(symbols.to_vec()).ranges()));
    }
    if rules.size < 4 && (shows_symbols || format == Format::Sdm) {
        lose(text!("loss-small-size", size = rules.size, format = format.id()));
    }
    losses
}

/// Whether the reader would tell the symbols from those that are written.
fn are_evident(puzzle: &Puzzle, symbols: &[char], format: Format) -> bool {
    let mut counts = SymbolCounts::new();
    let mut show =
        |digit: Digit| counts.add(digit.checked_sub(1).map_or(b'.', |index| symbols[usize::from(index)] as u8));
    if matches!(format, Format::PencilMarks | Format::Sukaku) {
        let mut marks = puzzle.shown_candidates();
        marks.extend(puzzle.digits().into_iter().filter(|&digit| digit != 0).map(Digits::of));
        marks.into_iter().flatten().chain([0]).for_each(&mut show);
    } else {
        puzzle.givens().iter().copied().for_each(show);
    }
    let size = symbols.len();
    counts.has_letters() && !counts.may_be_hex(size) && counts.alphabet(size).symbols == symbols
}

/// A title as it can stand on a line.
pub(super) fn one_line(title: &str) -> String {
    let words = title.split(|character: char| character.is_whitespace() || character.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
