//! Puzzles that stand on one line, perhaps among ratings, hashes, names and their solutions.

use super::cells::Cells;
use super::context::Context;
use super::heading::title_beside;
use super::line::Line;
use super::rows::is_cell_text;
use super::split::{self, Style};
use super::{Found, Results, jigsaw, marked, marks, sukaku};
use crate::format::forms::{hodoku, notation, sudokuwiki};
use crate::format::symbols::{Alphabet, is_blank};
use crate::format::word::{LOST, Span, Word, count_bytes, find, spans};
use crate::format::{Format, ReadError, is_square};
use crate::grid::MAX_SIZE;
use crate::text;

/// A run of cells this long is a puzzle, whole or broken: no row is longer, since there are no more symbols.
pub(super) const LONG_RUN: usize = 36;

/// A line with more runs than this is a list of puzzles, and not one puzzle with its solution, hash and name.
const MOST_RUNS: usize = 4;

/// The puzzles on a line, or nothing if it holds none. A line that may be a row is left to be read with its neighbours.
pub(super) fn read(line: &Line, may_be_row: bool, context: &mut Context) -> Results {
    let mut end = split::comment_start(&line.text);
    let (mut results, mut used) = search(line, end, may_be_row, context);
    // What looks like a comment is searched last, as in `Puzzle # 1: …`.
    if results.is_empty() && end < line.text.len() && !may_be_row {
        end = line.text.len();
        (results, used) = search(line, end, may_be_row, context);
    }
    match &mut results[..] {
        [Ok(found)]
            if (!found.format.is_link() || context.columns.of_puzzles().is_some()) && used.len() <= MOST_RUNS =>
        {
            let title = title_beside(line, &used, end, context, &mut found.columns);
            found.set_default_title(title);
        }
        [Ok(_), ..] => {
            let starts = [0].into_iter().chain(used.iter().map(|span| span.end));
            for (start, end) in starts.zip(used.iter().map(|span| span.start).chain([line.text.len()])) {
                context.unused.text(line.number, line.written(start..end));
            }
        }
        _ => {}
    }
    results
}

/// The puzzles in the line up to `end`, and the stretches that they and their solutions take up.
fn search(line: &Line, end: usize, may_be_row: bool, context: &mut Context) -> (Results, Vec<Span>) {
    let whole = line.word(0..end);
    let in_notation = notation::read(whole).map(|raw| (raw, Format::Notation));
    if let Some((raw, format)) = in_notation.or_else(|| Some((hodoku::read(whole)?, Format::Hodoku))) {
        return (vec![raw.and_then(|raw| context.found(raw, format, whole))], Vec::from_iter(Some(0..end)));
    }
    let (mut results, links) = marked::read_setters_links(whole, context);
    if !results.is_empty() {
        return (results, links);
    }
    let mut words = spans(whole.text, &|byte| b" \t\"<>".contains(&byte));
    // In a table, one of our links ends with its field. It never holds a separator itself.
    for span in words.iter_mut().filter(|_| context.columns.of_puzzles().is_some()) {
        let word = &whole.text[span.clone()];
        if matches!(word.strip_prefix(b"#p=").unwrap_or(word), [b's', b'q', b'1'..=b'9', ..]) {
            span.end = span.start + word.iter().position(|byte| b",;".contains(byte)).unwrap_or(word.len());
        }
    }
    words.retain(|span| {
        let count = results.len();
        // Most words are plain cells, which no mark is made of.
        if span.len() >= 4 && whole.text[span.clone()].iter().any(u8::is_ascii_alphabetic) {
            results.extend(marked::read(line.word(span.clone()), context));
        }
        results.len() > count
    });
    if !results.is_empty() {
        return (results, words);
    }
    match spread_out(line, end, context) {
        Some((result, span)) => (vec![result], vec![span]),
        None => runs(line, end, may_be_row, context),
    }
}

/// Cells that touch, among other words.
fn runs(line: &Line, end: usize, may_be_row: bool, context: &mut Context) -> (Results, Vec<Span>) {
    let text = &line.text[..end];
    let mut runs = spans(text, &|byte| split::is_gap(byte) || b"=#()<>/&".contains(&byte));
    let shortest = match may_be_row {
        _ if context.is_from(Format::Sukaku) => context.size.map_or(8, |size| size.pow(3).min(8)),
        true => LONG_RUN.max(context.symbols.len() + 1),
        false => 16,
    };
    runs.retain(|run| run.len() >= shortest && is_run(&text[run.clone()]));
    for run in runs.iter_mut().filter(|run| ends_sentence(text, run)) {
        run.end -= 1;
    }
    let longest = runs.iter().map(Span::len).max().unwrap_or(0);
    let mut results: Results = Vec::new();
    runs.retain(|run| {
        if run.len() * 2 <= longest {
            return false;
        }
        let word = line.word(run.clone());
        let result = read_run(word, context).or_else(|error| before_full_stop(word, context).ok_or(error));
        let is_puzzle = result.is_ok() || run.len() >= LONG_RUN && looks_like_cells(word.text);
        if is_puzzle {
            results.push(result);
        }
        is_puzzle
    });
    let is_open = |result: &Result<Found, _>| result.as_ref().is_ok_and(|found| !found.is_full());
    if let [Ok(first), Ok(second), ..] = &results[..]
        && let Some(jigsaw) = jigsaw::join(first, second)
    {
        results.splice(..2, [Ok(jigsaw)]);
    }
    if results.iter().any(is_open) {
        // A full grid beside an open one is its solution, and a broken one without blanks is a spoilt solution.
        let size = results.iter().flatten().map(|found| found.puzzle.size()).max();
        let count = results.len();
        let has_blanks = |error: &ReadError| {
            let run = runs.iter().rfind(|run| line.column(run.start) <= error.column);
            run.is_none_or(|run| text[run.clone()].windows(2).any(|pair| pair == b".." || pair == b"00"))
        };
        results.retain(|result| match result {
            Ok(found) => !found.is_full() && Some(found.puzzle.size()) == size,
            Err(error) => runs.len() > MOST_RUNS || has_blanks(error),
        });
        if results.len() < count && !(context.keeps_columns && split::separator(text).is_some()) {
            context.unused.name(text!("unused-grid-beside"));
        }
    } else if let Some(index) = rounded_number(text) {
        let message = text!("read-rounded");
        results = vec![Err(line.error(index, message))];
    } else if results.iter().any(Result::is_err) {
        results.retain(Result::is_err);
        results.truncate(1);
    } else if let [Ok(first), Ok(second)] = &results[..]
        && first.puzzle == second.puzzle
    {
        results.pop();
    }
    (results, runs)
}

/// Whether a run stands in a sentence, and its last character is the sentence's and not a blank.
fn ends_sentence(text: &[u8], run: &Span) -> bool {
    let is_word = |word: &&[u8]| word.len() > 1 && word[1..].iter().all(u8::is_ascii_lowercase);
    let before = &text[run.start.saturating_sub(40)..run.start];
    let is_mark = match &text[run.clone()] {
        [cells @ .., mark @ (b'?' | b'.')] => !cells.contains(mark),
        _ => false,
    };
    is_mark && (!is_square(run.len()) || before.split(|&byte| byte == b' ').filter(is_word).count() > 1)
}

/// The puzzle in a run that is one dot too long. A dot too many anywhere else would move digits, so none may clash.
fn before_full_stop(word: Word, context: &mut Context) -> Option<Found> {
    let length = word.text.strip_suffix(b".")?.len();
    let mut found = read_run(word.part(0..length), context).ok().filter(Found::is_consistent)?;
    found.note(text!("note-full-stop"));
    Some(found)
}

/// Whether a word could be cells. A row of dashes or stars is a rule.
fn is_run(text: &[u8]) -> bool {
    text.iter().any(|&byte| !is_blank(byte)) || text.iter().all(|&byte| byte == b'.')
}

/// Whether a word that is no puzzle was meant to be one, unlike a hash or a long name.
fn looks_like_cells(text: &[u8]) -> bool {
    let blanks = count_bytes(text, |byte| is_blank(byte) || matches!(byte, b'0' | b'x' | b'X'));
    let numerals = count_bytes(text, |byte| matches!(byte, b'1'..=b'9'));
    // A character that stands in so many places is a blank that we don't know.
    let is_commonplace = |&own: &u8| count_bytes(text, |byte| byte == own) * 3 >= text.len();
    (blanks + numerals) * 10 >= text.len() * 9
        || blanks * 4 >= text.len()
        || text.len() > 140
        || numerals * 6 >= text.len() && text.iter().any(is_commonplace)
}

/// Where a number such as `4.08077E+80` stands.
fn rounded_number(text: &[u8]) -> Option<usize> {
    let index = find(text, b"e+")?;
    let start = index - text[..index].iter().rev().take_while(|byte| byte.is_ascii_digit() || **byte == b'.').count();
    (start < index && matches!(text[index + 2..], [b'3'..=b'9', b'0'..=b'9', ..])).then_some(start)
}

/// One word that is all of a puzzle.
pub(super) fn read_run(word: Word, context: &mut Context) -> Result<Found, ReadError> {
    let length = word.text.len();
    if let Some(raw) = sudokuwiki::read(word) {
        return context.found(raw?, Format::Sudokuwiki, word);
    } else if let Some(result) = sukaku::read(word, context) {
        return result;
    } else if let Some(raw) = hodoku::read_progress(word) {
        return context.found(raw?, Format::Line, word);
    }
    check_count(length, word, context)?;
    let result = Cells::packed(word).read(context);
    // A 9x9 that was cut short may happen to be as long as a smaller grid.
    let was_larger = context.previous.is_some_and(|last| last.size == 9 && last.format == Format::Line);
    if was_larger && length < 81 && context.size.is_none() && !result.as_ref().is_ok_and(Found::is_consistent) {
        return Err(word.error(length, text!("read-unlike-previous", length)));
    }
    result
}

/// Checks that so many cells make a grid.
pub(super) fn check_count(count: usize, at: Word, context: &Context) -> Result<(), ReadError> {
    let side = count.isqrt();
    let nearest = if count - side * side > side { side + 1 } else { side };
    let likely = context.previous.map_or(9, |previous| previous.size);
    let is_cut_short = side * side != count && count < likely * likely && (context.previous.is_some() || count > 66);
    let size = context.size.unwrap_or(if is_cut_short { likely } else { nearest.clamp(1, MAX_SIZE) });
    if size * size == count {
        return Ok(());
    }
    let cells = size * size;
    let message = if size < likely && context.size.is_none() {
        text!("read-cell-count-between", count, size, cells, larger = likely, larger_cells = likely * likely)
    } else {
        text!("read-cell-count", count, size, cells)
    };
    Err(at.error(0, message))
}

/// More cells than a row can have, with something between them.
fn spread_out(line: &Line, end: usize, context: &mut Context) -> Option<(Result<Found, ReadError>, Span)> {
    let text = &line.text[..end];
    let has_words = |text: &[u8]| text.windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
    let is_variable =
        |at: usize| text[at] == b'=' && matches!(text[..at].trim_ascii(), [name] if name.is_ascii_alphabetic());
    let start =
        text.iter().position(|byte| b":=".contains(byte)).filter(|&at| has_words(&text[..at]) || is_variable(at));
    let start = start.map_or(0, |at| at + 1);
    let text = &text[start..];
    if text.len() <= MAX_SIZE || !text.iter().any(|&byte| split::is_gap(byte) || byte == b'/') || !is_cell_text(text) {
        return None;
    }
    let word = |span: &Span| line.word(start + span.start..start + span.end);
    let whole = word(&(0..text.len()));
    let makes_grid = |count: usize| count > MAX_SIZE && is_square(count);
    let has_symbols = text.iter().any(u8::is_ascii_alphanumeric);
    let mut words = Style::Words.split(text);
    // A frame that was run together into one line leaves its rules among the cells.
    words.retain(|span| !is_rule(&text[span.clone()]));
    let mut fields = split::separator(text).map_or(Vec::new(), |separator| split::fields(text, separator));
    if !makes_grid(fields.len()) {
        fields.pop_if(|last| Span::is_empty(last));
    }
    let groups = spans(text, &|byte| split::is_gap(byte) || byte == b'/');
    let groups: Vec<&Span> = groups.iter().filter(|span| !is_rule(&text[(*span).clone()])).collect();
    let alphabet = Alphabet::usual(groups.len());
    let is_rising = |text: &[u8]| !text.iter().any(|&byte| is_blank(byte)) && text.is_sorted_by(|a, b| a < b);
    let is_marks = |text: &[u8]| is_rising(text) || marks::is_in_place(text, &alphabet);
    let is_grouped = groups.len() > 2
        && groups.iter().all(|group| group.len() == groups[0].len())
        && makes_grid(groups.len() * groups[0].len())
        && groups[0].len() < LONG_RUN
        && !(has_symbols && groups.iter().all(|group| is_marks(word(group).text)));
    let has_only_spaces = has_symbols && text.iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9' | b'A'..=b'P'));
    let length = text.trim_ascii_end().len();
    let cells = if text.contains(&LOST) && !text[..length].contains(&b' ') && makes_grid(length) {
        Cells::packed(word(&(0..length)))
    } else if makes_grid(fields.len()) {
        Cells::new(fields.iter().map(word).collect(), Format::Line)
    } else if makes_grid(words.len()) {
        Cells::new(words.iter().map(word).collect(), Format::Line)
    } else if is_grouped {
        let words = groups.iter().flat_map(|group| Cells::packed(word(group)).words).collect();
        Cells { are_packed: true, ..Cells::new(words, Format::Line) }
    } else if has_only_spaces && matches!(text.len(), 81 | 256) && is_spaced_unevenly(text, &words) {
        Cells::packed(whole)
    } else if words.len().max(fields.len()) > MAX_SIZE + 2 && has_symbols && !text.contains(&b'|') {
        let pieces = if fields.len() > words.len() { &fields } else { &words };
        Cells::new(pieces.iter().map(word).collect(), Format::Line)
    } else {
        return None;
    };
    let result = check_count(cells.words.len(), whole, context).and_then(|()| cells.read(context));
    Some((result, start..end))
}

fn is_rule(text: &[u8]) -> bool {
    text.len() > 4 && text.iter().all(|byte| b"-+*=.".contains(byte)) && find(text, b"---").is_some()
}

/// Whether spaces stand for blanks, and don't just line up a row of pencil marks or of numbers.
fn is_spaced_unevenly(text: &[u8], words: &[Span]) -> bool {
    let is_rising = |span: &Span| text[span.clone()].is_sorted_by(|a, b| a < b);
    let is_number = |span: &Span| span.len() <= 2 && span.end.is_multiple_of(3);
    !(words.len() == text.len().isqrt() && words.iter().all(is_rising) || words.iter().all(is_number))
}
