//! Formats and rules that are known by their marks, so as to be refused by name.

use super::line::Line;
use super::split::is_gap;
use super::unused::quoted;
use crate::format::word::{find, spans};
use crate::language::Text;
use crate::text;

/// How a line of each starts, and what the message calls it. Bytes that are not UTF-8 have become U+FFFD.
const STARTS: [(&str, &str); 7] = [
    ("PK\x03\x04", "zip"),
    ("\u{FFFD}\u{FFFD}\x11\u{871}", "office"),
    ("%PDF", "pdf"),
    ("\u{FFFD}PNG", "picture"),
    ("GIF89a", "gif"),
    ("p cnf ", "cnf"),
    ("SAVEFILE:41:Simon", "solo"),
];

/// What the names of rules contain, in other programs' files.
const RULES: &str = "antiking arrow cage consecutive constraint diagonal disjoint hyper inequalit jigsaw killer knight \
                     kropki palindrome region renban sandwich thermo whisper windoku windows";

/// Whether a field of this name holds a rule, without which the puzzle would be another.
pub(super) fn is_rule(key: &str) -> bool {
    let letters: String = key.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
    RULES.split(' ').any(|rule| letters.contains(rule))
}

/// Why the text that holds this line cannot be read, if the line shows that.
pub(super) fn refusal(line: &Line) -> Option<Text> {
    let text = line.text.trim_ascii();
    let is_jpeg = || line.raw.starts_with('\u{FFFD}') && (line.raw.contains("JFIF") || line.raw.contains("Exif"));
    let what = if let Some((_, what)) = STARTS.iter().find(|(start, _)| line.raw.starts_with(start)) {
        what
    } else if is_jpeg() {
        "picture"
    } else if text.starts_with(b"<") && find(text, b"<ksudoku").is_some() {
        "ksudoku"
    } else if is_cage_sums(text) {
        "lettered-killer"
    } else {
        let rule = quoted(rule_setting(text)?);
        return Some(text!("read-rule-in-settings", rule));
    };
    Some(text!("read-foreign", what))
}

/// Such as `A=12,B=21,C=20,D=14`.
fn is_cage_sums(text: &[u8]) -> bool {
    let is_sum = |word: &[u8]| {
        let (name, sum) = word.split_at(word.iter().take(2).take_while(|byte| byte.is_ascii_alphabetic()).count());
        !name.is_empty() && matches!(sum, [b'=', b'0'..=b'9'] | [b'=', b'0'..=b'9', b'0'..=b'9'])
    };
    matches!(text, [b'A' | b'a', b'=', ..])
        && spans(text, &is_gap).into_iter().take_while(|word| is_sum(&text[word.clone()])).count() >= 4
}

/// The key of a line such as `diagonals: true`, or of `cages:` with its list to follow.
fn rule_setting(text: &[u8]) -> Option<&str> {
    let length = text.iter().take_while(|byte| matches!(byte, b'a'..=b'z' | b'_')).count();
    let value = text[length..].strip_prefix(b":")?.trim_ascii();
    let key = str::from_utf8(&text[..length]).ok()?;
    let is_set = matches!(value, b"true" | b"yes" | [b'[', _, _, ..]) || value.is_empty() && key.ends_with('s');
    (is_set && is_rule(key)).then_some(key)
}
