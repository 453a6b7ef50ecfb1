//! The payload of our links: `sq1` or `sq2`, a stream of bits in base64url, and two letters that check it.
//!
//! ```text
//! size - 1 (6 bits), box rows - 1 (6), a flag each for diagonals and windows
//! flag, regions     each cell: 1 for the last cell's region, or 0 and the region
//! cages             their count; each: its length, its sum, and its cells, each as one of `Cursor::guesses` or in full
//! constraints       only in `sq2`: their count; each: its type, its cells, and its fields' count, names and arguments
//! givens            each cell: 0, or 1 and the digit less 1
//! flag, entries     the same, for cells without a given
//! flag, candidates  a bit for each digit of each empty cell
//! title, symbols    each: the length of its UTF-8, and the bytes
//! flag, notes       each cell: a flag and a bit for each digit, for corner and centre marks; 0, or 1 and the colour less 1
//! flag, extras      only in `sq2`: their JSON, packed by lz-string: the count of its figures, and the figures
//! ```
//!
//! The last flags are left out where nothing follows. A number below a known bound takes just the bits for that bound.
//! A word is its index among those so far, or else their count and its text. In a list, each number after the first
//! is a flag and one of the eight cells around the last, or 0 and the number in full.
//! Any other number is in Elias's gamma code, plus 1.

use super::lz;
use crate::format::ReadError;
use crate::format::json::LayoutCache;
use crate::format::word::Word;
use crate::grid::{Argument, COLOURS, Cage, Cell, Constraint, Digit, Digits, Extras, GridError, Note, Puzzle, Rules};
use crate::text;

const PREFIX: &str = "sq";
const VERSION_1: u8 = b'1';
/// Written only for a puzzle with constraints or extras, so that an older reader refuses it instead of dropping them.
const VERSION_2: u8 = b'2';
const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Two letters, so that a link never ends in a mark that would be taken for punctuation.
fn checksum(version: u8, figures: &[u8]) -> [u8; 2] {
    let sum = figures.iter().fold(usize::from(version - b'0'), |sum, &figure| (sum * 67 + usize::from(figure)) % 2699);
    [BASE64[sum / 52], BASE64[sum % 52]]
}

/// The bits that any number below `bound` fits in.
fn width(bound: usize) -> u32 {
    bound.next_power_of_two().trailing_zeros()
}

/// What adds to a cell's index to give those of the cells around it.
fn around(size: usize) -> [isize; 8] {
    let size = size as isize;
    [-size - 1, -size, 1 - size, -1, 1, size - 1, size, size + 1]
}

/// Follows the cells of the cages, to guess the next.
struct Cursor {
    size: usize,
    taken: Vec<bool>,
    first_free: Cell,
    last: Cell,
}

impl Cursor {
    fn new(size: usize) -> Self {
        Self { size, taken: vec![false; size * size], first_free: 0, last: 0 }
    }

    fn guesses(&self) -> [Cell; 3] {
        [self.first_free, self.last + 1, self.last + self.size]
    }

    fn visit(&mut self, cell: Cell) -> Option<()> {
        *self.taken.get_mut(cell)? = true;
        self.last = cell;
        self.first_free += self.taken[self.first_free..].iter().take_while(|&&is_taken| is_taken).count();
        Some(())
    }
}

#[derive(Default)]
struct Packer(Vec<bool>);

impl Packer {
    fn flag(&mut self, is_set: bool) -> bool {
        self.0.push(is_set);
        is_set
    }

    fn below(&mut self, bound: usize, value: usize) {
        self.0.extend((0..width(bound)).rev().map(|bit| value >> bit & 1 == 1));
    }

    fn count(&mut self, value: usize) {
        let bits = (value + 1).ilog2();
        self.0.extend((0..bits).map(|_| false));
        self.below(2 << bits, value + 1);
    }

    fn digit(&mut self, size: usize, digit: Digit) {
        if self.flag(digit != 0) {
            self.below(size, usize::from(digit) - 1);
        }
    }

    fn digits(&mut self, size: usize, digits: Digits) {
        self.0.extend((1..=size).map(|digit| digits.contains(digit as Digit)));
    }

    fn note(&mut self, size: usize, note: Note) {
        for marks in [note.corner, note.centre] {
            if self.flag(!marks.is_empty()) {
                self.digits(size, marks);
            }
        }
        self.digit(COLOURS.into(), note.colour);
    }

    fn text(&mut self, text: &str) {
        self.count(text.len());
        text.bytes().for_each(|byte| self.below(256, byte.into()));
    }

    fn rules(&mut self, rules: &Rules) {
        let size = rules.size;
        self.below(64, size - 1);
        self.below(64, rules.box_shape[0] - 1);
        self.0.extend([rules.diagonals, rules.windows, rules.regions.is_some()]);
        let mut last = 0;
        for &region in rules.regions.iter().flatten() {
            if !self.flag(region == last) {
                self.below(size, region);
            }
            last = region;
        }
        self.count(rules.cages.len());
        let mut cursor = Cursor::new(size);
        for cage in &rules.cages {
            self.count(cage.cells.len() - 1);
            self.below(cage.cells.len() * size, cage.sum as usize - 1);
            for &cell in &cage.cells {
                let guess = cursor.guesses().iter().position(|&guess| guess == cell);
                self.below(4, guess.unwrap_or(3));
                if guess.is_none() {
                    self.below(size * size, cell);
                }
                cursor.visit(cell);
            }
        }
    }

    fn extras(&mut self, extras: &Extras) {
        let packed = lz::pack(&serde_json::to_string(extras).expect("extras serialise"));
        self.count(packed.len());
        packed.bytes().filter_map(lz::value).for_each(|value| self.below(64, value.into()));
    }

    fn word<'a>(&mut self, known: &mut Vec<&'a str>, word: &'a str) {
        let index = known.iter().position(|&other| other == word);
        self.below(known.len() + 1, index.unwrap_or(known.len()));
        if index.is_none() {
            self.text(word);
            known.push(word);
        }
    }

    /// Of cells or of digits. On a 1x1 grid a digit is beyond the last cell.
    fn list(&mut self, size: usize, list: &[usize]) {
        self.count(list.len());
        for (index, &item) in list.iter().enumerate() {
            let leads_here = |&step: &isize| index > 0 && list[index - 1].wrapping_add_signed(step) == item;
            let step = around(size).iter().position(leads_here);
            if index > 0 {
                self.flag(step.is_some());
            }
            match step {
                Some(step) => self.below(8, step),
                None => self.below(size * size + 1, item),
            }
        }
    }

    fn constraints(&mut self, constraints: &[Constraint], size: usize) {
        let words = &mut Vec::new();
        self.count(constraints.len());
        for constraint in constraints {
            self.word(words, &constraint.kind);
            self.list(size, &constraint.cells);
            self.count(constraint.fields.len());
            for (name, argument) in &constraint.fields {
                self.word(words, name);
                match argument {
                    Argument::Flag(flag) => self.0.extend([false, false, *flag]),
                    Argument::Number(number) => {
                        self.below(4, 1);
                        self.count(*number as usize);
                    }
                    Argument::List(list) => {
                        self.below(4, 2);
                        self.list(size, list);
                    }
                    Argument::Word(word) => {
                        self.below(4, 3);
                        self.word(words, word);
                    }
                }
            }
        }
    }
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let mut packer = Packer::default();
    let size = puzzle.size();
    let cells = || 0..size * size;
    packer.rules(puzzle.layout().rules());
    if puzzle.needs_version_2() {
        packer.constraints(&puzzle.layout().rules().constraints, size);
    }
    puzzle.givens().iter().for_each(|&digit| packer.digit(size, digit));
    if packer.flag(puzzle.entries().is_some()) {
        cells().filter(|&cell| puzzle.givens()[cell] == 0).for_each(|cell| packer.digit(size, puzzle.digit(cell)));
    }
    packer.flag(puzzle.candidates().is_some());
    if let Some(candidates) = puzzle.candidates() {
        cells().filter(|&cell| puzzle.digit(cell) == 0).for_each(|cell| packer.digits(size, candidates[cell]));
    }
    packer.text(puzzle.title().unwrap_or_default());
    packer.text(&String::from_iter(puzzle.symbols().unwrap_or_default()));
    if let Some(notes) = puzzle.notes() {
        packer.flag(true);
        notes.iter().for_each(|&note| packer.note(size, note));
    }
    if let Some(extras) = puzzle.extras() {
        if puzzle.notes().is_none() {
            packer.flag(false);
        }
        packer.flag(true);
        packer.extras(extras);
    }
    let figure =
        |bits: &[bool]| BASE64[bits.iter().zip((0..6).rev()).map(|(&bit, at)| usize::from(bit) << at).sum::<usize>()];
    let figures: Vec<u8> = packer.0.chunks(6).map(figure).collect();
    let version = if puzzle.needs_version_2() { VERSION_2 } else { VERSION_1 };
    let tail = [version].into_iter().chain(figures.iter().copied()).chain(checksum(version, &figures));
    PREFIX.chars().chain(tail.map(char::from)).collect()
}

/// Gives `None` where the bits run out or make no sense.
struct Unpacker {
    figures: Vec<u8>,
    position: usize,
    has_constraints: bool,
}

impl Unpacker {
    fn flag(&mut self) -> Option<bool> {
        let bit = self.figures.get(self.position / 6)? >> (5 - self.position % 6) & 1;
        self.position += 1;
        Some(bit == 1)
    }

    fn below(&mut self, bound: usize) -> Option<usize> {
        (0..width(bound))
            .try_fold(0, |value, _| Some(value * 2 + usize::from(self.flag()?)))
            .filter(|&value| value < bound)
    }

    fn count(&mut self) -> Option<usize> {
        let bits = (0..28).find(|_| self.flag() == Some(true))?;
        Some((1 << bits) + self.below(1 << bits)? - 1)
    }

    fn digit(&mut self, size: usize) -> Option<Digit> {
        Some(if self.flag()? { self.below(size)? as Digit + 1 } else { 0 })
    }

    fn digits(&mut self, size: usize) -> Option<Digits> {
        (0..size).try_fold(0, |bits, bit| Some(bits | u64::from(self.flag()?) << bit)).map(Digits::from_bits)
    }

    fn note(&mut self, size: usize) -> Option<Note> {
        let mut marks = || if self.flag()? { self.digits(size) } else { Some(Digits::EMPTY) };
        Some(Note { corner: marks()?, centre: marks()?, colour: self.digit(COLOURS.into())? })
    }

    fn text(&mut self) -> Option<String> {
        String::from_utf8((0..self.count()?).map(|_| Some(self.below(256)? as u8)).collect::<Option<_>>()?).ok()
    }

    fn rules(&mut self) -> Option<Rules> {
        let size = self.below(64)? + 1;
        let tall = self.below(64)? + 1;
        let mut rules = Rules::classic(size);
        rules.box_shape = [tall, size / tall];
        rules.diagonals = self.flag()?;
        rules.windows = self.flag()?;
        if self.flag()? {
            let mut regions: Vec<usize> = Vec::new();
            for _ in 0..size * size {
                regions.push(if self.flag()? { regions.last().copied().unwrap_or(0) } else { self.below(size)? });
            }
            rules.regions = Some(regions);
        }
        let mut cursor = Cursor::new(size);
        for _ in 0..self.count().filter(|&count| count <= size * size)? {
            let length = self.count().filter(|&length| length < size)? + 1;
            let mut cage = Cage { sum: self.below(length * size)? as u32 + 1, cells: Vec::new() };
            for _ in 0..length {
                let cell = cursor.guesses().get(self.below(4)?).copied().or_else(|| self.below(size * size))?;
                cursor.visit(cell)?;
                cage.cells.push(cell);
            }
            rules.cages.push(cage);
        }
        let words = &mut Vec::new();
        let constraints = if self.has_constraints { self.count()? } else { 0 };
        for _ in 0..constraints {
            rules.constraints.push(self.constraint(words, size)?);
        }
        Some(rules)
    }

    /// No word is long, so a short link cannot stand for a large puzzle by repeating one.
    fn word(&mut self, known: &mut Vec<String>) -> Option<String> {
        let index = self.below(known.len() + 1)?;
        if index == known.len() {
            known.push(self.text().filter(|word| word.len() <= 40)?);
        }
        Some(known[index].clone())
    }

    fn list(&mut self, size: usize) -> Option<Vec<usize>> {
        let mut list: Vec<usize> = Vec::new();
        for _ in 0..self.count()? {
            list.push(match list.last() {
                Some(last) if self.flag()? => last.checked_add_signed(around(size)[self.below(8)?])?,
                _ => self.below(size * size + 1)?,
            });
        }
        Some(list)
    }

    fn constraint(&mut self, words: &mut Vec<String>, size: usize) -> Option<Constraint> {
        let mut constraint = Constraint::new(&self.word(words)?, self.list(size)?);
        for _ in 0..self.count()? {
            let name = self.word(words)?;
            let argument = match self.below(4)? {
                0 => Argument::Flag(self.flag()?),
                1 => Argument::Number(self.count()? as u32),
                2 => Argument::List(self.list(size)?),
                _ => Argument::Word(self.word(words)?),
            };
            constraint.fields.insert(name, argument);
        }
        Some(constraint)
    }

    fn extras(&mut self) -> Option<Extras> {
        let values: Vec<u8> = (0..self.count()?).map(|_| Some(self.below(64)? as u8)).collect::<Option<_>>()?;
        serde_json::from_str(&lz::unpack(&mut values.into_iter()).ok()?).ok()
    }

    fn puzzle(&mut self, layouts: &mut LayoutCache) -> Option<Result<Puzzle, GridError>> {
        let rules = self.rules()?;
        let size = rules.size;
        let givens: Vec<Digit> = (0..size * size).map(|_| self.digit(size)).collect::<Option<_>>()?;
        let mut filled = givens.clone();
        if self.flag()? {
            for digit in filled.iter_mut().filter(|digit| **digit == 0) {
                *digit = self.digit(size)?;
            }
        }
        let mut candidates = self.flag()?.then(|| vec![Digits::EMPTY; size * size]);
        for (digits, _) in candidates.iter_mut().flatten().zip(&filled).filter(|(_, digit)| **digit == 0) {
            *digits = self.digits(size)?;
        }
        let (title, symbols) = (self.text()?, self.text()?);
        let notes = match self.flag() {
            Some(true) => Some((0..size * size).map(|_| self.note(size)).collect::<Option<_>>()?),
            _ => None,
        };
        let extras = if self.flag() == Some(true) { self.extras()? } else { Extras::default() };
        let build = || {
            let mut puzzle = Puzzle::new(layouts.get(rules)?, givens)?.with_entries(filled)?.with_title(title);
            puzzle = puzzle.with_extras(extras)?;
            if let Some(candidates) = candidates {
                puzzle = puzzle.with_candidates(candidates)?;
            }
            if let Some(notes) = notes {
                puzzle = puzzle.with_notes(notes)?;
            }
            if symbols.is_empty() { Ok(puzzle) } else { puzzle.with_symbols(&symbols) }
        };
        Some(build())
    }
}

/// `word` starts with the prefix and a digit, and is longer than they and the checksum.
pub(crate) fn read(word: Word, layouts: &mut LayoutCache) -> Result<Puzzle, ReadError> {
    let version = word.text[PREFIX.len()];
    if version != VERSION_1 && version != VERSION_2 {
        return Err(word.error(PREFIX.len(), text!("link-later-version")));
    }
    // The link may end a sentence.
    let text = word.text.strip_suffix(b".").unwrap_or(word.text);
    let (body, check) = text[PREFIX.len() + 1..].split_at(text.len() - PREFIX.len() - 3);
    let figures = body.iter().map(|byte| BASE64.iter().position(|figure| figure == byte).map(|value| value as u8));
    let figures = figures.collect::<Option<Vec<u8>>>().filter(|_| checksum(version, body) == check);
    let unpacker = figures.map(|figures| Unpacker { figures, position: 0, has_constraints: version == VERSION_2 });
    match unpacker.and_then(|mut unpacker| unpacker.puzzle(layouts)) {
        Some(puzzle) => puzzle.map_err(|error| word.fault(&error)),
        None => Err(word.error(0, lz::broken())),
    }
}

/// Whether a word starts as a payload does, of this version or another.
pub(crate) fn is_marked(text: &[u8]) -> bool {
    text.starts_with(PREFIX.as_bytes()) && text.len() > 8 && text[2].is_ascii_digit()
}
