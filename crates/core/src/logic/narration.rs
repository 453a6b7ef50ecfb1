//! What a narrator writes on: names for things, the text, and the drawing, frame by frame.

use super::argument::{Effects, cells_of, digits_of, distinct};
use super::search::Finding;
use super::words::{agree, list, typed};
use super::{Mark, Role, Shape, WordKind};
use crate::grid::{Board, Candidate, Cell, Digit, Digits, HouseKind, Phrase, Piece, Puzzle, Zone, cell_name};

/// A step being put into words and shapes. The effects are drawn for the narrator, in the last frame.
pub(super) struct Narration<'a> {
    puzzle: &'a Puzzle,
    /// The position before the step.
    pub(super) board: &'a Board,
    pub(super) effects: &'a Effects,
    /// The technique's name, unless the narrator has a closer one.
    pub(super) name: String,
    pub(super) text: String,
    pub(super) nudge: String,
    pub(super) focus: Vec<Cell>,
    pub(super) notation: Option<String>,
    pub(super) captions: Vec<String>,
    pub(super) drawing: Vec<Mark>,
}

/// Names. Each is a typed piece of text, for use in `format!`.
impl Narration<'_> {
    pub(super) fn cell(&self, cell: Cell) -> String {
        typed(WordKind::Cell, &cell_name(cell, self.puzzle.size()), &[cell])
    }

    pub(super) fn cells(&self, cells: &[Cell], conjunction: &str) -> String {
        list(cells.iter().map(|&cell| self.cell(cell)), conjunction)
    }

    pub(super) fn digit(&self, digit: Digit) -> String {
        typed(WordKind::Digit, &self.puzzle.symbol(digit), &[])
    }

    pub(super) fn digits(&self, digits: Digits, conjunction: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), conjunction)
    }

    /// Such as `{1,4,7}`.
    pub(super) fn braces(&self, digits: Digits) -> String {
        format!("{{{}}}", digits.iter().map(|digit| self.digit(digit)).collect::<Vec<_>>().join(","))
    }

    /// Such as "row 3" or "the 12 cage at r1c1".
    pub(super) fn zone(&self, zone: Zone) -> String {
        typed(WordKind::House, &self.zone_name(zone), self.board.layout().zone_cells(zone))
    }

    /// Such as "rows 1 and 4", or "row 1 and box 2".
    pub(super) fn zones(&self, zones: &[Zone]) -> String {
        let houses = self.board.layout().houses();
        let kind = |zone: Zone| houses.get(zone).map(|house| house.kind).filter(|kind| kind.is_known_by_number());
        if zones.len() < 2 || zones.iter().any(|&zone| kind(zone).is_none() || kind(zone) != kind(zones[0])) {
            return list(zones.iter().map(|&zone| self.zone(zone)), "and");
        }
        let plural = format!("{}s ", self.zone_kind(zones[0])).replace("xs", "xes");
        let name = |&zone: &Zone| {
            let name = format!("{}{}", if zone == zones[0] { &plural } else { "" }, houses[zone].number);
            typed(WordKind::House, &name, &houses[zone].cells)
        };
        list(zones.iter().map(name), "and")
    }

    /// Such as "row" or "cage".
    pub(super) fn zone_kind(&self, zone: Zone) -> &'static str {
        let layout = self.board.layout();
        match layout.relation_of(zone) {
            None => layout.kind(zone).name(),
            Some(id) => layout.kind_of(id).map_or("cage", |_| "constraint"),
        }
    }

    /// A constraint's own words.
    pub(super) fn phrase(&self, phrase: &Phrase) -> String {
        let size = self.puzzle.size();
        phrase.write(&|piece| match piece {
            Piece::Cells(cells) => self.cells(&cells, "and"),
            Piece::Digits(digits, conjunction) => list(digits.into_iter().map(|digit| self.digit(digit)), conjunction),
            Piece::Row(row) => self.zone(row),
            Piece::Column(column) => self.zone(size + column),
            Piece::Text(_) | Piece::Number(_) | Piece::Count(_) | Piece::Ordinal(_) => piece.plain(size),
        })
    }

    fn zone_name(&self, zone: Zone) -> String {
        let layout = self.board.layout();
        match layout.houses().get(zone) {
            Some(house) if house.kind.is_known_by_number() => format!("{} {}", house.kind.name(), house.number),
            Some(house) if house.kind == HouseKind::Diagonal => {
                format!("the {} diagonal", if house.cells[0] == 0 { "falling" } else { "rising" })
            }
            Some(house) => format!("the {} at {}", house.kind.name(), cell_name(house.cells[0], layout.size())),
            None => layout.mention(zone - layout.houses().len()),
        }
    }

    /// The effects as a clause: "r1c2 is 4", or "r1c2 and r1c3 cannot be 4, and r5c5 cannot be 1 or 2".
    pub(super) fn outcome(&self) -> String {
        let Effects { placements, eliminations } = self.effects;
        let placed = |placed: &Candidate| format!("{} is {}", self.cell(placed.cell), self.digit(placed.digit));
        let mut clauses: Vec<String> = placements.iter().map(placed).collect();
        let mut groups: Vec<(Digits, Vec<Cell>)> = Vec::new();
        for cell in cells_of(eliminations) {
            let lost = eliminations.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
            match groups.iter_mut().find(|(digits, _)| *digits == lost) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((lost, vec![cell])),
            }
        }
        for (digits, cells) in &groups {
            clauses.push(format!("{} cannot be {}", self.cells(cells, "and"), self.digits(*digits, "or")));
        }
        clauses.join("; ")
    }

    /// Such as "4", "1, 2 or 7" or "from 3 to 8".
    pub(super) fn choice(&self, digits: Digits) -> String {
        match digits.first().zip(digits.last()) {
            Some((low, high)) if digits.len() > 3 && usize::from(high - low) + 1 == digits.len() => {
                format!("from {} to {}", self.digit(low), self.digit(high))
            }
            _ => self.digits(digits, "or"),
        }
    }

    /// That cells are left with these digits, told by what they keep or by what they lose, whichever is less.
    pub(super) fn narrowed(&self, cells: &[(Cell, Digits)]) -> String {
        let mut groups: Vec<(String, Vec<Cell>)> = Vec::new();
        for &(cell, left) in cells {
            let lost = self.board.candidates(cell) - left;
            let claim = match left.len() {
                1 => format!("must be {}", self.choice(left)),
                count if count < lost.len() => format!("can only be {}", self.choice(left)),
                _ => format!("cannot be {}", self.digits(lost, "or")),
            };
            match groups.iter_mut().find(|(known, _)| *known == claim) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((claim, vec![cell])),
            }
        }
        groups
            .iter()
            .map(|(claim, cells)| format!("{} {claim}", self.cells(cells, "and")))
            .collect::<Vec<_>>()
            .join("; ")
    }

    /// The effects as such a clause.
    pub(super) fn what_is_left(&self) -> String {
        let Effects { placements, eliminations } = self.effects;
        let left = |cell: Cell| {
            let lost = eliminations.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
            (cell, self.board.candidates(cell) - lost)
        };
        let narrowed = || self.narrowed(&Vec::from_iter(cells_of(eliminations).into_iter().map(left)));
        if placements.is_empty() { narrowed() } else { self.outcome() }
    }

    /// "r1c2 sees both, so it cannot be 4", where one of `holders` cells is known to hold the digit.
    pub(super) fn seen_by_targets(&self, holders: usize) -> String {
        self.targets_see(if holders == 2 { "both" } else { "them all" })
    }

    pub(super) fn targets_see(&self, what: &str) -> String {
        let Effects { placements, eliminations } = self.effects;
        let (cells, digits) = (cells_of(eliminations), digits_of(eliminations));
        if !placements.is_empty() || cells.len() * digits.len() != eliminations.len() {
            return format!("So {}.", self.outcome());
        }
        let (see, they) = (agree(cells.len(), "sees", "see"), agree(cells.len(), "it", "they"));
        format!("{} {see} {what}, so {they} cannot be {}.", self.cells(&cells, "and"), self.digits(digits, "or"))
    }
}

/// Writing and drawing.
impl<'a> Narration<'a> {
    /// A finding, as its narrator tells it on this board.
    pub(super) fn told(finding: &'a Finding, puzzle: &'a Puzzle, board: &'a Board) -> Self {
        let mut narration = Self {
            puzzle,
            board,
            effects: &finding.effects,
            name: finding.technique.name().to_owned(),
            text: String::new(),
            nudge: String::new(),
            focus: Vec::new(),
            notation: None,
            captions: Vec::new(),
            drawing: Vec::new(),
        };
        (finding.narrator)(&mut narration);
        narration.finish();
        narration
    }

    /// Adds one or more sentences to the text.
    pub(super) fn say(&mut self, sentences: String) {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text += &sentences;
    }

    /// Says "So …", with the effects.
    pub(super) fn conclude(&mut self) {
        self.say(format!("So {}.", self.outcome()));
    }

    /// Starts a frame. What is drawn from now on belongs to it.
    pub(super) fn frame(&mut self, caption: String) {
        self.captions.push(caption);
    }

    /// Sets the nudge to "Look at …" these zones.
    pub(super) fn look_at(&mut self, zones: &[Zone]) {
        self.nudge = format!("Look at {}.", self.zones(zones));
        self.focus = distinct(zones.iter().flat_map(|&zone| self.board.layout().zone_cells(zone)).copied().collect());
    }

    /// Sets the nudge to "Look at …" a whole constraint.
    pub(super) fn look_at_constraint(&mut self, index: usize) {
        let layout = self.board.layout();
        if let Some((constraint, kind)) = layout.constraints().nth(index) {
            self.focus = distinct(kind.path(constraint));
            self.nudge = format!("Look at {}.", layout.phrase(index, kind.mention).plain());
        }
    }

    /// Sets the nudge to "Look at …" a digit, wherever it may go.
    pub(super) fn look_for(&mut self, digit: Digit) {
        self.nudge = format!("Look at where {} can go.", self.digit(digit));
        self.focus = self.board.everywhere(digit).map(|candidate| candidate.cell).collect();
    }

    /// Sets the nudge to "Start from …" these cells.
    pub(super) fn start_from(&mut self, cells: &[Cell]) {
        self.nudge = format!("Start from {}.", self.cells(cells, "and"));
        self.focus = cells.to_vec();
    }

    pub(super) fn draw(&mut self, shape: Shape, role: Role) {
        let frame = self.captions.len().saturating_sub(1);
        self.drawing.push(Mark { shape, role, frame, until: None, set: None });
    }

    pub(super) fn mark_cells(&mut self, cells: &[Cell], role: Role) {
        cells.iter().for_each(|&cell| self.draw(Shape::Cell { cell }, role));
    }

    pub(super) fn mark(&mut self, candidates: &[Candidate], role: Role) {
        candidates.iter().for_each(|&Candidate { cell, digit }| self.draw(Shape::Candidate { cell, digit }, role));
    }

    /// Marks whatever `draw` draws as the set with this number.
    pub(super) fn as_set(&mut self, set: usize, draw: &dyn Fn(&mut Self)) {
        let first = self.drawing.len();
        draw(self);
        self.drawing[first..].iter_mut().for_each(|mark| mark.set = Some(set));
    }

    pub(super) fn outline(&mut self, zones: &[Zone], role: Role) {
        for &zone in zones {
            let cells = self.board.layout().zone_cells(zone).to_vec();
            self.draw(Shape::House { name: self.zone_name(zone), cells }, role);
        }
    }

    pub(super) fn link(&mut self, from: &[Candidate], to: &[Candidate], role: Role) {
        let pairs = |end: &[Candidate]| end.iter().map(|candidate| (candidate.cell, candidate.digit)).collect();
        self.draw(Shape::Link { from: pairs(from), to: pairs(to) }, role);
    }

    /// Takes the marks from index `first` on out of the frames after this one.
    pub(super) fn retire(&mut self, first: usize) {
        let next = self.captions.len();
        self.drawing[first..].iter_mut().for_each(|mark| mark.until = mark.until.or(Some(next)));
    }

    fn finish(&mut self) {
        let effects = self.effects;
        self.mark(&effects.placements, Role::Placed);
        self.mark(&effects.eliminations, Role::Removed);
        if self.nudge.is_empty() {
            self.start_from(&effects.cells());
        }
    }
}
