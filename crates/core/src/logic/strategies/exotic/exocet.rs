//! Junior Exocets. Two *base* cells share a row and a box, and a *target* stands in each other box of their band. Three
//! *cross lines* run through the targets and through the third cell of the base's row. If outside the band each base
//! digit can serve only two of those lines, the base's two digits must also be those of the targets.
//!
//! It is told here for a band. For a stack, rows and columns change places.

use super::{SIDE, SIZE, chute, chute_places, houses_of};
use crate::grid::{Board, Candidate, Cell, Digit, Digits, HouseId, Places};
use crate::language::Text;
use crate::logic::argument::{Argument, Effects, distinct};
use crate::logic::narration::Narration;
use crate::logic::proof::{Branch, Inference, Unit};
use crate::logic::search::{Flow, Search};
use crate::logic::{Role, notation};
use crate::text;

/// Whether rows and columns have changed places.
#[derive(Clone, Copy)]
struct Transposed(bool);

impl Transposed {
    fn cell(self, row: usize, column: usize) -> Cell {
        if self.0 { column * SIZE + row } else { row * SIZE + column }
    }

    fn row(self, row: usize) -> HouseId {
        row + if self.0 { SIZE } else { 0 }
    }

    fn column(self, column: usize) -> HouseId {
        Self(!self.0).row(column)
    }

    fn row_of(self, cell: Cell) -> HouseId {
        let [row, column, _] = houses_of(cell);
        if self.0 { column } else { row }
    }
}

/// Cross lines that need a digit, and fewer rows that hold all their places for it outside the band.
#[derive(Clone)]
struct CrossLineCover {
    digit: Digit,
    lines: Vec<HouseId>,
    rows: Vec<HouseId>,
    places: Vec<Candidate>,
}

impl CrossLineCover {
    fn find(board: &Board, transposed: Transposed, base_row: usize, cross: [HouseId; 3], digit: Digit) -> Option<Self> {
        let outside = |line: HouseId| board.places(line, digit) - chute_places(base_row);
        let open: Places = (0..3).filter(|&at| board.missing(cross[usize::from(at)]).contains(digit)).collect();
        let lines_in = |choice: Places| choice.iter().map(move |at| cross[usize::from(at)]);
        let rows_of = |choice: Places| lines_in(choice).fold(Places::EMPTY, |rows, line| rows | outside(line));
        let mut choices = [7, 6, 5, 3, 4, 2, 1].into_iter().map(Places::from_bits);
        let choice = choices.find(|&choice| (choice - open).is_empty() && rows_of(choice).len() < choice.len())?;
        let cells = lines_in(choice).flat_map(|line| board.layout().cells_at(line, outside(line)));
        Some(Self {
            digit,
            lines: distinct(lines_in(choice).collect()),
            rows: rows_of(choice).iter().map(|row| transposed.row(row.into())).collect(),
            places: cells.map(|cell| Candidate { cell, digit }).collect(),
        })
    }

    fn units(&self, houses: &[HouseId]) -> Vec<Unit> {
        houses.iter().map(|&house| Unit::House(house, self.digit)).collect()
    }

    fn count(&self) -> Inference {
        Inference::count(self.units(&self.lines), self.units(&self.rows))
    }

    /// Whether this target alone would supply the missing place.
    fn is_met_by(&self, target: Cell) -> bool {
        self.rows.len() + 1 == self.lines.len() && houses_of(target).iter().any(|house| self.lines.contains(house))
    }
}

struct Exocet {
    transposed: Transposed,
    base: [Cell; 2],
    targets: [Cell; 2],
    cross: [HouseId; 3],
    /// One for each base digit.
    covers: Vec<CrossLineCover>,
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let board = search.board;
    for (transposed, spare) in
        [false, true].into_iter().flat_map(|is| (0..SIZE * SIZE).map(move |at| (Transposed(is), at)))
    {
        let (row, column) = (spare / SIZE, spare % SIZE);
        let base = [1, 2].map(|further| transposed.cell(row, chute(column).start + (column + further) % SIDE));
        let digits = board.union(&base);
        if !(3..=4).contains(&digits.len())
            || base.iter().any(|&cell| board.digits()[cell] != 0 || !search.allows(cell))
        {
            continue;
        }
        // In its cross line, a target is the band's only place for a base digit that does not see the base.
        let target_in = |line: usize| {
            let cells = chute(row).filter(|&other| other != row).map(|other| transposed.cell(other, line));
            let mut holders = cells.filter(|&cell| !(board.candidates(cell) & digits).is_empty());
            holders.next().filter(|&cell| holders.next().is_none() && search.allows(cell)).map(|cell| (line, cell))
        };
        let targets: Vec<(usize, Cell)> =
            (0..SIZE).filter(|line| !chute(column).contains(line)).filter_map(target_in).collect();
        search.spend(10 + 10 * targets.len())?;
        for &(first, one) in &targets {
            for &(second, other) in targets.iter().filter(|&&(second, _)| second >= chute(first).end) {
                let cross = [column, first, second].map(|line| transposed.column(line));
                let covers = digits.iter().map(|digit| CrossLineCover::find(board, transposed, row, cross, digit));
                if let Some(covers) = covers.collect() {
                    let base = [base[0].min(base[1]), base[0].max(base[1])];
                    Exocet { transposed, base, targets: [one, other], cross, covers }.offer(search)?;
                }
            }
        }
    }
    Ok(())
}

impl Exocet {
    /// Whether a target's digit, being also in the base, would have no place in the other target's box.
    fn lacks_mirror(&self, board: &Board, side: usize, digit: Digit) -> bool {
        let other = self.targets[1 - side];
        let block = houses_of(other)[2];
        let rows = [self.base[0], self.targets[side]].map(|cell| self.transposed.row_of(cell));
        let is_out = |&cell: &Cell| cell == other || rows.contains(&self.transposed.row_of(cell));
        board.missing(block).contains(digit) && board.spots(block, digit).iter().all(is_out)
    }

    /// What follows once the base holds two digits. Adds to `kept` the candidates of the cases that do not fail.
    fn with_base(&self, board: &Board, pair: [&CrossLineCover; 2], kept: &mut Vec<Candidate>) -> [Inference; 2] {
        let mut branches = Vec::new();
        for covers @ [first, second] in [pair, [pair[1], pair[0]]] {
            let placed = [0, 1].map(|side| Candidate { cell: self.targets[side], digit: covers[side].digit });
            let [one, other] = self.targets.map(|target| Inference::Sees(Unit::Cell(target)));
            let mut then = vec![one, second.count(), other, first.count()];
            let unmirrored = (0..2).find(|&side| self.lacks_mirror(board, side, placed[side].digit));
            if let Some(side) = unmirrored {
                let Candidate { cell, digit } = placed[side];
                let block = houses_of(self.targets[1 - side])[2];
                let row = Unit::House(self.transposed.row_of(cell), digit);
                then.extend([Inference::Sees(row), Inference::Last(Unit::House(block, digit))]);
            } else if (0..2).all(|side| board.has(placed[side]) && covers[side].is_met_by(self.targets[side])) {
                kept.extend(placed);
                kept.extend([0, 1].map(|side| Candidate { cell: self.base[side], digit: pair[side].digit }));
            }
            branches.extend(board.has(placed[0]).then_some(Branch { assume: placed[0], then }));
        }
        let truths = pair.iter().flat_map(|cover| cover.units(&cover.lines));
        let links = pair.iter().flat_map(|cover| cover.units(&cover.rows)).chain(self.targets.map(Unit::Cell));
        [Inference::count(truths, links), Inference::Cases { truth: Unit::Cell(self.targets[0]), branches }]
    }

    /// A case for each digit of one base cell, and inside it for each digit of the other.
    fn cases(&self, board: &Board, first: Option<&CrossLineCover>, kept: &mut Vec<Candidate>) -> Inference {
        let cell = if first.is_none() { self.base[0] } else { self.base[1] };
        let mut branches = Vec::new();
        for cover in &self.covers {
            let assume = Candidate { cell, digit: cover.digit };
            if board.has(assume) && first.is_none_or(|first| first.digit != assume.digit) {
                let links = cover.units(&[self.transposed.row_of(cell), houses_of(cell)[2]]);
                let mut then: Vec<Inference> =
                    links.into_iter().chain([Unit::Cell(cell)]).map(Inference::Sees).collect();
                match first {
                    None => then.push(self.cases(board, Some(cover), kept)),
                    Some(first) => then.extend(self.with_base(board, [first, cover], kept)),
                }
                branches.push(Branch { assume, then });
            }
        }
        Inference::Cases { truth: Unit::Cell(cell), branches }
    }

    fn offer(self, search: &mut Search) -> Flow {
        search.spend(1_000)?;
        let mut kept = Vec::new();
        let proof = self.cases(search.board, None, &mut kept);
        let mut gone = search.board.among(&[self.base, self.targets].concat(), Digits::all(SIZE));
        gone.retain(|candidate| !kept.contains(candidate));
        if kept.is_empty() {
            return Ok(());
        }
        // They are much alike, so the one that removes most counts as the smallest.
        let size = 4 * SIZE - gone.len();
        search.offer(size, Argument::Proved(Effects::removing(distinct(gone)), proof.into()), move |narration| {
            self.tell(narration)
        })
    }

    fn tell(&self, narration: &mut Narration) {
        let digits: Digits = self.covers.iter().map(|cover| cover.digit).collect();
        let (cross, stack) = (distinct(self.cross.to_vec()), self.transposed.0);
        let [base, targets] = [self.base, self.targets].map(|cells| narration.cells(&cells));
        narration.say_in_frame(text!(
            "exocet",
            base,
            digits = narration.digits(digits),
            stack,
            lines = narration.zones(&cross),
            targets
        ));
        narration.outline(&cross, Role::Base);
        for (set, cells) in [self.base, self.targets].iter().enumerate() {
            narration.as_set(set, &|narration| narration.mark_cells(cells, Role::Set));
            narration.mark(&narration.board.among(cells, digits), Role::Pattern);
        }
        let mut clauses = Vec::new();
        for CrossLineCover { digit, lines, rows, places } in &self.covers {
            let (digit, cover_rows) = (narration.digit(*digit), narration.zones(rows));
            let confined = |lines: Text| match rows.len() {
                0 => text!("exocet-nowhere", digit, lines),
                _ => text!("exocet-only-in", digit, lines, covers = cover_rows),
            };
            clauses.push(confined(if lines.len() == cross.len() {
                text!("exocet-all-lines")
            } else {
                narration.zones(lines)
            }));
            narration.frame(text!("exocet-outside", stack, places = confined(narration.zones(lines))));
            let first = narration.drawing.len();
            narration.outline(rows, Role::Cover);
            narration.retire(first);
            narration.as_set(2, &|narration| narration.mark(places, Role::Set));
        }
        let removes_base_digit = narration.effects.eliminations.iter().any(|gone| digits.contains(gone.digit));
        let pairs = if removes_base_digit { text!("exocet-pairs") } else { Text::default() };
        narration.say(text!("exocet-outside", stack, places = Text::clauses(clauses)));
        narration.say_in_frame(Text::sentences([text!("exocet-targets"), pairs, narration.conclusion()]));
        narration.start_from(&self.base);
        let [base, one, other] =
            [&self.base, &self.targets[..1], &self.targets[1..]].map(|at| notation::cells(at, SIZE));
        let digits = notation::digits(digits, narration.puzzle);
        narration.notation = Some(format!("({digits}){base}, {one}, {other}").into());
    }
}
