//! A line that may be a row of a grid, a rule of its frame, or the labels above it.

use std::cell::OnceCell;

use crate::format::boxes;
use crate::format::read::cells::Token;
use crate::format::read::line::Line;
use crate::format::read::markup::Markup;
use crate::format::read::split::{self, Style};
use crate::format::symbols::{is_blank, is_symbol};
use crate::format::word::{FOREIGN, Span, Word, count_bytes, spans};
use crate::grid::Digit;

/// Room for 64 cells, each with every pencil mark.
const MAX_ROW: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RowKind {
    /// Nothing but spaces.
    Blank,
    /// No letter or digit: a rule, or a row of blanks.
    Bare,
    /// Letters of one case: a row, or words.
    Letters,
    /// Digits and blanks.
    Cells,
}

pub(crate) struct Row {
    pub(crate) line: Line,
    pub(super) kind: RowKind,
    /// Where a comment, or a note beside the frame, starts.
    pub(super) end: usize,
    splits: [OnceCell<Vec<Span>>; Style::ALL.len()],
    small: OnceCell<Option<Small>>,
    is_header: OnceCell<bool>,
}

/// A row as a whole puzzle, from 1x1 to 8x8.
#[derive(Clone, Copy)]
pub(super) struct Small {
    pub(super) size: usize,
    /// Whether it repeats a digit, so that it cannot be a row, and yet has no clash as a whole puzzle.
    pub(super) is_sure: bool,
    pub(super) clashes: bool,
}

/// Whether text is cells more than it is words.
pub(crate) fn is_cell_text(text: &[u8]) -> bool {
    matches!(classify(text), Some(RowKind::Cells | RowKind::Bare))
}

fn classify(text: &[u8]) -> Option<RowKind> {
    if !text.iter().any(|&byte| is_symbol(byte) || byte == FOREIGN || byte == b'(') {
        return Some(if text.iter().all(|&byte| byte == b' ') { RowKind::Blank } else { RowKind::Bare });
    }
    let (mut cells, mut others, mut has_prose) = (0, 0, false);
    let words = Style::Words.split(text);
    for word in words.iter().map(|span| &text[span.clone()]) {
        let letters =
            count_bytes(word, |byte| byte >= FOREIGN || byte.is_ascii_alphabetic() && !matches!(byte, b'x' | b'X'));
        let has_case = |is: fn(&u8) -> bool| word.iter().any(|byte| is(byte) && !byte.eq_ignore_ascii_case(&b'x'));
        let is_mixed = has_case(u8::is_ascii_uppercase) && has_case(u8::is_ascii_lowercase);
        let is_foreign = letters > 0 && count_bytes(word, |byte| !is_symbol(byte) && !is_blank(byte)) > 0;
        let blanks = count_bytes(word, |byte| is_blank(byte) || byte == b'0');
        let is_sparse = blanks * 4 >= word.len() && word.len() > 3 && blanks > 1;
        let is_numeric =
            letters * 3 <= word.len() || letters == 1 && word != [FOREIGN] && count_bytes(word, |b| b == b'.') == 0;
        if Token::of(word) != Token::Other || is_numeric && !(is_mixed && letters > 2) || is_sparse && !is_mixed {
            cells += 1;
        } else {
            others += 1;
            has_prose |= is_mixed || is_foreign;
        }
    }
    if is_date(text) {
        None
    } else if others == 0 || cells >= 3 * others && (!has_prose || words.len() > 6 || text.contains(&b',')) {
        Some(RowKind::Cells)
    } else {
        (!has_prose).then_some(RowKind::Letters)
    }
}

/// Whether text starts with a date, such as `2024-05-12` or `12.05.2024`.
fn is_date(text: &[u8]) -> bool {
    let first = text.trim_ascii().split(|&byte| split::is_gap(byte) || byte == b'T').next().unwrap_or_default();
    let parts: Vec<&[u8]> = first.splitn(4, |byte| b"-/.".contains(byte)).collect();
    let is_year = |part: &[u8]| matches!(part, [b'1', b'9', _, _] | [b'2', b'0', _, _]);
    let is_day = |part: &[u8]| matches!(part, [b'0'..=b'3', b'0'..=b'9']);
    matches!(parts[..], [a, b, c] if is_day(b) && (is_year(a) && is_day(c) || is_day(a) && is_year(c)))
}

/// Where a rating starts, as Sukaku Explainer's `ED=7.1/1.2/1.2` does after a grid's last row.
fn rating_start(text: &[u8]) -> Option<usize> {
    let start = text.iter().position(|&byte| byte == b'=')?.checked_sub(2)?;
    let is_rating = matches!(text[start..], [b'E' | b'S', b'D' | b'R' | b'P' | b'E', b'=', b'0'..=b'9', ..]);
    (is_rating && !text[..start].last().is_some_and(u8::is_ascii_alphabetic)).then_some(start)
}

/// The number of a label such as `3`, `C`, `r3` or `col3`.
pub(super) fn label_number(text: &[u8]) -> Option<usize> {
    let text = text.strip_prefix(b"**").and_then(|bold| bold.strip_suffix(b"**")).unwrap_or(text);
    let text = text.strip_suffix(b".").or(text.strip_suffix(b")")).unwrap_or(text);
    let figures = &text[text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()..];
    match text {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase() - b'@')),
        _ if figures.len() > 2 || !figures.iter().all(u8::is_ascii_digit) => None,
        _ => str::from_utf8(figures).ok()?.parse().ok(),
    }
}

/// Whether labels count up from 0 or 1, perhaps skipping the letter I, or down to 1.
pub(super) fn is_counting(labels: &[Option<usize>]) -> bool {
    let all = |label: &dyn Fn(usize) -> usize| labels.iter().enumerate().all(|(index, &at)| at == Some(label(index)));
    labels.len() >= 4
        && (all(&|index| index)
            || all(&|index| index + 1)
            || all(&|index| index + 1 + usize::from(index >= 8))
            || all(&|index| labels.len() - index))
}

impl Row {
    /// The line as a row, or else the line back.
    pub(crate) fn new(line: Line) -> Result<Self, Line> {
        let text = &line.text;
        let (rating, is_prompt) = (rating_start(text), text.starts_with(b"$ "));
        let is_rating = rating.is_some_and(|start| text[..start].trim_ascii().is_empty());
        if text.len() > MAX_ROW || is_rating || is_prompt || Markup::is_tag(text) {
            return Err(line);
        }
        let mut end = if text.trim_ascii().starts_with(b"#") { text.len() } else { split::comment_start(text) };
        end = end.min(rating.unwrap_or(end));
        let bars: Vec<usize> = (0..end).filter(|&index| text[index] == b'|').collect();
        if let [first, _, .., last] = bars[..]
            && text[..first].trim_ascii().is_empty()
            && is_note(text[last + 1..end].trim_ascii(), bars.len())
        {
            end = last + 1;
        }
        let start = if starts_with_row(text) { 3.min(end) } else { 0 };
        match classify(&text[start..end]) {
            Some(kind) => Ok(Self {
                line,
                kind,
                end,
                splits: Default::default(),
                small: OnceCell::new(),
                is_header: OnceCell::new(),
            }),
            None => Err(line),
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.kind == RowKind::Blank
    }

    /// Whether it has no word in it, so that a 4x4 on it is not just a word among others.
    pub(crate) fn is_all_cells(&self) -> bool {
        let words = self.spans(Style::Words);
        let is_short = |word: &Span| word.len() < 16;
        words.len() == 1
            || words.iter().all(is_short)
            || words.len() >= 16
            || self.text().contains(&b'|')
            || self.is_labelled()
    }

    fn is_labelled(&self) -> bool {
        self.spans(Style::Words).len() == 2 && self.label().is_some()
    }

    pub(super) fn text(&self) -> &[u8] {
        &self.line.text[..self.end]
    }

    /// What is written after its cells.
    pub(super) fn beside(&self) -> &str {
        self.line.written(self.end..self.line.text.len())
    }

    pub(super) fn spans(&self, style: Style) -> &[Span] {
        let index = Style::ALL.iter().position(|&other| other == style).unwrap_or(0);
        self.splits[index].get_or_init(|| style.split(self.text()))
    }

    pub(super) fn words(&self, spans: &[Span]) -> Vec<Word<'_>> {
        spans.iter().map(|span| self.line.word(span.clone())).collect()
    }

    pub(super) fn has_symbols(&self) -> bool {
        matches!(self.kind, RowKind::Letters | RowKind::Cells)
    }

    /// Whether it has symbols or dots, and so is neither a rule nor empty.
    pub(super) fn may_hold_cells(&self) -> bool {
        self.has_symbols() || self.is_dots()
    }

    /// Whether its only marks are dots, which no rule is made of.
    pub(super) fn is_dots(&self) -> bool {
        self.text().contains(&b'.') && self.text().iter().all(|&byte| byte == b'.' || split::is_gap(byte))
    }

    /// The number of the label at its start, and where that ends.
    pub(super) fn label(&self) -> Option<(usize, usize)> {
        // In "Row 3", the label is the second word.
        let index = if starts_with_row(self.text()) { 1 } else { 0 };
        let word = self.spans(Style::Words).get(index)?;
        Some((label_number(&self.text()[word.clone()])?, word.end))
    }

    /// Its cells, without the label at the start or a copy of that at the end.
    pub(super) fn labelled_spans(&self, style: Style) -> &[Span] {
        let (spans, end) = (self.spans(style), self.label().map_or(0, |(_, end)| end));
        &spans[spans.iter().take_while(|span| span.start < end).count()..]
    }

    /// Whether it could be the labels of the columns.
    pub(super) fn is_header(&self) -> bool {
        let counts = |style| {
            let mut labels: Vec<_> =
                self.spans(style).iter().map(|span| label_number(&self.text()[span.clone()])).collect();
            // The corner above the rows' labels may hold anything short.
            if labels.len() > 4 && labels[0].is_none() && self.spans(style)[0].len() <= 3 && style == Style::Words {
                labels.remove(0);
            }
            labels.first() < labels.last() && is_counting(&labels)
        };
        *self.is_header.get_or_init(|| counts(Style::Words) || counts(Style::Characters))
    }

    /// How this line would be cut if it stood alone.
    pub(super) fn own_style(&self) -> Style {
        let words = self.spans(Style::Words);
        match split::separator(self.text().trim_ascii()) {
            Some(separator) if self.spans(Style::Fields(separator)).len() > words.len() + 1 => Style::Fields(separator),
            _ if words.len() > 4 && words.iter().any(|word| word.len() == 1) => Style::Words,
            _ => Style::Characters,
        }
    }

    pub(super) fn width(&self) -> usize {
        self.spans(self.own_style()).len()
    }

    pub(super) fn small(&self) -> Option<Small> {
        *self.small.get_or_init(|| {
            let size = self.width().isqrt();
            if size * size != self.width() || size > 8 || !self.may_hold_cells() {
                return None;
            }
            let digit = |span: &Span| match Token::of(&self.text()[span.clone()]) {
                Token::Blank | Token::Symbol(b'0' | b'x' | b'X') => Some(0),
                Token::Symbol(byte) => label_number(&[byte]).filter(|&digit| digit <= size).map(|digit| digit as Digit),
                _ => None,
            };
            let digits: Vec<Digit> = self.spans(self.own_style()).iter().map(digit).collect::<Option<_>>()?;
            let clashes = size > 0 && (boxes::repeats(&digits, [1, size]) || boxes::repeats(&digits, [size, 1]));
            let is_sure = !clashes && size > 0 && boxes::repeats(&digits, [1, size * size]);
            (size > 0).then_some(Small { size, is_sure, clashes })
        })
    }

    /// The number of boxes across, as bars or wider gaps show them.
    pub(super) fn stacks(&self, style: Style) -> usize {
        let is_divider = |byte: u8| split::is_bar(byte) || style == Style::Characters && split::is_gap(byte);
        let stacks = spans(self.text(), &is_divider);
        stacks.iter().filter(|stack| !self.text()[(*stack).clone()].trim_ascii().is_empty()).count()
    }
}

/// Whether what follows the last of so many bars is no cell. LaTeX's `sudoku` ends each row with a full stop.
fn is_note(text: &[u8], bars: usize) -> bool {
    text.len() > 2 && classify(text) != Some(RowKind::Cells) || text == b"." && bars == 10
}

fn starts_with_row(text: &[u8]) -> bool {
    text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(b"row "))
}
