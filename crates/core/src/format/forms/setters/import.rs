//! A puzzle as it is gathered from either program's JSON. What is no rule that we know becomes its extras.

use serde_json::Value;

use super::values::{BLACK, Spot, is_set, list, middle, spot_name, text};
use super::write::sentences;
use crate::format::add_once;
use crate::format::raw::RawPuzzle;
use crate::grid::{
    Cage, Cell, Constraint, Digit, Digits, Drawing, Extras, GridError, Layout, MAX_SIZE, Note, Puzzle, Rules, Shape,
    cell_name, kind_named,
};
use crate::language::Text;
use crate::text;

/// Fields that hold no rule: the answer, which is never trusted, and the programs' own settings.
const NO_RULES: &str = "solution disabledlogic truecandidatesoptions highlightconflicts successmessage msgcorrect \
                        msgincorrect msgvalid msginvalid msgunknown customstyle source id cellsize settings videos \
                        duration highlight candidates";

/// The most things that a warning names.
const MOST_UNREAD: usize = 6;

/// A puzzle, and what there is to say of its reading.
pub(crate) struct Imported {
    pub(crate) puzzle: Puzzle,
    pub(crate) notes: Vec<Text>,
    /// The fields that hold no rule, and were not kept.
    pub(crate) passed_over: Vec<String>,
}

pub(super) struct Import {
    pub(super) size: usize,
    pub(super) givens: Vec<Digit>,
    pub(super) entries: Vec<Digit>,
    pub(super) marks: Vec<Option<Digits>>,
    pub(super) pencil: Vec<Note>,
    /// Each constraint, and how to draw it if it cannot be met.
    pub(super) constraints: Vec<(Constraint, Vec<Drawing>)>,
    pub(super) rules: Rules,
    title: String,
    extras: Extras,
    notes: Vec<Text>,
    passed_over: Vec<String>,
}

impl Import {
    pub(super) fn new(size: usize) -> Result<Self, Text> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(text!("setter-bad-size", size, limit = MAX_SIZE));
        }
        let cells = size * size;
        Ok(Self {
            size,
            givens: vec![0; cells],
            entries: vec![0; cells],
            marks: vec![None; cells],
            pencil: vec![Note::default(); cells],
            constraints: Vec::new(),
            rules: Rules::classic(size),
            title: String::new(),
            extras: Extras::default(),
            notes: Vec::new(),
            passed_over: Vec::new(),
        })
    }

    pub(super) fn cell(&self, [row, column]: Spot) -> Option<Cell> {
        let line = |line: i32| usize::try_from(line).ok().filter(|&line| line < self.size);
        Some(line(row)? * self.size + line(column)?)
    }

    /// The cells of a rule, which must all be on the grid.
    pub(super) fn cells(&self, spots: &[Spot], rule: &str) -> Result<Vec<Cell>, Text> {
        let size = self.size;
        let off = |spot| text!("setter-off-grid", rule, size, cell = spot_name(spot));
        spots.iter().map(|&spot| self.cell(spot).ok_or_else(|| off(spot))).collect()
    }

    pub(super) fn digit(&self, value: &Value) -> Option<Digit> {
        text(value).parse().ok().filter(|&digit| Digits::all(self.size).contains(digit))
    }

    pub(super) fn digits(&self, value: &Value) -> Digits {
        list(value).iter().filter_map(|digit| self.digit(digit)).collect()
    }

    /// Takes a field about the whole puzzle that the caller has no use for.
    pub(super) fn field(&mut self, key: &str, value: &Value) {
        match &key.to_ascii_lowercase()[..] {
            _ if !is_set(value) => {}
            "title" => self.title = text(value),
            "author" => self.extras.author = text(value),
            "rules" | "ruleset" => {
                let prose = &mut self.extras.prose;
                if !prose.is_empty() {
                    prose.push('\n');
                }
                *prose += &text(value);
            }
            "antiknight" => self.everywhere("anti-knight"),
            "antiking" => self.everywhere("anti-king"),
            "fogofwar" | "foglight" | "triggereffect" => self.unread("fog".to_owned()),
            _ => self.unknown(key, value),
        }
    }

    /// Takes a field that may hold a rule, unless it is known not to.
    pub(super) fn unknown(&mut self, key: &str, value: &Value) {
        let key: String = key.chars().take(30).collect();
        if !is_set(value) {
            return;
        }
        if NO_RULES.split(' ').any(|known| known.eq_ignore_ascii_case(&key)) {
            add_once(&mut self.passed_over, key);
        } else {
            self.unread(format!("the field {key:?}"));
        }
    }

    /// Takes a cage that only carries metadata in its label, such as `rules: …`. Says whether it was one.
    pub(super) fn cage_of_metadata(&mut self, label: &str) -> bool {
        let is_key = |key: &str| !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphabetic());
        match label.split_once(": ").filter(|(key, _)| is_key(key)) {
            Some((key, value)) => self.field(key, &value.into()),
            None if label == "FOW" || label == "FOGLIGHT" => self.unread("fog".to_owned()),
            None => return false,
        }
        true
    }

    pub(super) fn unread(&mut self, name: String) {
        let unread = &mut self.extras.unread;
        if !unread.contains(&name) {
            add_once(unread, if unread.len() < MOST_UNREAD { name } else { "more besides".to_owned() });
        }
    }

    pub(super) fn draw(&mut self, drawing: Drawing) {
        match drawing.fault(self.size) {
            None => self.extras.drawings.push(drawing),
            Some(fault) => self.unread(format!("a drawing that {fault}")),
        }
    }

    /// Adds the rule of the whole grid that has this id.
    pub(super) fn everywhere(&mut self, kind: &str) {
        let constraint = kind_named(kind).expect("the id of a kind").on(Vec::new(), self.size);
        if !self.constraints.iter().any(|(known, _)| *known == constraint) {
            self.constraints.push((constraint, Vec::new()));
        }
    }

    /// Takes what is written in a cell of the grid, or beside it.
    pub(super) fn clue(&mut self, spot: Spot, value: &Value) {
        let (cell, label) = (self.cell(spot), text(value));
        if let (Some(cell), Some(digit)) = (cell, self.digit(value)) {
            self.givens[cell] = digit;
        } else if !label.is_empty() {
            self.draw(Drawing { text: Some(label), font: Some(60), ..plain(Shape::Text, &[spot]) });
            if cell.is_some() {
                self.unread(format!("clues other than the digits 1 to {}", self.size));
            }
        }
    }

    /// Takes the cells of each region. Regions that do not share the grid out equally are only drawn.
    pub(super) fn regions(&mut self, regions: &[Vec<Spot>]) {
        let size = self.size;
        let mut owners = vec![size; size * size];
        for (index, region) in regions.iter().enumerate() {
            region.iter().filter_map(|&spot| self.cell(spot)).for_each(|cell| owners[cell] = index);
        }
        self.rules.box_shape = [1, size];
        let is_full = |index| owners.iter().filter(|&&owner| owner == index).count() == size;
        if regions.len() != size || !(0..size).all(is_full) {
            if !regions.is_empty() {
                self.unread(format!("regions that are not {size} of {size} cells"));
            }
            return regions.iter().for_each(|region| self.draw(plain(Shape::Region, region)));
        }
        let are_boxes = |tall: usize| {
            let corner = |cell: Cell| cell - cell / size % tall * size - cell % size % (size / tall);
            (0..size * size).all(|cell| owners[cell] == owners[corner(cell)])
        };
        match (1..=size).find(|&tall| size.is_multiple_of(tall) && are_boxes(tall)) {
            Some(tall) => self.rules.box_shape = [tall, size / tall],
            None => self.rules = Rules { regions: Some(owners), ..Rules::classic(size) },
        }
    }

    /// Takes a cage in which no digit repeats. Call it after `regions`, and once the prose is known.
    pub(super) fn killer_cage(&mut self, spots: &[Spot], label: &str) -> Result<(), Text> {
        let cells = self.cells(spots, "cage")?;
        let Some(&first) = cells.iter().min() else { return Ok(()) };
        let drawing = Drawing { text: (!label.is_empty()).then(|| label.to_owned()), ..plain(Shape::Cage, spots) };
        if label.is_empty() || label == "0" {
            self.constraints.push((Constraint::new("distinct", cells), vec![drawing]));
            return Ok(());
        }
        let is_taken = |cell: &Cell| self.rules.cages.iter().any(|other| other.cells.contains(cell));
        let is_free = cells.len() > self.size || !cells.iter().any(is_taken);
        let cage = label.parse().ok().filter(|_| is_free).map(|sum| Cage { sum, cells });
        match cage.map(|cage| cage.check(1, self.size).map(|()| cage)) {
            Some(Ok(cage)) => {
                self.rules.cages.push(cage);
                return Ok(());
            }
            Some(Err(error)) => self.tolerate(&error)?,
            None => {}
        }
        self.unread(format!("the cage at {}", cell_name(first, self.size)));
        self.draw(drawing);
        Ok(())
    }

    /// What cannot be met as it stands is an error, unless there are written rules that may give it another meaning.
    fn tolerate(&mut self, error: &GridError) -> Result<(), Text> {
        if self.extras.prose.is_empty() {
            return Err(error.text());
        }
        if self.notes.is_empty() {
            self.notes.push(text!("note-only-drawn", cause = error.text()));
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Imported, GridError> {
        let is_diagonal = |(constraint, _): &(Constraint, _)| constraint.kind == "diagonal";
        if self.constraints.iter().filter(|each| is_diagonal(each)).count() == 2 {
            self.constraints.retain(|each| !is_diagonal(each));
            self.rules.diagonals = true;
        }
        let (constraints, drawings): (_, Vec<_>) = std::mem::take(&mut self.constraints).into_iter().unzip();
        self.rules.constraints = constraints;
        for (index, error) in self.rules.faults().into_iter().rev() {
            self.tolerate(&error).map_err(|_| error.clone())?;
            let constraint = self.rules.constraints.remove(index);
            let place = error.cells().first().map(|&cell| format!(" at {}", cell_name(cell, self.size)));
            self.unread(format!("the {}{}", constraint.kind, place.unwrap_or_default()));
            drawings[index].iter().for_each(|drawing| self.draw(drawing.clone()));
        }
        let Self { rules, givens, entries, marks, pencil, title, mut extras, notes, passed_over, .. } = self;
        let layout = Layout::new(rules)?;
        let known = sentences(&layout);
        if extras.prose.lines().all(|line| line.is_empty() || is_usual(line) || known.iter().any(|own| own == line)) {
            extras.prose.clear();
        }
        let marks = marks.iter().any(Option::is_some).then_some(marks);
        let puzzle = RawPuzzle { givens, entries: Some(entries), marks, ..RawPuzzle::default() }.into_puzzle(layout)?;
        Ok(Imported { puzzle: puzzle.with_notes(pencil)?.with_title(title).with_extras(extras)?, notes, passed_over })
    }
}

/// Whether a line says only that this is a Sudoku.
fn is_usual(line: &str) -> bool {
    let line = line.trim_end_matches(['.', ' ']).to_ascii_lowercase();
    matches!(line.strip_suffix(" sudoku rules apply"), Some("normal" | "standard" | "classic" | "regular"))
}

/// A drawing in black through the middles of some cells.
pub(super) fn plain(shape: Shape, spots: &[Spot]) -> Drawing {
    let stroke = (shape != Shape::Text).then(|| BLACK.to_owned());
    Drawing { shape, points: spots.iter().copied().map(middle).collect(), stroke, ..Drawing::default() }
}

/// A drawing in black at the mean of the middles of some cells.
pub(super) fn centred(shape: Shape, spots: &[Spot]) -> Drawing {
    let sum = |axis: usize| spots.iter().map(|&spot| i64::from(middle(spot)[axis])).sum::<i64>();
    let mean = |axis| sum(axis).checked_div(spots.len() as i64).map(|mean| mean as i32);
    Drawing { points: Vec::from_iter(mean(0).zip(mean(1)).map(<[i32; 2]>::from)), ..plain(shape, &[]) }
}
