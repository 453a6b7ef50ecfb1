//! The last layer: a word for each cell becomes a puzzle.

use super::context::Context;
use super::{Found, ReadOptions, marks};
use crate::format::raw::RawPuzzle;
use crate::format::symbols::{Alphabet, SymbolCounts, is_blank, is_symbol};
use crate::format::word::Word;
use crate::format::{Format, ReadError, boxes};
use crate::grid::{Digit, Rules, cell_name};
use crate::language::Text;
use crate::text;

/// The cells of a square grid, as they were written.
pub(crate) struct Cells<'a> {
    pub(crate) words: Vec<Word<'a>>,
    pub(crate) format: Format,
    /// Whether cells touch, so that none can be a number of two figures.
    pub(crate) are_packed: bool,
    /// The boxes that a frame shows.
    pub(crate) box_shape: Option<[usize; 2]>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Blank,
    Symbol(u8),
    /// From 10 to 99.
    Number(u8),
    Other,
}

impl Token {
    pub(super) fn of(text: &[u8]) -> Self {
        let is_nought =
            |fraction: &[u8]| fraction.strip_prefix(b".").unwrap_or(fraction).iter().all(|&byte| byte == b'0');
        match *text {
            [] | [b'-', b'1'] => Self::Blank,
            [byte] if is_symbol(byte) => Self::Symbol(byte),
            [byte] if is_blank(byte) => Self::Blank,
            [a, b] if a == b && is_blank(a) => Self::Blank,
            [b'0', unit @ b'0'..=b'9'] => Self::Symbol(unit),
            [ten @ b'1'..=b'9', unit @ b'0'..=b'9'] => Self::Number((ten - b'0') * 10 + unit - b'0'),
            // A whole number as a spreadsheet or NumPy prints it, or in bold in Markdown.
            [b'0'..=b'9', b'.', b'0'] | [b'0'..=b'9', b'0'..=b'9', b'.', b'0'] => Self::of(&text[..text.len() - 2]),
            [unit @ b'0'..=b'9', ref rest @ .., b'e' | b'E', b'+', b'0', b'0']
                if is_nought(rest) && rest.first() != Some(&b'0') =>
            {
                Self::Symbol(unit)
            }
            [ten @ b'1'..=b'9', b'.', unit @ b'0'..=b'9', ref rest @ .., b'e' | b'E', b'+', b'0', b'1']
                if is_nought(rest) =>
            {
                Self::of(&[ten, unit])
            }
            [b'*', b'*', ref bold @ .., b'*', b'*'] if matches!(bold, [b'0'..=b'9'] | [b'0'..=b'9', _]) => {
                Self::of(bold)
            }
            _ if [&b"null"[..], b"none", b"nan"].iter().any(|word| text.eq_ignore_ascii_case(word)) => Self::Blank,
            _ => Self::Other,
        }
    }
}

impl<'a> Cells<'a> {
    pub(crate) fn new(words: Vec<Word<'a>>, format: Format) -> Self {
        Self { words, format, are_packed: false, box_shape: None }
    }

    /// A cell for each character.
    pub(crate) fn packed(word: Word<'a>) -> Self {
        let words = (0..word.text.len()).map(|index| word.part(index..index + 1)).collect();
        Self { are_packed: true, ..Self::new(words, Format::Line) }
    }

    pub(super) fn size(&self) -> usize {
        self.words.len().isqrt()
    }

    /// Whether the digits past 9 are numbers. A few cells with letters among many numbers are faults, not an alphabet.
    pub(super) fn are_numbered(&self) -> bool {
        let count = |is: &dyn Fn(&[u8]) -> bool| self.words.iter().filter(|word| is(word.text)).count();
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'x');
        let is_lettered = |text: &[u8]| text.iter().any(is_letter) && Token::of(text) != Token::Blank;
        self.size() > 9 && count(&is_lettered) * 4 <= count(&|text| matches!(Token::of(text), Token::Number(_)))
    }

    pub(crate) fn read(&self, context: &mut Context) -> Result<Found, ReadError> {
        let tokens: Vec<Token> = self.words.iter().map(|word| Token::of(word.text)).collect();
        let mut counts = SymbolCounts::new();
        for token in &tokens {
            match *token {
                Token::Blank => counts.add(b'.'),
                Token::Symbol(byte) => counts.add(byte),
                _ => {}
            }
        }
        let has_numbers = tokens.iter().any(|token| matches!(token, Token::Number(_)));
        let are_numbers = self.are_numbered() && (has_numbers || context.symbols.is_empty());
        let are_marks = !self.are_packed
            && (tokens.contains(&Token::Other)
                || has_numbers
                    && (!are_numbers || !context.symbols.is_empty() && context.is_from(Format::PencilMarks)));
        let raw = if are_marks {
            marks::read(self, context)?
        } else if are_numbers && !self.are_packed {
            self.numbers(&tokens, &counts)?
        } else {
            self.symbols(&tokens, &counts, context)?
        };
        let format = if are_marks { Format::PencilMarks } else { self.format };
        let framed = self.box_shape.filter(|_| context.options.box_shape.is_none());
        let rules = framed.map(|box_shape| Rules { box_shape, ..Rules::classic(self.size()) });
        context.found(RawPuzzle { rules, ..raw }, format, self.words[0])
    }

    /// An error for a cell that holds something other than a digit.
    pub(super) fn misfit(&self, cell: usize, digits: &Text) -> ReadError {
        let (word, size) = (self.words[cell], self.size());
        let (name, shown) = (cell_name(cell, size), word.shown());
        let message = text!("read-misfit", cell = name, found = shown, size, digits);
        ReadError { cells: vec![cell], ..word.error(0, message) }
    }

    fn numbers(&self, tokens: &[Token], counts: &SymbolCounts) -> Result<RawPuzzle, ReadError> {
        let size = self.size();
        let number = |(cell, token): (usize, &Token)| match *token {
            Token::Symbol(numeral @ b'0'..=b'9') => Ok(numeral - b'0'),
            Token::Number(number) if usize::from(number) <= size => Ok(number),
            Token::Blank | Token::Symbol(b'x' | b'X') => Ok(0),
            _ => Err(self.misfit(cell, &text!("read-digits-to", size))),
        };
        let givens: Vec<Digit> = tokens.iter().enumerate().map(number).collect::<Result<_, _>>()?;
        if counts.has(b'0') && counts.has(b'.') && !givens.contains(&(size as Digit)) {
            // With blanks of their own and no largest number, the digits can only be counted from 0.
            let from_zero = |(&digit, token): (&Digit, &Token)| digit + Digit::from(*token != Token::Blank);
            let notes = vec![text!("note-from-zero")];
            return Ok(RawPuzzle {
                givens: givens.iter().zip(tokens).map(from_zero).collect(),
                notes,
                ..RawPuzzle::default()
            });
        }
        Ok(RawPuzzle { givens, ..RawPuzzle::default() })
    }

    fn symbols(&self, tokens: &[Token], counts: &SymbolCounts, context: &Context) -> Result<RawPuzzle, ReadError> {
        let size = self.size();
        let alphabet = context.alphabet(counts, size);
        let digit = |(cell, token): (usize, &Token)| {
            let digit = match *token {
                Token::Blank => Some(0),
                Token::Symbol(byte) => alphabet.digit(byte),
                _ => None,
            };
            digit.ok_or_else(|| self.misfit(cell, &alphabet.ranges().into()))
        };
        let givens: Vec<Digit> = tokens.iter().enumerate().map(digit).collect::<Result<_, _>>()?;
        let is_empty = givens.iter().all(|&digit| digit == 0);
        if context.symbols.is_empty() && size > 9 && !is_empty {
            let is_numerals = !counts.has_letters() && alphabet.symbols[0] == '1';
            if alphabet.symbols.len() < size || is_numerals && boxes::repeats(&givens, [1, size]) {
                let message = text!("read-other-symbols", cells = size * size, size);
                return Err(self.words[0].error(0, message));
            }
            if counts.may_be_hex(size) && context.previous.is_none_or(|previous| previous.size != size) {
                return Err(context.either_alphabet(self.words[0]));
            }
        }
        let symbols = (!is_empty || !context.symbols.is_empty()).then_some(alphabet.symbols);
        Ok(RawPuzzle { givens, symbols, ..RawPuzzle::default() })
    }
}

impl Context {
    /// The user's symbols, or else those that the grid uses.
    pub(crate) fn alphabet(&self, counts: &SymbolCounts, size: usize) -> Alphabet {
        if self.symbols.len() == size {
            Alphabet::new(self.symbols.clone())
        } else if counts.may_be_hex(size) && self.previous.is_some_and(|last| last.first_symbol == Some('0')) {
            counts.hex()
        } else {
            counts.alphabet(size)
        }
    }

    fn either_alphabet(&self, at: Word) -> ReadError {
        let reading = |symbols: &str| {
            let options = ReadOptions { symbols: Some(symbols.to_owned()), ..self.options.clone() };
            (text!("reading-symbols", symbols), options)
        };
        let message = text!("read-either-alphabet");
        at.error(0, message).with_readings([reading("1-9A-G"), reading("0-9A-F")])
    }
}
