//! The text around puzzles: titles, comments, and the tags and sections of an `.sdk` file.

use super::columns::{Columns, is_title_key};
use super::context::Context;
use super::line::Line;
use super::split;
use super::unused::Unused;
use crate::format::word::{Span, find};

/// Longer text is prose, unless it is marked as a title.
const MAX_TITLE: usize = 100;

/// The letters after `#` with which SudoCue says who made a puzzle, where, and so on. `#D` describes it.
const SDK_TAGS: &[u8] = b"ABCDHLNSTU";

/// The part of an `.sdk` file that the next grid stands in.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    State,
    PencilMarks,
    Other,
}

/// A line's number, and something written on it.
type NumberedText = (usize, String);

#[derive(Default)]
pub(super) struct Heading {
    title: Option<NumberedText>,
    /// Whether the title came from this paragraph, whose later lines then don't replace it.
    is_fresh: bool,
    /// Whether the lines since the last puzzle were those of an `.sdk` file.
    pub(super) is_sdk: bool,
    /// A line such as `#Sunday`, which is a comment unless other tags come with it.
    doubtful_tag: Option<NumberedText>,
    pub(super) section: Section,
}

/// Whether a line is a comment or names a section.
pub(super) fn is_marked(line: &Line, columns: &Columns) -> bool {
    let is_marked = match line.text.trim_ascii() {
        [b'#', b'p', b'=', ..] | [b'#', b'0'..=b'9', ..] => false,
        text @ [b'#', ..] => !text.iter().all(|byte| b"#-=+| ".contains(byte)) && !is_hash_frame(text),
        [b'"', b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        [b'[', name @ .., b']'] => name.len() > 2 && name.iter().all(|&b| b.is_ascii_alphabetic() || b == b' '),
        _ => false,
    };
    // In a table, a name may start with `#` too.
    let holds_puzzle = |field: Span| field.start > 1 && field.len() >= 16 && !line.text[field].contains(&b' ');
    is_marked && !columns.puzzle_field(line).is_some_and(holds_puzzle)
}

impl Heading {
    /// Takes a line that holds no cells.
    pub(super) fn read(&mut self, line: &Line, context: &mut Context) {
        let (written, unused) = (line.written(0..line.text.len()).trim(), &mut context.unused);
        let after_first = |text: &str| text.chars().skip(1).collect::<String>().trim().to_owned();
        let title = match line.text.trim_ascii() {
            [b'#', tag, rest @ ..] if SDK_TAGS.contains(tag) => {
                let is_word = rest.first().is_some_and(u8::is_ascii_lowercase) && find(rest, b"://").is_none();
                return self.read_tag((line.number, after_first(written)), is_word, unused);
            }
            [b'`', ..] | [b'<', b'?', ..] => return,
            [b'<', tag @ .., b'>'] if tag.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == b'/') => return,
            [b'#', b'!', ..] | [b'<', ..] | [b'$', b' ', ..] => return unused.text(line.number, written),
            [b'#', b' ', ..] => after_first(written),
            [b'#', b'0'..=b'9', ..] => written.to_owned(),
            [b'"', b'#', b' ', ..] => after_first(&split::unquoted(written.trim_end_matches([',', ';']))),
            [b'#' | b'/', ..] => written.trim_start_matches(['#', '/']).trim().to_owned(),
            [b'[', name @ .., b']'] if self.enter(name) => return,
            [b'[', .., b']'] => written.trim_matches(['[', ']']).to_owned(),
            text => return self.read_plain(line, text, context),
        };
        self.suggest_title((line.number, title), unused);
    }

    fn read_tag(&mut self, tag: NumberedText, is_word: bool, unused: &mut Unused) {
        if is_word && !self.is_sdk && self.doubtful_tag.is_none() {
            self.doubtful_tag = Some(tag.clone());
            return self.suggest_title(tag, unused);
        }
        self.is_sdk = true;
        let earlier = self.doubtful_tag.take();
        self.title.take_if(|title| Some(&*title) == earlier.as_ref());
        for (number, tag) in earlier.into_iter().chain([tag]) {
            match tag.strip_prefix('D').map(str::trim) {
                Some("") => {}
                Some(description) => self.set_title((number, description.to_owned()), unused),
                None => unused.text(number, &format!("#{tag}")),
            }
        }
    }

    /// Enters a section, unless the text is no `.sdk` file.
    fn enter(&mut self, name: &[u8]) -> bool {
        self.section = match &name.to_ascii_lowercase()[..] {
            b"puzzle" => Section::Puzzle,
            _ if self.section == Section::None => return false,
            b"state" => Section::State,
            b"pencilmarks" => Section::PencilMarks,
            _ => Section::Other,
        };
        true
    }

    fn read_plain(&mut self, line: &Line, text: &[u8], context: &mut Context) {
        let (whole, unused) = (line.written(0..line.text.len()).trim(), &mut context.unused);
        let separator = split::separator(text);
        let fields = separator.map_or(Vec::new(), |separator| split::fields(&line.text, separator));
        let filled: Vec<usize> = (0..fields.len()).filter(|&index| !fields[index].is_empty()).collect();
        let is_sentence = text.iter().filter(|&&byte| byte == b' ').count() > 3 && matches!(text, [.., b'.' | b':']);
        if filled.len() > 1 && !is_sentence && (filled.len() > 2 || find(text, b", ").is_none()) {
            context.columns = Columns::named_by(line);
            if context.columns.of_puzzles().is_none() {
                unused.text(line.number, whole);
            }
            return;
        }
        let written = match (&filled[..], separator) {
            (&[index], Some(separator)) => split::field_text(line, separator, index),
            _ => split::unquoted(whole),
        };
        let title = written.trim_matches([':', '*', '=', '-', ' ']);
        let is_title = match written.split_once([':', '=']) {
            Some((key, title)) if is_title_key(key.trim()) => {
                return self.set_title((line.number, title.trim().to_owned()), unused);
            }
            _ if ["puzzle", "puzzles", "quizzes", "code"].iter().any(|name| title.eq_ignore_ascii_case(name)) => return,
            // Statistics and settings.
            Some((_, value)) if !value.is_empty() => false,
            // A count of puzzles, or their size.
            _ if written.len() <= 4 && !written.contains(char::is_alphabetic) => false,
            _ => written.contains(char::is_alphanumeric) && !is_sentence && written.len() <= MAX_TITLE,
        };
        if is_title {
            self.suggest_title((line.number, title.to_owned()), unused)
        } else {
            unused.text(line.number, &written)
        }
    }

    fn suggest_title(&mut self, title: NumberedText, unused: &mut Unused) {
        if self.is_fresh || title.1.is_empty() {
            report_unused(Some(title), unused)
        } else {
            self.set_title(title, unused)
        }
    }

    fn set_title(&mut self, title: NumberedText, unused: &mut Unused) {
        report_unused(self.title.replace(title), unused);
        self.is_fresh = true;
    }

    pub(super) fn end_paragraph(&mut self) {
        self.is_fresh = false;
    }

    /// Ends the heading of a puzzle, and gives its title if that is wanted.
    pub(super) fn take_title(&mut self, is_wanted: bool, unused: &mut Unused) -> Option<String> {
        self.is_fresh = false;
        self.is_sdk = false;
        self.doubtful_tag = None;
        report_unused(self.title.take_if(|_| !is_wanted), unused);
        self.title.take().map(|(_, title)| title)
    }
}

/// The title on a puzzle's own line: a field, a comment from `end` on, or the words that are not `used`.
/// If the other fields of a row are wanted, they go to `kept`.
pub(super) fn title_beside(
    line: &Line,
    used: &[Span],
    end: usize,
    context: &mut Context,
    kept: &mut Vec<(String, String)>,
) -> Option<String> {
    let first = used.first()?;
    let last = used.last()?;
    let length = line.text.len();
    if first.len() == length {
        return None;
    }
    let is_row = |&separator: &u8| {
        let fields = split::fields(&line.text, separator);
        (end == length || context.columns.of_puzzles().is_some()) && used.iter().any(|span| fields.contains(span))
    };
    if let Some(separator) = split::separator(&line.text).filter(is_row) {
        return context.columns.title(
            line,
            separator,
            used,
            &mut context.unused,
            context.keeps_columns.then_some(kept),
        );
    }
    let around = [line.written(0..first.start), line.written(last.end.min(end)..end)].join(" ");
    let around = around.split_whitespace().collect::<Vec<_>>().join(" ");
    let around = around.trim_matches([' ', ':', ';', ',', '=', '"', '\'', '[', ']', '|', '`']);
    let is_prose = |span: Span| line.text[span].windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase));
    if end == length && !around.starts_with('<') && !(is_prose(0..first.start) && is_prose(last.end..length)) {
        return around.contains(char::is_alphanumeric).then(|| around.to_owned());
    }
    context.unused.text(line.number, around);
    let marker = if line.text.get(end)? == &b'#' { 1 } else { 2 };
    Some(line.written(end + marker..length).trim().to_owned())
}

fn report_unused(text: Option<NumberedText>, unused: &mut Unused) {
    if let Some((line, text)) = text {
        unused.text(line, &text);
    }
}

/// Whether this is a row in a frame of hashes.
fn is_hash_frame(text: &[u8]) -> bool {
    text.ends_with(b"#") && text.iter().filter(|&&byte| byte == b'#').count() > 2 && super::rows::is_cell_text(text)
}
