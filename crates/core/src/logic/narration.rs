//! What a narrator writes on: names for things, the text, and the drawing, frame by frame.

use super::argument::{Effects, cells_of, digits_in, digits_of, distinct, grouped, grouped_by_digits};
use super::search::Finding;
use super::{Mark, Role, Shape, WordKind};
use crate::grid::{Board, Candidate, Cell, Digit, Digits, Puzzle, RelationId, Zone, cell_text};
use crate::language::Text;
use crate::text;

/// A step being put into words and shapes. The effects are drawn for the narrator, in the last frame.
pub(super) struct Narration<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// The position before the step.
    pub(super) board: &'a Board,
    pub(super) effects: &'a Effects,
    /// The technique's name, unless the narrator has a closer one.
    pub(super) name: Text,
    /// One or more sentences each.
    pub(super) text: Vec<Text>,
    pub(super) nudge: Text,
    pub(super) focus: Vec<Cell>,
    pub(super) notation: Option<Text>,
    pub(super) captions: Vec<Text>,
    pub(super) drawing: Vec<Mark>,
}

/// Names, to fill the slots of messages.
impl Narration<'_> {
    pub(super) fn cell(&self, cell: Cell) -> Text {
        cell_text(cell, self.puzzle.size())
    }

    /// Such as "r1c1 and r1c2".
    pub(super) fn cells(&self, cells: &[Cell]) -> Text {
        Text::and(cells.iter().map(|&cell| self.cell(cell)))
    }

    /// Such as "r1c1 or r1c2".
    pub(super) fn any_cell(&self, cells: &[Cell]) -> Text {
        Text::or(cells.iter().map(|&cell| self.cell(cell)))
    }

    pub(super) fn digit(&self, digit: Digit) -> Text {
        Text::from(self.puzzle.symbol(digit)).typed(WordKind::Digit, &[])
    }

    /// Such as "1 and 4".
    pub(super) fn digits(&self, digits: Digits) -> Text {
        Text::and(digits.iter().map(|digit| self.digit(digit)))
    }

    /// Such as "1 or 4".
    pub(super) fn any_digit(&self, digits: Digits) -> Text {
        Text::or(digits.iter().map(|digit| self.digit(digit)))
    }

    /// Such as `{1,4,7}`.
    pub(super) fn braces(&self, digits: Digits) -> Text {
        Text::joined("", ["{".into(), Text::joined(",", digits.iter().map(|digit| self.digit(digit))), "}".into()])
    }

    /// Such as "row 3" or "the 12 cage at r1c1".
    pub(super) fn zone(&self, zone: Zone) -> Text {
        self.zone_name(zone).typed(WordKind::House, self.board.layout().zone_cells(zone))
    }

    /// Such as "rows 1 and 4", or "row 1 and box 2".
    pub(super) fn zones(&self, zones: &[Zone]) -> Text {
        let houses = self.board.layout().houses();
        let kind = |zone: Zone| houses.get(zone).map(|house| house.kind).filter(|kind| kind.is_known_by_number());
        if zones.len() < 2 || zones.iter().any(|&zone| kind(zone).is_none() || kind(zone) != kind(zones[0])) {
            return Text::and(zones.iter().map(|&zone| self.zone(zone)));
        }
        Text::and(zones.iter().map(|&zone| {
            let (kind, number) = (houses[zone].kind.id(), houses[zone].number);
            let name =
                if zone == zones[0] { text!("houses-first", kind, number) } else { text!("houses-next", kind, number) };
            name.typed(WordKind::House, &houses[zone].cells)
        }))
    }

    /// Such as "row" or "cage".
    pub(super) fn zone_kind(&self, zone: Zone) -> Text {
        let layout = self.board.layout();
        match layout.relation_of(zone).map(|id| layout.kind_of(id)) {
            None => layout.kind(zone).text(),
            Some(None) => text!("zone-kind-cage"),
            Some(Some(_)) => text!("zone-kind-constraint"),
        }
    }

    /// The rule, as it bears on a part of a constraint. None for a cage.
    pub(super) fn statement(&self, part: RelationId) -> Option<Text> {
        Some(self.board.layout().phrase_of_part(part)?.in_symbols_of(self.puzzle).statement())
    }

    fn zone_name(&self, zone: Zone) -> Text {
        let layout = self.board.layout();
        layout.relation_of(zone).map_or_else(|| layout.houses()[zone].mention(), |id| layout.mention(id))
    }
}

/// Clauses and sentences that many narrators share.
impl Narration<'_> {
    /// Such as "r1c2 is 4".
    pub(super) fn is(&self, Candidate { cell, digit }: Candidate) -> Text {
        text!("clause-is", cell = self.cell(cell), digit = self.digit(digit))
    }

    /// Such as "r1c2 and r1c3 cannot be 4 or 5".
    pub(super) fn cannot_be(&self, cells: &[Cell], digits: Digits) -> Text {
        text!("clause-cannot-be", cells = self.cells(cells), digits = self.any_digit(digits))
    }

    /// The effects as a clause: "r1c2 is 4", or "r1c2 and r1c3 cannot be 4; r5c5 cannot be 1 or 2".
    pub(super) fn outcome(&self) -> Text {
        let Effects { placements, eliminations } = self.effects;
        let removed = grouped_by_digits(eliminations).into_iter().map(|(lost, cells)| self.cannot_be(&cells, lost));
        Text::clauses(placements.iter().map(|&placed| self.is(placed)).chain(removed))
    }

    /// "So …", with the effects.
    pub(super) fn conclusion(&self) -> Text {
        text!("so", outcome = self.outcome())
    }

    /// Such as "4", "1, 2 or 7" or "from 3 to 8".
    pub(super) fn choice(&self, digits: Digits) -> Text {
        match digits.first().zip(digits.last()) {
            Some((low, high)) if digits.len() > 3 && usize::from(high - low) + 1 == digits.len() => {
                text!("digit-range", low = self.digit(low), high = self.digit(high))
            }
            _ => self.any_digit(digits),
        }
    }

    /// That cells are left with these digits, told by what they keep or by what they lose, whichever is less.
    pub(super) fn narrowed(&self, cells: &[(Cell, Digits)]) -> Text {
        let claims = cells.iter().map(|&(cell, left)| {
            let lost = self.board.candidates(cell) - left;
            let is_by_kept = left.len() == 1 || left.len() < lost.len();
            ((is_by_kept, if is_by_kept { left } else { lost }), cell)
        });
        Text::clauses(grouped(claims).into_iter().map(|((is_by_kept, digits), cells)| match digits.len() {
            _ if !is_by_kept => self.cannot_be(&cells, digits),
            1 => text!("clause-must-be", cells = self.cells(&cells), digit = self.choice(digits)),
            _ => text!("clause-can-only-be", cells = self.cells(&cells), digits = self.choice(digits)),
        }))
    }

    /// The effects as such a clause.
    pub(super) fn what_is_left(&self) -> Text {
        let Effects { placements, eliminations } = self.effects;
        let left = |cell: Cell| (cell, self.board.candidates(cell) - digits_in(eliminations, cell));
        let narrowed = || self.narrowed(&Vec::from_iter(cells_of(eliminations).into_iter().map(left)));
        if placements.is_empty() { narrowed() } else { self.outcome() }
    }

    /// "r1c2 sees both, so it cannot be 4", where one of `holders` cells is known to hold the digit.
    pub(super) fn seen_by_targets(&self, holders: usize) -> Text {
        self.targets_see(text!("seen-holders", count = holders))
    }

    pub(super) fn targets_see(&self, seen: Text) -> Text {
        let Effects { placements, eliminations } = self.effects;
        let (cells, digits) = (cells_of(eliminations), digits_of(eliminations));
        if !placements.is_empty() || cells.len() * digits.len() != eliminations.len() {
            return self.conclusion();
        }
        text!("targets-see", cells = self.cells(&cells), seen, digits = self.any_digit(digits))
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
            name: finding.technique.text(),
            text: Vec::new(),
            nudge: Text::default(),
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
    pub(super) fn say(&mut self, sentences: Text) {
        self.text.push(sentences);
    }

    /// Says "So …", with the effects.
    pub(super) fn conclude(&mut self) {
        self.say(self.conclusion());
    }

    /// Starts a frame. What is drawn from now on belongs to it.
    pub(super) fn frame(&mut self, caption: Text) {
        self.captions.push(caption);
    }

    /// Adds sentences to the text, and starts a frame with them.
    pub(super) fn say_in_frame(&mut self, sentences: Text) {
        self.say(sentences.clone());
        self.frame(sentences);
    }

    /// Sets the nudge to "Look at …" these zones.
    pub(super) fn look_at(&mut self, zones: &[Zone]) {
        self.nudge = text!("look-at", place = self.zones(zones));
        self.focus = distinct(zones.iter().flat_map(|&zone| self.board.layout().zone_cells(zone)).copied().collect());
    }

    /// Sets the nudge to "Look at …" a whole constraint.
    pub(super) fn look_at_constraint(&mut self, index: usize) {
        let layout = self.board.layout();
        if let Some((constraint, kind)) = layout.constraints().nth(index) {
            self.focus = distinct(kind.path(constraint));
            self.nudge = text!("look-at", place = layout.phrase(index).mention());
        }
    }

    /// Sets the nudge to "Look at …" a digit, wherever it may go.
    pub(super) fn look_for(&mut self, digit: Digit) {
        self.nudge = text!("look-for", digit = self.digit(digit));
        self.focus = self.board.everywhere(digit).map(|candidate| candidate.cell).collect();
    }

    /// Sets the nudge to "Start from …" these cells.
    pub(super) fn start_from(&mut self, cells: &[Cell]) {
        self.nudge = text!("start-from", cells = self.cells(cells));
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
            self.draw(Shape::House { name: self.puzzle.language().say(&self.zone_name(zone)), cells }, role);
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
