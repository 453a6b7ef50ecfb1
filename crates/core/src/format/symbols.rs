//! Which characters stand for which digits, and which for a blank.

use super::word::{LOST, OWN_SYMBOL};
use crate::grid::{Digit, MAX_SIZE};
use crate::language::Text;
use crate::text;

const FROM_ZERO: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Whether a character is a blank in any alphabet. `0` and `x` are blanks where they are not digits.
pub(crate) fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'_' | b'*' | b'-' | b'+' | b'?' | b' ' | LOST)
}

pub(crate) fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte >= OWN_SYMBOL
}

/// The symbols of an option such as `1-9A-G`.
pub(crate) fn expand(list: &str) -> Result<Vec<char>, Text> {
    let (mut symbols, mut rest) = (Vec::new(), list.chars().peekable());
    while let Some(first) = rest.next() {
        let last = if rest.next_if_eq(&'-').is_some() { rest.next().unwrap_or('-') } else { first };
        if last < first {
            return Err(text!("read-range-backwards", first, last));
        }
        for symbol in first..=last {
            if !symbol.is_alphanumeric() || symbols.contains(&symbol) || symbols.len() == MAX_SIZE {
                return Err(text!("read-bad-symbols", limit = MAX_SIZE));
            }
            symbols.push(symbol);
        }
    }
    Ok(symbols)
}

/// The characters that a grid uses.
pub(crate) struct SymbolCounts {
    counts: [u32; 256],
}

impl SymbolCounts {
    pub(crate) fn new() -> Self {
        Self { counts: [0; 256] }
    }

    pub(crate) fn add(&mut self, byte: u8) {
        self.counts[usize::from(byte)] += 1;
    }

    fn count(&self, symbol: u8) -> usize {
        let lower = if symbol.is_ascii_uppercase() { self.counts[usize::from(symbol + 32)] } else { 0 };
        (self.counts[usize::from(symbol)] + lower) as usize
    }

    fn total(&self, symbols: &[u8]) -> usize {
        symbols.iter().map(|&symbol| self.count(symbol)).sum()
    }

    pub(crate) fn has_numerals(&self) -> bool {
        self.total(&FROM_ZERO[1..10]) > 0
    }

    /// Whether a letter other than `x` is used.
    pub(crate) fn has_letters(&self) -> bool {
        self.total(&FROM_ZERO[10..]) > self.count(b'X')
    }

    pub(crate) fn has(&self, byte: u8) -> bool {
        self.count(byte) > 0
    }

    /// Whether the grid would be the same in `1-9A-G` and in `0-9A-F`.
    pub(crate) fn may_be_hex(&self, size: usize) -> bool {
        size == 16 && self.has_numerals() && !self.has(b'0') && !self.has(b'G')
    }

    /// The usual alphabet that covers the most of what is used. A blank counts as `.`.
    pub(crate) fn alphabet(&self, size: usize) -> Alphabet {
        let run = |start: usize| &FROM_ZERO[start..(start + size).min(FROM_ZERO.len())];
        let (from_one, letters) = (run(1), run(10));
        let last_is_used = from_one.len() == size && self.has(from_one[size - 1]);
        let zeros = self.count(b'0');
        let zero_is_digit = size > 9 && zeros > 0 && !last_is_used && (self.has(b'.') || zeros <= size);
        let with_numerals = if zero_is_digit { run(0) } else { from_one };
        let is_lettered = self.has_letters()
            && (!self.has_numerals() || self.total(letters) > self.total(with_numerals) + self.count(b'X'));
        let usual = if is_lettered { letters } else { with_numerals };
        // A wordoku, or an alphabet that skips a letter, shows itself by using exactly as many as it needs.
        let mut used: Vec<u8> = FROM_ZERO[10..].iter().copied().filter(|&letter| self.has(letter)).collect();
        if used.len() == size + 1 {
            used.retain(|&letter| letter != b'X');
        }
        let is_word = size >= 4 && used.len() == size && !self.has_numerals() && (self.has(b'.') || zeros > 0);
        let is_usual = used.iter().all(|letter| usual.contains(letter) || *letter == b'X' && self.count(b'X') > size);
        self.in_its_case(if is_word && !is_usual { &used } else { usual })
    }

    pub(crate) fn hex(&self) -> Alphabet {
        self.in_its_case(&FROM_ZERO[..16])
    }

    fn in_its_case(&self, symbols: &[u8]) -> Alphabet {
        let letters = || symbols.iter().filter(|symbol| symbol.is_ascii_uppercase());
        let is_lower =
            letters().any(|&letter| self.has(letter)) && letters().all(|&letter| self.counts[usize::from(letter)] == 0);
        let case = if is_lower { u8::to_ascii_lowercase } else { u8::to_ascii_uppercase };
        Alphabet::new(symbols.iter().map(|symbol| char::from(case(symbol))).collect())
    }
}

/// The symbols of the digits, in order.
pub(crate) struct Alphabet {
    pub(crate) symbols: Vec<char>,
    digits: [Digit; 256],
}

impl Alphabet {
    pub(crate) fn new(symbols: Vec<char>) -> Self {
        let mut digits = [0; 256];
        let byte = |index: usize, symbol: char| if symbol.is_ascii() { symbol as u8 } else { OWN_SYMBOL + index as u8 };
        // Either case will do, unless the other case is a symbol of its own.
        for fold in [u8::to_ascii_lowercase, u8::to_ascii_uppercase, u8::clone] {
            for (index, &symbol) in symbols.iter().enumerate() {
                digits[usize::from(fold(&byte(index, symbol)))] = index as Digit + 1;
            }
        }
        Self { symbols, digits }
    }

    /// `1-9`, then letters: as many as the size needs, or as there are.
    pub(crate) fn usual(size: usize) -> Self {
        Self::new(FROM_ZERO[1..].iter().take(size).map(|&symbol| char::from(symbol)).collect())
    }

    /// The digit of a character, or 0 for a blank.
    pub(crate) fn digit(&self, byte: u8) -> Option<Digit> {
        let digit = self.digits[usize::from(byte)];
        // Among numerals alone, a letter O can only be a 0.
        let is_zero =
            || byte.eq_ignore_ascii_case(&b'o') && self.symbols.iter().all(|symbol| matches!(symbol, '1'..='9'));
        (digit != 0 || is_blank(byte) || matches!(byte, b'0' | b'x' | b'X') || is_zero()).then_some(digit)
    }

    /// The symbols as an option takes them, such as `1-9A-G`.
    pub(crate) fn ranges(&self) -> String {
        let mut text = String::new();
        for run in self.symbols.chunk_by(|&a, &b| a as u32 + 1 == b as u32) {
            match run {
                [first, _, .., last] => text.extend([*first, '-', *last]),
                _ => text.extend(run),
            }
        }
        text
    }
}
