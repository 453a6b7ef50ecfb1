//! A puzzle: a layout, its clues, and a player's progress.

use std::sync::Arc;

use super::{COLOURS, Cell, Digit, Digits, Extras, GridError, Layout, Note, cell_name};
use crate::language::Language;
use crate::text;

/// A layout and its givens, perhaps with entries and candidates. Every list is in range, but digits may clash.
///
/// If the givens alone have one solution, entries and candidates are a player's progress. Otherwise they are part of
/// the puzzle, as in a sukaku.
///
/// ```
/// use sudoqed::grid::{Layout, Puzzle, Rules};
///
/// let puzzle = Puzzle::new(Layout::new(Rules::classic(2))?, vec![1, 0, 0, 0])?;
/// assert_eq!(puzzle.size(), 2);
/// # Ok::<(), sudoqed::grid::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    layout: Layout,
    givens: Vec<Digit>,
    entries: Option<Vec<Digit>>,
    candidates: Option<Vec<Digits>>,
    notes: Option<Vec<Note>>,
    title: Option<String>,
    symbols: Option<Vec<char>>,
    language: Language,
    extras: Option<Arc<Extras>>,
}

impl Puzzle {
    /// A puzzle from its givens, row by row, with 0 for a blank.
    pub fn new(layout: Layout, givens: Vec<Digit>) -> Result<Self, GridError> {
        check_digits("givens", &givens, &layout)?;
        Ok(Self {
            layout,
            givens,
            entries: None,
            candidates: None,
            notes: None,
            title: None,
            symbols: None,
            language: Language::ENGLISH,
            extras: None,
        })
    }

    /// Sets the player's digits. One that repeats its cell's given is dropped; one that contradicts it is an error.
    pub fn with_entries(mut self, mut entries: Vec<Digit>) -> Result<Self, GridError> {
        check_digits("entries", &entries, &self.layout)?;
        for (cell, (entry, &given)) in entries.iter_mut().zip(&self.givens).enumerate() {
            if given != 0 && *entry != 0 && *entry != given {
                let name = cell_name(cell, self.size());
                return Err(GridError::at(&[cell], text!("grid-given-and-entry", cell = name, given, entry = *entry)));
            }
            if given != 0 {
                *entry = 0;
            }
        }
        self.entries = entries.iter().any(|&entry| entry != 0).then_some(entries);
        self.clear_filled_candidates();
        Ok(self)
    }

    /// Sets each cell's candidates. Those of a filled cell are dropped.
    pub fn with_candidates(mut self, candidates: Vec<Digits>) -> Result<Self, GridError> {
        check_length("candidates", candidates.len(), &self.layout)?;
        for (cell, &digits) in candidates.iter().enumerate() {
            if let Some(digit) = (digits - Digits::all(self.size())).first() {
                return Err(too_large("candidates", cell, digit, self.size()));
            }
        }
        self.candidates = Some(candidates);
        self.clear_filled_candidates();
        Ok(self)
    }

    /// Sets each cell's pencil marks and colour.
    pub fn with_notes(mut self, notes: Vec<Note>) -> Result<Self, GridError> {
        check_length("pencil", notes.len(), &self.layout)?;
        for (cell, note) in notes.iter().enumerate() {
            if let Some(digit) = ((note.corner | note.centre) - Digits::all(self.size())).first() {
                return Err(too_large("pencil", cell, digit, self.size()));
            }
            if note.colour > COLOURS {
                let name = cell_name(cell, self.size());
                let message = text!("grid-bad-colour", colour = note.colour, cell = name, limit = COLOURS);
                return Err(GridError::at(&[cell], message));
            }
        }
        self.notes = notes.iter().any(|&note| note != Note::default()).then_some(notes);
        Ok(self)
    }

    /// A puzzle with this one's layout, title, symbols, language and extras, but other givens and no progress.
    pub fn with_other_givens(&self, givens: Vec<Digit>) -> Result<Self, GridError> {
        Ok(Self {
            title: self.title.clone(),
            symbols: self.symbols.clone(),
            language: self.language.clone(),
            extras: self.extras.clone(),
            ..Self::new(self.layout.clone(), givens)?
        })
    }

    /// Sets the title.
    pub fn with_title(mut self, title: String) -> Self {
        self.title = (!title.is_empty()).then_some(title);
        self
    }

    /// Sets the characters that show the digits, one for each in order, such as `0123456789ABCDEF`.
    pub fn with_symbols(mut self, symbols: &str) -> Result<Self, GridError> {
        let symbols: Vec<char> = symbols.chars().collect();
        let size = self.size();
        if symbols.len() != size {
            return Err(GridError::new(text!("grid-symbol-count", count = symbols.len(), size)));
        }
        for (index, &symbol) in symbols.iter().enumerate() {
            // Unicode's blocks of geometric shapes, symbols and dingbats follow one another.
            if !symbol.is_alphanumeric() && !('■'..='➿').contains(&symbol) {
                return Err(GridError::new(text!("grid-bad-symbol", number = index + 1)));
            }
            if symbols[..index].contains(&symbol) {
                return Err(GridError::new(text!("grid-symbol-twice", symbol)));
            }
        }
        let are_numerals = symbols.iter().copied().eq(('1'..='9').take(size));
        self.symbols = (!are_numerals).then_some(symbols);
        Ok(self)
    }

    /// Sets the language of all that is said about it: steps, ratings, diagnoses and descriptions. No form stores it.
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets the author, the written rules and the drawings.
    pub fn with_extras(mut self, extras: Extras) -> Result<Self, GridError> {
        extras.check(self.size())?;
        self.extras = (extras != Extras::default()).then(|| Arc::new(extras));
        Ok(self)
    }

    /// The same puzzle, to be judged as if the rules that the engine knows were all that it has.
    pub fn without_extras(&self) -> Self {
        Self { extras: None, ..self.clone() }
    }

    /// The author, the written rules and the drawings, if there are any.
    pub fn extras(&self) -> Option<&Extras> {
        self.extras.as_deref()
    }

    /// Whether its extras may hold rules. Then the known rules cannot show that it has no solution, or several.
    pub fn has_unknown_rules(&self) -> bool {
        self.extras().is_some_and(Extras::may_hold_rules)
    }

    /// Whether it has anything that the first version of our JSON and links could not hold.
    pub(crate) fn needs_version_2(&self) -> bool {
        !self.layout.rules().constraints.is_empty() || self.extras.is_some()
    }

    /// The geometry.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The side of the grid.
    pub fn size(&self) -> usize {
        self.layout.size()
    }

    /// The clues, row by row, with 0 for a blank.
    pub fn givens(&self) -> &[Digit] {
        &self.givens
    }

    /// The player's digits, if there are any.
    pub fn entries(&self) -> Option<&[Digit]> {
        self.entries.as_deref()
    }

    /// Each cell's candidates, if they were given. A filled cell has none.
    pub fn candidates(&self) -> Option<&[Digits]> {
        self.candidates.as_deref()
    }

    /// Each cell's pencil marks and colour, if any cell has some.
    pub fn notes(&self) -> Option<&[Note]> {
        self.notes.as_deref()
    }

    /// The title, if there is one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The characters that show the digits, unless plain numbers do.
    pub fn symbols(&self) -> Option<&[char]> {
        self.symbols.as_deref()
    }

    /// The language of all that is said about it.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// The given or entry in a cell, or 0.
    pub fn digit(&self, cell: Cell) -> Digit {
        self.givens[cell] | self.entries.as_ref().map_or(0, |entries| entries[cell])
    }

    /// Every cell's given or entry, or 0.
    pub(crate) fn digits(&self) -> Vec<Digit> {
        (0..self.givens.len()).map(|cell| self.digit(cell)).collect()
    }

    /// The digits that a cell may hold, before any rule is applied.
    pub(crate) fn allowed_in(&self, cell: Cell) -> Digits {
        match self.digit(cell) {
            0 => self.candidates().map_or(Digits::all(self.size()), |candidates| candidates[cell]),
            digit => Digits::of(digit),
        }
    }

    /// A digit as this puzzle shows it.
    pub fn symbol(&self, digit: Digit) -> String {
        self.symbols.as_ref().map_or_else(|| digit.to_string(), |symbols| symbols[usize::from(digit) - 1].to_string())
    }

    pub(crate) fn has_progress(&self) -> bool {
        self.entries.is_some() || self.candidates.is_some()
    }

    /// The same puzzle with its givens alone.
    pub(crate) fn without_progress(&self) -> Self {
        Self { entries: None, candidates: None, notes: None, ..self.clone() }
    }

    /// The cells whose given or entry is repeated in a house or cage, or leaves no way to meet a constraint.
    pub fn clashes(&self) -> Vec<Cell> {
        self.layout.clashes(&self.digits())
    }

    fn clear_filled_candidates(&mut self) {
        let Some(mut candidates) = self.candidates.take() else { return };
        for (cell, digits) in candidates.iter_mut().enumerate() {
            if self.digit(cell) != 0 {
                *digits = Digits::EMPTY;
            }
        }
        self.candidates = Some(candidates);
    }
}

fn check_length(list: &str, length: usize, layout: &Layout) -> Result<(), GridError> {
    let (size, cells) = (layout.size(), layout.cell_count());
    if length == cells {
        return Ok(());
    }
    Err(GridError::new(text!("grid-list-length", list, length, size, cells)))
}

fn check_digits(list: &str, digits: &[Digit], layout: &Layout) -> Result<(), GridError> {
    check_length(list, digits.len(), layout)?;
    match digits.iter().position(|&digit| usize::from(digit) > layout.size()) {
        Some(cell) => Err(too_large(list, cell, digits[cell], layout.size())),
        None => Ok(()),
    }
}

fn too_large(list: &str, cell: Cell, digit: Digit, size: usize) -> GridError {
    let name = cell_name(cell, size);
    GridError::at(&[cell], text!("grid-digit-too-large", list, digit, cell = name, size))
}
