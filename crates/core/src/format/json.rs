//! A puzzle as our JSON object.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::ReadError;
use crate::grid::{Cage, Constraint, Digit, Digits, Extras, GridError, Layout, Note, Puzzle, Rules, cell_name};
use crate::text;

/// Written only for a puzzle with constraints or extras, so that an older reader refuses it instead of dropping them.
const VERSION: u32 = 2;

/// A puzzle. Cells run row by row; digits are the numbers from 1 to `size`, and 0 is a blank.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Puzzle", optional_fields))]
#[serde(expecting = "a puzzle object")]
pub(super) struct PuzzleObject {
    /// The version of this form. It is always written, and may be left out.
    version: Option<u32>,
    /// The side of the grid, from 1 to 64.
    size: usize,
    /// A box's rows and columns. By default, the squarest shape that is no taller than wide.
    #[serde(rename = "box")]
    box_shape: Option<[usize; 2]>,
    /// The clues.
    givens: Vec<Digit>,
    /// The player's digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Vec<Digit>>,
    /// Each cell's candidates. A filled cell's list is ignored.
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<Vec<Digit>>>,
    /// The player's pencil marks and colours. Unlike `candidates`, they rule nothing out.
    #[serde(skip_serializing_if = "Option::is_none", rename = "pencil")]
    notes: Option<NotesObject>,
    /// Whether the two long diagonals hold each digit once.
    #[serde(skip_serializing_if = "Option::is_none", alias = "diagonal")]
    diagonals: Option<bool>,
    /// Whether the windoku windows hold each digit once.
    #[serde(skip_serializing_if = "Option::is_none", alias = "windoku")]
    windows: Option<bool>,
    /// For a jigsaw, each cell's region from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<usize>>,
    /// For a killer, the cages.
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<Cage>>,
    /// Thermometers, arrows and the like.
    #[serde(skip_serializing_if = "Option::is_none")]
    constraints: Option<Vec<Constraint>>,
    /// The author, and the written rules and drawings that the engine does not know.
    #[serde(skip_serializing_if = "Option::is_none")]
    extras: Option<Extras>,
    /// The title.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// One character for each digit, unless numbers show them.
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
}

/// A player's notes. Each list has an item for every cell.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Pencil", optional_fields))]
#[serde(deny_unknown_fields)]
struct NotesObject {
    /// The marks around each cell's edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    corner: Option<Vec<Vec<Digit>>>,
    /// The marks in each cell's middle.
    #[serde(skip_serializing_if = "Option::is_none")]
    centre: Option<Vec<Vec<Digit>>>,
    /// Each cell's colour from 1 to 9, or 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<Vec<u8>>,
}

impl NotesObject {
    fn of(notes: &[Note]) -> Self {
        let marks = |of: fn(&Note) -> Digits| {
            let is_used = notes.iter().any(|note| !of(note).is_empty());
            is_used.then(|| notes.iter().map(|note| of(note).iter().collect()).collect())
        };
        let colours = notes.iter().any(|note| note.colour != 0).then(|| notes.iter().map(|note| note.colour).collect());
        Self { corner: marks(|note| note.corner), centre: marks(|note| note.centre), colours }
    }

    fn into_notes(self, puzzle: &Puzzle) -> Result<Vec<Note>, ReadError> {
        let cells = puzzle.givens().len();
        let sets = |name, lists: Option<Vec<Vec<Digit>>>| match lists {
            Some(lists) => digit_sets(name, puzzle.size(), lists.iter().map(Vec::as_slice)),
            None => Ok(vec![Digits::EMPTY; cells]),
        };
        let (corner, centre) = (sets("pencil.corner", self.corner)?, sets("pencil.centre", self.centre)?);
        let colours = self.colours.unwrap_or_else(|| vec![0; cells]);
        if [corner.len(), centre.len(), colours.len()] != [cells; 3] {
            return Err(ReadError::at(1, 1, text!("read-pencil-length", cells)));
        }
        Ok((0..cells).map(|cell| Note { corner: corner[cell], centre: centre[cell], colour: colours[cell] }).collect())
    }
}

/// Keeps the last layout, since the puzzles of a collection mostly share one.
#[derive(Clone, Default)]
pub(crate) struct LayoutCache(Option<Layout>);

impl LayoutCache {
    pub(super) fn keep(&mut self, layout: &Layout) {
        self.0 = Some(layout.clone());
    }

    pub(super) fn get(&mut self, rules: Rules) -> Result<Layout, GridError> {
        match &self.0 {
            Some(layout) if *layout.rules() == rules => Ok(layout.clone()),
            _ => Ok(self.0.insert(Layout::new(rules)?).clone()),
        }
    }
}

impl PuzzleObject {
    fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.layout().rules();
        Self {
            version: Some(if puzzle.needs_version_2() { VERSION } else { 1 }),
            size: rules.size,
            box_shape: Some(rules.box_shape),
            givens: puzzle.givens().to_vec(),
            entries: puzzle.entries().map(<[Digit]>::to_vec),
            candidates: puzzle.candidates().map(|cells| cells.iter().map(|digits| digits.iter().collect()).collect()),
            notes: puzzle.notes().map(NotesObject::of),
            diagonals: rules.diagonals.then_some(true),
            windows: rules.windows.then_some(true),
            regions: rules.regions.clone(),
            cages: (!rules.cages.is_empty()).then(|| rules.cages.clone()),
            constraints: (!rules.constraints.is_empty()).then(|| rules.constraints.clone()),
            extras: puzzle.extras().cloned(),
            title: puzzle.title().map(str::to_owned),
            symbols: puzzle.symbols().map(|symbols| symbols.iter().collect()),
        }
    }

    /// Fills in what the object leaves out and the reader's options give.
    pub(super) fn default_to(&mut self, box_shape: Option<[usize; 2]>, symbols: &[char]) {
        self.box_shape = self.box_shape.or(box_shape);
        if self.symbols.is_none() && symbols.len() == self.size {
            self.symbols = Some(symbols.iter().collect());
        }
    }

    /// Checks the object. An error is placed at the start of line 1.
    pub(super) fn into_puzzle(self, layouts: &mut LayoutCache) -> Result<Puzzle, ReadError> {
        if let Some(version) = self.version.filter(|&version| version > VERSION) {
            let message = text!("read-later-version", version, latest = VERSION);
            return Err(ReadError::at(1, 1, message));
        }
        let fault = |error| ReadError::of_grid(1, 1, &error);
        let mut rules = Rules::classic(self.size);
        rules.box_shape = self.box_shape.unwrap_or(rules.box_shape);
        rules.diagonals = self.diagonals == Some(true);
        rules.windows = self.windows == Some(true);
        rules.regions = self.regions;
        rules.cages = self.cages.unwrap_or_default();
        rules.constraints = self.constraints.unwrap_or_default();
        let mut puzzle = Puzzle::new(layouts.get(rules).map_err(fault)?, self.givens).map_err(fault)?;
        if let Some(entries) = self.entries {
            puzzle = puzzle.with_entries(entries).map_err(fault)?;
        }
        if let Some(lists) = self.candidates {
            let is_filled = |cell: usize| cell < puzzle.givens().len() && puzzle.digit(cell) != 0;
            let lists = lists.iter().enumerate().map(|(cell, list)| if is_filled(cell) { &[][..] } else { list });
            let candidates = digit_sets("candidates", puzzle.size(), lists)?;
            puzzle = puzzle.with_candidates(candidates).map_err(fault)?;
        }
        if let Some(notes) = self.notes {
            let notes = notes.into_notes(&puzzle)?;
            puzzle = puzzle.with_notes(notes).map_err(fault)?;
        }
        if let Some(symbols) = self.symbols {
            puzzle = puzzle.with_symbols(&symbols).map_err(fault)?;
        }
        if let Some(extras) = self.extras {
            puzzle = puzzle.with_extras(extras).map_err(fault)?;
        }
        Ok(puzzle.with_title(self.title.unwrap_or_default()))
    }
}

fn digit_sets<'a>(name: &str, size: usize, lists: impl Iterator<Item = &'a [Digit]>) -> Result<Vec<Digits>, ReadError> {
    let set = |(cell, list): (usize, &[Digit])| match list.iter().find(|&&digit| !Digits::all(size).contains(digit)) {
        // A list that is too long is refused later, by its length.
        Some(_) if cell >= size * size => Ok(Digits::EMPTY),
        Some(digit) => {
            let message = text!("read-digit-out-of-range", list = name, digit, cell = cell_name(cell, size), size);
            Err(ReadError { cells: vec![cell], ..ReadError::at(1, 1, message) })
        }
        None => Ok(list.iter().copied().collect()),
    };
    lists.enumerate().map(set).collect()
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PuzzleObject::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let object = PuzzleObject::deserialize(deserializer)?;
        object.into_puzzle(&mut LayoutCache::default()).map_err(|error| de::Error::custom(error.cause))
    }
}

#[cfg(feature = "typescript")]
impl ts_rs::TS for Puzzle {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn docs() -> Option<String> {
        PuzzleObject::docs()
    }

    fn name() -> String {
        PuzzleObject::name()
    }

    fn inline() -> String {
        PuzzleObject::inline()
    }

    fn inline_flattened() -> String {
        PuzzleObject::inline_flattened()
    }

    fn decl() -> String {
        PuzzleObject::decl()
    }

    fn decl_concrete() -> String {
        PuzzleObject::decl_concrete()
    }

    fn visit_dependencies(visitor: &mut impl ts_rs::TypeVisitor) {
        PuzzleObject::visit_dependencies(visitor);
    }

    fn output_path() -> Option<std::path::PathBuf> {
        PuzzleObject::output_path()
    }
}
