//! 3D Medusa: colouring through cells as well as houses. The candidates that strong links join take two colours, and
//! one colour is true throughout.

use crate::grid::{Board, Candidate, Digits, Layout};
use crate::language::Text;
use crate::logic::Role;
use crate::logic::argument::{Argument, Effects, cells_of, digits_of, distinct};
use crate::logic::narration::Narration;
use crate::logic::proof::{Branch, Inference, Unit};
use crate::logic::search::{Flow, Search};
use crate::logic::strategies::als::letter;
use crate::text;

/// Fewer candidates than this are a simpler pattern.
const LEAST_SIZE: usize = 4;

/// The strong link by which a candidate got its colour from another.
struct ColourLink {
    from: Candidate,
    to: Candidate,
    truth: Unit,
    /// That of `from`.
    colour: usize,
}

struct Colouring {
    colours: [Vec<Candidate>; 2],
    /// Each starts from a candidate that an earlier one has reached.
    links: Vec<ColourLink>,
}

/// Why a colour is false.
enum Failure {
    /// Two of its candidates conflict.
    Clash([Candidate; 2]),
    /// It rules out all the candidates of a truth.
    Empties(Unit, Vec<Candidate>),
}

fn open(board: &Board, unit: Unit) -> Vec<Candidate> {
    let mut found = Vec::new();
    board.each_open(unit, &mut |candidate| found.push(candidate));
    found
}

impl Colouring {
    /// Colours all that can be reached from `root`, and notes it in `coloured`.
    fn grow(search: &Search, root: Candidate, coloured: &mut [Digits]) -> Self {
        let board = search.board;
        let mut queue = vec![(root, 0)];
        let mut links = Vec::new();
        coloured[root.cell] |= Digits::of(root.digit);
        for next in 0.. {
            let Some(&(from @ Candidate { cell, digit }, colour)) = queue.get(next) else { break };
            let houses = board.layout().slots(cell).iter().filter(|slot| board.places(slot.house, digit).len() == 2);
            let own = (board.candidates(cell).len() == 2).then_some(Unit::Cell(cell));
            for truth in own.into_iter().chain(houses.map(|slot| Unit::House(slot.house, digit))) {
                board.each_open(truth, &mut |to| {
                    if !coloured[to.cell].contains(to.digit) && search.allows(to.cell) {
                        coloured[to.cell] |= Digits::of(to.digit);
                        queue.push((to, 1 - colour));
                        links.push(ColourLink { from, to, truth, colour });
                    }
                });
            }
        }
        let of = |wanted| queue.iter().filter(|&&(_, colour)| colour == wanted).map(|&(member, _)| member).collect();
        Self { colours: [of(0), of(1)], links }
    }

    /// For each cell, the digits that a colour rules out.
    fn ruled_out(&self, board: &Board, colour: usize) -> Vec<Digits> {
        let mut lost = vec![Digits::EMPTY; board.digits().len()];
        for &Candidate { cell, digit } in &self.colours[colour] {
            lost[cell] |= board.candidates(cell) - Digits::of(digit);
            for &peer in board.layout().peers(cell) {
                lost[peer] |= board.candidates(peer) & Digits::of(digit);
            }
        }
        lost
    }

    /// A candidate of the colour that conflicts with this one.
    fn conflicting(&self, layout: &Layout, colour: usize, of: Candidate) -> Option<Candidate> {
        self.colours[colour].iter().copied().find(|&member| layout.conflict(member, of))
    }

    fn failure(&self, board: &Board, colour: usize, lost: &[Digits]) -> Option<Failure> {
        let layout = board.layout();
        if let Some(&member) = self.colours[colour].iter().find(|member| lost[member.cell].contains(member.digit)) {
            return Some(Failure::Clash([member, self.conflicting(layout, colour, member)?]));
        }
        let is_emptied = |&cell: &usize| !lost[cell].is_empty() && lost[cell] == board.candidates(cell);
        let in_house = |house: usize| {
            let cells = layout.zone_cells(house).iter();
            let left = cells.fold(Digits::EMPTY, |left, &cell| left | (board.candidates(cell) - lost[cell]));
            Some(Unit::House(house, (board.missing(house) - left).first()?))
        };
        let truth = (0..lost.len())
            .find(is_emptied)
            .map(Unit::Cell)
            .or_else(|| (0..layout.houses().len()).find_map(in_house))?;
        Some(Failure::Empties(truth, open(board, truth)))
    }

    /// Makes one colour true and the other false, and then rules out `eliminated`.
    fn branch(&self, layout: &Layout, colour: usize, eliminated: &[Candidate]) -> Branch {
        let follow = |link: &ColourLink| {
            if link.colour == colour { Inference::Sees(link.truth) } else { Inference::Last(link.truth) }
        };
        let mut then = vec![Inference::Sees(self.links[0].truth)];
        then.extend(self.links[1..].iter().map(follow));
        let strike = |&gone: &Candidate| Unit::linking(layout, self.conflicting(layout, colour, gone)?, gone);
        then.extend(eliminated.iter().filter_map(strike).map(Inference::Sees));
        Branch { assume: self.colours[colour][0], then }
    }

    fn offer(self, search: &mut Search) -> Flow {
        let (board, layout) = (search.board, search.board.layout());
        search.spend(layout.cell_count() + self.links.len() * layout.size() / 2)?;
        let lost = [0, 1].map(|colour| self.ruled_out(board, colour));
        let failure = (0..2).find_map(|colour| Some((colour, self.failure(board, colour, &lost[colour])?)));
        let in_cell = |cell: usize| (lost[0][cell] & lost[1][cell]).iter().map(move |digit| Candidate { cell, digit });
        let targets: Vec<Candidate> = match &failure {
            Some((colour, _)) => distinct(self.colours[*colour].clone()),
            None => (0..layout.cell_count()).flat_map(in_cell).collect(),
        };
        if targets.is_empty() {
            return Ok(());
        }
        let branch = |colour| match &failure {
            None => self.branch(layout, colour, &targets),
            Some((other, _)) if *other != colour => self.branch(layout, colour, &[]),
            Some((_, Failure::Clash(pair))) => self.branch(layout, colour, &pair[..1]),
            Some((_, Failure::Empties(truth, members))) => {
                let mut branch = self.branch(layout, colour, members);
                branch.then.push(Inference::Last(*truth));
                branch
            }
        };
        let proof = Inference::Cases { truth: self.links[0].truth, branches: vec![branch(0), branch(1)] };
        let argument = Argument::Proved(Effects::removing(targets), proof.into());
        search.offer(self.links.len(), argument, move |narration| self.tell(narration, failure.as_ref()))
    }

    fn tell(&self, narration: &mut Narration, failure: Option<&(usize, Failure)>) {
        let layout = narration.board.layout();
        let named = |narration: &Narration, candidates: &[Candidate]| {
            let places = |digit| {
                let own: Vec<Candidate> = candidates.iter().copied().filter(|member| member.digit == digit).collect();
                text!("medusa-members", digit = narration.digit(digit), cells = narration.cells(&cells_of(&own)))
            };
            Vec::from_iter(digits_of(candidates).iter().map(places))
        };
        let [first, second] = self.colours.each_ref().map(|colour| Text::clauses(named(narration, colour)));
        narration.say_in_frame(text!("medusa", first, second));
        for (set, colour) in self.colours.iter().enumerate() {
            narration.as_set(set, &|narration| narration.mark(colour, Role::Set));
        }
        self.links.iter().for_each(|link| narration.link(&[link.from], &[link.to], Role::Strong));
        let (reason, eliminated, colours) = match failure {
            None => (text!("medusa-both"), &narration.effects.eliminations[..], 0..2),
            Some(&(index, ref failure)) => {
                let colour = letter(index);
                let (reason, eliminated) = match failure {
                    Failure::Clash(pair) => {
                        (text!("medusa-clash", colour, members = Text::and(named(narration, pair))), &pair[..1])
                    }
                    Failure::Empties(Unit::House(house, digit), members) => {
                        let (house, digit) = (narration.zone(*house), narration.digit(*digit));
                        (text!("medusa-empties-house", colour, house, digit), &members[..])
                    }
                    Failure::Empties(_, members) => {
                        (text!("medusa-empties-cell", colour, cell = narration.cells(&cells_of(members))), &members[..])
                    }
                };
                (reason, eliminated, index..index + 1)
            }
        };
        narration.say_in_frame(Text::sentences([reason, narration.conclusion()]));
        for colour in colours {
            for &gone in eliminated {
                if let Some(conflicting) = self.conflicting(layout, colour, gone) {
                    narration.link(&[conflicting], &[gone], Role::Weak);
                }
            }
        }
        if let Some((_, Failure::Empties(_, members))) = failure {
            narration.mark_cells(&cells_of(members), Role::Contradiction);
        }
        narration.start_from(&[self.colours[0][0].cell]);
    }
}

pub(in crate::logic) fn find(search: &mut Search) -> Flow {
    let board = search.board;
    let mut coloured = vec![Digits::EMPTY; board.digits().len()];
    search.spend(coloured.len())?;
    // A cluster of more than one digit passes through a cell with two candidates.
    for cell in board.bivalue_cells() {
        if let Some(digit) = (board.candidates(cell) - coloured[cell]).first().filter(|_| search.allows(cell)) {
            let colouring = Colouring::grow(search, Candidate { cell, digit }, &mut coloured);
            if colouring.links.len() + 1 >= LEAST_SIZE {
                colouring.offer(search)?;
            }
        }
    }
    Ok(())
}
